/* The numbers here are the manual's, not the ruleset's, so that a wrong table is caught too. */
#include "cmd/sim/audit/crypt_check.h"

#include <string.h>

#include "cmd/sim/audit/plot.h"
#include "engine/crypt/deal.h"

enum {
    ITEMS = 4,
};

static const struct point centre = {13, 9};
static const struct point nowhere = {-1, -1};

static bool is_walked(const struct crypt *floor)
{
    return floor->floor % 2 == 1;
}

static bool start_room_is_open(const struct plot *plot)
{
    for (int32_t y = centre.y - 2; y <= centre.y + 2; y++) {
        for (int32_t x = centre.x - 2; x <= centre.x + 2; x++) {
            if (!plot->open[y][x])
                return false;
        }
    }
    return true;
}

static bool is_open_enough(const struct crypt *floor, uint32_t area)
{
    const uint32_t inner = 25 * 17;

    if (is_walked(floor))
        return area >= 180 && area <= 215;
    return area * 100 >= inner * 70 && area * 100 <= inner * 80;
}

static bool gate_is_placed(const struct crypt *floor)
{
    const struct point gate = floor->gate;

    if (is_walked(floor))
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

static breach_set check_wraiths(const struct crypt *floor, struct plot *plot)
{
    breach_set broken = breach_unless(wraith_count_is_right(floor), BREACH_WRAITH_COUNT);

    for (uint32_t id = 0; id < floor->wraith_count; id++) {
        broken |= breach_unless(plot_claim(plot, floor->wraiths[id].at), BREACH_OVERLAP);
        broken |=
            breach_unless(point_distance(floor->wraiths[id].at, centre) >= 4, BREACH_CLEARANCE);
    }
    return broken;
}

static breach_set check_items(const struct crypt *floor, struct plot *plot)
{
    breach_set broken = 0;

    plot_walk(plot, centre, floor->gate);
    for (uint32_t i = 0; i < ITEMS; i++) {
        const struct crypt_item *const item = &floor->items[i];
        const bool allowed =
            item->kind == CRYPT_ITEM_GOLD || (item->kind == CRYPT_ITEM_POTION && floor->floor < 25);

        broken |= breach_unless(allowed, BREACH_ITEMS);
        broken |= breach_unless(plot_claim(plot, item->at), BREACH_OVERLAP);
        broken |= breach_unless(plot_steps(plot, item->at) > 0, BREACH_BEYOND_GATE);
    }
    return broken;
}

static bool proof_plays_out(const struct crypt *floor, const struct crypt_line *proof)
{
    struct crypt played = *floor;

    for (uint32_t turn = 0; turn < proof->length; turn++) {
        struct events events;

        events.count = 0;
        if (crypt_step(&played, proof->actions[turn], &events) != REFUSAL_NONE)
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
    other.turn = floor->turn + 77;
    crypt_generate(&other, floor->floor, floor->deal);
    return memcmp(&other.open, &floor->open, sizeof other.open) == 0 &&
           memcmp(other.wraiths, floor->wraiths, sizeof other.wraiths) == 0 &&
           memcmp(other.items, floor->items, sizeof other.items) == 0 &&
           point_equal(other.gate, floor->gate) && other.wander_key == floor->wander_key;
}

breach_set crypt_check(const struct crypt *floor, const struct crypt_line *proof)
{
    struct plot plot;
    breach_set broken = 0;

    plot_from(&plot, &floor->open);
    broken |= breach_unless(plot_border_is_shut(&plot), BREACH_BORDER);
    broken |= breach_unless(point_equal(floor->player, centre), BREACH_START);
    broken |= breach_unless(!is_walked(floor) || start_room_is_open(&plot), BREACH_START_ROOM);
    broken |= breach_unless(is_open_enough(floor, plot.area), BREACH_OPENNESS);
    broken |= breach_unless(gate_is_placed(floor), BREACH_GATE);
    broken |= breach_unless(plot_walk(&plot, centre, nowhere) == plot.area, BREACH_CUT_OFF);

    const int64_t spare = (int64_t)floor->deal.par - plot_steps(&plot, floor->gate);

    broken |= breach_unless(spare >= 0 && spare <= 8, BREACH_PAR);
    broken |= breach_unless(plot_claim(&plot, floor->player), BREACH_OVERLAP);
    broken |= breach_unless(plot_claim(&plot, floor->gate), BREACH_OVERLAP);
    broken |= check_wraiths(floor, &plot);
    broken |= check_items(floor, &plot);
    broken |= breach_unless(proof_plays_out(floor, proof), BREACH_PROOF);
    broken |= breach_unless(floor->deal.attempt <= 64, BREACH_ATTEMPTS);
    return broken | breach_unless(is_dealt_alike_after_other_play(floor), BREACH_PLAY_DEPENDENT);
}
