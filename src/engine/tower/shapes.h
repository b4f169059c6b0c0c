/* The shapes that an attack can mark, each from one tile. Private to the tower. */
#ifndef ENGINE_TOWER_SHAPES_H
#define ENGINE_TOWER_SHAPES_H

#include "engine/tower/turn.h"

/* Where marks are listed, and who makes them, how hard and how soon. */
struct marker {
    const struct tower *tower;
    struct marks *marks;
    struct attacker by;
    int32_t damage;
    uint8_t turns;
};

/* Lists a mark with no tiles yet. shape_cover adds a tile to it, unless that is a wall. */
struct mark *shape_begin(const struct marker *marker, enum mark_kind kind);
void shape_cover(const struct tower *tower, struct mark *mark, struct point at);

/* A square round the attacker. */
void shape_ring(const struct marker *marker, enum mark_kind kind, int32_t reach);

/* A neighbouring tile, and the tile on each side of it. */
void shape_claws(const struct marker *marker, struct point target);

/* Lanes side by side along the longer axis to the target, as far as there is floor. */
void shape_rush(const struct marker *marker, struct point target, int32_t width);

/* A line at any angle, through the target and on to the first obstacle. */
void shape_laser(const struct marker *marker, struct point target);

/* The target's row and column; with two crosses, the attacker's too. No tile is hit twice. */
void shape_crosses(const struct marker *marker, struct point target, int32_t crosses);

/* The last open tile in a straight line, which may be `from`. */
struct point lane_end(const struct tower *tower, struct point from, struct point heading);

#endif
