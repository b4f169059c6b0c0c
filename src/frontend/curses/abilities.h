/* What the player's terminal can do, from terminfo and the environment. */
#ifndef FRONTEND_CURSES_ABILITIES_H
#define FRONTEND_CURSES_ABILITIES_H

#include "render/canvas.h"
#include "term/inquiry.h"
#include "util/text.h"

/*
 * Looks TERM up. One that is missing or unknown is taken for an ANSI terminal with 256 colours.
 * Fails for a terminal that cannot place its cursor.
 */
bool abilities_load(void);

/* By terminfo name. A string is NULL where the terminal lacks it. */
bool abilities_flag(const char *name);
const char *abilities_string(const char *name);

/* Such a terminal ignores an ANSI sequence that it does not know. Another might print it. */
bool abilities_are_ansi(void);

/* A choice other than COLOURS_AUTO overrules all that the terminal and the environment say. */
enum tier abilities_tier(enum colour_choice choice, const struct inquiry *inquiry);

/* Adds those of the inquiry's questions that could tell something new. ASCII needs no width. */
void abilities_add_questions(bool ascii, struct text *questions);

/* Each adds the bytes that turn a mode on to `enter`, and those that undo it to `leave`. */
void abilities_add_screen_modes(struct text *enter, struct text *leave);
void abilities_add_mouse_modes(bool mouse, const struct inquiry *inquiry, struct text *enter,
                               struct text *leave);

#endif
