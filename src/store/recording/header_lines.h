/* The lines with which a recording begins. */
#ifndef STORE_RECORDING_HEADER_LINES_H
#define STORE_RECORDING_HEADER_LINES_H

#include "store/fault.h"
#include "store/recording/header.h"
#include "util/lines.h"

/* Pasting from a web page can turn a space into the two bytes of a no-break one. */
#define RECORDING_BLANKS " \t\xC2\xA0"

enum {
    HEADER_BYTES = 512,
};

void header_format(const struct header *header, struct text *text);
bool header_read(struct lines *lines, const char *path, struct header *header, struct fault *fault);

/* The next line of a recording that is not blank. Anything but LINE_READ or LINE_END is a fault. */
enum line_result recording_next_line(struct lines *lines, const char *path, struct fault *fault);

#endif
