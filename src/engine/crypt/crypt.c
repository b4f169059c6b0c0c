#include "engine/crypt/crypt.h"

uint32_t crypt_living_wraiths(const struct crypt *crypt)
{
    uint32_t living = 0;

    for (uint32_t id = 0; id < crypt->wraith_count; id++)
        living += wraith_is_alive(&crypt->wraiths[id]);
    return living;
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

    for (uint32_t i = 0; i < crypt->terrain_count; i++)
        tile_set_add(&tiles, crypt->terrain_tiles[i].at);
    return tiles;
}

enum crypt_item_kind crypt_item_at(const struct crypt *crypt, struct point at)
{
    for (uint32_t i = 0; i < crypt->rules->items; i++) {
        if (point_equal(crypt->items[i].at, at))
            return crypt->items[i].kind;
    }
    return CRYPT_ITEM_NONE;
}
