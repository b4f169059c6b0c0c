#include "e2e/session/home.h"

#include <stdio.h>

struct finished run_in(const struct path *home, const char *const argv[])
{
    char assignment[sizeof home->text + 8];

    snprintf(assignment, sizeof assignment, "HOME=%s", home->text);
    return process_run(argv, LIST(assignment, "XDG_DATA_HOME", "XDG_CONFIG_HOME", "LC_ALL=C"), "");
}

void assert_prints(const struct path *home, const char *option, const char *const parts[])
{
    struct finished finished = run_in(home, LIST(GAME_PROGRAM, option));

    assert_int_equal(finished.status, 0);
    for (; *parts != NULL; parts++)
        assert_contains(finished.out, *parts);
    for (const char *byte = finished.out; *byte != '\0'; byte++)
        assert_true((unsigned char)*byte < 128);
    finished_free(&finished);
}

void quit(struct terminal *terminal)
{
    terminal_type(terminal, TYPE_CONTROL_C);
    assert_int_equal(terminal_wait_exit(terminal), 0);
}
