#include "store/runs/runs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "engine/array.h"
#include "store/disk.h"
#include "store/runs/claim.h"
#include "store/runs/index.h"
#include "store/scores/scores.h"

/* A kill or a full disk can leave a run's file with nothing in it. */
static bool is_empty(const struct store *store, const char *name)
{
    struct stat status;

    return stat(store_recording(store, name).text, &status) == 0 && status.st_size == 0;
}

/* Gives the run if it can be played on. Otherwise it is now done with, unless there is a fault. */
static struct run *open_or_settle(const struct store *store, const struct indexed *indexed,
                                  struct fault *fault)
{
    struct run *run = run_resume(store, indexed->name, CLAIM_IF_FREE, fault);
    struct fault ignored;

    if (run == NULL) {
        if (fault->kind == FAULT_MISSING ||
            (fault->kind == FAULT_DAMAGED && is_empty(store, indexed->name) &&
             runs_delete(store, indexed->name, &ignored)))
            fault->kind = FAULT_NONE;
        return NULL;
    }
    fault->kind = FAULT_NONE;
    if (run_recording(run)->result != RESULT_NONE)
        run_flush(run, indexed->played.tv_sec);
    if (!recording_is_over(run_recording(run)))
        return run;
    run_close(run, &ignored);
    return NULL;
}

static void settle(const struct store *store, const struct indexed *indexed)
{
    struct fault ignored;

    run_close(open_or_settle(store, indexed, &ignored), &ignored);
}

static struct index read_settled_index(const struct store *store)
{
    struct index index = index_read(store);
    bool changed = false;

    for (size_t at = 0; at < index.count; at++) {
        if (index.list[at].unsettled) {
            settle(store, &index.list[at]);
            changed = true;
        }
    }
    if (!changed)
        return index;
    free(index.list);
    return index_read(store);
}

void runs_settle(const struct store *store)
{
    free(read_settled_index(store).list);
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
    struct index index = read_settled_index(store);
    struct resumed resumed = {0};

    for (size_t at = 0; at < index.count && resumed.run == NULL && !resumed.busy; at++) {
        const struct indexed *indexed = &index.list[at];
        struct fault fault;

        if (is_of_other_mode(store, indexed->name, mode))
            continue;
        resumed.run = open_or_settle(store, indexed, &fault);
        resumed.busy = fault.kind == FAULT_BUSY;
        if (resumed.run != NULL || resumed.busy)
            memcpy(resumed.name, indexed->name, RUN_NAME_BYTES);
        else if (fault.kind != FAULT_NONE && resumed.skipped.kind == FAULT_NONE)
            resumed.skipped = fault;
    }
    free(index.list);
    return resumed;
}

/* The time is given because the one that the system would stamp is coarse, and could tie. */
void runs_make_latest(const struct store *store, const char *name)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    utimensat(AT_FDCWD, store_recording(store, name).text, (struct timespec[]){now, now}, 0);
}

bool runs_are_in_reach(const struct store *store, struct fault *fault)
{
    const int folder = disk_open(store_file(store, "runs").text, O_RDONLY | O_DIRECTORY, fault);

    if (folder >= 0)
        close(folder);
    return folder >= 0 || (fault->kind == FAULT_MISSING && store->data[0] != '\0');
}

static bool describe(const struct store *store, const struct indexed *indexed,
                     struct unfinished *run)
{
    *run = (struct unfinished){.played = indexed->played.tv_sec,
                               .busy = claim_is_held(store, indexed->name)};
    memcpy(run->name, indexed->name, RUN_NAME_BYTES);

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
        settle(store, indexed);
    return !over;
}

size_t runs_list_unfinished(const struct store *store, size_t skip, struct unfinished *list,
                            size_t most)
{
    struct index index = read_settled_index(store);
    size_t count = 0;

    for (size_t at = skip; at < index.count && count < most; at++)
        if (describe(store, &index.list[at], &list[count]))
            count++;
    free(index.list);
    return count;
}

bool runs_delete(const struct store *store, const char *name, struct fault *fault)
{
    struct store_path path = store_recording(store, name);
    int claim = claim_take(store, name, CLAIM_IF_FREE, fault);

    if (claim < 0)
        return false;

    bool indexed = index_is_current(store);
    bool gone = unlink(path.text) == 0 || errno == ENOENT || fault_from_errno(fault, path.text);
    if (gone)
        claim_remove(store, name);
    if (indexed)
        index_stamp(store);
    close(claim);
    return gone;
}

bool runs_latest_finished(const struct store *store, enum mode mode, char name[RUN_NAME_BYTES])
{
    struct score recent[200];

    runs_settle(store);

    size_t count = scores_recent(store_scores(store).text, 0, recent, COUNT_OF(recent));
    for (size_t at = 0; at < count; at++) {
        memcpy(name, recent[at].recording, RUN_NAME_BYTES);
        if ((mode == MODE_COUNT || recent[at].header.setup.mode == mode) && name[0] != '\0' &&
            access(store_recording(store, name).text, F_OK) == 0)
            return true;
    }
    return false;
}

bool runs_latest(const struct store *store, enum mode mode, char name[RUN_NAME_BYTES])
{
    struct indexed finished = {0};
    struct stat status;
    bool found = runs_latest_finished(store, mode, name);
    struct index index = index_read(store);

    if (found && stat(store_recording(store, name).text, &status) == 0) {
        memcpy(finished.name, name, RUN_NAME_BYTES);
        finished.played = status.st_mtim;
    }
    for (size_t at = 0; at < index.count && index_order(&index.list[at], &finished) < 0; at++) {
        if (!is_of_other_mode(store, index.list[at].name, mode)) {
            memcpy(name, index.list[at].name, RUN_NAME_BYTES);
            found = true;
            break;
        }
    }
    free(index.list);
    return found;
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
