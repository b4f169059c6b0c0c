#include "engine/grid.h"

#include <string.h>

static uint32_t bits_set(uint32_t bits)
{
    bits -= bits >> 1 & 0x55555555U;
    bits = (bits & 0x33333333U) + (bits >> 2 & 0x33333333U);
    return ((bits + (bits >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24;
}

static int32_t lowest_bit(uint32_t bits)
{
    return (int32_t)bits_set(~bits & (bits - 1));
}

uint32_t tile_set_count(const struct tile_set *set)
{
    uint32_t count = 0;

    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        count += bits_set(set->rows[y]);
    return count;
}

bool tile_set_is_empty(const struct tile_set *set)
{
    uint32_t any = 0;

    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        any |= set->rows[y];
    return any == 0;
}

struct point tile_set_member(const struct tile_set *set, uint32_t index)
{
    int32_t y = 0;

    for (; y < GRID_HEIGHT - 1 && index >= bits_set(set->rows[y]); y++)
        index -= bits_set(set->rows[y]);

    uint32_t row = set->rows[y];

    for (; index > 0; index--)
        row &= row - 1;
    return point_at(lowest_bit(row), y);
}

struct tile_set tile_set_without(const struct tile_set *set, const struct tile_set *removed)
{
    struct tile_set rest;

    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        rest.rows[y] = set->rows[y] & ~removed->rows[y];
    return rest;
}

/* The columns left of x, which may be off the grid. */
static uint32_t columns_before(int32_t x)
{
    if (x <= 0)
        return 0;
    return x >= GRID_WIDTH ? UINT32_MAX : (UINT32_C(1) << x) - 1;
}

struct tile_set tile_set_far_from(const struct tile_set *set, struct point from, int32_t distance)
{
    struct tile_set far;

    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        const int32_t across = distance - abs(y - from.y);

        far.rows[y] =
            set->rows[y] & (columns_before(from.x - across + 1) | ~columns_before(from.x + across));
    }
    return far;
}

/* Spreads into one row from its neighbours, then along it. Says whether the row grew. */
static bool spread_into_row(struct tile_set *reached, const struct tile_set *open, int32_t y)
{
    const uint32_t before = reached->rows[y];
    uint32_t row = before | ((reached->rows[y - 1] | reached->rows[y + 1]) & open->rows[y]);

    for (uint32_t previous = 0; row != previous;) {
        previous = row;
        row |= (row << 1 | row >> 1) & open->rows[y];
    }
    reached->rows[y] = row;
    return row != before;
}

struct tile_set tile_set_reachable(const struct tile_set *open, struct point from)
{
    struct tile_set reached = {0};

    tile_set_add(&reached, from);
    for (bool grew = true; grew;) {
        grew = false;
        for (int32_t y = 1; y < GRID_HEIGHT - 1; y++)
            grew |= spread_into_row(&reached, open, y);
        for (int32_t y = GRID_HEIGHT - 2; y > 0; y--)
            grew |= spread_into_row(&reached, open, y);
    }
    return reached;
}

/* Writes the tile to the queue's end, and says whether to keep it. A branch would be slower. */
static bool visit(struct tile_set *unseen, struct point at, struct point *end)
{
    const bool is_new = tile_set_has(unseen, at);

    tile_set_remove(unseen, at);
    *end = at;
    return is_new;
}

void distance_map_fill(struct distance_map *map, const struct tile_set *open, struct point from)
{
    struct tile_set unseen = *open;
    struct point queue[GRID_TILES + 1];
    uint32_t queued = 0, next = 0;

    memset(map, 0xFF, sizeof *map);
    tile_set_remove(&unseen, from);
    queue[queued++] = from;
    for (uint16_t steps = 0; next < queued; steps++) {
        for (const uint32_t farther = queued; next < farther; next++) {
            const struct point at = queue[next];

            map->steps[at.y][at.x] = steps;
            queued += visit(&unseen, point_at(at.x, at.y - 1), &queue[queued]);
            queued += visit(&unseen, point_at(at.x, at.y + 1), &queue[queued]);
            queued += visit(&unseen, point_at(at.x - 1, at.y), &queue[queued]);
            queued += visit(&unseen, point_at(at.x + 1, at.y), &queue[queued]);
        }
    }
}
