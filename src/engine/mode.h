/* What a mode is, and what it can do. Code that serves every mode asks here. */
#ifndef ENGINE_MODE_H
#define ENGINE_MODE_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/action.h"
#include "engine/event.h"
#include "engine/standing.h"

struct game;
struct scratch;
struct sightings;

struct mode_class {
    const char *name;      /* as in options, files and JSON */
    uint32_t latest_rules; /* its rulesets are numbered from 1 to this */

    bool has_kits;    /* a run is set up with a kit and a rung, and gathers a build */
    bool has_dash;    /* besides steps, the player can dash, charge and slam */
    bool has_marks;   /* attacks are marked on the board before they land */
    bool has_rooms;   /* a floor is a series of rooms, with doors and items to take */
    bool has_par;     /* the dealer finds the fewest turns in which a floor can be passed */
    bool has_victory; /* a run can be won; without this it goes on until the player dies */

    /* These match their namesakes in game.h. */
    bool (*begin)(struct game *game);
    enum refusal (*step)(struct game *game, enum action action, struct events *events);
    void (*deal)(struct game *game, struct scratch *scratch, struct events *events);
    void (*redeal)(struct game *game, struct deal deal, struct events *events);
    struct standing (*standing)(const struct game *game);
    void (*set_extra_hearts)(struct game *game, uint8_t hearts);
    uint64_t (*hash)(const struct game *game);

    /* The floors that the daily asks for. NULL if the daily is a whole run. */
    uint32_t (*daily_floors)(const struct game *game);

    /* Searches for the next floor's deal before its time. NULL if that depends on play. */
    struct deal (*deal_ahead)(const struct game *game, struct scratch *scratch);

    /* These serve survey.h. A mode whose exits are items has no `list_exits`. */
    char (*terrain)(const struct game *game, struct point at);
    void (*list_enemies)(const struct game *game, struct sightings *seen);
    void (*list_items)(const struct game *game, struct sightings *seen);
    void (*list_exits)(const struct game *game, struct sightings *seen);
};

extern const struct mode_class crypt_class;
extern const struct mode_class tower_class;

const struct mode_class *mode_class_of(enum mode mode);

#endif
