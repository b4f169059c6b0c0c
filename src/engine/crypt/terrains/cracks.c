/* Cracked floor falls in as the player steps off it, and nothing crosses it again. */
#include "engine/crypt/terrains/terrains.h"

static bool is_beside(const struct tile_set *tiles, struct point at)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (tile_set_has(tiles, point_step(at, way)))
            return true;
    }
    return false;
}

/* Even with every crack fallen in, no tile is cut off, so the player can never be stranded. */
static bool fits(const struct crypt *crypt, struct point at)
{
    struct tile_set plain = terrain_plain_floor(crypt);

    tile_set_remove(&plain, at);
    tile_set_remove(&plain, crypt->gate);

    const struct tile_set reached = tile_set_reachable(&plain, crypt->player);

    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const struct point beside = point_step(at, way);

        if (tile_set_has(&plain, beside) && !tile_set_has(&reached, beside))
            return false;
    }
    return is_beside(&reached, crypt->gate);
}

static void fall_in(struct crypt *crypt, const struct crypt_turn *turn)
{
    const struct terrain_tile *const left = crypt_terrain_find(crypt, turn->from);

    if (left != NULL && !point_equal(crypt->player, turn->from))
        terrain_set_open(crypt, &crypt->terrain_tiles[left - crypt->terrain_tiles], false,
                         turn->events);
}

const struct terrain_class cracked_floor = {
    .key = "cracks",
    .open_glyph = ':',
    .closed_glyph = '~',
    .refusal = REFUSAL_GAP,
    .closes_for_good = true,
    .fits = fits,
    .act = fall_in,
};
