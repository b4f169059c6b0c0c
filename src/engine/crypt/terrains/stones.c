/* Shifting stones rise and sink in two sets. One that is stood on rises as soon as it is clear. */
#include "engine/crypt/terrains/terrains.h"

/* A stone's state counts round the cycle. It is due to be up in the second half. */
enum {
    CYCLE = 2 * STONE_TURNS,
};

static uint32_t beat_of(const struct terrain_tile *tile)
{
    return tile->state & (TERRAIN_CLOSED - 1U);
}

uint32_t stone_turns_left(const struct terrain_tile *tile)
{
    const uint32_t beat = beat_of(tile);

    if (terrain_is_closed(tile))
        return CYCLE - beat;
    if (beat == CYCLE - 1)
        return STONE_TURNS + 1;
    return beat < STONE_TURNS ? STONE_TURNS - beat : 1;
}

/* Each tile beside it keeps another way off, so the player always has a move. */
static bool fits(const struct crypt *crypt, struct point at)
{
    struct tile_set plain = terrain_plain_floor(crypt);

    tile_set_remove(&plain, at);
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const struct point beside = point_step(at, way);
        bool is_shut_in = tile_set_has(&plain, beside);

        for (enum direction off = 0; off < DIRECTION_COUNT && is_shut_in; off++)
            is_shut_in = !tile_set_has(&plain, point_step(beside, off));
        if (is_shut_in)
            return false;
    }
    return true;
}

static void join_a_set(struct crypt *crypt, struct terrain_tile *tile)
{
    if (crypt->terrain_count % 2 == 0) {
        tile->state = STONE_TURNS;
        terrain_set_open(crypt, tile, false, NULL);
    }
}

static void shift(struct crypt *crypt, const struct crypt_turn *turn)
{
    for (uint32_t i = 0; i < crypt->terrain_count; i++) {
        struct terrain_tile *const tile = &crypt->terrain_tiles[i];

        if (beat_of(tile) == CYCLE - 1) {
            if (terrain_is_closed(tile))
                terrain_set_open(crypt, tile, true, turn->events);
            tile->state = 0;
            continue;
        }
        tile->state++;
        if (beat_of(tile) >= STONE_TURNS && tile_set_has(&crypt->vacant, tile->at) &&
            !point_equal(tile->at, crypt->player))
            terrain_set_open(crypt, tile, false, turn->events);
    }
}

const struct terrain_class shifting_stones = {
    .key = "stones",
    .open_glyph = '_',
    .closed_glyph = '=',
    .refusal = REFUSAL_STONE,
    .fits = fits,
    .prepare = join_a_set,
    .act = shift,
};
