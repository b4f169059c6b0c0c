/* What the files of the terminal harness share. A test that needs no pty may use the emulator
 * alone. */
#ifndef TESTS_SUPPORT_TERMINAL_EMULATOR_H
#define TESTS_SUPPORT_TERMINAL_EMULATOR_H

#include "support/terminal/pty.h"

#include <vterm.h>

struct terminal {
    struct terminal *next_open;
    struct pty pty;
    struct path home;
    bool owns_home;

    VTerm *vterm;
    VTermScreen *screen;
    int32_t columns, rows;
    struct terminal_modes modes;
    char *text, *row_text;

    uint32_t statuses_asked, statuses_given;

    char *output;
    size_t output_length, output_size;
    size_t output_shown; /* the rest is half a character, which libvterm would garble */
};

void emulator_begin(struct terminal *terminal, int32_t columns, int32_t rows);
void emulator_end(struct terminal *terminal);
void emulator_resize(struct terminal *terminal, int32_t columns, int32_t rows);
void emulator_take(struct terminal *terminal, const char *bytes, size_t length);

/* Whether text written now would have the default colours and no attribute. */
bool emulator_pen_is_plain(struct terminal *terminal);

#endif
