#include "store/runs/runs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/disk.h"
#include "store/runs/claim.h"
#include "store/runs/register.h"
#include "store/runs/save.h"
#include "store/runs/unfinished.h"

/* A kill or a full disk can leave a run's file with nothing in it. */
static bool is_empty(const struct store *store, const char *name)
{
    struct stat status;

    return stat(store_recording(store, name).text, &status) == 0 && status.st_size == 0;
}

static bool is_own_run(const struct store *store, const struct header *header)
{
    return header->player_id != 0 && header->player_id == find_player_id(store);
}

/* Gives the run if it can be played on. Otherwise it is now done with, unless there is a fault. */
static struct run *open_or_settle(const struct store *store, const struct claimed_run *claimed,
                                  struct fault *fault)
{
    struct run *run = run_resume(store, claimed->name, CLAIM_IF_FREE, fault);
    struct fault ignored;

    if (run == NULL) {
        if (fault->kind == FAULT_MISSING ||
            (fault->kind == FAULT_DAMAGED && is_empty(store, claimed->name) &&
             runs_delete(store, claimed->name, &ignored)))
            fault->kind = FAULT_NONE;
        return NULL;
    }
    fault->kind = FAULT_NONE;
    if (recording_is_over(run_recording(run)) && !is_own_run(store, &run_recording(run)->header))
        run_disown(run);
    if (run_recording(run)->result != RESULT_NONE)
        run_flush(run);
    if (!recording_is_over(run_recording(run)))
        return run;
    run_close(run, &ignored);
    return NULL;
}

static void settle(const struct store *store, const struct claimed_run *claimed)
{
    struct fault ignored;

    run_close(open_or_settle(store, claimed, &ignored), &ignored);
}

static struct claimed_runs list_settled(const struct store *store)
{
    struct claimed_runs unfinished = unfinished_list(store);
    bool changed = false;

    for (size_t at = 0; at < unfinished.count; at++) {
        if (unfinished.list[at].unsettled) {
            settle(store, &unfinished.list[at]);
            changed = true;
        }
    }
    if (!changed)
        return unfinished;
    free(unfinished.list);
    return unfinished_list(store);
}

void runs_settle(const struct store *store)
{
    free(list_settled(store).list);
}

static bool is_of_other_mode(const struct store *store, const char *name, enum mode mode)
{
    struct header header;
    struct fault ignored;

    return mode != MODE_COUNT &&
           recording_peek(store_recording(store, name).text, &header, &ignored) &&
           header.setup.mode != mode;
}

struct resumed runs_resume_latest(const struct store *store, enum mode mode)
{
    struct claimed_runs unfinished = list_settled(store);
    struct resumed resumed = {0};

    for (size_t at = 0; at < unfinished.count && resumed.run == NULL && !resumed.busy; at++) {
        const struct claimed_run *claimed = &unfinished.list[at];
        struct fault fault;

        if (is_of_other_mode(store, claimed->name, mode))
            continue;
        resumed.run = open_or_settle(store, claimed, &fault);
        resumed.busy = fault.kind == FAULT_BUSY;
        if (resumed.run != NULL)
            resumed.run->was_listed_first = at == 0;
        if (resumed.run != NULL || resumed.busy)
            memcpy(resumed.name, claimed->name, RUN_NAME_BYTES);
        else if (fault.kind != FAULT_NONE && resumed.skipped.kind == FAULT_NONE)
            resumed.skipped = fault;
    }
    free(unfinished.list);
    return resumed;
}

/* Only a run whose header fits is loaded, to see whether it has lost its rank since. */
static bool is_at_stake(const struct store *store, const char *name, enum mode mode, uint32_t seed,
                        struct header *header)
{
    const struct store_path path = store_recording(store, name);
    struct fault ignored;

    if (!recording_peek(path.text, header, &ignored) || header->setup.mode != mode ||
        header->setup.seed != seed ||
        (header->origin != ORIGIN_DAILY && header->origin != ORIGIN_RANDOM))
        return false;

    struct recording *recording = recording_load(path.text, TRUST_DEALS, &ignored);
    const bool at_stake = recording != NULL && recording_has_rank_at_stake(recording);

    recording_free(recording);
    return at_stake;
}

bool runs_find_at_stake(const struct store *store, enum mode mode, uint32_t seed,
                        struct unfinished *run)
{
    struct claimed_runs unfinished = unfinished_list(store);
    bool found = false;

    *run = (struct unfinished){0};
    for (size_t at = 0; at < unfinished.count && !found; at++) {
        memcpy(run->name, unfinished.list[at].name, RUN_NAME_BYTES);
        found = is_at_stake(store, run->name, mode, seed, &run->header);
    }
    free(unfinished.list);
    return found;
}

bool runs_are_in_reach(const struct store *store, struct fault *fault)
{
    const int folder = disk_open(store_file(store, "runs").text, O_RDONLY | O_DIRECTORY, fault);

    if (folder >= 0)
        close(folder);
    return folder >= 0 || (fault->kind == FAULT_MISSING && store->data[0] != '\0');
}

static bool describe(const struct store *store, const struct claimed_run *claimed,
                     struct unfinished *run)
{
    *run =
        (struct unfinished){.played = claimed->played, .busy = claim_is_held(store, claimed->name)};
    memcpy(run->name, claimed->name, RUN_NAME_BYTES);

    struct recording *recording =
        recording_load(store_recording(store, run->name).text, TRUST_DEALS, &run->fault);
    if (recording == NULL)
        return run->fault.kind != FAULT_MISSING;

    bool over = recording_is_over(recording);
    run->header = recording->header;
    run->standing = game_standing(&recording->game);
    run->assisted = recording->assisted;
    recording_free(recording);
    if (over)
        settle(store, claimed);
    return !over;
}

size_t runs_list_unfinished(const struct store *store, size_t skip, struct unfinished *list,
                            size_t most)
{
    struct claimed_runs unfinished = list_settled(store);
    size_t count = 0;

    for (size_t at = skip; at < unfinished.count && count < most; at++)
        if (describe(store, &unfinished.list[at], &list[count]))
            count++;
    free(unfinished.list);
    return count;
}

bool runs_delete(const struct store *store, const char *name, struct fault *fault)
{
    struct store_path path = store_recording(store, name);
    int claim = claim_take(store, name, CLAIM_IF_FREE, fault);

    if (claim < 0)
        return false;

    bool was_current = unfinished_is_current(store);
    bool gone = unlink(path.text) == 0 || errno == ENOENT || fault_from_errno(fault, path.text);
    if (gone)
        claim_remove(store, name);
    if (was_current)
        unfinished_stamp(store);
    close(claim);
    return gone;
}

bool runs_export(const struct store *store, const char *name, FILE *out, struct fault *fault)
{
    struct store_path path = store_recording(store, name);
    FILE *file = fopen(path.text, "r");

    if (file == NULL)
        return fault_from_errno(fault, path.text);
    for (int byte, last = EOF; (byte = getc(file)) != EOF; last = byte) {
        bool is_control = (byte < ' ' && byte != '\n' && byte != '\t') || byte == '\x7f';

        if (byte == '\r')
            putc('\n', out);
        else if (byte != '\0' && (byte != '\n' || last != '\r'))
            putc(is_control ? '?' : byte, out);
    }

    bool read = !ferror(file) || fault_from_errno(fault, path.text);
    fclose(file);
    return read;
}
