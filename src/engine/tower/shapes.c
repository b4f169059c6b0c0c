/* The tiles that each shape of attack covers. */
#include "engine/tower/turn.h"

struct mark *shape_begin(const struct marker *marker, enum mark_kind kind)
{
    struct mark *const mark = &marker->marks->list[marker->marks->count++];

    *mark = (struct mark){
        .kind = kind,
        .source = marker->by.subject,
        .id = marker->by.id,
        .damage = (uint8_t)(kind == MARK_HATCH ? 0 : marker->damage),
        .turns = marker->turns,
        .from = marker->by.at,
        .to = marker->by.at,
    };
    return mark;
}

static bool can_be_marked(const struct tower *tower, struct point at)
{
    return tower_unobstructed(tower, at) || tower_terrain_at(tower, at) != TERRAIN_WALL;
}

void shape_cover(const struct tower *tower, struct mark *mark, struct point at)
{
    if (point_on_grid(at) && can_be_marked(tower, at))
        tile_set_add(&mark->tiles, at);
}

/* How many tiles the attacker reaches beyond its top left one: 0 or 1. */
static int32_t bulk_of(const struct marker *marker)
{
    return subject_is_tower_enemy(marker->by.subject) &&
           marker->tower->enemies[marker->by.id].large;
}

static struct tile_set body_of(const struct marker *marker)
{
    struct tile_set body = {0};

    for (int32_t corner = 0; corner < (bulk_of(marker) ? 4 : 1); corner++)
        tile_set_add(&body, point_add(marker->by.at, point_at(corner % 2, corner / 2)));
    return body;
}

void shape_ring(const struct marker *marker, enum mark_kind kind, int32_t reach)
{
    struct mark *const mark = shape_begin(marker, kind);
    const struct tile_set body = body_of(marker);
    const int32_t far = reach + bulk_of(marker);

    for (int32_t dy = -reach; dy <= far; dy++) {
        for (int32_t dx = -reach; dx <= far; dx++)
            shape_cover(marker->tower, mark, point_add(mark->from, point_at(dx, dy)));
    }
    mark->tiles = tile_set_without(&mark->tiles, &body);
}

void shape_line(const struct marker *marker, enum mark_kind kind, struct point heading,
                int32_t length)
{
    struct mark *const mark = shape_begin(marker, kind);

    mark->heading = heading;
    for (int32_t tiles = 1; tiles <= length; tiles++) {
        const struct point at = point_along(mark->from, heading, tiles);

        shape_cover(marker->tower, mark, at);
        if (!tower_unobstructed(marker->tower, at))
            break;
        mark->to = at;
    }
}

static bool figure_has(enum figure_shape shape, int32_t dx, int32_t dy)
{
    switch (shape) {
    case FIGURE_PLUS:
        return dx == 0 || dy == 0;
    case FIGURE_DIAGONALS:
        return abs(dx) == abs(dy);
    case FIGURE_CHECKS:
        return (dx + dy) % 2 == 0;
    default:
        return true;
    }
}

struct tile_set figure_tiles(enum figure_shape shape, struct point centre, int32_t reach)
{
    struct tile_set tiles = {0};

    for (int32_t dy = -reach; dy <= reach; dy++) {
        for (int32_t dx = -reach; dx <= reach; dx++) {
            const struct point at = point_add(centre, point_at(dx, dy));

            if (figure_has(shape, dx, dy) && point_on_grid(at))
                tile_set_add(&tiles, at);
        }
    }
    return tiles;
}

void shape_figure(const struct marker *marker, enum mark_kind kind, struct point centre,
                  struct tile_set tiles)
{
    const struct tower *const tower = marker->tower;
    const struct tile_set body = body_of(marker);
    struct mark *const mark = shape_begin(marker, kind);

    if (point_on_grid(centre))
        mark->to = centre;
    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        mark->tiles.rows[y] =
            tiles.rows[y] & (tower->open.rows[y] | tower->gaps.rows[y]) & ~body.rows[y];
    for (uint32_t i = 0; i < tower->urn_count; i++) {
        if (tile_set_has(&tiles, tower->urns[i].at))
            tile_set_add(&mark->tiles, tower->urns[i].at);
    }
}

void shape_claws(const struct marker *marker, struct point target)
{
    struct mark *const mark = shape_begin(marker, MARK_CLAW);

    mark->to = target;
    mark->heading = point_between(marker->by.at, target);
    for (int32_t side = -1; side <= 1; side++)
        shape_cover(marker->tower, mark, point_along(target, point_sideways(mark->heading), side));
}

struct point lane_end(const struct tower *tower, struct point from, struct point heading)
{
    while (tile_set_has(&tower->open, point_add(from, heading)))
        from = point_add(from, heading);
    return from;
}

static void mark_lane(const struct marker *marker, struct point from, struct point heading)
{
    struct mark *const mark = shape_begin(marker, MARK_RUSH);

    mark->from = from;
    mark->to = lane_end(marker->tower, from, heading);
    mark->heading = heading;
    for (struct point at = from; !point_equal(at, mark->to);) {
        at = point_add(at, heading);
        tile_set_add(&mark->tiles, at);
    }
    if (!tile_set_has(&marker->tower->gaps, point_add(mark->to, heading)))
        shape_cover(marker->tower, mark, point_add(mark->to, heading));
}

void shape_rush(const struct marker *marker, struct point target, int32_t width)
{
    const struct enemy *const enemy = &marker->tower->enemies[marker->by.id];
    const struct point front = enemy_nearest_tile(enemy, target);
    const struct point heading = axes_toward(front, target).major;
    const struct point sideways = point_sideways(heading);
    const int32_t least = -width / 2 - enemy_covers(enemy, point_along(front, sideways, -1));
    const int32_t most = width / 2 + enemy_covers(enemy, point_add(front, sideways));

    for (int32_t side = least; side <= most; side++) {
        const struct point from = point_along(front, sideways, side);

        if (point_inside_border(from))
            mark_lane(marker, from, heading);
    }
}

void shape_laser(const struct marker *marker, struct point target)
{
    const struct ray ray = ray_through(marker->by.at, target);
    struct mark *const mark = shape_begin(marker, MARK_LASER);

    mark->heading = ray_at((struct ray){.slope = ray.slope}, 1);
    for (int32_t tiles = 1;; tiles++) {
        const struct point at = ray_at(ray, tiles);

        shape_cover(marker->tower, mark, at);
        if (!tower_unobstructed(marker->tower, at))
            break;
        mark->to = at;
    }
}

/* A whole row or column, whatever stands in it, less the tiles that are `spared`. */
static void mark_line(const struct marker *marker, struct point from, struct point to,
                      struct tile_set *spared)
{
    if (!point_on_grid(from))
        return;

    struct mark *const mark = shape_begin(marker, MARK_LASER);

    mark->from = from;
    mark->to = to;
    mark->heading = point_signs(point_between(from, to));
    for (struct point at = from; !point_equal(at, to); at = point_add(at, mark->heading)) {
        if (!tile_set_has(spared, at) && can_be_marked(marker->tower, at))
            tile_set_add(&mark->tiles, at);
        tile_set_add(spared, at);
    }
}

void shape_crosses(const struct marker *marker, struct point target, int32_t crosses)
{
    const struct bounds room = marker->tower->bounds;
    struct tile_set spared = body_of(marker);

    for (int32_t i = 0; i < crosses; i++) {
        const struct point centre = i == 0 ? target : marker->by.at;

        mark_line(marker, point_at(room.least.x, centre.y), point_at(room.most.x, centre.y),
                  &spared);
        mark_line(marker, point_at(centre.x, room.least.y), point_at(centre.x, room.most.y),
                  &spared);
    }
}
