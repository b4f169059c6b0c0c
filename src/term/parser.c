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
    /* A click this close behind the news of focus is what brought it. */
    FOCUS_CLICK_MS = 200,

    BELL = 7,
    EIGHT_BIT_SHIFT = 0x8F,
    EIGHT_BIT_DEVICE = 0x90,
    EIGHT_BIT_CONTROL = 0x9B,
    EIGHT_BIT_END = 0x9C,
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
    const struct parser *parser = reading->parser;
    const enum input_kind typed = parser->chord ? INPUT_CHORD : INPUT_KEY;
    reading->inputs[reading->count++] =
        (struct input){.kind = parser->in_brackets ? INPUT_PASTED : typed, .key = key};
}

/* Terminals differ in whether they report the focus or the click first. */
static bool brings_focus(struct parser *parser)
{
    const bool brings = parser->unfocused || parser->heard_at < parser->clicks_from;
    parser->unfocused = false;
    return brings;
}

/* A late key or click was aimed at the screen that its own Esc has since replaced. */
static void end_sequence(struct reading *reading, const struct input *meaning)
{
    struct parser *parser = reading->parser;
    const bool too_long = parser->held_length == SEQUENCE_BYTES_MAX;
    if (meaning != NULL && !too_long && !parser->in_brackets &&
        (meaning->kind != INPUT_CLICK || !brings_focus(parser)) &&
        (meaning->kind == INPUT_ANSWER || !parser->late))
        reading->inputs[reading->count++] = *meaning;
    enter(parser, PARSER_GROUND);
}

/* Ctrl with a letter is a key. Ctrl with anything else differs from one keyboard to the next. */
static bool has_name(uint8_t code)
{
    return code != 0 && (code < KEYCODE_ESCAPE || code >= ' ');
}

static void take_first(struct reading *reading, char byte)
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
    } else if (code == EIGHT_BIT_DEVICE) {
        parser->state = PARSER_DEVICE;
    } else if (code >= 0x80) {
        parser->state = PARSER_CHARACTER;
        hold(parser, byte);
    } else if (has_name(code) && !ends_same_line) {
        give_key(reading, byte == '\n' ? KEYCODE_ENTER : byte == '\b' ? KEYCODE_BACKSPACE : code);
    }
}

static void take_ground(struct reading *reading, char byte)
{
    reading->parser->chord = false;
    take_first(reading, byte);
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

/* After Esc, a final byte may follow such punctuation. */
static bool is_intermediate(char byte)
{
    return byte >= ' ' && byte <= '/';
}

/* The sequence that a byte begins after Esc, if it is one that may come late. */
static enum parser_state begun_by(char byte)
{
    if (byte == 'P')
        return PARSER_DEVICE_START;
    return byte == '[' ? PARSER_CONTROL : byte == 'O' ? PARSER_SHIFTED : PARSER_GROUND;
}

/* Esc and a character in one read are a chord, and in two reads two keys. Esc \ ends a string. */
static void take_after_escape(struct reading *reading, char byte)
{
    struct parser *parser = reading->parser;
    if (begun_by(byte) != PARSER_GROUND || byte == '\\') {
        enter(parser, begun_by(byte));
    } else if (byte == ']' || byte == '_' || byte == '^') {
        enter(parser, parser->in_brackets ? PARSER_GROUND : PARSER_STRING);
    } else if (reading->first_byte || byte == KEYCODE_ESCAPE || byte == KEYCODE_CONTROL_C) {
        give_key(reading, KEYCODE_ESCAPE);
        take_ground(reading, byte);
    } else if (is_intermediate(byte)) {
        enter(parser, PARSER_INTERMEDIATE);
        hold(parser, byte);
    } else {
        parser->chord = true;
        take_first(reading, byte);
    }
}

static void take_after_given_escape(struct reading *reading, char byte)
{
    if (begun_by(byte) == PARSER_GROUND) {
        take_ground(reading, byte);
        return;
    }
    enter(reading->parser, begun_by(byte));
    reading->parser->late = true;
}

/* What might have begun a sequence was a key after all. */
static void give_held(struct reading *reading)
{
    struct parser *parser = reading->parser;
    if (parser->state == PARSER_ESCAPE) {
        give_key(reading, KEYCODE_ESCAPE);
        enter(parser, PARSER_ESCAPE_GIVEN);
        return;
    }
    parser->chord = !parser->late;
    give_key(reading, parser->state == PARSER_DEVICE_START ? 'P' : (uint8_t)parser->held[0]);
    enter(parser, PARSER_GROUND);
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
    } else if (parser->held_length == 0 && !parser->in_brackets && (byte == 'I' || byte == 'O')) {
        parser->unfocused = byte == 'O';
        parser->clicks_from = parser->heard_at + FOCUS_CLICK_MS;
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

static bool breaks_off(char byte)
{
    return byte == KEYCODE_ESCAPE || byte == KEYCODE_CONTROL_C;
}

/* A far column may wrap round to any byte, but then it comes in one read with its report. */
static void take_mouse(struct reading *reading, char byte)
{
    struct parser *parser = reading->parser;
    struct input meaning;
    hold(parser, byte);
    const struct mouse_report report = sequence_mouse_report(parser->held, parser->held_length);
    const bool left_over = report.whole && report.length < parser->held_length;
    if (breaks_off(byte) && !left_over && (reading->first_byte || report.wide)) {
        take_ground(reading, byte);
    } else if (report.whole) {
        end_sequence(reading, sequence_legacy_mouse(&report, &meaning) ? &meaning : NULL);
        if (left_over)
            take_ground(reading, byte);
    }
}

static void take_intermediate(struct reading *reading, char byte)
{
    if (!is_intermediate(byte))
        end_sequence(reading, NULL);
}

static void end_device(struct reading *reading)
{
    struct input answer;
    sequence_answer('P', reading->parser->held, '\0', &answer);
    end_sequence(reading, &answer);
}

static void take_device(struct reading *reading, char byte)
{
    if (byte == KEYCODE_ESCAPE)
        reading->parser->state = PARSER_DEVICE_END;
    else if (byte == KEYCODE_CONTROL_C)
        take_ground(reading, byte);
    else if (byte == BELL || (uint8_t)byte == EIGHT_BIT_END)
        end_device(reading);
    else
        hold(reading->parser, byte);
}

static void take_device_start(struct reading *reading, char byte)
{
    if (byte != '\0' && strchr("01>!$+", byte) != NULL && !reading->parser->in_brackets) {
        enter(reading->parser, PARSER_DEVICE);
        take_device(reading, byte);
    } else {
        give_held(reading);
        take_ground(reading, byte);
    }
}

static void take_device_end(struct reading *reading, char byte)
{
    if (byte == '\\') {
        end_device(reading);
    } else {
        take_ground(reading, KEYCODE_ESCAPE);
        take_after_escape(reading, byte);
    }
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
    bool may_be_key;  /* and is one, once the patience is spent */
} states[] = {
    [PARSER_GROUND] = {take_ground, INT64_MAX, false, false},
    [PARSER_CHARACTER] = {take_character, SEQUENCE_PATIENCE_MS, false, false},
    [PARSER_ESCAPE] = {take_after_escape, ESCAPE_HOLD_MS, false, true},
    [PARSER_ESCAPE_GIVEN] = {take_after_given_escape, ESCAPE_HOLD_MS + ESCAPE_LATE_MS, false,
                             false},
    [PARSER_INTERMEDIATE] = {take_intermediate, ESCAPE_HOLD_MS, true, true},
    [PARSER_CONTROL] = {take_control, SEQUENCE_PATIENCE_MS, true, false},
    [PARSER_SHIFTED] = {take_shifted, SEQUENCE_PATIENCE_MS, true, false},
    [PARSER_CONSOLE_KEY] = {take_console_key, SEQUENCE_PATIENCE_MS, true, false},
    [PARSER_MOUSE] = {take_mouse, SEQUENCE_PATIENCE_MS, false, false},
    [PARSER_DEVICE_START] = {take_device_start, ESCAPE_LATE_MS, false, true},
    [PARSER_DEVICE] = {take_device, SEQUENCE_PATIENCE_MS, false, false},
    [PARSER_DEVICE_END] = {take_device_end, SEQUENCE_PATIENCE_MS, false, false},
    [PARSER_STRING] = {take_string, STRING_PATIENCE_MS, true, false},
};

static void take(struct reading *reading, char byte)
{
    const enum parser_state state = reading->parser->state;
    if (states[state].is_sequence && breaks_off(byte))
        take_ground(reading, byte);
    else
        states[state].take(reading, byte);
}

static void forget_after(struct parser *parser, int64_t silence)
{
    if (silence > states[parser->state].patience && !states[parser->state].may_be_key)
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
        if (now >= parser_deadline(parser))
            give_held(&reading);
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
    const bool holds_key = states[parser->state].may_be_key && !parser->in_brackets;
    return holds_key ? parser->heard_at + states[parser->state].patience : INT64_MAX;
}
