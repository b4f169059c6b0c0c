#include "store/training.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "engine/array.h"
#include "engine/name.h"
#include "store/disk.h"
#include "store/grow.h"
#include "util/lines.h"

#define FOLDER "training"
#define BLANKS " \t"

static const char *const kind_names[EXERCISE_KIND_COUNT] = {"lesson", "puzzle", "again", "mistake"};

static void set_name(struct exercise *exercise, const char *name)
{
    for (size_t at = 0; at + 1 < EXERCISE_NAME_BYTES && name[at] != '\0'; at++)
        exercise->name[at] = name_fold(name[at]);
}

bool exercise_parse(char *line, struct exercise *exercise)
{
    char *rest = NULL;
    const char *words[4];

    for (size_t i = 0; i < COUNT_OF(words); i++)
        if ((words[i] = strtok_r(i == 0 ? line : NULL, BLANKS, &rest)) == NULL)
            return false;
    *exercise = (struct exercise){.solved = name_matches(words[3], "solved")};
    while (exercise->kind < EXERCISE_KIND_COUNT &&
           !name_matches(words[1], kind_names[exercise->kind]))
        exercise->kind++;
    set_name(exercise, words[2]);
    return number_parse_wide(words[0], 0, INT64_MAX, &exercise->time) &&
           exercise->kind < EXERCISE_KIND_COUNT && strlen(words[2]) < EXERCISE_NAME_BYTES &&
           (exercise->solved || name_matches(words[3], "missed"));
}

static bool too_large(const char *path, struct fault *fault)
{
    return fault_set(fault, FAULT_TOO_LARGE, path, 0,
                     "over %d entries or %d MiB of training; move the oldest files aside",
                     TRAINING_ENTRIES_MAX, TRAINING_BYTES_MAX >> 20);
}

static bool keep(struct training *training, const struct exercise *exercise, const char *path,
                 struct fault *fault)
{
    if (training->count == TRAINING_ENTRIES_MAX)
        return too_large(path, fault);

    struct exercise *entries =
        grow(training->entries, &training->capacity, (training->count + 1) * sizeof *entries);

    if (entries == NULL)
        return fault_from_errno(fault, path);
    training->entries = entries;
    training->entries[training->count++] = *exercise;
    return true;
}

static bool read_lines(struct training *training, struct lines *lines, const char *path,
                       struct fault *fault)
{
    for (enum line_result result; (result = lines_next(lines)) != LINE_END;) {
        struct exercise exercise;

        if (result == LINE_FAILED)
            return fault_from_errno(fault, path);
        if (result != LINE_READ)
            lines_skip_rest(lines, TRAINING_BYTES_MAX);
        else if (exercise_parse(lines->text, &exercise) && !keep(training, &exercise, path, fault))
            return false;
    }
    return true;
}

static bool read_file(struct training *training, const char *path, off_t *bytes_left,
                      struct fault *fault)
{
    struct stat status;

    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    if (status.st_size > *bytes_left)
        return too_large(path, fault);
    *bytes_left -= status.st_size;

    struct lines lines = {.file = fopen(path, "r")};

    if (lines.file == NULL)
        return fault_from_errno(fault, path);

    const bool read = read_lines(training, &lines, path, fault);

    fclose(lines.file);
    return read;
}

static int compare_entries(const void *first, const void *second)
{
    const struct exercise *a = first;
    const struct exercise *b = second;

    return a->time != b->time ? (a->time > b->time) - (a->time < b->time)
                              : strcmp(a->name, b->name);
}

/* A tool that syncs folders may leave a second copy of a file, so repeats are dropped. */
static void put_in_order(struct training *training)
{
    size_t kept = 1;

    if (training->count == 0)
        return;
    qsort(training->entries, training->count, sizeof *training->entries, compare_entries);
    for (size_t i = 1; i < training->count; i++)
        if (compare_entries(&training->entries[kept - 1], &training->entries[i]) != 0)
            training->entries[kept++] = training->entries[i];
    training->count = kept;
}

bool training_load(struct training *training, struct fault *fault)
{
    const struct store_path path = store_file(training->store, FOLDER);
    DIR *folder = opendir(path.text);
    off_t bytes_left = TRAINING_BYTES_MAX;
    bool whole = true;

    if (folder == NULL)
        return errno == ENOENT || fault_from_errno(fault, path.text);
    for (const struct dirent *file; (file = readdir(folder)) != NULL;)
        whole &= read_file(training, store_file_in(training->store, FOLDER, file->d_name).text,
                           &bytes_left, fault);
    closedir(folder);
    put_in_order(training);
    return whole;
}

void training_free(struct training *training)
{
    free(training->entries);
}

/* Later than every entry, even if another machine's clock ran ahead of this one. */
static uint64_t next_time(const struct training *training)
{
    const uint64_t now = (uint64_t)time(NULL) * 1000;
    const uint64_t last = training->count > 0 ? training->entries[training->count - 1].time : 0;

    return now > last ? now : last + (last < INT64_MAX);
}

/* After a failed write, the next entry goes to a new file, and so never follows half a line. */
static bool append(struct training *training, const struct exercise *exercise, struct fault *fault)
{
    struct text name = TEXT_OF_SIZE(RUN_NAME_BYTES);
    struct text line = TEXT_OF_SIZE(LINE_BYTES_MAX);

    if (training->sitting == 0)
        training->sitting = disk_random();
    text_add(&name, "%016" PRIx64 ".txt", training->sitting);
    text_add(&line, "%" PRIu64 " %s %s %s\n", exercise->time, kind_names[exercise->kind],
             exercise->name, exercise->solved ? "solved" : "missed");

    const struct store_path path = store_file_in(training->store, FOLDER, name.bytes);

    if (training->written == SITTING_ENTRIES_MAX)
        return fault_set(fault, FAULT_TOO_LARGE, path.text, 0,
                         "over %d entries in one sitting; leave, and come back",
                         SITTING_ENTRIES_MAX);

    const int file = disk_open(path.text, O_WRONLY | O_CREAT | O_APPEND, fault);

    if (file < 0)
        return false;
    if (!disk_close(file,
                    disk_write(file, line.bytes, line.length) == line.length && disk_flush(file),
                    path.text, fault)) {
        training->sitting = 0;
        return false;
    }
    if (training->written++ == 0)
        disk_flush_folder_of(path.text);
    return true;
}

bool training_add(struct training *training, enum exercise_kind kind, const char *name, bool solved,
                  struct fault *fault)
{
    struct exercise exercise = {next_time(training), kind, solved, ""};

    set_name(&exercise, name);
    return keep(training, &exercise, FOLDER, fault) &&
           (training->store == NULL || append(training, &exercise, fault));
}

const struct exercise *training_find(const struct training *training, const char *name)
{
    for (size_t i = training->count; i-- > 0;)
        if (name_matches(name, training->entries[i].name))
            return &training->entries[i];
    return NULL;
}
