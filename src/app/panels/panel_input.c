/* Input while a screen is shown. */
#include <string.h>

#include "app/panels/stack.h"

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

void panel_move(struct screen_context *context, int32_t step, bool wraps)
{
    const struct panel *panel = context->view->panel;
    struct frame *frame = stack_top(context->stack);

    if (panel->selected == NO_ROW)
        scroll_by(frame, step);
    else if (!select_further(frame, panel, step) && wraps)
        select_further(frame, panel, -step * BUILDER_ROWS_MAX);
}

void panel_choose(struct screen_context *context, uint32_t row)
{
    const struct panel *panel = context->view->panel;
    struct frame *frame = stack_top(context->stack);

    if (row >= panel->row_count || panel->rows[row].kind != ROW_CHOICE)
        return;
    stack_select(frame, panel, (int32_t)row);
    if (frame->screen->choose != NULL)
        frame->screen->choose(context, panel->rows[row].id);
}

/* The field is copied, since the screen may close as it takes it. */
static void submit(struct screen_context *context, const struct frame *frame)
{
    char typed[sizeof frame->field];

    memcpy(typed, frame->field, sizeof typed);
    frame->screen->submit(context, typed);
}

static void confirm(struct screen_context *context)
{
    const struct frame *frame = stack_top(context->stack);
    const int32_t selected = context->view->panel->selected;

    if (frame->screen->submit != NULL)
        submit(context, frame);
    else if (selected != NO_ROW)
        panel_choose(context, (uint32_t)selected);
    else
        screen_close(context);
}

static void adjust(struct screen_context *context, int32_t step)
{
    const struct panel *panel = context->view->panel;
    const struct frame *frame = stack_top(context->stack);
    const int32_t id = panel->selected == NO_ROW ? NO_ROW : panel->rows[panel->selected].id;

    if (frame->screen->adjust != NULL)
        frame->screen->adjust(context, id, step);
}

void panel_command(struct screen_context *context, enum command command)
{
    const int32_t page = (int32_t)stack_top(context->stack)->page;

    if (command == COMMAND_UP || command == COMMAND_DOWN)
        panel_move(context, command == COMMAND_UP ? -1 : 1, true);
    else if (command == COMMAND_LEFT || command == COMMAND_RIGHT)
        adjust(context, command == COMMAND_LEFT ? -1 : 1);
    else if (command == COMMAND_PAGE_UP || command == COMMAND_PAGE_DOWN)
        panel_move(context, command == COMMAND_PAGE_UP ? -page : page, false);
    else if (command == COMMAND_CHOOSE)
        confirm(context);
    else if (command == COMMAND_MENU)
        screen_close(context);
}

static void refuse_length(struct screen_context *context)
{
    ui_refuse(context->ui, "That is too long: the limit is %d bytes", FIELD_BYTES_MAX);
}

void panel_type(struct screen_context *context, keycode character)
{
    struct frame *frame = stack_top(context->stack);
    struct text added = TEXT_OF_SIZE(sizeof frame->field);
    const size_t length = strlen(frame->field);

    if (frame->screen->submit == NULL || !keycode_is_character(character))
        return;
    keycode_add_character(&added, character);
    if (length + added.length < sizeof frame->field)
        memcpy(frame->field + length, added.bytes, added.length + 1);
    else
        refuse_length(context);
}

static void erase_character(char *field)
{
    size_t length = strlen(field);

    while (length > 0 && ((uint8_t)field[--length] & 0xC0) == 0x80)
        continue;
    field[length] = '\0';
}

static void edit_field(struct screen_context *context, struct frame *frame, keycode key)
{
    if (key == KEYCODE_ENTER)
        submit(context, frame);
    else if (key == KEYCODE_BACKSPACE)
        erase_character(frame->field);
    else if (key == KEYCODE_CONTROL_U)
        frame->field[0] = '\0';
    else
        panel_type(context, key);
}

/* A key that moves is never a shortcut, so that it cannot answer a question. */
static bool choose_by_shortcut(struct screen_context *context, keycode key)
{
    const struct panel *panel = context->view->panel;

    if (command_is_step(keymap_find(&context->preferences->settings.keymap, key, SCOPE_PANEL)))
        return false;
    for (uint32_t row = 0; row < panel->row_count; row++) {
        if (panel->rows[row].shortcut != 0 &&
            (keycode)panel->rows[row].shortcut == keycode_fold(key)) {
            panel_choose(context, row);
            return true;
        }
    }
    return false;
}

bool panel_take_key(struct screen_context *context, keycode key)
{
    struct frame *frame = stack_top(context->stack);
    const struct screen *screen = frame->screen;

    if (key == KEYCODE_CONTROL_C)
        return false;
    if (screen->capture == NULL && screen->submit == NULL)
        return choose_by_shortcut(context, key);
    if (key == KEYCODE_ESCAPE)
        screen_close(context);
    else if (screen->capture != NULL)
        screen->capture(context, keycode_fold(key));
    else
        edit_field(context, frame, key);
    return true;
}

void panel_enter(struct screen_context *context, const char *text)
{
    struct frame *frame = stack_top(context->stack);
    const struct screen *screen = frame->screen;

    if (screen->capture != NULL && keycode_parse(text) != KEYCODE_NONE)
        screen->capture(context, keycode_parse(text));
    else if (screen->capture != NULL)
        ui_refuse(context->ui, "That is not a key: give one character, or a name such as space");
    else if (screen->submit != NULL && strlen(text) > FIELD_BYTES_MAX)
        refuse_length(context);
    else if (screen->submit != NULL)
        screen->submit(context, text);
}
