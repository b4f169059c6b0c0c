#include <inttypes.h>

#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"
#include "frontend/plain/narrator.h"
#include "present/crypt/rows.h"
#include "present/presenter.h"

enum {
    GATE_NUMBER = 1,
    FIRST_ITEM_NUMBER,
    NEAR_TERRAIN = 3,
};

static void say_stage(struct output *out, const struct view *view)
{
    const struct band_row *const band = band_row(&view->game->crypt);

    say(out, "%s%s%s. Par is %" PRIu32 " turns.", view->stage, band != NULL ? ", in the " : "",
        band != NULL ? band->name : "", view->standing.deal.par);
}

static void add_status(struct text *text, const struct view *view)
{
    text_add(text, " Floor %" PRIu32 ", turn %" PRIu32 ".", view->standing.floor,
             view->standing.stage_turn);
    if (crypt_wait_price(&view->game->crypt) > 0)
        text_add(text, " A wait costs %" PRIu32 " gold.", crypt_wait_price(&view->game->crypt));
}

static const char *wraith_name(const struct crypt *crypt, const struct wraith *wraith)
{
    return wraith_row(wraith_class_of(crypt, wraith)->subject)->name;
}

/* Names the terrain within a few steps, or all of it. */
static void say_terrain(struct output *out, const struct crypt *crypt, bool all)
{
    struct sightings tiles = {0};
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);

    for (uint8_t i = 0; i < crypt->terrain_count; i++) {
        const struct point at = crypt->terrain_tiles[i].at;
        const char *const name = crypt_terrain_name(crypt, at);

        if (name != NULL && (all || point_distance(at, crypt->player) <= NEAR_TERRAIN))
            sightings_add(&tiles, (struct sighting){.kind = name, .at = at, .id = i});
    }
    sort_nearest_first(&tiles, crypt->player);
    for (const struct sighting *one = tiles.list; one < tiles.list + tiles.count; one++) {
        const struct feature_row *const row = feature_row(crypt->terrain->key);

        text_add(text_next_item(&line, "; "), "%s ", one->kind);
        add_offset(&line, crypt->player, one->at);
        if (row->turns_left != NULL)
            text_add(&line, " (shifts in %" PRIu32 ")",
                     row->turns_left(&crypt->terrain_tiles[one->id]));
    }
    if (line.length > 0)
        say(out, "Ground: %s.", line.bytes);
}

/* Unless `all`, wraiths too far off to give chase are only counted. */
static void say_threats(struct output *out, const struct game *game, bool all)
{
    struct sightings wraiths = survey_enemies(game);
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
    uint32_t named = 0;

    sort_nearest_first(&wraiths, game->crypt.player);
    for (; named < wraiths.count; named++) {
        const struct sighting *wraith = &wraiths.list[named];

        if (!all && !crypt_within_chase(&game->crypt, wraith->at))
            break;
        crypt_name_wraith(text_next_item(&line, "; "), &game->crypt,
                          &game->crypt.wraiths[wraith->id]);
        text_add(&line, " ");
        add_offset(&line, game->crypt.player, wraith->at);
        if (crypt_shows_menace(game, wraith->at))
            text_add(&line, " (claws first)");
    }
    if (named == 0)
        text_add(&line, "none%s", wraiths.count > 0 ? " near" : "");
    if (named < wraiths.count)
        text_add(&line, "; %" PRIu32 " calm, far off", wraiths.count - named);
    say(out, "Threats: %s.", line.bytes);
    say_terrain(out, &game->crypt, all);
}

static const char *obstacle(const struct game *game, struct point at)
{
    const struct crypt *crypt = &game->crypt;
    const struct wraith *wraith = crypt_wraith_find(crypt, at);
    const char *const terrain = crypt_terrain_name(crypt, at);

    if (wraith != NULL)
        return wraith_name(crypt, wraith);
    if (terrain != NULL)
        return terrain;
    if (!tile_set_has(&crypt->open, at))
        return "wall";
    return point_equal(at, crypt->gate) ? "gate" : crypt_item_key(crypt_item_at(crypt, at));
}

static bool find_place(const struct game *game, uint32_t number, struct point *at)
{
    if (number == GATE_NUMBER) {
        *at = game->crypt.gate;
        return true;
    }
    *at = game->crypt.items[number - FIRST_ITEM_NUMBER].at;
    return game->crypt.items[number - FIRST_ITEM_NUMBER].kind != CRYPT_ITEM_NONE;
}

static void add_place(struct text *text, const struct game *game, uint32_t number)
{
    if (number == GATE_NUMBER)
        text_add(text, "The gate.");
    else if (game->crypt.items[number - FIRST_ITEM_NUMBER].kind == CRYPT_ITEM_GOLD)
        text_add(text, "Gold.");
    else if (game->crypt.items[number - FIRST_ITEM_NUMBER].kind == CRYPT_ITEM_SHRINE)
        text_add(text, "A shrine: 1 HP for %u gold.", game->crypt.rules->shrine_price);
    else
        text_add(text, "A potion.");
}

const struct narrator crypt_narrator = {
    .exit_name = "Gate",
    .place_count = 1 + CRYPT_ITEMS_MAX,
    .say_stage = say_stage,
    .add_status = add_status,
    .say_threats = say_threats,
    .obstacle = obstacle,
    .find_place = find_place,
    .add_place = add_place,
};
