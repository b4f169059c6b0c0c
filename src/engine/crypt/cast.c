#include "engine/crypt/cast.h"

#include "engine/random.h"

/* Here an entry is numbered by its place in the ruleset's wraiths, followed by its terrains. */
static uint32_t first_floor(const struct crypt_rules *rules, uint8_t entry)
{
    return entry < rules->wraith_kinds ? rules->wraiths[entry].first_floor
                                       : rules->terrains[entry - rules->wraith_kinds].first_floor;
}

/* Shuffles the entries, then brings forward for each debut the first that may come so early. */
static void order_debuts(const struct crypt_rules *rules, uint32_t seed, uint8_t *order,
                         uint32_t count)
{
    struct stream stream = stream_for(seed, PURPOSE_CRYPT_DEBUTS, 0);

    for (uint32_t i = 0; i < count; i++)
        order[i] = (uint8_t)(i + 1);
    for (uint32_t debut = 0; debut < count; debut++) {
        const uint32_t floor = rules->bands[0].first_floor + debut * rules->debut_period;
        uint32_t chosen = debut;

        stream_shuffle(&stream, order + debut, count - debut);
        while (chosen + 1 < count && first_floor(rules, order[chosen]) > floor)
            chosen++;

        const uint8_t entry = order[chosen];

        order[chosen] = order[debut];
        order[debut] = entry;
    }
}

static void add_if_room(struct cast *cast, const struct crypt_rules *rules, uint8_t entry)
{
    if (entry >= rules->wraith_kinds) {
        if (cast->terrain == NULL)
            cast->terrain = &rules->terrains[entry - rules->wraith_kinds];
    } else if (cast->kind_count < CAST_KINDS_MAX) {
        cast->kinds[cast->kind_count++] = entry;
    }
}

struct cast cast_of_floor(const struct crypt_rules *rules, uint32_t seed, uint32_t floor)
{
    struct cast cast = {0};

    if (crypt_band(rules, floor) == NULL)
        return cast;

    const uint32_t count = rules->wraith_kinds - 1U + rules->terrain_kinds;
    const uint32_t depth = floor - rules->bands[0].first_floor;
    const uint32_t latest = depth / rules->debut_period;
    const uint32_t earlier = latest < count ? latest : count;
    struct stream stream = stream_for(seed, PURPOSE_CRYPT_CAST, floor);
    uint8_t order[CAST_ENTRIES_MAX];

    order_debuts(rules, seed, order, count);
    if (latest < count) {
        add_if_room(&cast, rules, order[latest]);
        if (depth % rules->debut_period == 0)
            return cast;
    }
    stream_shuffle(&stream, order, earlier);
    for (uint32_t i = 0; i < earlier; i++)
        add_if_room(&cast, rules, order[i]);
    return cast;
}
