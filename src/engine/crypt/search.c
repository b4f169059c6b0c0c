/*
 * Depth-first, with a deadline that grows a turn at a time, so the first line found is a
 * shortest one. The distance to the gate, ignoring wraiths, prunes what cannot arrive in time.
 */
#include "engine/crypt/search.h"

#include <string.h>

struct search {
    struct crypt_goal goal;
    struct scratch *scratch;
    struct crypt_line *line;
    struct distance_map to_gate;
    uint32_t deadline;
    uint32_t steps_left;
    uint32_t claws_before;
};

/* All that decides a state's future. The turn counts too, since the wander rolls depend on it. */
struct key {
    struct point wraiths[CRYPT_WRAITHS_MAX];
    struct point player;
    uint16_t turn;
    uint8_t hp;
    uint8_t potions;
};

_Static_assert(sizeof(struct key) == SCRATCH_KEY_BYTES, "a key fills a slot, with no padding");

static bool is_new(struct search *search, const struct crypt *crypt, uint32_t turn)
{
    struct key key = {.player = crypt->player, .turn = (uint16_t)turn};

    memcpy(key.wraiths, crypt->wraiths, sizeof key.wraiths);
    if (search->goal.may_be_clawed) {
        key.hp = crypt->hp;
        for (uint32_t i = 0; i < CRYPT_ITEMS; i++)
            key.potions |= (uint8_t)((crypt->items[i].kind == CRYPT_ITEM_POTION) << i);
    }
    return scratch_visit(search->scratch, &key);
}

/* Saves a step for a move that is too late whether it turns out to be a move or a strike. */
static bool could_be_in_time(const struct search *search, const struct crypt *crypt,
                             enum direction way, uint32_t turn)
{
    const struct point to = point_step(crypt->player, way);
    const struct point after = crypt_wraith_at(crypt, to) ? crypt->player : to;

    return turn + distance_at(&search->to_gate, after) <= search->deadline;
}

static bool has_failed(const struct search *search, const struct crypt *crypt)
{
    if (search->goal.may_be_clawed)
        return crypt->status == STATUS_DEAD;
    return crypt->floor_claws != search->claws_before;
}

static enum crypt_verdict explore(struct search *search, const struct crypt *crypt, uint32_t turns)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (!could_be_in_time(search, crypt, way, turns + 1))
            continue;
        if (search->goal.step_limit != 0 && search->steps_left-- == 0)
            return CRYPT_GAVE_UP;

        struct crypt next = *crypt;

        if (crypt_step(&next, action_step(way), NULL) != REFUSAL_NONE || has_failed(search, &next))
            continue;
        search->line->actions[turns] = (uint8_t)action_step(way);
        if (next.status == STATUS_LEAVING) {
            search->line->length = turns + 1;
            return CRYPT_FOUND;
        }
        if (!is_new(search, &next, turns + 1))
            continue;

        const enum crypt_verdict verdict = explore(search, &next, turns + 1);

        if (verdict != CRYPT_NO_WAY)
            return verdict;
    }
    return CRYPT_NO_WAY;
}

enum crypt_verdict crypt_search(const struct crypt *start, struct crypt_goal goal,
                                struct scratch *scratch, struct crypt_line *line)
{
    struct search search = {.goal = goal,
                            .scratch = scratch,
                            .line = line,
                            .steps_left = goal.step_limit,
                            .claws_before = start->floor_claws};
    enum crypt_verdict verdict = CRYPT_NO_WAY;

    line->length = 0;
    if (start->status != STATUS_PLAYING)
        return CRYPT_NO_WAY;
    distance_map_fill(&search.to_gate, &start->open, start->gate);

    const uint32_t shortest = distance_at(&search.to_gate, start->player);

    if (shortest == UNREACHABLE)
        return CRYPT_NO_WAY;
    for (uint32_t spare = 0; spare <= goal.spare_turns && verdict == CRYPT_NO_WAY; spare++) {
        search.deadline = shortest + spare;
        scratch_forget(scratch);
        verdict = explore(&search, start, 0);
    }
    return verdict;
}

bool crypt_prove(const struct crypt *start, struct scratch *scratch, struct crypt_line *line)
{
    const struct crypt_goal goal = {.spare_turns = start->rules->spare_turns};

    return crypt_search(start, goal, scratch, line) == CRYPT_FOUND;
}
