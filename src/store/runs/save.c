#include "store/runs/save.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/disk.h"
#include "store/recording/recording_internal.h"
#include "store/runs/claim.h"
#include "store/runs/register.h"
#include "store/runs/unfinished.h"
#include "store/scores/scores.h"
#include "util/clock.h"

enum {
    HASH_INTERVAL = 16,
    TIME_LINE_MILLISECONDS = 60000, /* the most real time that a kill can lose */
    FIRST_LINE_BYTES = 256,
    UNFLUSHED_BYTES_MAX = 8 << 10, /* so that memory stays flat however long a floor takes */
};

enum haste {
    UNHURRIED,
    HURRIED,
};

bool save_reserve(struct run *run)
{
    return journal_reserve(&run->journal, HEADER_BYTES + 10 * ENTRY_BYTES);
}

void save_entry(struct run *run, struct recording_entry entry)
{
    struct text line = TEXT_OF_SIZE(ENTRY_BYTES);

    entry_format(&entry, &line);
    journal_add(&run->journal, line.bytes);
}

void save_hash(struct run *run)
{
    const struct recording *recording = run->recording;

    save_entry(run,
               (struct recording_entry){.kind = ENTRY_HASH, .hash = game_hash(&recording->game)});
    recording->internal->hashed_actions = recording->actions;
}

static uint64_t size_when_written(const struct run *run)
{
    return run->journal.offset + run->journal.length;
}

void save_time(struct run *run)
{
    const int64_t clock = clock_milliseconds();
    const struct timing timing = {.time = store_now(run->store),
                                  .realtime = (uint32_t)((clock - run->clock_start) / 1000),
                                  .opened = run->opened};

    save_entry(run, (struct recording_entry){.kind = ENTRY_TIME, .timing = timing});
    recording_set_timing(run->recording, timing);
    run->time_line_due = clock + TIME_LINE_MILLISECONDS;
    run->time_line_end = size_when_written(run);
    run->timed_actions = run->recording->actions;
}

static bool time_line_is_due(const struct run *run)
{
    return run->is_timing && (run->recording->internal->result_pending ||
                              clock_milliseconds() >= run->time_line_due ||
                              size_when_written(run) - run->time_line_end >= TIME_LINE_INTERVAL);
}

void save_pending(struct run *run)
{
    struct recording *recording = run->recording;
    const struct history *history = recording->history;
    struct recording_internal *internal = recording->internal;
    bool milestone = internal->floor_pending || internal->result_pending;

    if (internal->floor_pending) {
        struct stage stage = history_stage(history, history_stage_count(history) - 1);

        save_entry(run, (struct recording_entry){.kind = ENTRY_FLOOR, .stage = stage});
    }
    if (milestone || recording->actions - internal->hashed_actions >= HASH_INTERVAL)
        save_hash(run);
    internal->floor_pending = false;
    if (time_line_is_due(run))
        save_time(run);
    if (internal->result_pending) {
        save_entry(run,
                   (struct recording_entry){.kind = ENTRY_RESULT, .result = recording->result});
        recording_note_result(recording);
    }

    if ((milestone && recording->actions > 0) || (internal->scored_pending && run->store != NULL) ||
        run->journal.length > UNFLUSHED_BYTES_MAX)
        run->flush_due = true;
}

/* The run is saved even if this never succeeds, since its moves matter more than the profile. */
static void retry_registering(struct run *run)
{
    if (run->unregistered)
        run->unregistered = !register_run_again(run->store, &run->recording->header);
    if (run->seed_unlisted)
        run->seed_unlisted = !register_seed(run->store, &run->recording->header.setup);
}

/* The claim comes first, so that no recording is ever unlisted. */
static bool create_file(struct run *run, struct fault *fault)
{
    if (run->claim < 0)
        run->claim = claim_take(run->store, run->name, CLAIM_IF_FREE, fault);
    if (run->claim < 0)
        return false;

    bool was_current = unfinished_is_current(run->store);
    run->journal.file = disk_open(run->path.text, O_WRONLY | O_CREAT | O_EXCL, fault);
    if (was_current)
        unfinished_stamp(run->store);
    run->is_new = run->journal.file < 0;
    run->name_is_new = true;
    return !run->is_new;
}

/* An editor or a tool that syncs folders replaces the recording, and writes would then be lost. */
static bool run_was_taken(struct run *run)
{
    run->paths_unchecked = false;
    if (run->claim >= 0 && (disk_was_replaced(run->claim, run->claim_path.text) ||
                            disk_was_replaced(run->journal.file, run->path.text)))
        run->taken = true;
    return run->taken;
}

/*
 * Lines that another has added are never written over, whatever became of the claims. Looking up
 * two paths takes a tenth of a move's time, so a move asks only the open files if they look well.
 */
static bool may_write(struct run *run, enum haste haste)
{
    const struct journal *journal = &run->journal;
    struct stat status;

    /* After a failed flush the file may hold lines that are being written again. */
    if (run->claim < 0 || run->flush_fault.kind != FAULT_NONE || fstat(journal->file, &status) != 0)
        return !run_was_taken(run);
    run->taken = run->taken || (uint64_t)status.st_size > journal->offset + journal->written;
    run->paths_unchecked =
        haste == HURRIED && !disk_seems_moved(&status) && !claim_seems_taken(run->claim);
    return run->paths_unchecked ? !run->taken : !run_was_taken(run);
}

void run_check_paths(struct run *run)
{
    if (run->paths_unchecked)
        run_was_taken(run);
}

/* ESTALE is how NFS says that another machine has replaced the file. Retrying cannot help. */
static bool fail_to_save(struct run *run, struct fault *fault)
{
    if (errno == ESTALE && run->claim >= 0)
        run->taken = true;
    return fault_from_errno(fault, run->path.text);
}

/* Drops what a crash left of a last line. A whole file keeps its time, which a sync goes by. */
static bool reopen_file(struct run *run, struct fault *fault)
{
    int file = disk_open(run->path.text, O_RDWR, fault);

    if (file < 0)
        return false;
    if (!disk_lock(file, LOCK_EX) ||
        (!run_was_taken(run) && lseek(file, 0, SEEK_END) != (off_t)run->journal.offset &&
         ftruncate(file, (off_t)run->journal.offset) != 0))
        return disk_close(file, false, run->path.text, fault);
    flock(file, LOCK_UN);
    run->journal.file = file;
    run->journal.rewind = true;
    return true;
}

/* The formats differ only in the lines that the later one adds, so one digit changes. */
static bool upgrade_format(struct run *run)
{
    char start[FIRST_LINE_BYTES] = "";

    if (!run->is_format_1 || !run->recording->internal->has_time_line)
        return true;
    if (pread(run->journal.file, start, sizeof start - 1, 0) < 0)
        return false;

    const size_t digit = strcspn(start, "12");
    run->is_format_1 = start[digit] == '1' && pwrite(run->journal.file, "2", 1, (off_t)digit) != 1;
    return !run->is_format_1;
}

static bool is_within_quota(const struct run *run)
{
    const uint64_t most = run->store->recording_bytes_max;

    errno = EFBIG;
    return most == 0 || size_when_written(run) <= most;
}

/* Whoever takes the run over waits for this lock, and so reads all that was written under it. */
static bool write_unless_taken(struct run *run, enum haste haste)
{
    if (run->store == NULL)
        return journal_write(&run->journal);
    if (!disk_lock(run->journal.file, LOCK_EX))
        return false;

    bool written = may_write(run, haste) && is_within_quota(run) && upgrade_format(run) &&
                   journal_write(&run->journal);
    int cause = errno;
    flock(run->journal.file, LOCK_UN);
    errno = cause;
    return written;
}

static bool write_lines(struct run *run, enum haste haste)
{
    struct fault *fault = &run->write_fault;

    if (run->taken)
        return false;
    if (run->journal.file < 0 && !(run->is_new ? create_file : reopen_file)(run, fault))
        return false;
    if (!write_unless_taken(run, haste))
        return fail_to_save(run, fault);
    if (!run->has_file && run->store != NULL)
        retry_registering(run);
    run->has_file = true;
    fault->kind = FAULT_NONE;
    return true;
}

bool save_write(struct run *run)
{
    return write_lines(run, UNHURRIED);
}

void save_move(struct run *run)
{
    write_lines(run, HURRIED);
}

static bool flush_file(struct run *run)
{
    if (!save_write(run))
        return false;
    if (!journal_flush(&run->journal))
        return fail_to_save(run, &run->flush_fault);
    if (run->name_is_new) {
        disk_flush_folder_of(run->path.text);
        disk_flush_folder_of(run->claim_path.text);
    }
    run->name_is_new = false;
    return true;
}

/*
 * The result is on disk, then the score, then the line that says so; only then does the claim go.
 * A kill at any point leaves the claim for runs_settle, and the scores take a run only once.
 */
static bool score_run(struct run *run)
{
    struct recording_internal *internal = run->recording->internal;
    struct score score = score_of(run->recording, run->name);
    const enum append how = run->may_be_scored ? APPEND_AGAIN : APPEND_NEW;

    if (!save_reserve(run))
        return fault_from_errno(&run->flush_fault, run->path.text);
    if (!internal->scored &&
        !scores_append(store_scores(run->store).text, &score, how, &run->flush_fault))
        return false;
    internal->scored = true;
    internal->scored_pending = false;
    save_entry(run, (struct recording_entry){.kind = ENTRY_SCORED});
    return flush_file(run);
}

void run_flush(struct run *run)
{
    run->flush_due = true;
    if (!flush_file(run))
        return;
    retry_registering(run);
    if (run->store != NULL && run->recording->internal->scored_pending && !score_run(run))
        return;
    if (run->claim >= 0 && recording_is_over(run->recording)) {
        claim_remove(run->store, run->name);
        close(run->claim);
        run->claim = -1;
    }
    run->flush_fault.kind = FAULT_NONE;
    run->flush_due = false;
}

bool run_flush_is_due(const struct run *run)
{
    return !run->taken && (run->flush_due || run_saving(run) == SAVING_BEHIND);
}

const struct fault *run_fault(const struct run *run)
{
    return run->write_fault.kind != FAULT_NONE ? &run->write_fault : &run->flush_fault;
}

enum saving run_saving(const struct run *run)
{
    if (run->taken)
        return SAVING_TAKEN;
    return run_fault(run)->kind == FAULT_NONE ? SAVING_WELL : SAVING_BEHIND;
}

bool run_is_scored(const struct run *run)
{
    return run->recording->internal->scored;
}
