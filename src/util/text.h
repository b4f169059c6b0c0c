/* Text: built in a fixed buffer, or read as typed. The project's own words are always UTF-8. */
#ifndef UTIL_TEXT_H
#define UTIL_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

/* Always ends in a NUL. What does not fit is cut off between two characters. */
struct text {
    char *bytes;
    size_t size;
    size_t length;
    bool cut;
};

struct text text_in(char *buffer, size_t size);

/* An empty text in a buffer that lasts as long as the enclosing block. */
#define TEXT_OF_SIZE(size) text_in((char[size]){0}, size)

void text_clear(struct text *text);
void text_add(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_list(struct text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Begins the next item of a list: adds the separator unless the text is empty. Returns `text`. */
struct text *text_next_item(struct text *text, const char *separator);

/* For a player's or a file's words: bytes that the locale cannot print become \xNN. */
void text_add_escaped(struct text *text, const char *untrusted);

/* Respells the project's symbols in ASCII. Any other character above 127 becomes '?'. */
void text_add_ascii(struct text *text, const char *utf8);

bool text_starts_with(const char *text, const char *start);
bool text_ends_with(const char *text, const char *end);

/* Whether the locale that setlocale chose is UTF-8. */
bool text_locale_is_utf8(void);

/* Finds the name that a mistyped one meant: set `typed`, offer each name, then read `name`. */
struct nearest {
    const char *typed;
    const char *name;
    size_t edits;
};

void nearest_offer(struct nearest *nearest, const char *name);

/* The whole text must be decimal digits for a number in the range. It is never clamped. */
bool number_parse(const char *text, uint32_t least, uint32_t most, uint32_t *number);
bool number_parse_wide(const char *text, uint64_t least, uint64_t most, uint64_t *number);

#endif
