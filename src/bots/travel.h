/* Routes on foot, and walking them a step at a time for the travel keys. */
#ifndef BOTS_TRAVEL_H
#define BOTS_TRAVEL_H

#include <stdbool.h>
#include <stdint.h>

#include "bots/line.h"
#include "engine/game.h"

enum destination {
    DESTINATION_EXIT, /* the gate, or a door */
    DESTINATION_ITEM, /* gold or a potion worth drinking; a chest, a relic or goods */
};

enum {
    PLACES_MAX = 8,
};

struct places {
    uint32_t count;
    struct point list[PLACES_MAX];
};

/* Where such things lie, nearest on foot first. The player's own tile is left out. */
struct places travel_places(const struct game *game, enum destination destination);

/*
 * A shortest walk to any tile, as if there were no enemies. It crosses no exit, and wastes no
 * potion if it can help it. Fails when there is none.
 */
bool travel_route(const struct game *game, struct point target, struct line *route);

enum travel_result {
    TRAVEL_STEP,     /* play the action, then ask again */
    TRAVEL_ARRIVED,  /* the player stands on the target */
    TRAVEL_DANGER,   /* an enemy is, or would be, too near to walk on without thought */
    TRAVEL_BLOCKED,  /* the next tile is closed, for now */
    TRAVEL_NO_ROUTE, /* no walk leads there */
};

/* The route's next step. A step that it gives never hurts, strikes or walks into a trap. */
enum travel_result travel_next(const struct game *game, struct point target, enum action *action);

#endif
