#include "app/panels/stack.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "util/clock.h"

enum {
    FIRST_PAGE_LINES = 10,
    LOADING_MILLISECONDS = 100,
};

struct frame *stack_top(struct stack *stack)
{
    return stack->depth > stack->covered ? &stack->frames[stack->depth - 1] : NULL;
}

bool stack_shows(const struct stack *stack, const struct screen *screen)
{
    return stack->depth > stack->covered && stack->frames[stack->depth - 1].screen == screen;
}

static void note_change(struct screen_context *context)
{
    struct stack *stack = context->stack;

    stack->serial++;
    context->state = stack->depth > 0 ? stack->frames[stack->depth - 1].state : NULL;
    context->ui->error[0] = '\0';
    context->ui->has_panel = stack_top(stack) != NULL;
}

/* A query can set off another update, if it finds the index damaged. */
static void try_loading(struct screen_context *context, int64_t patience)
{
    struct frame *frame = stack_top(context->stack);
    struct index *index = frame->screen->index(context->env);

    frame->loading = true;
    while (frame->loading && index_wait(index, patience) && index_fault(index) == NULL)
        frame->loading = !frame->screen->load(context);

    const bool failed = index_fault(index) != NULL;
    frame->tick_at = failed ? NO_DEADLINE : context->ui->now + LOADING_MILLISECONDS;
    if (failed || !frame->loading)
        screen_turn_page(context);
}

void screen_reload(struct screen_context *context)
{
    index_refresh(stack_top(context->stack)->screen->index(context->env), REFRESH_ALL);
    try_loading(context, ui_patience(context->ui));
}

static void fill_loading(struct screen_context *context, struct panel_builder *builder,
                         struct index *index)
{
    const struct fault *fault = index_fault(index);

    builder->panel.name = "indexing";
    builder->panel.title = fault != NULL ? "The scores cannot be read" : "One moment";
    builder->panel.text =
        fault != NULL
            ? environment_fault(context->env, fault)
            : builder_print(builder, "Indexing the scores: %" PRIu32 "%%. You can play meanwhile.",
                            index_percent(index));
}

void screen_open(struct screen_context *context, const struct screen *screen, const void *initial)
{
    struct stack *stack = context->stack;
    void *state = stack->depth < STACK_DEPTH_MAX ? calloc(1, screen->state_size + 1) : NULL;

    if (state == NULL) {
        ui_refuse(context->ui, "There is no room for another screen: close one first");
        return;
    }
    stack->frames[stack->depth++] = (struct frame){
        .screen = screen,
        .state = state,
        .selected = NO_ROW,
        .page = FIRST_PAGE_LINES,
        .tick_at = context->ui->now + screen->tick_every,
    };
    note_change(context);
    if (initial != NULL)
        memcpy(state, initial, screen->state_size);
    if (screen->open != NULL)
        screen->open(context);
    if (screen->load != NULL)
        screen_reload(context);
}

void screen_close(struct screen_context *context)
{
    struct stack *stack = context->stack;

    if (stack->depth == 0)
        return;

    const struct frame *frame = &stack->frames[--stack->depth];

    if (frame->screen->close != NULL)
        frame->screen->close(context);
    free(frame->state);
    if (stack->covered > stack->depth)
        stack->covered = stack->depth;
    note_change(context);
}

void screen_close_all(struct screen_context *context)
{
    while (context->stack->depth > 0)
        screen_close(context);
}

void screen_turn_page(struct screen_context *context)
{
    stack_top(context->stack)->selected = NO_ROW;
    note_change(context);
}

void screen_stop_ticking(struct screen_context *context)
{
    stack_top(context->stack)->tick_at = NO_DEADLINE;
}

void screen_start_run(struct screen_context *context, struct setup setup, enum origin origin)
{
    context->request = (struct screen_request){REQUEST_START, setup, .origin = origin};
}

void screen_take_over(struct screen_context *context, const struct recording *recording,
                      uint32_t step)
{
    context->request =
        (struct screen_request){REQUEST_BRANCH, .recording = recording, .step = step};
}

void screen_show(struct screen_context *context, struct activity *activity)
{
    if (activity != NULL)
        context->request = (struct screen_request){REQUEST_SHOW, .activity = activity};
}

void screen_show_challenge(struct screen_context *context, const struct challenge *challenge,
                           struct challenge_series *series)
{
    screen_show(context, challenge_open(context->ui, challenge, series));
}

void stack_cover(struct screen_context *context, uint32_t covered)
{
    struct stack *stack = context->stack;

    stack->covered = covered < stack->depth ? covered : stack->depth;
    stack->serial++;
    context->ui->has_panel = stack_top(stack) != NULL;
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

static struct footer usual_footer(struct screen_context *context, struct panel_builder *builder,
                                  const struct panel *panel)
{
    struct footer footer = {0};

    if (panel->awaits_key)
        return (struct footer){.back = "Esc cancels"};
    if (panel->field != NULL)
        return (struct footer){"Enter accept", "Esc back"};
    if (panel->selected != NO_ROW)
        footer.choose = builder_print(builder, "%s choose", ui_key(context->ui, COMMAND_CHOOSE));
    footer.back = builder_print(builder, "%s back", ui_key(context->ui, COMMAND_MENU));
    return footer;
}

const struct panel *stack_fill(struct screen_context *context, struct panel_builder *builder)
{
    struct frame *frame = stack_top(context->stack);
    struct panel *panel = &builder->panel;

    if (frame == NULL)
        return NULL;
    panel->name = frame->screen->name;
    if (frame->loading)
        fill_loading(context, builder, frame->screen->index(context->env));
    else
        frame->screen->fill(context, builder);
    stack_select(frame, panel, row_to_select(frame, panel));
    panel->selected = frame->selected;
    panel->scroll = frame->scroll;
    panel->awaits_key = frame->screen->capture != NULL;
    if (frame->screen->submit != NULL)
        panel->field = builder_escape(builder, frame->field);
    if (context->ui->error[0] != '\0')
        panel->error = context->ui->error;
    if (panel->footer.back == NULL)
        panel->footer = usual_footer(context, builder, panel);
    return panel;
}

int64_t stack_deadline(const struct stack *stack)
{
    if (stack->depth == stack->covered)
        return NO_DEADLINE;

    const struct frame *frame = &stack->frames[stack->depth - 1];
    return frame->loading || frame->screen->tick != NULL ? frame->tick_at : NO_DEADLINE;
}

void stack_tick(struct screen_context *context)
{
    struct frame *frame = stack_top(context->stack);

    if (context->ui->now < stack_deadline(context->stack))
        return;
    frame->tick_at = context->ui->now + frame->screen->tick_every;
    if (frame->loading)
        try_loading(context, 0);
    else
        frame->screen->tick(context);
}
