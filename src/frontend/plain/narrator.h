/* Describes the game in words. What differs between the modes is in each mode's narrator. */
#ifndef FRONTEND_PLAIN_NARRATOR_H
#define FRONTEND_PLAIN_NARRATOR_H

#include "frontend/plain/output.h"
#include "view/view.h"

#define NOTHING_MARKED "Nothing is marked."

struct narrator {
    enum scope scope;      /* which commands work during play */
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

#endif
