#include "render/canvas.h"

#include <string.h>

/* GNU screen on the console calls itself screen.linux. */
bool glyphs_is_console(const char *term)
{
    return term != NULL && strstr(term, "linux") != NULL;
}

/* Debian's fonts all have these, but for the Ethiopian ones. Most have no half blocks. */
uint16_t glyphs_on_console(uint16_t glyph)
{
    static const uint16_t wanted[] = u"°•←↑→↓−─│═║╬█░▒■▲▼╭╮╰╯►◊";
    static const uint16_t shown[] = u"°•←↑→↓−─│═║╬█░▒■▲▼┌┐└┘▶♦";
    _Static_assert(sizeof wanted == sizeof shown, "each glyph has its stand-in below it");

    if (glyph < 0x80)
        return glyph;
    for (size_t at = 0; wanted[at] != 0; at++) {
        if (wanted[at] == glyph)
            return shown[at];
    }
    return 0;
}
