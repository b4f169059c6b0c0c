/* UTF-8 text on the canvas. A character that is not one column wide is shown as '?'. */
#ifndef RENDER_WRITING_H
#define RENDER_WRITING_H

#include <stdint.h>

#include "render/draw_context.h"

enum alignment {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
};

/* The width of the longest line. Here and in writing_height, NULL measures as 0. */
int32_t writing_width(const struct draw_context *context, const char *text);

/* How many lines it takes when wrapped to a width. */
int32_t writing_height(const struct draw_context *context, const char *text, int32_t width);

/* One line, in the box's first row, ending in an ellipsis if it is cut. Returns the cells used. */
struct box write_line(struct draw_context *context, struct box box, enum alignment alignment,
                      struct pen pen, const char *text);

/* Writes at the left of `rest`, and takes those cells off it. */
void write_on(struct draw_context *context, struct box *rest, struct pen pen, const char *text);

/*
 * Wraps text to the box's width, with its first line `row` rows down, which may be negative.
 * Lines outside the box are left out. Returns the number of lines, seen or not.
 */
int32_t write_wrapped(struct draw_context *context, struct box box, int32_t row,
                      enum alignment alignment, struct pen pen, const char *text);

#endif
