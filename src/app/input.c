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

static void begin_input(struct sitting *sitting, int64_t now)
{
    sitting->now = sitting->input_at = now;
    sitting->stale = true;
    sitting->stack.error[0] = '\0';
    sitting->last_turn.since = now - LONG_AGO;
    messages_begin(sitting);
    saving_conclude(sitting);
}

static void obey_on_board(struct sitting *sitting, enum command command)
{
    if (command == COMMAND_HELP)
        screen_open(sitting, &help_screen, NULL);
    else if (command == COMMAND_BUILD)
        screen_open(sitting, &build_screen, NULL);
    else if (sitting->replay != NULL)
        replay_obey(sitting, command);
    else if (sitting_scope(sitting) == SCOPE_ENDED)
        ending_obey(sitting, command);
    else
        play_obey(sitting, command);
}

static void obey(struct sitting *sitting, enum command command)
{
    if (command == COMMAND_QUIT_NOW) {
        sitting->over = true;
    } else if (command == COMMAND_QUIT) {
        ask_to_quit(sitting);
    } else if (sitting_is_over(sitting) || command == COMMAND_NONE) {
        return;
    } else if (stack_top(sitting) != NULL) {
        panel_obey(sitting, command);
    } else {
        obey_on_board(sitting, command);
    }
}

/* The question cannot be seen, but Q and then Y still quit. */
static void take_key_unseen(struct sitting *sitting, keycode key, keycode previous)
{
    const struct keymap *keymap = &sitting->settings->keymap;
    const enum command command = keymap_find(keymap, key, SCOPE_PANEL);

    if (command == COMMAND_QUIT_NOW || (keycode_fold(key) == 'y' && !command_is_step(command) &&
                                        keymap_find(keymap, previous, SCOPE_PANEL) == COMMAND_QUIT))
        sitting->over = true;
}

/* A key that is still held down when a screen opens must not be typed into it, or bound by it. */
static bool runs_into_screen(struct sitting *sitting, enum command command)
{
    const struct frame *frame = stack_top(sitting);

    if (frame->screen->capture != NULL)
        return command == COMMAND_CHOOSE;
    return frame->screen->submit != NULL && frame->field[0] == '\0' && command_is_step(command);
}

/*
 * Says whether the key is spent. Most only stop the walk, but in the tower one that is meant for
 * its end is typed ahead, as in fetch, take, travel, take.
 */
static bool meets_walk(struct sitting *sitting, enum command command, bool repeated)
{
    const bool follows_on =
        command == COMMAND_TAKE || command == COMMAND_TRAVEL || command == COMMAND_FETCH;

    if (command == COMMAND_QUIT || command == COMMAND_QUIT_NOW)
        return false;
    if (follows_on && !repeated && sitting_scope(sitting) == SCOPE_TOWER)
        return !walk_finish(sitting);
    sitting->walk.going = repeated;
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

static void take_key(struct sitting *sitting, keycode key, bool repeated)
{
    const bool in_panel = stack_top(sitting) != NULL;
    const enum command command = command_of(&sitting->settings->keymap, key,
                                            in_panel ? SCOPE_PANEL : sitting_scope(sitting));

    if (in_panel) {
        if ((repeated && runs_into_screen(sitting, command)) || panel_take_key(sitting, key))
            return;
    } else if (sitting->walk.going) {
        if (meets_walk(sitting, command, repeated))
            return;
    } else if (repeated && play_drops_repeat(sitting, command)) {
        return;
    }
    sitting->walk.going = false;
    if (command == COMMAND_NONE && keycode_is_character(key))
        controls_say_unbound(sitting, key);
    else
        obey(sitting, command);
}

void sitting_key(struct sitting *sitting, keycode key, int64_t now)
{
    const struct last_key last = sitting->last_key;

    begin_input(sitting, now);
    sitting->last_key = (struct last_key){keycode_fold(key), now};
    if (sitting->hidden)
        take_key_unseen(sitting, key, last.key);
    else
        take_key(sitting, key,
                 sitting->settings->repeat_guard && last.key == sitting->last_key.key &&
                     now - last.at <= REPEAT_MILLISECONDS);
}

/* For all input but keys. Says whether to go on with it. */
static bool accept_input(struct sitting *sitting, int64_t now)
{
    begin_input(sitting, now);
    sitting->last_key.key = KEYCODE_NONE;
    return !sitting->hidden && !sitting_is_over(sitting);
}

static bool can_go_back(struct sitting *sitting)
{
    const struct intention *intention = &sitting->intention;

    return stack_top(sitting) != NULL || sitting->replay != NULL || intention->aiming ||
           intention->looking || intention->previewing;
}

/*
 * It counts as two keys only where Esc goes back. If it also opened the menu, every second stray
 * Alt would play a move. Alt-Backspace is a habit from shells, and must not close a field.
 */
void sitting_chord(struct sitting *sitting, keycode key, int64_t now)
{
    if (can_go_back(sitting) && key != KEYCODE_BACKSPACE) {
        sitting_key(sitting, KEYCODE_ESCAPE, now);
        if (!sitting_is_over(sitting))
            sitting_key(sitting, key, now);
    } else if (keycode_is_character(key) && accept_input(sitting, now)) {
        messages_aside(sitting, "Ignored: Alt with a key, or a key too soon after Esc");
    }
}

void sitting_command(struct sitting *sitting, enum command command, int64_t now)
{
    sitting->walk.going = false;
    if (accept_input(sitting, now) || command == COMMAND_QUIT_NOW)
        obey(sitting, command);
}

void sitting_click(struct sitting *sitting, struct click click, int64_t now)
{
    if (click.kind == CLICK_COMMAND) {
        sitting_command(sitting, click.command, now);
        return;
    }
    sitting->walk.going = false;
    if (!accept_input(sitting, now))
        return;
    if (stack_top(sitting) != NULL) {
        if (click.kind == CLICK_ROW)
            panel_choose(sitting, click.row);
    } else if (click.kind == CLICK_TILE && point_on_grid(click.tile) &&
               (sitting_scope(sitting) & SCOPES_PLAYING) != 0) {
        play_click(sitting, click.tile);
    }
}

void sitting_scroll(struct sitting *sitting, int32_t step, int64_t now)
{
    if (stack_top(sitting) != NULL && accept_input(sitting, now))
        panel_move(sitting, step);
}

void sitting_enter_text(struct sitting *sitting, const char *text, int64_t now)
{
    if (stack_top(sitting) != NULL && accept_input(sitting, now))
        panel_enter(sitting, text);
}

void sitting_follow_menu(struct sitting *sitting, const char *name, int64_t now)
{
    sitting->walk.going = false;
    if (accept_input(sitting, now))
        menu_follow(sitting, name);
}

/* An input method sends a whole word at once, as a paste does. */
static bool is_from_input_method(const struct sitting *sitting, keycode key)
{
    return key >= ASCII_END && keycode_is_character(key) &&
           keymap_find(&sitting->settings->keymap, key, sitting_scope(sitting)) == COMMAND_NONE;
}

void sitting_paste(struct sitting *sitting, keycode character, int64_t now)
{
    if (!accept_input(sitting, now))
        return;
    if (stack_top(sitting) != NULL)
        panel_type(sitting, character);
    else if (is_from_input_method(sitting, character))
        controls_say_unbound(sitting, character);
    else
        messages_aside(sitting, "Pasted text ignored");
}

void sitting_fit_panel(struct sitting *sitting, uint32_t scroll_most, uint32_t page)
{
    struct frame *frame = stack_top(sitting);

    if (frame == NULL)
        return;
    frame->scroll_most = scroll_most;
    frame->page = page > 0 ? page : 1;
    if (frame->scroll > scroll_most)
        frame->scroll = scroll_most;
}
