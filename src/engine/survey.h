/* What stands on the board, in the terms that JSON and the C library use for both modes. */
#ifndef ENGINE_SURVEY_H
#define ENGINE_SURVEY_H

#include <stdint.h>

#include "engine/game.h"

struct sighting {
    const char *kind;
    struct point at;
    uint8_t id; /* enemies only */
    uint8_t hp; /* enemies only */
};

enum {
    SIGHTINGS_MAX = TOWER_ENEMIES_MAX,
};

struct sightings {
    uint32_t count;
    struct sighting list[SIGHTINGS_MAX];
};

/* # wall, . floor, ~ gap, ^ spikes, 0 urn, * lit urn. The point must be on the grid. */
char survey_terrain(const struct game *game, struct point at);

/* The living, in order of id. */
struct sightings survey_enemies(const struct game *game);
struct sightings survey_items(const struct game *game);

const char *survey_item_key(enum item_kind kind);

#endif
