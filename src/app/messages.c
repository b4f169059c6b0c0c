#include "app/messages.h"

#include <inttypes.h>
#include <string.h>

#include "app/state.h"

enum {
    READING_MILLISECONDS = 1200,
};

void messages_begin(struct session *session)
{
    session->window.closed = true;
}

void messages_clear(struct session *session)
{
    struct message_window *window = &session->window;

    if (!window->closed)
        return;
    window->closed = false;
    window->shown.serial++;
    window->shown.since = session->now;
    window->shown.lasting = false;
    window->shown.count = 0;
}

const struct message *messages_recent(const struct message_window *window, uint32_t age)
{
    if (age >= window->logged || age >= RECENT_MESSAGES)
        return NULL;
    return &window->log[(window->logged - 1 - age) % RECENT_MESSAGES];
}

/* The log's newest entries are the batch's own, in the same order. */
static void count_repeat(struct message_window *window, uint32_t index)
{
    struct message *message = &window->shown.list[index];
    const size_t length = window->lengths[index];
    struct text count = text_in(message->text + length, MESSAGE_BYTES - length);
    const uint32_t age = window->shown.count - 1 - index;

    text_add(&count, " ×%" PRIu32, ++window->repeats[index]);
    if (age < RECENT_MESSAGES)
        window->log[(window->logged - 1 - age) % RECENT_MESSAGES] = *message;
}

static void post(struct session *session, enum tone tone, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

static void post(struct session *session, enum tone tone, const char *format, va_list arguments)
{
    struct message_window *window = &session->window;
    struct messages *shown = &window->shown;
    struct message message = {.tone = tone};
    struct text text = text_in(message.text, sizeof message.text);

    text_add_list(&text, format, arguments);
    messages_clear(session);
    session->stale = true;
    window->ends_in_aside = false;
    for (uint32_t i = 0; i < shown->count; i++) {
        if (window->lengths[i] == text.length &&
            memcmp(shown->list[i].text, text.bytes, text.length) == 0) {
            count_repeat(window, i);
            return;
        }
    }
    if (shown->count == MESSAGES_MAX)
        return;
    window->repeats[shown->count] = 1;
    window->lengths[shown->count] = text.length;
    shown->list[shown->count++] = message;
    window->log[window->logged++ % RECENT_MESSAGES] = message;
}

void session_say(struct session *session, enum tone tone, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    post(session, tone, format, arguments);
    va_end(arguments);
}

void messages_warn(struct session *session, enum tone tone, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    post(session, tone, format, arguments);
    va_end(arguments);
    session->window.shown.lasting = true;
}

void messages_aside(struct session *session, const char *words)
{
    struct message_window *window = &session->window;
    struct messages *shown = &window->shown;

    if (shown->count > 0 && window->ends_in_aside) {
        shown->count--;
        window->logged--;
    }
    if (shown->count > 0 && session->now - shown->since < READING_MILLISECONDS)
        window->closed = false;
    if (!window->closed && shown->count == MESSAGES_MAX)
        return;
    session_say(session, TONE_STRONG, "%s", words);
    window->ends_in_aside = true;
}
