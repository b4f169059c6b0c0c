#include "support/terminal/emulator.h"

#include "support/test.h"
#include "term/pace.h"
#include "util/key.h"

#include <stdlib.h>
#include <string.h>

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct terminal_modes *modes = context;
    if (property == VTERM_PROP_ALTSCREEN)
        modes->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        modes->cursor_visible = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        modes->mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void *resized(void *memory, size_t size)
{
    void *larger = realloc(memory, size);
    if (larger == NULL)
        abort();
    return larger;
}

static size_t row_bytes(const struct terminal *terminal)
{
    return (size_t)terminal->columns * KEYCODE_BYTES_MAX + 2;
}

static void fit_texts(struct terminal *terminal, int32_t columns, int32_t rows)
{
    terminal->columns = columns;
    terminal->rows = rows;
    terminal->row_text = resized(terminal->row_text, row_bytes(terminal));
    terminal->text = resized(terminal->text, row_bytes(terminal) * (size_t)rows);
}

void emulator_begin(struct terminal *terminal, int32_t columns, int32_t rows)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    terminal->vterm = vterm_new(rows, columns);
    vterm_set_utf8(terminal->vterm, 1);
    terminal->screen = vterm_obtain_screen(terminal->vterm);
    vterm_screen_set_callbacks(terminal->screen, &callbacks, &terminal->modes);
    vterm_screen_enable_altscreen(terminal->screen, 1);
    vterm_screen_reset(terminal->screen, 1);
    fit_texts(terminal, columns, rows);
    emulator_take(terminal, "", 0);
}

void emulator_end(struct terminal *terminal)
{
    vterm_free(terminal->vterm);
    free(terminal->text);
    free(terminal->row_text);
    free(terminal->output);
}

void emulator_resize(struct terminal *terminal, int32_t columns, int32_t rows)
{
    vterm_set_size(terminal->vterm, rows, columns);
    fit_texts(terminal, columns, rows);
}

static size_t whole_characters(const char *bytes, size_t length)
{
    keycode ignored = KEYCODE_NONE;
    for (size_t tail = 1; tail < KEYCODE_BYTES_MAX && tail <= length; tail++)
        if (keycode_decode(bytes + length - tail, tail, &ignored) == 0)
            return length - tail;
    return length;
}

/* A question may have begun before the fresh bytes. */
static void count_questions(struct terminal *terminal, size_t fresh)
{
    const size_t length = strlen(PACE_QUESTION);
    for (size_t end = terminal->output_length - fresh + 1; end <= terminal->output_length; end++)
        if (end >= length && memcmp(terminal->output + end - length, PACE_QUESTION, length) == 0)
            terminal->statuses_asked++;
}

void emulator_take(struct terminal *terminal, const char *bytes, size_t length)
{
    if (terminal->output_length + length >= terminal->output_size) {
        terminal->output_size = 2 * (terminal->output_length + length + 1);
        terminal->output = resized(terminal->output, terminal->output_size);
    }
    memcpy(terminal->output + terminal->output_length, bytes, length);
    terminal->output_length += length;
    terminal->output[terminal->output_length] = '\0';
    count_questions(terminal, length);

    const char *fresh = terminal->output + terminal->output_shown;
    const size_t whole = whole_characters(fresh, terminal->output_length - terminal->output_shown);
    vterm_input_write(terminal->vterm, fresh, whole);
    terminal->output_shown += whole;
}

bool emulator_pen_is_plain(struct terminal *terminal)
{
    const VTermState *state = vterm_obtain_state(terminal->vterm);
    VTermValue foreground;
    VTermValue background;
    VTermValue bold;
    VTermValue reverse;
    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &foreground);
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &background);
    vterm_state_get_penattr(state, VTERM_ATTR_BOLD, &bold);
    vterm_state_get_penattr(state, VTERM_ATTR_REVERSE, &reverse);
    return VTERM_COLOR_IS_DEFAULT_FG(&foreground.color) &&
           VTERM_COLOR_IS_DEFAULT_BG(&background.color) && !bold.boolean && !reverse.boolean;
}

const char *terminal_output(struct terminal *terminal, size_t *length)
{
    if (length != NULL)
        *length = terminal->output_length;
    return terminal->output;
}

void terminal_forget_output(struct terminal *terminal)
{
    terminal->output_length -= terminal->output_shown;
    memmove(terminal->output, terminal->output + terminal->output_shown,
            terminal->output_length + 1);
    terminal->output_shown = 0;
}

static int32_t colour_number(const VTermColor *colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour))
        return CELL_DEFAULT_COLOUR;
    if (VTERM_COLOR_IS_INDEXED(colour))
        return CELL_INDEXED + colour->indexed.idx;
    return colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue;
}

struct terminal_cell terminal_cell(struct terminal *terminal, int32_t column, int32_t row)
{
    VTermScreenCell cell = {0};
    if (!vterm_screen_get_cell(terminal->screen, (VTermPos){.row = row, .col = column}, &cell))
        terminal_fail(terminal, "a cell was asked for", "outside the screen");
    return (struct terminal_cell){
        .character = keycode_is_character(cell.chars[0]) ? cell.chars[0] : ' ',
        .foreground = colour_number(&cell.fg),
        .background = colour_number(&cell.bg),
        .bold = cell.attrs.bold,
        .underline = cell.attrs.underline != 0,
        .reverse = cell.attrs.reverse,
    };
}

/* Gives the length of the row's text up to a column, blanks included. */
static size_t spell_row(struct terminal *terminal, int32_t row, int32_t columns)
{
    size_t length = 0;
    for (int32_t column = 0; column < columns; column++)
        length += keycode_encode(terminal_cell(terminal, column, row).character,
                                 terminal->row_text + length);
    terminal->row_text[length] = '\0';
    return length;
}

const char *terminal_row(struct terminal *terminal, int32_t row)
{
    size_t length = spell_row(terminal, row, terminal->columns);
    while (length > 0 && terminal->row_text[length - 1] == ' ')
        terminal->row_text[--length] = '\0';
    return terminal->row_text;
}

const char *terminal_text(struct terminal *terminal)
{
    struct text text = text_in(terminal->text, row_bytes(terminal) * (size_t)terminal->rows);
    for (int32_t row = 0; row < terminal->rows; row++)
        text_add(&text, "%s\n", terminal_row(terminal, row));
    return terminal->text;
}

bool terminal_find(struct terminal *terminal, const char *text, struct terminal_place *place)
{
    for (int32_t row = 0; row < terminal->rows; row++) {
        spell_row(terminal, row, terminal->columns);
        const char *found = strstr(terminal->row_text, text);
        if (found == NULL)
            continue;
        const size_t offset = (size_t)(found - terminal->row_text);
        *place = (struct terminal_place){.row = row};
        while (spell_row(terminal, row, place->column + 1) <= offset)
            place->column++;
        return true;
    }
    return false;
}

bool terminal_shows(struct terminal *terminal, const char *text)
{
    return strstr(terminal_text(terminal), text) != NULL;
}

struct terminal_place terminal_cursor(struct terminal *terminal)
{
    VTermPos place;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal->vterm), &place);
    return (struct terminal_place){.column = place.col, .row = place.row};
}

/* libvterm tells of this mode only by what it would send. */
static bool brackets_pastes(struct terminal *terminal)
{
    char sent[64];
    while (vterm_output_read(terminal->vterm, sent, sizeof sent) > 0)
        continue;
    vterm_keyboard_start_paste(terminal->vterm);
    return vterm_output_read(terminal->vterm, sent, sizeof sent) > 0;
}

struct terminal_modes terminal_modes(struct terminal *terminal)
{
    struct terminal_modes modes = terminal->modes;
    struct termios settings = {0};
    tcgetattr(terminal->pty.slave, &settings);
    modes.echo = (settings.c_lflag & ECHO) != 0;
    modes.line_editing = (settings.c_lflag & ICANON) != 0;
    modes.bracketed_paste = brackets_pastes(terminal);
    return modes;
}
