#include "hosting/server/policy.h"

#include <ctype.h>
#include <inttypes.h>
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

/* constant, option, unit, default, least, most, help */
#define LIMITS(ROW)                                                                         \
    ROW(LIMIT_PLAYERS, "players", "N", 250, 1, PLAYERS_MAX, "connections at once")          \
    ROW(LIMIT_ADDRESS_CONNECTIONS, "address-connections", "N", 8, 1, PLAYERS_MAX,           \
        "connections from one address")                                                     \
    ROW(LIMIT_ADDRESS_KEYS, "address-keys", "N", 10, 0, MILLION,                            \
        "new keys a day from one address")                                                  \
    ROW(LIMIT_IDLE, "idle", "SECONDS", 1800, 0, MILLION, "time without input; 0 for ever")  \
    ROW(LIMIT_MEMORY, "memory", "MIB", 64, 0, MILLION, "memory for a game; 0 for no limit") \
    ROW(LIMIT_PLAYER_DISK, "player-disk", "KIB", 32768, 1, BILLION, "disk for each key")    \
    ROW(LIMIT_TOTAL_DISK, "total-disk", "MIB", 4096, 1, BILLION, "disk for all players")    \
    ROW(LIMIT_GUEST_DISK, "guest-disk", "KIB", 1024, 1, BILLION, "disk for each guest")     \
    ROW(LIMIT_GUESTS_KEPT, "guests-kept", "N", 100, 0, MILLION, "folders kept of past guests")

/* An option's `take` is not told its row, so each limit needs a function of its own. */
#define TAKE(limit, option, unit, usual, least, most, help)              \
    static bool take_##limit(void *policy, const char *value)            \
    {                                                                    \
        return option_number(option, value, least, most,                 \
                             &((struct policy *)policy)->limits[limit]); \
    }
#define OPTION(limit, option, unit, usual, least, most, help) \
    [limit] = {option, unit, help " (" #usual ")", take_##limit},
#define DEFAULT(limit, option, unit, usual, least, most, help) [limit] = (usual),

LIMITS(TAKE)

static const struct option_row limit_rows[] = {LIMITS(OPTION)};

struct policy policy_default(void)
{
    return (struct policy){
        .folder = PUBLIC_FOLDER,
        .login = "HOST",
        .account = "play",
        .port = DEFAULT_PORT,
        .limits = {LIMITS(DEFAULT)},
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

static bool take_name(const char *option, const char *value, const char *letters, const char **name)
{
    size_t length = strlen(value);

    if (length == 0 || length > NAME_BYTES_MAX || value[0] == '-' ||
        strspn(value, letters) != length) {
        complain("--%s cannot be \"%s\": use letters, digits, dots and dashes", option, value);
        return false;
    }
    *name = value;
    return true;
}

static bool take_folder(void *policy, const char *value)
{
    ((struct policy *)policy)->folder = value;
    if (!*value)
        complain("--dir needs the name of a folder");
    return *value;
}

static bool take_port(void *policy, const char *value)
{
    return option_number("port", value, 0, PORT_MAX, &((struct policy *)policy)->port);
}

static bool take_account(void *policy, const char *value)
{
    if (strcmp(value, "root") == 0) {
        complain("the game never runs as root: choose another --account");
        return false;
    }
    return take_name("account", value, NAME_LETTERS, &((struct policy *)policy)->account);
}

static bool take_listen(void *policy, const char *value)
{
    return take_name("listen", value, NAME_LETTERS ":", &((struct policy *)policy)->listen);
}

static bool take_hostname(void *policy, const char *value)
{
    return take_name("hostname", value, NAME_LETTERS ":", &((struct policy *)policy)->hostname);
}

static bool take_login(void *policy, const char *value)
{
    ((struct policy *)policy)->login = value;
    return true;
}

static const struct {
    enum policy_options group;
    struct option_row row;
} other_rows[] = {
    {TAKES_FOLDER, {"dir", "DIR", "the host's folder", take_folder}},
    {TAKES_PORT, {"port", "N", "the port to listen on (2222)", take_port}},
    {TAKES_PUBLIC, {"listen", "ADDRESS", "listen there alone", take_listen}},
    {TAKES_PUBLIC, {"account", "NAME", "the account that players log in to (play)", take_account}},
    {TAKES_PUBLIC, {"hostname", "NAME", "this machine, as players type it", take_hostname}},
    {TAKES_LOGIN, {"login", "WORDS", "ssh's arguments, for advice to players", take_login}},
};

size_t policy_option_rows(uint32_t options, struct option_row *rows)
{
    size_t count = 0;

    for (size_t i = 0; i < COUNT_OF(other_rows); i++)
        if (options & other_rows[i].group)
            rows[count++] = other_rows[i].row;
    for (size_t i = 0; (options & TAKES_LIMITS) && i < LIMIT_COUNT; i++)
        rows[count++] = limit_rows[i];
    return count;
}

void policy_print_limits(const struct policy *policy, FILE *out)
{
    for (size_t i = 0; i < LIMIT_COUNT; i++)
        fprintf(out, " --%s %" PRIu32, limit_rows[i].name, policy->limits[i]);
}
