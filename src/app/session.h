/*
 * A session, whatever the display: input goes in with the time, and a view comes out.
 *
 * A front end loops until session_is_over: it presents session_view, calls session_idle if no
 * input is waiting, sleeps until input or session_deadline, then passes on the input or ticks.
 * A move is in the save before the call that made it returns.
 */
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include <stdbool.h>
#include <stdint.h>

#include "analysis/puzzles/puzzle.h"
#include "app/environment.h"
#include "settings/preferences.h"
#include "util/clock.h"
#include "util/key.h"
#include "view/ui.h"

struct session;

/* What the command line asks for. All zero resumes the latest run, or else enters the crypt. */
struct opening {
    struct setup setup; /* 0 rules stands for the latest */
    bool has_mode, has_seed;
    bool daily, fresh, watch;
    uint32_t day; /* of a daily to play, or 0 */
    bool learn, puzzles;
    struct puzzle_id puzzle;     /* its rules are 0 for none */
    const char *replay, *review; /* paths, or NULL */
};

/* MODE_COUNT when any will do. */
static inline enum mode opening_mode(const struct opening *opening)
{
    return opening->has_mode ? opening->setup.mode : MODE_COUNT;
}

/* NULL on failure, with the reason in `problem`. The environment and preferences must outlast it.
 */
struct session *session_open(struct environment *env, struct preferences *preferences,
                             struct medium medium, const struct opening *opening, int64_t now,
                             struct text *problem);

/* Saves and frees, and gives the lines to print on leaving. Fails when a run could not be saved. */
bool session_close(struct session *session, struct text *parting, struct text *problem);

const struct environment *session_environment(const struct session *session);

/* Valid until the next call that takes input. Cheap when nothing has changed. */
const struct view *session_view(struct session *session);

/* A card to put on the clipboard, or NULL. Each is given once. */
const char *session_take_copy(struct session *session);

/* A key press. Only keys can be dropped as held. */
void session_key(struct session *session, keycode key, int64_t now);

/* Alt with a key, which is also how tmux sends Esc and a key that follows it closely. */
void session_chord(struct session *session, keycode key, int64_t now);

/* A button, or a command typed by name. */
void session_command(struct session *session, enum command command, int64_t now);

/* On the board it steps or dashes toward the tile, or looks at it. On a row it chooses that. */
void session_click(struct session *session, struct click click, int64_t now);

/* The wheel, up (-1) or down (1). Only a panel takes it. */
void session_scroll(struct session *session, int32_t step, int64_t now);

/* Fills in the open panel's field and submits it. With `awaits_key`, it is a key's name. */
void session_enter_text(struct session *session, const char *text, int64_t now);

/* The names of the menu's entries that can be followed from the board just now, and then NULL. */
const char *session_menu_name(const struct session *session, uint32_t index);
void session_follow_menu(struct session *session, const char *name, int64_t now);

/* Pasted text goes into an open field, and nowhere else. */
void session_paste(struct session *session, keycode character, int64_t now);

/* After drawing a panel: the most that it can scroll, and the lines in a page. */
void session_fit_panel(struct session *session, uint32_t scroll_most, uint32_t page);

/* The columns that a panel's words can have in this window. */
void session_set_panel_width(struct session *session, uint32_t columns);

/* While the window is too small to show the game, all input but quitting is dropped. */
void session_set_hidden(struct session *session, bool hidden);

int64_t session_deadline(const struct session *session);
void session_tick(struct session *session, int64_t now);

/* Work that a move must not wait for: flushing to disk, scoring, dealing ahead. */
void session_idle(struct session *session);

/* After a hang-up or a signal, just leave the loop: main closes the session, which saves. */
bool session_is_over(const struct session *session);

#endif
