/* Frees a player's disk by dropping old recordings. Their scores stay. */
#ifndef HOSTING_FOLDER_PRUNE_H
#define HOSTING_FOLDER_PRUNE_H

#include "hosting/players/player.h"
#include "store/index/index.h"

struct pruning {
    uint64_t bytes_wanted;
    bool dry_run; /* only count */

    uint32_t count;
    uint64_t bytes;
};

/*
 * Drops the recordings of finished runs, the oldest first, until enough is freed. It keeps each
 * that holds a place on a board. Fails, perhaps part way, if the board's index cannot answer.
 */
bool prune_recordings(const struct player *player, struct index *board, struct pruning *pruning);

#endif
