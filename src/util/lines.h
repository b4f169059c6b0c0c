/* Reads text as people save it, a line at a time, in bounded memory. */
#ifndef UTIL_LINES_H
#define UTIL_LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum {
    LINE_BYTES_MAX = 1024,
};

enum line_result {
    LINE_READ,
    LINE_END,
    LINE_TOO_LONG, /* reading stopped inside the line */
    LINE_BINARY,   /* reading stopped at a NUL byte */
    LINE_FAILED,   /* see errno */
};

/* Start with `struct lines lines = {.file = file}`. */
struct lines {
    FILE *file;
    bool interactive; /* the writer awaits an answer, so never wait for what follows a CR */
    bool after_return;
    uint64_t number; /* of the line in `text`, from 1 */
    uint64_t offset; /* bytes read so far */
    bool whole;      /* the line ended in LF, CRLF or CR, so it was not cut short */
    char text[LINE_BYTES_MAX + 1];
};

/* Removes a byte order mark and the blanks around a line, in place, and ends it with a NUL. */
char *line_trim(char *line, size_t length);

/* Reads a line without its ending, and trims it. */
enum line_result lines_next(struct lines *lines);

/* After LINE_TOO_LONG or LINE_BINARY, moves past that line. Fails after `limit` more bytes. */
bool lines_skip_rest(struct lines *lines, uint64_t limit);

#endif
