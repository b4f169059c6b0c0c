#include "render/writing.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "util/key.h"
#include "util/text.h"

enum {
    GLYPHS_MAX = 4096,
};

/* Text as the display will show it, a glyph to a column. */
struct glyph_string {
    int32_t length;
    bool has_breaks;
    uint16_t glyphs[GLYPHS_MAX];
};

struct wrapped_line {
    int32_t start, length;
    int32_t next; /* where the following line starts */
};

/* The game's own punctuation, arrows, shapes and hearts, which need no look at the locale. */
static bool is_narrow_symbol(keycode character)
{
    return character == u'·' || character == u'×' || (character >= u'←' && character <= u'≥') ||
           (character >= u'─' && character <= u'●') || (character >= u'♠' && character <= u'♧');
}

/* Decodes one character, and returns its length in bytes. */
static int32_t read_glyph(const char *text, uint16_t *glyph)
{
    keycode character = 0;
    const int32_t bytes = keycode_decode(text, strnlen(text, KEYCODE_BYTES_MAX), &character);
    const bool fits =
        bytes > 0 && character <= UINT16_MAX &&
        (character == '\n' || is_narrow_symbol(character) || wcwidth((wchar_t)character) == 1);

    *glyph = fits ? (uint16_t)character : '?';
    return greater(bytes, 1);
}

/* Respells symbols that the console lacks. Letters stay, as the player's font likely has them. */
static void add_for_console(struct text *text, const struct draw_context *context, const char *utf8)
{
    while (*utf8 != '\0') {
        struct text character = TEXT_OF_SIZE(KEYCODE_BYTES_MAX + 1);
        uint16_t glyph = 0;
        const int32_t bytes = read_glyph(utf8, &glyph);

        text_add(&character, "%.*s", (int)bytes, utf8);
        if (context_has_glyph(context, glyph) || iswalpha(glyph))
            text_add(text, "%s", character.bytes);
        else
            text_add_ascii(text, character.bytes);
        utf8 += bytes;
    }
}

static void decode(struct glyph_string *string, const struct draw_context *context,
                   const char *text)
{
    char respelt[GLYPHS_MAX];
    int32_t length = 0;

    if (context->ascii || context->console) {
        struct text simpler = text_in(respelt, sizeof respelt);

        if (context->ascii)
            text_add_ascii(&simpler, text);
        else
            add_for_console(&simpler, context, text);
        text = respelt;
    }
    string->has_breaks = strchr(text, '\n') != NULL;
    for (; *text != '\0' && length < GLYPHS_MAX; length++) {
        if (*text >= ' ' && *text <= '~')
            string->glyphs[length] = (uint8_t)*text++;
        else
            text += read_glyph(text, &string->glyphs[length]);
    }
    string->length = length;
}

/* A " · " separator is dropped when the line breaks beside it. */
static struct wrapped_line without_separator(const struct glyph_string *string,
                                             struct wrapped_line line)
{
    const uint16_t *glyphs = string->glyphs;
    const int32_t end = line.start + line.length;

    if (line.length > 2 && glyphs[end - 1] == u'·' && glyphs[end - 2] == ' ')
        line.length -= 2;
    else if (line.next + 1 < string->length && glyphs[line.next] == u'·')
        line.next += glyphs[line.next + 1] == ' ' ? 2 : 0;
    return line;
}

/* Breaks at a space, and at a separator rather than in a phrase if half the line is then used. */
static struct wrapped_line line_from(const struct glyph_string *string, int32_t start,
                                     int32_t width)
{
    int32_t last_space = 0, last_separator = 0;

    if (!string->has_breaks && string->length - start <= width)
        return (struct wrapped_line){start, string->length - start, string->length};
    width = greater(width, 1);
    for (int32_t length = 0; length <= width; length++) {
        const int32_t at = start + length;

        if (at == string->length || string->glyphs[at] == '\n')
            return (struct wrapped_line){start, length, at + 1};
        if (string->glyphs[at] == ' ')
            last_space = length;
        if (string->glyphs[at] == ' ' && at + 1 < string->length && string->glyphs[at + 1] == u'·')
            last_separator = length;
    }
    if (last_separator > width / 2)
        last_space = last_separator;
    if (last_space == 0)
        return (struct wrapped_line){start, width, start + width};
    return without_separator(string,
                             (struct wrapped_line){start, last_space, start + last_space + 1});
}

static struct box write_span(struct draw_context *context, struct box box, enum alignment alignment,
                             struct pen pen, const uint16_t *glyphs, int32_t length)
{
    const int32_t spare = box.width - length;
    const int32_t indents[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = spare / 2, [ALIGN_RIGHT] = spare};
    const struct box used = {box.x + indents[alignment], box.y, length, 1};
    const struct box seen = box_overlap(used, context_screen(context));

    if (seen.height > 0) {
        struct cell *row = canvas_row(context->canvas, seen.y);

        for (int32_t x = seen.x; x < box_right(seen); x++)
            row[x] = cell_of(pen, glyphs[x - used.x]);
    }
    return used;
}

int32_t writing_width(const struct draw_context *context, const char *text)
{
    struct glyph_string string;
    int32_t widest = 0;

    if (text == NULL)
        return 0;
    decode(&string, context, text);
    for (struct wrapped_line line = {0}; line.next < string.length;) {
        line = line_from(&string, line.next, GLYPHS_MAX);
        widest = greater(widest, line.length);
    }
    return widest;
}

int32_t writing_height(const struct draw_context *context, const char *text, int32_t width)
{
    struct glyph_string string;
    int32_t lines = 0;

    if (text == NULL)
        return 0;
    decode(&string, context, text);
    for (int32_t start = 0; start < string.length; lines++)
        start = line_from(&string, start, width).next;
    return lines;
}

struct box write_line(struct draw_context *context, struct box box, enum alignment alignment,
                      struct pen pen, const char *text)
{
    struct glyph_string string;

    decode(&string, context, text);

    const int32_t whole = line_from(&string, 0, GLYPHS_MAX).length;
    const int32_t length = clamped(box.width, 0, whole);

    if (length > 0 && length < whole)
        string.glyphs[length - 1] = glyph_or(context, u'…', '.');
    return write_span(context, box, alignment, pen, string.glyphs, length);
}

void write_on(struct draw_context *context, struct box *rest, struct pen pen, const char *text)
{
    const int32_t used = write_line(context, *rest, ALIGN_LEFT, pen, text).width;

    rest->x += used;
    rest->width -= used;
}

int32_t write_wrapped(struct draw_context *context, struct box box, int32_t row,
                      enum alignment alignment, struct pen pen, const char *text)
{
    struct glyph_string string;
    int32_t lines = 0;

    decode(&string, context, text);
    for (struct wrapped_line line = {0}; line.next < string.length; lines++) {
        line = line_from(&string, line.next, box.width);
        if (row + lines >= 0 && row + lines < box.height)
            write_span(context, box_row(box, row + lines), alignment, pen,
                       string.glyphs + line.start, line.length);
    }
    return lines;
}
