/* Hints and the way out in the tower. */
#include "bots/guide.h"

#include <string.h>

#include "bots/tower/internal.h"

enum {
    ESCAPE_STEPS = 4000,
    HINT_PATIENCE = 40, /* turns in a room */
};

_Static_assert((int)WAY_OUT_TOWER_TURNS <= (int)LOOKAHEAD_TURNS_MAX, "a way out must fit");

static bool threatened(const struct game *game)
{
    return tower_fighting(&game->tower);
}

/* The expert's move. A hint has no memory, so the room's clock stands in for its idle turns. */
static struct hint hint(const struct game *game, struct scratch *scratch)
{
    const struct tower *tower = &game->tower;
    struct bot expert = bot_new(SKILL_EXPERT, 0);

    (void)scratch;
    expert.idle_turns = tower->room_turn > HINT_PATIENCE ? tower->room_turn - HINT_PATIENCE : 0;

    const struct outlook outlook = tower_plan_move(&expert, game);
    const enum hint_outlook unhurt = tower_fighting(tower) ? HINT_SAFE : HINT_ONWARD;

    return (struct hint){outlook.actions[0], outlook.hurt ? HINT_LEAST_HARM : unhurt,
                         outlook.length};
}

/* The expert's line, which teaches more than a line that only survives. */
static bool play_well(const struct tower *tower, struct line *line)
{
    const struct bot expert = bot_new(SKILL_EXPERT, 0);
    const struct aim aim = aim_at_enemy(&expert, tower);
    const struct lookahead lookahead = {.turns = WAY_OUT_TOWER_TURNS, .aim = &aim};
    const struct outlook outlook = look_ahead(tower, &lookahead);

    memcpy(line->actions, outlook.actions, outlook.length);
    line->length = outlook.length;
    return !outlook.dead;
}

/* Tries every line, until one lives or the steps run out. */
static bool stay_alive(const struct tower *tower, uint32_t turn, uint32_t *steps_left,
                       struct line *line)
{
    for (enum action action = 0; action < ACTION_COUNT && *steps_left != 0; action++) {
        struct tower after = *tower;

        if (tower_step(&after, action, NULL) != REFUSAL_NONE)
            continue;
        --*steps_left;
        if (after.status == STATUS_DEAD)
            continue;
        line->actions[turn] = (uint8_t)action;
        line->length = turn + 1;
        if (line->length == WAY_OUT_TOWER_TURNS || after.status != STATUS_PLAYING ||
            after.rooms_cleared > tower->rooms_cleared ||
            stay_alive(&after, turn + 1, steps_left, line))
            return true;
    }
    return false;
}

static bool escape(const struct game *game, bool last_resort, struct scratch *scratch,
                   struct line *line)
{
    uint32_t steps_left = last_resort ? UINT32_MAX : ESCAPE_STEPS;

    (void)scratch;
    return (tower_fighting(&game->tower) && play_well(&game->tower, line)) ||
           stay_alive(&game->tower, 0, &steps_left, line);
}

static bool has_escaped(const struct game *start, const struct game *end, struct way_out *way_out)
{
    const bool cleared =
        end->tower.status == STATUS_WON || game_standing(end).passed > game_standing(start).passed;

    way_out->ending = cleared ? WAY_OUT_CLEARED : WAY_OUT_LIVED;
    return cleared || end->tower.status == STATUS_LEAVING ||
           way_out->line.length >= WAY_OUT_TOWER_TURNS;
}

const struct guide tower_guide = {
    .ground = tower_ground,
    .threatened = threatened,
    .hint = hint,
    .escape = escape,
    .has_escaped = has_escaped,
    .choose = tower_choose,
};
