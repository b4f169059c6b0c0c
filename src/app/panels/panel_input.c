#include "app/panels/panel_input.h"

#include <string.h>

#include "app/screens/screens.h"
#include "app/state.h"

static const struct panel *shown_panel(struct session *session)
{
    const struct panel *panel = session_view(session)->panel;

    session->stale = true;
    return panel;
}

static void scroll_by(struct frame *frame, int32_t lines)
{
    const int64_t wanted = (int64_t)frame->scroll + lines;

    frame->scroll = wanted < 0                    ? 0
                    : wanted > frame->scroll_most ? frame->scroll_most
                                                  : (uint32_t)wanted;
}

/* Stops at either end of the list, and says whether it moved. */
static bool select_further(struct frame *frame, const struct panel *panel, int32_t steps)
{
    const int32_t start = frame->selected;
    const int32_t step = sign_of(steps);

    for (int32_t row = start + step; steps != 0 && row >= 0 && row < (int32_t)panel->row_count;
         row += step) {
        if (panel->rows[row].kind == ROW_CHOICE) {
            stack_select(frame, panel, row);
            steps -= step;
        }
    }
    return frame->selected != start;
}

void panel_move(struct session *session, int32_t step)
{
    const struct panel *panel = shown_panel(session);

    if (panel->selected == NO_ROW)
        scroll_by(stack_top(session), step);
    else
        select_further(stack_top(session), panel, step);
}

static void move_round(struct session *session, int32_t step)
{
    const struct panel *panel = shown_panel(session);
    struct frame *frame = stack_top(session);

    if (panel->selected == NO_ROW)
        scroll_by(frame, step);
    else if (!select_further(frame, panel, step))
        select_further(frame, panel, -step * BUILDER_ROWS_MAX);
}

void panel_choose(struct session *session, uint32_t row)
{
    const struct panel *panel = shown_panel(session);
    struct frame *frame = stack_top(session);

    if (row >= panel->row_count || panel->rows[row].kind != ROW_CHOICE)
        return;
    stack_select(frame, panel, (int32_t)row);
    if (frame->screen->choose != NULL)
        frame->screen->choose(session, frame->state, panel->rows[row].id);
}

/* The field is copied, since the screen may close as it takes it. */
static void submit(struct session *session, const struct frame *frame)
{
    char typed[sizeof frame->field];

    memcpy(typed, frame->field, sizeof typed);
    frame->screen->submit(session, frame->state, typed);
}

static void confirm(struct session *session)
{
    const struct frame *frame = stack_top(session);
    const int32_t selected = shown_panel(session)->selected;

    if (frame->screen->submit != NULL)
        submit(session, frame);
    else if (selected != NO_ROW)
        panel_choose(session, (uint32_t)selected);
    else
        screen_close(session);
}

static void adjust(struct session *session, int32_t step)
{
    const struct panel *panel = shown_panel(session);
    const struct frame *frame = stack_top(session);
    const int32_t id = panel->selected == NO_ROW ? NO_ROW : panel->rows[panel->selected].id;

    if (frame->screen->adjust != NULL)
        frame->screen->adjust(session, frame->state, id, step);
}

void panel_obey(struct session *session, enum command command)
{
    const int32_t page = (int32_t)stack_top(session)->page;

    if (command == COMMAND_UP || command == COMMAND_DOWN)
        move_round(session, command == COMMAND_UP ? -1 : 1);
    else if (command == COMMAND_LEFT || command == COMMAND_RIGHT)
        adjust(session, command == COMMAND_LEFT ? -1 : 1);
    else if (command == COMMAND_PAGE_UP || command == COMMAND_PAGE_DOWN)
        panel_move(session, command == COMMAND_PAGE_UP ? -page : page);
    else if (command == COMMAND_CHOOSE)
        confirm(session);
    else if (command == COMMAND_MENU ||
             (command == COMMAND_HELP && stack_shows(&session->stack, &help_screen)))
        screen_close(session);
}

static void refuse_length(struct session *session)
{
    screen_refuse(session, "That is too long: the limit is %d bytes", FIELD_BYTES_MAX);
}

void panel_type(struct session *session, keycode character)
{
    struct frame *frame = stack_top(session);
    struct text added = TEXT_OF_SIZE(sizeof frame->field);
    const size_t length = strlen(frame->field);

    if (frame->screen->submit == NULL || !keycode_is_character(character))
        return;
    keycode_add_character(&added, character);
    if (length + added.length < sizeof frame->field)
        memcpy(frame->field + length, added.bytes, added.length + 1);
    else
        refuse_length(session);
}

static void erase_character(char *field)
{
    size_t length = strlen(field);

    while (length > 0 && ((uint8_t)field[--length] & 0xC0) == 0x80)
        continue;
    field[length] = '\0';
}

static void edit_field(struct session *session, struct frame *frame, keycode key)
{
    if (key == KEYCODE_ENTER)
        submit(session, frame);
    else if (key == KEYCODE_BACKSPACE)
        erase_character(frame->field);
    else if (key == KEYCODE_CONTROL_U)
        frame->field[0] = '\0';
    else
        panel_type(session, key);
}

/* A key that moves is never a shortcut, so that it cannot answer a question. */
static bool choose_by_shortcut(struct session *session, keycode key)
{
    const struct panel *panel = shown_panel(session);

    if (command_is_step(keymap_find(&session->settings->keymap, key, SCOPE_PANEL)))
        return false;
    for (uint32_t row = 0; row < panel->row_count; row++) {
        if (panel->rows[row].shortcut != 0 &&
            (keycode)panel->rows[row].shortcut == keycode_fold(key)) {
            panel_choose(session, row);
            return true;
        }
    }
    return false;
}

bool panel_take_key(struct session *session, keycode key)
{
    struct frame *frame = stack_top(session);
    const struct screen *screen = frame->screen;

    if (key == KEYCODE_CONTROL_C)
        return false;
    if (screen->capture == NULL && screen->submit == NULL)
        return choose_by_shortcut(session, key);
    if (key == KEYCODE_ESCAPE)
        screen_close(session);
    else if (screen->capture != NULL)
        screen->capture(session, frame->state, keycode_fold(key));
    else
        edit_field(session, frame, key);
    return true;
}

void panel_enter(struct session *session, const char *text)
{
    struct frame *frame = stack_top(session);
    const struct screen *screen = frame->screen;

    if (screen->capture != NULL && keycode_parse(text) != KEYCODE_NONE)
        screen->capture(session, frame->state, keycode_parse(text));
    else if (screen->capture != NULL)
        screen_refuse(session, "That is not a key: give one character, or a name such as space");
    else if (screen->submit != NULL && strlen(text) > FIELD_BYTES_MAX)
        refuse_length(session);
    else if (screen->submit != NULL)
        screen->submit(session, frame->state, text);
}
