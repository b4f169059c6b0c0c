#include "present/presenter.h"

#include <inttypes.h>

#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"
#include "present/crypt/rows.h"
#include "present/crypt/scene.h"

static const char *floor_name(uint32_t floor)
{
    (void)floor;
    return NULL;
}

static enum news add_event(struct text *text, const struct game *game, const struct event *event)
{
    (void)game;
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
        if (event->amount > 1)
            text_add(text, "Floor %" PRIu32 ": the pattern changed", event->amount);
        return event->amount > 1 ? NEWS_MAIN : NEWS_NONE;
    default:
        return NEWS_NONE;
    }
}

static void add_refusal(struct text *text, const struct game *game, enum refusal refusal)
{
    (void)game;
    if (refusal == REFUSAL_WALL)
        text_add(text, "A wall is in the way");
    else if (refusal == REFUSAL_NOT_PLAYING)
        text_add(text, "The run has ended");
    else
        text_add(text, "The crypt has only up, down, left and right");
}

/* NULL on bare floor and on walls. */
static const struct feature_row *feature_at(const struct crypt *crypt, struct point at)
{
    const enum crypt_item_kind item = crypt_item_at(crypt, at);

    if (point_equal(at, crypt->gate))
        return feature_row("gate");
    if (item != CRYPT_ITEM_NONE)
        return feature_row(crypt_item_key(item));
    return crypt_terrain_find(crypt, at) != NULL ? feature_row(crypt->terrain->key) : NULL;
}

static void describe_wraith(struct text *text, const struct crypt *crypt,
                            const struct wraith *wraith)
{
    const struct wraith_row *const row = wraith_row(wraith_class_of(crypt, wraith)->subject);

    text_add(text, "A %s %s, %" PRId32 " away. ",
             crypt_within_chase(crypt, wraith->at) ? "chasing" : "calm", row->name,
             point_distance(wraith->at, crypt->player));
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
    if (feature != NULL) {
        text_add(text, "%s", wraith != NULL ? " Under it: " : "");
        feature->describe(text, crypt);
    } else if (wraith == NULL) {
        text_add(text, "%s", tile_set_has(&crypt->open, at) ? "Floor." : "Wall.");
    }
}

static void add_fate(struct text *text, const struct game *game)
{
    text_add(text, "clawed by a %s", wraith_row(game_standing(game).killer)->name);
}

static void add_stage(struct text *text, const struct game *game)
{
    text_add(text, "Floor %" PRIu32, game->crypt.floor);
}

const struct presenter crypt_presenter = {
    .title = "Crypt",
    .invitation = "Enter the crypt",
    .stage_noun = "floor",
    .floor_name = floor_name,
    .event = add_event,
    .refusal = add_refusal,
    .fate = add_fate,
    .stage = add_stage,
    .tile = add_tile,
    .scene = crypt_fill_scene,
    .animation = crypt_animation,
    .legend = crypt_legend,
};
