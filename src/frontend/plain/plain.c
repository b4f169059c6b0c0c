#include "frontend/frontend.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "frontend/plain/plain_internal.h"
#include "term/wakeup.h"
#include "util/clock.h"
#include "util/lines.h"

enum {
    ENDLESS_LINE_BYTES = 1 << 20,
};

/* The line being typed. It is not read through stdio, which would block signals and ticks. */
struct line_input {
    bool prompts;
    bool ended;
    bool after_return; /* a line feed now only completes that line's ending */
    size_t length;     /* may pass the size of `bytes`, which then holds only the start */
    char bytes[LINE_BYTES_MAX + 1];
};

static bool is_running(const struct plain *plain)
{
    return !session_is_over(plain->session) && !plain->out.gone;
}

/* The session does its idle work here, and that may need reporting, as a failed save does. */
static void finish_output(struct plain *plain, const struct line_input *input, bool prompt)
{
    output_flush(&plain->out);
    session_idle(plain->session);
    if (is_running(plain))
        report_changes(plain, false);
    if (input->prompts && is_running(plain) && (prompt || plain->out.length > 0))
        say_prompt(&plain->out);
    output_flush(&plain->out);
}

static void take_line(struct plain *plain, struct line_input *input)
{
    if (input->length > LINE_BYTES_MAX)
        say(&plain->out, "That line was left out: the limit is %d bytes.", LINE_BYTES_MAX);
    else
        interpret_line(plain, line_trim(input->bytes, input->length));
    input->length = 0;
    finish_output(plain, input, true);
}

static void take_byte(struct plain *plain, struct line_input *input, char byte)
{
    if (byte == '\r' || (byte == '\n' && !input->after_return)) {
        take_line(plain, input);
    } else if (byte != '\n') {
        if (input->length < LINE_BYTES_MAX)
            input->bytes[input->length] = (char)(byte == '\0' ? '?' : byte);
        input->ended = ++input->length > ENDLESS_LINE_BYTES;
    }
    input->after_return = byte == '\r';
}

static void take_input(struct plain *plain, struct line_input *input)
{
    char bytes[256];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);

    input->ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    for (ssize_t at = 0; at < count && is_running(plain) && !input->ended; at++)
        take_byte(plain, input, bytes[at]);
}

static void tick(struct plain *plain, const struct line_input *input)
{
    session_tick(plain->session, clock_milliseconds());
    report_changes(plain, false);
    finish_output(plain, input, plain->out.length > 0);
}

static void run_loop(struct plain *plain, struct line_input *input)
{
    say(&plain->out,
        "Shufflecrypt, in plain mode. Type up, down, left or right, then Enter; or help.");
    report_all(plain);
    finish_output(plain, input, true);

    while (is_running(plain) && !input->ended) {
        struct wakeup wakeup = wakeup_wait(session_deadline(plain->session));

        if (wakeup.suspend)
            wakeup_suspend();
        if (wakeup.quit)
            input->ended = true;
        else if (wakeup.input)
            take_input(plain, input);
        else if (clock_milliseconds() >= session_deadline(plain->session))
            tick(plain, input);
    }

    /* A script's last line may have no newline. */
    if (!input->prompts && input->length > 0 && is_running(plain))
        take_line(plain, input);
    if (input->prompts && is_running(plain))
        say(&plain->out, "%s", "");
    output_flush(&plain->out);
}

enum exit_status plain_run(struct session *session)
{
    struct plain plain = {.session = session};
    struct line_input input = {.prompts = isatty(STDIN_FILENO)};

    if (!wakeup_begin()) {
        complain("cannot watch for signals: %s", strerror(errno));
        return EXIT_FAILED;
    }
    run_loop(&plain, &input);
    if (plain.out.failure == 0)
        return EXIT_OK;
    complain("cannot write to standard output: %s", strerror(plain.out.failure));
    return EXIT_FAILED;
}
