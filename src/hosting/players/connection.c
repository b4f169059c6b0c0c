#include "hosting/players/presence.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "hosting/folder/path.h"
#include "util/clock.h"

/* Milliseconds. Every move is on disk before it is drawn, so even SIGKILL loses none. */
enum {
    LOOK_EVERY = 10,
    KILL_AFTER = 2000,
    GIVE_UP_AFTER = 10000,
};

static struct host_path connection_file(const struct player *player)
{
    return player_file(player, "connection");
}

static bool displace_holder(int file)
{
    int64_t start = clock_milliseconds();
    pid_t asked = 0;

    while (!lock_try(file, 0)) {
        int64_t waited = clock_milliseconds() - start;
        pid_t holder = 0;

        if (waited > GIVE_UP_AFTER) {
            errno = EBUSY;
            return false;
        }
        if (lock_is_held(file, 0, &holder) && holder != 0 &&
            (holder != asked || waited > KILL_AFTER)) {
            kill(holder, holder == asked ? SIGKILL : SIGTERM);
            asked = holder;
        }
        poll(NULL, 0, LOOK_EVERY);
    }
    return true;
}

bool connection_claim(const struct player *player)
{
    int file = lock_file_open(connection_file(player));

    if (file < 0)
        return false;
    if (!lock_try(file, 0)) {
        player_set_flag(player, FLAG_DISPLACED, true);
        if (!displace_holder(file)) {
            lock_file_close(file);
            return false;
        }
    }
    player_set_flag(player, FLAG_DISPLACED, false);
    return true;
}

bool connection_is_open(const struct player *player)
{
    int file = open(connection_file(player).text, O_RDONLY);

    if (file < 0)
        return false;
    bool held = lock_is_held(file, 0, NULL);
    close(file);
    return held;
}
