/* Hints and the way out in the crypt. Unlike the bots, they use the solver, and so the rolls. */
#include "bots/guide.h"

#include <string.h>

#include "bots/crypt/player.h"

enum {
    TRAVEL_CLEARANCE = 3, /* steps on foot to the nearest wraith */
    SPARE_TURNS = 24,
    HINT_STEPS = 200000,
    ESCAPE_STEPS = 25000,
};

static bool threatened(const struct game *game)
{
    const struct crypt *crypt = &game->crypt;
    struct distance_map map;

    distance_map_fill(&map, &crypt->open, crypt->player);
    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        if (crypt_wraith_alive(crypt, id) &&
            distance_at(&map, crypt->wraiths[id].at) <= TRAVEL_CLEARANCE)
            return true;
    }
    return false;
}

/*
 * Finds the line that needs the fewest hearts, by lending the search one more each time, and
 * gives that number, or 0. The shrinking share of `steps` keeps the total under four times it.
 */
static uint32_t find_gate(const struct crypt *crypt, uint32_t steps, struct scratch *scratch,
                          struct crypt_line *line)
{
    const struct crypt_goal brisk = {.spare_turns = crypt->rules->spare_turns, .step_limit = steps};
    struct crypt frail = *crypt;

    /* With many turns to spare, the steps can run out among long lines before a short one shows. */
    if (crypt_search(crypt, brisk, scratch, line) == CRYPT_FOUND)
        return 1;
    for (frail.hp = 1; frail.hp <= crypt->hp; frail.hp++) {
        const struct crypt_goal goal = {SPARE_TURNS, frail.hp > 1, steps / frail.hp};

        if (crypt_search(&frail, goal, scratch, line) == CRYPT_FOUND)
            return frail.hp;
    }
    return 0;
}

static struct hint hint(const struct game *game, struct scratch *scratch)
{
    struct crypt_line line;
    const uint32_t hearts = find_gate(&game->crypt, HINT_STEPS, scratch, &line);

    if (hearts > 0)
        return (struct hint){line.actions[0], hearts > 1 ? HINT_GATE_HURT : HINT_GATE_UNHURT,
                             line.length};

    const struct bot expert = bot_new(SKILL_EXPERT, 0);
    const struct crypt_plan plan = crypt_plan_move(&expert, game);

    return (struct hint){plan.action, plan.unhurt ? HINT_SAFE : HINT_LEAST_HARM,
                         skills[SKILL_EXPERT].crypt_turns};
}

static bool escape(const struct game *game, bool last_resort, struct scratch *scratch,
                   struct line *line)
{
    struct crypt_line found;

    if (!(last_resort && crypt_prove(&game->crypt, scratch, &found)) &&
        find_gate(&game->crypt, ESCAPE_STEPS, scratch, &found) == 0)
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
