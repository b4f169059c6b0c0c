#include "present/presenter.h"
#include "engine/crypt/terrain.h"

#include <inttypes.h>

#include "engine/crypt/wraith.h"
#include "present/crypt/rows.h"

bool crypt_shows_menace(const struct game *game, struct point at)
{
    struct scene scene;

    scene_clear(&scene);
    crypt_presenter.scene(&scene, game);
    return tile_is(scene_peek(&scene, at), STATE_MENACING);
}

static const char *floor_name(uint32_t floor)
{
    (void)floor;
    return NULL;
}

static enum news add_terrain_event(struct text *text, const struct crypt *crypt, bool opened)
{
    const struct feature_row *const row = feature_row(crypt->terrain->key);
    const char *const words = opened ? row->on_opening : row->on_closing;

    if (words == NULL)
        return NEWS_NONE;
    text_add(text, "%s", words);
    return NEWS_DETAIL;
}

static enum news add_arrival(struct text *text, const struct crypt *crypt, uint32_t floor)
{
    const struct band *const band = crypt_band(crypt->rules, floor);

    if (floor == 1)
        return NEWS_NONE;
    if (band != NULL && band->first_floor == floor)
        text_add(text, "Floor %" PRIu32 ": you enter the %s", floor, band_row(crypt)->name);
    else
        text_add(text, "Floor %" PRIu32 ": the pattern changed", floor);
    return NEWS_MAIN;
}

static enum news add_event(struct text *text, const struct game *game, const struct event *event)
{
    switch (event->kind) {
    case EVENT_STRIKE:
        text_add(text, "You strike from the shadows");
        return NEWS_MAIN;
    case EVENT_GOLD:
        text_add(text, "+%" PRIu32 " gold", event->amount);
        return NEWS_MAIN;
    case EVENT_POTION:
        if (event->amount == 0)
            text_add(text, "Potion used up: health was already full");
        else
            text_add(text, "Potion restored %" PRIu32 " HP", event->amount);
        return NEWS_MAIN;
    case EVENT_PLAYER_HURT:
        text_add(text, "A %s claws you", wraith_row(event->subject)->name);
        return NEWS_MAIN;
    case EVENT_GATE:
        text_add(text, "You found the exit — new floor!");
        return NEWS_MAIN;
    case EVENT_FLOOR_ENTERED:
        return add_arrival(text, &game->crypt, event->amount);
    case EVENT_WAIT:
        text_add(text, "You pay %" PRIu32 " gold to wait", event->amount);
        return NEWS_MAIN;
    case EVENT_SHRINE:
        text_add(text, "The shrine takes %" PRIu32 " gold and restores 1 HP", event->amount);
        return NEWS_MAIN;
    case EVENT_TERRAIN:
        return add_terrain_event(text, &game->crypt, event->detail != 0);
    case EVENT_HATCH:
        text_add(text, "The brood leaves a wraith behind it");
        return NEWS_MAIN;
    case EVENT_THEFT:
        text_add(text, "A thief takes the gold");
        return NEWS_MAIN;
    default:
        return NEWS_NONE;
    }
}

static void add_refusal(struct text *text, const struct game *game, enum refusal refusal)
{
    const struct crypt *const crypt = &game->crypt;

    if (refusal == REFUSAL_WALL)
        text_add(text, "A wall is in the way");
    else if (refusal == REFUSAL_GAP)
        text_add(text, "A pit is in the way");
    else if (refusal == REFUSAL_STONE)
        text_add(text, "A raised stone is in the way");
    else if (refusal == REFUSAL_TOO_SHALLOW)
        text_add(text, "You cannot wait until floor %u", crypt->rules->bands[0].first_floor);
    else if (refusal == REFUSAL_TOO_DEAR)
        text_add(text, "A wait costs %" PRIu32 " gold, and you have %" PRIu32,
                 crypt_wait_price(crypt), crypt->gold);
    else if (refusal == REFUSAL_NOT_PLAYING)
        text_add(text, "The run has ended");
    else
        text_add(text, "The crypt has only up, down, left%s",
                 crypt_wait_price(crypt) > 0 ? ", right and the wait" : " and right");
}

const char *crypt_terrain_name(const struct crypt *crypt, struct point at)
{
    const struct terrain_tile *const tile = crypt_terrain_find(crypt, at);

    if (tile == NULL)
        return NULL;

    const struct feature_row *const row = feature_row(crypt->terrain->key);

    return terrain_is_closed(tile) ? row->closed_name : row->open_name;
}

/* NULL on bare floor and on walls. */
static const struct feature_row *feature_at(const struct crypt *crypt, struct point at)
{
    const enum crypt_item_kind item = crypt_item_at(crypt, at);

    if (point_equal(at, crypt->gate))
        return feature_row("gate");
    if (item != CRYPT_ITEM_NONE)
        return feature_row(crypt_item_key(item));
    return crypt_terrain_name(crypt, at) != NULL ? feature_row(crypt->terrain->key) : NULL;
}

void crypt_name_wraith(struct text *text, const struct crypt *crypt, const struct wraith *wraith)
{
    const struct wraith_row *const row = wraith_row(wraith_class_of(crypt, wraith)->subject);

    text_add(text, "%s%s", wraith_is_calm(crypt, wraith) ? "calm " : "", row->name);
    if (row->add_state != NULL) {
        text_add(text, " (");
        row->add_state(text, crypt, wraith);
        text_add(text, ")");
    }
}

static void describe_wraith(struct text *text, const struct crypt *crypt,
                            const struct wraith *wraith)
{
    const struct wraith_row *const row = wraith_row(wraith_class_of(crypt, wraith)->subject);

    text_add(text, "A %s",
             wraith->kind == WRAITH_COMMON && !wraith_is_calm(crypt, wraith) ? "chasing " : "");
    crypt_name_wraith(text, crypt, wraith);
    text_add(text, ", %" PRId32 " away. ", point_distance(wraith->at, crypt->player));
    row->describe(text, crypt->rules);
}

static void describe_feature(struct text *text, const struct crypt *crypt, struct point at)
{
    const struct feature_row *const row = feature_at(crypt, at);

    if (row->turns_left != NULL) {
        const struct terrain_tile *const tile = crypt_terrain_find(crypt, at);

        text_add(text, "It %s in %" PRIu32 ". ", terrain_is_closed(tile) ? "sinks" : "rises",
                 row->turns_left(tile));
    }
    row->describe(text, crypt->rules);
}

static void add_tile(struct text *text, const struct game *game, struct point at)
{
    const struct crypt *const crypt = &game->crypt;
    const struct wraith *const wraith = crypt_wraith_find(crypt, at);
    const struct feature_row *const feature = feature_at(crypt, at);

    if (point_equal(at, crypt->player)) {
        text_add(text, "You, with %u of %u HP.", crypt->hp, crypt->max_hp);
        return;
    }
    if (wraith != NULL)
        describe_wraith(text, crypt, wraith);
    if (crypt_shows_menace(game, at))
        text_add(text, " Head on, you would close the gap, and it would claw first.");
    if (feature != NULL) {
        text_add(text, "%s", wraith != NULL ? " Under it: " : "");
        describe_feature(text, crypt, at);
    } else if (wraith == NULL) {
        text_add(text, "%s", tile_set_has(&crypt->open, at) ? "Floor." : "Wall.");
    }
}

static void add_attacker(struct text *text, enum subject subject)
{
    text_add(text, "a %s", wraith_row(subject)->name);
}

static void add_fate(struct text *text, const struct game *game)
{
    text_add(text, "clawed by a %s", wraith_row(game_standing(game).killer)->name);
}

static void add_stage(struct text *text, const struct game *game)
{
    text_add(text, "Floor %" PRIu32, game->crypt.floor);
}

static void fill_scene(struct scene *scene, const struct game *game)
{
    crypt_fill_scene(scene, &game->crypt);
}

static const struct swatch *tint(const struct game *game)
{
    const struct band_row *const band = band_row(&game->crypt);

    return band != NULL ? &band->tint : NULL;
}

/* The player is made to live, since nobody steps after a death. */
static void stand_still(struct game *game)
{
    game->crypt.hp = UINT8_MAX;
    crypt_stand_still(&game->crypt);
}

static struct animation animation_of(const struct event *event)
{
    if (event->kind == EVENT_STRIKE || event->kind == EVENT_THEFT)
        return (struct animation){.shape = SHAPE_SPARK,
                                  .colour = wraith_row(event->subject)->chasing.colour,
                                  .to = event->to};
    return (struct animation){.shape = event->kind == EVENT_PLAYER_HURT ? SHAPE_FLASH : SHAPE_NONE,
                              .to = event->from};
}

static void add_legend_entry(struct text *text, const struct feature_row *row)
{
    text_add(text, ", %c %s", row->look->ascii, row->key);
}

static void add_terrain_legend(struct text *text, const struct feature_row *row)
{
    if (row->open_name != NULL)
        text_add(text, ", %c %s", row->look->ascii, row->open_name);
    text_add(text, ", %c %s",
             row->closed_look != NULL ? row->closed_look->ascii : ground_letter(GROUND_GAP),
             row->closed_name);
}

/* It names only the kinds that this floor has. */
static void add_legend(struct text *text, const struct game *game)
{
    const struct crypt *const crypt = &game->crypt;

    for (uint8_t kind = 0; kind < crypt->rules->wraith_kinds; kind++) {
        const struct wraith_row *const row = wraith_row(crypt->rules->wraiths[kind].class->subject);

        if (kind == WRAITH_COMMON || crypt_has_kind(crypt, kind))
            text_add(text, ", %c %s", row->chasing.ascii, row->name);
    }
    add_legend_entry(text, feature_row("gate"));
    for (enum crypt_item_kind kind = CRYPT_ITEM_NONE + 1; kind < CRYPT_ITEM_KIND_COUNT; kind++) {
        if (kind != CRYPT_ITEM_SHRINE || crypt_has_item(crypt, kind))
            add_legend_entry(text, feature_row(crypt_item_key(kind)));
    }
    if (crypt->terrain != NULL)
        add_terrain_legend(text, feature_row(crypt->terrain->key));
}

const struct presenter crypt_presenter = {
    .title = "Crypt",
    .invitation = "Enter the crypt",
    .stage_noun = "floor",
    .floor_name = floor_name,
    .event = add_event,
    .refusal = add_refusal,
    .attacker = add_attacker,
    .fate = add_fate,
    .stage = add_stage,
    .tile = add_tile,
    .scene = fill_scene,
    .stand_still = stand_still,
    .list_symbols = crypt_list_symbols,
    .tint = tint,
    .animation = animation_of,
    .legend = add_legend,
};
