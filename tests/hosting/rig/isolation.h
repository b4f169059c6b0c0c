/* A private view of the machine, in which a test may make accounts, services and /run/sshd. */
#ifndef TESTS_HOSTING_RIG_ISOLATION_H
#define TESTS_HOSTING_RIG_ISOLATION_H

#include <stdbool.h>

/* Copies of the programs, where every account can reach them. */
#define INSTALLED "/run/shufflecrypt-test"
#define INSTALLED_HOST INSTALLED "/shufflecrypt-host"

/*
 * Moves this process, once, into a mount namespace with its own /etc, /run, /var/log and /dev/pts.
 * The programs in $OPENSSH_DIR, if it is set, then come before the system's OpenSSH.
 * Gives NULL, or what is lacking.
 */
const char *isolation_enter(void);

/* The same, but skips the test and says why. */
void isolate_or_skip(void);

/* Runs a line of sh, which must succeed. */
void shell(const char *line);

bool has_program(const char *name);

#endif
