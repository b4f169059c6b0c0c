#include "hosting/login/admission.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "hosting/folder/usage.h"
#include "hosting/players/connection.h"
#include "hosting/players/guests.h"
#include "hosting/players/launch_env.h"
#include "hosting/players/newcomers.h"
#include "hosting/players/seats.h"
#include "store/recording/header.h"
#include "util/complain.h"

static bool or_host_fault(bool succeeded)
{
    if (!succeeded)
        complain("this host cannot keep its files (%s): tell its administrator", strerror(errno));
    return succeeded;
}

static bool take_seat(const struct policy *policy, const struct caller *caller)
{
    uint32_t most = policy->limits[LIMIT_PLAYERS];
    uint32_t most_for_address = policy->limits[LIMIT_ADDRESS_CONNECTIONS];
    struct seat seat = {0};

    snprintf(seat.address, sizeof seat.address, "%s", caller->address);
    memcpy(seat.player, caller->player.id, sizeof seat.player);
    enum seat_result result = seat_take(caller->player.host, &seat, most, most_for_address);
    if (result == SEAT_HOST_FULL)
        complain("this host is full (its limit is %" PRIu32 " at once): try again in a while",
                 most);
    if (result == SEAT_ADDRESS_FULL)
        complain("too many connections from your address (the limit is %" PRIu32
                 "): close one and try again",
                 most_for_address);
    return or_host_fault(result != SEAT_FAILED) && result == SEAT_TAKEN;
}

static bool has_disk_for_newcomer(const struct policy *policy, const char *host)
{
    if (usage_total(host) < (uint64_t)policy->limits[LIMIT_TOTAL_DISK] * MIB)
        return true;
    complain("this host has no disk left for new players: tell its administrator");
    return false;
}

void advise_on_keys(const struct policy *policy, FILE *out)
{
    fprintf(out,
            "You play as the first key that ssh offers, often your agent's. To pick another:\n"
            "  ssh -t -o IdentitiesOnly=yes -i KEY_FILE %s\n",
            policy->login);
}

static bool register_key(const struct policy *policy, const struct caller *caller)
{
    const struct player *player = &caller->player;
    uint32_t most = policy->limits[LIMIT_ADDRESS_KEYS];
    enum newcomer_result result =
        newcomer_count(player->host, caller->address, day_of(time(NULL)), most);

    if (result == NEWCOMER_ONE_TOO_MANY) {
        complain("too many new keys from your address today (the limit is %" PRIu32
                 "): use a key that has played here, or come back tomorrow",
                 most);
        advise_on_keys(policy, stderr);
        return false;
    }
    if (!or_host_fault(result == NEWCOMER_COUNTED && host_path_make_folder(player_folder(player)) &&
                       note_write(player_file(player, "key"), caller->fingerprint)))
        return false;

    /* Someone who has played here under another key would think their runs lost. */
    fprintf(stderr, "Your key is new here: %s\n", caller->fingerprint);
    advise_on_keys(policy, stderr);
    return true;
}

static bool admit_newcomer(const struct policy *policy, const struct caller *caller, bool playing)
{
    const struct player *player = &caller->player;

    if (!take_seat(policy, caller) || !has_disk_for_newcomer(policy, player->host))
        return false;
    if (player_is_guest(player))
        return or_host_fault(guest_arrive(player, policy->limits[LIMIT_GUESTS_KEPT]));
    return register_key(policy, caller) && or_host_fault(!playing || connection_claim(player));
}

/* An id has only 64 bits, which a forged key could match, so compare the whole fingerprint. */
static bool admit_known_key(const struct policy *policy, const struct caller *caller,
                            const char *key, bool playing)
{
    if (strcmp(key, caller->fingerprint) != 0) {
        complain("your key is too like another player's: use another");
        return false;
    }
    /* End the player's older connection first, so that its seat is free for them. */
    return or_host_fault(!playing || connection_claim(&caller->player)) &&
           take_seat(policy, caller);
}

bool admit(const struct policy *policy, const struct caller *caller, bool playing)
{
    char key[FINGERPRINT_BYTES];

    if (!or_host_fault(host_prepare(caller->player.host)))
        return false;
    bool known = note_read(player_file(&caller->player, "key"), key, sizeof key);
    if (!(known ? admit_known_key(policy, caller, key, playing)
                : admit_newcomer(policy, caller, playing)))
        return false;

    /* `bar` sets the flag and then reads the seats. The opposite order here closes the race. */
    if (player_has_flag(&caller->player, FLAG_BARRED)) {
        complain("the administrator has barred your key from this host");
        return false;
    }
    return true;
}
