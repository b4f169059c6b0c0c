/* What the player's terminal can do, from terminfo and the environment. */
#ifndef FRONTEND_CURSES_CAPABILITIES_H
#define FRONTEND_CURSES_CAPABILITIES_H

#include <stdio.h>
#include <string.h>

#include "frontend/curses/writer.h"
#include "render/canvas.h"
#include "term/modes.h"
#include "util/text.h"

/*
 * Looks TERM up. One that is missing or unknown is taken for an ANSI terminal with 256 colours.
 * Fails for a terminal that cannot place its cursor.
 */
bool capabilities_load(void);

/* By terminfo name. A string is NULL where the terminal lacks it. */
bool capabilities_flag(const char *name);
const char *capabilities_string(const char *name);

/* Steps over any of terminfo's delays, written $<N>, which flow control makes needless. */
static inline const char *capabilities_past_delays(const char *code)
{
    while (code[0] == '$' && code[1] == '<' && strchr(code, '>') != NULL)
        code = strchr(code, '>') + 1;
    return code;
}

/* Such a terminal ignores an ANSI sequence that it does not know. Another might print it. */
bool capabilities_are_ansi(void);

/* A choice other than COLOURS_AUTO overrules all that the terminal and the environment say. */
enum tier capabilities_tier(enum colour_choice choice, const struct probe *probe);

/* Adds the probe's questions, except those whose answer is known or would not be used. */
void capabilities_add_questions(bool ascii, struct text *questions);

void capabilities_enter_screen(struct text *codes);
void capabilities_leave_screen(struct text *codes);

struct mode_codes {
    const char *enter, *leave;
};

struct mode_codes capabilities_mouse_codes(bool mouse, const struct probe *probe);

/* painter.c: puts canvases on the terminal, by writing only the cells that changed. */

/* Start with `struct painter painter = {.terminal = stdout}`, once the terminal's modes are on. */
struct painter {
    FILE *terminal;
    struct cell *shown;
    bool stale; /* set it when something else may have changed the cells, the pen or the cursor */
    struct writer writer;
};

/* Follows the canvas's size and the tier as they change. Fails only for want of memory. */
bool painter_show(struct painter *painter, const struct canvas *canvas, enum tier tier);

void painter_end(struct painter *painter);

#endif
