/* The parts of the screen around and over the board. */
#ifndef RENDER_WIDGETS_WIDGETS_H
#define RENDER_WIDGETS_WIDGETS_H

#include <stdbool.h>
#include <stdint.h>

#include "present/scene.h"
#include "render/draw_context.h"
#include "render/layout.h"
#include "util/text.h"

/* banner.c: a title in letters several rows high. */

/* The rows taken by the largest banner that fits in this space, or 0 when none does. */
int32_t banner_height(const struct draw_context *context, const char *title, struct box space);

/* Draws that banner at the top of the space, over the background that is there. */
void draw_banner(struct draw_context *context, const char *title, struct box space, enum ink ink);

/* buttons.c: things to tap: rows of buttons, and the touch controls. */

struct button_rows {
    const struct button *list;
    uint32_t count;
    uint32_t outlined; /* how many of the first are three rows high; the rest are one */
    bool with_keys;
};

int32_t buttons_height(const struct draw_context *context, struct button_rows buttons,
                       int32_t width);

/* Centres each row in the box, and leaves out the rows that fall below it. */
void draw_buttons(struct draw_context *context, struct button_rows buttons, struct box box);

/* The four-button pad, with the view's buttons beside it. */
void draw_touch(struct draw_context *context, const struct view *view, struct box box);

/* caption.c: the window that describes a thing, kept off the cursor's tile. */

struct caption {
    const char *text; /* NULL when there is none */
    struct box window, inside;
};

struct caption caption_for(const struct draw_context *context, const struct view *view,
                           const struct screen_layout *layout);

/* Cuts a margin off where something covers it, so that no list runs into that or on below it. */
struct box margin_above(struct box cover, struct box margin);

void draw_caption(struct draw_context *context, struct caption caption);

/* dialog.c: a panel, as a window in the middle of the screen. */

void draw_dialog(struct draw_context *context, const struct panel *panel);

/* ending.c: the end of a run, over the dimmed board, but clear of the player and the killer. */

void draw_ending(struct draw_context *context, const struct view *view,
                 const struct screen_layout *layout, struct box space);

/* hud.c: the lines of text above and below the board. */

/* Where the HUD stands in the margins, its rows are taken off them. */
void draw_hud(struct draw_context *context, const struct view *view, struct screen_layout *layout);

/*
 * Draws the key hints. A failing save or a replay's progress goes above them, or replaces them if
 * space is short. Returns the row that it took, or an empty box.
 */
struct box draw_hint_line(struct draw_context *context, const struct view *view,
                          const struct screen_layout *layout);

void draw_trouble(struct draw_context *context, const char *trouble, struct box row);

static inline bool on_last_heart(const struct standing *standing)
{
    return standing->hp == 1 && standing->status == STATUS_PLAYING;
}

/* messages.c: the message window that lies over the top wall. */

/* Shows a turn's messages a page at a time, and fades the last. Returns the cells covered. */
struct box draw_messages(struct draw_context *context, const struct view *view,
                         const struct screen_layout *layout);

/* notes.c: short texts, set down a margin or side by side in rows. Those that do not fit are left
 * out. */

enum {
    NOTE_BYTES = 96,
};

struct note_area {
    struct draw_context *context;
    struct box rest;
    bool in_rows;
    int32_t column;      /* where the next note begins, when `in_rows` is set */
    int32_t sprite_size; /* of the pictures beside notes, or 0 for faces */
};

void note(struct note_area *notes, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
void note_alarm(struct note_area *notes, const char *text);
void note_blank_line(struct note_area *notes);
void note_gauge(struct note_area *notes, enum ink ink, const char *name, uint32_t full,
                uint32_t count);

/* Whether a note would fit, and after it a short one, unless `next` is NULL. */
bool notes_have_room(struct note_area notes, const char *text, const char *next);

/* A row of `count` symbols, of which the first `full` are lit. */
void add_gauge(struct text *text, uint32_t full, uint32_t count, const char *lit,
               const char *unlit);

int32_t notes_picture_rows(const struct note_area *notes);

/* Draws a tile, and returns the area to its right. notes_resume carries on below both. */
struct note_area notes_beside(const struct note_area *notes, const struct scene_tile *tile);
void notes_resume(struct note_area *notes, const struct note_area *beside);

/* journal.c: the run so far, under a heading, in what is left of a margin. */

void note_floors(struct note_area *notes, const struct view *view);
void note_recent_messages(struct note_area *notes, const struct view *view);

/* table.c: a panel's rows, in columns that are fitted to a width. */

struct table_layout {
    const struct panel *panel;
    int32_t indent;                    /* for the selection's pointer and the shortcuts */
    int32_t widths[PANEL_COLUMNS_MAX]; /* 0 for a column that is left out */
    int32_t gap;
    int32_t width; /* of it all */
};

struct table_layout table_fit(const struct draw_context *context, const struct panel *panel,
                              int32_t width);

/* `line` is like the `row` of write_wrapped. Both return the number of lines, seen or not. */
int32_t draw_table_headings(struct draw_context *context, const struct table_layout *table,
                            struct box box, int32_t line);
int32_t draw_table_row(struct draw_context *context, const struct table_layout *table,
                       uint32_t index, struct box box, int32_t line);

/* tower_legend.c: the tower's right margin: each face on the board, with what it is or is about to
 * do. */

/* The enemies, and then the marks that do not explain themselves. */
void legend_of_fight(struct note_area *notes, const struct tower *tower);

/* What can be taken, and then the doors. */
void legend_of_items(struct note_area *notes, const struct tower *tower);

#endif
