/* A run in either mode. It is flat: copy it by assignment to try a move or keep a moment. */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "engine/action.h"
#include "engine/crypt/crypt.h"
#include "engine/event.h"
#include "engine/scratch.h"
#include "engine/standing.h"
#include "engine/tower/tower.h"

struct game {
    struct setup setup;
    union {
        struct crypt crypt;
        struct tower tower;
    };
};

struct sightings;

/* What a mode is, and what it can do. Code that serves every mode asks here. */
struct mode_class {
    const char *name;      /* as in options, files and JSON */
    uint32_t latest_rules; /* its rulesets are numbered from 1 to this */
    size_t game_bytes;     /* it uses only the first so many of a struct game */

    bool has_kits;    /* a run is set up with a kit and a rung, and gathers a build */
    bool has_dash;    /* besides steps, the player can dash, charge and slam */
    bool has_marks;   /* attacks are marked on the board before they land */
    bool has_rooms;   /* a floor is a series of rooms, with doors and items to take */
    bool has_par;     /* the dealer finds the fewest turns in which a floor can be passed */
    bool has_victory; /* a run can be won; without this it goes on until the player dies */

    /* These match their namesakes below. */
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

static inline const struct mode_class *game_class(const struct game *game)
{
    return mode_class_of(game->setup.mode);
}

const char *mode_name(enum mode mode);

/* Accepts any letter case. */
bool mode_from_name(const char *name, enum mode *mode);

/* What every command says of a name that mode_from_name refuses, which is its one argument. */
#define MODE_COMPLAINT "there is no mode '%.60s'; try --mode crypt or --mode tower"

/* A mode's rulesets are numbered from 1 to this. */
uint32_t mode_latest_rules(enum mode mode);

/*
 * Sets up a run that stands before its first floor, with STATUS_LEAVING: deal it next.
 * Fails when this version has no such rules, seed, kit or rung.
 */
bool game_begin(struct game *game, const struct setup *setup);

/* As game_begin for the tower, on the caller's own ruleset, which must outlive the game. */
bool tower_game_begin(struct game *game, const struct setup *setup,
                      const struct tower_rules *rules);

/* Plays one action and appends what happened to `events`, which may be NULL. */
enum refusal game_step(struct game *game, enum action action, struct events *events);

/* With STATUS_LEAVING, deals the next floor or room and proves it fair. Otherwise does nothing. */
void game_deal(struct game *game, struct scratch *scratch, struct events *events);

/* As game_deal, but trusts the outcome of an earlier search. */
void game_redeal(struct game *game, struct deal deal, struct events *events);

/* game_begin and game_deal in one. */
bool game_start(struct game *game, const struct setup *setup, struct scratch *scratch);

/* game_step and game_deal in one. */
enum refusal game_play(struct game *game, enum action action, struct scratch *scratch,
                       struct events *events);

struct standing game_standing(const struct game *game);

/* What an action would do, found by playing it on a copy. */
struct outcome {
    enum refusal refusal;
    enum status status;
    uint32_t damage;
};

struct outcome game_try(const struct game *game, enum action action);

/* Whether the run goes on, and every legal action would cost HP. */
bool game_is_cornered(const struct game *game);

enum {
    EXTRA_HEARTS_MAX = 5,
};

/* The assist. Hearts given are full, and taking them back never kills. */
void game_set_extra_hearts(struct game *game, uint8_t hearts);

/* A hash of the named fields that decide what happens next. Recordings depend on it. */
uint64_t game_hash(const struct game *game);

#endif
