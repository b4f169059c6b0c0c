/* Runs the game in a throw-away home. */
#ifndef TESTS_E2E_SESSION_HOME_H
#define TESTS_E2E_SESSION_HOME_H

#include "support/terminal/terminal.h"
#include "support/test.h"

#define AT_HOME(name) cmocka_unit_test_setup_teardown(name, folder_setup, folder_teardown)

/* Without a terminal, in the C locale. */
struct finished run_in(const struct path *home, const char *const argv[]);

/* Fails unless the option succeeds, and prints each part and nothing but ASCII. */
void assert_prints(const struct path *home, const char *option, const char *const parts[]);

void quit(struct terminal *terminal);

#endif
