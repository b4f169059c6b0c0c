/* Hints in the crypt. Unlike the bots, they use the solver, and so the rolls. */
#include "bots/guide.h"

#include "bots/crypt/player.h"

enum {
    TRAVEL_CLEARANCE = 3, /* steps on foot to the nearest wraith */
    SPARE_TURNS = 24,
    HINT_STEPS = 200000,
};

static bool threatened(const struct game *game)
{
    const struct crypt *crypt = &game->crypt;
    struct distance_map map;

    distance_map_fill(&map, &crypt->open, crypt->player);
    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        if (wraith_is_alive(&crypt->wraiths[id]) &&
            distance_at(&map, crypt->wraiths[id].at) <= TRAVEL_CLEARANCE)
            return true;
    }
    return false;
}

/*
 * Finds the line that needs the fewest hearts, by searching with one heart, then two, and so on.
 * Returns that number, or 0. Each search gets fewer steps, so all take under four times `steps`.
 */
static uint32_t find_gate(const struct crypt *crypt, uint32_t steps, struct scratch *scratch,
                          struct crypt_line *line)
{
    const struct crypt_goal quick = {.spare_turns = crypt->rules->spare_turns, .step_limit = steps};
    struct crypt weakened = *crypt;

    /* Try short lines first, or the steps may run out among long ones before a short one is met. */
    if (crypt_search(crypt, quick, scratch, line) == CRYPT_FOUND)
        return 1;
    for (weakened.hp = 1; weakened.hp <= crypt->hp; weakened.hp++) {
        const struct crypt_goal goal = {SPARE_TURNS, weakened.hp > 1, steps / weakened.hp};

        if (crypt_search(&weakened, goal, scratch, line) == CRYPT_FOUND)
            return weakened.hp;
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
                         skills[SKILL_EXPERT].turns};
}

const struct guide crypt_guide = {
    .ground = crypt_ground,
    .threatened = threatened,
    .hint = hint,
    .choose = crypt_choose,
};
