/* What the administrator chose: where the host listens and keeps its files, and its limits. */
#ifndef HOSTING_SERVER_POLICY_H
#define HOSTING_SERVER_POLICY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "util/options.h"

#define PUBLIC_FOLDER "/var/lib/shufflecrypt"

enum limit {
    LIMIT_PLAYERS,
    LIMIT_ADDRESS_CONNECTIONS,
    LIMIT_ADDRESS_KEYS,
    LIMIT_IDLE,
    LIMIT_MEMORY,
    LIMIT_PLAYER_DISK,
    LIMIT_TOTAL_DISK,
    LIMIT_GUEST_DISK,
    LIMIT_GUESTS_KEPT,
    LIMIT_COUNT,
};

enum {
    PLAYERS_MAX = 10000,
};

struct policy {
    const char *folder;
    const char *account;
    const char *listen;   /* NULL for every address */
    const char *hostname; /* as players type it */
    const char *login;    /* ssh's arguments for reaching the host */
    uint32_t port;
    uint32_t limits[LIMIT_COUNT];
};

struct policy policy_default(void);

/* The options that a subcommand may take. Each stores its value in a struct policy. */
enum policy_options {
    TAKES_FOLDER = 1 << 0,
    TAKES_PORT = 1 << 1,
    TAKES_PUBLIC = 1 << 2, /* --account, --listen and --hostname */
    TAKES_LOGIN = 1 << 3,
    TAKES_LIMITS = 1 << 4,
};

/* Fills `rows`, which has room for OPTIONS_MAX, and gives their count. */
size_t policy_option_rows(uint32_t options, struct option_row *rows);

/* Prints the limits as options, each after a space. */
void policy_print_limits(const struct policy *policy, FILE *out);

/*
 * Whether a path or name needs no more than quotes around it in sshd's configuration, a unit and a
 * shell. If not, complains.
 */
bool policy_can_quote(const char *text);

/* The same, but it ends the program if not. */
void policy_check_quotable(const char *text);

#endif
