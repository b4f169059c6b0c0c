#include "frontend/curses/fullscreen.h"

#include "app/panels/screen.h"
#include "frontend/curses/abilities.h"
#include "frontend/curses/controls.h"
#include "frontend/curses/painter.h"
#include "render/draw.h"
#include "render/glyphs.h"
#include "term/inquiry.h"
#include "term/modes.h"
#include "term/news.h"
#include "term/pace.h"
#include "util/clock.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    READ_BYTES = 1024,
};

static const char no_memory[] =
    "not enough memory for a window of this size: make it smaller, or try --plain";

struct fullscreen {
    struct session *session;
    struct parser parser;
    struct canvas canvas;
    struct painter painter;
    struct pace pace;
    struct inquiry inquiry;

    struct display display;
    uint8_t colours; /* the setting that the display's tier came from */
    bool mouse;      /* the setting that the terminal's modes came from */
    uint32_t panel_serial;
    bool frame_owed;
    bool leaving; /* keys are no longer played */
    bool ended;
    const char *failure; /* or NULL */
};

bool fullscreen_possible(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && abilities_load();
}

/* Sends `change`, and notes the way back from the modes as they then are. */
static void change_modes(const struct fullscreen *front, const char *change)
{
    struct text leave = TEXT_OF_SIZE(MODES_BYTES_MAX);
    struct text unused = TEXT_OF_SIZE(MODES_BYTES_MAX);
    abilities_add_mouse_modes(front->mouse, &front->inquiry, &unused, &leave);
    abilities_add_screen_modes(&unused, &leave);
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
    struct text unused = TEXT_OF_SIZE(MODES_BYTES_MAX);
    abilities_add_screen_modes(&enter, &unused);
    if (asks)
        abilities_add_questions(front->display.ascii || settings->ascii, &enter);
    abilities_add_mouse_modes(front->mouse, &front->inquiry, &enter, &unused);
    text_add(&enter, "%s", asks ? PACE_QUESTION : "");
    change_modes(front, enter.bytes);
    if (asks)
        pace_note_greeting(&front->pace, clock_milliseconds());
}

static void switch_mouse(struct fullscreen *front)
{
    struct text change = TEXT_OF_SIZE(MODES_BYTES_MAX);
    struct text unused = TEXT_OF_SIZE(MODES_BYTES_MAX);
    abilities_add_mouse_modes(front->mouse, &front->inquiry, &unused, &change);
    front->mouse = !front->mouse;
    abilities_add_mouse_modes(front->mouse, &front->inquiry, &change, &unused);
    change_modes(front, change.bytes);
}

static void heed_answer(struct fullscreen *front, const char *answer, int64_t now)
{
    const struct inquiry before = front->inquiry;
    if (strcmp(answer, &PACE_ANSWER[1]) == 0)
        pace_note_answer(&front->pace, now);
    inquiry_note(&front->inquiry, answer);

    if (front->inquiry.direct_colour != before.direct_colour) {
        front->display.tier = abilities_tier(front->colours, &front->inquiry);
        front->frame_owed = true;
    }
    if (front->inquiry.wide_symbols != before.wide_symbols) {
        front->display.ascii = true;
        front->painter.stale = true;
        front->frame_owed = true;
    }
    if (front->inquiry.wheel_was_quiet != before.wheel_was_quiet)
        change_modes(front, "");
    front->painter.writer.synchronises = front->inquiry.synchronises;
}

/* Draws the canvas, and tells the session what came of it. */
static void compose(struct fullscreen *front, int64_t now)
{
    const struct view *view = session_view(front->session);
    if (view->settings->colours != front->colours) {
        front->colours = view->settings->colours;
        front->display.tier = abilities_tier(front->colours, &front->inquiry);
    }
    if ((view->settings->mouse != 0) != front->mouse)
        switch_mouse(front);
    front->display.slow = pace_is_slow(&front->pace);
    front->panel_serial = view->panel_serial;
    draw_view(&front->canvas, view, front->display, now);

    if (view->panel != NULL && !front->canvas.too_small)
        session_fit_panel(front->session, (uint32_t)front->canvas.scroll_most,
                          (uint32_t)front->canvas.scroll_page);
    session_set_hidden(front->session, front->canvas.too_small);
}

static void fit_window(struct fullscreen *front)
{
    const struct window window = modes_window();
    if (!canvas_resize(&front->canvas, window.columns, window.rows))
        front->failure = no_memory;
    front->painter.stale = true;
}

static void present(struct fullscreen *front, int64_t now)
{
    if (front->painter.shown != NULL && modes_have_backlog()) {
        pace_note_backlog(&front->pace, now);
        return;
    }
    compose(front, now);
    if (!painter_show(&front->painter, &front->canvas, front->display.tier))
        front->failure = no_memory;
    else if (pace_note_frame(&front->pace, front->painter.cost, now))
        modes_send(PACE_QUESTION);
    front->frame_owed = false;
}

/* A panel's length is known only once it is drawn, and the next key may already scroll it. */
static void apply(struct fullscreen *front, const struct input *inputs, size_t count, int64_t now)
{
    for (size_t at = 0; at < count; at++) {
        if (inputs[at].kind == INPUT_ANSWER)
            heed_answer(front, inputs[at].answer, now);
        if (inputs[at].kind == INPUT_ANSWER || front->leaving || session_is_over(front->session))
            continue;
        if (front->frame_owed && session_view(front->session)->panel_serial != front->panel_serial)
            compose(front, now);
        if (inputs[at].kind == INPUT_KEY && inputs[at].key == KEYCODE_CONTROL_L)
            front->painter.stale = true;
        else
            controls_apply(front->session, &front->canvas, &inputs[at], now);
        front->frame_owed = true;
    }
}

static void read_input(struct fullscreen *front, bool waiting, int64_t now)
{
    char bytes[READ_BYTES];
    struct input inputs[READ_BYTES + 1];
    const ssize_t length = waiting ? read(STDIN_FILENO, bytes, sizeof bytes) : 0;
    if (waiting && length <= 0)
        front->ended = length == 0 || (errno != EINTR && errno != EAGAIN);
    else
        apply(front, inputs, parser_read(&front->parser, bytes, (size_t)length, now, inputs), now);
}

static void give_terminal_back(struct fullscreen *front)
{
    painter_end(&front->painter);
    front->leaving = true;
    while (!front->ended && clock_milliseconds() < pace_answer_deadline(&front->pace)) {
        const struct news news = news_wait(pace_answer_deadline(&front->pace));
        read_input(front, news.input, clock_milliseconds());
        front->ended = front->ended || news.quit;
    }
    front->leaving = false;
    pace_forget_questions(&front->pace);
    modes_leave();
}

/* After a stop that could not be caught, the modes may be on or off, so they go off first. */
static void heed_signals(struct fullscreen *front, struct news news)
{
    const bool suspend = news.suspend && !session_environment(front->session)->remote;
    if (suspend || news.resumed) {
        give_terminal_back(front);
        front->ended = front->ended || (suspend && !news_suspend());
        if (front->ended)
            return;
        take_terminal(front, false);
    }
    if (suspend || news.resumed || news.resized) {
        fit_window(front);
        compose(front, clock_milliseconds());
        front->frame_owed = true;
    }
}

/* The session's chores are done only when nothing else is waiting. */
static struct news await_news(struct fullscreen *front)
{
    const struct news news = news_wait(0);
    if (news.input || news.quit || news.resized || news.suspend || news.resumed)
        return news;
    session_idle(front->session);
    const int64_t next_frame =
        front->frame_owed ? pace_ready_at(&front->pace) : front->canvas.next_change;
    return news_wait(clock_sooner(next_frame, clock_sooner(parser_deadline(&front->parser),
                                                           session_deadline(front->session))));
}

static bool is_over(const struct fullscreen *front)
{
    return front->ended || front->failure != NULL || session_is_over(front->session);
}

/* Keys are played as they come. On a slow line it is frames that wait, and merge. */
static void play(struct fullscreen *front)
{
    while (!is_over(front)) {
        int64_t now = clock_milliseconds();
        front->frame_owed = front->frame_owed || now >= front->canvas.next_change;
        if (front->frame_owed && now >= pace_ready_at(&front->pace))
            present(front, now);
        if (is_over(front))
            return;

        const struct news news = await_news(front);
        heed_signals(front, news);
        now = clock_milliseconds();
        read_input(front, news.input && !news.suspend && !news.resumed, now);
        front->ended = front->ended || news.quit;
        if (!is_over(front) && now >= session_deadline(front->session)) {
            session_tick(front->session, now);
            front->frame_owed = true;
        }
    }
}

enum exit_status fullscreen_run(struct session *session)
{
    if (!news_begin() || !modes_begin()) {
        complain("cannot take over the terminal (%s): try --plain", strerror(errno));
        return EXIT_FAILED;
    }
    const struct settings *settings = session_view(session)->settings;
    struct fullscreen front = {
        .session = session,
        .painter = {.terminal = stdout},
        .display = {.tier = abilities_tier(settings->colours, &(struct inquiry){0}),
                    .ascii = !text_locale_is_utf8(),
                    .console = glyphs_is_console(getenv("TERM"))},
        .colours = settings->colours,
        .mouse = settings->mouse != 0,
        .frame_owed = true,
    };
    take_terminal(&front, abilities_are_ansi());
    fit_window(&front);
    play(&front);

    front.ended = false;
    give_terminal_back(&front);
    canvas_free(&front.canvas);
    if (front.failure != NULL)
        complain("%s", front.failure);
    return front.failure != NULL ? EXIT_FAILED : EXIT_OK;
}
