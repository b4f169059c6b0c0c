/* Describes the game in words. What differs between the modes is in each mode's narrator. */
#ifndef FRONTEND_PLAIN_NARRATOR_H
#define FRONTEND_PLAIN_NARRATOR_H

#include "engine/survey.h"
#include "frontend/plain/output.h"
#include "view/view.h"

#define NOTHING_MARKED "Nothing is marked."

struct narrator {
    const char *exit_name; /* set if the way to the exit is given after every move */
    uint32_t place_count;  /* places are numbered from 1 to this, though some may be absent */
    void (*say_stage)(struct output *out, const struct view *view);
    void (*add_status)(struct text *text, const struct view *view);
    void (*say_threats)(struct output *out, const struct game *game, bool all);
    const char *(*obstacle)(const struct game *game, struct point at);
    bool (*find_place)(const struct game *game, uint32_t number, struct point *at);
    void (*add_place)(struct text *text, const struct game *game, uint32_t number);

    /* NULL where a fight never shuts the exits. */
    bool (*must_fight)(const struct game *game);

    /* NULL in a mode without marks. */
    void (*say_marks)(struct output *out, const struct game *game);
    void (*add_later_mark)(struct text *notes, const struct game *before, const struct game *after);
};

extern const struct narrator crypt_narrator, tower_narrator;

const struct narrator *narrator_of(const struct game *game);

void narrate_status(struct output *out, const struct view *view);

/* How far the way is open in each direction, and what blocks it. */
void narrate_surroundings(struct output *out, const struct game *game);

/* What is on a tile, in a word or two; NULL for bare floor. */
const char *obstacle_at(const struct game *game, struct point at);

/* Adds "2 up 3 left", or "here". */
void add_offset(struct text *text, struct point from, struct point to);

/* Unlike qsort, it keeps the order of things at the same distance. */
void sort_nearest_first(struct sightings *seen, struct point from);

/* A place keeps its number for as long as the floor or room lasts. */
bool places_find(const struct game *game, uint32_t number, struct point *at);

/* The nearest exit, or in a fight the nearest enemy. */
bool places_goal(const struct game *game, struct point *at);

void places_list(struct output *out, const struct view *view);
void places_route(struct output *out, const struct game *game, struct point target);

/* Said after every move: how far the exit or the nearest enemy is, and the first stretch. */
void places_directions(struct output *out, const struct game *game);

/* A bit for each place in a room with no fight, so that a change shows the list is out of date. */
uint64_t places_offers(const struct game *game);

/* Lists the open actions, each with what it would do and cost. */
void moves_list(struct output *out, const struct view *view);

#endif
