#include "app/panels/stack.h"

#include <stdlib.h>

#include "app/state.h"

enum {
    FIRST_PAGE_LINES = 10,
};

struct frame *stack_top(struct session *session)
{
    struct stack *stack = &session->stack;

    return stack->depth > stack->covered ? &stack->frames[stack->depth - 1] : NULL;
}

bool stack_shows(const struct stack *stack, const struct screen *screen)
{
    return stack->depth > stack->covered && stack->frames[stack->depth - 1].screen == screen;
}

static void note_change(struct session *session)
{
    session->stack.serial++;
    session->stack.error[0] = '\0';
    session->stale = true;
}

void screen_open(struct session *session, const struct screen *screen, const void *argument)
{
    struct stack *stack = &session->stack;
    void *state = stack->depth < STACK_DEPTH_MAX ? calloc(1, screen->state_size + 1) : NULL;

    if (state == NULL) {
        screen_refuse(session, "There is no room for another screen: close one first");
        return;
    }
    stack->frames[stack->depth++] = (struct frame){
        .screen = screen,
        .state = state,
        .selected = NO_ROW,
        .page = FIRST_PAGE_LINES,
        .tick_at = session->now + screen->tick_every,
    };
    note_change(session);
    if (screen->open != NULL)
        screen->open(session, state, argument);
}

void screen_close(struct session *session)
{
    struct stack *stack = &session->stack;

    if (stack->depth == 0)
        return;

    const struct frame frame = stack->frames[--stack->depth];

    if (stack->covered > stack->depth)
        stack->covered = stack->depth;
    note_change(session);
    if (frame.screen->close != NULL)
        frame.screen->close(session, frame.state);
    free(frame.state);
}

void screen_close_all(struct session *session)
{
    while (session->stack.depth > 0)
        screen_close(session);
}

void stack_turn_page(struct session *session)
{
    stack_top(session)->selected = NO_ROW;
    note_change(session);
}

void screen_refuse(struct session *session, const char *format, ...)
{
    struct text error = text_in(session->stack.error, sizeof session->stack.error);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&error, format, arguments);
    va_end(arguments);
    session->stale = true;
    if (stack_top(session) == NULL)
        messages_warn(session, TONE_BAD, "%s", error.bytes);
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

static struct footer usual_footer(struct session *session, const struct panel *panel)
{
    struct panel_builder *builder = &session->builder;
    struct footer footer = {0};

    if (panel->awaits_key)
        return (struct footer){.back = "Esc cancels"};
    if (panel->field != NULL)
        return (struct footer){"Enter accept", "Esc back"};
    if (panel->selected != NO_ROW)
        footer.choose = builder_print(builder, "%s choose", controls_key(session, COMMAND_CHOOSE));
    footer.back = builder_print(builder, "%s back", controls_key(session, COMMAND_MENU));
    return footer;
}

const struct panel *stack_fill(struct session *session)
{
    struct frame *frame = stack_top(session);
    struct panel_builder *builder = &session->builder;
    struct panel *panel = &builder->panel;

    if (frame == NULL)
        return NULL;
    panel->name = frame->screen->name;
    frame->screen->fill(session, frame->state, builder);
    stack_select(frame, panel, row_to_select(frame, panel));
    panel->selected = frame->selected;
    panel->scroll = frame->scroll;
    panel->awaits_key = frame->screen->capture != NULL;
    if (frame->screen->submit != NULL)
        panel->field = builder_escape(builder, frame->field);
    if (session->stack.error[0] != '\0')
        panel->error = session->stack.error;
    if (panel->footer.back == NULL)
        panel->footer = usual_footer(session, panel);
    return panel;
}

int64_t stack_deadline(const struct stack *stack)
{
    if (stack->depth == stack->covered || stack->frames[stack->depth - 1].screen->tick == NULL)
        return NO_DEADLINE;
    return stack->frames[stack->depth - 1].tick_at;
}

void stack_tick(struct session *session)
{
    struct frame *frame = stack_top(session);

    if (session->now < stack_deadline(&session->stack))
        return;
    frame->tick_at = session->now + frame->screen->tick_every;
    frame->screen->tick(session, frame->state);
}
