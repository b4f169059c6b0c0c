#include "cmd/sim/audit/check.h"

#include <string.h>

void tile_map_from(struct tile_map *map, const struct tile_set *open)
{
    memset(map, 0, sizeof *map);
    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        for (int32_t x = 0; x < GRID_WIDTH; x++) {
            map->open[y][x] = tile_set_has(open, point_at(x, y));
            map->area += map->open[y][x];
        }
    }
}

bool tile_map_has_border(const struct tile_map *map)
{
    for (int32_t x = 0; x < GRID_WIDTH; x++) {
        if (map->open[0][x] || map->open[GRID_HEIGHT - 1][x])
            return false;
    }
    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        if (map->open[y][0] || map->open[y][GRID_WIDTH - 1])
            return false;
    }
    return true;
}

bool tile_map_claim(struct tile_map *map, struct point at)
{
    if (!point_on_grid(at) || !map->open[at.y][at.x] || map->claimed[at.y][at.x])
        return false;
    map->claimed[at.y][at.x] = true;
    return true;
}

uint32_t tile_map_walk(struct tile_map *map, struct point from, struct point dead_end)
{
    struct point queue[GRID_TILES];
    uint32_t reached = 0;

    memset(map->steps, -1, sizeof map->steps);
    if (!point_on_grid(from))
        return 0;
    map->steps[from.y][from.x] = 0;
    queue[reached++] = from;
    for (uint32_t next = 0; next < reached; next++) {
        const struct point at = queue[next];

        for (enum direction way = 0; way < DIRECTION_COUNT && !point_equal(at, dead_end); way++) {
            const struct point to = point_step(at, way);

            if (point_on_grid(to) && map->open[to.y][to.x] && map->steps[to.y][to.x] < 0) {
                map->steps[to.y][to.x] = (int16_t)(map->steps[at.y][at.x] + 1);
                queue[reached++] = to;
            }
        }
    }
    return reached;
}

int32_t tile_map_steps(const struct tile_map *map, struct point at)
{
    return point_on_grid(at) ? map->steps[at.y][at.x] : -1;
}
