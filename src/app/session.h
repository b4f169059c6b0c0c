/*
 * A sitting, whatever the display: input goes in with the time, and a view comes out.
 *
 * A front end loops until sitting_is_over: it presents sitting_view, calls sitting_idle if no
 * input is waiting, sleeps until input or sitting_deadline, then passes on the input or ticks.
 * A move is in the save before the call that made it returns.
 */
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include <stdbool.h>
#include <stdint.h>

#include "util/key.h"
#include "view/view.h"

#define NO_DEADLINE INT64_MAX

struct sitting;

/* Valid until the next call that takes input. Cheap when nothing has changed. */
const struct view *sitting_view(struct sitting *sitting);

/* A key press. Only keys can be dropped as held. */
void sitting_key(struct sitting *sitting, keycode key, int64_t now);

/* Alt with a key, which is also how tmux sends Esc and a key that follows it closely. */
void sitting_chord(struct sitting *sitting, keycode key, int64_t now);

/* A button, or a command typed by name. */
void sitting_command(struct sitting *sitting, enum command command, int64_t now);

/* On the board it steps or dashes toward the tile, or looks at it. On a row it chooses that. */
void sitting_click(struct sitting *sitting, struct click click, int64_t now);

/* The wheel, up (-1) or down (1). Only a panel takes it. */
void sitting_scroll(struct sitting *sitting, int32_t step, int64_t now);

/* Fills in the open panel's field and submits it. With `awaits_key`, it is a key's name. */
void sitting_enter_text(struct sitting *sitting, const char *text, int64_t now);

/* The names of the menu's entries that can be followed from the board just now, and then NULL. */
const char *sitting_menu_name(const struct sitting *sitting, uint32_t index);
void sitting_follow_menu(struct sitting *sitting, const char *name, int64_t now);

/* Pasted text goes into an open field, and nowhere else. */
void sitting_paste(struct sitting *sitting, keycode character, int64_t now);

/* After drawing a panel: the most that it can scroll, and the lines in a page. */
void sitting_fit_panel(struct sitting *sitting, uint32_t scroll_most, uint32_t page);

/* While the window is too small to show the game, all input but quitting is dropped. */
void sitting_set_hidden(struct sitting *sitting, bool hidden);

int64_t sitting_deadline(const struct sitting *sitting);
void sitting_tick(struct sitting *sitting, int64_t now);

/* Work that a move must not wait for: flushing to disk, dealing ahead. It changes no view. */
void sitting_idle(struct sitting *sitting);

/* After a hang-up or a signal, just leave the loop: main closes the sitting, which saves. */
bool sitting_is_over(const struct sitting *sitting);

#endif
