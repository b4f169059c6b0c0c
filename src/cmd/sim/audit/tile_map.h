/* The audit's own grid. It does not search with the engine's code, whose faults it must find. */
#ifndef CMD_SIM_AUDIT_TILE_MAP_H
#define CMD_SIM_AUDIT_TILE_MAP_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/grid.h"

struct tile_map {
    bool open[GRID_HEIGHT][GRID_WIDTH];
    bool claimed[GRID_HEIGHT][GRID_WIDTH];
    int16_t steps[GRID_HEIGHT][GRID_WIDTH]; /* after tile_map_walk; -1 where it did not get */
    uint32_t area;
};

void tile_map_from(struct tile_map *map, const struct tile_set *open);
bool tile_map_has_border(const struct tile_map *map);

/* Fails for a tile that is not open, or that was claimed before. */
bool tile_map_claim(struct tile_map *map, struct point at);

/* Walks out from a tile, but not on from `dead_end`. Gives the number of tiles reached. */
uint32_t tile_map_walk(struct tile_map *map, struct point from, struct point dead_end);

/* After tile_map_walk: -1 for any point that was not reached. */
int32_t tile_map_steps(const struct tile_map *map, struct point at);

#endif
