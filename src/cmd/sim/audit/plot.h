/* The audit's own plain grid, so that a fault in the engine's bit rows cannot hide itself. */
#ifndef CMD_SIM_AUDIT_PLOT_H
#define CMD_SIM_AUDIT_PLOT_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/grid.h"

struct plot {
    bool open[GRID_HEIGHT][GRID_WIDTH];
    bool claimed[GRID_HEIGHT][GRID_WIDTH];
    int16_t steps[GRID_HEIGHT][GRID_WIDTH]; /* after plot_walk; -1 where it did not get */
    uint32_t area;
};

void plot_from(struct plot *plot, const struct tile_set *open);
bool plot_border_is_shut(const struct plot *plot);

/* Fails for a tile that is not open, or that was claimed before. */
bool plot_claim(struct plot *plot, struct point at);

/* Walks out from a tile, but not on from `dead_end`. Gives the number of tiles reached. */
uint32_t plot_walk(struct plot *plot, struct point from, struct point dead_end);

/* After plot_walk: -1 for any point that was not reached. */
int32_t plot_steps(const struct plot *plot, struct point at);

#endif
