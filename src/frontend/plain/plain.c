#include "frontend/plain/plain.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "frontend/plain/obey.h"
#include "frontend/plain/tell.h"
#include "term/news.h"
#include "util/clock.h"
#include "util/lines.h"

enum {
    ENDLESS_LINE_BYTES = 1 << 20,
};

/* Input is read as it comes, and not through stdio, so that signals and ticks never wait for it. */
struct typing {
    bool prompts;
    bool ended;
    bool after_return; /* a line feed now only completes that line's ending */
    size_t length;     /* may pass the size of `bytes`, which then holds only the start */
    char bytes[LINE_BYTES_MAX + 1];
};

static const char *trimmed(char *line, size_t length)
{
    while (length > 0 && (line[length - 1] == ' ' || line[length - 1] == '\t'))
        length--;
    line[length] = '\0';
    if (strncmp(line, "\xEF\xBB\xBF", 3) == 0)
        line += 3;
    return line + strspn(line, " \t");
}

static bool goes_on(const struct talk *talk)
{
    return !session_is_over(talk->session) && !talk->voice.gone;
}

/* Idle work can bring news of its own, such as a failure to save. */
static void finish_saying(struct talk *talk, const struct typing *typing, bool prompt)
{
    voice_flush(&talk->voice);
    session_idle(talk->session);
    if (goes_on(talk))
        tell_news(talk, false);
    if (typing->prompts && goes_on(talk) && (prompt || talk->voice.length > 0))
        say_prompt(&talk->voice);
    voice_flush(&talk->voice);
}

static void take_line(struct talk *talk, struct typing *typing)
{
    if (typing->length > LINE_BYTES_MAX)
        say(&talk->voice, "That line was left out: the limit is %d bytes.", LINE_BYTES_MAX);
    else
        obey_line(talk, trimmed(typing->bytes, typing->length));
    typing->length = 0;
    finish_saying(talk, typing, true);
}

static void take_byte(struct talk *talk, struct typing *typing, char byte)
{
    if (byte == '\r' || (byte == '\n' && !typing->after_return)) {
        take_line(talk, typing);
    } else if (byte != '\n') {
        if (typing->length < LINE_BYTES_MAX)
            typing->bytes[typing->length] = (char)(byte == '\0' ? '?' : byte);
        typing->ended = ++typing->length > ENDLESS_LINE_BYTES;
    }
    typing->after_return = byte == '\r';
}

static void take_input(struct talk *talk, struct typing *typing)
{
    char bytes[256];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);

    typing->ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    for (ssize_t at = 0; at < count && goes_on(talk) && !typing->ended; at++)
        take_byte(talk, typing, bytes[at]);
}

static void tick(struct talk *talk, const struct typing *typing)
{
    session_tick(talk->session, clock_milliseconds());
    tell_news(talk, false);
    finish_saying(talk, typing, talk->voice.length > 0);
}

static void converse(struct talk *talk, struct typing *typing)
{
    say(&talk->voice,
        "Shufflecrypt, in plain mode. Type up, down, left or right, then Enter; or help.");
    tell_again(talk);
    finish_saying(talk, typing, true);

    while (goes_on(talk) && !typing->ended) {
        struct news news = news_wait(session_deadline(talk->session));

        if (news.suspend)
            news_suspend();
        if (news.quit)
            typing->ended = true;
        else if (news.input)
            take_input(talk, typing);
        else if (clock_milliseconds() >= session_deadline(talk->session))
            tick(talk, typing);
    }

    /* A script's last line may have no newline. */
    if (!typing->prompts && typing->length > 0 && goes_on(talk))
        take_line(talk, typing);
    if (typing->prompts && goes_on(talk))
        say(&talk->voice, "%s", "");
    voice_flush(&talk->voice);
}

enum exit_status plain_run(struct session *session)
{
    struct talk talk = {.session = session};
    struct typing typing = {.prompts = isatty(STDIN_FILENO)};

    if (!news_begin()) {
        complain("cannot watch for signals: %s", strerror(errno));
        return EXIT_FAILED;
    }
    converse(&talk, &typing);
    if (talk.voice.failure == 0)
        return EXIT_OK;
    complain("cannot write to standard output: %s", strerror(talk.voice.failure));
    return EXIT_FAILED;
}
