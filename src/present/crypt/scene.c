#include "present/crypt/scene.h"

#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"
#include "present/crypt/rows.h"

static void add_feature(struct scene *scene, struct point at, const struct feature_row *row)
{
    *scene_tile_at(scene, at) = (struct scene_tile){.ground = GROUND_FLOOR, .item = row->look};
}

static void add_wraith(struct scene *scene, const struct crypt *crypt, const struct wraith *wraith)
{
    const struct wraith_row *const row = wraith_row(wraith_class_of(crypt, wraith)->subject);
    const bool chasing = crypt_within_chase(crypt, wraith->at);
    struct scene_tile *const tile = scene_tile_at(scene, wraith->at);

    tile->actor = chasing ? &row->chasing : &row->calm;
    tile->states |= chasing ? 0 : STATE_CALM;
}

void crypt_fill_scene(struct scene *scene, const struct game *game)
{
    const struct crypt *const crypt = &game->crypt;

    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        for (int32_t x = 0; x < GRID_WIDTH; x++)
            scene->tiles[y][x].ground =
                tile_set_has(&crypt->open, point_at(x, y)) ? GROUND_FLOOR : GROUND_WALL;
    }
    for (uint32_t i = 0; i < crypt->terrain_count; i++)
        add_feature(scene, crypt->terrain_tiles[i].at, feature_row(crypt->terrain->key));
    for (uint32_t i = 0; i < CRYPT_ITEMS_MAX; i++) {
        if (crypt->items[i].kind != CRYPT_ITEM_NONE)
            add_feature(scene, crypt->items[i].at,
                        feature_row(crypt_item_key(crypt->items[i].kind)));
    }
    add_feature(scene, crypt->gate, feature_row("gate"));
    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        if (wraith_is_alive(&crypt->wraiths[id]))
            add_wraith(scene, crypt, &crypt->wraiths[id]);
    }
}

struct animation crypt_animation(const struct event *event)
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

void crypt_legend(struct text *text, const struct game *game)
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
