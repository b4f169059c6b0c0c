/* How to add a screen: a constant descriptor, whose `fill` lays out a panel. */
#ifndef APP_PANELS_SCREEN_H
#define APP_PANELS_SCREEN_H

#include <stddef.h>

#include "app/environment.h"
#include "app/session.h"
#include "util/text.h"

/* A panel in the making, and the memory for its words. */
struct sheet;

/* Only `name` and `fill` are needed. `state` is state_size bytes, zeroed when the screen opens. */
struct screen {
    const char *name;
    size_t state_size;

    /* Reads files here, since `fill` runs for every frame. `argument` is screen_open's. */
    void (*open)(struct sitting *sitting, void *state, const void *argument);
    void (*close)(struct sitting *sitting, void *state);
    void (*fill)(struct sitting *sitting, void *state, struct sheet *sheet);

    /* Enter or a click on the row with this id. */
    void (*choose)(struct sitting *sitting, void *state, int32_t id);
    /* Left (-1) or right (1), with the selected row's id or NO_ROW. */
    void (*adjust)(struct sitting *sitting, void *state, int32_t id, int32_t step);
    /* Gives the screen a text field, of at most FIELD_BYTES_MAX. The text is the player's. */
    void (*submit)(struct sitting *sitting, void *state, const char *text);
    /* Takes the next key as it is. */
    void (*capture)(struct sitting *sitting, void *state, keycode key);

    int64_t tick_every; /* milliseconds, while the screen is on top */
    void (*tick)(struct sitting *sitting, void *state);
};

enum {
    FIELD_BYTES_MAX = 512, /* a shared line, with the longest name of a host */
};

/* Screens stack, and Esc closes the top one. With none left and no run, the sitting ends. */
void screen_open(struct sitting *sitting, const struct screen *screen, const void *argument);

/* A screen's state is gone once it is closed. */
void screen_close(struct sitting *sitting);
void screen_close_all(struct sitting *sitting);

/* Shown in the top panel until the next input, or as a message when there is none. */
void screen_refuse(struct sitting *sitting, const char *format, ...) PRINTF_LIKE(2, 3);

/* The panel, to set its title, text, footer and columns. Its words must outlast `fill`. */
struct panel *sheet_panel(struct sheet *sheet);

/* Words that last as long as the panel. Escape a player's or a file's with sheet_escape. */
const char *sheet_print(struct sheet *sheet, const char *format, ...) PRINTF_LIKE(2, 3);
const char *sheet_escape(struct sheet *sheet, const char *untrusted);

/* Each adds a row, and gives it for further cells, a tone or a detail. `value` may be NULL. */
struct row *sheet_choice(struct sheet *sheet, int32_t id, const char *label, const char *value);
struct row *sheet_fact(struct sheet *sheet, const char *label, const char *value);
struct row *sheet_heading(struct sheet *sheet, const char *heading);
struct row *sheet_text(struct sheet *sheet, const char *text);

struct venue *sitting_venue(struct sitting *sitting);

/* Adds a message to the window. */
void sitting_say(struct sitting *sitting, enum tone tone, const char *format, ...)
    PRINTF_LIKE(3, 4);

struct showing {
    const char *path;
    const char *title; /* copied; NULL for "Replay" */
    bool live;         /* start at the end and follow the file as it grows; no taking over */
    /* Or NULL. Asked before each look at a live file: NULL to go on, or why watching ends. */
    const char *(*refuse)(struct venue *venue);
};

/* Shows a recording in place of the open screens, until Esc. On failure, refuses with why. */
bool sitting_show(struct sitting *sitting, const struct showing *showing);

#endif
