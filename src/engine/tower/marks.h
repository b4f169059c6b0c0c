/*
 * Marks: what will happen where, and when. The step lands exactly the marks that are listed here,
 * all at once, less any that the player's action stopped.
 */
#ifndef ENGINE_TOWER_MARKS_H
#define ENGINE_TOWER_MARKS_H

#include <stdint.h>

#include "engine/tower/tower.h"

enum mark_kind {
    MARK_NONE,
    MARK_CLAW,
    MARK_RUSH,
    MARK_BOLT,
    MARK_LASER,
    MARK_BURST,
    MARK_SPIKES,
    MARK_ARRIVAL, /* an enemy will come here; no damage */
    MARK_PILLAR,  /* a pillar will rise here; no damage */
    MARK_THRUST,
    MARK_HOOK,
    MARK_WEB,
    MARK_POUNCE,
    MARK_ENGULF,
    MARK_WALL,
    MARK_PIT,
    MARK_TREMOR,
    MARK_HATCH,  /* a Mite will come here; no damage */
    MARK_SHIELD, /* a light attack from here is blocked; no damage */
    MARK_LINK,   /* a ward runs through here; no damage */
    MARK_FALL,   /* the floor will fall in; no damage */
    MARK_KIND_COUNT,
};

struct mark {
    enum mark_kind kind;
    enum subject source;
    uint8_t id; /* the enemy's, when it is one's */
    uint8_t damage;
    uint8_t extra_damage;  /* to enemies alone */
    uint8_t turns;         /* 1: right after the next action */
    struct point from, to; /* the ends of a rush, bolt or laser; else the source and the centre */
    struct point heading;  /* -1, 0 or 1 on each axis; (0, 0) when it has none */
    struct tile_set tiles;
};

enum {
    MARKS_MAX = 128,
};

struct marks {
    uint32_t count;
    struct mark list[MARKS_MAX];
};

/* Whether a mark would hurt this enemy where it stands. Claws spare friends unless turned. */
bool mark_hits_enemy(const struct mark *mark, const struct tower *tower, uint32_t id);

/* Every mark on the board. A bolt has one for this turn's flight and one for the next's. */
void tower_marks(const struct tower *tower, struct marks *marks);

/* One tile of a forecast. All but `now` describe the hardest of its soonest marks. */
struct threat {
    uint8_t now;    /* the summed damage that lands here right after the next action */
    uint8_t damage; /* the summed damage of the marks that land here in `turns` */
    uint8_t turns;  /* 0 when the tile is not marked */
    uint8_t kind;   /* enum mark_kind */
    uint8_t source; /* enum subject */
    uint8_t id;
    struct point heading;
};

struct forecast {
    struct tile_set marked;
    struct threat tiles[GRID_HEIGHT][GRID_WIDTH]; /* marks cross gaps, and show there too */
};

void tower_forecast(const struct tower *tower, struct forecast *forecast);

/* The open tiles where the forecast's `now` is not 0, at much less cost. */
struct tile_set tower_danger(const struct tower *tower);

#endif
