#include "term/parser.h"

#include "term/burst.h"
#include "term/sequence.h"

#include <string.h>

enum {
    /* After such silences, what was cut off is forgotten, so that it swallows no later key. */
    SEQUENCE_PATIENCE_MS = 1000,
    STRING_PATIENCE_MS = 250,
    BRACKETS_PATIENCE_MS = 2000,
    /* Reads this close behind a burst are more of it. */
    BURST_GAP_MS = 30,

    BELL = 7,
    EIGHT_BIT_SHIFT = 0x8F,
    EIGHT_BIT_CONTROL = 0x9B,
    LEGACY_MOUSE_BYTES = 3,
};

/* One call of parser_read. */
struct reading {
    struct parser *parser;
    struct input *inputs;
    size_t count;
    bool first_byte;
};

static void enter(struct parser *parser, enum parser_state state)
{
    parser->state = state;
    parser->held_length = 0;
    parser->held[0] = '\0';
}

static void hold(struct parser *parser, char byte)
{
    if (parser->held_length == SEQUENCE_BYTES_MAX)
        return;
    parser->held[parser->held_length++] = byte;
    parser->held[parser->held_length] = '\0';
}

static void give_key(struct reading *reading, keycode key)
{
    const enum input_kind kind = reading->parser->in_brackets ? INPUT_PASTED : INPUT_KEY;
    reading->inputs[reading->count++] = (struct input){.kind = kind, .key = key};
}

/* A late sequence was aimed at the screen that its own Esc has since replaced. */
static void end_sequence(struct reading *reading, const struct input *meaning)
{
    struct parser *parser = reading->parser;
    const bool too_long = parser->held_length == SEQUENCE_BYTES_MAX;
    if (meaning != NULL && !too_long && !parser->late && !parser->in_brackets)
        reading->inputs[reading->count++] = *meaning;
    enter(parser, PARSER_GROUND);
}

/* Ctrl with a letter is a key. Ctrl with anything else differs from one keyboard to the next. */
static bool has_name(uint8_t code)
{
    return code != 0 && (code < KEYCODE_ESCAPE || code >= ' ');
}

static void take_ground(struct reading *reading, char byte)
{
    struct parser *parser = reading->parser;
    const uint8_t code = (uint8_t)byte;
    const bool ends_same_line = parser->after_return && byte == '\n';
    parser->after_return = byte == '\r';
    parser->late = false;
    enter(parser, PARSER_GROUND);

    if (code == KEYCODE_ESCAPE) {
        parser->state = PARSER_ESCAPE;
    } else if (code == EIGHT_BIT_CONTROL || code == EIGHT_BIT_SHIFT) {
        parser->state = code == EIGHT_BIT_CONTROL ? PARSER_CONTROL : PARSER_SHIFTED;
    } else if (code >= 0x80) {
        parser->state = PARSER_CHARACTER;
        hold(parser, byte);
    } else if (has_name(code) && !ends_same_line) {
        give_key(reading, byte == '\n' ? KEYCODE_ENTER : byte == '\b' ? KEYCODE_BACKSPACE : code);
    }
}

static void take_character(struct reading *reading, char byte)
{
    struct parser *parser = reading->parser;
    if (((uint8_t)byte & 0xC0) != 0x80) {
        take_ground(reading, byte);
        return;
    }
    keycode key = KEYCODE_NONE;
    hold(parser, byte);
    const int32_t length = keycode_decode(parser->held, parser->held_length, &key);
    if (length > 0)
        give_key(reading, key);
    if (length != 0)
        enter(parser, PARSER_GROUND);
}

/* After Esc: punctuation that a final byte will follow, or part of a UTF-8 character. */
static bool is_unfinished(char byte)
{
    return (byte >= ' ' && byte <= '/') || (uint8_t)byte >= 0x80;
}

/*
 * Esc and a character in one read are Alt with that key. In two reads they are two keys,
 * unless they are the Esc \ that ends a string.
 */
static void take_after_escape(struct reading *reading, char byte)
{
    struct parser *parser = reading->parser;
    const bool apart = reading->first_byte && byte != '\\';
    if (byte == '[' || byte == 'O') {
        enter(parser, byte == '[' ? PARSER_CONTROL : PARSER_SHIFTED);
    } else if (byte == ']' || byte == 'P' || byte == '_' || byte == '^') {
        enter(parser, parser->in_brackets ? PARSER_GROUND : PARSER_STRING);
    } else if (apart || byte == KEYCODE_ESCAPE || byte == KEYCODE_CONTROL_C) {
        give_key(reading, KEYCODE_ESCAPE);
        take_ground(reading, byte);
    } else {
        enter(parser, is_unfinished(byte) ? PARSER_INTERMEDIATE : PARSER_GROUND);
    }
}

static void take_after_given_escape(struct reading *reading, char byte)
{
    if (byte != '[' && byte != 'O') {
        take_ground(reading, byte);
        return;
    }
    enter(reading->parser, byte == '[' ? PARSER_CONTROL : PARSER_SHIFTED);
    reading->parser->late = true;
}

/* rxvt ends a shifted key with '$', which in any other sequence is not yet the end. */
static bool ends_control(const struct parser *parser, char byte)
{
    return (uint8_t)byte >= '@' ||
           (byte == '$' && strspn(parser->held, "0123456789") == parser->held_length);
}

static void take_control(struct reading *reading, char byte)
{
    struct parser *parser = reading->parser;
    struct input meaning;
    if (parser->held_length == 0 && !parser->in_brackets && (byte == '[' || byte == 'M')) {
        enter(parser, byte == '[' ? PARSER_CONSOLE_KEY : PARSER_MOUSE);
    } else if (!ends_control(parser, byte)) {
        hold(parser, byte);
    } else if (byte == '~' && (!strcmp(parser->held, "200") || !strcmp(parser->held, "201"))) {
        parser->in_brackets = parser->held[2] == '0';
        enter(parser, PARSER_GROUND);
    } else {
        end_sequence(reading, sequence_control(parser->held, byte, &meaning) ? &meaning : NULL);
    }
}

static void take_shifted(struct reading *reading, char byte)
{
    struct parser *parser = reading->parser;
    struct input meaning;
    if ((byte >= '0' && byte <= '9') || byte == ';')
        hold(parser, byte);
    else
        end_sequence(reading, sequence_shifted(parser->held, byte, &meaning) ? &meaning : NULL);
}

static void take_console_key(struct reading *reading, char byte)
{
    struct input meaning;
    end_sequence(reading, sequence_console_key(byte, &meaning) ? &meaning : NULL);
}

static void take_mouse(struct reading *reading, char byte)
{
    struct parser *parser = reading->parser;
    struct input meaning;
    hold(parser, byte);
    if (parser->held_length == LEGACY_MOUSE_BYTES)
        end_sequence(reading, sequence_legacy_mouse(parser->held, &meaning) ? &meaning : NULL);
}

static void take_intermediate(struct reading *reading, char byte)
{
    if (!is_unfinished(byte))
        end_sequence(reading, NULL);
}

/* The other end of a string is Esc \, which goes the way of Alt with a key. */
static void take_string(struct reading *reading, char byte)
{
    if (byte == BELL)
        end_sequence(reading, NULL);
}

static const struct {
    void (*take)(struct reading *reading, char byte);
    int64_t patience;
    bool is_sequence; /* so Esc and Ctrl-C break it off */
} states[] = {
    [PARSER_GROUND] = {take_ground, INT64_MAX, false},
    [PARSER_CHARACTER] = {take_character, SEQUENCE_PATIENCE_MS, false},
    [PARSER_ESCAPE] = {take_after_escape, INT64_MAX, false},
    [PARSER_ESCAPE_GIVEN] = {take_after_given_escape, ESCAPE_HOLD_MS + ESCAPE_LATE_MS, false},
    [PARSER_INTERMEDIATE] = {take_intermediate, ESCAPE_HOLD_MS, true},
    [PARSER_CONTROL] = {take_control, SEQUENCE_PATIENCE_MS, true},
    [PARSER_SHIFTED] = {take_shifted, SEQUENCE_PATIENCE_MS, true},
    [PARSER_CONSOLE_KEY] = {take_console_key, SEQUENCE_PATIENCE_MS, true},
    [PARSER_MOUSE] = {take_mouse, SEQUENCE_PATIENCE_MS, true},
    [PARSER_STRING] = {take_string, STRING_PATIENCE_MS, true},
};

static void take(struct reading *reading, char byte)
{
    const enum parser_state state = reading->parser->state;
    if (states[state].is_sequence && (byte == KEYCODE_ESCAPE || byte == KEYCODE_CONTROL_C))
        take_ground(reading, byte);
    else
        states[state].take(reading, byte);
}

static void forget_after(struct parser *parser, int64_t silence)
{
    if (silence > states[parser->state].patience)
        enter(parser, PARSER_GROUND);
    if (silence > BRACKETS_PATIENCE_MS)
        parser->in_brackets = false;
    if (silence > BURST_GAP_MS)
        parser->in_burst = false;
}

size_t parser_read(struct parser *parser, const char *bytes, size_t length, int64_t now,
                   struct input *inputs)
{
    struct reading reading = {.parser = parser, .inputs = inputs};
    if (length == 0) {
        if (now >= parser_deadline(parser)) {
            give_key(&reading, KEYCODE_ESCAPE);
            enter(parser, PARSER_ESCAPE_GIVEN);
        }
        return reading.count;
    }

    forget_after(parser, now - parser->heard_at);
    parser->heard_at = now;
    for (size_t at = 0; at < length; at++) {
        reading.first_byte = at == 0;
        take(&reading, bytes[at]);
    }
    parser->in_burst = parser->in_burst || burst_found(inputs, reading.count);
    if (parser->in_burst)
        burst_mark(inputs, reading.count);
    return reading.count;
}

int64_t parser_deadline(const struct parser *parser)
{
    const bool holds_escape = parser->state == PARSER_ESCAPE && !parser->in_brackets;
    return holds_escape ? parser->heard_at + ESCAPE_HOLD_MS : INT64_MAX;
}
