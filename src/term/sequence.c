/* What a whole escape sequence means. */
#include "term/parser_internal.h"

#include "engine/array.h"

#include <string.h>

enum {
    NUMBERS_MAX = 3,
    NUMBER_MAX = 99999,

    MODIFIER_SHIFT = 1,
    MODIFIER_LOCKS = 64 | 128,

    MOUSE_MODIFIERS = 4 | 8 | 16,
    MOUSE_LEFT = 0,
    MOUSE_WHEEL_UP = 64,
    MOUSE_WHEEL_DOWN = 65,
    MOUSE_LEGACY_OFFSET = 32,
};

struct numbers {
    int32_t values[NUMBERS_MAX];
    size_t count;
};

static const struct input nothing = {.kind = INPUT_NONE};

static const keycode keys_by_letter[] = {
    ['A'] = KEYCODE_UP,
    ['B'] = KEYCODE_DOWN,
    ['C'] = KEYCODE_RIGHT,
    ['D'] = KEYCODE_LEFT,
    ['E'] = '5',
    ['F'] = KEYCODE_END,
    ['G'] = '5',
    ['H'] = KEYCODE_HOME,
    ['P'] = KEYCODE_F1,
    ['Q'] = KEYCODE_F1 + 1,
    ['R'] = KEYCODE_F1 + 2,
    ['S'] = KEYCODE_F1 + 3,
    ['Z'] = KEYCODE_SHIFT_TAB,
};

static const keycode keys_by_number[] = {
    [1] = KEYCODE_HOME,    [2] = KEYCODE_INSERT,    [3] = KEYCODE_DELETE,   [4] = KEYCODE_END,
    [5] = KEYCODE_PAGE_UP, [6] = KEYCODE_PAGE_DOWN, [7] = KEYCODE_HOME,     [8] = KEYCODE_END,
    [11] = KEYCODE_F1,     [12] = KEYCODE_F1 + 1,   [13] = KEYCODE_F1 + 2,  [14] = KEYCODE_F1 + 3,
    [15] = KEYCODE_F1 + 4, [17] = KEYCODE_F1 + 5,   [18] = KEYCODE_F1 + 6,  [19] = KEYCODE_F1 + 7,
    [20] = KEYCODE_F1 + 8, [21] = KEYCODE_F1 + 9,   [23] = KEYCODE_F1 + 10, [24] = KEYCODE_F12,
};

static bool read_numbers(const char *parameters, struct numbers *numbers)
{
    *numbers = (struct numbers){.count = parameters[0] != '\0'};
    for (const char *at = parameters; *at != '\0'; at++) {
        int32_t *value = &numbers->values[numbers->count - 1];
        if (*at == ';' && numbers->count < NUMBERS_MAX)
            numbers->count++;
        else if (*at >= '0' && *at <= '9' && *value <= NUMBER_MAX)
            *value = *value * 10 + (*at - '0');
        else
            return false;
    }
    return true;
}

static struct input key_input(keycode key)
{
    return (struct input){.kind = key == KEYCODE_NONE ? INPUT_NONE : INPUT_KEY, .key = key};
}

/* The parameter is 1 more than the modifiers' bits. Keys with Ctrl or Alt are ignored. */
static keycode modified(keycode key, int32_t parameter)
{
    const int32_t modifiers = parameter > 0 ? (parameter - 1) & ~MODIFIER_LOCKS : 0;
    if (modifiers == MODIFIER_SHIFT && key >= KEYCODE_UP && key <= KEYCODE_RIGHT)
        return key - KEYCODE_UP + KEYCODE_SHIFT_UP;
    return modifiers == 0 ? key : KEYCODE_NONE;
}

static keycode key_by_letter(char letter)
{
    return (uint8_t)letter < COUNT_OF(keys_by_letter) ? keys_by_letter[(uint8_t)letter]
                                                      : KEYCODE_NONE;
}

/* Columns and rows are reported from 1. */
static struct input mouse_input(int32_t button, int32_t column, int32_t row)
{
    button &= ~MOUSE_MODIFIERS;
    if (button == MOUSE_WHEEL_UP || button == MOUSE_WHEEL_DOWN)
        return (struct input){.kind = INPUT_WHEEL, .scroll = button == MOUSE_WHEEL_UP ? -1 : 1};
    if (button != MOUSE_LEFT || column <= 0 || row <= 0)
        return nothing;
    return (struct input){.kind = INPUT_CLICK, .column = column - 1, .row = row - 1};
}

struct input sequence_answer(char first, const char *body, char final)
{
    struct input input = {.kind = INPUT_ANSWER};
    struct text text = text_in(input.answer, sizeof input.answer);
    text_add(&text, "%c%s%.1s", first, body, &final);
    return input;
}

/* A status, the cursor's place, the terminal's kind or a mode. A bare R is F3. */
static bool is_answer(const char *parameters, char final)
{
    return parameters[0] != '\0' && (final == 'n' || final == 'R' || final == 'c' ||
                                     (final == 'y' && strchr(parameters, '$') != NULL));
}

struct input sequence_control(const char *parameters, char final)
{
    if (is_answer(parameters, final))
        return sequence_answer('[', parameters, final);
    const bool mouse = parameters[0] == '<';
    struct numbers numbers;
    if (!read_numbers(parameters + mouse, &numbers))
        return nothing;
    const int32_t *values = numbers.values;
    if (mouse)
        return final == 'M' ? mouse_input(values[0], values[1], values[2]) : nothing;
    /* urxvt's form of mouse report, mode 1015. */
    if (numbers.count > 2)
        return final == 'M' ? mouse_input(values[0] - MOUSE_LEGACY_OFFSET, values[1], values[2])
                            : nothing;
    if (final == '~' && (size_t)values[0] < COUNT_OF(keys_by_number))
        return key_input(modified(keys_by_number[values[0]], values[1]));
    /* rxvt sends Shift with an arrow as the arrow's letter in lower case. */
    if (final >= 'a' && final <= 'd' && numbers.count == 0)
        return key_input(modified(key_by_letter((char)(final - 'a' + 'A')), 1 + MODIFIER_SHIFT));
    return values[0] <= 1 ? key_input(modified(key_by_letter(final), values[1])) : nothing;
}

struct input sequence_shifted(const char *parameters, char final)
{
    struct numbers numbers;
    if (!read_numbers(parameters, &numbers))
        return nothing;
    /* The pad's "*+,-./", its digits and its Enter are sent 64 above their own codes. */
    const bool on_pad = (final >= 'j' && final <= 'y') || final == 'M';
    const keycode key = on_pad ? (keycode) final - 64 : key_by_letter(final);
    return key_input(modified(key, numbers.values[numbers.count == 2]));
}

struct input sequence_console_key(char final)
{
    return final >= 'A' && final <= 'E' ? key_input(KEYCODE_F1 + (keycode)(final - 'A')) : nothing;
}

struct mouse_report sequence_mouse_report(const char *bytes, size_t length)
{
    struct mouse_report report = {0};
    for (size_t value = 0; value < COUNT_OF(report.values); value++) {
        if (report.length == length)
            return report;
        const char *at = bytes + report.length;
        const bool may_be_wide = (uint8_t)*at >= 0xC2 && (uint8_t)*at <= 0xDF;
        if (may_be_wide && report.length + 1 == length)
            return report;
        const bool wide = may_be_wide && (at[1] & 0xC0) == 0x80;
        const int32_t code = wide ? (at[0] & 0x1F) << 6 | (at[1] & 0x3F) : (uint8_t)at[0];
        report.values[value] = code - MOUSE_LEGACY_OFFSET;
        report.length += wide ? 2 : 1;
        report.wide = report.wide || wide;
    }
    report.whole = true;
    return report;
}

struct input sequence_legacy_mouse(const struct mouse_report *report)
{
    return mouse_input(report->values[0], report->values[1], report->values[2]);
}
