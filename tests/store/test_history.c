/* Any step of a long run can be reached, before and after undoing it. */
#include "engine/crypt/deal.h"
#include "engine/crypt/search.h"
#include "engine/random.h"
#include "store/player.h"

enum {
    LONG_RUN_STEPS = 17000, /* enough for several blocks of steps, and of stages */
};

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
            run_flush(run);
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

static void a_long_run_is_sought_undone_and_played_on(void **state)
{
    static uint64_t hashes[LONG_RUN_STEPS + 1];
    struct run *run = start_crypt(*state, SEED);

    run_set_assists(run, (struct assists){.undo = true});
    hashes[0] = hash_of(run);
    play_long(run, hashes);
    assert_steps_can_be_sought(run, hashes);

    for (uint32_t step = LONG_RUN_STEPS; step-- > 0;) {
        assert_true(run_undo(run));
        assert_int_equal(hash_of(run), hashes[step]);
    }

    /* Another heart makes every step differ from the one that was undone. */
    run_set_assists(run, (struct assists){.undo = true, .extra_hearts = 1});
    hashes[0] = hash_of(run);
    play_long(run, hashes);
    assert_steps_can_be_sought(run, hashes);
    close_well(run);

    run = resume(*state);
    run_flush(run);
    assert_steps_can_be_sought(run, hashes);
    close_well(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        player_test(a_long_run_is_sought_undone_and_played_on),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
