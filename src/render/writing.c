#include "render/writing.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "util/key.h"
#include "util/text.h"

enum {
    PHRASE_MAX = 4096,
    UTF8_BYTES_MAX = 4,
};

/* Text as the display will show it, a glyph to a column. */
struct phrase {
    int32_t length;
    bool has_breaks;
    uint16_t glyphs[PHRASE_MAX];
};

struct span {
    int32_t start, length;
    int32_t next; /* where the following line starts */
};

/* For any character but plain ASCII. Gives its length in bytes. */
static int32_t read_glyph(const char *text, uint16_t *glyph)
{
    keycode character = 0;
    const int32_t bytes = keycode_decode(text, strnlen(text, UTF8_BYTES_MAX), &character);
    const bool fits = bytes > 0 && character <= UINT16_MAX &&
                      (character == '\n' || wcwidth((wchar_t)character) == 1);

    *glyph = fits ? (uint16_t)character : '?';
    return greater(bytes, 1);
}

/* Letters stay, since they are the player's own, and so likely to be in the player's font. */
static void add_for_console(struct text *text, const struct draw_context *context, const char *utf8)
{
    while (*utf8 != '\0') {
        struct text character = TEXT_OF_SIZE(UTF8_BYTES_MAX + 1);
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

static void phrase_set(struct phrase *phrase, const struct draw_context *context, const char *text)
{
    char respelt[PHRASE_MAX];
    int32_t length = 0;

    if (context->ascii || context->console) {
        struct text simpler = text_in(respelt, sizeof respelt);

        if (context->ascii)
            text_add_ascii(&simpler, text);
        else
            add_for_console(&simpler, context, text);
        text = respelt;
    }
    phrase->has_breaks = strchr(text, '\n') != NULL;
    for (; *text != '\0' && length < PHRASE_MAX; length++) {
        if (*text >= ' ' && *text <= '~')
            phrase->glyphs[length] = (uint8_t)*text++;
        else
            text += read_glyph(text, &phrase->glyphs[length]);
    }
    phrase->length = length;
}

/* A dot that parts two phrases is dropped when the line breaks beside it. */
static struct span without_loose_dot(const struct phrase *phrase, struct span line)
{
    const uint16_t *glyphs = phrase->glyphs;
    const int32_t end = line.start + line.length;

    if (line.length > 2 && glyphs[end - 1] == u'·' && glyphs[end - 2] == ' ')
        line.length -= 2;
    else if (line.next + 1 < phrase->length && glyphs[line.next] == u'·')
        line.next += glyphs[line.next + 1] == ' ' ? 2 : 0;
    return line;
}

static struct span line_from(const struct phrase *phrase, int32_t start, int32_t width)
{
    int32_t last_space = 0;

    if (!phrase->has_breaks && phrase->length - start <= width)
        return (struct span){start, phrase->length - start, phrase->length};
    width = greater(width, 1);
    for (int32_t length = 0; length <= width; length++) {
        const int32_t at = start + length;

        if (at == phrase->length || phrase->glyphs[at] == '\n')
            return (struct span){start, length, at + 1};
        if (phrase->glyphs[at] == ' ')
            last_space = length;
    }
    if (last_space == 0)
        return (struct span){start, width, start + width};
    return without_loose_dot(phrase, (struct span){start, last_space, start + last_space + 1});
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
    struct phrase phrase;
    int32_t widest = 0;

    phrase_set(&phrase, context, text);
    for (struct span line = {0}; line.next < phrase.length;) {
        line = line_from(&phrase, line.next, PHRASE_MAX);
        widest = greater(widest, line.length);
    }
    return widest;
}

int32_t writing_height(const struct draw_context *context, const char *text, int32_t width)
{
    struct phrase phrase;
    int32_t lines = 0;

    phrase_set(&phrase, context, text);
    for (int32_t start = 0; start < phrase.length; lines++)
        start = line_from(&phrase, start, width).next;
    return lines;
}

struct box write_line(struct draw_context *context, struct box box, enum alignment alignment,
                      struct pen pen, const char *text)
{
    struct phrase phrase;

    phrase_set(&phrase, context, text);

    const int32_t whole = line_from(&phrase, 0, PHRASE_MAX).length;
    const int32_t length = clamped(box.width, 0, whole);

    if (length > 0 && length < whole)
        phrase.glyphs[length - 1] = glyph_or(context, u'…', '.');
    return write_span(context, box, alignment, pen, phrase.glyphs, length);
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
    struct phrase phrase;
    int32_t lines = 0;

    phrase_set(&phrase, context, text);
    for (struct span line = {0}; line.next < phrase.length; lines++) {
        line = line_from(&phrase, line.next, box.width);
        if (row + lines >= 0 && row + lines < box.height)
            write_span(context, box_row(box, row + lines), alignment, pen,
                       phrase.glyphs + line.start, line.length);
    }
    return lines;
}
