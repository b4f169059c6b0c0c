/* What each tile of the crypt shows. */
#include "present/scene.h"

#include "engine/crypt/terrain.h"
#include "engine/crypt/wraiths/wraiths.h"
#include "present/crypt/rows.h"

static void put_terrain(struct scene *scene, const struct crypt *crypt,
                        const struct terrain_tile *terrain)
{
    const struct feature_row *const row = feature_row(crypt->terrain->key);
    const bool closed = terrain_is_closed(terrain);
    struct scene_tile *const tile = scene_tile_at(scene, terrain->at);

    tile->item = closed ? row->closed_look : row->look;
    tile->ground = closed && tile->item == NULL ? GROUND_GAP : GROUND_FLOOR;
    if (row->turns_left != NULL)
        tile->number = (uint8_t)row->turns_left(terrain);
    if (tile->number == 1 && !crypt_wraith_at(crypt, terrain->at))
        tile->sign = SIGN_PILLAR;
}

static void put_item(struct scene *scene, const struct crypt *crypt, const struct crypt_item *item)
{
    struct scene_tile *const tile = scene_tile_at(scene, item->at);

    tile->item = feature_row(crypt_item_key(item->kind))->look;
    if (item->kind == CRYPT_ITEM_SHRINE)
        tile->number = crypt->rules->shrine_price;
}

/* The gazer's own tile shows its facing too, since it may face a wall. The gate is always safe. */
static void put_gaze(struct scene *scene, const struct crypt *crypt, const struct wraith *wraith)
{
    const enum direction facing = gazer_facing(wraith);
    struct point at = wraith->at;

    scene_tile_at(scene, at)->sign = (uint8_t)(SIGN_GAZE_UP + facing);
    for (int32_t reach = gazer_reach(crypt, wraith); reach > 0; reach--) {
        at = point_step(at, facing);
        if (tile_set_has(&crypt->vacant, at) && !point_equal(at, crypt->gate))
            scene_tile_at(scene, at)->sign = (uint8_t)(SIGN_GAZE_UP + facing);
    }
}

static void put_wraith(struct scene *scene, const struct crypt *crypt, const struct wraith *wraith)
{
    const struct wraith_class *const class = wraith_class_of(crypt, wraith);
    const struct wraith_row *const row = wraith_row(class->subject);
    const bool calm = row->is_idle == NULL && wraith_is_calm(crypt, wraith);
    struct scene_tile *const tile = scene_tile_at(scene, wraith->at);

    tile->actor =
        calm || (row->is_idle != NULL && row->is_idle(wraith)) ? &row->calm : &row->chasing;
    tile->states |= calm ? STATE_CALM : 0;
    tile->states |= wraith_parity(crypt, wraith) == PARITY_ITS ? STATE_MENACING : 0;
    if (class == &gazer)
        put_gaze(scene, crypt, wraith);
}

void crypt_fill_scene(struct scene *scene, const struct crypt *crypt)
{
    scene->floor = crypt->open;
    for (uint32_t i = 0; i < crypt->terrain_count; i++)
        put_terrain(scene, crypt, &crypt->terrain_tiles[i]);
    for (uint32_t i = 0; i < CRYPT_ITEMS_MAX; i++) {
        if (crypt->items[i].kind != CRYPT_ITEM_NONE)
            put_item(scene, crypt, &crypt->items[i]);
    }
    *scene_tile_at(scene, crypt->gate) =
        (struct scene_tile){.ground = GROUND_FLOOR, .item = feature_row("gate")->look};
    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        if (wraith_is_alive(&crypt->wraiths[id]))
            put_wraith(scene, crypt, &crypt->wraiths[id]);
    }
}
