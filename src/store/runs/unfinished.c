#include "store/runs/unfinished.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "engine/name.h"
#include "store/disk.h"
#include "store/recording/entry.h"
#include "store/runs/claim.h"

#define SUFFIX ".replay"

enum {
    TAIL_BYTES = 2 * TIME_LINE_INTERVAL,
    RESULT_BYTES = 32,
};

/* The end of a recording, which tells how it stands without its being played. */
struct recording_tail {
    char text[TAIL_BYTES + 1];
    int64_t changed;
    bool is_pipe; /* to open one would wait for ever */
};

bool is_run_name(const char *name)
{
    return name[0] != '.' && strlen(name) < RUN_NAME_BYTES && text_ends_with(name, SUFFIX);
}

static void end_lines_in_feeds(char *text)
{
    char *to = text;

    for (const char *from = text; *from != '\0'; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    *to = '\0';
}

static struct recording_tail read_tail(const struct store *store, const char *name)
{
    struct recording_tail tail = {0};
    struct stat status;
    int file = open(store_recording(store, name).text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);

    if (file < 0)
        return tail;
    if (fstat(file, &status) == 0) {
        off_t start = status.st_size > TAIL_BYTES ? status.st_size - TAIL_BYTES : 0;

        tail.changed = status.st_mtime;
        tail.is_pipe = S_ISFIFO(status.st_mode);
        if (pread(file, tail.text, TAIL_BYTES, start) < 0)
            tail.text[0] = '\0';
    }
    close(file);
    end_lines_in_feeds(tail.text);
    return tail;
}

static bool ends_in_result(const struct recording_tail *tail, enum result result, const char *after)
{
    struct text lines = TEXT_OF_SIZE(RESULT_BYTES);

    text_add(&lines, "\nresult %s\n%s", result_name(result), after);
    return text_ends_with(tail->text, lines.bytes);
}

static bool is_closed(const struct recording_tail *tail)
{
    for (enum result result = RESULT_DEAD; result < RESULT_COUNT; result++)
        if (result != RESULT_DAILY && ends_in_result(tail, result, "scored\n"))
            return true;
    return false;
}

static bool is_unsettled(const struct recording_tail *tail)
{
    for (enum result result = RESULT_DEAD; result < RESULT_COUNT; result++)
        if (ends_in_result(tail, result, ""))
            return true;
    return tail->text[0] == '\0' || is_closed(tail);
}

static struct store_path stamp_path(const struct store *store)
{
    return store_file_in(store, CLAIMS_FOLDER, ".indexed");
}

bool unfinished_is_current(const struct store *store)
{
    struct stat runs;
    struct stat stamp;

    if (stat(store_file(store, "runs").text, &runs) != 0)
        return true;
    return stat(stamp_path(store).text, &stamp) == 0 &&
           disk_modified(&runs) == disk_modified(&stamp);
}

static bool touch(const char *path, const struct timespec *time)
{
    struct fault ignored;
    int file = disk_open(path, O_RDONLY | O_CREAT, &ignored);

    if (file < 0)
        return false;
    if (time != NULL)
        futimens(file, (struct timespec[]){*time, *time});
    close(file);
    return true;
}

void unfinished_stamp(const struct store *store)
{
    struct stat runs;

    if (stat(store_file(store, "runs").text, &runs) == 0)
        touch(stamp_path(store).text, &runs.st_mtim);
}

bool unfinished_add(const struct store *store, const char *name)
{
    return touch(store_file_in(store, CLAIMS_FOLDER, name).text, NULL);
}

static void rebuild(const struct store *store)
{
    DIR *runs = opendir(store_file(store, "runs").text);
    struct stat before;

    if (runs == NULL)
        return;

    bool complete = fstat(dirfd(runs), &before) == 0;
    for (struct dirent *found; complete && (found = readdir(runs)) != NULL;) {
        if (!is_run_name(found->d_name))
            continue;

        struct recording_tail tail = read_tail(store, found->d_name);
        if (!tail.is_pipe && !is_closed(&tail))
            complete = unfinished_add(store, found->d_name);
    }
    if (complete)
        touch(stamp_path(store).text, &before.st_mtim);
    closedir(runs);
}

/* Takes the last time line, if there is one. This cuts up the tail. */
static void read_timing(struct claimed_run *run, struct recording_tail *tail)
{
    struct recording_entry entry;

    for (char *line = tail->text, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        *end = '\0';
        if (name_fold(line[0]) == 't' && entry_parse(line, &entry) && entry.kind == ENTRY_TIME) {
            run->opened = entry.timing.opened;
            run->played = entry.timing.time;
        }
    }
}

static bool add_run(struct claimed_runs *unfinished, const struct store *store, const char *name)
{
    struct claimed_run *list = realloc(unfinished->list, (unfinished->count + 1) * sizeof *list);
    struct recording_tail tail = read_tail(store, name);

    if (list == NULL)
        return false;
    unfinished->list = list;

    struct claimed_run *run = &list[unfinished->count++];
    *run = (struct claimed_run){.played = tail.changed, .unsettled = is_unsettled(&tail)};
    memcpy(run->name, name, strlen(name) + 1);

    /* A file's time that lies ahead says nothing about when it was played. */
    if (run->played > time(NULL) + 1)
        run->played = 0;
    read_timing(run, &tail);

    /* A damaged file goes by its time, so that the player hears of it if it was the latest. */
    if (run->opened == 0 &&
        !recording_peek(store_recording(store, name).text, &(struct header){0}, &(struct fault){0}))
        run->opened = run->played * 1000 + 999;
    return true;
}

/* Format 1 has only the file's time to go by, and then the number that begins its name. */
static int latest_first(const void *left, const void *right)
{
    const struct claimed_run *a = left;
    const struct claimed_run *b = right;

    if (a->opened != b->opened)
        return a->opened > b->opened ? -1 : 1;
    if (a->played != b->played)
        return a->played > b->played ? -1 : 1;
    return strcmp(b->name, a->name);
}

struct claimed_runs unfinished_list(const struct store *store)
{
    struct claimed_runs unfinished = {0};

    if (!unfinished_is_current(store))
        rebuild(store);

    DIR *claims = opendir(store_file(store, CLAIMS_FOLDER).text);
    if (claims == NULL)
        return unfinished;
    for (struct dirent *found; (found = readdir(claims)) != NULL;)
        if (is_run_name(found->d_name) && !add_run(&unfinished, store, found->d_name))
            break;
    closedir(claims);
    if (unfinished.count > 1)
        qsort(unfinished.list, unfinished.count, sizeof *unfinished.list, latest_first);
    return unfinished;
}
