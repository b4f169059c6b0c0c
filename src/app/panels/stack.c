#include "app/panels/stack.h"

#include <stdlib.h>

#include "app/state.h"

enum {
    FIRST_PAGE_LINES = 10,
};

struct frame *stack_top(struct sitting *sitting)
{
    struct stack *stack = &sitting->stack;

    return stack->depth > stack->covered ? &stack->frames[stack->depth - 1] : NULL;
}

bool stack_shows(const struct stack *stack, const struct screen *screen)
{
    return stack->depth > stack->covered && stack->frames[stack->depth - 1].screen == screen;
}

static void note_change(struct sitting *sitting)
{
    sitting->stack.serial++;
    sitting->stack.error[0] = '\0';
    sitting->stale = true;
}

void screen_open(struct sitting *sitting, const struct screen *screen, const void *argument)
{
    struct stack *stack = &sitting->stack;
    void *state = stack->depth < STACK_DEPTH_MAX ? calloc(1, screen->state_size + 1) : NULL;

    if (state == NULL) {
        screen_refuse(sitting, "There is no room for another screen: close one first");
        return;
    }
    stack->frames[stack->depth++] = (struct frame){
        .screen = screen,
        .state = state,
        .selected = NO_ROW,
        .page = FIRST_PAGE_LINES,
        .tick_at = sitting->now + screen->tick_every,
    };
    note_change(sitting);
    if (screen->open != NULL)
        screen->open(sitting, state, argument);
}

void screen_close(struct sitting *sitting)
{
    struct stack *stack = &sitting->stack;

    if (stack->depth == 0)
        return;

    const struct frame frame = stack->frames[--stack->depth];

    if (stack->covered > stack->depth)
        stack->covered = stack->depth;
    note_change(sitting);
    if (frame.screen->close != NULL)
        frame.screen->close(sitting, frame.state);
    free(frame.state);
}

void screen_close_all(struct sitting *sitting)
{
    while (sitting->stack.depth > 0)
        screen_close(sitting);
}

void stack_turn_page(struct sitting *sitting)
{
    stack_top(sitting)->selected = NO_ROW;
    note_change(sitting);
}

void screen_refuse(struct sitting *sitting, const char *format, ...)
{
    struct text error = text_in(sitting->stack.error, sizeof sitting->stack.error);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&error, format, arguments);
    va_end(arguments);
    sitting->stale = true;
    if (stack_top(sitting) == NULL)
        messages_warn(sitting, TONE_BAD, "%s", error.bytes);
}

/* The choice at or after a row, or else the last one. */
static int32_t nearest_choice(const struct panel *panel, int32_t wanted)
{
    int32_t found = NO_ROW;

    for (int32_t i = 0; i < (int32_t)panel->row_count && (found == NO_ROW || found < wanted); i++)
        if (panel->rows[i].kind == ROW_CHOICE)
            found = i;
    return found;
}

static int32_t row_to_select(const struct frame *frame, const struct panel *panel)
{
    if (frame->selected == NO_ROW)
        return nearest_choice(panel, panel->selected);
    for (int32_t i = 0; i < (int32_t)panel->row_count; i++)
        if (panel->rows[i].kind == ROW_CHOICE && panel->rows[i].id == frame->selected_id)
            return i;
    return nearest_choice(panel, frame->selected);
}

void stack_select(struct frame *frame, const struct panel *panel, int32_t row)
{
    frame->selected = row;
    if (row != NO_ROW)
        frame->selected_id = panel->rows[row].id;
}

static const char *usual_footer(struct sitting *sitting, const struct panel *panel)
{
    const char *back = controls_key(sitting, COMMAND_MENU);

    if (panel->awaits_key)
        return "Esc cancels";
    if (panel->field != NULL)
        return "Enter accept · Esc back";
    if (panel->selected == NO_ROW)
        return sheet_print(&sitting->sheet, "%s back", back);
    return sheet_print(&sitting->sheet, "%s choose · %s back",
                       controls_key(sitting, COMMAND_CHOOSE), back);
}

const struct panel *stack_fill(struct sitting *sitting)
{
    struct frame *frame = stack_top(sitting);
    struct sheet *sheet = &sitting->sheet;
    struct panel *panel = &sheet->panel;

    if (frame == NULL)
        return NULL;
    panel->name = frame->screen->name;
    frame->screen->fill(sitting, frame->state, sheet);
    stack_select(frame, panel, row_to_select(frame, panel));
    panel->selected = frame->selected;
    panel->scroll = frame->scroll;
    panel->awaits_key = frame->screen->capture != NULL;
    if (frame->screen->submit != NULL)
        panel->field = sheet_escape(sheet, frame->field);
    if (sitting->stack.error[0] != '\0')
        panel->error = sitting->stack.error;
    if (panel->footer == NULL)
        panel->footer = usual_footer(sitting, panel);
    return panel;
}

int64_t stack_deadline(const struct stack *stack)
{
    if (stack->depth == stack->covered || stack->frames[stack->depth - 1].screen->tick == NULL)
        return NO_DEADLINE;
    return stack->frames[stack->depth - 1].tick_at;
}

void stack_tick(struct sitting *sitting)
{
    struct frame *frame = stack_top(sitting);

    if (sitting->now < stack_deadline(&sitting->stack))
        return;
    frame->tick_at = sitting->now + frame->screen->tick_every;
    frame->screen->tick(sitting, frame->state);
}
