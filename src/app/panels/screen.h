/* How to add a screen: a constant descriptor, whose `fill` lays out a panel. */
#ifndef APP_PANELS_SCREEN_H
#define APP_PANELS_SCREEN_H

#include <stddef.h>

#include "app/environment.h"
#include "app/session.h"
#include "util/text.h"

/* A panel in the making, and the memory for its words. */
struct panel_builder;

/* Only `name` and `fill` are needed. `state` is state_size bytes, zeroed when the screen opens. */
struct screen {
    const char *name;
    size_t state_size;

    /* Reads files here, since `fill` runs for every frame. `argument` is screen_open's. */
    void (*open)(struct session *session, void *state, const void *argument);
    void (*close)(struct session *session, void *state);
    void (*fill)(struct session *session, void *state, struct panel_builder *builder);

    /* Enter or a click on the row with this id. */
    void (*choose)(struct session *session, void *state, int32_t id);
    /* Left (-1) or right (1), with the selected row's id or NO_ROW. */
    void (*adjust)(struct session *session, void *state, int32_t id, int32_t step);
    /* Gives the screen a text field, of at most FIELD_BYTES_MAX. The text is the player's. */
    void (*submit)(struct session *session, void *state, const char *text);
    /* Takes the next key as it is. */
    void (*capture)(struct session *session, void *state, keycode key);

    int64_t tick_every; /* milliseconds, while the screen is on top */
    void (*tick)(struct session *session, void *state);
};

enum {
    FIELD_BYTES_MAX = 512, /* a shared line, with the longest name of a host */
};

/* Screens stack, and Esc closes the top one. With none left and no run, the session ends. */
void screen_open(struct session *session, const struct screen *screen, const void *argument);

/* A screen's state is gone once it is closed. */
void screen_close(struct session *session);
void screen_close_all(struct session *session);

/* Shown in the top panel until the next input, or as a message when there is none. */
void screen_refuse(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* The panel, to set its title, text, footer and columns. Its words must outlast `fill`. */
struct panel *builder_panel(struct panel_builder *builder);

/* Words that last as long as the panel. Escape a player's or a file's with builder_escape. */
const char *builder_print(struct panel_builder *builder, const char *format, ...) PRINTF_LIKE(2, 3);
const char *builder_escape(struct panel_builder *builder, const char *untrusted);

/* Each adds a row, and gives it for further cells, a tone or a detail. `value` may be NULL. */
struct row *builder_choice(struct panel_builder *builder, int32_t id, const char *label,
                           const char *value);
struct row *builder_fact(struct panel_builder *builder, const char *label, const char *value);
struct row *builder_heading(struct panel_builder *builder, const char *heading);
struct row *builder_text(struct panel_builder *builder, const char *text);

struct environment *session_environment(struct session *session);

/* Adds a message to the window. */
void session_say(struct session *session, enum tone tone, const char *format, ...)
    PRINTF_LIKE(3, 4);

struct showing {
    const char *path;
    const char *title; /* copied; NULL for "Replay" */
    bool live;         /* start at the end and follow the file as it grows; no taking over */
    /* Or NULL. Asked before each look at a live file: NULL to go on, or why watching ends. */
    const char *(*refuse)(struct environment *env);
};

/* Shows a recording in place of the open screens, until Esc. On failure, refuses with why. */
bool session_show(struct session *session, const struct showing *showing);

#endif
