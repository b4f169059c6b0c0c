#include "util/text.h"

#include <langinfo.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "engine/array.h"

struct text text_in(char *buffer, size_t size)
{
    buffer[0] = '\0';
    return (struct text){.bytes = buffer, .size = size};
}

void text_clear(struct text *text)
{
    *text = text_in(text->bytes, text->size);
}

static bool continues_character(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

/* The last character may have lost its tail, so it goes whole. */
static void cut_short(struct text *text)
{
    size_t end = text->size - 1;

    while (end > text->length && continues_character(text->bytes[end - 1]))
        end--;
    if (end > text->length && (uint8_t)text->bytes[end - 1] > 127)
        end--;
    text->bytes[end] = '\0';
    text->length = end;
    text->cut = true;
}

/* As vsnprintf, which is slow at what a frame most often asks for: one plain string. */
static int print(char *bytes, size_t room, const char *format, va_list arguments)
{
    const bool is_argument = strcmp(format, "%s") == 0;

    if (!is_argument && strchr(format, '%') != NULL)
        return vsnprintf(bytes, room, format, arguments);

    const char *string = is_argument ? va_arg(arguments, const char *) : format;
    const size_t length = strnlen(string, room);

    memcpy(bytes, string, length < room ? length + 1 : room);
    return (int)length;
}

void text_add_list(struct text *text, const char *format, va_list arguments)
{
    if (text->cut)
        return;

    const size_t room = text->size - text->length;
    const int wanted = print(text->bytes + text->length, room, format, arguments);

    if (wanted < 0)
        text->bytes[text->length] = '\0';
    else if ((size_t)wanted >= room)
        cut_short(text);
    else
        text->length += (size_t)wanted;
}

void text_add(struct text *text, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

struct text *text_next_item(struct text *text, const char *separator)
{
    if (text->length > 0)
        text_add(text, "%s", separator);
    return text;
}

/* These count as printable, yet reorder or break the text around them. */
static bool steers_layout(wchar_t character)
{
    return character == 0x061C || (character >= 0x200E && character <= 0x200F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void text_add_escaped(struct text *text, const char *untrusted)
{
    for (size_t left = strlen(untrusted); left > 0 && !text->cut;) {
        mbstate_t state = {0};
        wchar_t character = 0;
        size_t length = mbrtowc(&character, untrusted, left, &state);

        if (length <= left && iswprint((wint_t)character) && !steers_layout(character)) {
            text_add(text, "%.*s", (int)length, untrusted);
        } else {
            text_add(text, "\\x%02X", (uint8_t)untrusted[0]);
            length = 1;
        }
        untrusted += length;
        left -= length;
    }
}

static const char *respelling(const char *character)
{
    static const struct {
        const char *symbol, *ascii;
    } symbols[] = {
        {"·", "-"}, {"—", "-"},  {"–", "-"},  {"−", "-"}, {"×", "x"},  {"…", "..."}, {"‘", "'"},
        {"’", "'"}, {"“", "\""}, {"”", "\""}, {"♥", "*"}, {"♡", "-"},  {"←", "<"},   {"→", ">"},
        {"↑", "^"}, {"↓", "v"},  {"±", "+-"}, {"µ", "u"}, {"≤", "<="}, {"≥", ">="},  {"█", "#"},
    };

    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        if (text_starts_with(character, symbols[i].symbol))
            return symbols[i].ascii;
    }
    return "?";
}

void text_add_ascii(struct text *text, const char *utf8)
{
    while (*utf8 != '\0') {
        int plain = 0;

        while (utf8[plain] != '\0' && (uint8_t)utf8[plain] <= 127)
            plain++;
        text_add(text, "%.*s", plain, utf8);
        utf8 += plain;
        if (*utf8 == '\0')
            return;
        text_add(text, "%s", respelling(utf8));
        do
            utf8++;
        while (continues_character(*utf8));
    }
}

bool text_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool text_ends_with(const char *text, const char *end)
{
    const size_t length = strlen(text);

    return length >= strlen(end) && strcmp(text + length - strlen(end), end) == 0;
}

bool text_locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}
