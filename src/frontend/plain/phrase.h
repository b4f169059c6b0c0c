/* A typed line, taken a word at a time. */
#ifndef FRONTEND_PLAIN_PHRASE_H
#define FRONTEND_PLAIN_PHRASE_H

#include <stdbool.h>
#include <stdint.h>

#include "view/view.h"

enum {
    WORD_BYTES = 32,
    COUNT_MAX = 9999,
};

struct phrase {
    const char *rest;
    char word[WORD_BYTES]; /* the next one, in lower case; empty at the end */
};

struct phrase phrase_of(const char *line);
void phrase_advance(struct phrase *phrase);

/* Each phrase_take function moves on if the next word is such a thing. */
bool phrase_take_number(struct phrase *phrase, uint32_t *number);

/* Skips the needless verb in "move left" or "walk 3 up". */
bool phrase_take_verb(struct phrase *phrase, const struct view *view);

/* A command's name, another word for it, or one of its keys. "dash up" is one command. */
bool phrase_take_command(struct phrase *phrase, const struct view *view, enum command *command);

/* Whether the key can be typed on a line as a word of its own. */
bool phrase_has_key(keycode key);

/* "2 up 3 left", from the player. It may be off the board. */
bool phrase_take_place(struct phrase *phrase, const struct view *view, struct point *at);

enum scope scope_of(const struct view *view);

#endif
