#include "engine/grid.h"

#include <string.h>

static uint32_t bits_set(uint64_t bits)
{
    const uint64_t bytes = UINT64_MAX / 0xFF;

    bits -= bits >> 1 & 0x55 * bytes;
    bits = (bits & 0x33 * bytes) + (bits >> 2 & 0x33 * bytes);
    return (uint32_t)(((bits + (bits >> 4)) & 0x0F * bytes) * bytes >> 56);
}

static int32_t lowest_bit(uint32_t bits)
{
    return (int32_t)bits_set(~bits & (bits - 1));
}

uint32_t tile_set_count(const struct tile_set *set)
{
    uint32_t count = bits_set(set->rows[0]);

    _Static_assert(GRID_HEIGHT % 2 == 1, "the other rows are counted in pairs");
    for (int32_t y = 1; y < GRID_HEIGHT; y += 2)
        count += bits_set((uint64_t)set->rows[y + 1] << 32 | set->rows[y]);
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

bool tile_set_next(const struct tile_set *set, struct point *at)
{
    int32_t y = (uint8_t)at->y;
    uint32_t rest = set->rows[y] & UINT32_MAX << (at->x + 1);

    while (rest == 0 && y < GRID_HEIGHT - 1)
        rest = set->rows[++y];
    if (rest != 0)
        *at = point_at(lowest_bit(rest), y);
    return rest != 0;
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

/* Rightward, a sum's carry runs through the open tiles. Leftward, the stride doubles each time. */
static uint32_t spread_along(uint32_t reached, uint32_t open)
{
    const uint32_t rightward = ((open + reached) ^ open) & open;

    for (uint32_t stride = 1; stride < GRID_WIDTH; stride *= 2) {
        reached |= reached >> stride & open;
        open &= open >> stride;
    }
    return reached | rightward;
}

/* Spreads into one row from its neighbours, then along it. Says whether the row grew. */
static bool spread_into_row(struct tile_set *reached, const struct tile_set *open, int32_t y)
{
    const uint32_t row = reached->rows[y];
    const uint32_t beside = reached->rows[y - 1] | reached->rows[y + 1] | row << 1 | row >> 1;
    const uint32_t fresh = beside & open->rows[y] & ~row;

    if (fresh != 0)
        reached->rows[y] |= spread_along(fresh, open->rows[y]);
    return fresh != 0;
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

/* A tile, numbered row by row, and the steps that lead to it. */
struct arrival {
    uint16_t tile, steps;
};

/* Writes to the queue's end, and says whether to keep that. A branch would be slower. */
static bool visit(bool unseen[GRID_TILES], int32_t tile, int32_t steps, struct arrival *end)
{
    const bool is_new = unseen[tile];

    unseen[tile] = false;
    *end = (struct arrival){(uint16_t)tile, (uint16_t)steps};
    return is_new;
}

void distance_map_fill(struct distance_map *map, const struct tile_set *open, struct point from)
{
    bool unseen[GRID_TILES];
    struct arrival queue[GRID_TILES + 1];
    uint32_t queued = 1;

    memset(map, 0xFF, sizeof *map);
    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        for (int32_t x = 0; x < GRID_WIDTH; x++)
            unseen[y * GRID_WIDTH + x] = tile_set_has(open, point_at(x, y));
    }
    visit(unseen, from.y * GRID_WIDTH + from.x, 0, queue);
    for (uint32_t next = 0; next < queued; next++) {
        const struct arrival at = queue[next];

        map->steps[at.tile / GRID_WIDTH][at.tile % GRID_WIDTH] = at.steps;
        queued += visit(unseen, at.tile - GRID_WIDTH, at.steps + 1, &queue[queued]);
        queued += visit(unseen, at.tile + GRID_WIDTH, at.steps + 1, &queue[queued]);
        queued += visit(unseen, at.tile - 1, at.steps + 1, &queue[queued]);
        queued += visit(unseen, at.tile + 1, at.steps + 1, &queue[queued]);
    }
}
