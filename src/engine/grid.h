/* The 27x19 board that both modes play on: points, directions and sets of tiles. */
#ifndef ENGINE_GRID_H
#define ENGINE_GRID_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    GRID_WIDTH = 27,
    GRID_HEIGHT = 19,
    GRID_TILES = GRID_WIDTH * GRID_HEIGHT,
};

struct point {
    int8_t x, y;
};

enum direction {
    DIRECTION_UP,
    DIRECTION_DOWN,
    DIRECTION_LEFT,
    DIRECTION_RIGHT,
    DIRECTION_COUNT,
};

/* Bit x of row y stands for the tile (x, y). */
struct tile_set {
    uint32_t rows[GRID_HEIGHT];
};

enum {
    UNREACHABLE = UINT16_MAX,
};

/* Steps from one tile to every other, or UNREACHABLE. */
struct distance_map {
    uint16_t steps[GRID_HEIGHT][GRID_WIDTH];
};

static inline struct point point_at(int32_t x, int32_t y)
{
    return (struct point){(int8_t)x, (int8_t)y};
}

static inline struct point grid_centre(void)
{
    return point_at(GRID_WIDTH / 2, GRID_HEIGHT / 2);
}

static inline struct point point_add(struct point a, struct point b)
{
    return point_at(a.x + b.x, a.y + b.y);
}

static inline bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Manhattan distance. */
static inline int32_t point_distance(struct point a, struct point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline bool point_on_grid(struct point at)
{
    return at.x >= 0 && at.x < GRID_WIDTH && at.y >= 0 && at.y < GRID_HEIGHT;
}

static inline bool point_inside_border(struct point at)
{
    return at.x > 0 && at.x < GRID_WIDTH - 1 && at.y > 0 && at.y < GRID_HEIGHT - 1;
}

static inline struct point direction_offset(enum direction direction)
{
    static const struct point offsets[DIRECTION_COUNT] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

    return offsets[direction];
}

static inline struct point point_step(struct point from, enum direction direction)
{
    return point_add(from, direction_offset(direction));
}

static inline int32_t sign_of(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* One step along each axis. The minor one is (0, 0) when the two points are in line. */
struct axes {
    struct point major, minor;
};

/* Ties go horizontal, so that a player can always predict the step. */
static inline struct axes axes_toward(struct point from, struct point to)
{
    const int32_t dx = to.x - from.x;
    const int32_t dy = to.y - from.y;
    const struct point across = point_at(sign_of(dx), 0);
    const struct point down = point_at(0, sign_of(dy));

    return abs(dx) >= abs(dy) ? (struct axes){across, down} : (struct axes){down, across};
}

/* In these three, the point must be on the grid. */
static inline bool tile_set_has(const struct tile_set *set, struct point at)
{
    return (set->rows[at.y] >> at.x & 1U) != 0;
}

static inline void tile_set_add(struct tile_set *set, struct point at)
{
    set->rows[at.y] |= UINT32_C(1) << at.x;
}

static inline void tile_set_remove(struct tile_set *set, struct point at)
{
    set->rows[at.y] &= ~(UINT32_C(1) << at.x);
}

uint32_t tile_set_count(const struct tile_set *set);
bool tile_set_is_empty(const struct tile_set *set);

/* The member with this index in reading order. The index must be less than the count. */
struct point tile_set_member(const struct tile_set *set, uint32_t index);

/* Moves on to the next member, row by row, if there is one. Start from BEFORE_ALL_TILES. */
#define BEFORE_ALL_TILES point_at(-1, 0)
bool tile_set_next(const struct tile_set *set, struct point *at);

struct tile_set tile_set_without(const struct tile_set *set, const struct tile_set *removed);

/* The members of `set` at Manhattan distance `distance` or more from a point. */
struct tile_set tile_set_far_from(const struct tile_set *set, struct point from, int32_t distance);

/* In these two, `open` must hold no tile of the border, and `from` must lie inside it. */
struct tile_set tile_set_reachable(const struct tile_set *open, struct point from);
void distance_map_fill(struct distance_map *map, const struct tile_set *open, struct point from);

static inline uint16_t distance_at(const struct distance_map *map, struct point at)
{
    return map->steps[at.y][at.x];
}

#endif
