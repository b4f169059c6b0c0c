/* What stands on the board, in the terms that JSON and the C library use for both modes. */
#ifndef ENGINE_SURVEY_H
#define ENGINE_SURVEY_H

#include <stdint.h>

#include "engine/game.h"

struct sighting {
    const char *kind;
    struct point at;
    uint8_t id;          /* enemies only */
    uint8_t hp;          /* enemies only */
    const char *variant; /* which sort of its kind, or NULL for the common sort */
};

enum {
    SIGHTINGS_MAX = TOWER_ENEMIES_MAX,
};

struct sightings {
    uint32_t count;
    struct sighting list[SIGHTINGS_MAX];
};

static inline void sightings_add(struct sightings *seen, struct sighting sighting)
{
    seen->list[seen->count++] = sighting;
}

/* As in the map of JSON: # wall, . floor, ~ gap and so on. The point must be on the grid. */
static inline char survey_terrain(const struct game *game, struct point at)
{
    return game_class(game)->terrain(game, at);
}

/* The living, in order of id. */
static inline struct sightings survey_enemies(const struct game *game)
{
    struct sightings seen = {0};

    game_class(game)->list_enemies(game, &seen);
    return seen;
}

static inline struct sightings survey_items(const struct game *game)
{
    struct sightings seen = {0};

    game_class(game)->list_items(game, &seen);
    return seen;
}

#endif
