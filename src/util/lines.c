#include "util/lines.h"

#include <string.h>

#include "util/text.h"

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

char *line_trim(char *line, size_t length)
{
    while (length > 0 && is_blank(line[length - 1]))
        length--;
    line[length] = '\0';
    size_t start = text_starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    while (is_blank(line[start]))
        start++;
    return memmove(line, line + start, length - start + 1);
}

static bool ends_line(int byte)
{
    return byte == '\n' || byte == '\r';
}

static void take_feed_after_return(struct lines *lines)
{
    const int byte = getc_unlocked(lines->file);

    if (byte == '\n')
        lines->offset++;
    else
        ungetc(byte, lines->file);
    lines->after_return = false;
}

static void finish_line(struct lines *lines, int last_byte)
{
    lines->after_return = last_byte == '\r';
    if (lines->after_return && !lines->interactive)
        take_feed_after_return(lines);
}

/* getline would grow without limit on an endless line. */
enum line_result lines_next(struct lines *lines)
{
    size_t length = 0;
    int byte = 0;

    if (lines->after_return)
        take_feed_after_return(lines);
    while ((byte = getc_unlocked(lines->file)) != EOF && !ends_line(byte) && byte != '\0' &&
           length < LINE_BYTES_MAX)
        lines->text[length++] = (char)byte;
    lines->offset += length + (byte != EOF);
    lines->whole = ends_line(byte);
    finish_line(lines, byte);
    line_trim(lines->text, length);
    if (byte == EOF && ferror(lines->file))
        return LINE_FAILED;
    if (byte == EOF && length == 0)
        return LINE_END;
    lines->number++;
    if (byte == EOF || lines->whole)
        return LINE_READ;
    return byte == '\0' ? LINE_BINARY : LINE_TOO_LONG;
}

bool lines_skip_rest(struct lines *lines, uint64_t limit)
{
    for (; limit > 0; limit--) {
        const int byte = getc_unlocked(lines->file);

        if (byte == EOF)
            return true;
        lines->offset++;
        if (ends_line(byte)) {
            finish_line(lines, byte);
            return true;
        }
    }
    return false;
}
