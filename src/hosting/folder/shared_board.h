/*
 * The shared board: an xlogfile, and a link to each entry's recording. Renaming and striking
 * rewrite the file, so that it is right for any other program that reads it.
 */
#ifndef HOSTING_FOLDER_SHARED_BOARD_H
#define HOSTING_FOLDER_SHARED_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "hosting/players/player.h"
#include "store/index/index.h"

struct host_path shared_board_file(const char *host);

/* NULL when memory runs out. The index restores the entries that the file has lost. */
struct index *shared_board_index(const char *host);

/* An entry's `recording` is its name on this host. */
struct host_path shared_board_recording(const char *host, const char *entry);

/* That name, for one of the player's own recordings. */
struct host_path shared_board_entry(const struct player *player, const char *run);

/*
 * Posts the ranked runs in the player's own scores that have not been posted, each exactly once
 * however often this is interrupted, and adds their number to `posted`.
 */
bool shared_board_post(const struct player *player, uint32_t *posted);

bool shared_board_rename(const struct player *player, const char *name);

/* Moves an entry, or with NULL all of a player's, to "struck", and adds their number to `struck`.
 */
bool shared_board_strike(const char *host, const char *entry, uint64_t player, uint32_t *struck);

#endif
