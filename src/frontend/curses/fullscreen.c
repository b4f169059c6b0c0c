#include "frontend/frontend.h"

#include "frontend/curses/capabilities.h"
#include "render/canvas.h"
#include "render/draw.h"
#include "term/modes.h"
#include "term/pace.h"
#include "term/parser.h"
#include "term/wakeup.h"
#include "util/clock.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    HANDOVER_MICROSECONDS = 200,
    READ_BYTES = 1024,
    PARSED_BYTES = 128, /* at a time, since each may become an input, which is large */
};

static const char no_memory[] =
    "not enough memory for a window of this size: make it smaller, or try --plain";

struct fullscreen {
    struct session *session;
    struct parser parser;
    struct canvas canvas;
    struct painter painter;
    struct pace pace;
    struct probe probe;

    struct display display;
    uint8_t colours; /* the setting that the display's tier came from */
    bool mouse;      /* the setting that the terminal's modes came from */
    uint32_t panel_serial;
    bool needs_frame;
    bool backlog; /* the last frame was still on its way out when that was last asked */
    bool leaving; /* keys are no longer played */
    bool ended;
    const char *failure; /* or NULL */
};

bool fullscreen_possible(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && capabilities_load();
}

/* Sends `change`, and records the codes that will undo all the modes that are then on. */
static void change_modes(const struct fullscreen *front, const char *change)
{
    struct text leave = TEXT_OF_SIZE(MODES_BYTES_MAX);
    text_add(&leave, "%s", capabilities_mouse_codes(front->mouse, &front->probe).leave);
    capabilities_leave_screen(&leave);
    modes_enter(change, leave.bytes);
}

/*
 * The questions go just ahead of the first frame, which wipes any mark that they leave. A terminal
 * answers in order, so when it has given its status no other answer is on the way.
 */
static void take_terminal(struct fullscreen *front, bool asks)
{
    const struct settings *settings = session_view(front->session)->settings;
    struct text enter = TEXT_OF_SIZE(MODES_BYTES_MAX);
    capabilities_enter_screen(&enter);
    if (asks)
        capabilities_add_questions(front->display.ascii || settings->ascii, &enter);
    text_add(&enter, "%s%s", capabilities_mouse_codes(front->mouse, &front->probe).enter,
             asks ? PACE_QUESTION : "");
    change_modes(front, enter.bytes);
    if (asks)
        pace_note_handshake(&front->pace, clock_milliseconds());
}

static void switch_mouse(struct fullscreen *front)
{
    struct text change = TEXT_OF_SIZE(MODES_BYTES_MAX);
    text_add(&change, "%s", capabilities_mouse_codes(front->mouse, &front->probe).leave);
    front->mouse = !front->mouse;
    text_add(&change, "%s", capabilities_mouse_codes(front->mouse, &front->probe).enter);
    change_modes(front, change.bytes);
}

static void handle_answer(struct fullscreen *front, const char *answer, int64_t now)
{
    const struct probe before = front->probe;
    if (strcmp(answer, &PACE_ANSWER[1]) == 0)
        pace_note_answer(&front->pace, now);
    probe_note(&front->probe, answer);

    if (front->probe.direct_colour != before.direct_colour) {
        front->display.tier = capabilities_tier(front->colours, &front->probe);
        front->needs_frame = true;
    }
    if (front->probe.wide_symbols != before.wide_symbols) {
        front->display.ascii = true;
        front->painter.stale = true;
        front->needs_frame = true;
    }
    if (front->probe.alternate_scroll_off != before.alternate_scroll_off)
        change_modes(front, "");
    front->painter.writer.synchronises = front->probe.synchronises;
}

static void draw_frame(struct fullscreen *front, int64_t now)
{
    const struct view *view = session_view(front->session);
    if (view->settings->colours != front->colours) {
        front->colours = view->settings->colours;
        front->display.tier = capabilities_tier(front->colours, &front->probe);
    }
    if ((view->settings->mouse != 0) != front->mouse)
        switch_mouse(front);
    front->display.slow = pace_is_slow(&front->pace);
    front->panel_serial = view->panel_serial;
    draw_view(&front->canvas, view, front->display, now);
}

static void fit_window(struct fullscreen *front)
{
    const struct window window = modes_window();
    if (!canvas_resize(&front->canvas, window.columns, window.rows))
        front->failure = no_memory;
    front->painter.stale = true;
    session_set_hidden(front->session, !draw_fits(&front->canvas));
    session_set_panel_width(front->session, (uint32_t)draw_panel_width(&front->canvas));
}

/*
 * Whoever reads the frame is often woken on this processor, and would wait for all our idle work.
 * Only a sleep lets it go first: Linux takes sched_yield as no more than a hint.
 */
static void hand_over(void)
{
    clock_sleep(HANDOVER_MICROSECONDS);
}

static void send_frame(struct fullscreen *front, int64_t now)
{
    if (front->backlog && modes_have_backlog()) {
        pace_note_backlog(&front->pace, now);
        return;
    }
    draw_frame(front, now);
    if (!painter_show(&front->painter, &front->canvas, front->display.tier))
        front->failure = no_memory;
    else if (pace_note_frame(&front->pace, front->painter.writer.sent, now))
        modes_send(PACE_QUESTION);
    hand_over();
    front->backlog = modes_have_backlog();
    front->needs_frame = false;
}

/* The repeat guard treats a burst as a paste, except in a text field, where its Enter must work. */
static bool plays_bursts(struct session *session)
{
    const struct view *view = session_view(session);
    return !view->settings->repeat_guard || (view->panel != NULL && view->panel->field != NULL);
}

/* The canvas that the player saw decides what a click hits and how far a panel scrolls. */
static void pass_to_session(struct session *session, const struct canvas *canvas,
                            const struct input *input, int64_t now)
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
    default:
        break;
    }
}

/* The Linux console has no clipboard, and an old one would print the request. */
static void copy_card(const struct fullscreen *front)
{
    const char *card = session_take_copy(front->session);

    if (card != NULL && capabilities_are_ansi() && !front->display.console)
        modes_copy(card);
}

/* Clicks and scrolling need the canvas, so a newly opened panel is drawn before the next input. */
static void handle_inputs(struct fullscreen *front, const struct input *inputs, size_t count,
                          int64_t now)
{
    for (size_t at = 0; at < count; at++) {
        if (inputs[at].kind == INPUT_ANSWER)
            handle_answer(front, inputs[at].answer, now);
        if (inputs[at].kind == INPUT_ANSWER || front->leaving || session_is_over(front->session))
            continue;
        if (front->needs_frame && session_view(front->session)->panel_serial != front->panel_serial)
            draw_frame(front, now);
        if (inputs[at].kind == INPUT_KEY && inputs[at].key == KEYCODE_CONTROL_L)
            front->painter.stale = true;
        else
            pass_to_session(front->session, &front->canvas, &inputs[at], now);
        copy_card(front);
        front->needs_frame = true;
    }
}

static void read_input(struct fullscreen *front, bool waiting, int64_t now)
{
    char bytes[READ_BYTES];
    struct input inputs[PARSED_BYTES + 1];
    const ssize_t length = waiting ? read(STDIN_FILENO, bytes, sizeof bytes) : 0;
    if (waiting && length <= 0) {
        front->ended = length == 0 || (errno != EINTR && errno != EAGAIN);
        return;
    }
    int32_t done = 0;
    do {
        const size_t part = (size_t)lesser((int32_t)length - done, PARSED_BYTES);
        handle_inputs(front, inputs, parser_read(&front->parser, bytes + done, part, now, inputs),
                      now);
        done += PARSED_BYTES;
    } while (done < length);
}

static void release_terminal(struct fullscreen *front)
{
    painter_end(&front->painter);
    front->leaving = true;
    while (!front->ended && clock_milliseconds() < pace_answer_deadline(&front->pace)) {
        const struct wakeup wakeup = wakeup_wait(pace_answer_deadline(&front->pace));
        read_input(front, wakeup.input, clock_milliseconds());
        front->ended = front->ended || wakeup.quit;
    }
    front->leaving = false;
    pace_forget_questions(&front->pace);
    modes_leave();
}

/* After SIGSTOP, which cannot be caught, the modes are unknown, so turn them off and on again. */
static void handle_signals(struct fullscreen *front, struct wakeup wakeup)
{
    const bool suspend = wakeup.suspend && !session_environment(front->session)->remote;
    if (suspend || wakeup.resumed) {
        release_terminal(front);
        front->ended = front->ended || (suspend && !wakeup_suspend());
        if (front->ended)
            return;
        take_terminal(front, false);
    }
    if (suspend || wakeup.resumed || wakeup.resized) {
        fit_window(front);
        draw_frame(front, clock_milliseconds());
        front->needs_frame = true;
    }
}

/* The session does its idle work only when no input or signal is waiting. */
static struct wakeup wait_for_work(struct fullscreen *front)
{
    const struct wakeup wakeup = wakeup_wait(0);
    if (wakeup.input || wakeup.quit || wakeup.resized || wakeup.suspend || wakeup.resumed)
        return wakeup;
    session_idle(front->session);
    const int64_t next_frame =
        front->needs_frame ? front->pace.ready_at : front->canvas.next_change;
    return wakeup_wait(clock_sooner(next_frame, clock_sooner(parser_deadline(&front->parser),
                                                             session_deadline(front->session))));
}

static bool is_over(const struct fullscreen *front)
{
    return front->ended || front->failure != NULL || session_is_over(front->session);
}

/* Keys are played as they come. On a slow line, frames are skipped until the line is clear. */
static void play(struct fullscreen *front)
{
    while (!is_over(front)) {
        int64_t now = clock_milliseconds();
        front->needs_frame = front->needs_frame || now >= front->canvas.next_change;
        if (front->needs_frame && now >= front->pace.ready_at)
            send_frame(front, now);
        if (is_over(front))
            return;

        const struct wakeup wakeup = wait_for_work(front);
        handle_signals(front, wakeup);
        now = clock_milliseconds();
        read_input(front, wakeup.input && !wakeup.suspend && !wakeup.resumed, now);
        front->ended = front->ended || wakeup.quit;
        if (!is_over(front) && now >= session_deadline(front->session)) {
            session_tick(front->session, now);
            front->needs_frame = true;
        }
    }
}

enum exit_status fullscreen_run(struct session *session)
{
    if (!wakeup_begin() || !modes_begin()) {
        complain("cannot take over the terminal (%s): try --plain", strerror(errno));
        return EXIT_FAILED;
    }
    const struct settings *settings = session_view(session)->settings;
    struct fullscreen front = {
        .session = session,
        .painter = {.terminal = stdout},
        .display = {.tier = capabilities_tier(settings->colours, &(struct probe){0}),
                    .ascii = !text_locale_is_utf8(),
                    .console = glyphs_is_console(getenv("TERM"))},
        .colours = settings->colours,
        .mouse = settings->mouse != 0,
        .needs_frame = true,
    };
    take_terminal(&front, capabilities_are_ansi());
    fit_window(&front);
    play(&front);

    front.ended = false;
    release_terminal(&front);
    canvas_free(&front.canvas);
    if (front.failure != NULL)
        complain("%s", front.failure);
    return front.failure != NULL ? EXIT_FAILED : EXIT_OK;
}
