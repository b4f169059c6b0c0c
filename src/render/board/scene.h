/* What each tile shows, in terms that both modes and every tile size share. */
#ifndef RENDER_BOARD_SCENE_H
#define RENDER_BOARD_SCENE_H

#include <stdbool.h>
#include <stdint.h>

#include "render/draw_context.h"

enum ground {
    GROUND_WALL,
    GROUND_FLOOR,
    GROUND_GAP,
};

enum thing {
    THING_NONE,

    THING_PLAYER,
    THING_WRAITH,
    THING_CALM_WRAITH,
    THING_WANDERER, /* these five are in the order of enum enemy_kind */
    THING_BULL,
    THING_SHOOTER,
    THING_SNIPER,
    THING_WARDEN,
    THING_BOLT,

    THING_GATE,
    THING_COIN,
    THING_POTION,
    THING_SHUT_DOOR,
    THING_DOOR,
    THING_STAIRS,
    THING_CHEST,
    THING_UPGRADE,
    THING_RELIC,
    THING_URN,
    THING_LIT_URN,
    THING_SPIKES,

    THING_COUNT,
};

/* What is written on a tile. The warnings come first. */
enum sign {
    SIGN_NONE,
    SIGN_COST,
    SIGN_CLAW,
    SIGN_RUSH_UP, /* each run of four is in the order of enum direction */
    SIGN_RUSH_DOWN,
    SIGN_RUSH_LEFT,
    SIGN_RUSH_RIGHT,
    SIGN_BOLT,
    SIGN_LASER_UPRIGHT,
    SIGN_LASER_LEVEL,
    SIGN_LASER_SLANTED,
    SIGN_BURST,
    SIGN_SPIKES,
    SIGN_ARRIVAL,
    SIGN_PILLAR,
    SIGN_TRAP,

    SIGN_HINT_UP,
    SIGN_HINT_DOWN,
    SIGN_HINT_LEFT,
    SIGN_HINT_RIGHT,
    SIGN_LANDING,
    SIGN_PATH,

    SIGN_COUNT,
};

enum state {
    STATE_ELITE = 1 << 0,
    STATE_STUNNED = 1 << 1,
    STATE_REGROWING = 1 << 2,
    STATE_LAST_HEART = 1 << 3,
    STATE_CHARGED = 1 << 4,
    STATE_FLASHING = 1 << 5,
    STATE_FATAL = 1 << 6, /* the sign's damage would end the run */
    STATE_LOOKED_AT = 1 << 7,
};

/* A spot is read from the ground up: the item, the sign, the actor, the streak. */
struct scene_tile {
    uint8_t ground; /* enum ground */
    uint8_t item;   /* enum thing */
    uint8_t prize;  /* enum thing: what a door leads to */
    uint8_t number; /* of an item on offer, as in the margin's list; or 0 */
    uint8_t sign;   /* enum sign */
    uint8_t damage;
    uint8_t turns;        /* until the damage lands; 1 is right after the next action */
    uint8_t actor;        /* enum thing */
    uint8_t hp;           /* 0 when it is not shown */
    struct point heading; /* of a bolt: each part is -1, 0 or 1 */
    uint8_t states;
    uint8_t streak; /* enum ink of a passing animation, or 0 */
};

enum {
    LABELS_MAX = TOWER_ITEMS_MAX,
    LABEL_BYTES = 48,
};

/* A price or a reward, written on the next tile in some direction. */
struct label {
    struct point at;
    enum direction side;
    enum ink ink;
    char text[LABEL_BYTES];
};

struct scene {
    struct scene_tile spots[GRID_HEIGHT][GRID_WIDTH];
    struct tile_set pillars; /* walls that stand free in a room of the tower */
    uint32_t label_count;
    struct label labels[LABELS_MAX];
};

static inline struct scene_tile *scene_tile_at(struct scene *scene, struct point at)
{
    return &scene->spots[at.y][at.x];
}

/* Beyond the grid, all is wall. */
static inline enum ground scene_ground(const struct scene *scene, int32_t x, int32_t y)
{
    return point_on_grid(point_at(x, y)) ? scene->spots[y][x].ground : GROUND_WALL;
}

static inline bool tile_is(const struct scene_tile *spot, enum state state)
{
    return (spot->states & state) != 0;
}

static inline bool tile_is_bare(const struct scene_tile *spot)
{
    return (spot->item | spot->sign | spot->actor | spot->states | spot->streak) == 0;
}

/* The game that the board shows: the view's, or the one that is being previewed. */
static inline const struct game *game_on_show(const struct view *view)
{
    return view->preview != NULL ? &view->preview->after : view->game;
}

void scene_set(struct scene *scene, struct draw_context *context, const struct view *view);

/* One of the tower's items, on bare floor. */
struct scene_tile tile_of_item(const struct tower *tower, const struct item *item);

/* The parts of scene_set. */
void scene_add_tower(struct scene *scene, const struct tower *tower);
void scene_add_motion(struct scene *scene, struct draw_context *context,
                      const struct last_turn *turn);

#endif
