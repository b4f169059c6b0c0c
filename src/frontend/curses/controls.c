#include "frontend/curses/controls.h"

/* The repeat guard treats a burst as a paste, except in a text field, where its Enter must work. */
static bool plays_bursts(struct session *session)
{
    const struct view *view = session_view(session);
    return !view->settings->repeat_guard || (view->panel != NULL && view->panel->field != NULL);
}

void controls_apply(struct session *session, const struct canvas *canvas, const struct input *input,
                    int64_t now)
{
    struct click click;

    if (canvas->scroll_page > 0)
        session_fit_panel(session, (uint32_t)canvas->scroll_most, (uint32_t)canvas->scroll_page);
    switch (input->kind) {
    case INPUT_KEY:
        session_key(session, input->key, now);
        break;
    case INPUT_BURST:
        if (plays_bursts(session))
            session_key(session, input->key, now);
        else
            session_paste(session, input->key, now);
        break;
    case INPUT_PASTED:
        session_paste(session, input->key, now);
        break;
    case INPUT_CLICK:
        if (canvas_click(canvas, input->column, input->row, &click))
            session_click(session, click, now);
        break;
    case INPUT_WHEEL:
        session_scroll(session, input->scroll, now);
        break;
    case INPUT_CHORD:
        session_chord(session, input->key, now);
        break;
    case INPUT_ANSWER:
        break;
    }
}
