/* Who is connected: a table in one file, whose rows count only while their process lives. */
#ifndef HOSTING_PLAYERS_SEATS_H
#define HOSTING_PLAYERS_SEATS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "hosting/players/player.h"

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

#endif
