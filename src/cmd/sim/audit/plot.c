#include "cmd/sim/audit/plot.h"

#include <string.h>

void plot_from(struct plot *plot, const struct tile_set *open)
{
    memset(plot, 0, sizeof *plot);
    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        for (int32_t x = 0; x < GRID_WIDTH; x++) {
            plot->open[y][x] = tile_set_has(open, point_at(x, y));
            plot->area += plot->open[y][x];
        }
    }
}

bool plot_border_is_shut(const struct plot *plot)
{
    for (int32_t x = 0; x < GRID_WIDTH; x++) {
        if (plot->open[0][x] || plot->open[GRID_HEIGHT - 1][x])
            return false;
    }
    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        if (plot->open[y][0] || plot->open[y][GRID_WIDTH - 1])
            return false;
    }
    return true;
}

bool plot_claim(struct plot *plot, struct point at)
{
    if (!point_on_grid(at) || !plot->open[at.y][at.x] || plot->claimed[at.y][at.x])
        return false;
    plot->claimed[at.y][at.x] = true;
    return true;
}

uint32_t plot_walk(struct plot *plot, struct point from, struct point dead_end)
{
    struct point queue[GRID_TILES];
    uint32_t reached = 0;

    memset(plot->steps, -1, sizeof plot->steps);
    if (!point_on_grid(from))
        return 0;
    plot->steps[from.y][from.x] = 0;
    queue[reached++] = from;
    for (uint32_t next = 0; next < reached; next++) {
        const struct point at = queue[next];

        for (enum direction way = 0; way < DIRECTION_COUNT && !point_equal(at, dead_end); way++) {
            const struct point to = point_step(at, way);

            if (point_on_grid(to) && plot->open[to.y][to.x] && plot->steps[to.y][to.x] < 0) {
                plot->steps[to.y][to.x] = (int16_t)(plot->steps[at.y][at.x] + 1);
                queue[reached++] = to;
            }
        }
    }
    return reached;
}

int32_t plot_steps(const struct plot *plot, struct point at)
{
    return point_on_grid(at) ? plot->steps[at.y][at.x] : -1;
}
