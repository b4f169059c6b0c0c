/* Who is on the host, and who has lately arrived. */
#ifndef HOSTING_PLAYERS_PRESENCE_H
#define HOSTING_PLAYERS_PRESENCE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "hosting/players/player.h"

/* seats.c: who is connected: a table in one file, whose rows count only while their process lives.
 */

enum {
    ADDRESS_BYTES = 64,
};

struct seat {
    char address[ADDRESS_BYTES];
    char player[HOSTED_ID_BYTES];
};

enum seat_result {
    SEAT_TAKEN,
    SEAT_HOST_FULL,
    SEAT_ADDRESS_FULL,
    SEAT_FAILED,
};

/* Holds a seat for as long as this process lives. */
enum seat_result seat_take(const char *host, const struct seat *seat, uint32_t most,
                           uint32_t most_for_address);

/* Not for a process that holds a seat. `process` is 0 where it is unknown. */
bool seats_visit(const char *host,
                 void (*visit)(void *context, const struct seat *seat, pid_t process),
                 void *context);

/* connection.c: a player plays on one connection at a time. */

/* Ends the player's older game, if any, and takes its place for as long as this process lives. */
bool connection_claim(const struct player *player);

/* Not for the process that holds it. */
bool connection_is_open(const struct player *player);

/* guests.c: guests' folders. No guest returns to one, so only the newest few are kept. */

/* Makes and claims the guest's folder, and leaves `kept` of those whose guests have gone. */
bool guest_arrive(const struct player *guest, uint32_t kept);

/* The same sweep, by a guest who now counts as gone. */
void guest_leave(const struct player *guest, uint32_t kept);

/* newcomers.c: today's new keys, by address. The first of a day starts the list again. */

enum newcomer_result {
    NEWCOMER_COUNTED,
    NEWCOMER_ONE_TOO_MANY,
    NEWCOMER_FAILED,
};

enum newcomer_result newcomer_count(const char *host, const char *address, uint32_t day,
                                    uint32_t most);

#endif
