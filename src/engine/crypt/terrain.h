/* Kinds of terrain. Each has a file in terrains/, and a floor has one kind at most. */
#ifndef ENGINE_CRYPT_TERRAIN_H
#define ENGINE_CRYPT_TERRAIN_H

#include "engine/crypt/crypt.h"

enum {
    TERRAIN_CLOSED = 0x80, /* in a tile's state; the other bits are its class's own */
};

/* A closed tile is a wall to everyone. Any hook may be NULL. */
struct terrain_class {
    const char *key;
    char open_glyph, closed_glyph; /* in the map of JSON and the C library */
    enum refusal refusal;          /* of a move into a closed tile; with none, that opens it */
    bool closes_for_good;

    /* Whether one more tile here would still let the player move, and reach the gate. */
    bool (*fits)(const struct crypt *crypt, struct point at);

    /* Sets up the latest tile to be dealt, which is open and empty. */
    void (*prepare)(struct crypt *crypt, struct terrain_tile *tile);

    /* Called on every turn, after the player acts and before the wraiths do. */
    void (*act)(struct crypt *crypt, const struct crypt_turn *turn);
};

static inline bool terrain_is_closed(const struct terrain_tile *tile)
{
    return (tile->state & TERRAIN_CLOSED) != 0;
}

static inline char terrain_glyph(const struct crypt *crypt, const struct terrain_tile *tile)
{
    return (char)(terrain_is_closed(tile) ? crypt->terrain->closed_glyph
                                          : crypt->terrain->open_glyph);
}

/* Nobody may be standing on the tile. */
static inline void terrain_set_open(struct crypt *crypt, struct terrain_tile *tile, bool open,
                                    struct events *events)
{
    (open ? tile_set_add : tile_set_remove)(&crypt->open, tile->at);
    (open ? tile_set_add : tile_set_remove)(&crypt->vacant, tile->at);
    tile->state = (uint8_t)(open ? tile->state & ~TERRAIN_CLOSED : tile->state | TERRAIN_CLOSED);
    events_add(events, (struct event){.kind = EVENT_TERRAIN, .to = tile->at, .detail = open});
}

/* Adds a tile of the floor's terrain, where nothing stands. */
static inline void terrain_add(struct crypt *crypt, struct point at)
{
    struct terrain_tile *const tile = &crypt->terrain_tiles[crypt->terrain_count++];

    *tile = (struct terrain_tile){.at = at};
    if (crypt->terrain->prepare != NULL)
        crypt->terrain->prepare(crypt, tile);
}

/* The open tiles that no terrain can close. */
static inline struct tile_set terrain_plain_floor(const struct crypt *crypt)
{
    struct tile_set plain = crypt->open;

    for (uint32_t i = 0; i < crypt->terrain_count; i++)
        tile_set_remove(&plain, crypt->terrain_tiles[i].at);
    return plain;
}

#endif
