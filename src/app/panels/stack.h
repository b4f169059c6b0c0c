/* The open screens. Only the top one is shown, and none that was open before an activity. */
#ifndef APP_PANELS_STACK_H
#define APP_PANELS_STACK_H

#include "app/panels/screen.h"

enum {
    STACK_DEPTH_MAX = 8,
};

struct frame {
    const struct screen *screen;
    void *state;
    int32_t selected;    /* a row, or NO_ROW until the screen has been laid out */
    int32_t selected_id; /* that row's, by which it is found again when the rows change */
    uint32_t scroll, scroll_most, page;
    int64_t tick_at;
    bool loading; /* its screen's `load` has yet to succeed */
    char field[FIELD_BYTES_MAX + 1];
};

struct stack {
    uint32_t depth;
    uint32_t covered; /* how many lie under an activity */
    uint32_t serial;
    struct frame frames[STACK_DEPTH_MAX];
};

/* NULL when no screen is shown. */
struct frame *stack_top(struct stack *stack);
bool stack_shows(const struct stack *stack, const struct screen *screen);

/* Hides this many screens, from the bottom, and shows any above them. */
void stack_cover(struct screen_context *context, uint32_t covered);

void stack_select(struct frame *frame, const struct panel *panel, int32_t row);

/* Lays out the top screen. NULL when there is none. */
const struct panel *stack_fill(struct screen_context *context, struct panel_builder *builder);

int64_t stack_deadline(const struct stack *stack);
void stack_tick(struct screen_context *context);

/* panel_input.c: input for the top screen. The context's view must be up to date for the first
 * four. */
bool panel_take_key(struct screen_context *context,
                    keycode key); /* false leaves it to the keymap */
void panel_command(struct screen_context *context, enum command command);
void panel_move(struct screen_context *context, int32_t step, bool wraps);
void panel_choose(struct screen_context *context, uint32_t row);
void panel_type(struct screen_context *context, keycode character);
void panel_enter(struct screen_context *context, const char *text);

#endif
