#include "store/runs/register.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/game.h"
#include "engine/name.h"
#include "engine/seed.h"
#include "store/disk.h"
#include "store/profile.h"
#include "store/runs/runs.h"
#include "store/runs/unfinished.h"
#include "store/scores/scores.h"
#include "util/lines.h"

#define SEEDS_FILE "seeds"

enum {
    SEED_LINE_BYTES = 32,
    RUN_NUMBER_END = INT32_MAX, /* a count from here on is damage, and would soon wrap */
};

static void add_seed_line(struct text *line, enum mode mode, uint32_t seed)
{
    text_add(line, "%s " SEED_FORMAT, mode_name(mode), seed);
}

/* A line that was cut short runs into the next, so only the end counts. */
static bool ends_in(const char *line, const struct text *wanted)
{
    size_t length = strlen(line);

    return length >= wanted->length && name_matches(line + length - wanted->length, wanted->bytes);
}

/* How many runs have begun on a seed. */
static uint32_t times_listed(const struct store *store, enum mode mode, uint32_t seed)
{
    struct lines lines = {.file = fopen(store_file(store, SEEDS_FILE).text, "r")};
    struct text wanted = TEXT_OF_SIZE(SEED_LINE_BYTES);
    enum line_result result = LINE_READ;
    uint32_t count = 0;

    if (lines.file == NULL)
        return 0;
    add_seed_line(&wanted, mode, seed);
    while (result != LINE_END && result != LINE_FAILED) {
        result = lines_next(&lines);
        count += result == LINE_READ && ends_in(lines.text, &wanted);
    }
    fclose(lines.file);
    return count;
}

static bool seed_is_listed(const struct store *store, enum mode mode, uint32_t seed)
{
    return times_listed(store, mode, seed) > 0;
}

bool register_seed(const struct store *store, const struct setup *setup)
{
    struct store_path path = store_file(store, SEEDS_FILE);
    struct text line = TEXT_OF_SIZE(SEED_LINE_BYTES);
    struct fault ignored;
    int file = disk_open(path.text, O_WRONLY | O_CREAT | O_APPEND, &ignored);

    add_seed_line(&line, setup->mode, setup->seed);
    text_add(&line, "\n");
    return file >= 0 && disk_close(file, disk_write(file, line.bytes, line.length) == line.length,
                                   path.text, &ignored);
}

struct setup daily_setup(enum mode mode, int64_t now)
{
    return (struct setup){
        .mode = mode, .rules = mode_latest_rules(mode), .seed = seed_of_day(mode, day_of(now))};
}

/* Gives the header of the highest-numbered recording that `accepts`, of those with `part` in their
 * names. */
static bool find_recording(const struct store *store, const char *part,
                           bool (*accepts)(const struct store *store, const struct header *header),
                           struct header *header)
{
    struct dirent **files = NULL;
    bool found = false;

    for (int at = scandir(store_file(store, "runs").text, &files, NULL, alphasort); at-- > 0;) {
        const char *name = files[at]->d_name;

        found = found ||
                (is_run_name(name) && strstr(name, part) != NULL &&
                 recording_peek(store_recording(store, name).text, header, &(struct fault){0}) &&
                 accepts(store, header));
        free(files[at]);
    }
    free(files);
    return found;
}

/* A friend's recording may have been copied in. The list of seeds tells, or else the name. */
static bool was_begun_here(const struct store *store, const struct header *header)
{
    if (access(store_file(store, SEEDS_FILE).text, F_OK) == 0)
        return seed_is_listed(store, header->setup.mode, header->setup.seed);
    return strcmp(header->player, store->name) == 0;
}

/* For when the profile is lost. All is 0 if the player has no runs. */
static struct header find_last_run(const struct store *store)
{
    struct header last;
    struct score score;
    const bool has_recording = find_recording(store, "", was_begun_here, &last);

    if (!scores_last(store_scores(store).text, &score) || !was_begun_here(store, &score.header))
        return has_recording ? last : (struct header){0};
    if (has_recording && last.player_id == score.header.player_id &&
        last.number > score.header.number)
        return last;
    return score.header;
}

uint64_t find_player_id(const struct store *store)
{
    struct profile profile = {0};

    if (store->player_id != 0)
        return store->player_id;
    profile_load(&profile, store, &(struct fault){0});

    const uint64_t id = profile_get(&profile, "player_id");
    return id != 0 ? id : find_last_run(store).player_id;
}

static bool is_any_run(const struct store *store, const struct header *header)
{
    (void)store, (void)header;
    return true;
}

/* A sync can replace the list of seeds with another machine's, so the recordings count too. */
static bool has_played(const struct store *store, const struct setup *setup)
{
    struct text part = TEXT_OF_SIZE(SEED_LINE_BYTES);

    text_add(&part, "-%s-" SEED_FORMAT, mode_name(setup->mode), setup->seed);
    return seed_is_listed(store, setup->mode, setup->seed) ||
           find_recording(store, part.bytes, is_any_run, &(struct header){0});
}

/* An earlier recording may have been deleted, so it is the later ones that are counted. */
bool runs_tried_before(const struct store *store, const struct header *header)
{
    const struct setup *setup = &header->setup;

    if (header->origin == ORIGIN_RANDOM || header->origin == ORIGIN_DAILY)
        return false;

    const uint32_t tries = times_listed(store, setup->mode, setup->seed);
    DIR *runs = tries > 1 ? opendir(store_file(store, "runs").text) : NULL;
    struct text part = TEXT_OF_SIZE(SEED_LINE_BYTES);
    uint32_t later = 0;

    text_add(&part, "-%s-" SEED_FORMAT, mode_name(setup->mode), setup->seed);
    for (const struct dirent *file; runs != NULL && (file = readdir(runs)) != NULL;)
        later += is_run_name(file->d_name) && strstr(file->d_name, part.bytes) != NULL &&
                 strtoul(file->d_name, NULL, 10) > header->number;
    if (runs != NULL)
        closedir(runs);
    return tries > later + 1;
}

static enum origin true_origin(struct store *store, const struct header *header)
{
    const struct setup *setup = &header->setup;
    const struct setup daily = daily_setup(setup->mode, header->started);
    const bool tried = store->daily_tried[setup->mode] == day_of(header->started);

    if (setup->seed != daily.seed)
        return header->origin;
    store->daily_tried[setup->mode] = day_of(header->started);
    if (header->origin == ORIGIN_PRACTICE)
        return ORIGIN_PRACTICE;
    if (tried || setup->rules != daily.rules || setup->kit != daily.kit ||
        setup->rung != daily.rung || has_played(store, setup))
        return ORIGIN_CHOSEN;
    return ORIGIN_DAILY;
}

static void complete_header(struct store *store, const struct profile *profile,
                            struct header *header)
{
    struct header last = {.player_id = profile_get(profile, "player_id")};
    const uint64_t runs = profile_get(profile, "runs");

    if (last.player_id == 0)
        last = find_last_run(store);
    if (runs > last.number && runs < RUN_NUMBER_END)
        last.number = (uint32_t)runs;
    if (last.number > store->last_number && last.number < RUN_NUMBER_END)
        store->last_number = last.number;
    header->number = ++store->last_number;
    header->origin = true_origin(store, header);
    if (header->player_id == 0)
        header->player_id = last.player_id != 0 ? last.player_id : disk_random() | 1;
}

static bool note_in_profile(const struct store *store, const struct header *header,
                            struct profile *profile, int file)
{
    if (profile_get(profile, "player_id") == 0)
        profile_raise(profile, "player_id", header->player_id);
    profile_raise(profile, "runs", header->number);
    return file >= 0 && profile_write_and_unlock(profile, file, store, &(struct fault){0});
}

bool register_run(struct store *store, struct header *header)
{
    struct profile profile = {0};
    const int file = profile_lock(&profile, store, &(struct fault){0});

    complete_header(store, &profile, header);
    return note_in_profile(store, header, &profile, file);
}

bool register_run_again(const struct store *store, const struct header *header)
{
    struct profile profile = {0};
    const int file = profile_lock(&profile, store, &(struct fault){0});

    return note_in_profile(store, header, &profile, file);
}
