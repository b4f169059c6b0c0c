/* Spells cursor moves, colours and glyphs in the terminal's bytes, leaving out what it knows. */
#ifndef CURSES_QUILL_H
#define CURSES_QUILL_H

#include "curses/draw/canvas.h"

#include <stddef.h>

enum {
    /* An 80 by 24 frame fits, and so goes out in one write. */
    QUILL_BYTES = 16384,
    QUILL_NOWHERE = -1,
};

struct quill {
    enum tier tier;
    int32_t x, y;    /* where the terminal's cursor is; x may be QUILL_NOWHERE */
    struct cell ink; /* the terminal's colours and attributes */

    /* The terminal's own strings. All but the first may be NULL. */
    const char *place, *forward, *erase_run, *erase_line, *plain, *bold, *reverse, *underline;
    bool erases_in_colour;

    uint64_t total; /* of all bytes ever added */
    size_t length;
    char bytes[QUILL_BYTES];
};

/* Needs abilities_load. Resets the terminal's attributes, and assumes nothing else about it. */
void quill_begin(struct quill *quill, enum tier tier);

/* Adds a terminfo string that does not move the cursor or change the ink. NULL adds nothing. */
void quill_add(struct quill *quill, const char *string);

void quill_move(struct quill *quill, int32_t x, int32_t y);
void quill_dip(struct quill *quill, const struct cell *cell);
bool quill_is_dipped_for(const struct quill *quill, const struct cell *cell);

/* Dips, writes the glyph and moves on. */
void quill_write(struct quill *quill, const struct cell *cell);

/* Whether erasing with this cell's ink would leave just what it shows. */
bool quill_can_erase_to(const struct quill *quill, const struct cell *cell);

void quill_send(struct quill *quill);

#endif
