/* The crypt's state and its one step. */
#ifndef ENGINE_CRYPT_CRYPT_H
#define ENGINE_CRYPT_CRYPT_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/action.h"
#include "engine/crypt/rules.h"
#include "engine/event.h"
#include "engine/grid.h"
#include "engine/standing.h"

/* What a floor has room for. How many it gets is up to the ruleset, so these may grow. */
enum {
    CRYPT_WRAITHS_MAX = 16,
    CRYPT_ITEMS_MAX = 6,
    CRYPT_TERRAIN_MAX = 12,
};

enum {
    WRAITH_COMMON = 0, /* every ruleset lists this kind first */
};

struct wraith {
    struct point at;
    uint8_t kind;  /* an index in the ruleset's list */
    uint8_t state; /* its class decides what this means */
};

struct terrain_tile {
    struct point at;
    uint8_t state; /* its class decides what this means */
};

enum crypt_item_kind {
    CRYPT_ITEM_NONE,
    CRYPT_ITEM_GOLD,
    CRYPT_ITEM_POTION,
    CRYPT_ITEM_SHRINE,
    CRYPT_ITEM_KIND_COUNT,
};

/* As in JSON. NULL for none. */
static inline const char *crypt_item_key(enum crypt_item_kind kind)
{
    static const char *const keys[CRYPT_ITEM_KIND_COUNT] = {
        [CRYPT_ITEM_GOLD] = "gold", [CRYPT_ITEM_POTION] = "potion", [CRYPT_ITEM_SHRINE] = "shrine"};

    return keys[kind];
}

struct crypt_item {
    struct point at;
    uint8_t kind; /* enum crypt_item_kind */
};

/* Ways to pass a floor well. */
enum crypt_feat {
    FEAT_IN_PAR, /* unhurt, in no more turns than par */
    FEAT_UNHURT,
    FEAT_NO_STRIKE,
    FEAT_ALL_GOLD,
    FEAT_COUNT,
};

struct crypt {
    const struct crypt_rules *rules;
    enum status status;
    enum subject killer; /* when dead */

    /* The run. */
    uint32_t seed;
    uint32_t floor;
    uint32_t turn;
    uint32_t gold;
    uint32_t waits; /* bought so far */
    uint8_t hp, max_hp;
    uint32_t passed_par;        /* the sum of par over the floors passed */
    uint32_t feats[FEAT_COUNT]; /* floors passed with each */

    /* This floor. */
    struct deal deal;
    uint64_t wander_key;
    uint32_t floor_turn;
    uint32_t floor_claws;
    struct point player, gate;
    uint8_t wraith_count; /* includes the defeated */
    uint8_t terrain_count;
    uint8_t stolen_piles; /* of gold, which living wraiths carry */
    bool has_struck;
    const struct terrain_class *terrain;      /* NULL on a floor with none */
    struct wraith wraiths[CRYPT_WRAITHS_MAX]; /* by id; see wraith_is_alive */
    struct terrain_tile terrain_tiles[CRYPT_TERRAIN_MAX];
    struct crypt_item items[CRYPT_ITEMS_MAX];
    struct tile_set open;   /* neither wall nor closed terrain */
    struct tile_set vacant; /* open, with no wraith on it */
};

/* The turn being played, as wraiths and terrain are told of it. */
struct crypt_turn {
    struct events *events; /* may be NULL */
    enum action action;    /* a step, or the wait */
    struct point from;     /* where the player stood before it */
};

/* A defeated wraith keeps its slot, so that ids never change. It lies in the wall, at (0, 0). */
static inline bool wraith_is_alive(const struct wraith *wraith)
{
    return wraith->at.x != 0;
}

static inline bool crypt_wraith_at(const struct crypt *crypt, struct point at)
{
    return tile_set_has(&crypt->open, at) != tile_set_has(&crypt->vacant, at);
}

/* Whether a wraith here is near enough to chase, and not just wander. */
static inline bool crypt_within_chase(const struct crypt *crypt, struct point at)
{
    return point_distance(at, crypt->player) <= crypt->rules->chase_distance;
}

uint32_t crypt_living_wraiths(const struct crypt *crypt);

/* Whether any wraith of this kind is alive, or any such item is left. */
bool crypt_has_kind(const struct crypt *crypt, uint8_t kind);
bool crypt_has_item(const struct crypt *crypt, enum crypt_item_kind kind);

/* These two return NULL when the tile has none. */
const struct wraith *crypt_wraith_find(const struct crypt *crypt, struct point at);
const struct terrain_tile *crypt_terrain_find(const struct crypt *crypt, struct point at);

/* The tiles that are open, or may become so. */
struct tile_set crypt_ever_open(const struct crypt *crypt);

enum crypt_item_kind crypt_item_at(const struct crypt *crypt, struct point at);

/* Leaves a floor with these open tiles, and no wraiths, terrain or items. */
void crypt_clear_floor(struct crypt *crypt, const struct tile_set *open);

/* What the next wait costs, or 0 if none is sold on this floor. */
uint32_t crypt_wait_price(const struct crypt *crypt);

/* Whether a shrine would take the player's gold and heal them. */
bool crypt_shrine_serves(const struct crypt *crypt);

enum refusal crypt_step(struct crypt *crypt, enum action action, struct events *events);

/* For showing where the wraiths would go: lets them act on a player who has not moved. */
void crypt_stand_still(struct crypt *crypt);

#endif
