#include "curses/terminfo.h"

#include <curses.h>
#include <string.h>
#include <term.h>

enum {
    MAGIC = 01036,
    ABSENT = -1,
};

/* Gives `count` for a name that is not among the first so many. */
static size_t place_of(const char *name, const char *const *names, size_t count)
{
    size_t place = 0;
    while (place < count && (names[place][0] != name[0] || strcmp(names[place], name) != 0))
        place++;
    return place;
}

void terminfo_put_flag(struct terminfo *entry, const char *name, bool value)
{
    const size_t place = place_of(name, (const char *const *)boolnames, TERMINFO_FLAGS);
    if (place < TERMINFO_FLAGS)
        entry->flags[place] = value;
}

void terminfo_put_number(struct terminfo *entry, const char *name, int32_t value)
{
    const size_t place = place_of(name, (const char *const *)numnames, TERMINFO_NUMBERS);
    if (place < TERMINFO_NUMBERS)
        entry->numbers[place] = value;
}

void terminfo_put_string(struct terminfo *entry, const char *name, const char *value)
{
    const size_t place = place_of(name, (const char *const *)strnames, TERMINFO_STRINGS);
    if (place < TERMINFO_STRINGS)
        entry->strings[place] = value;
}

/* Least significant byte first. */
static void add_integer(struct text *text, int32_t value, uint32_t bytes)
{
    static const char digits[] = "0123456789abcdef";
    text->cut = text->cut || text->length + 2 * (size_t)bytes >= text->size;
    for (uint32_t at = 0; at < bytes && !text->cut; at++) {
        const uint8_t byte = (uint8_t)((uint32_t)value >> 8 * at);
        text->bytes[text->length++] = digits[byte >> 4];
        text->bytes[text->length++] = digits[byte & 15];
    }
    text->bytes[text->length] = '\0';
}

static int32_t stored_size(const char *string)
{
    return string != NULL ? (int32_t)strlen(string) + 1 : 0;
}

static void add_string(struct text *text, const char *string)
{
    for (int32_t at = 0; at < stored_size(string); at++)
        add_integer(text, string[at], 1);
}

/* Whatever follows a section of this size starts on an even byte. */
static void add_padding(struct text *text, int32_t size)
{
    add_integer(text, 0, (uint32_t)size % 2);
}

static void add_header(struct text *text, const int32_t counts[5])
{
    for (size_t at = 0; at < 5; at++)
        add_integer(text, counts[at], 2);
}

static void add_extended_flag(struct text *text, const char *name)
{
    add_header(text, (const int32_t[]){1, 0, 0, 1, stored_size(name)});
    add_integer(text, true, 1);
    add_padding(text, 1);
    add_integer(text, 0, 2);
    add_string(text, name);
}

void terminfo_add_compiled(struct text *text, const struct terminfo *entry)
{
    int32_t table_size = 0;
    for (size_t at = 0; at < TERMINFO_STRINGS; at++)
        table_size += stored_size(entry->strings[at]);

    text_add(text, "hex:");
    add_integer(text, MAGIC, 2);
    add_header(text, (const int32_t[]){stored_size(TERMINFO_NAME), TERMINFO_FLAGS, TERMINFO_NUMBERS,
                                       TERMINFO_STRINGS, table_size});
    add_string(text, TERMINFO_NAME);
    for (size_t at = 0; at < TERMINFO_FLAGS; at++)
        add_integer(text, entry->flags[at], 1);
    add_padding(text, stored_size(TERMINFO_NAME) + TERMINFO_FLAGS);
    for (size_t at = 0; at < TERMINFO_NUMBERS; at++)
        add_integer(text, entry->numbers[at] != 0 ? entry->numbers[at] : ABSENT, 4);

    int32_t offset = 0;
    for (size_t at = 0; at < TERMINFO_STRINGS; at++) {
        add_integer(text, entry->strings[at] != NULL ? offset : ABSENT, 2);
        offset += stored_size(entry->strings[at]);
    }
    for (size_t at = 0; at < TERMINFO_STRINGS; at++)
        add_string(text, entry->strings[at]);
    add_padding(text, table_size);
    if (entry->direct_colour)
        add_extended_flag(text, "RGB");
}
