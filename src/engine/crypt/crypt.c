#include "engine/crypt/crypt.h"

#include <string.h>

#include "engine/crypt/terrain.h"

uint32_t crypt_living_wraiths(const struct crypt *crypt)
{
    uint32_t living = 0;

    for (uint32_t id = 0; id < crypt->wraith_count; id++)
        living += wraith_is_alive(&crypt->wraiths[id]);
    return living;
}

bool crypt_has_kind(const struct crypt *crypt, uint8_t kind)
{
    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        if (crypt->wraiths[id].kind == kind && wraith_is_alive(&crypt->wraiths[id]))
            return true;
    }
    return false;
}

bool crypt_has_item(const struct crypt *crypt, enum crypt_item_kind kind)
{
    for (uint32_t i = 0; i < CRYPT_ITEMS_MAX; i++) {
        if (crypt->items[i].kind == kind)
            return true;
    }
    return false;
}

const struct wraith *crypt_wraith_find(const struct crypt *crypt, struct point at)
{
    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        if (point_equal(crypt->wraiths[id].at, at) && wraith_is_alive(&crypt->wraiths[id]))
            return &crypt->wraiths[id];
    }
    return NULL;
}

const struct terrain_tile *crypt_terrain_find(const struct crypt *crypt, struct point at)
{
    for (uint32_t i = 0; i < crypt->terrain_count; i++) {
        if (point_equal(crypt->terrain_tiles[i].at, at))
            return &crypt->terrain_tiles[i];
    }
    return NULL;
}

struct tile_set crypt_ever_open(const struct crypt *crypt)
{
    struct tile_set tiles = crypt->open;

    for (uint32_t i = 0; i < crypt->terrain_count && !crypt->terrain->closes_for_good; i++)
        tile_set_add(&tiles, crypt->terrain_tiles[i].at);
    return tiles;
}

enum crypt_item_kind crypt_item_at(const struct crypt *crypt, struct point at)
{
    for (uint32_t i = 0; i < CRYPT_ITEMS_MAX; i++) {
        if (point_equal(crypt->items[i].at, at))
            return crypt->items[i].kind;
    }
    return CRYPT_ITEM_NONE;
}

void crypt_clear_floor(struct crypt *crypt, const struct tile_set *open)
{
    crypt->vacant = *open;
    crypt->open = crypt->vacant;
    crypt->wraith_count = 0;
    crypt->terrain_count = 0;
    crypt->stolen_piles = 0;
    crypt->terrain = NULL;
    memset(crypt->wraiths, 0, sizeof crypt->wraiths);
    memset(crypt->terrain_tiles, 0, sizeof crypt->terrain_tiles);
    memset(crypt->items, 0, sizeof crypt->items);
}

uint32_t crypt_wait_price(const struct crypt *crypt)
{
    if (crypt_band(crypt->rules, crypt->floor) == NULL)
        return 0;
    return crypt->rules->wait_price * (crypt->waits + 1);
}

bool crypt_shrine_serves(const struct crypt *crypt)
{
    return crypt->hp < crypt->max_hp && crypt->gold >= crypt->rules->shrine_price;
}
