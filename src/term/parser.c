#include "term/parser.h"

#include "term/parser_internal.h"

#include <string.h>

enum {
    /* After this much silence an unfinished sequence is dropped, so it cannot swallow later keys.
     */
    SEQUENCE_TIMEOUT_MS = 1000,
    STRING_TIMEOUT_MS = 250,
    BRACKETS_TIMEOUT_MS = 2000,
    /* A read this soon after a burst is part of the same burst. */
    BURST_GAP_MS = 30,
    /* A click this soon after a focus report is the click that gave the window focus. */
    FOCUS_CLICK_MS = 200,

    BELL = 7,
    EIGHT_BIT_SHIFT = 0x8F,
    EIGHT_BIT_DEVICE = 0x90,
    EIGHT_BIT_CONTROL = 0x9B,
    EIGHT_BIT_END = 0x9C,
};

/* One call of parser_read. */
struct batch {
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

static void emit_key(struct batch *batch, keycode key)
{
    const struct parser *parser = batch->parser;
    const enum input_kind typed = parser->chord ? INPUT_CHORD : INPUT_KEY;
    batch->inputs[batch->count++] =
        (struct input){.kind = parser->in_brackets ? INPUT_PASTED : typed, .key = key};
}

/* Terminals differ in whether they report the focus or the click first. */
static bool brings_focus(struct parser *parser)
{
    const bool brings = parser->unfocused || parser->read_at < parser->clicks_from;
    parser->unfocused = false;
    return brings;
}

/* A late key or click is dropped: its Esc went out as a key, and may have changed the screen.
 */
static void end_sequence(struct batch *batch, struct input meaning)
{
    struct parser *parser = batch->parser;
    const bool too_long = parser->held_length == SEQUENCE_BYTES_MAX;
    if (meaning.kind != INPUT_NONE && !too_long && !parser->in_brackets &&
        (meaning.kind != INPUT_CLICK || !brings_focus(parser)) &&
        (meaning.kind == INPUT_ANSWER || !parser->late))
        batch->inputs[batch->count++] = meaning;
    enter(parser, PARSER_GROUND);
}

/* Ctrl with a letter counts as a key. Other control codes vary by keyboard, and are ignored. */
static bool has_name(uint8_t code)
{
    return code != 0 && (code < KEYCODE_ESCAPE || code >= ' ');
}

static void take_first(struct batch *batch, char byte)
{
    struct parser *parser = batch->parser;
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
        emit_key(batch, byte == '\n' ? KEYCODE_ENTER : byte == '\b' ? KEYCODE_BACKSPACE : code);
    }
}

static void take_ground(struct batch *batch, char byte)
{
    batch->parser->chord = false;
    take_first(batch, byte);
}

static void take_character(struct batch *batch, char byte)
{
    struct parser *parser = batch->parser;
    if (((uint8_t)byte & 0xC0) != 0x80) {
        take_ground(batch, byte);
        return;
    }
    keycode key = KEYCODE_NONE;
    hold(parser, byte);
    const int32_t length = keycode_decode(parser->held, parser->held_length, &key);
    if (length > 0)
        emit_key(batch, key);
    if (length != 0)
        enter(parser, PARSER_GROUND);
}

/* ECMA-48's intermediate bytes, which may come between Esc and a final byte. */
static bool is_intermediate(char byte)
{
    return byte >= ' ' && byte <= '/';
}

/* The state that this byte starts after Esc. Only these sequences are accepted when late. */
static enum parser_state begun_by(char byte)
{
    if (byte == 'P')
        return PARSER_DEVICE_START;
    return byte == '[' ? PARSER_CONTROL : byte == 'O' ? PARSER_SHIFTED : PARSER_GROUND;
}

/* Esc and a character in one read are a chord, and in two reads two keys. Esc \ ends a string. */
static void take_after_escape(struct batch *batch, char byte)
{
    struct parser *parser = batch->parser;
    if (begun_by(byte) != PARSER_GROUND || byte == '\\') {
        enter(parser, begun_by(byte));
    } else if (byte == ']' || byte == '_' || byte == '^') {
        enter(parser, parser->in_brackets ? PARSER_GROUND : PARSER_STRING);
    } else if (batch->first_byte || byte == KEYCODE_ESCAPE || byte == KEYCODE_CONTROL_C) {
        emit_key(batch, KEYCODE_ESCAPE);
        take_ground(batch, byte);
    } else if (is_intermediate(byte)) {
        enter(parser, PARSER_INTERMEDIATE);
        hold(parser, byte);
    } else {
        parser->chord = true;
        take_first(batch, byte);
    }
}

static void take_after_given_escape(struct batch *batch, char byte)
{
    if (begun_by(byte) == PARSER_GROUND) {
        take_ground(batch, byte);
        return;
    }
    enter(batch->parser, begun_by(byte));
    batch->parser->late = true;
}

/* What might have begun a sequence was a key after all. */
static void emit_held(struct batch *batch)
{
    struct parser *parser = batch->parser;
    if (parser->state == PARSER_ESCAPE) {
        emit_key(batch, KEYCODE_ESCAPE);
        enter(parser, PARSER_ESCAPE_GIVEN);
        return;
    }
    parser->chord = !parser->late;
    emit_key(batch, parser->state == PARSER_DEVICE_START ? 'P' : (uint8_t)parser->held[0]);
    enter(parser, PARSER_GROUND);
}

/* rxvt ends a shifted key with '$', which in any other sequence is not yet the end. */
static bool ends_control(const struct parser *parser, char byte)
{
    return (uint8_t)byte >= '@' ||
           (byte == '$' && strspn(parser->held, "0123456789") == parser->held_length);
}

static void take_control(struct batch *batch, char byte)
{
    struct parser *parser = batch->parser;
    if (parser->held_length == 0 && !parser->in_brackets && (byte == '[' || byte == 'M')) {
        enter(parser, byte == '[' ? PARSER_CONSOLE_KEY : PARSER_MOUSE);
    } else if (!ends_control(parser, byte)) {
        hold(parser, byte);
    } else if (byte == '~' && (!strcmp(parser->held, "200") || !strcmp(parser->held, "201"))) {
        parser->in_brackets = parser->held[2] == '0';
        enter(parser, PARSER_GROUND);
    } else if (parser->held_length == 0 && !parser->in_brackets && (byte == 'I' || byte == 'O')) {
        parser->unfocused = byte == 'O';
        parser->clicks_from = parser->read_at + FOCUS_CLICK_MS;
        enter(parser, PARSER_GROUND);
    } else {
        end_sequence(batch, sequence_control(parser->held, byte));
    }
}

static void take_shifted(struct batch *batch, char byte)
{
    struct parser *parser = batch->parser;
    if ((byte >= '0' && byte <= '9') || byte == ';')
        hold(parser, byte);
    else
        end_sequence(batch, sequence_shifted(parser->held, byte));
}

static void take_console_key(struct batch *batch, char byte)
{
    end_sequence(batch, sequence_console_key(byte));
}

static bool aborts_sequence(char byte)
{
    return byte == KEYCODE_ESCAPE || byte == KEYCODE_CONTROL_C;
}

/* A high column can be coded as Esc or Ctrl-C, so those end a report only in a later read. */
static void take_mouse(struct batch *batch, char byte)
{
    struct parser *parser = batch->parser;
    hold(parser, byte);
    const struct mouse_report report = sequence_mouse_report(parser->held, parser->held_length);
    const bool left_over = report.whole && report.length < parser->held_length;
    if (aborts_sequence(byte) && !left_over && (batch->first_byte || report.wide)) {
        take_ground(batch, byte);
    } else if (report.whole) {
        end_sequence(batch, sequence_legacy_mouse(&report));
        if (left_over)
            take_ground(batch, byte);
    }
}

static void take_intermediate(struct batch *batch, char byte)
{
    if (!is_intermediate(byte))
        enter(batch->parser, PARSER_GROUND);
}

static void take_device(struct batch *batch, char byte)
{
    if (byte == KEYCODE_ESCAPE)
        batch->parser->state = PARSER_DEVICE_END;
    else if (byte == KEYCODE_CONTROL_C)
        take_ground(batch, byte);
    else if (byte == BELL || (uint8_t)byte == EIGHT_BIT_END)
        end_sequence(batch, sequence_answer('P', batch->parser->held, '\0'));
    else
        hold(batch->parser, byte);
}

static void take_device_start(struct batch *batch, char byte)
{
    if (byte != '\0' && strchr("01>!$+", byte) != NULL && !batch->parser->in_brackets) {
        enter(batch->parser, PARSER_DEVICE);
        take_device(batch, byte);
    } else {
        emit_held(batch);
        take_ground(batch, byte);
    }
}

static void take_device_end(struct batch *batch, char byte)
{
    if (byte == '\\') {
        end_sequence(batch, sequence_answer('P', batch->parser->held, '\0'));
    } else {
        take_ground(batch, KEYCODE_ESCAPE);
        take_after_escape(batch, byte);
    }
}

/* A string can also end in Esc \, which take_after_escape handles. */
static void take_string(struct batch *batch, char byte)
{
    if (byte == BELL)
        enter(batch->parser, PARSER_GROUND);
}

static const struct {
    void (*take)(struct batch *batch, char byte);
    int64_t timeout;
    bool is_sequence; /* Esc and Ctrl-C abort it */
    bool may_be_key;  /* what is held becomes a key at the timeout */
} states[] = {
    [PARSER_GROUND] = {take_ground, INT64_MAX, false, false},
    [PARSER_CHARACTER] = {take_character, SEQUENCE_TIMEOUT_MS, false, false},
    [PARSER_ESCAPE] = {take_after_escape, ESCAPE_HOLD_MS, false, true},
    [PARSER_ESCAPE_GIVEN] = {take_after_given_escape, ESCAPE_HOLD_MS + ESCAPE_LATE_MS, false,
                             false},
    [PARSER_INTERMEDIATE] = {take_intermediate, ESCAPE_HOLD_MS, true, true},
    [PARSER_CONTROL] = {take_control, SEQUENCE_TIMEOUT_MS, true, false},
    [PARSER_SHIFTED] = {take_shifted, SEQUENCE_TIMEOUT_MS, true, false},
    [PARSER_CONSOLE_KEY] = {take_console_key, SEQUENCE_TIMEOUT_MS, true, false},
    [PARSER_MOUSE] = {take_mouse, SEQUENCE_TIMEOUT_MS, false, false},
    [PARSER_DEVICE_START] = {take_device_start, ESCAPE_LATE_MS, false, true},
    [PARSER_DEVICE] = {take_device, SEQUENCE_TIMEOUT_MS, false, false},
    [PARSER_DEVICE_END] = {take_device_end, SEQUENCE_TIMEOUT_MS, false, false},
    [PARSER_STRING] = {take_string, STRING_TIMEOUT_MS, true, false},
};

static void take(struct batch *batch, char byte)
{
    const enum parser_state state = batch->parser->state;
    if (states[state].is_sequence && aborts_sequence(byte))
        take_ground(batch, byte);
    else
        states[state].take(batch, byte);
}

static void forget_after(struct parser *parser, int64_t silence)
{
    if (silence > states[parser->state].timeout && !states[parser->state].may_be_key)
        enter(parser, PARSER_GROUND);
    if (silence > BRACKETS_TIMEOUT_MS && parser->in_brackets) {
        parser->in_brackets = false;
        enter(parser, PARSER_GROUND);
    }
    if (silence > BURST_GAP_MS)
        parser->in_burst = false;
}

size_t parser_read(struct parser *parser, const char *bytes, size_t length, int64_t now,
                   struct input *inputs)
{
    struct batch batch = {.parser = parser, .inputs = inputs};
    if (length == 0) {
        if (now >= parser_deadline(parser))
            emit_held(&batch);
        return batch.count;
    }

    forget_after(parser, now - parser->read_at);
    parser->read_at = now;
    for (size_t at = 0; at < length; at++) {
        batch.first_byte = at == 0;
        take(&batch, bytes[at]);
    }
    parser->in_burst = parser->in_burst || burst_found(inputs, batch.count);
    if (parser->in_burst)
        burst_mark(inputs, batch.count);
    return batch.count;
}

int64_t parser_deadline(const struct parser *parser)
{
    const bool holds_key = states[parser->state].may_be_key && !parser->in_brackets;
    return holds_key ? parser->read_at + states[parser->state].timeout : NO_DEADLINE;
}
