/* Finds and runs the programs that a host is made of. Each search complains when it fails. */
#ifndef HOSTING_SERVER_PROGRAMS_H
#define HOSTING_SERVER_PROGRAMS_H

#include <stdbool.h>

#include "hosting/folder/path.h"
#include "util/text.h"

/* This program's absolute path, from argv[0]. */
bool find_self(const char *called, struct host_path *self);

/* The game stands beside this program, in a build tree as in bin. */
bool find_game(struct host_path self, struct host_path *game);

/* Looks in PATH and then in the system's folders. The complaint names the package to install. */
bool find_sshd(struct host_path *sshd);
bool find_ssh_keygen(struct host_path *ssh_keygen);

/* Looks only in the system's folders, since sshd wants a program that root owns. */
bool find_echo(struct host_path *echo);

/*
 * Runs a program on a short input, and gathers both of its outputs, as far as they fit.
 * Succeeds if the program does.
 */
bool program_run(const char *const argv[], const char *input, struct text *answer);

#endif
