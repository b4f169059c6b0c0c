/* What Linux tells of a running process. */
#ifndef TESTS_HOSTING_RIG_FACTS_H
#define TESTS_HOSTING_RIG_FACTS_H

#include <sys/types.h>

/* /proc/PID/FILE, with newlines for NULs. Good until the next call. */
const char *process_fact(pid_t process, const char *file);
void assert_runs_as(pid_t process, const char *account);

#endif
