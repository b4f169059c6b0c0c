/* Errors on standard error, and the exit statuses that go with them. */
#ifndef UTIL_COMPLAIN_H
#define UTIL_COMPLAIN_H

#include "util/text.h"

enum exit_status {
    EXIT_OK = 0,
    EXIT_FAILED = 1,
    EXIT_WRONG_CALL = 2,
};

/* Call it first in main: it names the program, and prepares its streams and character set. */
void program_begin(const char *name);
void program_print_version(void);

/* Closes main: a run whose output could not be written has failed. */
enum exit_status program_end(enum exit_status status);

/* Prints "PROGRAM: message". The whole message is escaped, so it may quote any input. */
void complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* Each complains and ends the program: the first as failed, the second as wrongly called. */
_Noreturn void die(const char *format, ...) PRINTF_LIKE(1, 2);
_Noreturn void die_usage(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
