/*
 * Depth-first, against a deadline that each find tightens, so the last line found is a shortest
 * one. The distance to the gate, ignoring wraiths, prunes what cannot arrive in time.
 */
#include "engine/crypt/search.h"

#include <string.h>

struct search {
    struct crypt_goal goal;
    struct scratch *scratch;
    struct crypt_line *line;
    struct distance_map to_gate;
    uint32_t deadline;
    uint64_t steps_left;
    uint32_t claws_before;
    uint8_t path[CRYPT_LINE_MAX];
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

static bool has_failed(const struct search *search, const struct crypt *crypt)
{
    if (search->goal.may_be_clawed)
        return crypt->status == STATUS_DEAD;
    return crypt->floor_claws != search->claws_before;
}

static void explore(struct search *search, const struct crypt *crypt, uint32_t turns);

/* Plays a move as the line's turn number `turn`, counted from 1. */
static void try_move(struct search *search, const struct crypt *crypt, enum direction way,
                     uint32_t turn)
{
    if (search->steps_left == 0)
        return;
    search->steps_left--;

    struct crypt next = *crypt;

    if (crypt_step(&next, action_step(way), NULL) != REFUSAL_NONE || has_failed(search, &next))
        return;
    search->path[turn - 1] = (uint8_t)action_step(way);
    if (next.status == STATUS_LEAVING) {
        memcpy(search->line->actions, search->path, turn);
        search->line->length = turn;
        search->deadline = turn - 1;
    } else if (is_new(search, &next, turn)) {
        explore(search, &next, turn);
    }
}

static void put_in_order(uint32_t *first, uint32_t *second)
{
    const uint32_t less = *first < *second ? *first : *second;

    *second += *first - less;
    *first = less;
}

/* Tries the moves that end nearest the gate first, since an early find tightens the deadline. */
static void explore(struct search *search, const struct crypt *crypt, uint32_t turns)
{
    uint32_t moves[DIRECTION_COUNT]; /* the distance left, then the direction, in one number */

    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const struct point to = point_step(crypt->player, way);
        const struct point after = crypt_wraith_at(crypt, to) ? crypt->player : to;

        moves[way] = distance_at(&search->to_gate, after) * (uint32_t)DIRECTION_COUNT + way;
    }
    put_in_order(&moves[0], &moves[1]);
    put_in_order(&moves[2], &moves[3]);
    put_in_order(&moves[0], &moves[2]);
    put_in_order(&moves[1], &moves[3]);
    put_in_order(&moves[1], &moves[2]);
    for (uint32_t i = 0; i < DIRECTION_COUNT; i++) {
        if (turns + 1 + moves[i] / DIRECTION_COUNT > search->deadline)
            return;
        try_move(search, crypt, moves[i] % DIRECTION_COUNT, turns + 1);
    }
}

enum crypt_verdict crypt_search(const struct crypt *start, struct crypt_goal goal,
                                struct scratch *scratch, struct crypt_line *line)
{
    struct search search = {.goal = goal,
                            .scratch = scratch,
                            .line = line,
                            .steps_left = goal.step_limit != 0 ? goal.step_limit : UINT64_MAX,
                            .claws_before = start->floor_claws};

    line->length = 0;
    if (start->status != STATUS_PLAYING)
        return CRYPT_NO_WAY;
    distance_map_fill(&search.to_gate, &start->open, start->gate);

    const uint32_t shortest = distance_at(&search.to_gate, start->player);

    if (shortest == UNREACHABLE)
        return CRYPT_NO_WAY;
    search.deadline = shortest + goal.spare_turns;
    scratch_forget(scratch);
    explore(&search, start, 0);
    if (line->length > 0)
        return CRYPT_FOUND;
    return search.steps_left == 0 ? CRYPT_GAVE_UP : CRYPT_NO_WAY;
}

bool crypt_prove(const struct crypt *start, struct scratch *scratch, struct crypt_line *line)
{
    const struct crypt_goal goal = {.spare_turns = start->rules->spare_turns};

    return crypt_search(start, goal, scratch, line) == CRYPT_FOUND;
}
