/* The open screens. Only the top one is shown, and none that was open before a replay. */
#ifndef APP_PANELS_STACK_H
#define APP_PANELS_STACK_H

#include "app/panels/screen.h"
#include "store/fault.h"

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
    char field[FIELD_BYTES_MAX + 1];
};

struct stack {
    uint32_t depth;
    uint32_t covered; /* how many lie under a replay */
    uint32_t serial;
    struct frame frames[STACK_DEPTH_MAX];
    char error[FAULT_MESSAGE_BYTES];
};

/* NULL when no screen is shown. */
struct frame *stack_top(struct session *session);
bool stack_shows(const struct stack *stack, const struct screen *screen);

/* The top screen has other rows now, and is presented as if it had just opened. */
void stack_turn_page(struct session *session);

void stack_select(struct frame *frame, const struct panel *panel, int32_t row);

/* Lays out the top screen on the session's builder. NULL when there is none. */
const struct panel *stack_fill(struct session *session);

int64_t stack_deadline(const struct stack *stack);
void stack_tick(struct session *session);

#endif
