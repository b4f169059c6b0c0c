#include "store/runs/register.h"

#include <fcntl.h>
#include <string.h>

#include "engine/game.h"
#include "engine/name.h"
#include "engine/seed.h"
#include "store/disk.h"
#include "store/profile.h"
#include "util/lines.h"

#define SEEDS_FILE "seeds"

enum {
    SEED_LINE_BYTES = 32,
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
        found = result == LINE_READ && ends_in(lines.text, &wanted);
    }
    fclose(lines.file);
    return found;
}

static bool note_seed(const struct store *store, const struct setup *setup)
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

static enum origin earned_origin(const struct store *store, const struct header *header)
{
    const struct setup *setup = &header->setup;
    struct setup daily = daily_setup(setup->mode, header->started);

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

bool register_run(const struct store *store, struct header *header)
{
    const struct setup *setup = &header->setup;
    const bool is_retry = header->number != 0;
    struct profile profile = {0};
    struct fault ignored;
    int file = profile_lock(&profile, store, &ignored);

    if (!is_retry)
        complete_header(store, &profile, header);

    bool noted =
        (is_retry && has_played(store, setup->mode, setup->seed)) || note_seed(store, setup);
    if (profile_get(&profile, "player_id") == 0)
        profile_raise(&profile, "player_id", header->player_id);
    profile_raise(&profile, "runs", header->number);
    return file >= 0 && profile_write_and_unlock(&profile, file, store, &ignored) && noted;
}
