/* Hints and the way out in the crypt. Unlike the bots, they use the solver, and so the rolls. */
#include "bots/guide.h"

#include <string.h>

#include "bots/crypt/player.h"
#include "engine/array.h"

enum {
    TRAVEL_CLEARANCE = 3, /* steps on foot to the nearest wraith */
    ESCAPE_SPARE_TURNS = 16,
    ESCAPE_STEPS = 25000,
};

static bool threatened(const struct game *game)
{
    const struct crypt *crypt = &game->crypt;
    struct distance_map map;

    distance_map_fill(&map, &crypt->open, crypt->player);
    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        if (crypt_wraith_alive(crypt, id) &&
            distance_at(&map, crypt->wraiths[id]) <= TRAVEL_CLEARANCE)
            return true;
    }
    return false;
}

static struct hint hint(const struct game *game, struct scratch *scratch)
{
    static const struct crypt_goal goals[] = {
        {.spare_turns = 24, .step_limit = 300000},
        {.spare_turns = 16, .may_be_clawed = true, .step_limit = 60000},
    };
    struct crypt_line line;

    for (size_t index = 0; index < COUNT_OF(goals); index++) {
        const struct crypt_goal goal = goals[index];

        if (crypt_search(&game->crypt, goal, scratch, &line) == CRYPT_FOUND)
            return (struct hint){line.actions[0],
                                 goal.may_be_clawed ? HINT_GATE_HURT : HINT_GATE_UNHURT,
                                 line.length};
    }

    const struct bot expert = bot_new(SKILL_EXPERT, 0);
    const struct crypt_plan plan = crypt_plan_move(&expert, game);

    return (struct hint){plan.action, plan.unhurt ? HINT_SAFE : HINT_LEAST_HARM,
                         skills[SKILL_EXPERT].crypt_turns};
}

static bool finds_gate(const struct crypt *crypt, bool may_be_clawed, struct scratch *scratch,
                       struct crypt_line *line)
{
    const struct crypt_goal goal = {ESCAPE_SPARE_TURNS, may_be_clawed, ESCAPE_STEPS};

    return crypt_search(crypt, goal, scratch, line) == CRYPT_FOUND;
}

/* An unhurt line teaches more, so it is tried first. On the last heart there is no other kind. */
static bool escape(const struct game *game, bool last_resort, struct scratch *scratch,
                   struct line *line)
{
    const struct crypt *crypt = &game->crypt;
    struct crypt_line found;

    if (!(last_resort && crypt_prove(crypt, scratch, &found)) &&
        !finds_gate(crypt, false, scratch, &found) &&
        !(crypt->hp > 1 && finds_gate(crypt, true, scratch, &found)))
        return false;
    line->length = found.length;
    memcpy(line->actions, found.actions, found.length);
    return true;
}

const struct guide crypt_guide = {
    .ground = crypt_ground,
    .threatened = threatened,
    .hint = hint,
    .escape = escape,
    .choose = crypt_choose,
};
