#include "engine/crypt/variety.h"

#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"

enum {
    ITEM_CLEARANCE = 3, /* from the start */
    TERRAIN_CLEARANCE = 2,
};

static const struct detour anywhere = {0, UINT8_MAX};

struct furnishing {
    const struct site *site;
    struct crypt *crypt;
    struct tile_set unused;
    struct stream stream;
};

/* Stepping on the gate ends the floor, so a tile beyond it is on no detour. */
void site_survey(struct site *site, const struct crypt *crypt)
{
    struct tile_set before_gate = crypt->open;
    struct distance_map from_start;
    struct distance_map to_gate;

    *site = (struct site){.open = crypt->open,
                          .band = crypt_band(crypt->rules, crypt->floor),
                          .cast = cast_of_floor(crypt->rules, crypt->seed, crypt->floor)};
    tile_set_remove(&before_gate, crypt->gate);
    distance_map_fill(&from_start, &before_gate, crypt->player);
    distance_map_fill(&to_gate, &crypt->open, crypt->gate);

    const uint32_t shortest = distance_at(&to_gate, crypt->player);

    for (int32_t y = 1; y < GRID_HEIGHT - 1; y++) {
        uint32_t by_half[SITE_DETOURS] = {0};
        uint32_t within = 0;

        for (int32_t x = 1; x < GRID_WIDTH - 1; x++) {
            const uint32_t half = (from_start.steps[y][x] + to_gate.steps[y][x] - shortest) / 2;

            by_half[half < SITE_DETOURS ? half : SITE_DETOURS - 1] |=
                (uint32_t)(from_start.steps[y][x] != UNREACHABLE) << x;
        }
        for (uint32_t half = 0; half < SITE_DETOURS; half++) {
            within |= by_half[half];
            site->within[half].rows[y] = within;
        }
    }
}

static struct tile_set unused_at(const struct furnishing *work, struct detour detour,
                                 int32_t clearance)
{
    const struct tile_set *const within = work->site->within;
    const uint32_t most = detour.most / 2U < SITE_DETOURS ? detour.most / 2U : SITE_DETOURS - 1;
    struct tile_set places = tile_set_far_from(&work->unused, work->crypt->player, clearance);

    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        places.rows[y] &= within[most].rows[y];
    return detour.least > 0 ? tile_set_without(&places, &within[detour.least / 2 - 1]) : places;
}

/* Takes a tile at this detour, or else at any. Every floor has far more tiles than things. */
static struct point claim(struct furnishing *work, struct detour detour, int32_t clearance)
{
    struct tile_set places = unused_at(work, detour, clearance);

    if (tile_set_is_empty(&places))
        places = unused_at(work, anywhere, clearance);
    if (tile_set_is_empty(&places))
        places = tile_set_far_from(&work->unused, work->crypt->player, clearance);

    const struct point at = stream_tile(&work->stream, &places);

    tile_set_remove(&work->unused, at);
    return at;
}

static void place_items(struct furnishing *work)
{
    const struct crypt_rules *const rules = work->crypt->rules;
    const uint32_t floor = work->crypt->floor;
    struct crypt_item *item = work->crypt->items;

    for (uint32_t i = 0; i < rules->pile_count; i++)
        *item++ =
            (struct crypt_item){claim(work, rules->piles[i], ITEM_CLEARANCE), CRYPT_ITEM_GOLD};
    if (floor >= rules->first_shrine && (floor - rules->first_shrine) % rules->shrine_period == 0)
        *item++ = (struct crypt_item){claim(work, rules->shrine_detour, ITEM_CLEARANCE),
                                      CRYPT_ITEM_SHRINE};
    if (stream_chance(&work->stream, work->site->band->potion_percent))
        *item = (struct crypt_item){claim(work, rules->potion_detour, ITEM_CLEARANCE),
                                    CRYPT_ITEM_POTION};
}

/* No two tiles touch, so each has plain floor all round it. */
static void place_terrain(struct furnishing *work, const struct terrain_entry *entry)
{
    struct crypt *const crypt = work->crypt;
    struct tile_set places = unused_at(work, crypt->rules->terrain_detour, TERRAIN_CLEARANCE);

    crypt->terrain = entry->class;
    while (crypt->terrain_count < entry->tiles && !tile_set_is_empty(&places)) {
        const struct point at = stream_tile(&work->stream, &places);

        tile_set_remove(&places, at);
        if (entry->class->fits != NULL && !entry->class->fits(crypt, at))
            continue;
        terrain_add(crypt, at);
        tile_set_remove(&work->unused, at);
        for (enum direction way = 0; way < DIRECTION_COUNT; way++)
            tile_set_remove(&places, point_step(at, way));
    }
}

static void place_wraiths(struct furnishing *work, uint8_t kind, int32_t count,
                          struct detour detour)
{
    struct crypt *const crypt = work->crypt;
    const struct wraith_class *const class = crypt->rules->wraiths[kind].class;

    for (; count > 0 && crypt->wraith_count < CRYPT_WRAITHS_MAX; count--) {
        struct wraith *const wraith = &crypt->wraiths[crypt->wraith_count++];

        *wraith = (struct wraith){claim(work, detour, crypt->rules->wraith_clearance), kind, 0};
        tile_set_remove(&crypt->vacant, wraith->at);
        if (class->prepare != NULL)
            class->prepare(wraith, &work->stream);
    }
}

/*
 * The cast stands nearest the way, where it must be dealt with. Later attempts leave out ever more
 * wraiths, the common ones first, until only one of each kind in the cast is left, anywhere.
 */
static void place_all_wraiths(struct furnishing *work)
{
    const struct crypt_rules *const rules = work->crypt->rules;
    const struct cast *const cast = &work->site->cast;
    const int32_t fewer = (int32_t)((work->crypt->deal.second - 1) / rules->attempts_per_wraith);
    int32_t threat = work->site->band->threat;

    for (uint32_t i = 0; i < cast->kind_count; i++) {
        const struct wraith_entry *const entry = &rules->wraiths[cast->kinds[i]];

        threat -= (entry->count + work->site->band->extra) * entry->threat;
    }

    const int32_t common = threat / rules->wraiths[WRAITH_COMMON].threat - fewer;

    for (uint32_t i = 0; i < cast->kind_count; i++) {
        const int32_t full = rules->wraiths[cast->kinds[i]].count + work->site->band->extra;
        const int32_t count = common < 0 ? full + common : full;

        place_wraiths(work, cast->kinds[i], count > 0 ? count : 1,
                      count > 0 ? rules->cast_detour : anywhere);
    }
    place_wraiths(work, WRAITH_COMMON, common,
                  work->crypt->floor % 2 == 0 ? rules->hall_detour : anywhere);
}

void site_furnish(const struct site *site, struct crypt *crypt)
{
    const struct stream floor = stream_for(crypt->seed, PURPOSE_CRYPT_VARIETY, crypt->floor);
    struct furnishing work = {site, crypt, site->open, stream_branch(floor, crypt->deal.second)};

    crypt_clear_floor(crypt, &site->open);
    tile_set_remove(&work.unused, crypt->gate);
    place_items(&work);
    if (site->cast.terrain != NULL)
        place_terrain(&work, site->cast.terrain);
    place_all_wraiths(&work);
}
