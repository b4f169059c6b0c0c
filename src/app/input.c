/* Hands each key, command and click to whatever is on top: a panel, a replay, or the run. */
#include "app/panels/panel_input.h"
#include "app/play/ending.h"
#include "app/play/play.h"
#include "app/play/walk.h"
#include "app/replay/replay.h"
#include "app/runs/saving.h"
#include "app/screens/screens.h"
#include "app/state.h"

enum {
    ASCII_END = 0x80,
    LONG_AGO = 60000,
};

static void begin_input(struct session *session, int64_t now)
{
    session->now = session->input_at = now;
    session->stale = true;
    session->stack.error[0] = '\0';
    session->last_turn.since = now - LONG_AGO;
    messages_begin(session);
    saving_conclude(session);
}

static void obey_on_board(struct session *session, enum command command)
{
    if (command == COMMAND_HELP)
        screen_open(session, &help_screen, NULL);
    else if (command == COMMAND_BUILD)
        screen_open(session, &build_screen, NULL);
    else if (session->replay != NULL)
        replay_obey(session, command);
    else if (session_scope(session) == SCOPE_ENDED)
        ending_obey(session, command);
    else
        play_obey(session, command);
}

static void obey(struct session *session, enum command command)
{
    if (command == COMMAND_QUIT_NOW) {
        session->over = true;
    } else if (command == COMMAND_QUIT) {
        ask_to_quit(session);
    } else if (session_is_over(session) || command == COMMAND_NONE) {
        return;
    } else if (stack_top(session) != NULL) {
        panel_obey(session, command);
    } else {
        obey_on_board(session, command);
    }
}

/* The question cannot be seen, but Q and then Y still quit. */
static void take_key_unseen(struct session *session, keycode key, keycode previous)
{
    const struct keymap *keymap = &session->settings->keymap;
    const enum command command = keymap_find(keymap, key, SCOPE_PANEL);

    if (command == COMMAND_QUIT_NOW || (keycode_fold(key) == 'y' && !command_is_step(command) &&
                                        keymap_find(keymap, previous, SCOPE_PANEL) == COMMAND_QUIT))
        session->over = true;
}

/* A key that is still held down when a screen opens must not be typed into it, or bound by it. */
static bool runs_into_screen(struct session *session, enum command command)
{
    const struct frame *frame = stack_top(session);

    if (frame->screen->capture != NULL)
        return command == COMMAND_CHOOSE;
    return frame->screen->submit != NULL && frame->field[0] == '\0' && command_is_step(command);
}

/*
 * Says whether the key is spent. Most only stop the walk, but in the tower one that is meant for
 * its end is typed ahead, as in fetch, take, travel, take.
 */
static bool meets_walk(struct session *session, enum command command, bool repeated)
{
    const bool follows_on =
        command == COMMAND_TAKE || command == COMMAND_TRAVEL || command == COMMAND_FETCH;

    if (command == COMMAND_QUIT || command == COMMAND_QUIT_NOW)
        return false;
    if (follows_on && !repeated && session_scope(session) == SCOPE_TOWER)
        return !walk_finish(session);
    session->walk.going = repeated;
    return true;
}

/*
 * Two commands borrow their keys where those are free. Players of other roguelikes try to wait in
 * the crypt, and should hear that they cannot; and a replay has a way out, as an ended run does.
 */
static enum command command_of(const struct keymap *keymap, keycode key, enum scope scope)
{
    const enum command command = keymap_find(keymap, key, scope);

    if (command != COMMAND_NONE)
        return command;
    if (scope == SCOPE_CRYPT && keymap_binds(keymap, COMMAND_WAIT, keycode_fold(key)))
        return COMMAND_WAIT;
    if (scope == SCOPE_REPLAY && keymap_binds(keymap, COMMAND_WAY_OUT, keycode_fold(key)))
        return COMMAND_WAY_OUT;
    return COMMAND_NONE;
}

static void take_key(struct session *session, keycode key, bool repeated)
{
    const bool in_panel = stack_top(session) != NULL;
    const enum command command = command_of(&session->settings->keymap, key,
                                            in_panel ? SCOPE_PANEL : session_scope(session));

    if (in_panel) {
        if ((repeated && runs_into_screen(session, command)) || panel_take_key(session, key))
            return;
    } else if (session->walk.going) {
        if (meets_walk(session, command, repeated))
            return;
    } else if (repeated && play_drops_repeat(session, command)) {
        return;
    }
    session->walk.going = false;
    if (command == COMMAND_NONE && keycode_is_character(key))
        controls_say_unbound(session, key);
    else
        obey(session, command);
}

void session_key(struct session *session, keycode key, int64_t now)
{
    const struct last_key last = session->last_key;

    begin_input(session, now);
    session->last_key = (struct last_key){keycode_fold(key), now};
    if (session->hidden)
        take_key_unseen(session, key, last.key);
    else
        take_key(session, key,
                 session->settings->repeat_guard && last.key == session->last_key.key &&
                     now - last.at <= REPEAT_MILLISECONDS);
}

/* For all input but keys. Says whether to go on with it. */
static bool accept_input(struct session *session, int64_t now)
{
    begin_input(session, now);
    session->last_key.key = KEYCODE_NONE;
    return !session->hidden && !session_is_over(session);
}

static bool can_go_back(struct session *session)
{
    const struct intention *intention = &session->intention;

    return stack_top(session) != NULL || session->replay != NULL || intention->aiming ||
           intention->looking || intention->previewing;
}

/*
 * It counts as two keys only where Esc goes back. If it also opened the menu, every second stray
 * Alt would play a move. Alt-Backspace is a habit from shells, and must not close a field.
 */
void session_chord(struct session *session, keycode key, int64_t now)
{
    if (can_go_back(session) && key != KEYCODE_BACKSPACE) {
        session_key(session, KEYCODE_ESCAPE, now);
        if (!session_is_over(session))
            session_key(session, key, now);
    } else if (keycode_is_character(key) && accept_input(session, now)) {
        messages_aside(session, "Ignored: Alt with a key, or a key too soon after Esc");
    }
}

void session_command(struct session *session, enum command command, int64_t now)
{
    session->walk.going = false;
    if (accept_input(session, now) || command == COMMAND_QUIT_NOW)
        obey(session, command);
}

void session_click(struct session *session, struct click click, int64_t now)
{
    if (click.kind == CLICK_COMMAND) {
        session_command(session, click.command, now);
        return;
    }
    session->walk.going = false;
    if (!accept_input(session, now))
        return;
    if (stack_top(session) != NULL) {
        if (click.kind == CLICK_ROW)
            panel_choose(session, click.row);
    } else if (click.kind == CLICK_TILE && point_on_grid(click.tile) &&
               (session_scope(session) & SCOPES_PLAYING) != 0) {
        play_click(session, click.tile);
    }
}

void session_scroll(struct session *session, int32_t step, int64_t now)
{
    if (stack_top(session) != NULL && accept_input(session, now))
        panel_move(session, step);
}

void session_enter_text(struct session *session, const char *text, int64_t now)
{
    if (stack_top(session) != NULL && accept_input(session, now))
        panel_enter(session, text);
}

void session_follow_menu(struct session *session, const char *name, int64_t now)
{
    session->walk.going = false;
    if (accept_input(session, now))
        menu_follow(session, name);
}

/* An input method sends a whole word at once, as a paste does. */
static bool is_from_input_method(const struct session *session, keycode key)
{
    return key >= ASCII_END && keycode_is_character(key) &&
           keymap_find(&session->settings->keymap, key, session_scope(session)) == COMMAND_NONE;
}

void session_paste(struct session *session, keycode character, int64_t now)
{
    if (!accept_input(session, now))
        return;
    if (stack_top(session) != NULL)
        panel_type(session, character);
    else if (is_from_input_method(session, character))
        controls_say_unbound(session, character);
    else
        messages_aside(session, "Pasted text ignored");
}

void session_fit_panel(struct session *session, uint32_t scroll_most, uint32_t page)
{
    struct frame *frame = stack_top(session);

    if (frame == NULL)
        return;
    frame->scroll_most = scroll_most;
    frame->page = page > 0 ? page : 1;
    if (frame->scroll > scroll_most)
        frame->scroll = scroll_most;
}
