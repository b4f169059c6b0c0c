#include "engine/crypt/deal.h"

#include "engine/crypt/layout.h"
#include "engine/crypt/variety.h"

void crypt_begin(struct crypt *crypt, const struct crypt_rules *rules, uint32_t seed)
{
    *crypt = (struct crypt){
        .rules = rules,
        .status = STATUS_LEAVING,
        .seed = seed,
        .hp = rules->hp,
        .max_hp = rules->hp,
    };
}

static struct stream attempt_stream(const struct crypt *crypt, enum purpose purpose)
{
    return stream_branch(stream_for(crypt->seed, purpose, crypt->floor), crypt->deal.attempt);
}

static struct point corner_gate(const struct crypt *crypt, struct stream *placing)
{
    static const struct point corners[] = {
        {GRID_WIDTH - 2, GRID_HEIGHT - 2}, {1, GRID_HEIGHT - 2}, {GRID_WIDTH - 2, 1}, {1, 1}};

    return corners[crypt->floor == 2 ? 0 : stream_below(placing, 4)];
}

/* Some open tile is always far enough, since a walk opens more tiles than fit within that range. */
static struct point distant_gate(const struct crypt *crypt, struct stream *placing)
{
    const int32_t distance =
        crypt->floor == 1 ? crypt->rules->first_gate_distance : crypt->rules->later_gate_distance;
    const struct tile_set far = tile_set_far_from(&crypt->open, crypt->player, distance);

    return stream_tile(placing, &far);
}

static void place_walls_and_gate(struct crypt *crypt, struct stream *placing)
{
    const struct stream layout = attempt_stream(crypt, PURPOSE_CRYPT_LAYOUT);

    if (crypt->floor % 2 == 1) {
        crypt->open = layout_walk(crypt->rules, layout);
        crypt->gate = distant_gate(crypt, placing);
    } else {
        crypt->gate = corner_gate(crypt, placing);
        crypt->open = layout_pattern(crypt->rules, layout, crypt->gate);
    }
}

static uint32_t less_or_zero(uint32_t value, uint32_t taken)
{
    return value > taken ? value - taken : 0;
}

static uint32_t potion_percent(const struct crypt *crypt)
{
    const struct crypt_rules *const rules = crypt->rules;
    const uint32_t floors_past = less_or_zero(crypt->floor, rules->potion_full_floors);

    if (floors_past >= rules->potion_percent)
        return 0;
    return less_or_zero(rules->potion_percent, floors_past * rules->potion_percent_fall);
}

/* Stepping on the gate ends the floor, so an item beyond it could never be taken. */
static void place_items(struct crypt *crypt, struct tile_set *unused, struct stream *placing)
{
    struct tile_set places = tile_set_reachable(unused, crypt->player);

    tile_set_remove(&places, crypt->player);
    for (uint32_t i = 0; i < crypt->rules->items; i++) {
        struct crypt_item *const item = &crypt->items[i];

        item->at = stream_tile(placing, &places);
        item->kind =
            stream_chance(placing, potion_percent(crypt)) ? CRYPT_ITEM_POTION : CRYPT_ITEM_GOLD;
        tile_set_remove(&places, item->at);
        tile_set_remove(unused, item->at);
    }
}

static uint32_t full_wraith_count(const struct crypt *crypt)
{
    const struct crypt_rules *const rules = crypt->rules;

    if (crypt->floor == 1) {
        /* The count is the same for every attempt, or fair deals would favour fewer wraiths. */
        struct stream stream = stream_for(crypt->seed, PURPOSE_CRYPT_WRAITH_COUNT, crypt->floor);

        return stream_between(&stream, rules->first_wraiths_least, rules->first_wraiths_most);
    }

    const uint32_t count = rules->later_wraiths + (crypt->floor - 1) / 2;

    return count < rules->wraiths_most ? count : rules->wraiths_most;
}

static void place_wraiths(struct crypt *crypt, struct tile_set *unused, struct stream *placing)
{
    const uint32_t fewer = less_or_zero(crypt->deal.attempt, crypt->rules->full_attempts);
    struct tile_set places =
        tile_set_far_from(unused, crypt->player, crypt->rules->wraith_clearance);

    crypt->wraith_count = (uint8_t)less_or_zero(full_wraith_count(crypt), fewer);
    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        const struct point at = stream_tile(placing, &places);

        crypt->wraiths[id].at = at;
        tile_set_remove(&places, at);
        tile_set_remove(unused, at);
        tile_set_remove(&crypt->vacant, at);
    }
}

/* A second dealing keeps only the walls and the gate, so what it would replace is left out. */
static void deal_first(struct crypt *crypt, bool is_replaced)
{
    struct stream placing = attempt_stream(crypt, PURPOSE_CRYPT_PLACING);

    place_walls_and_gate(crypt, &placing);
    crypt_clear_floor(crypt, &crypt->open);
    if (is_replaced)
        return;

    struct tile_set unused = crypt->open;

    tile_set_remove(&unused, crypt->gate);
    place_items(crypt, &unused, &placing);
    place_wraiths(crypt, &unused, &placing);
}

void crypt_generate(struct crypt *crypt, uint32_t floor, struct deal deal)
{
    const bool twice = deal.second > 0 && crypt_band(crypt->rules, floor) != NULL;

    crypt->status = STATUS_PLAYING;
    crypt->floor = floor;
    crypt->deal = deal;
    crypt->wander_key = stream_for(crypt->seed, PURPOSE_CRYPT_WANDER, floor).key;
    crypt->floor_turn = 0;
    crypt->floor_claws = 0;
    crypt->has_struck = false;
    crypt->player = grid_centre();
    deal_first(crypt, twice);
    if (twice) {
        struct site site;

        site_survey(&site, crypt);
        site_furnish(&site, crypt);
    }
}

/* On failure, the floor is left as the first dealing made it. */
static bool deal_second(struct crypt *crypt, struct scratch *scratch, struct crypt_line *proof)
{
    const struct crypt_goal fair = {.spare_turns =
                                        crypt_band(crypt->rules, crypt->floor)->spare_turns};
    struct site site;

    site_survey(&site, crypt);
    while (crypt->deal.second++ < crypt->rules->second_attempts) {
        site_furnish(&site, crypt);
        if (crypt_search(crypt, fair, scratch, proof) == CRYPT_FOUND)
            return true;
    }
    crypt->deal.second = 0;
    deal_first(crypt, false);
    return false;
}

void crypt_deal(struct crypt *crypt, uint32_t floor, struct scratch *scratch,
                struct crypt_line *proof)
{
    const bool twice = crypt_band(crypt->rules, floor) != NULL;
    /* When only the walls of the first dealing are kept, its par is of no use. */
    const struct crypt_goal fair = {.spare_turns = crypt->rules->spare_turns, .any_line = twice};
    struct deal deal = {0};

    do {
        deal.attempt++;
        crypt_generate(crypt, floor, deal);
    } while (crypt_search(crypt, fair, scratch, proof) != CRYPT_FOUND);
    if (twice && !deal_second(crypt, scratch, proof))
        crypt_prove(crypt, scratch, proof);
    crypt->deal.par = proof->length;
}
