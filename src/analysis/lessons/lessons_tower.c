/*
 * The tower's lessons. In a picture, @ is the player, # a wall and ~ a gap, and w, b, s and n are a
 * Wanderer, a Bull, a Shooter and a Sniper.
 */
#include <string.h>

#include "analysis/lessons/lesson.h"
#include "engine/array.h"

/* clang-format off */
static const struct lesson lessons[] = {
    {
        .key = "marks",
        .title = "Step off the marks",
        .brief = "The marked tiles will be hit after your next move, so be somewhere else.",
        .moral = "Nothing in the tower hits without warning. Read the marks, and then "
                 "move.",
        .picture = ".......\n"
                   ".w.@...\n"
                   ".......\n",
        .starts_marked = true,
        .goal = {GOAL_HOLD, 4},
        .answer = "rrru",
    },
    {
        .key = "lunge",
        .title = "Step back, then lunge",
        .brief = "It takes two hits. Let it swing at nothing, and then step toward it: a "
                 "step that ends facing it is a hit too.",
        .moral = "A lunge moves and hits in one turn, and an enemy that has just swung "
                 "must rest.",
        .picture = "......\n"
                   ".@.w..\n"
                   "......\n",
        .starts_marked = true,
        .goal = {GOAL_CLEAR, 3},
        .answer = "lrr",
    },
    {
        .key = "dash",
        .title = "Dash across",
        .brief = "A dash, {dash} and then a direction, takes you three tiles, over gaps "
                 "too. Get to the Sniper before it fires.",
        .moral = "The dash needs a few turns to come back, but a light attack that kills "
                 "makes it ready at once.",
        .picture = "...~~...\n"
                   ".@.~~..n\n"
                   "...~~...\n",
        .goal = {GOAL_CLEAR, 5},
        .answer = "rRr",
    },
    {
        .key = "slam",
        .title = "Charge and slam",
        .brief = "Too many to hit one by one. Use {charge} twice while they come, and "
                 "then {slam}.",
        .moral = "A full slam hits hardest right next to you, on all sides. A step "
                 "loses the charge, but a dash keeps it.",
        .picture = "w...w\n"
                   ".....\n"
                   "..@..\n"
                   ".....\n"
                   "w...w\n",
        .goal = {GOAL_CLEAR, 4},
        .answer = "ccs",
    },
    {
        .key = "bull",
        .title = "Let the wall stop the Bull",
        .brief = "The Bull rushes down its marked lane. Step aside, and hit it while it "
                 "is stunned.",
        .moral = "A Bull that misses you runs on. A wall stuns it, and a stunned enemy "
                 "takes more from each hit.",
        .picture = ".....\n"
                   "@..b.\n"
                   ".....\n",
        .starts_marked = true,
        .goal = {GOAL_CLEAR, 6},
        .answer = "udd",
    },
    {
        .key = "crossfire",
        .title = "Turn them on each other",
        .brief = "There is no time to kill both yourself. Step into the Sniper's row to draw its "
                 "aim, and let the Wanderer walk into the laser.",
        .moral = "Enemies follow you, so you decide where they stand when a blow lands.",
        .picture = "n.....w\n"
                   ".@.....\n"
                   ".......\n",
        .goal = {GOAL_CLEAR, 4},
        .answer = "udlu",
    },
};
/* clang-format on */

static void clear(struct game *game, struct bounds walls)
{
    game->tower.status = STATUS_PLAYING;
    game->tower.plan = (struct plan){.place = {.floor = 1, .position = 1}, .role = ROOM_FIGHT};
    game->tower.bounds = walls;
}

static void put_enemy(struct tower *tower, struct point at, enum enemy_kind kind)
{
    tower->enemies[tower->enemy_slots++] = (struct enemy){
        .at = at,
        .kind = (uint8_t)kind,
        .intent = INTENT_HUNTING,
        .hp = (uint8_t)tower_rules_of(tower)->enemies[kind].hp,
    };
    tower->enemy_count++;
}

static void put(struct game *game, struct point at, char glyph)
{
    static const char enemy_glyphs[] = "wbsn"; /* in the order of enum enemy_kind */
    const char *const enemy = strchr(enemy_glyphs, glyph);
    struct tower *const tower = &game->tower;

    if (glyph == '~')
        tile_set_add(&tower->gaps, at);
    if (glyph == '~' || glyph == '#')
        return;
    tile_set_add(&tower->open, at);
    if (enemy != NULL)
        put_enemy(tower, at, (enum enemy_kind)(enemy - enemy_glyphs));
    else
        tile_set_add(&tower->vacant, at);
    if (glyph == '@')
        tower->player = at;
}

const struct course tower_course = {lessons, COUNT_OF(lessons), clear, put};
