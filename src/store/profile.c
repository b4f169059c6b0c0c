#include "store/profile.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "engine/game.h"
#include "engine/seed.h"
#include "store/disk.h"
#include "store/enrol.h"
#include "util/lines.h"
#include "util/number.h"

#define PROFILE_FILE "profile"
#define SEEDS_FILE "seeds"

enum {
    PROFILE_BYTES_MAX = TALLIES_MAX * (TALLY_NAME_BYTES + 22),
    SEED_LINE_BYTES = 32,
};

static size_t find_tally(const struct profile *profile, const char *name)
{
    size_t at = 0;

    while (at < profile->count && strcmp(profile->tallies[at].name, name) != 0)
        at++;
    return at;
}

uint64_t profile_get(const struct profile *profile, const char *name)
{
    size_t at = find_tally(profile, name);

    return at < profile->count ? profile->tallies[at].value : 0;
}

bool profile_raise(struct profile *profile, const char *name, uint64_t value)
{
    size_t at = find_tally(profile, name);

    if (at == TALLIES_MAX || strlen(name) >= TALLY_NAME_BYTES ||
        value <= profile_get(profile, name))
        return false;
    if (at == profile->count)
        memcpy(profile->tallies[profile->count++].name, name, strlen(name) + 1);
    profile->tallies[at].value = value;
    profile->unsaved = true;
    return true;
}

/* A damaged line costs only its tally. */
static bool merge_file(struct profile *profile, const char *path)
{
    struct lines lines = {.file = fopen(path, "r")};
    enum line_result result = LINE_READ;
    bool unsaved = profile->unsaved;

    if (lines.file == NULL)
        return false;
    while (result != LINE_END && result != LINE_FAILED && lines.offset <= PROFILE_BYTES_MAX) {
        result = lines_next(&lines);

        char *blank = result == LINE_READ ? strrchr(lines.text, ' ') : NULL;
        uint64_t value = 0;
        if (blank != NULL && number_parse_wide(blank + 1, 1, UINT64_MAX, &value)) {
            *blank = '\0';
            profile_raise(profile, lines.text, value);
        }
    }
    fclose(lines.file);
    profile->unsaved = unsaved;
    return result != LINE_FAILED;
}

void profile_load(struct profile *profile, const struct store *store)
{
    merge_file(profile, store_file(store, PROFILE_FILE).text);
}

/* Gives the file locked, or -1. What can be read of it is merged either way. */
static int lock_and_merge(struct profile *profile, const char *path, struct fault *fault)
{
    int file = disk_open(path, O_WRONLY | O_CREAT, fault);

    if (file >= 0 && disk_lock(file) && merge_file(profile, path))
        return file;
    if (file >= 0)
        disk_close(file, false, path, fault);
    merge_file(profile, path);
    return -1;
}

/* One write over the old text, which a kill cannot split, and which a full disk mostly allows. */
static bool write_and_unlock(const struct profile *profile, int file, const char *path,
                             struct fault *fault)
{
    char bytes[PROFILE_BYTES_MAX];
    struct text text = text_in(bytes, sizeof bytes);

    for (size_t at = 0; at < profile->count; at++)
        text_add(&text, "%s %" PRIu64 "\n", profile->tallies[at].name, profile->tallies[at].value);
    return disk_close(file,
                      disk_write(file, bytes, text.length) == text.length &&
                          ftruncate(file, (off_t)text.length) == 0,
                      path, fault);
}

bool profile_save(struct profile *profile, const struct store *store, struct fault *fault)
{
    if (!profile->unsaved)
        return true;

    /* The file's tallies come first, so that a write that fails part way leaves them in place. */
    struct store_path path = store_file(store, PROFILE_FILE);
    struct profile merged = {0};
    int file = lock_and_merge(&merged, path.text, fault);
    if (file < 0)
        return false;
    for (size_t at = 0; at < profile->count; at++)
        profile_raise(&merged, profile->tallies[at].name, profile->tallies[at].value);
    *profile = merged;
    profile->unsaved = !write_and_unlock(profile, file, path.text, fault);
    return !profile->unsaved;
}

static void add_seed_line(struct text *line, enum mode mode, uint32_t seed)
{
    text_add(line, "%s " SEED_FORMAT, mode_name(mode), seed);
}

static bool has_played(const struct store *store, enum mode mode, uint32_t seed)
{
    struct lines lines = {.file = fopen(store_file(store, SEEDS_FILE).text, "r")};
    struct text wanted = TEXT_OF_SIZE(SEED_LINE_BYTES);
    enum line_result result = LINE_READ;
    bool found = false;

    if (lines.file == NULL)
        return false;
    add_seed_line(&wanted, mode, seed);
    while (!found && result != LINE_END && result != LINE_FAILED) {
        result = lines_next(&lines);
        found = result == LINE_READ && strstr(lines.text, wanted.bytes) != NULL;
    }
    fclose(lines.file);
    return found;
}

static bool note_seed(const struct store *store, const struct setup *setup, struct fault *fault)
{
    struct store_path path = store_file(store, SEEDS_FILE);
    struct text line = TEXT_OF_SIZE(SEED_LINE_BYTES);
    int file = disk_open(path.text, O_WRONLY | O_CREAT | O_APPEND, fault);

    add_seed_line(&line, setup->mode, setup->seed);
    text_add(&line, "\n");
    return file >= 0 && disk_close(file, disk_write(file, line.bytes, line.length) == line.length,
                                   path.text, fault);
}

struct setup enrol_daily_setup(enum mode mode, int64_t now)
{
    return (struct setup){
        .mode = mode, .rules = mode_latest_rules(mode), .seed = seed_of_day(mode, day_of(now))};
}

static enum origin earned_origin(const struct store *store, const struct header *header)
{
    const struct setup *setup = &header->setup;
    struct setup daily = enrol_daily_setup(setup->mode, header->started);

    if (header->origin == ORIGIN_PRACTICE || setup->seed != daily.seed)
        return header->origin;
    if (setup->rules != daily.rules || setup->kit != daily.kit || setup->rung != daily.rung ||
        has_played(store, setup->mode, setup->seed))
        return ORIGIN_CHOSEN;
    return ORIGIN_DAILY;
}

static void complete_header(const struct store *store, const struct profile *profile,
                            struct header *header)
{
    uint32_t last = (uint32_t)profile_get(profile, "runs");

    header->number = (last > store->last_number ? last : store->last_number) + 1;
    header->origin = earned_origin(store, header);
    if (header->player_id == 0)
        header->player_id = profile_get(profile, "player_id");
    if (header->player_id == 0)
        header->player_id = disk_random() | 1;
}

bool enrol_run(const struct store *store, struct header *header, struct fault *fault)
{
    struct store_path path = store_file(store, PROFILE_FILE);
    struct profile profile = {0};
    int file = lock_and_merge(&profile, path.text, fault);

    if (header->number == 0)
        complete_header(store, &profile, header);
    if (file < 0)
        return false;
    if (!note_seed(store, &header->setup, fault)) {
        close(file);
        return false;
    }
    if (profile_get(&profile, "player_id") == 0)
        profile_raise(&profile, "player_id", header->player_id);
    profile_raise(&profile, "runs", header->number);
    return write_and_unlock(&profile, file, path.text, fault);
}
