#include "store/runs/index.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/disk.h"
#include "store/runs/claim.h"

#define SUFFIX ".replay"

enum {
    TAIL_BYTES = 32,
};

/* The end of a recording, which tells how it stands without its being played. */
struct recording_tail {
    char text[TAIL_BYTES + 1];
    struct timespec changed;
    bool is_pipe; /* to open one would wait for ever */
};

static bool ends_with(const char *text, const char *end)
{
    size_t length = strlen(text);

    return length >= strlen(end) && strcmp(text + length - strlen(end), end) == 0;
}

static bool is_run_name(const char *name)
{
    return name[0] != '.' && strlen(name) < RUN_NAME_BYTES && ends_with(name, SUFFIX);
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

        tail.changed = status.st_mtim;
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
    struct text lines = TEXT_OF_SIZE(TAIL_BYTES);

    text_add(&lines, "\nresult %s\n%s", result_name(result), after);
    return ends_with(tail->text, lines.bytes);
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

static int compare_times(struct timespec a, struct timespec b)
{
    if (a.tv_sec != b.tv_sec)
        return a.tv_sec < b.tv_sec ? -1 : 1;
    return (a.tv_nsec > b.tv_nsec) - (a.tv_nsec < b.tv_nsec);
}

bool index_is_current(const struct store *store)
{
    struct stat runs;
    struct stat stamp;

    if (stat(store_file(store, "runs").text, &runs) != 0)
        return true;
    return stat(stamp_path(store).text, &stamp) == 0 &&
           compare_times(runs.st_mtim, stamp.st_mtim) == 0;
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

void index_stamp(const struct store *store)
{
    struct stat runs;

    if (stat(store_file(store, "runs").text, &runs) == 0)
        touch(stamp_path(store).text, &runs.st_mtim);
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
            complete = touch(store_file_in(store, CLAIMS_FOLDER, found->d_name).text, NULL);
    }
    if (complete)
        touch(stamp_path(store).text, &before.st_mtim);
    closedir(runs);
}

static bool add_run(struct index *index, const struct store *store, const char *name)
{
    struct indexed *list = realloc(index->list, (index->count + 1) * sizeof *list);
    struct recording_tail tail = read_tail(store, name);

    if (list == NULL)
        return false;
    index->list = list;

    struct indexed *run = &list[index->count++];
    *run = (struct indexed){.played = tail.changed, .unsettled = is_unsettled(&tail)};
    memcpy(run->name, name, strlen(name) + 1);
    return true;
}

/* A file's time is coarse, so the run's number, which begins its name, breaks a tie. */
int index_order(const void *left, const void *right)
{
    const struct indexed *a = left;
    const struct indexed *b = right;
    int order = compare_times(b->played, a->played);

    return order != 0 ? order : strcmp(b->name, a->name);
}

struct index index_read(const struct store *store)
{
    struct index index = {0};

    if (!index_is_current(store))
        rebuild(store);

    DIR *claims = opendir(store_file(store, CLAIMS_FOLDER).text);
    if (claims == NULL)
        return index;
    for (struct dirent *found; (found = readdir(claims)) != NULL;)
        if (is_run_name(found->d_name) && !add_run(&index, store, found->d_name))
            break;
    closedir(claims);
    if (index.count > 1)
        qsort(index.list, index.count, sizeof *index.list, index_order);
    return index;
}
