#include "cmd/sim/balance/balance.h"

#include <errno.h>
#include <fnmatch.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cmd/sim/common.h"
#include "store/recording/recording.h"
#include "util/complain.h"

enum {
    OPEN_FOLDERS_MAX = 16,
};

struct found_file {
    dev_t device;
    ino_t inode;
    char *path;
};

/* This is static because nftw passes nothing of the caller's to its callback. */
static struct {
    const char *folder;
    struct found_file *files;
    size_t count;
    int64_t unreadable;
} found;

struct collection {
    struct run_stats *stats[MODE_COUNT]; /* by ruleset, from 1 */
    int64_t mode_runs[MODE_COUNT];
    int64_t runs, practice, assisted, unreadable;
};

static void note_recording(struct notes *notes, const struct recording *recording)
{
    struct game before, after;
    struct events events;

    history_seek(recording->history, 0, &after, NULL);
    notes_begin(notes, &after);
    for (uint32_t step = 1; step <= history_length(recording->history); step++) {
        before = after;
        history_seek(recording->history, step, &after, &events);
        notes_step(notes, &before, history_action(recording->history, step), &events, &after);
    }
    notes_end(notes, &after,
              recording->result == RESULT_RETIRED ? ENDING_RETIRED : ENDING_UNFINISHED);
}

/* Practice repeats part of another run, and assists change the odds. */
static void read_recording(struct collection *collection, const char *path)
{
    struct fault fault;
    struct recording *recording = recording_load(path, TRUST_DEALS, &fault);
    struct notes notes;

    if (recording == NULL) {
        complain("%s; it is left out", fault.message);
        collection->unreadable++;
        return;
    }
    if (recording->header.origin == ORIGIN_PRACTICE) {
        collection->practice++;
    } else if (recording->assisted) {
        collection->assisted++;
    } else {
        const struct setup *setup = &recording->header.setup;

        note_recording(&notes, recording);
        stats_add(&collection->stats[setup->mode][setup->rules], &notes);
        collection->runs++;
        collection->mode_runs[setup->mode]++;
    }
    recording_free(recording);
}

/* The walk starts at FOLDER/., since FOLDER may be a symbolic link. This drops that dot again. */
static char *path_as_typed(const char *path)
{
    const size_t size = strlen(path) + 1;
    char *typed = memory_allocate(size, 1);

    snprintf(typed, size, "%s%s", found.folder, path + strlen(found.folder) + strlen("/."));
    return typed;
}

/* Empty files are the game's locks, and not recordings. */
static int note_file(const char *path, const struct stat *status, int type, struct FTW *place)
{
    if (type == FTW_DNR && place->level == 0)
        return -1;
    if (type == FTW_DNR || type == FTW_NS) {
        complain("cannot read %s: %s", path, strerror(errno));
        found.unreadable++;
    } else if (S_ISREG(status->st_mode) && status->st_size > 0 &&
               fnmatch("*.replay", path, 0) == 0) {
        found.files = memory_grow(found.files, found.count, sizeof *found.files);
        found.files[found.count++] =
            (struct found_file){status->st_dev, status->st_ino, path_as_typed(path)};
    }
    return 0;
}

static int compare_files(const void *left, const void *right)
{
    const struct found_file *a = left;
    const struct found_file *b = right;

    if (a->device != b->device)
        return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

/* A host's board has a hard link to each of its recordings, so a file may be found twice. */
static void read_folder(struct collection *collection, const char *folder)
{
    const size_t size = strlen(folder) + sizeof "/.";
    char *start = memory_allocate(size, 1);

    snprintf(start, size, "%s%s", folder, folder[0] != '\0' ? "/." : "");
    found.folder = folder;
    if (nftw(start, note_file, OPEN_FOLDERS_MAX, FTW_PHYS) != 0)
        die("cannot read the folder %s: %s", folder, strerror(errno));
    if (found.count > 0)
        qsort(found.files, found.count, sizeof *found.files, compare_files);
    collection->unreadable = found.unreadable;
    for (size_t i = 0; i < found.count; i++) {
        if (i == 0 || compare_files(&found.files[i - 1], &found.files[i]) != 0)
            read_recording(collection, found.files[i].path);
        free(found.files[i].path);
    }
    free(found.files);
    free(start);
}

static void print_collection(const struct collection *collection, struct setup setup, bool as_json)
{
    const struct run_stats *const stats = &collection->stats[setup.mode][setup.rules];
    struct printout printout = printout_begin(stdout, as_json);

    printout_word(&printout, "mode", "mode", mode_name(setup.mode));
    printout_count(&printout, "rules", "rules", setup.rules);
    report_stats(&printout, &setup, stats);
    printout_open(&printout, "left_out", "Recordings left out");
    printout_count(&printout, "other_mode", "of the other mode",
                   collection->runs - collection->mode_runs[setup.mode]);
    printout_count(&printout, "other_rules", "under other rules",
                   collection->mode_runs[setup.mode] - stats->runs);
    printout_count(&printout, "practice", "practice", collection->practice);
    printout_count(&printout, "assisted", "assisted", collection->assisted);
    printout_count(&printout, "unreadable", "unreadable", collection->unreadable);
    printout_close(&printout);
    printout_end(&printout);
}

/* Runs under different rules are different games, so they are never pooled. */
static struct setup choose_setup(const struct collection *collection, const struct common *common)
{
    struct setup setup = common->setup;

    for (enum mode each = 0; each < MODE_COUNT && !common->mode_named; each++) {
        if (collection->mode_runs[each] > collection->mode_runs[setup.mode])
            setup.mode = each;
    }
    if (common->rules_named)
        return setup;
    setup.rules = mode_latest_rules(setup.mode);
    while (setup.rules > 1 && collection->stats[setup.mode][setup.rules].runs == 0)
        setup.rules--;
    return setup;
}

void recordings_report(const char *folder, const struct common *common)
{
    struct collection collection = {0};

    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        collection.stats[mode] =
            memory_allocate(mode_latest_rules(mode) + 1, sizeof(struct run_stats));
    read_folder(&collection, folder);

    const struct setup setup = choose_setup(&collection, common);

    if (collection.mode_runs[setup.mode] == 0)
        die("%s holds no unassisted %s run; name a folder of *.replay files, such as "
            "~/.local/share/shufflecrypt/runs",
            folder, mode_name(setup.mode));
    if (setup.rules > mode_latest_rules(setup.mode) ||
        collection.stats[setup.mode][setup.rules].runs == 0)
        die("%s holds no unassisted %s run under rules %" PRIu32 "; leave out --rules", folder,
            mode_name(setup.mode), setup.rules);
    print_collection(&collection, setup, common->json);
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        free(collection.stats[mode]);
}
