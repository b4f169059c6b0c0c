/*
 * Depth-first, against a deadline that each find tightens, so the last line found is a shortest
 * one. The distance to the gate, ignoring wraiths and terrain, prunes what cannot arrive in time.
 */
#include "engine/crypt/search.h"

#include <string.h>

/* All that decides a state's future. The turn counts too, since the wander rolls depend on it. */
union search_key {
    uint64_t words[SCRATCH_KEY_WORDS_MAX];
    struct {
        struct point player;
        uint16_t turn;
        uint8_t hp;
        uint8_t potions;                        /* a bit for each slot */
        struct point places[CRYPT_WRAITHS_MAX]; /* without variety, the key ends with these */
        struct wraith wraiths[CRYPT_WRAITHS_MAX];
        struct crypt_item items[CRYPT_ITEMS_MAX];
        uint8_t terrain[CRYPT_TERRAIN_MAX];
    };
};

_Static_assert(sizeof(union search_key) == sizeof(uint64_t[SCRATCH_KEY_WORDS_MAX]), "a key fits");

struct search {
    struct crypt_goal goal;
    struct scratch *scratch;
    struct crypt_line *line;
    struct tile_set ever_open;
    struct distance_map to_gate;
    uint32_t deadline;
    uint64_t steps_left;
    uint32_t claws_before;
    bool has_variety;
    union search_key key;
    uint8_t path[CRYPT_LINE_MAX];
};

static bool has_variety(const struct crypt *crypt)
{
    bool found = crypt->terrain != NULL;

    for (uint32_t id = 0; id < crypt->wraith_count; id++)
        found |= crypt->wraiths[id].kind != WRAITH_COMMON;
    return found;
}

/* A short key keeps the search quick, and its memory small, on the floors that allow one. */
static size_t key_words(const struct crypt *crypt)
{
    const size_t short_size =
        offsetof(union search_key, places) + crypt->wraith_count * sizeof(struct point);

    return has_variety(crypt) ? SCRATCH_KEY_WORDS_MAX : (short_size - 1) / sizeof(uint64_t) + 1;
}

static bool is_new(struct search *search, const struct crypt *crypt, uint32_t turn)
{
    union search_key *const key = &search->key;

    key->player = crypt->player;
    key->turn = (uint16_t)turn;
    for (uint32_t id = 0; id < CRYPT_WRAITHS_MAX; id++)
        key->places[id] = crypt->wraiths[id].at;
    if (search->goal.may_be_clawed) {
        key->hp = crypt->hp;
        key->potions = 0;
        for (uint32_t i = 0; i < crypt->rules->items; i++)
            key->potions |= (uint8_t)((crypt->items[i].kind == CRYPT_ITEM_POTION) << i);
    }
    if (search->has_variety) {
        memcpy(key->wraiths, crypt->wraiths, sizeof key->wraiths);
        memcpy(key->items, crypt->items, sizeof key->items);
        for (uint32_t i = 0; i < crypt->terrain_count; i++)
            key->terrain[i] = crypt->terrain_tiles[i].state;
    }
    return scratch_visit(search->scratch, key->words);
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
                            .ever_open = crypt_ever_open(start),
                            .has_variety = has_variety(start),
                            .steps_left = goal.step_limit != 0 ? goal.step_limit : UINT64_MAX,
                            .claws_before = start->floor_claws};

    line->length = 0;
    if (start->status != STATUS_PLAYING)
        return CRYPT_NO_WAY;
    distance_map_fill(&search.to_gate, &search.ever_open, start->gate);

    const uint32_t shortest = distance_at(&search.to_gate, start->player);

    if (shortest == UNREACHABLE)
        return CRYPT_NO_WAY;
    search.deadline = shortest + goal.spare_turns;
    scratch_reset(scratch, key_words(start));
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
