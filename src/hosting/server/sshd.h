/* The configuration of an sshd that offers the game and nothing else. */
#ifndef HOSTING_SERVER_SSHD_H
#define HOSTING_SERVER_SSHD_H

#include <stdbool.h>
#include <stdio.h>

#include "hosting/server/policy.h"
#include "hosting/server/programs.h"

/* Whether the installed sshd takes a line of configuration. */
bool sshd_accepts(const struct host_programs *programs, const char *setting);

/* Writes ssh's arguments for reaching the host, for policy->login. */
void sshd_format_login(const struct policy *policy, struct text *login);

/* Prints what try and config share: any key gets in, and gets only the game. */
void sshd_print_rules(const struct host_programs *programs, const struct policy *policy, FILE *out);

#endif
