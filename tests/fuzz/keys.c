/* The key parser. The byte 0xFF ends a read, and the byte after it gives the pause that follows. */
#include "fuzz/target.h"

#include <stdlib.h>
#include <string.h>

#include "term/modes.h"
#include "term/parser.h"

enum {
    PAUSE_MARK = 0xFF,
    PAUSE_UNIT_MS = 5,
    LONG_SILENCE_MS = 60000,
    SPELLING_BYTES = 64,
};

/* The settings screen writes any key that is pressed to the config file. */
static void check_key(keycode key)
{
    struct text spelling = TEXT_OF_SIZE(SPELLING_BYTES);

    require(key != KEYCODE_NONE && key <= KEYCODE_F12);
    keycode_add_spelling(&spelling, keycode_fold(key));
    require(is_harmless(spelling.bytes));
    require(keycode_parse(spelling.bytes) == keycode_fold(key));
}

/* The copy has no room to spare, so that ASan sees any reading past its end. */
static void check_answer(const struct input *input)
{
    require(memchr(input->answer, '\0', sizeof input->answer) != NULL);
    require(input->answer[0] == '[' || input->answer[0] == 'P');

    char *const answer = strdup(input->answer);
    struct probe told = {0};

    require(answer != NULL);
    probe_note(&told, answer);
    require(told.direct_colour + told.wide_symbols + told.synchronises +
                    told.alternate_scroll_off ==
                0 ||
            told.direct_colour == (answer[0] == 'P'));
    free(answer);
}

static void check_input(const struct input *input)
{
    if (input->kind == INPUT_CLICK)
        require(input->column >= 0 && input->row >= 0);
    else if (input->kind == INPUT_WHEEL)
        require(input->scroll == -1 || input->scroll == 1);
    else if (input->kind == INPUT_ANSWER)
        check_answer(input);
    else
        check_key(input->key);
}

/* Gives the last input. The list has just the promised room, so that ASan sees any overrun. */
static struct input feed(struct parser *parser, const void *bytes, size_t length, int64_t now)
{
    struct input *const inputs = calloc(length + 1, sizeof *inputs);

    require(inputs != NULL);

    const size_t count = parser_read(parser, bytes, length, now, inputs);
    const struct input last = inputs[count > 0 ? count - 1 : 0];

    require(count <= length + 1);
    for (size_t i = 0; i < count; i++)
        check_input(&inputs[i]);
    free(inputs);
    return last;
}

static void wait_until(struct parser *parser, int64_t now)
{
    if (parser_deadline(parser) <= now)
        feed(parser, "", 0, parser_deadline(parser));
    require(parser_deadline(parser) > now);
}

/* No bytes may leave the keyboard dead. */
static void check_recovery(struct parser *parser, int64_t now)
{
    wait_until(parser, now);

    const struct input input = feed(parser, "w", 1, now);

    require(input.kind == INPUT_KEY && input.key == 'w');
}

void fuzz_keys(const uint8_t *bytes, size_t length)
{
    struct parser parser = {0};
    int64_t now = LONG_SILENCE_MS;

    for (size_t at = 0; at < length;) {
        const uint8_t *const mark = memchr(bytes + at, PAUSE_MARK, length - at);
        const size_t end = mark != NULL ? (size_t)(mark - bytes) : length;

        feed(&parser, bytes + at, end - at, now);
        if (end + 1 < length)
            now += (int64_t)bytes[end + 1] * PAUSE_UNIT_MS;
        wait_until(&parser, now);
        at = end + 2;
    }
    check_recovery(&parser, now + LONG_SILENCE_MS);
}
