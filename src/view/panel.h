/* A menu, question, table, text field or page of text, as data for a front end to present. */
#ifndef VIEW_PANEL_H
#define VIEW_PANEL_H

#include <stdbool.h>
#include <stdint.h>

#include "present/scene.h"

enum tone {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_BAD,
    TONE_QUIET,
    TONE_STRONG,
};

enum {
    PANEL_COLUMNS_MAX = 9,
    NO_ROW = -1,
};

struct column {
    const char *heading; /* or NULL */
    bool right_aligned;
    uint8_t expendable; /* when space is short the highest goes first, and 0 never does */
};

enum row_kind {
    ROW_CHOICE,  /* can be selected and chosen */
    ROW_FACT,    /* cells, only to be read; a last cell that is too long wraps */
    ROW_HEADING, /* cells[0] spans the columns, after a blank line unless it comes first */
    ROW_TEXT,    /* cells[0] spans the columns, and wraps */
    ROW_SYMBOL,  /* the same, beside `tile` as the board draws it */
    ROW_PAINTED, /* cells[0] is ASCII set out in columns, and `paints` colours each character */
};

/* A letter of a row's `paints`. The last four are squares of solid colour. */
enum paint {
    PAINT_PLAIN = 'p',
    PAINT_QUIET = 'q',
    PAINT_STRONG = 's',
    PAINT_BEST = 'B',
    PAINT_GOOD = 'G',
    PAINT_POOR = 'P',
    PAINT_WORST = 'W',
};

struct row {
    enum row_kind kind;
    enum tone tone;
    const char *cells[PANEL_COLUMNS_MAX]; /* NULL for an empty one */
    const char *detail;                   /* or NULL; shown below the rows while selected */
    char shortcut;                        /* or 0; a lower-case letter that chooses it */
    int32_t id;                           /* for the screen that made it */
    struct scene_tile tile;
    const char *paints;
};

/* The keys that a panel names on its last line. Each can be clicked too. */
struct footer {
    const char *choose; /* "Enter choose", or NULL when there is nothing to choose */
    const char *back;   /* "Esc back" */
};

/* From top to bottom: title, text, field, rows, the selection's detail, error, footer. */
struct panel {
    const char *name; /* "menu", "help", "quit" and so on */
    const char *title;
    const char *text;  /* or NULL; wraps, and may hold '\n' */
    const char *field; /* what has been typed, or NULL without a field; the cursor ends it */
    const char *error; /* or NULL; why the last choice or entry was refused */
    struct footer footer;
    bool awaits_key; /* the next key is taken as it is, to be bound */

    const struct column *columns; /* NULL: left-aligned, with no headings */
    uint32_t column_count;        /* 1 or more */
    const struct row *rows;
    uint32_t row_count;

    int32_t selected; /* to be kept in sight; NO_ROW when no row is a choice */
    uint32_t scroll;  /* with NO_ROW: drawn lines to skip. See session_fit_panel. */
};

#endif
