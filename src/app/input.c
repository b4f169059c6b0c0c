/* Hands each key, command and click to whatever is on top: a panel, an activity, or the run. */
#include "app/screens/screens.h"
#include "app/session_internal.h"
#include "view/controls.h"

enum {
    ASCII_END = 0x80,
    LONG_AGO = 60000,
};

static void begin_input(struct session *session, int64_t now)
{
    session->ui.now = session->input_at = now;
    session->stale = true;
    session->ui.error[0] = '\0';
    session->ui.last_turn.since = now - LONG_AGO;
    ui_begin_messages(&session->ui);
    dispatch_screen(session, saving_conclude(&session->current));
}

/* The scope of whatever is on top. */
static enum scope scope_of(const struct session *session)
{
    if (session->ui.has_panel)
        return SCOPE_PANEL;
    return session->activity != NULL ? session->activity->class->scope(session->activity)
                                     : current_scope(&session->current);
}

/* The game that takes moves, when the scope is a mode's. */
static struct play *play_of(struct session *session)
{
    return session->activity != NULL ? session->activity->class->play(session->activity)
                                     : &session->current.play;
}

/* Input for a panel refers to its rows, so they are laid out first. */
static struct screen_context *laid_out(struct session *session)
{
    session_view(session);
    session->stale = true;
    return &session->screens;
}

static void route_command(struct session *session, enum command command)
{
    if (command == COMMAND_QUIT_NOW)
        session->over = true;
    else if (command == COMMAND_QUIT)
        ask_to_quit(&session->screens);
    else if (session_is_over(session) || command == COMMAND_NONE)
        return;
    else if (command == COMMAND_HELP && stack_shows(&session->stack, &help_screen))
        screen_close(&session->screens);
    else if (session->ui.has_panel)
        panel_command(laid_out(session), command);
    else
        dispatch_command(session, command);
}

/* In a window that is too small to show the question, Q and then Y still quit. */
static void take_key_unseen(struct session *session, keycode key, keycode previous)
{
    const struct keymap *keymap = &session->ui.settings->keymap;
    const enum command command = keymap_find(keymap, key, SCOPE_PANEL);

    if (command == COMMAND_QUIT_NOW || (keycode_fold(key) == 'y' && !command_is_step(command) &&
                                        keymap_find(keymap, previous, SCOPE_PANEL) == COMMAND_QUIT))
        session->over = true;
}

/* A key that is still held down when a screen opens must not be typed into it, or bound by it. */
static bool runs_into_screen(struct session *session, enum command command)
{
    const struct frame *frame = stack_top(&session->stack);

    if (frame->screen->capture != NULL)
        return command == COMMAND_CHOOSE;
    return frame->screen->submit != NULL && frame->field[0] == '\0' && command_is_step(command);
}

/*
 * Says whether a key that comes during a walk is used up. Most keys only stop the walk. Where there
 * are things to take, a player types ahead (fetch, take, travel, take), so those keys finish it.
 */
static bool interrupt_walk(struct session *session, enum command command, bool repeated)
{
    struct current_run *current = &session->current;
    const bool typed_ahead =
        command == COMMAND_TAKE || command == COMMAND_TRAVEL || command == COMMAND_FETCH;

    if (command == COMMAND_QUIT || command == COMMAND_QUIT_NOW)
        return false;
    if (!typed_ahead || repeated ||
        !command_in_mode(COMMAND_TAKE, current->play.game->setup.mode)) {
        current->play.walk.going = repeated;
        return true;
    }
    current->play.walk.at_once = true;
    turn_walk(current);
    return current_is_taken(current) || current_scope(current) == SCOPE_ENDED ||
           !walk_has_arrived(&current->play);
}

/* A replay of a death has a way out, so that key also works there if it is free. */
static enum command command_of(const struct keymap *keymap, keycode key, enum scope scope)
{
    const enum command command = keymap_find(keymap, key, scope);

    if (command != COMMAND_NONE)
        return command;
    if (scope == SCOPE_REPLAY && keymap_binds(keymap, COMMAND_WAY_OUT, keycode_fold(key)))
        return COMMAND_WAY_OUT;
    return COMMAND_NONE;
}

static void take_key(struct session *session, keycode key, bool repeated)
{
    const enum scope scope = scope_of(session);
    const enum command command = command_of(&session->ui.settings->keymap, key, scope);

    if (session->ui.has_panel) {
        if ((repeated && runs_into_screen(session, command)) ||
            panel_take_key(laid_out(session), key))
            return;
    } else if (session->current.play.walk.going) {
        if (interrupt_walk(session, command, repeated))
            return;
    } else if (repeated && (scope & SCOPES_PLAYING) != 0 &&
               play_drops_repeat(play_of(session), command)) {
        return;
    }
    session->current.play.walk.going = false;
    if (command == COMMAND_NONE && keycode_is_character(key))
        controls_say_unbound(&session->ui, key, scope);
    else
        route_command(session, command);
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
                 session->ui.settings->repeat_guard && last.key == session->last_key.key &&
                     now - last.at <= REPEAT_MILLISECONDS);
    dispatch_pending(session);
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
    const struct intention *intention = &session->current.play.intention;

    return session->ui.has_panel || session->activity != NULL || intention->aiming ||
           intention->looking || intention->previewing;
}

/*
 * A chord counts as Esc and a key only where Esc goes back. On the board, one stray chord would
 * open the menu, and the next would close it and play a move. Alt-Backspace is a habit from shells,
 * and must not close a field.
 */
void session_chord(struct session *session, keycode key, int64_t now)
{
    if (can_go_back(session) && key != KEYCODE_BACKSPACE) {
        session_key(session, KEYCODE_ESCAPE, now);
        if (!session_is_over(session))
            session_key(session, key, now);
    } else if (keycode_is_character(key) && accept_input(session, now)) {
        ui_aside(&session->ui, "Ignored: Alt with a key, or a key too soon after Esc");
    }
}

void session_command(struct session *session, enum command command, int64_t now)
{
    session->current.play.walk.going = false;
    if (accept_input(session, now) || command == COMMAND_QUIT_NOW)
        route_command(session, command);
    dispatch_pending(session);
}

void session_click(struct session *session, struct click click, int64_t now)
{
    if (click.kind == CLICK_COMMAND) {
        session_command(session, click.command, now);
        return;
    }
    session->current.play.walk.going = false;
    if (!accept_input(session, now))
        return;
    if (click.kind == CLICK_ROW && session->ui.has_panel)
        panel_choose(laid_out(session), click.row);
    else if (click.kind == CLICK_TILE && point_on_grid(click.tile) &&
             (scope_of(session) & SCOPES_PLAYING) != 0)
        dispatch_play(session, play_click(play_of(session), click.tile));
    dispatch_pending(session);
}

void session_scroll(struct session *session, int32_t step, int64_t now)
{
    if (session->ui.has_panel && accept_input(session, now))
        panel_move(laid_out(session), step, false);
}

void session_enter_text(struct session *session, const char *text, int64_t now)
{
    if (session->ui.has_panel && accept_input(session, now))
        panel_enter(&session->screens, text);
    dispatch_pending(session);
}

void session_follow_menu(struct session *session, const char *name, int64_t now)
{
    session->current.play.walk.going = false;
    if (accept_input(session, now))
        menu_follow(&session->screens, name);
    dispatch_pending(session);
}

/* An input method sends a whole word at once, as a paste does. */
static bool is_from_input_method(const struct session *session, keycode key)
{
    return key >= ASCII_END && keycode_is_character(key) &&
           keymap_find(&session->ui.settings->keymap, key, scope_of(session)) == COMMAND_NONE;
}

void session_paste(struct session *session, keycode character, int64_t now)
{
    if (!accept_input(session, now))
        return;
    if (session->ui.has_panel)
        panel_type(&session->screens, character);
    else if (is_from_input_method(session, character))
        controls_say_unbound(&session->ui, character, scope_of(session));
    else
        ui_aside(&session->ui, "Pasted text ignored");
}

void session_fit_panel(struct session *session, uint32_t scroll_most, uint32_t page)
{
    struct frame *frame = stack_top(&session->stack);

    if (frame == NULL)
        return;
    frame->scroll_most = scroll_most;
    frame->page = page > 0 ? page : 1;
    if (frame->scroll > scroll_most)
        frame->scroll = scroll_most;
}
