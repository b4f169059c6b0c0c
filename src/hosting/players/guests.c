#include "hosting/players/guests.h"

#include "hosting/folder/live.h"
#include "hosting/folder/lock.h"
#include "hosting/folder/usage.h"
#include "hosting/players/connection.h"

struct sweep {
    const char *host;
    uint32_t gone;
    uint32_t kept;
};

/* A process does not see its own lock, so a guest who is leaving counts as gone. */
static bool has_gone(const struct sweep *sweep, const char *id, struct player *guest)
{
    return player_from_id(guest, sweep->host, id) && player_is_guest(guest) &&
           !connection_is_open(guest);
}

static void count_gone(void *context, const char *id)
{
    struct sweep *sweep = context;
    struct player guest;

    sweep->gone += has_gone(sweep, id, &guest);
}

static void remove_oldest(void *context, const char *id)
{
    struct sweep *sweep = context;
    struct player guest;

    if (sweep->gone > sweep->kept && has_gone(sweep, id, &guest)) {
        live_withdraw(&guest);
        usage_forget(&guest);
        host_path_remove(player_folder(&guest));
        sweep->gone--;
    }
}

/* Gives the lock that keeps other sweeps from a folder that is made but not yet claimed. */
static int sweep_guests(const char *host, uint32_t kept)
{
    struct sweep sweep = {.host = host, .kept = kept};
    struct host_path guests = host_path_at("%s/guests", host);
    int lock = lock_acquire(host_path_at("%s/guests.lock", host));

    if (lock >= 0) {
        host_path_list(guests, count_gone, &sweep);
        host_path_list(guests, remove_oldest, &sweep);
    }
    return lock;
}

bool guest_arrive(const struct player *guest, uint32_t kept)
{
    int lock = sweep_guests(guest->host, kept);
    bool arrived =
        lock >= 0 && host_path_make_folder(player_folder(guest)) && connection_claim(guest);

    lock_file_close(lock);
    return arrived;
}

void guest_leave(const struct player *guest, uint32_t kept)
{
    lock_file_close(sweep_guests(guest->host, kept));
}
