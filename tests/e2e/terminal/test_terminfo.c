#include "e2e/terminal/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define STILL_OPTIONS "--set", "repeat_guard=off", "--set", "reduced_motion=on"

static void walk(struct terminal *terminal, uint32_t moves)
{
    struct script script;
    script_begin(&script, MODE_CRYPT, FIXTURE_SEED);
    while (moves-- > 0)
        terminal_press(terminal, script_next(&script));
}

static void a_terminal_whose_entry_has_delays_gets_no_padding(void **state)
{
    (void)state;
    static const speed_t speeds[] = {B9600, B38400};
    for (size_t at = 0; at < COUNT_OF(speeds); at++) {
        struct terminal *terminal =
            OPEN_GAME(.argv = CRYPT(STILL_OPTIONS), .term = "vt100", .speed = speeds[at]);
        walk(terminal, 3);
        terminal_type(terminal, TYPE_CONTROL_C);
        assert_int_equal(terminal_wait_exit(terminal), 0);
        size_t length = 0;
        const char *output = terminal_output(terminal, &length);
        assert_int_equal(strlen(output), length);
        assert_null(strstr(output, "$<"));
        terminal_close(terminal);
    }
}

static void the_linux_console_gets_neither_hearts_nor_sprites(void **state)
{
    (void)state;
    static const char *const terms[] = {"xterm", "linux"};
    for (size_t at = 0; at < COUNT_OF(terms); at++) {
        struct terminal *terminal =
            OPEN_GAME(.argv = CRYPT(STILL_OPTIONS), .term = terms[at], .columns = 128, .rows = 48);
        const bool console = strcmp(terms[at], "linux") == 0;
        assert_true(terminal_shows(terminal, console ? "***" : "♥♥♥"));
        assert_int_equal(terminal_shows(terminal, "▀"), !console);
        assert_true(terminal_shows(terminal, "▒"));
        terminal_close(terminal);
    }
}

static void make_setgid_copy(char *name, gid_t group)
{
    assert_int_equal(close(mkstemp(name)), 0);
    struct terminal *copier = TERMINAL(.argv = LIST("cp", GAME_PROGRAM, name));
    assert_int_equal(terminal_wait_exit(copier), 0);
    terminal_close(copier);
    assert_int_equal(chown(name, 0, group), 0);
    assert_int_equal(chmod(name, S_ISGID | S_IRWXU | S_IXGRP), 0);
}

static void assert_runs_in_group(const struct terminal *terminal, gid_t group)
{
    struct text path = TEXT_OF_SIZE(64);
    struct text groups = TEXT_OF_SIZE(64);
    char status[1024] = "";
    text_add(&path, "/proc/%ld/status", (long)terminal_pid(terminal));
    text_add(&groups, "Gid:\t%ld\t%ld\t", (long)getgid(), (long)group);
    FILE *file = fopen(path.bytes, "r");
    assert_non_null(file);
    assert_true(fread(status, 1, sizeof status - 1, file) > 0);
    fclose(file);
    assert_contains(status, groups.bytes);
}

/* ncurses ignores TERMINFO in such a program. The copy is beside the game: /tmp may be nosuid. */
static void a_setgid_copy_plays_in_24_bit_colour(void **state)
{
    (void)state;
    if (geteuid() != 0)
        skip();
    struct text copy = TEXT_OF_SIZE(4096);
    text_add(&copy, "%s-setgid-XXXXXX", GAME_PROGRAM);
    make_setgid_copy(copy.bytes, getgid() + 1);

    const char *const *changes = LIST("COLORTERM=truecolor");
    struct terminal *terminal =
        OPEN_GAME(.argv = LIST(copy.bytes, "--seed", "2BE569", STILL_OPTIONS), .changes = changes);
    unlink(copy.bytes);
    assert_runs_in_group(terminal, getgid() + 1);
    struct terminal *model = OPEN_GAME(.argv = CRYPT(STILL_OPTIONS), .changes = changes);
    walk(terminal, 5);
    walk(model, 5);
    fixture_wait_alike(terminal, model, 80, 24);
    assert_in_range(terminal_cell(terminal, 0, 0).background, 0, CELL_INDEXED - 1);
    terminal_close(model);
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terminal_whose_entry_has_delays_gets_no_padding),
        cmocka_unit_test(the_linux_console_gets_neither_hearts_nor_sprites),
        cmocka_unit_test(a_setgid_copy_plays_in_24_bit_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
