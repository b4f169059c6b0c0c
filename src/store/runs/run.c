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
}

/* A lost profile starts the numbers again, so a name may be in use. */
static void choose_name(struct run *run)
{
    const struct header *header = &run->recording->header;
    uint32_t copy = 0;

    do {
        struct text name = TEXT_OF_SIZE(RUN_NAME_BYTES);

        text_add(&name, "%06" PRIu32 "-%s-" SEED_FORMAT, header->number,
                 mode_name(header->setup.mode), header->setup.seed);
        if (++copy > 1)
            text_add(&name, "-%" PRIu32, copy);
        text_add(&name, ".replay");
        set_name(run, name.bytes);
    } while (access(run->path.text, F_OK) == 0);
}

static void add_opening(struct run *run, const struct deal *known)
{
    struct text lines = TEXT_OF_SIZE(HEADER_BYTES);

    header_format(&run->recording->header, &lines);
    journal_add(&run->journal, lines.bytes);
    recording_deal(run->recording, known, NULL);
    save_pending(run);
}

static struct run *begin_run(struct store *store, struct setup setup, enum origin origin,
                             int64_t now, struct fault *fault)
{
    struct header header = {
        .setup = setup, .origin = origin, .started = now, .player_id = store->player_id};
    struct run *run = run_new(store, recording_new(&header, "", fault), fault);

    if (run == NULL)
        return NULL;
    memcpy(run->recording->header.player, store->name, sizeof store->name);
    run->unregistered = !register_run(store, &run->recording->header);
    store->last_number = run->recording->header.number;
    run->is_new = true;
    choose_name(run);
    return run;
}

struct run *run_start(struct store *store, struct setup setup, enum origin origin, int64_t now,
                      struct fault *fault)
{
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

struct run *run_record_to(const char *path, struct setup setup, int64_t now, struct fault *fault)
{
    struct header header = {
        .setup = setup, .origin = ORIGIN_CHOSEN, .number = 1, .started = now, .player = "sim"};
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
    if (bookmark.mid_line)
        journal_add(&run->journal, "\n");
    save_pending(run);
    retire_if_full(run);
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
    struct assists old = run->recording->assists;

    if (old.traps == assists.traps && old.hint == assists.hint && old.undo == assists.undo &&
        old.extra_hearts == assists.extra_hearts)
        return false;
    if (!reserve(run) || !recording_set_assists(run->recording, assists))
        return false;
    add_change(run, (struct recording_entry){.kind = ENTRY_ASSISTS, .assists = assists});
    return true;
}

struct run *run_branch(struct store *store, const struct recording *source, uint32_t step,
                       int64_t now, struct fault *fault)
{
    const struct history *history = source->history;
    struct run *run = begin_run(store, source->header.setup, ORIGIN_PRACTICE, now, fault);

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
    enum refusal refusal = add_action(run, action, NULL, events);

    if (refusal == REFUSAL_NONE)
        save_write(run);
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
    if (run->journal.length > 0 || run_flush_is_due(run) || recording_is_over(recording))
        run_flush(run, time(NULL));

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

struct score run_score(const struct run *run, int64_t now)
{
    return score_of(run->recording, run->name, now);
}
