#include "present/presenter.h"
#include "engine/crypt/terrain.h"

#include <inttypes.h>

#include "engine/crypt/wraith.h"
#include "present/crypt/rows.h"

bool crypt_shows_menace(const struct game *game, struct point at)
{
    struct scene scene = {0};

    crypt_presenter.scene(&scene, game);
    return tile_is(scene_tile_at(&scene, at), STATE_MENACING);
}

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
    if (crypt_shows_menace(game, at))
        text_add(text, " Head on, you would close the gap, and it would claw first.");
    if (feature != NULL) {
        text_add(text, "%s", wraith != NULL ? " Under it: " : "");
        feature->describe(text, crypt);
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

static void put_feature(struct scene *scene, struct point at, const struct feature_row *row)
{
    *scene_tile_at(scene, at) = (struct scene_tile){.ground = GROUND_FLOOR, .item = row->look};
}

static void put_wraith(struct scene *scene, const struct crypt *crypt, const struct wraith *wraith)
{
    const struct wraith_row *const row = wraith_row(wraith_class_of(crypt, wraith)->subject);
    const bool chasing = crypt_within_chase(crypt, wraith->at);
    struct scene_tile *const tile = scene_tile_at(scene, wraith->at);

    tile->actor = chasing ? &row->chasing : &row->calm;
    tile->states |= chasing ? 0 : STATE_CALM;
    if (chasing && point_distance(wraith->at, crypt->player) % 2 == 0)
        tile->states |= STATE_MENACING;
}

static void fill_scene(struct scene *scene, const struct game *game)
{
    const struct crypt *const crypt = &game->crypt;

    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        for (int32_t x = 0; x < GRID_WIDTH; x++)
            scene->tiles[y][x].ground =
                tile_set_has(&crypt->open, point_at(x, y)) ? GROUND_FLOOR : GROUND_WALL;
    }
    for (uint32_t i = 0; i < crypt->terrain_count; i++)
        put_feature(scene, crypt->terrain_tiles[i].at, feature_row(crypt->terrain->key));
    for (uint32_t i = 0; i < CRYPT_ITEMS_MAX; i++) {
        if (crypt->items[i].kind != CRYPT_ITEM_NONE)
            put_feature(scene, crypt->items[i].at,
                        feature_row(crypt_item_key(crypt->items[i].kind)));
    }
    put_feature(scene, crypt->gate, feature_row("gate"));
    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        if (wraith_is_alive(&crypt->wraiths[id]))
            put_wraith(scene, crypt, &crypt->wraiths[id]);
    }
}

/* The player is made to live, since nobody steps after a death. */
static void stand_still(struct game *game)
{
    game->crypt.hp = UINT8_MAX;
    crypt_stand_still(&game->crypt);
}

static struct animation animation_of(const struct event *event)
{
    if (event->kind == EVENT_STRIKE)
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

static void add_legend(struct text *text, const struct game *game)
{
    const struct crypt_rules *const rules = game->crypt.rules;

    for (uint32_t kind = 0; kind < rules->wraith_kinds; kind++) {
        const struct wraith_row *const row = wraith_row(rules->wraiths[kind].class->subject);

        text_add(text, ", %c %s", row->chasing.ascii, row->name);
    }
    add_legend_entry(text, feature_row("gate"));
    for (enum crypt_item_kind kind = CRYPT_ITEM_NONE + 1; kind < CRYPT_ITEM_KIND_COUNT; kind++)
        add_legend_entry(text, feature_row(crypt_item_key(kind)));
    for (uint32_t kind = 0; kind < rules->terrain_kinds; kind++)
        add_legend_entry(text, feature_row(rules->terrains[kind].class->key));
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
    .animation = animation_of,
    .legend = add_legend,
};
