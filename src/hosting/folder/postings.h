/*
 * The shared board: an xlogfile, and a link to each entry's recording. Renaming and striking
 * rewrite the file, so that it is right for any other program that reads it.
 */
#ifndef HOSTING_FOLDER_POSTINGS_H
#define HOSTING_FOLDER_POSTINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "hosting/players/player.h"
#include "store/scores/score.h"

struct host_path postings_file(const char *host);

/* An entry's `recording` is its name on this host. */
struct host_path postings_recording(const char *host, const char *entry);

/* That name, for one of the player's own recordings. */
struct host_path postings_entry(const struct player *player, const char *run);

/*
 * Posts the ranked runs in the player's own scores that have not been posted, each exactly once
 * however often this is interrupted, and adds their number to `posted`.
 */
bool postings_catch_up(const struct player *player, const char *name, uint32_t *posted);

bool postings_rename(const struct player *player, const char *name);

/* Each moves entries to the folder "struck", and adds their number to `struck`. */
bool postings_strike_entry(const char *host, const char *entry, uint32_t *struck);
bool postings_strike_player(const struct player *player, uint32_t *struck);

#endif
