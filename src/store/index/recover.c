/*
 * Looks at the recordings that are new or have changed, and brings back what the other files lack
 * of them: a score, a place among the unfinished runs, or what they earned. It only ever adds.
 */
#include <dirent.h>
#include <stdlib.h>

#include "store/disk.h"
#include "store/index/internal.h"
#include "store/recording/recording_internal.h"
#include "store/runs/claim.h"
#include "store/runs/unfinished.h"
#include "store/scores/scores.h"

bool index_has_recording(struct index *index, const struct header *header, const char *name)
{
    return sql_run(
        &index->db,
        SQL(&index->db,
            "SELECT 1 FROM scores WHERE starttime = ? AND player_id = ? AND recording = ?",
            NUMBER(header->started), NUMBER(header->player_id), TEXT(name)));
}

/* The line may have been added since the index was last brought up to date. */
bool index_restore_score(struct index *index, const struct score *score)
{
    if (index_has_run(index, score))
        return true;
    if (!ingest_scores(index))
        return false;
    return index_has_run(index, score) ||
           (index->db.error == SQLITE_OK &&
            scores_append(index->scores.text, score, APPEND_RESTORED, &(struct fault){0}));
}

/* Format 1 does not say when a run was opened. Its seconds put it below every run that does. */
static int64_t order_of_play(struct index *index, const struct recording *recording, int64_t row)
{
    if (recording->timing.opened != 0)
        return recording->timing.opened;
    if (row != 0 && recording_is_over(recording))
        return sql_run(&index->db,
                       SQL(&index->db, "SELECT endtime FROM scores WHERE id = ?", NUMBER(row)));
    return recording->timing.time;
}

/* Says whether the file needs no further look. A run in play is left to score itself. */
static bool restore_run(struct index *index, const struct recording *recording,
                        const struct score *score, bool own)
{
    if (!recording_is_over(recording) && !unfinished_add(&index->store, score->recording))
        return false;
    if (!own || recording->result == RESULT_NONE)
        return true;
    if (!recording->internal->scored && claim_is_held(&index->store, score->recording))
        return false;
    return index_restore_score(index, score);
}

static bool is_own(const struct index *index, const struct header *header)
{
    return header->player_id == index->player_id && index->player_id != 0;
}

static void note_recording(struct index *index, const struct recording *recording, const char *name,
                           const struct stat *status)
{
    const struct header *header = &recording->header;
    const struct score score = score_of(recording, name);
    const bool own = is_own(index, header);
    const bool settled = restore_run(index, recording, &score, own);
    const int64_t row = row_find(index, &score);
    const bool listed = own || row != 0 || !recording_is_over(recording);
    struct profile earned = {0};

    if (own) {
        recording_earn(&earned, recording);
        profile_raise(&earned, "runs", header->number);
    }
    if (!ingest_lock(index))
        return;
    ingest_earned(index, &earned);
    sql_run(&index->db,
            SQL(&index->db, "REPLACE INTO recordings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                TEXT(name), NUMBER(settled ? status->st_size : -1), NUMBER(disk_modified(status)),
                NUMBER(header->setup.mode), NUMBER(listed ? header->number : 0),
                NUMBER(header->started), NUMBER(game_standing(&recording->game).turn),
                NUMBER(recording->result != RESULT_NONE),
                NUMBER(order_of_play(index, recording, row))));
    sql_commit(&index->db);
}

/* The player's own is still found, so that a report names its fault and not an earlier run. */
static void note_unreadable(struct index *index, const char *name)
{
    struct header header;

    if (!recording_peek(store_recording(&index->store, name).text, &header, &(struct fault){0}) ||
        !is_own(index, &header) || !ingest_lock(index))
        return;
    sql_run(&index->db,
            SQL(&index->db, "INSERT OR IGNORE INTO recordings VALUES (?, -1, 0, ?, ?, ?, 1, 1, ?)",
                TEXT(name), NUMBER(header.setup.mode), NUMBER(header.number),
                NUMBER(header.started), NUMBER(header.started * 1000)));
    sql_commit(&index->db);
}

static bool has_changed(struct index *index, const char *name, struct stat *status)
{
    return stat(store_recording(&index->store, name).text, status) == 0 &&
           S_ISREG(status->st_mode) &&
           !sql_run(&index->db,
                    SQL(&index->db,
                        "SELECT 1 FROM recordings WHERE name = ? AND size = ? AND modified = ?",
                        TEXT(name), NUMBER(status->st_size), NUMBER(disk_modified(status))));
}

/* Unchanged files are looked up in one transaction, which is quicker than one for each. */
static void look_at(struct index *index, const char *name)
{
    struct stat status;

    if (sqlite3_get_autocommit(index->db.handle))
        sql_script(&index->db, "BEGIN");
    if (!is_run_name(name) || !has_changed(index, name, &status) || !sql_commit(&index->db))
        return;

    struct recording *recording =
        recording_load(store_recording(&index->store, name).text, TRUST_DEALS, &(struct fault){0});
    if (recording != NULL)
        note_recording(index, recording, name, &status);
    else
        note_unreadable(index, name);
    recording_free(recording);
}

/* What was noted of the recordings depends on whose they were taken to be. */
static void check_player(struct index *index)
{
    const int64_t noted = counter_get(index, "player_id");

    if (noted == (int64_t)index->player_id || !ingest_lock(index))
        return;
    sql_script(&index->db, noted != 0 ? "DELETE FROM recordings; DELETE FROM earned"
                                      : "DELETE FROM recordings");
    counter_set(index, "player_id", (int64_t)index->player_id);
    sql_commit(&index->db);
}

/* Names begin with the run's number, so restored scores come in the order of play. */
bool recover_from_recordings(struct index *index)
{
    struct dirent **files = NULL;
    const int count = scandir(store_file(&index->store, "runs").text, &files, NULL, alphasort);

    check_player(index);
    for (int at = 0; at < count; at++) {
        index->percent = (unsigned)((int64_t)at * 99 / count);
        if (!index->stopping && index->db.error == SQLITE_OK && index->fault.kind == FAULT_NONE)
            look_at(index, files[at]->d_name);
        free(files[at]);
    }
    free(files);
    return sql_commit(&index->db) && !index->stopping;
}
