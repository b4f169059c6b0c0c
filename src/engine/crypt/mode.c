/* The crypt as a mode of struct game. */
#include "engine/game.h"

#include "engine/array.h"
#include "engine/crypt/deal.h"
#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"
#include "engine/survey.h"

_Static_assert((int)CRYPT_WRAITHS_MAX <= (int)SIGHTINGS_MAX, "every wraith can be listed");

static bool begin(struct game *game)
{
    if (game->setup.kit != 0 || game->setup.rung != 0)
        return false;
    crypt_begin(&game->crypt, crypt_rules_numbered(game->setup.rules), game->setup.seed);
    return true;
}

static enum refusal step(struct game *game, enum action action, struct events *events)
{
    return crypt_step(&game->crypt, action, events);
}

static void announce_floor(const struct crypt *crypt, struct events *events)
{
    events_add(
        events,
        (struct event){.kind = EVENT_FLOOR_ENTERED, .to = crypt->player, .amount = crypt->floor});
}

static void deal(struct game *game, struct scratch *scratch, struct events *events)
{
    struct crypt_line proof;

    if (game->crypt.status != STATUS_LEAVING)
        return;
    crypt_deal(&game->crypt, game->crypt.floor + 1, scratch, &proof);
    announce_floor(&game->crypt, events);
}

static void redeal(struct game *game, struct deal known, struct events *events)
{
    if (game->crypt.status != STATUS_LEAVING)
        return;
    crypt_generate(&game->crypt, game->crypt.floor + 1, known);
    announce_floor(&game->crypt, events);
}

static struct deal deal_ahead(const struct game *game, struct scratch *scratch)
{
    struct crypt next = game->crypt;
    struct crypt_line proof;

    crypt_deal(&next, next.floor + 1, scratch, &proof);
    return next.deal;
}

static uint32_t daily_floors(const struct game *game)
{
    return game->crypt.rules->daily_floors;
}

static struct standing standing(const struct game *game)
{
    const struct crypt *const crypt = &game->crypt;

    return (struct standing){
        .status = crypt->status,
        .killer = crypt->killer,
        .player = crypt->player,
        .deal = crypt->deal,
        .floor = crypt->floor,
        .passed = crypt->status == STATUS_LEAVING ? crypt->floor : crypt->floor - 1,
        .turn = crypt->turn,
        .fight_turns = crypt->turn,
        .stage_turn = crypt->floor_turn,
        .hp = crypt->hp,
        .max_hp = crypt->max_hp,
        .gold = crypt->gold,
        .enemies = crypt_living_wraiths(crypt),
    };
}

static void set_extra_hearts(struct game *game, uint8_t hearts)
{
    struct crypt *const crypt = &game->crypt;
    const int32_t change = crypt->rules->hp + hearts - crypt->max_hp;

    if (crypt->status == STATUS_DEAD)
        return;
    crypt->max_hp = (uint8_t)(crypt->max_hp + change);
    crypt->hp = (uint8_t)(crypt->hp + change > 1 ? crypt->hp + change : 1);
}

static uint64_t hash(const struct game *game)
{
    const struct crypt *const crypt = &game->crypt;
    const uint32_t numbers[] = {
        crypt->seed,     crypt->floor,      crypt->turn,        crypt->gold,
        crypt->hp,       crypt->max_hp,     crypt->status,      crypt->deal.attempt,
        crypt->deal.par, crypt->floor_turn, crypt->floor_claws,
    };
    uint64_t sum = hash_add_tiles(0, &crypt->open);

    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        sum = hash_add(sum, numbers[i]);
    if (crypt->waits > 0)
        sum = hash_add(sum, crypt->waits);
    sum = hash_add_point(hash_add_point(sum, crypt->player), crypt->gate);
    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        const struct wraith *const wraith = &crypt->wraiths[id];

        sum = hash_add_point(sum, wraith->at);
        /* The hashes of rules 1 are frozen, and cover only the place of a common wraith. */
        if (wraith->kind != WRAITH_COMMON)
            sum = hash_add(hash_add(sum, wraith->kind), wraith->state);
    }
    for (uint32_t i = 0; i < crypt->terrain_count; i++)
        sum = hash_add(hash_add_point(sum, crypt->terrain_tiles[i].at),
                       crypt->terrain_tiles[i].state);
    for (uint32_t i = 0; i < CRYPT_ITEMS_MAX; i++) {
        if (i < crypt->rules->items || crypt->items[i].kind != CRYPT_ITEM_NONE)
            sum = hash_add(hash_add_point(sum, crypt->items[i].at), crypt->items[i].kind);
    }
    return sum;
}

static char terrain(const struct game *game, struct point at)
{
    const struct terrain_tile *const tile = crypt_terrain_find(&game->crypt, at);

    if (tile != NULL)
        return terrain_glyph(&game->crypt, tile);
    return tile_set_has(&game->crypt.open, at) ? '.' : '#';
}

static void list_enemies(const struct game *game, struct sightings *seen)
{
    const struct crypt *const crypt = &game->crypt;

    for (uint8_t id = 0; id < crypt->wraith_count; id++) {
        const struct wraith *const wraith = &crypt->wraiths[id];
        const char *const variant =
            wraith->kind != WRAITH_COMMON ? wraith_class_of(crypt, wraith)->key : NULL;

        if (wraith_is_alive(wraith))
            sightings_add(seen, (struct sighting){.kind = common_wraith.key,
                                                  .at = wraith->at,
                                                  .id = id,
                                                  .hp = 1,
                                                  .variant = variant});
    }
}

static void list_items(const struct game *game, struct sightings *seen)
{
    for (uint32_t i = 0; i < CRYPT_ITEMS_MAX; i++) {
        const struct crypt_item *const item = &game->crypt.items[i];
        const char *const kind = crypt_item_key(item->kind);

        if (item->kind != CRYPT_ITEM_NONE)
            sightings_add(seen, (struct sighting){.kind = kind, .at = item->at});
    }
}

static void list_exits(const struct game *game, struct sightings *seen)
{
    sightings_add(seen, (struct sighting){.kind = "gate", .at = game->crypt.gate});
}

const struct mode_class crypt_class = {
    .name = "crypt",
    .latest_rules = CRYPT_LATEST_RULES,
    .game_bytes = offsetof(struct game, crypt) + sizeof(struct crypt),
    .has_par = true,
    .begin = begin,
    .step = step,
    .deal = deal,
    .redeal = redeal,
    .standing = standing,
    .set_extra_hearts = set_extra_hearts,
    .hash = hash,
    .daily_floors = daily_floors,
    .deal_ahead = deal_ahead,
    .terrain = terrain,
    .list_enemies = list_enemies,
    .list_items = list_items,
    .list_exits = list_exits,
};
