#include "store/player.h"

#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "engine/crypt/search.h"
#include "engine/random.h"
#include "store/scores/scores.h"

int player_setup(void **state)
{
    struct player *player = calloc(1, sizeof *player);

    assert_non_null(player);
    player->folder = folder_make();
    player_start_afresh(player);
    *state = player;
    return 0;
}

int player_teardown(void **state)
{
    struct player *player = *state;

    folder_remove(&player->folder);
    free(player);
    return 0;
}

void player_start_afresh(struct player *player)
{
    static uint32_t count;

    player->store = (struct store){.name = "Ada", .fixed_time = NOON};
    snprintf(player->store.data, PATH_BYTES, "%s/data%u", player->folder.text, ++count);
    snprintf(player->store.config, PATH_BYTES, "%s/settings/config", player->folder.text);
}

struct run *start_crypt(struct player *player, uint32_t seed)
{
    struct fault fault;
    struct setup setup = {.mode = MODE_CRYPT, .rules = 1, .seed = seed};
    struct run *run = run_start(&player->store, setup, ORIGIN_CHOSEN, &fault);

    assert_non_null(run);
    return run;
}

struct run *resume(struct player *player)
{
    struct resumed resumed = runs_resume_latest(&player->store, MODE_COUNT);

    assert_string_equal(resumed.skipped.message, "");
    assert_non_null(resumed.run);
    return resumed.run;
}

void close_well(struct run *run)
{
    struct fault fault;

    if (!run_close(run, &fault))
        fail_msg("%s", fault.message);
}

enum action wise_action(const struct game *game)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct crypt_line line;

    assert_int_equal(
        crypt_search(&game->crypt, (struct crypt_goal){.spare_turns = 16}, scratch, &line),
        CRYPT_FOUND);
    scratch_free(scratch);
    return (enum action)line.actions[0];
}

enum action any_action(const struct game *game, uint64_t roll)
{
    for (;; roll = hash_add(roll, 1)) {
        enum action action = (enum action)hash_below(hash_add(roll, 0), ACTION_COUNT);

        if (game_try(game, action).refusal == REFUSAL_NONE)
            return action;
    }
}

void play_wisely(struct run *run, uint32_t turns)
{
    for (; turns > 0; turns--)
        assert_int_equal(run_play(run, wise_action(&run_recording(run)->game), NULL), REFUSAL_NONE);
}

void pass_floors(struct run *run, uint32_t count)
{
    const struct game *game = &run_recording(run)->game;

    for (uint32_t goal = game_standing(game).floor + count; game_standing(game).floor < goal;)
        play_wisely(run, 1);
}

void die(struct run *run)
{
    const struct recording *recording = run_recording(run);

    while (!recording_is_over(recording))
        run_play(run, any_action(&recording->game, recording->actions), NULL);
    assert_int_equal(recording->result, RESULT_DEAD);
}

uint64_t hash_of(const struct run *run)
{
    return game_hash(&run_recording(run)->game);
}

static struct path as_path(struct store_path long_path)
{
    struct path path;

    assert_true(strlen(long_path.text) < sizeof path.text);
    memcpy(path.text, long_path.text, sizeof path.text);
    return path;
}

struct path path_of(const struct player *player, const char *run_name)
{
    return as_path(store_recording(&player->store, run_name));
}

struct path only_recording(const struct player *player)
{
    glob_t found;
    struct path path;

    assert_int_equal(glob(path_of(player, "*.replay").text, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    snprintf(path.text, sizeof path.text, "%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

struct path data_file_of(const struct player *player, const char *name)
{
    return as_path(store_file(&player->store, name));
}

struct path scores_of(const struct player *player)
{
    return as_path(store_scores(&player->store));
}

static bool count_one(void *context, const struct score *score)
{
    (void)score;
    ++*(uint32_t *)context;
    return true;
}

uint32_t count_scores(const struct player *player)
{
    struct fault fault;
    uint32_t count = 0;

    assert_true(scores_each(scores_of(player).text, count_one, &count, &fault));
    return count;
}

uint32_t count_in(const char *text, const char *part)
{
    uint32_t count = 0;

    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

struct recording *read_bytes(const char *bytes, size_t length, enum deal_check check,
                             struct fault *fault)
{
    FILE *file = length > 0 ? fmemopen((char *)bytes, length, "r") : fopen("/dev/null", "r");

    assert_non_null(file);

    struct recording *recording = recording_read(file, "test.replay", check, fault);
    fclose(file);
    return recording;
}

void touch_runs_folder(const struct player *player)
{
    const struct timespec times[] = {{.tv_sec = 1}, {.tv_sec = 1}};

    assert_int_equal(utimensat(AT_FDCWD, store_file(&player->store, "runs").text, times, 0), 0);
}
