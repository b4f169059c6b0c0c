#include "engine/crypt/layout.h"

enum {
    INNER_TILES = (GRID_WIDTH - 2) * (GRID_HEIGHT - 2),
    START_ROOM_REACH = 2,
    LEG_STRIDES_LEAST = 2,
    LEG_STRIDES_MOST = 4,
    NOISE_LEVELS = 512,
};

static void open_square(struct tile_set *open, struct point middle, int32_t reach)
{
    for (int32_t y = middle.y - reach; y <= middle.y + reach; y++) {
        for (int32_t x = middle.x - reach; x <= middle.x + reach; x++) {
            if (point_inside_border(point_at(x, y)))
                tile_set_add(open, point_at(x, y));
        }
    }
}

/* The walker stands in a corner of the chamber, which keeps its walls in line with the passages. */
static void open_chamber(struct tile_set *open, struct point corner, struct stream *stream)
{
    const int32_t across = stream_chance(stream, 50) ? 1 : -1;
    const int32_t down = stream_chance(stream, 50) ? 1 : -1;
    struct point middle = point_add(corner, point_at(across, down));

    if (!point_inside_border(point_at(middle.x, corner.y)))
        middle = point_at(corner.x - across, middle.y);
    if (!point_inside_border(middle))
        middle = point_at(middle.x, corner.y - down);
    open_square(open, middle, 1);
}

/* Strides of two tiles leave a wall between parallel passages, which would otherwise merge. */
static struct point walk_leg(struct tile_set *open, struct point at, enum direction heading,
                             uint32_t strides)
{
    for (uint32_t tiles = 2 * strides; tiles > 0; tiles--) {
        if (!point_inside_border(point_step(at, heading)))
            break;
        at = point_step(at, heading);
        tile_set_add(open, at);
    }
    return at;
}

static enum direction turn_aside(enum direction heading, struct stream *stream)
{
    const bool first = stream_chance(stream, 50);

    if (heading == DIRECTION_UP || heading == DIRECTION_DOWN)
        return first ? DIRECTION_LEFT : DIRECTION_RIGHT;
    return first ? DIRECTION_UP : DIRECTION_DOWN;
}

struct tile_set layout_walk(const struct crypt_rules *rules, struct stream stream)
{
    struct tile_set open = {0};
    enum direction heading = (enum direction)stream_below(&stream, DIRECTION_COUNT);
    struct point at = point_step(grid_centre(), heading);

    open_square(&open, grid_centre(), START_ROOM_REACH);
    at = point_step(at, heading);
    for (;;) {
        const uint32_t strides = stream_between(&stream, LEG_STRIDES_LEAST, LEG_STRIDES_MOST);

        at = walk_leg(&open, at, heading, strides);
        if (tile_set_count(&open) >= rules->walk_open_tiles)
            break;
        if (stream_chance(&stream, rules->walk_chamber_percent))
            open_chamber(&open, at, &stream);
        heading = turn_aside(heading, &stream);
    }
    /* End the last passage in a chamber, so that it is not a bare dead end. */
    open_chamber(&open, at, &stream);
    return open;
}

/* How strongly a floor's walls favour pillars, and the spans between them in each direction. */
struct wall_bias {
    uint32_t weights[2][2]; /* by the parity of y, then x */
};

static struct wall_bias choose_wall_bias(struct stream *stream)
{
    const uint32_t pillars = stream_between(stream, 120, 255);
    const uint32_t spans = stream_between(stream, 120, 220);
    const uint32_t across = stream_between(stream, spans / 4, spans - spans / 4);

    return (struct wall_bias){{{pillars, across}, {spans - across, 0}}};
}

/* Opens the tiles with the least noise, so that every floor is about as open as the rules ask. */
static struct tile_set open_quietest(const struct crypt_rules *rules, struct stream stream)
{
    const struct wall_bias wall_bias = choose_wall_bias(&stream);
    const uint64_t key = stream_branch(stream, 0).key;
    uint16_t noise[GRID_HEIGHT][GRID_WIDTH];
    uint16_t tiles_with[NOISE_LEVELS] = {0};
    struct tile_set open = {0};
    uint32_t level = 0;

    for (int32_t y = 1; y < GRID_HEIGHT - 1; y++) {
        for (int32_t x = 1; x < GRID_WIDTH - 1; x++) {
            const uint32_t roll = hash_below(hash_add_point(key, point_at(x, y)), NOISE_LEVELS / 2);

            noise[y][x] = (uint16_t)(roll + wall_bias.weights[y % 2][x % 2]);
            tiles_with[noise[y][x]]++;
        }
    }
    for (uint32_t opened = 0; opened * 100 < INNER_TILES * rules->pattern_open_percent; level++)
        opened += tiles_with[level];
    for (int32_t y = 1; y < GRID_HEIGHT - 1; y++) {
        for (int32_t x = 1; x < GRID_WIDTH - 1; x++)
            open.rows[y] |= (uint32_t)(noise[y][x] < level) << x;
    }
    return open;
}

/* Digs from each cut-off pocket toward the centre, until it meets ground that leads there. */
static void join_pockets(struct tile_set *open)
{
    for (;;) {
        const struct tile_set reached = tile_set_reachable(open, grid_centre());
        const struct tile_set pockets = tile_set_without(open, &reached);

        if (tile_set_is_empty(&pockets))
            return;

        struct point at = tile_set_member(&pockets, 0);

        while (!tile_set_has(&reached, at)) {
            tile_set_add(open, at);
            at = point_add(at, axes_toward(at, grid_centre()).major);
        }
    }
}

struct tile_set layout_pattern(const struct crypt_rules *rules, struct stream stream,
                               struct point gate)
{
    for (;; stream = stream_branch(stream, 1)) {
        struct tile_set open = open_quietest(rules, stream);

        tile_set_add(&open, grid_centre());
        tile_set_add(&open, gate);
        join_pockets(&open);
        /* Very rarely the digging opens too much, and the floor is drawn again. */
        if (tile_set_count(&open) * 100 <= INNER_TILES * rules->pattern_open_percent_most)
            return open;
    }
}
