/* Hints in the crypt. Unlike the bots, they use the solver, and so the rolls. */
#include "bots/guide.h"

#include "bots/crypt/player.h"

enum {
    TRAVEL_CLEARANCE = 3, /* steps on foot to the nearest wraith */
    SPARE_TURNS = 24,
    WAITS_MOST = 2,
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

/* Tries short lines first, or the steps may run out among long ones before a short one is met. */
static bool find_unhurt(const struct crypt *crypt, uint8_t waits, uint32_t steps,
                        struct scratch *scratch, struct crypt_line *line)
{
    struct crypt_goal goal = {
        .spare_turns = crypt->rules->spare_turns, .step_limit = steps, .waits = waits};

    if (crypt_search(crypt, goal, scratch, line) == CRYPT_FOUND)
        return true;
    goal.spare_turns = SPARE_TURNS;
    return crypt_search(crypt, goal, scratch, line) == CRYPT_FOUND;
}

/*
 * Finds the line that needs the fewest hearts, and spends gold only to save one. Returns that
 * number of hearts, or 0. Later searches get fewer steps, so all take under five times `steps`.
 */
static uint32_t find_gate(const struct crypt *crypt, uint32_t steps, struct scratch *scratch,
                          struct crypt_line *line)
{
    const uint8_t waits = crypt_wait_price(crypt) > 0 ? WAITS_MOST : 0;
    struct crypt weakened = *crypt;

    for (uint8_t allowed = 0; allowed <= waits; allowed++) {
        if (find_unhurt(crypt, allowed, steps >> 2 * allowed, scratch, line))
            return 1;
    }
    for (weakened.hp = 2; weakened.hp <= crypt->hp; weakened.hp++) {
        const struct crypt_goal goal = {
            .spare_turns = SPARE_TURNS, .may_be_clawed = true, .step_limit = steps / weakened.hp};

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
