/*
 * Disk in use, in bytes. Each player's folder notes its size when it was last measured, and the
 * host's folder notes the sum, so that a login walks one player's files and no more.
 */
#ifndef HOSTING_FOLDER_USAGE_H
#define HOSTING_FOLDER_USAGE_H

#include <stdint.h>

#include "hosting/players/player.h"

struct usage {
    uint64_t own;
    uint64_t total;
};

/* Of a file or a whole folder, in whole blocks. */
uint64_t usage_of(struct host_path path);

/* Measures the player's folder and their recordings on the board, and brings the sum up to date. */
struct usage usage_measure(const struct player *player);

uint64_t usage_total(const char *host);

/* Measures every folder, which mends the sum after files were removed by hand. */
uint64_t usage_measure_all(const char *host);

/* Takes a folder that is about to be removed out of the sum. */
void usage_forget(const struct player *player);

#endif
