/* The symbols that the Linux console can show. Its fonts hold 512 glyphs at most. */
#ifndef RENDER_GLYPHS_H
#define RENDER_GLYPHS_H

#include <stdbool.h>
#include <stdint.h>

/* Whether a value of TERM, which may be NULL, names the Linux console. */
bool glyphs_is_console(const char *term);

/* The glyph itself, or one that looks like it, or 0 where the console has neither. */
uint16_t glyphs_on_console(uint16_t glyph);

#endif
