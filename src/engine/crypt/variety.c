#include "engine/crypt/variety.h"

#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"

static void choose_wraith_kinds(struct crypt *crypt, struct stream *placing)
{
    uint32_t id = 0;

    for (uint8_t kind = 0; kind < crypt->rules->wraith_kinds; kind++) {
        const struct wraith_entry *const entry = &crypt->rules->wraiths[kind];
        const uint32_t end = crypt->floor >= entry->first_floor ? id + entry->count : id;

        for (; id < end && id < crypt->wraith_count; id++) {
            crypt->wraiths[id].kind = kind;
            if (entry->class->prepare != NULL)
                entry->class->prepare(&crypt->wraiths[id], placing);
        }
    }
}

static void place_terrain(struct crypt *crypt, struct tile_set unused, struct stream *placing)
{
    const struct terrain_entry *const entry =
        &crypt->rules->terrains[stream_below(placing, crypt->rules->terrain_kinds)];

    if (crypt->floor < entry->first_floor)
        return;
    crypt->terrain = entry->class;
    while (crypt->terrain_count < entry->tiles && crypt->terrain_count < CRYPT_TERRAIN_MAX) {
        struct terrain_tile *const tile = &crypt->terrain_tiles[crypt->terrain_count++];

        *tile = (struct terrain_tile){.at = stream_tile(placing, &unused)};
        tile_set_remove(&unused, tile->at);
        if (entry->class->prepare != NULL)
            entry->class->prepare(crypt, tile);
    }
}

void crypt_add_variety(struct crypt *crypt, struct tile_set unused, struct stream *placing)
{
    choose_wraith_kinds(crypt, placing);
    if (crypt->rules->terrain_kinds > 0)
        place_terrain(crypt, unused, placing);
}
