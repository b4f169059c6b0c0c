#include "frontend/plain/voice.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "term/news.h"

enum {
    BLOCKED_LOOK_MS = 200,
};

/* A reader that has stalled must not keep a signal from being obeyed. */
static bool await_room(struct voice *voice)
{
    struct pollfd out = {.fd = STDOUT_FILENO, .events = POLLOUT};

    while (!voice->gone && poll(&out, 1, BLOCKED_LOOK_MS) <= 0)
        voice->gone = news_wait(0).quit;
    return !voice->gone;
}

void voice_flush(struct voice *voice)
{
    for (size_t sent = 0; sent < voice->length && await_room(voice);) {
        size_t left = voice->length - sent;
        ssize_t count =
            write(STDOUT_FILENO, voice->bytes + sent, left < PIPE_BUF ? left : PIPE_BUF);

        if (count >= 0) {
            sent += (size_t)count;
        } else if (errno != EINTR && errno != EAGAIN) {
            voice->gone = true;
            voice->failure = errno == EPIPE || errno == EIO ? 0 : errno;
        }
    }
    voice->length = 0;
}

static void put(struct voice *voice, const char *bytes)
{
    size_t length = strlen(bytes);

    if (voice->length + length > sizeof voice->bytes)
        voice_flush(voice);
    memcpy(voice->bytes + voice->length, bytes, length);
    voice->length += length;
}

void say(struct voice *voice, const char *format, ...)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);
    struct text respelt = TEXT_OF_SIZE(SENTENCE_BYTES);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&line, format, arguments);
    va_end(arguments);
    if (voice->ascii)
        text_add_ascii(&respelt, line.bytes);
    put(voice, voice->ascii ? respelt.bytes : line.bytes);
    put(voice, "\n");
}

void say_prompt(struct voice *voice)
{
    put(voice, "> ");
}
