#include "store/runs/run.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "engine/seed.h"
#include "store/disk.h"
#include "store/recording/recording_internal.h"
#include "store/runs/claim.h"
#include "store/runs/register.h"
#include "store/runs/save.h"
#include "store/runs/unfinished.h"
#include "util/clock.h"

static void run_free(struct run *run)
{
    if (run->claim >= 0)
        close(run->claim);
    recording_free(run->recording);
    free(run);
}

/* The run owns `recording`. If that is NULL, the fault is already set. */
static struct run *run_new(const struct store *store, struct recording *recording,
                           struct fault *fault)
{
    if (recording == NULL)
        return NULL;

    struct run *run = malloc(sizeof *run);
    if (run != NULL) {
        *run =
            (struct run){.store = store, .recording = recording, .journal.file = -1, .claim = -1};
        if (save_reserve(run))
            return run;
    }
    fault_from_errno(fault, "");
    recording_free(recording);
    free(run);
    return NULL;
}

static void set_name(struct run *run, const char *name)
{
    struct text text = text_in(run->name, sizeof run->name);

    text_add(&text, "%s", name);
    run->path = store_recording(run->store, name);
    run->claim_path = claim_path(run->store, name);
}

/* The nonce keeps names apart between machines that share a player and their count of runs. */
static void choose_name(struct run *run)
{
    const struct header *header = &run->recording->header;
    struct text name = TEXT_OF_SIZE(RUN_NAME_BYTES);

    text_add(&name, "%06" PRIu32 "-%s-" SEED_FORMAT "-%08" PRIx32 ".replay", header->number,
             mode_name(header->setup.mode), header->setup.seed, (uint32_t)header->nonce);
    set_name(run, name.bytes);
}

/* Ranks the run above one that was opened then, even on a machine whose clock is ahead. */
static void open_after(struct run *run, int64_t opened)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    run->opened = (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
    if (opened >= run->opened)
        run->opened = opened + 1;
}

/* Ranks the run above every other unfinished one. Says whether its file has it there already. */
static bool count_as_opened(struct run *run)
{
    if (run->was_listed_first) {
        run->was_listed_first = false;
        open_after(run, run->opened);
        return true;
    }

    struct claimed_runs unfinished = unfinished_list(run->store);
    const struct claimed_run *latest = unfinished.count > 0 ? &unfinished.list[0] : NULL;
    const bool is_latest = latest != NULL && strcmp(latest->name, run->name) == 0;

    open_after(run, latest != NULL ? latest->opened : 0);
    free(unfinished.list);
    return is_latest;
}

/* The next change brings a time line with it. */
static void start_clock(struct run *run)
{
    run->clock_start = clock_milliseconds() - (int64_t)run->recording->timing.realtime * 1000;
    run->is_timing = true;
    run->time_line_due = 0;
    run->timed_actions = run->recording->actions;
}

static void add_opening(struct run *run, const struct deal *known)
{
    struct text lines = TEXT_OF_SIZE(HEADER_BYTES);

    header_format(&run->recording->header, &lines);
    journal_add(&run->journal, lines.bytes);
    if (run->recording->header.nonce != 0)
        save_entry(run, (struct recording_entry){.kind = ENTRY_NONCE,
                                                 .hash = run->recording->header.nonce});
    start_clock(run);
    recording_deal(run->recording, known, NULL);
    save_pending(run);
}

static struct run *begin_run(struct store *store, struct setup setup, enum origin origin,
                             int64_t now, struct fault *fault)
{
    struct header header = {.setup = setup,
                            .origin = origin,
                            .started = now,
                            .player_id = store->player_id,
                            .nonce = disk_random() | 1};
    struct run *run = run_new(store, recording_new(&header, "", fault), fault);

    if (run == NULL)
        return NULL;
    memcpy(run->recording->header.player, store->name, sizeof store->name);
    run->unregistered = !register_run(store, &run->recording->header);
    run->is_new = run->seed_unlisted = true;
    choose_name(run);
    count_as_opened(run);
    return run;
}

struct run *run_start(struct store *store, struct setup setup, enum origin origin,
                      struct fault *fault)
{
    const int64_t now = store_now(store);

    if (origin == ORIGIN_RANDOM)
        setup.seed = (uint32_t)(disk_random() & SEED_MAX);
    if (origin == ORIGIN_DAILY)
        setup = daily_setup(setup.mode, now);

    struct run *run = begin_run(store, setup, origin, now, fault);
    if (run != NULL) {
        add_opening(run, NULL);
        save_write(run);
    }
    return run;
}

struct run *run_record_to(const char *path, struct setup setup, struct fault *fault)
{
    struct header header = {.setup = setup,
                            .origin = ORIGIN_CHOSEN,
                            .number = 1,
                            .started = store_now(NULL),
                            .player = "sim"};
    struct run *run = run_new(NULL, recording_new(&header, "", fault), fault);

    if (run == NULL)
        return NULL;

    struct text name = text_in(run->path.text, sizeof run->path.text);
    text_add(&name, "%s", path);
    add_opening(run, NULL);
    run->journal.file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (run->journal.file >= 0 && save_write(run))
        return run;
    fault_from_errno(fault, path);
    journal_close(&run->journal);
    run_free(run);
    return NULL;
}

/* A recording with more actions than the limit could not be read back. */
static void retire_if_full(struct run *run)
{
    if (run->recording->actions == RECORDING_ACTIONS_MAX && recording_retire(run->recording))
        save_pending(run);
}

/* Takes the lock first, to wait for any write that the run's last holder has begun. */
static struct recording *load_claimed(const char *path, struct fault *fault)
{
    int file = disk_open(path, O_RDONLY, fault);

    if (file < 0 || !disk_close(file, disk_lock(file, LOCK_SH), path, fault))
        return NULL;
    return recording_load(path, TRUST_DEALS, fault);
}

struct run *run_resume(const struct store *store, const char *name, enum claim claim,
                       struct fault *fault)
{
    int held = claim_take(store, name, claim, fault);

    if (held < 0)
        return NULL;

    struct run *run = run_new(store, load_claimed(store_recording(store, name).text, fault), fault);
    if (run == NULL) {
        if (fault->kind == FAULT_MISSING)
            claim_remove(store, name);
        close(held);
        return NULL;
    }

    struct bookmark bookmark = run->recording->internal->bookmark;
    set_name(run, name);
    run->claim = held;
    run->journal.offset = bookmark.offset;
    run->opened = run->recording->timing.opened;
    run->is_format_1 = !run->recording->internal->has_time_line;
    run->may_be_scored = run->recording->result != RESULT_NONE;
    if (bookmark.mid_line)
        journal_add(&run->journal, "\n");
    save_pending(run);
    retire_if_full(run);
    start_clock(run);
    save_write(run);
    return run;
}

static bool reserve(struct run *run)
{
    return (save_reserve(run) && history_reserve(run->recording->history)) ||
           fault_from_errno(&run->write_fault, run->path.text);
}

static void add_change(struct run *run, struct recording_entry entry)
{
    save_entry(run, entry);
    save_pending(run);
    retire_if_full(run);
}

static bool add_loss_of_rank(struct run *run)
{
    if (!reserve(run) || !recording_give_up_rank(run->recording))
        return false;
    add_change(run, (struct recording_entry){.kind = ENTRY_UNRANKED});
    return true;
}

static void expire_daily(struct run *run)
{
    const struct header *header = &run->recording->header;

    if (header->origin == ORIGIN_DAILY &&
        store_now(run->store) >= daily_deadline(day_of(header->started)))
        add_loss_of_rank(run);
}

void run_give_up_rank(struct run *run)
{
    if (add_loss_of_rank(run))
        save_write(run);
}

void run_disown(struct run *run)
{
    run->recording->internal->scored_pending = false;
}

void run_make_latest(struct run *run)
{
    start_clock(run);
    if (!count_as_opened(run) && reserve(run) && !recording_is_over(run->recording))
        save_time(run);
    expire_daily(run);
    save_write(run);
}

static enum refusal add_action(struct run *run, enum action action, const struct deal *known,
                               struct events *events)
{
    if (run->taken || !reserve(run))
        return REFUSAL_NOT_PLAYING;

    enum refusal refusal = recording_step(run->recording, action, events);
    if (refusal != REFUSAL_NONE)
        return refusal;
    if (recording_awaits_deal(run->recording))
        recording_deal(run->recording, known, events);
    add_change(run, (struct recording_entry){.kind = ENTRY_ACTION, .action = action});
    return REFUSAL_NONE;
}

static bool add_assists(struct run *run, struct assists assists)
{
    if (assists_equal(run->recording->assists, assists))
        return false;
    if (!reserve(run) || !recording_set_assists(run->recording, assists))
        return false;
    add_change(run, (struct recording_entry){.kind = ENTRY_ASSISTS, .assists = assists});
    return true;
}

struct run *run_branch(struct store *store, const struct recording *source, uint32_t step,
                       struct fault *fault)
{
    const struct history *history = source->history;
    struct run *run =
        begin_run(store, source->header.setup, ORIGIN_PRACTICE, store_now(store), fault);

    if (run == NULL)
        return NULL;
    for (uint32_t at = 0; at <= step && at <= history_length(history); at++) {
        struct deal deal = history_stage(history, history_stage_at(history, at)).deal;

        if (at == 0)
            add_opening(run, &deal);
        else
            add_action(run, history_action(history, at), &deal, NULL);
        add_assists(run, (struct assists){.extra_hearts = history_hearts(history, at)});
    }
    save_write(run);
    return run;
}

enum refusal run_play(struct run *run, enum action action, struct events *events)
{
    expire_daily(run);

    const enum refusal refusal = add_action(run, action, NULL, events);
    if (refusal == REFUSAL_NONE)
        save_move(run);
    return refusal;
}

void run_deal_ahead(struct run *run)
{
    recording_deal_ahead(run->recording);
}

bool run_undo(struct run *run)
{
    if (!reserve(run) || !recording_undo(run->recording))
        return false;
    add_change(run, (struct recording_entry){.kind = ENTRY_UNDO});
    save_write(run);
    return true;
}

void run_set_assists(struct run *run, struct assists assists)
{
    if (add_assists(run, assists))
        save_write(run);
}

void run_retire(struct run *run)
{
    expire_daily(run);
    if (reserve(run) && recording_retire(run->recording)) {
        save_pending(run);
        save_write(run);
    }
}

bool run_close(struct run *run, struct fault *fault)
{
    if (run == NULL)
        return true;

    const struct recording *recording = run->recording;
    if (recording->internal->hashed_actions != recording->actions && save_reserve(run))
        save_hash(run);
    if (run->timed_actions != recording->actions && !recording_is_over(recording) &&
        save_reserve(run))
        save_time(run);
    if (run->journal.length > 0 || run_flush_is_due(run) || recording_is_over(recording))
        run_flush(run);

    bool saved = run_saving(run) != SAVING_BEHIND;
    if (!saved)
        *fault = *run_fault(run);
    if (!journal_close(&run->journal) && saved)
        saved = fault_from_errno(fault, run->path.text);
    run_free(run);
    return saved;
}

const struct recording *run_recording(const struct run *run)
{
    return run->recording;
}

const char *run_name(const struct run *run)
{
    return run->name;
}

struct score run_score(const struct run *run)
{
    return score_of(run->recording, run->name);
}
