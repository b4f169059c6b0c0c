/*
 * Depth-first, against a deadline that each find tightens, so the last line found is a shortest
 * one. The distance to the gate, ignoring wraiths and terrain, prunes what cannot arrive in time.
 */
#include "engine/crypt/search.h"

#include <string.h>

#include "engine/crypt/wraith.h"

/*
 * All that decides a state's future. The turn counts too, since the wander rolls depend on it.
 * A short key keeps the search quick and its memory small, so `rest` holds only what the floor has.
 */
union search_key {
    uint64_t words[SCRATCH_KEY_WORDS_MAX];
    struct {
        struct point player;
        uint16_t turn;
        uint8_t hp, waits;
        uint8_t items; /* a bit for each slot */
        uint8_t gold;  /* modulo 256, which is more than one floor can change it by */
        uint8_t rest[CRYPT_WRAITHS_MAX * sizeof(struct wraith) + CRYPT_TERRAIN_MAX];
    };
};

_Static_assert(sizeof(union search_key) == sizeof(uint64_t[SCRATCH_KEY_WORDS_MAX]), "a key fits");

struct search {
    struct crypt_goal goal; /* its waits count down along the path */
    struct scratch *scratch;
    struct crypt_line *line;
    struct tile_set ever_open;
    struct distance_map to_gate;
    uint32_t deadline;
    uint64_t steps_left;
    uint32_t varied;   /* every wraith from this id on is common */
    bool counts_purse; /* whether gold can decide what happens */
    bool counts_piles;
    union search_key key;
    uint8_t path[CRYPT_LINE_MAX];
};

/* Returns the number of words in the key. */
static size_t choose_key(struct search *search, const struct crypt *start)
{
    search->counts_purse =
        search->goal.waits > 0 || (search->goal.may_be_clawed && start->rules->shrine_price > 0);
    search->counts_piles = search->counts_purse;
    for (uint32_t id = 0; id < start->wraith_count; id++) {
        if (start->wraiths[id].kind != WRAITH_COMMON)
            search->varied = id + 1;
        search->counts_piles |= wraith_class_of(start, &start->wraiths[id])->takes_gold;
    }

    const size_t size = offsetof(union search_key, rest) + search->varied * sizeof(struct wraith) +
                        (start->wraith_count - search->varied) * sizeof(struct point) +
                        start->terrain_count;

    return (size - 1) / sizeof(uint64_t) + 1;
}

static uint8_t items_that_count(const struct search *search, const struct crypt *crypt)
{
    uint8_t items = 0;

    for (uint32_t i = 0; i < CRYPT_ITEMS_MAX; i++) {
        const enum crypt_item_kind kind = crypt->items[i].kind;
        const bool counts =
            kind == CRYPT_ITEM_GOLD ? search->counts_piles : search->goal.may_be_clawed;

        items |= (uint8_t)((counts && kind != CRYPT_ITEM_NONE) << i);
    }
    return items;
}

static bool is_new(struct search *search, const struct crypt *crypt, uint32_t turn)
{
    union search_key *const key = &search->key;
    uint8_t *rest = key->rest;

    key->player = crypt->player;
    key->turn = (uint16_t)turn;
    if (search->goal.may_be_clawed || search->counts_piles) {
        key->hp = crypt->hp;
        key->waits = search->goal.waits;
        key->items = items_that_count(search, crypt);
        key->gold = search->counts_purse ? (uint8_t)crypt->gold : 0;
    }
    for (uint32_t id = 0; id < search->varied; id++, rest += sizeof(struct wraith))
        memcpy(rest, &crypt->wraiths[id], sizeof(struct wraith));
    for (uint32_t id = search->varied; id < crypt->wraith_count; id++, rest += sizeof(struct point))
        memcpy(rest, &crypt->wraiths[id].at, sizeof(struct point));
    for (uint32_t i = 0; i < crypt->terrain_count; i++)
        rest[i] = crypt->terrain_tiles[i].state;
    return scratch_visit(search->scratch, key->words);
}

static void explore(struct search *search, const struct crypt *crypt, uint32_t turns);

/* Plays an action as the line's turn number `turn`, counted from 1. */
static void try_action(struct search *search, const struct crypt *crypt, enum action action,
                       uint32_t turn)
{
    if (search->steps_left == 0)
        return;
    search->steps_left--;

    struct crypt next = *crypt;

    if (crypt_step(&next, action, NULL) != REFUSAL_NONE || next.status == STATUS_DEAD)
        return;
    search->path[turn - 1] = (uint8_t)action;
    if (next.status == STATUS_LEAVING) {
        memcpy(search->line->actions, search->path, turn);
        search->line->length = turn;
        search->deadline = search->goal.any_line ? 0 : turn - 1;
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
        const bool stays = tile_set_has(&search->ever_open, to) != tile_set_has(&crypt->vacant, to);
        const struct point after = stays ? crypt->player : to;

        moves[way] = distance_at(&search->to_gate, after) * (uint32_t)DIRECTION_COUNT + way;
    }
    put_in_order(&moves[0], &moves[1]);
    put_in_order(&moves[2], &moves[3]);
    put_in_order(&moves[0], &moves[2]);
    put_in_order(&moves[1], &moves[3]);
    put_in_order(&moves[1], &moves[2]);
    for (uint32_t i = 0; i < DIRECTION_COUNT; i++) {
        if (turns + 1 + moves[i] / DIRECTION_COUNT > search->deadline)
            break;
        try_action(search, crypt, action_step(moves[i] % DIRECTION_COUNT), turns + 1);
    }
    if (search->goal.waits > 0 &&
        turns + 1 + distance_at(&search->to_gate, crypt->player) <= search->deadline) {
        search->goal.waits--;
        try_action(search, crypt, ACTION_WAIT, turns + 1);
        search->goal.waits++;
    }
}

enum crypt_verdict crypt_search(const struct crypt *start, struct crypt_goal goal,
                                struct scratch *scratch, struct crypt_line *line)
{
    struct search search = {.goal = goal,
                            .scratch = scratch,
                            .line = line,
                            .ever_open = crypt_ever_open(start),
                            .steps_left = goal.step_limit != 0 ? goal.step_limit : UINT64_MAX};

    line->length = 0;
    if (start->status != STATUS_PLAYING)
        return CRYPT_NO_WAY;
    distance_map_fill(&search.to_gate, &search.ever_open, start->gate);

    const uint32_t shortest = distance_at(&search.to_gate, start->player);

    if (shortest == UNREACHABLE)
        return CRYPT_NO_WAY;
    search.deadline = shortest + goal.spare_turns;
    scratch_reset(scratch, choose_key(&search, start));

    struct crypt first = *start;

    /* With one heart a step ends at the first claw, which saves moving the other wraiths. */
    if (!goal.may_be_clawed)
        first.hp = first.max_hp = 1;
    explore(&search, &first, 0);
    if (line->length > 0)
        return CRYPT_FOUND;
    return search.steps_left == 0 ? CRYPT_GAVE_UP : CRYPT_NO_WAY;
}

bool crypt_prove(const struct crypt *start, struct scratch *scratch, struct crypt_line *line)
{
    const struct crypt_goal goal = {.spare_turns = start->rules->spare_turns};

    return crypt_search(start, goal, scratch, line) == CRYPT_FOUND;
}
