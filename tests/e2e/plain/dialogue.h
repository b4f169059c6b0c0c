/* Talks to the game through a pair of pipes, a line at a time, as a screen reader's user does. */
#ifndef TESTS_E2E_PLAIN_DIALOGUE_H
#define TESTS_E2E_PLAIN_DIALOGUE_H

#include <stdio.h>
#include <sys/types.h>

#include "support/folder.h"
#include "support/process.h"

#define home_test(test) cmocka_unit_test_setup_teardown(test, folder_setup, folder_teardown)

struct dialogue {
    pid_t game;
    FILE *to, *from;
    char heard[16384]; /* the answer to the last line */
};

/* Starts the game with these options and no terminal, and reads its opening lines. */
void dialogue_open(struct dialogue *dialogue, const struct path *home, const char *const options[]);
const char *dialogue_say(struct dialogue *dialogue, const char *line);

/* Ends the input, and gives the exit status. */
int dialogue_close(struct dialogue *dialogue);

/* Waits for the game to leave by itself. */
int dialogue_wait(struct dialogue *dialogue);

/* The whole session at once. The caller frees what the game said; it must exit with 0. */
char *transcript_of(const struct path *home, const char *const options[], const char *input);

#endif
