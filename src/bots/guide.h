/* The hooks through which bots, hints and travel serve each mode. */
#ifndef BOTS_GUIDE_H
#define BOTS_GUIDE_H

#include "bots/bot.h"
#include "bots/hint.h"
#include "bots/line.h"
#include "engine/grid.h"

/* A floor or room as a walker sees it, with no enemies. */
struct walk_map {
    struct tile_set walkable;
    struct tile_set exits;
    struct tile_set items;
    struct tile_set avoided;   /* crossed only when there is no other way */
    struct tile_set obstacles; /* walkable in time, but closed now */
};

/* As travel_route, from the tile `at`. */
bool ground_route(const struct walk_map *ground, struct point at, struct point target,
                  struct line *route);

struct guide {
    struct walk_map (*ground)(const struct game *game);

    /* Whether an enemy is too near for the travel keys. */
    bool (*threatened)(const struct game *game);

    struct hint (*hint)(const struct game *game, struct scratch *scratch);

    enum action (*choose)(struct bot *bot, const struct game *game);
};

extern const struct guide crypt_guide;
extern const struct guide tower_guide;

static inline const struct guide *guide_for(const struct game *game)
{
    static const struct guide *const guides[MODE_COUNT] = {
        [MODE_CRYPT] = &crypt_guide,
        [MODE_TOWER] = &tower_guide,
    };

    return guides[game->setup.mode];
}

#endif
