#include "curses/abilities.h"
#include "curses/painter.h"
#include "engine/array.h"
#include "support/terminal/emulator.h"
#include "support/test.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 32,
    HEIGHT = 6,
};

static struct cell cells[HEIGHT * WIDTH];
static struct canvas canvas = {.width = WIDTH, .height = HEIGHT, .cells = cells};
static struct painter painter;
static uint32_t dice = 1;

static uint32_t roll(uint32_t sides)
{
    dice = dice * 1664525 + 1013904223;
    return (dice >> 8) % sides;
}

/* Gives the frame's bytes, in place of sending them. */
static const char *paint(enum tier tier)
{
    painter.quill.length = 0;
    assert_true(painter_paint(&painter, &canvas, tier));
    painter.quill.bytes[painter.quill.length] = '\0';
    return painter.quill.bytes;
}

static void begin(const char *term)
{
    setenv("TERM", term, 1);
    assert_true(abilities_load());
    painter_end(&painter);
    canvas.cursor_x = canvas.cursor_y = 0;
    canvas.cursor_hidden = false;
    for (size_t at = 0; at < COUNT_OF(cells); at++)
        cells[at] = (struct cell){.glyph = ' '};
}

static uint32_t any_colour(enum tier tier)
{
    static const uint32_t colours[TIER_COUNT][3] = {
        [TIER_8] = {0, 3, 7},
        [TIER_16] = {0, 8, 15},
        [TIER_256] = {16, 99, 255},
        [TIER_DIRECT] = {0, 0x090A64, 0xFFFFFF},
    };
    return colours[tier][roll(3)];
}

static void scribble(enum tier tier)
{
    static const uint16_t glyphs[] = {' ', ' ', ' ', '@', '%', u'·', u'▀'};
    const struct cell cell = {any_colour(tier), any_colour(tier), glyphs[roll(COUNT_OF(glyphs))],
                              (uint16_t)(roll(3) == 0 ? roll(8) : 0)};
    const size_t first = roll(COUNT_OF(cells));
    const size_t end = first + 1 + roll(roll(2) == 0 ? 3 : 2 * WIDTH);
    for (size_t at = first; at < end && at < COUNT_OF(cells); at++)
        cells[at] = cell;
    canvas.cursor_x = (int32_t)roll(WIDTH);
    canvas.cursor_y = (int32_t)roll(HEIGHT);
    canvas.cursor_hidden = roll(2) == 0;
}

static int32_t as_emulated(enum tier tier, uint32_t colour)
{
    if (tier == TIER_NONE)
        return CELL_DEFAULT_COLOUR;
    return (int32_t)colour + (tier == TIER_DIRECT ? 0 : CELL_INDEXED);
}

static void assert_shown(struct terminal *terminal, enum tier tier)
{
    for (int32_t at = 0; at < WIDTH * HEIGHT; at++) {
        const struct terminal_cell seen = terminal_cell(terminal, at % WIDTH, at / WIDTH);
        const struct cell *cell = &cells[at];
        assert_int_equal(seen.character, cell->glyph);
        assert_int_equal(seen.background, as_emulated(tier, cell->background));
        assert_int_equal(seen.bold * ATTRIBUTE_BOLD + seen.reverse * ATTRIBUTE_REVERSE +
                             seen.underline * ATTRIBUTE_UNDERLINE,
                         cell->attributes);
        if (cell->glyph != ' ' || seen.reverse || seen.underline)
            assert_int_equal(seen.foreground, as_emulated(tier, cell->foreground));
    }
    assert_int_equal(terminal_cursor(terminal).column, canvas.cursor_x);
    assert_int_equal(terminal_cursor(terminal).row, canvas.cursor_y);
    assert_int_equal(terminal->modes.cursor_visible, !canvas.cursor_hidden);
}

static void any_run_of_canvases_arrives_exactly_in_every_tier(void **state)
{
    (void)state;
    static const char *const terms[] = {"xterm-256color", "screen", "tmux-256color",
                                        "linux",          "vt100",  "no-such-terminal"};
    for (size_t term = 0; term < COUNT_OF(terms); term++) {
        struct terminal terminal = {0};
        emulator_begin(&terminal, WIDTH, HEIGHT);
        for (enum tier tier = TIER_COUNT; tier-- > 0;) {
            begin(terms[term]);
            for (uint32_t frame = 0; frame < sample_size(100, 10000); frame++) {
                for (uint32_t strokes = roll(6); strokes > 0; strokes--)
                    scribble(tier);
                const char *bytes = paint(tier);
                emulator_take(&terminal, bytes, painter.quill.length);
                assert_shown(&terminal, tier);
                terminal_forget_output(&terminal);
            }
        }
        emulator_end(&terminal);
    }
}

static void nothing_is_sent_twice(void **state)
{
    (void)state;
    begin("xterm-256color");
    paint(TIER_256);
    assert_string_equal(paint(TIER_256), "");
    cells[WIDTH + 4] = (struct cell){.foreground = 51, .glyph = '@', .attributes = ATTRIBUTE_BOLD};
    cells[WIDTH + 20] = cells[WIDTH + 4];
    assert_string_equal(paint(TIER_256), "\033[2;5H\033[1;38;5;51m@\033[15C@\033[1;1H");
    cells[0] = cells[WIDTH + 4];
    canvas.cursor_x = 1;
    assert_string_equal(paint(TIER_256), "@");
}

static void a_last_cell_that_would_scroll_the_screen_is_left_alone(void **state)
{
    (void)state;
    begin("ansi");
    cells[COUNT_OF(cells) - 2].glyph = 'y';
    cells[COUNT_OF(cells) - 1].glyph = 'z';
    const char *bytes = paint(TIER_NONE);
    assert_non_null(strchr(bytes, 'y'));
    assert_null(strchr(bytes, 'z'));
}

static void a_terminal_from_before_ansi_gets_only_its_own_codes(void **state)
{
    (void)state;
    struct text enter = TEXT_OF_SIZE(256);
    struct text leave = TEXT_OF_SIZE(256);
    begin("vt52");
    abilities_add_mouse_modes(true, &enter, &leave);
    abilities_add_screen_modes(&enter, &leave);
    assert_string_equal(enter.bytes, "");
    assert_string_equal(leave.bytes, "\033H\033J");
    cells[WIDTH + 2].glyph = '@';
    assert_string_equal(paint(abilities_tier(COLOURS_AUTO)), "\033H\033J\033Y!\"@\033Y  ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_of_canvases_arrives_exactly_in_every_tier),
        cmocka_unit_test(nothing_is_sent_twice),
        cmocka_unit_test(a_last_cell_that_would_scroll_the_screen_is_left_alone),
        cmocka_unit_test(a_terminal_from_before_ansi_gets_only_its_own_codes),
    };
    setlocale(LC_CTYPE, "C.UTF-8");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
