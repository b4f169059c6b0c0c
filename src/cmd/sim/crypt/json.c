/* The crypt's own members of a state's JSON. */
#include "cmd/sim/crypt/internal.h"

#include "cmd/sim/output.h"
#include "engine/crypt/terrains/terrains.h"
#include "engine/crypt/wraiths/wraiths.h"
#include "engine/survey.h"

static void put_thing(struct json *json, const char *kind, struct point at)
{
    json_put_string(json, "kind", kind);
    json_put_integer(json, "x", at.x);
    json_put_integer(json, "y", at.y);
}

static void put_wraith_state(struct json *json, const struct crypt *crypt,
                             const struct wraith *wraith)
{
    const struct wraith_class *const class = wraith_class_of(crypt, wraith);

    if (class == &laggard)
        json_put_boolean(json, "resting", laggard_is_resting(wraith));
    if (class == &gazer)
        json_put_string(json, "facing", action_name(action_step(gazer_facing(wraith))));
    if (class == &thief) {
        json_put_boolean(json, "hunting", thief_is_hunting(wraith));
        json_put_integer(json, "gold", thief_purse(crypt, wraith));
    }
}

static void put_enemies(struct json *json, const struct game *game)
{
    const struct sightings seen = survey_enemies(game);

    json_open_array(json, "enemies");
    for (const struct sighting *one = seen.list; one < seen.list + seen.count; one++) {
        json_open_object(json, NULL);
        json_put_integer(json, "id", one->id);
        put_thing(json, one->kind, one->at);
        json_put_integer(json, "hp", one->hp);
        if (one->variant != NULL)
            json_put_string(json, "variant", one->variant);
        put_wraith_state(json, &game->crypt, &game->crypt.wraiths[one->id]);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_items(struct json *json, const struct game *game)
{
    const struct sightings seen = survey_items(game);

    json_open_array(json, "items");
    for (const struct sighting *one = seen.list; one < seen.list + seen.count; one++) {
        json_open_object(json, NULL);
        put_thing(json, one->kind, one->at);
        if (crypt_item_at(&game->crypt, one->at) == CRYPT_ITEM_SHRINE)
            json_put_integer(json, "price", game->crypt.rules->shrine_price);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_band(struct json *json, const struct crypt *crypt, const struct band *band)
{
    json_put_string(json, "band", band->key);
    json_put_integer(json, "wait_price", crypt_wait_price(crypt));
    json_open_array(json, "terrain");
    for (uint32_t i = 0; i < crypt->terrain_count; i++) {
        const struct terrain_tile *const tile = &crypt->terrain_tiles[i];

        json_open_object(json, NULL);
        put_thing(json, crypt->terrain->key, tile->at);
        json_put_boolean(json, "open", !terrain_is_closed(tile));
        if (crypt->terrain == &shifting_stones)
            json_put_integer(json, "turns", stone_turns_left(tile));
        json_close_object(json);
    }
    json_close_array(json);
}

void crypt_put_json(struct json *json, const struct game *game)
{
    const struct band *const band = crypt_band(game->crypt.rules, game->crypt.floor);

    put_point(json, "gate", game->crypt.gate);
    json_put_integer(json, "par", game->crypt.deal.par);
    put_enemies(json, game);
    put_items(json, game);
    if (band != NULL)
        put_band(json, &game->crypt, band);
}
