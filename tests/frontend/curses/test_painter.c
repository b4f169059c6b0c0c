#include "engine/array.h"
#include "frontend/curses/capabilities.h"
#include "support/terminal/emulator.h"
#include "support/test.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    WIDTH = 32,
    HEIGHT = 14,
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

/* Gives the frame's bytes, which go to a file in place of a terminal. */
static const char *paint(enum tier tier)
{
    static char bytes[65536];
    const int file = fileno(painter.terminal);
    assert_int_equal(lseek(file, 0, SEEK_SET), 0);
    assert_true(painter_show(&painter, &canvas, tier));
    const off_t length = lseek(file, 0, SEEK_CUR);
    assert_in_range(length, 0, sizeof bytes - 1);
    assert_int_equal(pread(file, bytes, (size_t)length, 0), length);
    bytes[length] = '\0';
    assert_int_equal(strlen(bytes), length);
    assert_int_equal(painter.writer.sent, length);
    return bytes;
}

static void begin(const char *term)
{
    painter_end(&painter);
    setenv("TERM", term, 1);
    assert_true(capabilities_load());
    canvas.cursor_x = canvas.cursor_y = 0;
    canvas.cursor_hidden = false;
    canvas.tile.width = 2;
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
    canvas.tile.width = (int32_t)roll(7);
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
                emulator_take(&terminal, bytes, strlen(bytes));
                assert_shown(&terminal, tier);
                terminal_forget_output(&terminal);
            }
        }
        emulator_end(&terminal);
    }
}

static void neither_a_cell_nor_a_colour_is_sent_twice(void **state)
{
    (void)state;
    begin("xterm-256color");
    paint(TIER_256);
    assert_string_equal(paint(TIER_256), "");
    cells[WIDTH + 4] = (struct cell){.foreground = 51, .glyph = '@'};
    assert_contains(paint(TIER_256), "\033[38;5;51m@");
    cells[WIDTH + 20] = cells[WIDTH + 4];
    const char *bytes = paint(TIER_256);
    assert_null(strstr(bytes, "8;5;"));
    assert_ptr_equal(strchr(bytes, '@'), strrchr(bytes, '@'));
}

static void with_sprites_each_colour_is_sent_once_a_frame(void **state)
{
    (void)state;
    begin("xterm-256color");
    paint(TIER_256);
    canvas.tile.width = 4;
    for (uint32_t at = 0; at < 8; at++)
        cells[WIDTH + at] = (struct cell){.foreground = 51 + at % 2, .glyph = '@'};
    const char *first = strstr(paint(TIER_256), "38;5;51m");
    assert_non_null(first);
    assert_null(strstr(first + 1, "38;5;51m"));
}

static void a_frame_longer_than_the_buffer_arrives_whole(void **state)
{
    (void)state;
    struct terminal terminal = {0};
    emulator_begin(&terminal, WIDTH, HEIGHT);
    begin("xterm-256color");
    for (size_t at = 0; at < COUNT_OF(cells); at++)
        cells[at] = (struct cell){roll(1 << 24), roll(1 << 24), u'▀', (uint16_t)roll(8)};
    const char *bytes = paint(TIER_DIRECT);
    assert_true(strlen(bytes) > WRITER_BYTES);
    emulator_take(&terminal, bytes, strlen(bytes));
    assert_shown(&terminal, TIER_DIRECT);
    emulator_end(&terminal);
}

/* The terminal called ansi wraps at once, and has no code to stop that. */
static void the_corner_is_not_written_where_that_would_scroll(void **state)
{
    (void)state;
    begin("ansi");
    cells[HEIGHT * WIDTH - 2].glyph = '<';
    cells[HEIGHT * WIDTH - 1].glyph = '>';
    const char *bytes = paint(TIER_NONE);
    assert_non_null(strchr(bytes, '<'));
    assert_null(strchr(bytes, '>'));
}

static void a_terminal_from_before_ansi_gets_only_its_own_codes(void **state)
{
    (void)state;
    struct text enter = TEXT_OF_SIZE(256);
    struct text leave = TEXT_OF_SIZE(256);
    begin("vt52");
    text_add(&enter, "%s", capabilities_mouse_codes(true, &(struct probe){0}).enter);
    text_add(&leave, "%s", capabilities_mouse_codes(true, &(struct probe){0}).leave);
    capabilities_enter_screen(&enter);
    capabilities_leave_screen(&leave);
    assert_string_equal(enter.bytes, "");
    assert_string_equal(leave.bytes, "\033H\033J");
    cells[WIDTH + 2].glyph = '@';
    const char *bytes = paint(capabilities_tier(COLOURS_AUTO, &(struct probe){0}));
    assert_contains(bytes, "\033Y!\"@");
    assert_null(strchr(bytes, '['));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_of_canvases_arrives_exactly_in_every_tier),
        cmocka_unit_test(neither_a_cell_nor_a_colour_is_sent_twice),
        cmocka_unit_test(with_sprites_each_colour_is_sent_once_a_frame),
        cmocka_unit_test(a_frame_longer_than_the_buffer_arrives_whole),
        cmocka_unit_test(the_corner_is_not_written_where_that_would_scroll),
        cmocka_unit_test(a_terminal_from_before_ansi_gets_only_its_own_codes),
    };
    painter.terminal = tmpfile();
    setlocale(LC_CTYPE, "C.UTF-8");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
