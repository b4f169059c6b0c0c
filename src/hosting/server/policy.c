#include "hosting/server/policy.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "engine/array.h"
#include "util/complain.h"

#define NAME_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._-"

enum {
    DEFAULT_PORT = 2222,
    PORT_MAX = 65535,
    NAME_BYTES_MAX = 100,
    MILLION = 1000000,
    BILLION = 1000000000,
};

/* The help of the options below repeats these. */
struct policy policy_default(void)
{
    return (struct policy){
        .folder = PUBLIC_FOLDER,
        .login = "HOST",
        .account = "play",
        .port = DEFAULT_PORT,
        .limits = {[LIMIT_PLAYERS] = 250,
                   [LIMIT_ADDRESS_CONNECTIONS] = 8,
                   [LIMIT_ADDRESS_KEYS] = 10,
                   [LIMIT_IDLE] = 1800,
                   [LIMIT_MEMORY] = 64,
                   [LIMIT_PLAYER_DISK] = 32768,
                   [LIMIT_TOTAL_DISK] = 4096,
                   [LIMIT_GUEST_DISK] = 1024,
                   [LIMIT_GUESTS_KEPT] = 100},
    };
}

bool policy_can_quote(const char *text)
{
    for (const char *at = text; *at; at++) {
        if (iscntrl((unsigned char)*at) || strchr("\"'`\\$%", *at)) {
            complain("%s cannot go into sshd's configuration: choose a name without quotes, "
                     "backslashes, $ or %%",
                     text);
            return false;
        }
    }
    return true;
}

static const char *checked_name(const char *option, const char *value, const char *letters)
{
    size_t length = strlen(value);

    if (length == 0 || length > NAME_BYTES_MAX || value[0] == '-' ||
        strspn(value, letters) != length)
        die_usage("--%s cannot be \"%s\": use letters, digits, dots and dashes", option, value);
    return value;
}

static void take_folder(void *policy, const char *value)
{
    if (!*value)
        die_usage("--dir needs the name of a folder");
    ((struct policy *)policy)->folder = value;
}

static void take_account(void *policy, const char *value)
{
    if (strcmp(value, "root") == 0)
        die_usage("the game never runs as root: choose another --account");
    ((struct policy *)policy)->account = checked_name("account", value, NAME_LETTERS);
}

static void take_listen(void *policy, const char *value)
{
    ((struct policy *)policy)->listen = checked_name("listen", value, NAME_LETTERS ":");
}

static void take_hostname(void *policy, const char *value)
{
    ((struct policy *)policy)->hostname = checked_name("hostname", value, NAME_LETTERS ":");
}

#define IN(field) .offset = offsetof(struct policy, field)

static const struct option_row other_rows[] = {
    {"dir", "DIR", "the host's folder", .take = take_folder, .group = TAKES_FOLDER},
    {"port", "N", "the port to listen on (2222)", IN(port), 0, PORT_MAX, .group = TAKES_PORT},
    {"listen", "ADDRESS", "listen there alone", .take = take_listen, .group = TAKES_PUBLIC},
    {"account", "NAME", "the account that players log in to (play)", .take = take_account,
     .group = TAKES_PUBLIC},
    {"hostname", "NAME", "this machine, as players type it", .take = take_hostname,
     .group = TAKES_PUBLIC},
    {"login", "WORDS", "ssh's arguments, for advice to players", IN(login), .group = TAKES_LOGIN},
};

/* In the order of enum limit. */
static const struct option_row limit_rows[LIMIT_COUNT] = {
    {"players", "N", "connections at once (250)", IN(limits[LIMIT_PLAYERS]), 1, PLAYERS_MAX},
    {"address-connections", "N", "connections from one address (8)",
     IN(limits[LIMIT_ADDRESS_CONNECTIONS]), 1, PLAYERS_MAX},
    {"address-keys", "N", "new keys a day from one address (10)", IN(limits[LIMIT_ADDRESS_KEYS]), 0,
     MILLION},
    {"idle", "SECONDS", "time without input; 0 for ever (1800)", IN(limits[LIMIT_IDLE]), 0,
     MILLION},
    {"memory", "MIB", "memory for a game; 0 for no limit (64)", IN(limits[LIMIT_MEMORY]), 0,
     MILLION},
    {"player-disk", "KIB", "disk for each key (32768)", IN(limits[LIMIT_PLAYER_DISK]), 1, BILLION},
    {"total-disk", "MIB", "disk for all players (4096)", IN(limits[LIMIT_TOTAL_DISK]), 1, BILLION},
    {"guest-disk", "KIB", "disk for each guest (1024)", IN(limits[LIMIT_GUEST_DISK]), 1, BILLION},
    {"guests-kept", "N", "folders kept of past guests (100)", IN(limits[LIMIT_GUESTS_KEPT]), 0,
     MILLION},
};

void policy_check_quotable(const char *text)
{
    if (!policy_can_quote(text))
        exit(EXIT_FAILED);
}

size_t policy_option_rows(uint32_t options, struct option_row *rows)
{
    size_t count = 0;

    for (size_t i = 0; i < COUNT_OF(other_rows); i++)
        if (options & other_rows[i].group)
            rows[count++] = other_rows[i];
    for (size_t i = 0; (options & TAKES_LIMITS) && i < LIMIT_COUNT; i++)
        rows[count++] = limit_rows[i];
    return count;
}

void policy_print_limits(const struct policy *policy, FILE *out)
{
    for (size_t i = 0; i < LIMIT_COUNT; i++)
        fprintf(out, " --%s %" PRIu32, limit_rows[i].name, policy->limits[i]);
}
