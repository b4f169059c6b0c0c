/* The crypt's lessons. In a picture, @ is the player, W a wraith, > the gate and # a wall. */
#include "analysis/lessons/lesson.h"
#include "engine/array.h"

/* clang-format off */
static const struct lesson lessons[] = {
    {
        .key = "let-it-come",
        .title = "Let it come to you",
        .brief = "Walk toward the gate. When the wraith steps next to you, move into it "
                 "to strike.",
        .moral = "Whoever steps next to the other is struck first. That is the whole of "
                 "the crypt.",
        .picture = "@....W..>\n",
        .goal = {GOAL_GATE, 0},
        .answer = "rrrrrrrrr",
    },
    {
        .key = "count",
        .title = "Count the distance",
        .brief = "One wraith is 4 steps away, and the other is 5. Only one of them will "
                 "step into your strike.",
        .moral = "At an odd distance the first blow is yours. At an even one it is the "
                 "wraith's.",
        .picture = "..W....\n"
                   ".#####.\n"
                   "@#####>\n"
                   ".#####.\n"
                   "...W...\n",
        .goal = {GOAL_GATE, 0},
        .answer = "ddrrrrrrruu",
    },
    {
        .key = "walk-away",
        .title = "Walk away",
        .brief = "This one is 2 steps away: turn to fight, and it claws you first.",
        .moral = "A wraith is no faster than you. One that is behind you can be left "
                 "there.",
        .picture = "W.@....\n"
                   "######.\n"
                   "###>...\n",
        .goal = {GOAL_GATE, 0},
        .answer = "rrrrddlll",
    },
    {
        .key = "gate",
        .title = "The gate is safe",
        .brief = "This one will meet you at the gate, at an even distance. Trust the "
                 "gate.",
        .moral = "The gate ends the floor at once, so nothing beside it gets to claw.",
        .picture = "@..####\n"
                   "##.####\n"
                   "##>...W\n",
        .goal = {GOAL_GATE, 0},
        .answer = "rrdd",
    },
    {
        .key = "lure",
        .title = "Lure it out",
        .brief = "The distance is even, and it guards the gate. Draw it to one side of "
                 "the pillar, and take the other.",
        .moral = "A wraith heads straight for you, so you choose where it goes.",
        .picture = "#...###\n"
                   "@.#.W.>\n"
                   "#...###\n",
        .goal = {GOAL_GATE, 0},
        .answer = "ruddrrurrr",
    },
    {
        .key = "wall",
        .title = "Let a wall hold it",
        .brief = "Even again, and no way round. Stand in line with it across the wall, so"
                 " that it loses a step.",
        .moral = "A wraith that is held for one turn goes from even to odd. Then it walks"
                 " into your strike.",
        .picture = "..#W.>\n"
                   "@.#.##\n"
                   "....##\n",
        .goal = {GOAL_GATE, 0},
        .answer = "uddrrrruurr",
    },
    {
        .key = "strike-one",
        .title = "Strike one to turn another",
        .brief = "The wraith at the gate is even, and the one behind you is odd. A strike"
                 " is a turn in which you stand still.",
        .moral = "Each strike changes the count for every other wraith. An odd one is "
                 "worth keeping for that.",
        .picture = "W..@.....W>\n",
        .goal = {GOAL_GATE, 0},
        .answer = "llrrrrrrrrr",
    },
    {
        .key = "one-at-a-time",
        .title = "One at a time",
        .brief = "Both are odd, but they would arrive together, and you can strike only "
                 "one. Make them queue.",
        .moral = "In a corridor they come one by one, and each steps up just in time to "
                 "be struck.",
        .picture = "###.W.#\n"
                   "..@..W>\n"
                   "###...#\n",
        .goal = {GOAL_GATE, 0},
        .answer = "lrrrrrrr",
    },
};
/* clang-format on */

static void clear(struct game *game, struct bounds walls)
{
    (void)walls;
    game->crypt.status = STATUS_PLAYING;
    game->crypt.floor = 1;
}

static void put(struct game *game, struct point at, char glyph)
{
    struct crypt *const crypt = &game->crypt;

    if (glyph == '#')
        return;
    tile_set_add(&crypt->open, at);
    if (glyph == 'W')
        crypt->wraiths[crypt->wraith_count++].at = at;
    else
        tile_set_add(&crypt->vacant, at);
    if (glyph == '@')
        crypt->player = at;
    else if (glyph == '>')
        crypt->gate = at;
}

const struct course crypt_course = {lessons, COUNT_OF(lessons), clear, put};
