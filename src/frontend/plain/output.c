#include "frontend/plain/output.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "term/wakeup.h"

enum {
    SIGNAL_CHECK_MS = 200,
};

/* Checks for signals while it waits, so that a stalled reader cannot stop the game from quitting.
 */
static bool wait_until_writable(struct output *out)
{
    struct pollfd watched = {.fd = STDOUT_FILENO, .events = POLLOUT};

    while (!out->gone && poll(&watched, 1, SIGNAL_CHECK_MS) <= 0)
        out->gone = wakeup_wait(0).quit;
    return !out->gone;
}

void output_flush(struct output *out)
{
    for (size_t sent = 0; sent < out->length && wait_until_writable(out);) {
        size_t left = out->length - sent;
        ssize_t count = write(STDOUT_FILENO, out->bytes + sent, left < PIPE_BUF ? left : PIPE_BUF);

        if (count >= 0) {
            sent += (size_t)count;
        } else if (errno != EINTR && errno != EAGAIN) {
            out->gone = true;
            out->failure = errno == EPIPE || errno == EIO ? 0 : errno;
        }
    }
    out->length = 0;
}

static void put(struct output *out, const char *bytes)
{
    size_t length = strlen(bytes);

    if (out->length + length > sizeof out->bytes)
        output_flush(out);
    memcpy(out->bytes + out->length, bytes, length);
    out->length += length;
}

void say(struct output *out, const char *format, ...)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
    struct text respelt = TEXT_OF_SIZE(SENTENCE_BYTES);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&line, format, arguments);
    va_end(arguments);
    if (out->ascii)
        text_add_ascii(&respelt, line.bytes);
    put(out, out->ascii ? respelt.bytes : line.bytes);
    put(out, "\n");
}

void say_prompt(struct output *out)
{
    put(out, "> ");
}
