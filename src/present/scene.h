/* What each tile shows, in terms that every mode and every tile size share. */
#ifndef PRESENT_SCENE_H
#define PRESENT_SCENE_H

#include <stddef.h>
#include <string.h>

#include "engine/grid.h"
#include "present/look.h"

enum ground {
    GROUND_WALL,
    GROUND_FLOOR,
    GROUND_GAP,
};

static inline char ground_letter(enum ground ground)
{
    return "#.~"[ground];
}

enum tile_state {
    STATE_ELITE = 1 << 0,
    STATE_STUNNED = 1 << 1,
    STATE_REGROWING = 1 << 2,
    STATE_CALM = 1 << 3,
    STATE_LAST_HEART = 1 << 4,
    STATE_CHARGED = 1 << 5,
    STATE_FLASHING = 1 << 6,
    STATE_STREAKED = 1 << 7, /* an animation is passing over it */
    STATE_FATAL = 1 << 8,    /* the sign's damage would end the run */
    STATE_LOOKED_AT = 1 << 9,
    STATE_MENACING = 1 << 10, /* a chase that ends with the player closing the gap */
    STATE_TARGETED = 1 << 11, /* a marked attack will hit this enemy */
    STATE_STEP = 1 << 12,     /* an enemy steps here, or has left: see `stepper` and `heading` */
    STATE_WARDED = 1 << 13,   /* no damage reaches this enemy */
};

/* Which quarter of an actor a tile shows, when the actor covers 2x2 tiles. */
enum part {
    PART_WHOLE,
    PART_TOP_LEFT,
    PART_TOP_RIGHT,
    PART_BOTTOM_LEFT,
    PART_BOTTOM_RIGHT,
};

/* A tile is drawn from the ground up: the sign, the item, then the actor. Any look may be NULL. */
struct scene_tile {
    const struct look *item;
    const struct look *prize; /* what a door leads to */
    const struct look *actor;
    const struct look *stepper; /* with STATE_STEP */
    uint32_t streak;            /* the animation's colour, from the palette, with STATE_STREAKED */
    uint16_t states;
    struct point heading; /* of a missile or a step: each part is -1, 0 or 1 */
    uint8_t ground;       /* enum ground */
    uint8_t part;         /* enum part */
    uint8_t number;       /* of an item on offer, as in the margin's list; or 0 */
    uint8_t sign;         /* enum sign */
    uint8_t damage;
    uint8_t turns; /* until the damage lands; 1 is right after the next action */
    uint8_t hp;    /* 0 when it is not shown */
};

enum {
    LABELS_MAX = 8,
    LABEL_BYTES = 48,
};

/* A price or a reward, written on one side of a tile. */
struct label {
    struct point at;
    enum direction side;
    enum ink ink;
    char text[LABEL_BYTES];
};

/* Most tiles are bare wall or floor, so only the others have an entry. Begin with scene_clear. */
struct scene {
    struct tile_set floor;   /* what a tile without an entry is, if not wall */
    struct tile_set entered; /* the tiles that have one */
    struct tile_set pillars; /* walls that stand free in a room */
    uint16_t entry_count;
    uint32_t label_count;
    struct label labels[LABELS_MAX];
    uint16_t entry_of[GRID_HEIGHT][GRID_WIDTH];
    struct scene_tile entries[GRID_TILES];
};

/* Makes it all bare wall. */
static inline void scene_clear(struct scene *scene)
{
    memset(scene, 0, offsetof(struct scene, labels));
}

static inline const struct scene_tile *scene_peek(const struct scene *scene, struct point at)
{
    static const struct scene_tile bare[] = {{.ground = GROUND_WALL}, {.ground = GROUND_FLOOR}};

    return tile_set_has(&scene->entered, at) ? &scene->entries[scene->entry_of[at.y][at.x]]
                                             : &bare[tile_set_has(&scene->floor, at)];
}

/* Gives a tile that may be changed. */
static inline struct scene_tile *scene_tile_at(struct scene *scene, struct point at)
{
    if (!tile_set_has(&scene->entered, at)) {
        scene->entries[scene->entry_count] = *scene_peek(scene, at);
        scene->entry_of[at.y][at.x] = scene->entry_count++;
        tile_set_add(&scene->entered, at);
    }
    return &scene->entries[scene->entry_of[at.y][at.x]];
}

/* Beyond the grid, all is wall. */
static inline enum ground scene_ground(const struct scene *scene, int32_t x, int32_t y)
{
    return point_on_grid(point_at(x, y)) ? scene_peek(scene, point_at(x, y))->ground : GROUND_WALL;
}

static inline bool tile_is(const struct scene_tile *tile, enum tile_state state)
{
    return (tile->states & state) != 0;
}

static inline bool tile_is_bare(const struct scene_tile *tile)
{
    return tile->item == NULL && tile->actor == NULL && (tile->sign | tile->states) == 0;
}

enum animation_shape {
    SHAPE_NONE,
    SHAPE_FLASH, /* whoever stands on `to` turns white */
    SHAPE_SPARK, /* on `to` */
    SHAPE_TRAIL, /* a line that runs `from` one tile `to` another */
    SHAPE_WAVE,  /* a square that spreads `from` a tile, as far as `reach` */
};

/* How an event is animated. */
struct animation {
    enum animation_shape shape;
    struct colour colour;
    struct point from, to;
    int32_t reach;
};

#endif
