/* How a mode reads and looks. Code that serves both modes asks the mode's presenter. */
#ifndef PRESENT_PRESENTER_H
#define PRESENT_PRESENTER_H

#include "engine/game.h"
#include "present/legend.h"
#include "present/scene.h"
#include "util/text.h"

/* Who needs an event's message. */
enum news {
    NEWS_NONE,   /* the event has no message */
    NEWS_DETAIL, /* only a player who cannot see the board, which shows the event clearly */
    NEWS_MINOR,  /* the same, but others can read it among the recent messages */
    NEWS_MAIN,   /* every player */
};

/* A hook that takes `text` appends to it. No hook is NULL unless its comment says so. */
struct presenter {
    const char *title;      /* "Crypt" */
    const char *invitation; /* "Enter the crypt" */
    const char *stage_noun; /* what is dealt at one time: "floor" or "room" */

    /* The name that stands in place of a floor's number, such as "Summit", or NULL for none. */
    const char *(*floor_name)(uint32_t floor);

    /* An event's message, given the game after its step. */
    enum news (*event)(struct text *text, const struct game *game, const struct event *event);
    void (*refusal)(struct text *text, const struct game *game, enum refusal refusal);

    /* Who or what dealt a blow: "a wraith", "the Warden". */
    void (*attacker)(struct text *text, enum subject subject);

    /* How a run that is won or lost ended, in lower case: "clawed by a wraith". */
    void (*fate)(struct text *text, const struct game *game);
    void (*stage)(struct text *text, const struct game *game); /* "Floor 2 · Fight 1/3" */

    /* What is on a tile, with its exact rules, in a few sentences. */
    void (*tile)(struct text *text, const struct game *game, struct point at);

    /* Puts all but the player's figure into a scene that starts as solid wall. */
    void (*scene)(struct scene *scene, const struct game *game);
    const struct swatch *(*tint)(const struct game *game); /* of the ground; both may be NULL */
    struct animation (*animation)(const struct event *event);

    /* Lets the enemies take a turn against a player who stays put. Only for a copy. */
    void (*stand_still)(struct game *game);

    /* Adds the board's symbols to an empty legend, the most needed first. */
    void (*list_symbols)(struct legend *legend, const struct game *game);

    /* What the letters of a sketch mean, after the player's: ", W wraith, > gate". */
    void (*legend)(struct text *text, const struct game *game);
};

extern const struct presenter crypt_presenter, tower_presenter;

/* Whether the crypt's board shows STATE_MENACING on a tile, for saying the same in words. */
bool crypt_shows_menace(const struct game *game, struct point at);

const struct presenter *mode_presenter(enum mode mode);
const struct presenter *game_presenter(const struct game *game);

/* Fills in the whole scene: the board as it stands, with no advice or animation. */
void scene_of_game(struct scene *scene, const struct game *game);

/* How a run stands or ended, in lower case: "clawed by a wraith", "defeated the Warden". */
void words_fate(struct text *text, const struct game *game);

/* "in par", "unhurt", "without a strike", "with all the gold" */
const char *words_feat(enum crypt_feat feat);

/* "s", unless the count is 1. */
static inline const char *words_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* The board as plain ASCII, one character a tile. */
struct sketch {
    char rows[GRID_HEIGHT][GRID_WIDTH + 1];
};

struct sketch sketch_of_game(const struct game *game);

/* Appends what the characters mean, as "@ you, W wraith, ...". */
void sketch_legend(struct text *text, const struct game *game);

#endif
