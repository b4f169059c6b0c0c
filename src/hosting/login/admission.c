#include "hosting/login/login.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "hosting/folder/usage.h"
#include "hosting/players/launch_env.h"
#include "hosting/players/presence.h"
#include "store/recording/header.h"
#include "util/complain.h"

static void require(bool succeeded)
{
    if (!succeeded)
        die("this host cannot keep its files (%s): tell its administrator", strerror(errno));
}

static void take_seat(const struct policy *policy, const struct caller *caller)
{
    uint32_t most = policy->limits[LIMIT_PLAYERS];
    uint32_t most_for_address = policy->limits[LIMIT_ADDRESS_CONNECTIONS];
    struct seat seat = {0};

    snprintf(seat.address, sizeof seat.address, "%s", caller->address);
    memcpy(seat.player, caller->player.id, sizeof seat.player);
    enum seat_result result = seat_take(caller->player.host, &seat, most, most_for_address);
    if (result == SEAT_HOST_FULL)
        die("this host is full (its limit is %" PRIu32 " at once): try again in a while", most);
    if (result == SEAT_ADDRESS_FULL)
        die("too many connections from your address (the limit is %" PRIu32
            "): close one and try again",
            most_for_address);
    require(result == SEAT_TAKEN);
}

void advise_on_keys(const struct policy *policy, FILE *out)
{
    fprintf(out,
            "You play as the first key that ssh offers, often your agent's. To pick another:\n"
            "  ssh -t -o IdentitiesOnly=yes -i KEY_FILE %s\n",
            policy->login);
}

static void register_key(const struct policy *policy, const struct caller *caller)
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
        exit(EXIT_FAILED);
    }
    require(result == NEWCOMER_COUNTED && host_path_make_folder(player_folder(player)) &&
            note_write(player_file(player, "key"), caller->fingerprint));

    /* Someone who has played here under another key would think their runs lost. */
    fprintf(stderr, "Your key is new here: %s\n", caller->fingerprint);
    advise_on_keys(policy, stderr);
}

static void admit_newcomer(const struct policy *policy, const struct caller *caller, bool playing)
{
    const struct player *player = &caller->player;

    take_seat(policy, caller);
    if (usage_total(player->host) >= (uint64_t)policy->limits[LIMIT_TOTAL_DISK] * MIB)
        die("this host has no disk left for new players: tell its administrator");
    if (player_is_guest(player)) {
        require(guest_arrive(player, policy->limits[LIMIT_GUESTS_KEPT]));
    } else {
        register_key(policy, caller);
        require(!playing || connection_claim(player));
    }
}

/* An id has only 64 bits, which a forged key could match, so compare the whole fingerprint. */
static void admit_known_key(const struct policy *policy, const struct caller *caller,
                            const char *key, bool playing)
{
    if (strcmp(key, caller->fingerprint) != 0)
        die("your key is too like another player's: use another");
    /* End the player's older connection first, so that its seat is free for them. */
    require(!playing || connection_claim(&caller->player));
    take_seat(policy, caller);
}

void admit(const struct policy *policy, const struct caller *caller, bool playing)
{
    char key[FINGERPRINT_BYTES];

    require(host_prepare(caller->player.host));
    if (note_read(player_file(&caller->player, "key"), key, sizeof key))
        admit_known_key(policy, caller, key, playing);
    else
        admit_newcomer(policy, caller, playing);

    /* `bar` sets the flag and then reads the seats. The opposite order here closes the race. */
    if (player_has_flag(&caller->player, FLAG_BARRED))
        die("the administrator has barred your key from this host");
}
