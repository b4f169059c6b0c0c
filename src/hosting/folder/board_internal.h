/* What posting to the shared board, restoring it and revising it have in common. */
#ifndef HOSTING_FOLDER_BOARD_INTERNAL_H
#define HOSTING_FOLDER_BOARD_INTERNAL_H

#include "hosting/folder/shared_board.h"
#include "store/scores/score.h"

/* Gives a descriptor, or -1. Unlock it either way. */
int board_lock(const char *host);
void board_unlock(int lock);

/* One of a player's own scores, as the board lists it. */
struct score board_entry_for(const struct player *player, const struct score *own);

/* Puts an entry and its recording among the struck. */
bool board_set_aside(const char *host, const struct score *entry);
bool board_has_struck(const char *host, const struct score *entry);

#endif
