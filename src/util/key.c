#include "util/key.h"

#include "engine/array.h"
#include "util/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <wctype.h>

enum {
    CODE_POINT_MAX = 0x10FFFF,
    CONTROL_LETTER_LAST = 26,
    NAME_BYTES = 32,
};

struct named_key {
    keycode key;
    const char *spelling;
    const char *label;
};

/* A key's first row is the one that is written. Later ones are only read. */
static const struct named_key named_keys[] = {
    {KEYCODE_UP, "up", "Up"},
    {KEYCODE_DOWN, "down", "Down"},
    {KEYCODE_LEFT, "left", "Left"},
    {KEYCODE_RIGHT, "right", "Right"},
    {KEYCODE_SHIFT_UP, "shift-up", "Shift-Up"},
    {KEYCODE_SHIFT_DOWN, "shift-down", "Shift-Down"},
    {KEYCODE_SHIFT_LEFT, "shift-left", "Shift-Left"},
    {KEYCODE_SHIFT_RIGHT, "shift-right", "Shift-Right"},
    {KEYCODE_SHIFT_TAB, "shift-tab", "Shift-Tab"},
    {KEYCODE_TAB, "tab", "Tab"},
    {KEYCODE_ENTER, "enter", "Enter"},
    {KEYCODE_ENTER, "return", "Return"},
    {KEYCODE_ESCAPE, "esc", "Esc"},
    {KEYCODE_ESCAPE, "escape", "Escape"},
    {KEYCODE_SPACE, "space", "Space"},
    {KEYCODE_BACKSPACE, "backspace", "Backspace"},
    {KEYCODE_HOME, "home", "Home"},
    {KEYCODE_END, "end", "End"},
    {KEYCODE_PAGE_UP, "page-up", "PgUp"},
    {KEYCODE_PAGE_UP, "pageup", "PgUp"},
    {KEYCODE_PAGE_DOWN, "page-down", "PgDn"},
    {KEYCODE_PAGE_DOWN, "pagedown", "PgDn"},
    {KEYCODE_INSERT, "insert", "Ins"},
    {KEYCODE_DELETE, "delete", "Del"},
    {KEYCODE_F1, "f1", "F1"},
    {KEYCODE_F1 + 1, "f2", "F2"},
    {KEYCODE_F1 + 2, "f3", "F3"},
    {KEYCODE_F1 + 3, "f4", "F4"},
    {KEYCODE_F1 + 4, "f5", "F5"},
    {KEYCODE_F1 + 5, "f6", "F6"},
    {KEYCODE_F1 + 6, "f7", "F7"},
    {KEYCODE_F1 + 7, "f8", "F8"},
    {KEYCODE_F1 + 8, "f9", "F9"},
    {KEYCODE_F1 + 9, "f10", "F10"},
    {KEYCODE_F1 + 10, "f11", "F11"},
    {KEYCODE_F12, "f12", "F12"},
    {',', "comma", ","},
    {';', "semicolon", ";"},
    {'#', "hash", "#"},
    {'=', "equals", "="},
    {'"', "quote", "\""},
    {'\'', "apostrophe", "'"},
    {'.', ".", "."},
    {'.', "period", "."},
};

static const struct named_key *find_named(keycode key)
{
    for (size_t row = 0; row < COUNT_OF(named_keys); row++)
        if (named_keys[row].key == key)
            return &named_keys[row];
    return NULL;
}

static bool is_control_letter(keycode key)
{
    return key >= 1 && key <= CONTROL_LETTER_LAST;
}

/* ASCII is folded here, since a Turkish locale would turn I into a dotless one. */
keycode keycode_fold(keycode key)
{
    if (key < 0x80)
        return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
    return key <= CODE_POINT_MAX ? (keycode)towlower((wint_t)key) : key;
}

static keycode capital_of(keycode key)
{
    if (key < 0x80)
        return key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key;
    const keycode capital = (keycode)towupper((wint_t)key);
    return keycode_fold(capital) == key ? capital : key;
}

bool keycode_is_character(keycode key)
{
    const bool control = key < ' ' || (key >= 0x7F && key < 0xA0);
    const bool surrogate = key >= 0xD800 && key <= 0xDFFF;
    return !control && !surrogate && key <= CODE_POINT_MAX;
}

static uint32_t bytes_for(keycode key)
{
    return 1U + (key >= 0x80) + (key >= 0x800) + (key >= 0x10000);
}

size_t keycode_encode(keycode key, char bytes[KEYCODE_BYTES_MAX])
{
    static const uint8_t lead_bits[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    const uint32_t length = bytes_for(key);
    for (uint32_t at = length - 1; at > 0; at--, key >>= 6)
        bytes[at] = (char)(0x80 | (key & 0x3F));
    bytes[0] = (char)(lead_bits[length] | key);
    return length;
}

void keycode_add_character(struct text *text, keycode key)
{
    char bytes[KEYCODE_BYTES_MAX + 1] = {0};
    if (keycode_is_character(key))
        keycode_encode(key, bytes);
    text_add(text, "%s", bytes);
}

int32_t keycode_decode(const char *bytes, size_t length, keycode *key)
{
    if (length == 0)
        return 0;
    const uint8_t lead = (uint8_t)bytes[0];
    if (lead >= 0x80 && (lead < 0xC2 || lead > 0xF4))
        return -1;
    const uint32_t needed = 1U + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    keycode value = needed == 1 ? lead : lead & (0x7FU >> needed);
    for (uint32_t at = 1; at < needed; at++) {
        if (at == length)
            return 0;
        if (((uint8_t)bytes[at] & 0xC0) != 0x80)
            return -1;
        value = value << 6 | ((uint8_t)bytes[at] & 0x3FU);
    }
    if (bytes_for(value) != needed || (needed > 1 && !keycode_is_character(value)))
        return -1;
    *key = value;
    return (int32_t)needed;
}

void keycode_add_label(struct text *text, keycode key)
{
    const struct named_key *named = find_named(key);
    if (named != NULL)
        text_add(text, "%s", named->label);
    else if (is_control_letter(key))
        text_add(text, "Ctrl-%c", (char)('A' + key - 1));
    else if (keycode_is_character(key))
        keycode_add_character(text, capital_of(key));
}

void keycode_add_spelling(struct text *text, keycode key)
{
    const struct named_key *named = find_named(key);
    if (named != NULL)
        text_add(text, "%s", named->spelling);
    else if (is_control_letter(key))
        text_add(text, "ctrl-%c", (char)('a' + key - 1));
    else
        keycode_add_character(text, keycode_fold(key));
}

static keycode parse_control_letter(const char *name)
{
    char letter = 0;
    if (strlen(name) != strlen("ctrl-a") || sscanf(name, "ctrl-%c", &letter) != 1)
        return KEYCODE_NONE;
    return letter >= 'a' && letter <= 'z' ? (keycode)(letter - 'a' + 1) : KEYCODE_NONE;
}

keycode keycode_parse(const char *name)
{
    const size_t length = strlen(name);
    keycode key = KEYCODE_NONE;
    if (length == 0 || length >= NAME_BYTES)
        return KEYCODE_NONE;
    if (keycode_decode(name, length, &key) == (int32_t)length)
        return keycode_is_character(key) ? keycode_fold(key) : KEYCODE_NONE;

    char tidy[NAME_BYTES] = {0};
    for (size_t at = 0; at < length; at++) {
        const bool joiner = name[at] == '+' || name[at] == '_';
        tidy[at] = (char)((uint8_t)name[at] >= 0x80 ? '?'
                          : joiner                  ? '-'
                                                    : keycode_fold((uint8_t)name[at]));
    }
    for (size_t row = 0; row < COUNT_OF(named_keys); row++)
        if (tidy[0] == named_keys[row].spelling[0] &&
            (strcmp(tidy, named_keys[row].spelling) == 0 ||
             strcasecmp(name, named_keys[row].label) == 0))
            return named_keys[row].key;
    return parse_control_letter(tidy);
}

const char *keycode_nearest_name(const char *typed)
{
    struct nearest nearest = {.typed = typed};
    for (size_t row = 0; row < COUNT_OF(named_keys); row++)
        nearest_offer(&nearest, named_keys[row].spelling);
    return nearest.name;
}
