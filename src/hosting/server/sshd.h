/* The configuration of an sshd that offers the game and nothing else. */
#ifndef HOSTING_SERVER_SSHD_H
#define HOSTING_SERVER_SSHD_H

#include <stdbool.h>
#include <stdio.h>

#include "hosting/folder/path.h"
#include "hosting/server/policy.h"

/* The programs that a configuration names, by absolute paths. */
struct host_programs {
    struct host_path self;
    struct host_path game;
    struct host_path sshd;
    struct host_path ssh_keygen;
    struct host_path echo;
};

/* Complains of the first that is missing. */
bool host_programs_find(struct host_programs *programs, const char *called);

/* Whether the installed sshd takes a line of configuration. */
bool sshd_accepts(const struct host_programs *programs, const char *setting);

/* Writes ssh's arguments for reaching the host, for policy->login. */
void sshd_format_login(const struct policy *policy, struct text *login);

/* Prints what try and config share: any key gets in, and gets only the game. */
void sshd_print_rules(const struct host_programs *programs, const struct policy *policy, FILE *out);

#endif
