/* Shortest ways to the player, around walls, gaps and other enemies. */
#include "engine/tower/enemies/hunt.h"

#include "engine/array.h"

/* Only the room's own rows are ever written or read. */
static void spread(struct paths *paths)
{
    const struct bounds room = paths->tower->bounds;
    const uint32_t *const last = paths->within[paths->count - 1].rows;
    uint32_t *const next = paths->within[paths->count].rows;
    uint32_t grown = 0;

    next[room.least.y] = next[room.most.y] = 0;
    for (int32_t y = room.least.y + 1; y < room.most.y; y++) {
        const uint32_t row = last[y];

        next[y] = (row | row << 1 | row >> 1 | last[y - 1] | last[y + 1]) & paths->vacant.rows[y];
        grown |= next[y] ^ row;
    }
    paths->count++;
    paths->complete = grown == 0 || paths->count == PATH_STEPS_MAX;
}

/* NULL when no tile is that far. */
static const struct tile_set *within(struct paths *paths, int32_t steps)
{
    if (paths->count == 0) {
        paths->vacant = paths->tower->vacant;
        paths->within[0] = (struct tile_set){0};
        tile_set_add(&paths->within[0], paths->tower->player);
        paths->count = 1;
    }
    while (steps >= paths->count && !paths->complete)
        spread(paths);
    return steps < paths->count ? &paths->within[steps] : NULL;
}

uint32_t paths_choices(const struct tower *tower, struct point from,
                       struct point choices[DIRECTION_COUNT])
{
    const struct axes toward = axes_toward(from, tower->player);
    const bool in_line = toward.minor.x == 0 && toward.minor.y == 0;
    const struct point minor = in_line ? point_sideways(toward.major) : toward.minor;
    const struct point tiles[DIRECTION_COUNT] = {
        point_add(from, toward.major),
        point_add(from, minor),
        point_along(from, minor, -1),
        point_along(from, toward.major, -1),
    };
    uint32_t count = 0;

    for (uint32_t i = 0; i < DIRECTION_COUNT; i++) {
        choices[count] = tiles[i];
        count += tower_free(tower, tiles[i]);
    }
    return count;
}

struct point paths_step(struct paths *paths, struct point from)
{
    const int32_t distance = point_distance(from, paths->tower->player);
    struct point choices[DIRECTION_COUNT];
    const uint32_t count = paths_choices(paths->tower, from, choices);

    if (count == 0)
        return from;
    for (int32_t steps = distance - 1;; steps += 2) {
        const struct tile_set *const tiles = within(paths, steps);

        if (tiles == NULL)
            break;
        for (uint32_t i = 0; i < count; i++) {
            if (tile_set_has(tiles, choices[i]))
                return choices[i];
        }
    }
    /* Others block every way, so it just steps nearer if it can. */
    return point_distance(choices[0], paths->tower->player) < distance ? choices[0] : from;
}

/* The tiles on which a large enemy's top left corner could stand. */
static struct tile_set wide_tiles(const struct tower *tower, const struct enemy *enemy)
{
    struct tile_set tiles = tower->vacant;

    tiles.rows[enemy->at.y] |= enemy_columns(enemy);
    tiles.rows[enemy->at.y + 1] |= enemy_columns(enemy);
    tile_set_remove(&tiles, tower->player);
    for (int32_t y = 0; y + 1 < GRID_HEIGHT; y++) {
        const uint32_t both = tiles.rows[y] & tiles.rows[y + 1];

        tiles.rows[y] = both & both >> 1;
    }
    return tiles;
}

struct point paths_step_large(const struct tower *tower, const struct enemy *enemy)
{
    const struct axes toward = axes_toward(enemy_nearest_tile(enemy, tower->player), tower->player);
    const struct point side = point_sideways(toward.major);
    const struct point ways[] = {toward.major, toward.minor, side, point_at(-side.x, -side.y),
                                 point_at(-toward.major.x, -toward.major.y)};
    struct paths paths;

    /* The flood starts where it would cover the player, so its first ring is beside them. */
    paths_begin(&paths, tower);
    paths.vacant = wide_tiles(tower, enemy);
    paths.within[0] = (struct tile_set){0};
    paths.within[0].rows[tower->player.y] = paths.within[0].rows[tower->player.y - 1] =
        3U << (tower->player.x - 1);
    paths.count = 1;
    for (int32_t steps = 1; within(&paths, steps) != NULL; steps++) {
        for (uint32_t i = 0; i < COUNT_OF(ways); i++) {
            if (tile_set_has(&paths.within[steps], point_add(enemy->at, ways[i])))
                return point_add(enemy->at, ways[i]);
        }
    }

    /* No way is wide enough, so it just steps nearer if it can. */
    for (uint32_t i = 0; i < 2; i++) {
        if (tile_set_has(&paths.vacant, point_add(enemy->at, ways[i])))
            return point_add(enemy->at, ways[i]);
    }
    return enemy->at;
}
