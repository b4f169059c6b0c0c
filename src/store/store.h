/* Where one player's files are, and whose they are. Folders are made when first written to. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <stdint.h>

#include "engine/standing.h"
#include "util/text.h"

enum {
    PATH_BYTES = 1024,
    PLAYER_NAME_BYTES = 65,
    RUN_NAME_BYTES = 96, /* a recording's file name, such as 000012-crypt-2BE569-9c41e07a.replay */
};

/* Any path may be empty, which means that there is no such place. */
struct store {
    char data[PATH_BYTES];   /* the folder of runs/, xlogfile and profile */
    char config[PATH_BYTES]; /* the config file */
    char index[PATH_BYTES];  /* the database that caches the scores */
    char name[PLAYER_NAME_BYTES];
    uint64_t player_id;           /* or 0 to use the id in the profile */
    uint64_t recording_bytes_max; /* writes past it fail, as on a full disk; 0 for no limit */
    int64_t fixed_time;           /* stands in for the clock, unless it is 0 */

    /* These keep the runs of one session right even when nothing can be saved. */
    uint32_t last_number;
    uint32_t daily_tried[MODE_COUNT]; /* the day of the last try */
};

struct store_path {
    char text[PATH_BYTES + RUN_NAME_BYTES + 32];
};

/* From the XDG variables, HOME and USER. Touches no file. */
struct store store_at_home(void);

/* Seconds since 1970. `store` may be NULL. */
int64_t store_now(const struct store *store);

/* A folder in $XDG_DATA_HOME. The path stays empty when there is no such place. */
void store_find_data_home(struct text path, const char *name);

/* Each path is empty when the store has no data folder. */
struct store_path store_file(const struct store *store, const char *name);
struct store_path store_file_in(const struct store *store, const char *folder, const char *name);
struct store_path store_recording(const struct store *store, const char *run_name);
struct store_path store_scores(const struct store *store);

#endif
