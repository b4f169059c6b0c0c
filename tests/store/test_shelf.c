/* What a long run puts away on disk comes back whole, and what the disk refuses stays in memory. */
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "engine/crypt/deal.h"
#include "engine/crypt/search.h"
#include "engine/random.h"
#include "store/player.h"
#include "store/recording/shelf.h"
#include "support/process.h"

enum {
    ROUNDS = 200,
    ROUND_ITEMS_MAX = 1500,
    LONG_RUN_STEPS = 17000, /* enough to put away steps, floors and chapters */
};

static void change_at_random(struct shelf *shelf, uint64_t *model, struct stream *stream)
{
    if (stream_chance(stream, 10))
        shelf_cut(shelf, stream_below(stream, shelf->count + 1));
    for (uint32_t left = stream_below(stream, ROUND_ITEMS_MAX); left > 0; left--) {
        uint32_t index = shelf->count - (shelf->count > 0 && stream_chance(stream, 20));

        model[index] = stream_below(stream, UINT32_MAX);
        assert_true(shelf_reserve(shelf));
        shelf_put(shelf, index, &model[index]);
    }
}

/* Says how many items were in memory at most, after putting away. */
static uint32_t exercise(const char *folder, rlim_t file_bytes_max)
{
    uint64_t *model = calloc((size_t)ROUNDS * ROUND_ITEMS_MAX, sizeof *model);
    struct stream stream = stream_for(1, PURPOSE_BOT, 0);
    struct shelf shelf = shelf_of(sizeof *model);
    struct rlimit usual;
    uint32_t most = 0;

    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        change_at_random(&shelf, model, &stream);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_bytes_max, usual.rlim_max});
        shelf_put_away(&shelf, folder);
        setrlimit(RLIMIT_FSIZE, &usual);
        for (uint32_t index = 0; index < shelf.count; index++)
            assert_int_equal(*(const uint64_t *)shelf_at(&shelf, index), model[index]);
        if (shelf.count - shelf.filed > most)
            most = shelf.count - shelf.filed;
    }
    shelf_free(&shelf);
    free(model);
    return most;
}

static void less_than_a_page_stays_in_memory_and_no_file_is_left(void **state)
{
    const struct path *folder = *state;

    assert_true(exercise(folder->text, 64 << 20) * sizeof(uint64_t) < 4096);

    struct finished listing = process_run(LIST("ls", "-A", folder->text), NULL, NULL);
    assert_string_equal(listing.out, "");
    finished_free(&listing);
}

static void a_missing_folder_or_a_full_disk_loses_no_item(void **state)
{
    const struct path *folder = *state;

    signal(SIGXFSZ, SIG_IGN);
    assert_true(exercise(path_in(folder, "missing").text, 64 << 20) > 5000);
    assert_true(exercise(folder->text, 20001) > 5000);
}

static uint32_t count_files_put_away(void)
{
    char line[1024];
    FILE *maps = fopen("/proc/self/maps", "r");
    uint32_t count = 0;

    assert_non_null(maps);
    while (fgets(line, sizeof line, maps) != NULL)
        count += count_in(line, "/.nameless-");
    fclose(maps);
    return count;
}

static void play_long(struct run *run, uint64_t *hashes)
{
    const struct recording *recording = run_recording(run);
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct crypt_line line = {0};

    for (uint32_t step = 1, played = 0; step <= LONG_RUN_STEPS; step++) {
        if (played == line.length) {
            assert_true(crypt_prove(&recording->game.crypt, scratch, &line));
            played = 0;
        }
        assert_int_equal(run_play(run, (enum action)line.actions[played++], NULL), REFUSAL_NONE);
        hashes[step] = hash_of(run);
        if (step % 500 == 0)
            run_flush(run, NOON);
    }
    scratch_free(scratch);
}

static void assert_steps_can_be_sought(const struct run *run, const uint64_t *hashes)
{
    struct history *history = run_recording(run)->history;
    struct game game;

    for (uint32_t jump = 0; jump < 30; jump++) {
        uint32_t step = hash_below(hash_add(0, jump), history_length(history) + 1);

        history_seek(history, step, &game, NULL);
        assert_int_equal(game_hash(&game), hashes[step]);
    }
}

static void a_long_run_is_sought_undone_and_played_on_from_disk(void **state)
{
    static uint64_t hashes[LONG_RUN_STEPS + 1];
    struct run *run = start_crypt(*state, SEED);

    run_set_assists(run, (struct assists){.undo = true});
    hashes[0] = hash_of(run);
    play_long(run, hashes);
    assert_int_equal(count_files_put_away(), 3);
    assert_steps_can_be_sought(run, hashes);

    for (uint32_t step = LONG_RUN_STEPS; step-- > 0;) {
        assert_true(run_undo(run));
        assert_int_equal(hash_of(run), hashes[step]);
    }

    /* Another heart makes every step differ from the one that is still in the files. */
    run_set_assists(run, (struct assists){.undo = true, .extra_hearts = 1});
    hashes[0] = hash_of(run);
    play_long(run, hashes);
    assert_steps_can_be_sought(run, hashes);
    close_well(run);
    assert_int_equal(count_files_put_away(), 0);

    run = resume(*state);
    run_flush(run, NOON);
    assert_int_equal(count_files_put_away(), 3);
    assert_steps_can_be_sought(run, hashes);
    close_well(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(less_than_a_page_stays_in_memory_and_no_file_is_left,
                                        folder_setup, folder_teardown),
        cmocka_unit_test_setup_teardown(a_missing_folder_or_a_full_disk_loses_no_item, folder_setup,
                                        folder_teardown),
        player_test(a_long_run_is_sought_undone_and_played_on_from_disk),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
