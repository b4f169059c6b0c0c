#include "cmd/sim/balance/people.h"

#include <dirent.h>
#include <errno.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cmd/sim/balance/report.h"
#include "cmd/sim/memory.h"
#include "store/recording/recording.h"
#include "util/complain.h"

struct file_id {
    dev_t device;
    ino_t inode;
};

struct census {
    void *linked; /* a tsearch tree of the files met that have several names */
    struct tally tallies[MODE_COUNT];
    int64_t practice, assisted, unreadable;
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
static void read_recording(struct census *census, const char *path)
{
    struct fault fault;
    struct recording *recording = recording_load(path, TRUST_DEALS, &fault);
    struct notes notes;

    if (recording == NULL) {
        complain("%s; it is left out", fault.message);
        census->unreadable++;
        return;
    }
    if (recording->header.origin == ORIGIN_PRACTICE) {
        census->practice++;
    } else if (recording->assisted) {
        census->assisted++;
    } else {
        note_recording(&notes, recording);
        tally_add(&census->tallies[recording->header.setup.mode], &notes);
    }
    recording_free(recording);
}

static bool names_recording(const char *name)
{
    const char *suffix = strrchr(name, '.');

    return suffix != NULL && strcmp(suffix, ".replay") == 0;
}

static int compare_files(const void *left, const void *right)
{
    const struct file_id *a = left;
    const struct file_id *b = right;

    if (a->device != b->device)
        return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

/* A host keeps a hard link to each recording on its board. */
static bool is_met_first(struct census *census, const struct stat *status)
{
    const struct file_id id = {status->st_dev, status->st_ino};

    if (status->st_nlink < 2)
        return true;
    if (tfind(&id, &census->linked, compare_files) != NULL)
        return false;

    struct file_id *kept = memory_allocate(1, sizeof *kept);
    *kept = id;
    memory_granted(tsearch(kept, &census->linked, compare_files));
    return true;
}

static void census_free(struct census *census)
{
    while (census->linked != NULL) {
        struct file_id *root = *(struct file_id **)census->linked;

        tdelete(root, &census->linked, compare_files);
        free(root);
    }
    free(census);
}

static bool read_folder(struct census *census, const char *folder);

/* Symbolic links are not followed, so no loop can form. The game's locks are empty files. */
static void read_entry(struct census *census, const char *folder, const char *name)
{
    const size_t size = strlen(folder) + strlen(name) + 2;
    char *path = memory_allocate(size, 1);
    struct stat status;

    snprintf(path, size, "%s/%s", folder, name);
    if (lstat(path, &status) != 0) {
        complain("%s: %s", path, strerror(errno));
        census->unreadable++;
    } else if (S_ISDIR(status.st_mode)) {
        census->unreadable += !read_folder(census, path);
    } else if (S_ISREG(status.st_mode) && status.st_size > 0 && names_recording(name) &&
               is_met_first(census, &status)) {
        read_recording(census, path);
    }
    free(path);
}

static bool read_folder(struct census *census, const char *folder)
{
    DIR *listing = opendir(folder);

    if (listing == NULL) {
        complain("cannot read the folder %s: %s", folder, strerror(errno));
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            read_entry(census, folder, entry->d_name);
    }
    closedir(listing);
    return true;
}

static void print_census(const struct census *census, enum mode mode, bool as_json)
{
    const enum mode other = mode == MODE_CRYPT ? MODE_TOWER : MODE_CRYPT;
    struct printout printout = printout_begin(stdout, as_json);

    printout_word(&printout, "mode", "mode", mode_name(mode));
    report_tally(&printout, mode, &census->tallies[mode]);
    printout_open(&printout, "left_out", "Recordings left out");
    printout_count(&printout, "other_mode", "of the other mode", census->tallies[other].runs);
    printout_count(&printout, "practice", "practice", census->practice);
    printout_count(&printout, "assisted", "assisted", census->assisted);
    printout_count(&printout, "unreadable", "unreadable", census->unreadable);
    printout_close(&printout);
    printout_end(&printout);
}

static enum exit_status conclude(const struct census *census, const char *folder, enum mode mode,
                                 bool as_json)
{
    const struct tally *tallies = census->tallies;

    if (mode == MODE_COUNT)
        mode = tallies[MODE_TOWER].runs > tallies[MODE_CRYPT].runs ? MODE_TOWER : MODE_CRYPT;
    if (tallies[mode].runs == 0) {
        complain("%s holds no unassisted %s run; name a folder of *.replay files, such as "
                 "~/.local/share/shufflecrypt/runs",
                 folder, mode_name(mode));
        return EXIT_FAILED;
    }
    print_census(census, mode, as_json);
    return EXIT_OK;
}

enum exit_status people_report(const char *folder, enum mode mode, bool as_json)
{
    struct census *census = memory_allocate(1, sizeof *census);
    const enum exit_status status =
        read_folder(census, folder) ? conclude(census, folder, mode, as_json) : EXIT_FAILED;

    census_free(census);
    return status;
}
