#include "hosting/players/presence.h"

#include <stdlib.h>

#include "hosting/folder/live.h"
#include "hosting/folder/path.h"
#include "hosting/folder/usage.h"

/* A process does not see its own lock, so a guest who is leaving counts as gone. */
static void remove_oldest(const char *host, uint32_t kept)
{
    struct players guests = players_in(host, "guests");
    uint32_t gone = 0;

    for (size_t i = guests.count; i-- > 0;) {
        const struct player *guest = &guests.list[i];

        if (player_is_guest(guest) && !connection_is_open(guest) && ++gone > kept) {
            live_withdraw(guest);
            usage_forget(guest);
            host_path_remove(player_folder(guest));
        }
    }
    free(guests.list);
}

/* Gives the lock that keeps other sweeps from a folder that is made but not yet claimed. */
static int sweep_guests(const char *host, uint32_t kept)
{
    const int lock = lock_acquire(host_path_at("%s/guests.lock", host));

    if (lock >= 0)
        remove_oldest(host, kept);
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
