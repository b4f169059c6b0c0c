/* What the load benchmark measures and checks. */
#ifndef TESTS_HOSTING_LOAD_REPORT_H
#define TESTS_HOSTING_LOAD_REPORT_H

#include "hosting/load/client.h"

struct footprint {
    uint64_t game_private_kib, game_kib, sshd_kib; /* sums; the last two are PSS */
    int64_t game_nanoseconds, sshd_nanoseconds;    /* of processor time so far */
};

/* Reads Linux's /proc for each game and its sshd. */
struct footprint footprint_of(const struct server *server, uint32_t players);
void report_footprint(struct footprint before, struct footprint after, uint32_t players,
                      uint32_t moves);

/* Each prints a line or two, and fails unless all is well. */
bool report_latency(const struct client *clients, uint32_t players);
bool report_recordings(const struct server *server, const struct client *clients, uint32_t players);

#endif
