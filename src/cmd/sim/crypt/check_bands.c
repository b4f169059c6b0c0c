/* The rules of the second dealing. As in check.c, the numbers are the manual's. */
#include "cmd/sim/audit/check.h"

#include <string.h>

#include "engine/array.h"
#include "engine/crypt/cast.h"
#include "engine/crypt/deal.h"
#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"

enum {
    FIRST_FLOOR = 3,
    LAST_DEBUT = 19,
};

static const struct kind {
    const char *key;
    uint32_t first_floor;
    uint32_t threat; /* 0 for terrain */
} kinds[] = {
    {"wraith", 1, 2}, {"laggard", 3, 1}, {"gazer", 3, 1}, {"mimic", 3, 2},  {"thief", 5, 2},
    {"leaper", 7, 3}, {"brood", 9, 4},   {"bones", 3, 0}, {"cracks", 5, 0}, {"stones", 5, 0},
};

/* A kind that the manual does not have is always too early. */
static struct kind kind_named(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(kinds[i].key, key) == 0)
            return kinds[i];
    }
    return (struct kind){key, UINT32_MAX, 0};
}

static uint32_t count_bits(uint32_t bits)
{
    return bits == 0 ? 0 : 1 + count_bits(bits & (bits - 1));
}

uint32_t crypt_kinds_present(const struct crypt *floor)
{
    uint32_t present = 0;

    for (uint32_t id = 0; id < floor->wraith_count; id++)
        present |= UINT32_C(1) << floor->wraiths[id].kind;
    for (uint32_t i = 0; i < floor->rules->terrain_kinds; i++) {
        if (floor->terrain_count > 0 && floor->terrain == floor->rules->terrains[i].class)
            present |= UINT32_C(1) << (floor->rules->wraith_kinds + i);
    }
    return present & ~(UINT32_C(1) << WRAITH_COMMON);
}

static violation_set check_wraiths(const struct crypt *floor)
{
    static const uint32_t threats[] = {16, 19, 21, 23, 27, 29, 31};
    const uint32_t band = (floor->floor - FIRST_FLOOR) / 4;
    const uint32_t most = threats[band < COUNT_OF(threats) ? band : COUNT_OF(threats) - 1];
    const uint32_t terrains = floor->terrain_count > 0;
    violation_set broken =
        violation_unless(count_bits(crypt_kinds_present(floor)) - terrains <= 2, VIOLATION_CAST);
    uint32_t threat = 0;

    for (uint32_t id = 0; id < floor->wraith_count; id++) {
        const struct kind kind = kind_named(wraith_class_of(floor, &floor->wraiths[id])->key);

        threat += kind.threat;
        broken |= violation_unless(floor->floor >= kind.first_floor, VIOLATION_CAST);
    }

    /* The first attempts fall short only by half a common wraith, or for want of room. */
    const bool is_enough =
        floor->deal.second > 4 || floor->wraith_count == CRYPT_WRAITHS_MAX || threat + 1 >= most;

    return broken | violation_unless(threat <= most && is_enough, VIOLATION_WRAITH_COUNT);
}

static bool has_its_items(const struct crypt *floor)
{
    uint32_t counts[CRYPT_ITEM_KIND_COUNT] = {0};

    for (uint32_t i = 0; i < CRYPT_ITEMS_MAX; i++)
        counts[floor->items[i].kind]++;
    return counts[CRYPT_ITEM_GOLD] == 3 && counts[CRYPT_ITEM_POTION] <= (floor->floor < 23) &&
           counts[CRYPT_ITEM_SHRINE] == (floor->floor % 3 == 1);
}

static bool has_way_off(const struct tile_map *map, struct point at)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const struct point beside = point_step(at, way);

        if (map->open[beside.y][beside.x])
            return true;
    }
    return false;
}

/* With all its terrain closed, stones leave every tile a move, and pits leave it the gate. */
static bool strands_nobody(const struct crypt *floor, struct tile_map map)
{
    const uint32_t reached = tile_map_walk(&map, floor->player, floor->gate);
    bool can_move = true;

    for (uint32_t i = 0; i < floor->terrain_count; i++)
        map.open[floor->terrain_tiles[i].at.y][floor->terrain_tiles[i].at.x] = false;
    if (strcmp(floor->terrain->key, "cracks") == 0)
        return tile_map_walk(&map, floor->player, floor->gate) == reached - floor->terrain_count;
    for (int32_t y = 1; y < GRID_HEIGHT - 1; y++) {
        for (int32_t x = 1; x < GRID_WIDTH - 1; x++) {
            if (tile_map_steps(&map, point_at(x, y)) >= 0 &&
                !point_equal(point_at(x, y), floor->gate))
                can_move &= has_way_off(&map, point_at(x, y));
        }
    }
    return can_move || strcmp(floor->terrain->key, "bones") == 0;
}

static violation_set check_terrain(const struct crypt *floor, struct tile_map *map)
{
    violation_set broken = violation_unless(
        floor->floor >= kind_named(floor->terrain->key).first_floor, VIOLATION_CAST);

    for (uint32_t i = 0; i < floor->terrain_count; i++) {
        const struct point at = floor->terrain_tiles[i].at;

        broken |= violation_unless(tile_map_claim(map, at), VIOLATION_OVERLAP);
        for (uint32_t j = 0; j < i; j++)
            broken |= violation_unless(point_distance(at, floor->terrain_tiles[j].at) > 1,
                                       VIOLATION_TERRAIN);
    }
    return broken | violation_unless(strands_nobody(floor, *map), VIOLATION_TERRAIN);
}

static bool keeps_first_walls(const struct crypt *floor)
{
    const struct tile_set walls = crypt_ever_open(floor);
    struct crypt first;

    crypt_begin(&first, crypt_rules_numbered(1), floor->seed);
    crypt_generate(&first, floor->floor, (struct deal){.attempt = floor->deal.attempt});
    return memcmp(&first.open, &walls, sizeof walls) == 0 && point_equal(first.gate, floor->gate);
}

violation_set crypt_check_band(const struct crypt *floor, struct tile_map *map)
{
    if (floor->floor < FIRST_FLOOR)
        return violation_unless(false, VIOLATION_CAST);
    return check_wraiths(floor) | (floor->terrain != NULL ? check_terrain(floor, map) : 0) |
           violation_unless(has_its_items(floor), VIOLATION_ITEMS) |
           violation_unless(keeps_first_walls(floor), VIOLATION_WALLS);
}

/* The last resort has no new kind to show, so the one that was due may first come in company. */
violation_set crypt_check_debut(const struct crypt *floor, uint32_t *met)
{
    const uint32_t present = crypt_kinds_present(floor);
    const uint32_t fresh = present & ~*met;
    const bool is_debut = floor->floor % 2 == 1 && floor->floor <= LAST_DEBUT;

    if (floor->deal.second == 0) {
        const struct cast due = cast_of_floor(floor->rules, floor->seed, floor->floor);

        if (due.kind_count > 0)
            *met |= UINT32_C(1) << due.kinds[0];
        if (due.terrain != NULL)
            *met |= UINT32_C(1) << (floor->rules->wraith_kinds +
                                    (due.terrain - floor->rules->terrains));
        return 0;
    }
    *met |= present;
    return violation_unless(is_debut ? fresh == present && count_bits(fresh) == 1
                                     : fresh == 0 && present != 0,
                            VIOLATION_CAST);
}
