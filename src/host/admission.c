#include "host/admission.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "store/hosted/connection.h"
#include "store/hosted/guests.h"
#include "store/hosted/newcomers.h"
#include "store/hosted/seats.h"
#include "store/hosted/ticket.h"
#include "store/hosted/usage.h"
#include "util/complain.h"

enum {
    DAY_SECONDS = 24 * 60 * 60,
};

static bool or_host_fault(bool succeeded)
{
    if (!succeeded)
        complain("this host cannot keep its files (%s): tell its administrator", strerror(errno));
    return succeeded;
}

static bool take_seat(const struct plan *plan, const struct player *player, const char *address)
{
    uint32_t most = plan->limits[LIMIT_PLAYERS];
    uint32_t most_for_address = plan->limits[LIMIT_ADDRESS_CONNECTIONS];
    struct seat seat = {0};

    snprintf(seat.address, sizeof seat.address, "%s", address);
    memcpy(seat.player, player->id, sizeof seat.player);
    enum seat_result result = seat_take(player->host, &seat, most, most_for_address);
    if (result == SEAT_HOST_FULL)
        complain("this host is full (its limit is %" PRIu32 " at once): try again in a while",
                 most);
    if (result == SEAT_ADDRESS_FULL)
        complain("too many connections from your address (the limit is %" PRIu32
                 "): close one and try again",
                 most_for_address);
    return or_host_fault(result != SEAT_FAILED) && result == SEAT_TAKEN;
}

static bool has_disk_for_newcomer(const struct plan *plan, const char *host)
{
    if (usage_total(host) < (uint64_t)plan->limits[LIMIT_TOTAL_DISK] * MIB)
        return true;
    complain("this host has no disk left for new players: tell its administrator");
    return false;
}

static bool enrol(const struct plan *plan, const struct player *player, const char *address)
{
    uint32_t most = plan->limits[LIMIT_ADDRESS_KEYS];
    uint32_t day = (uint32_t)(time(NULL) / DAY_SECONDS);
    enum newcomer_result result = newcomer_count(player->host, address, day, most);

    if (result == NEWCOMER_ONE_TOO_MANY) {
        complain("too many new keys from your address today (the limit is %" PRIu32
                 "): use a key that has played here, or come back tomorrow",
                 most);
        return false;
    }
    return or_host_fault(result == NEWCOMER_COUNTED && place_make_folder(player_folder(player)));
}

static bool admit_newcomer(const struct plan *plan, const struct player *player,
                           const char *address, bool playing)
{
    if (!take_seat(plan, player, address) || !has_disk_for_newcomer(plan, player->host))
        return false;
    if (player_is_guest(player))
        return or_host_fault(guest_arrive(player, plan->limits[LIMIT_GUESTS_KEPT]));
    return enrol(plan, player, address) && or_host_fault(!playing || connection_claim(player));
}

bool admit(const struct plan *plan, const struct player *player, const char *address, bool playing)
{
    if (!or_host_fault(host_prepare(player->host)))
        return false;
    if (!place_exists(player_folder(player)))
        return admit_newcomer(plan, player, address, playing);
    if (player_has_mark(player, MARK_BARRED)) {
        complain("the administrator has barred your key from this host");
        return false;
    }
    /* In this order, a stale connection's seat is free again for its own player. */
    return or_host_fault(!playing || connection_claim(player)) && take_seat(plan, player, address);
}
