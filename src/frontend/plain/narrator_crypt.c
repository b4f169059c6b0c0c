#include <inttypes.h>

#include "engine/crypt/wraith.h"
#include "frontend/plain/narrator.h"
#include "present/crypt/rows.h"
#include "present/presenter.h"

enum {
    GATE_NUMBER = 1,
    FIRST_ITEM_NUMBER,
};

static void say_stage(struct output *out, const struct view *view)
{
    say(out, "%s. Par is %" PRIu32 " turns.", view->stage, view->standing.deal.par);
}

static void add_status(struct text *text, const struct view *view)
{
    text_add(text, " Floor %" PRIu32 ", turn %" PRIu32 ".", view->standing.floor,
             view->standing.stage_turn);
}

static const char *wraith_name(const struct crypt *crypt, const struct wraith *wraith)
{
    return wraith_row(wraith_class_of(crypt, wraith)->subject)->name;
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
        const bool calm = !crypt_within_chase(&game->crypt, wraith->at);

        if (calm && !all)
            break;
        text_add(text_next_item(&line, "; "), "%s%s ", calm ? "calm " : "",
                 wraith_name(&game->crypt, &game->crypt.wraiths[wraith->id]));
        add_offset(&line, game->crypt.player, wraith->at);
        if (crypt_shows_menace(game, wraith->at))
            text_add(&line, " (claws first)");
    }
    if (named == 0)
        text_add(&line, "none%s", wraiths.count > 0 ? " near" : "");
    if (named < wraiths.count)
        text_add(&line, "; %" PRIu32 " calm, far off", wraiths.count - named);
    say(out, "Threats: %s.", line.bytes);
}

static const char *obstacle(const struct game *game, struct point at)
{
    static const char *const items[] = {[CRYPT_ITEM_GOLD] = "gold", [CRYPT_ITEM_POTION] = "potion"};
    const struct crypt *crypt = &game->crypt;
    const struct wraith *wraith = crypt_wraith_find(crypt, at);

    if (!tile_set_has(&crypt->open, at))
        return "wall";
    if (wraith != NULL)
        return wraith_name(crypt, wraith);
    return point_equal(at, crypt->gate) ? "gate" : items[crypt_item_at(crypt, at)];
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
