/* Asks a player's index as the game does, and fails the test if it gives no answer. */
#ifndef TESTS_STORE_INDEX_ASKING_H
#define TESTS_STORE_INDEX_ASKING_H

#include "store/index/queries.h"
#include "store/player.h"

/* Waits out any update. */
void await(struct index *index);

/* A query may find damage, and is then asked again. */
#define ASK(index, query) \
    do                    \
        await(index);     \
    while (!(query))

/* Opens the index in the player's folder, and starts a full update. */
struct index *open_index(struct player *player);

/* Of the crypt under rules 1. It lasts until the next call. */
const struct board *crypt_board(struct index *index, enum category category, uint32_t day);

/* Runs a shell command with the player's data folder in $DATA. */
void shell(const struct player *player, const char *command);

#endif
