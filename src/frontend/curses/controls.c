#include "frontend/curses/controls.h"

/* A field may be filled and sent in one go. Anywhere else, the guard takes a burst for a paste. */
static bool plays_bursts(struct sitting *sitting)
{
    const struct view *view = sitting_view(sitting);
    return !view->settings->repeat_guard || (view->panel != NULL && view->panel->field != NULL);
}

void controls_apply(struct sitting *sitting, const struct canvas *canvas, const struct input *input,
                    int64_t now)
{
    struct click click;
    switch (input->kind) {
    case INPUT_KEY:
        sitting_key(sitting, input->key, now);
        break;
    case INPUT_BURST:
        if (plays_bursts(sitting))
            sitting_key(sitting, input->key, now);
        else
            sitting_paste(sitting, input->key, now);
        break;
    case INPUT_PASTED:
        sitting_paste(sitting, input->key, now);
        break;
    case INPUT_CLICK:
        if (canvas_click(canvas, input->column, input->row, &click))
            sitting_click(sitting, click, now);
        break;
    case INPUT_WHEEL:
        sitting_scroll(sitting, input->scroll, now);
        break;
    case INPUT_CHORD:
        sitting_chord(sitting, input->key, now);
        break;
    case INPUT_ANSWER:
        break;
    }
}
