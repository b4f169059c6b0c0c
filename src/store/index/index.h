/*
 * An SQLite database that answers questions about a score file at once, whatever its size. It is
 * only a cache: it follows the text files, and is made anew when it is missing or damaged.
 *
 * A thread brings it up to date. Call index_refresh, wait for as long as suits you, and then ask
 * (see queries.h). A query fails while the index is busy, so ask again later, or after a fault.
 */
#ifndef STORE_INDEX_INDEX_H
#define STORE_INDEX_INDEX_H

#include <stdbool.h>
#include <stdint.h>

#include "store/scores/score.h"

struct index;

/*
 * Neither touches a file, and both give NULL when memory runs out. With an empty path, or one that
 * cannot be written, the database is a temporary one.
 *
 * A player's index also restores the scores that their recordings prove. A shared one keeps each
 * player's best on a board. It calls `restore` in its thread, after each time that it is made anew,
 * until that succeeds.
 */
struct index *index_for_player(const struct store *store);
struct index *index_for_shared(const char *path, const char *scores,
                               bool (*restore)(struct index *index, const char *host),
                               const char *host);

/* Stops any update, keeping what it has done. `index` may be NULL. */
void index_close(struct index *index);

enum refresh {
    REFRESH_SCORES = 1, /* takes in the lines that are new */
    REFRESH_ALL,        /* also looks at every recording */
};

void index_refresh(struct index *index, enum refresh depth);

/* Says whether the update has ended. 0 milliseconds only asks. */
bool index_wait(struct index *index, int64_t milliseconds);

/* Of the update that is under way. */
uint32_t index_percent(const struct index *index);

/* Why the last update failed. NULL if it worked, or is under way. */
const struct fault *index_fault(struct index *index);

/* For a `restore` hook, which should return once index_is_stopping. */
bool index_is_stopping(const struct index *index);
bool index_has_run(struct index *index, const struct score *score); /* as far as it got */
bool index_has_recording(struct index *index, const struct header *header, const char *name);
bool index_restore_score(struct index *index, const struct score *score);

/* A change to one player's lines in a shared score file. */
struct index_edit {
    uint64_t player_id;
    const char *name;      /* their new name, or NULL if lines were removed */
    const char *recording; /* of the one line that was removed, or NULL for all */
};

/*
 * Renames `draft`, a copy of the score file with that change, over the file, and makes the same
 * change in the index, which spares it being made anew. Fails as rename does. No update may be
 * under way.
 */
bool index_replace_scores(struct index *index, const char *draft, struct index_edit edit);

#endif
