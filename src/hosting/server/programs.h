/* Finds and runs the programs that a host is made of. A failed search ends the program. */
#ifndef HOSTING_SERVER_PROGRAMS_H
#define HOSTING_SERVER_PROGRAMS_H

#include <stdbool.h>
#include <stdio.h>

#include "hosting/folder/path.h"
#include "hosting/server/policy.h"
#include "util/text.h"

/* This program's absolute path, from argv[0]. */
struct host_path find_self(const char *called);

/* The game stands beside this program, in a build tree as in bin. */
struct host_path find_game(struct host_path self);

/* Looks in PATH and then in the system's folders. The complaint names the package to install. */
struct host_path find_openssh(const char *name, const char *package);

/* The programs that a configuration names, by absolute paths. */
struct host_programs {
    struct host_path self;
    struct host_path game;
    struct host_path sshd;
    struct host_path ssh_keygen;
    struct host_path echo;
};

void host_programs_find(struct host_programs *programs, const char *called);

/*
 * Runs a program on a short input, and gathers both of its outputs, as far as they fit.
 * Succeeds if the program does.
 */
bool program_run(const char *const argv[], const char *input, struct text *answer);

/* sshd.c: the configuration of an sshd that offers the game and nothing else. */

/* Whether the installed sshd takes a line of configuration. */
bool sshd_accepts(const struct host_programs *programs, const char *setting);

/* Writes ssh's arguments for reaching the host, for policy->login. */
void sshd_format_login(const struct policy *policy, struct text *login);

/* Prints what try and config share: any key gets in, and gets only the game. */
void sshd_print_rules(const struct host_programs *programs, const struct policy *policy, FILE *out);

#endif
