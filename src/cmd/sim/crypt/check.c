/* The numbers here are the manual's, not the ruleset's, so that a wrong table is caught too. */
#include "cmd/sim/audit/check.h"

#include <string.h>

#include "engine/crypt/deal.h"

enum {
    ITEMS = 4,
};

static const struct point centre = {13, 9};
static const struct point nowhere = {-1, -1};

static bool has_passages(const struct crypt *floor)
{
    return floor->floor % 2 == 1;
}

static bool start_room_is_open(const struct tile_map *map)
{
    for (int32_t y = centre.y - 2; y <= centre.y + 2; y++) {
        for (int32_t x = centre.x - 2; x <= centre.x + 2; x++) {
            if (!map->open[y][x])
                return false;
        }
    }
    return true;
}

static bool is_open_enough(const struct crypt *floor, uint32_t area)
{
    const uint32_t inner = 25 * 17;

    if (has_passages(floor))
        return area >= 180 && area <= 215;
    return area * 100 >= inner * 70 && area * 100 <= inner * 80;
}

static bool gate_is_placed(const struct crypt *floor)
{
    const struct point gate = floor->gate;

    if (has_passages(floor))
        return point_distance(gate, centre) >= (floor->floor == 1 ? 6 : 10);
    if (floor->floor == 2)
        return gate.x == 25 && gate.y == 17;
    return (gate.x == 1 || gate.x == 25) && (gate.y == 1 || gate.y == 17);
}

static bool wraith_count_is_right(const struct crypt *floor)
{
    const uint32_t count = crypt_living_wraiths(floor);

    if (floor->floor > 1)
        return count == (floor->floor >= 11 ? 12 : 7 + (floor->floor - 1) / 2);

    struct crypt first_attempt = *floor;

    crypt_generate(&first_attempt, 1, (struct deal){.attempt = 1});
    return count >= 5 && count <= 8 && count == first_attempt.wraith_count;
}

static violation_set check_wraiths(const struct crypt *floor, struct tile_map *map)
{
    violation_set broken = 0;

    for (uint32_t id = 0; id < floor->wraith_count; id++) {
        broken |= violation_unless(tile_map_claim(map, floor->wraiths[id].at), VIOLATION_OVERLAP);
        broken |= violation_unless(point_distance(floor->wraiths[id].at, centre) >= 4,
                                   VIOLATION_CLEARANCE);
    }
    return broken;
}

static violation_set check_items(const struct crypt *floor, struct tile_map *map)
{
    violation_set broken = 0;

    tile_map_walk(map, centre, floor->gate);
    for (const struct crypt_item *item = floor->items; item < floor->items + CRYPT_ITEMS_MAX;
         item++) {
        if (item->kind == CRYPT_ITEM_NONE)
            continue;
        broken |= violation_unless(tile_map_claim(map, item->at), VIOLATION_OVERLAP);
        broken |= violation_unless(tile_map_steps(map, item->at) > 0, VIOLATION_BEYOND_GATE);
    }
    return broken;
}

static violation_set check_first_dealing(const struct crypt *floor)
{
    violation_set broken = violation_unless(wraith_count_is_right(floor), VIOLATION_WRAITH_COUNT) |
                           violation_unless(crypt_kinds_present(floor) == 0, VIOLATION_CAST);

    for (uint32_t i = 0; i < ITEMS; i++) {
        const enum crypt_item_kind kind = floor->items[i].kind;

        broken |= violation_unless(kind == CRYPT_ITEM_GOLD ||
                                       (kind == CRYPT_ITEM_POTION && floor->floor < 25),
                                   VIOLATION_ITEMS);
    }
    return broken;
}

static bool proof_plays_out(const struct crypt *floor, const struct crypt_line *proof)
{
    struct crypt played = *floor;

    for (uint32_t turn = 0; turn < proof->length; turn++) {
        struct events events;

        events.count = 0;
        if (!action_is_step(proof->actions[turn]) ||
            crypt_step(&played, proof->actions[turn], &events) != REFUSAL_NONE)
            return false;
        for (uint32_t i = 0; i < events.count; i++) {
            if (events.list[i].kind == EVENT_PLAYER_HURT)
                return false;
        }
    }
    return played.status == STATUS_LEAVING && proof->length == floor->deal.par;
}

static bool is_dealt_alike_after_other_play(const struct crypt *floor)
{
    struct crypt other;

    crypt_begin(&other, floor->rules, floor->seed);
    other.hp = 1;
    other.gold = floor->gold + 3;
    other.waits = floor->waits + 2;
    other.turn = floor->turn + 77;
    crypt_generate(&other, floor->floor, floor->deal);
    return memcmp(&other.open, &floor->open, sizeof other.open) == 0 &&
           memcmp(other.wraiths, floor->wraiths, sizeof other.wraiths) == 0 &&
           memcmp(other.items, floor->items, sizeof other.items) == 0 &&
           memcmp(other.terrain_tiles, floor->terrain_tiles, sizeof other.terrain_tiles) == 0 &&
           point_equal(other.gate, floor->gate) && other.wander_key == floor->wander_key;
}

violation_set crypt_check(const struct crypt *floor, const struct crypt_line *proof)
{
    const struct tile_set ever_open = crypt_ever_open(floor);
    struct tile_map map;
    violation_set broken = 0;

    tile_map_from(&map, &ever_open);
    broken |= violation_unless(tile_map_has_border(&map), VIOLATION_BORDER);
    broken |= violation_unless(point_equal(floor->player, centre), VIOLATION_START);
    broken |=
        violation_unless(!has_passages(floor) || start_room_is_open(&map), VIOLATION_START_ROOM);
    broken |= violation_unless(is_open_enough(floor, map.area), VIOLATION_OPENNESS);
    broken |= violation_unless(gate_is_placed(floor), VIOLATION_GATE);
    broken |= violation_unless(tile_map_walk(&map, centre, nowhere) == map.area, VIOLATION_CUT_OFF);

    const int64_t spare = (int64_t)floor->deal.par - tile_map_steps(&map, floor->gate);

    broken |= violation_unless(spare >= 0 && spare <= 8, VIOLATION_PAR);
    broken |= violation_unless(tile_map_claim(&map, floor->player), VIOLATION_OVERLAP);
    broken |= violation_unless(tile_map_claim(&map, floor->gate), VIOLATION_OVERLAP);
    broken |= check_wraiths(floor, &map);
    broken |= check_items(floor, &map);
    broken |= floor->deal.second > 0 ? crypt_check_band(floor, &map) : check_first_dealing(floor);
    broken |= violation_unless(proof_plays_out(floor, proof), VIOLATION_PROOF);
    broken |= violation_unless(floor->deal.attempt <= 64, VIOLATION_ATTEMPTS);
    return broken |
           violation_unless(is_dealt_alike_after_other_play(floor), VIOLATION_PLAY_DEPENDENT);
}
