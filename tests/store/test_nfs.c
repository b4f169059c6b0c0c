/*
 * A home on NFS, and files that move under a run as they do there. The calls below stand in for
 * libc's, and fail as they do on NFS when told to.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "store/player.h"
#include "store/profile.h"

static int lock_error, write_error;

int flock(int file, int operation) /* NOLINT: libc's names are reserved */
{
    errno = lock_error;
    return lock_error != 0 ? -1 : (int)syscall(SYS_flock, file, operation);
}

ssize_t write(int file, const void *bytes, size_t length) /* NOLINT */
{
    errno = write_error;
    return write_error != 0 ? -1 : syscall(SYS_write, file, bytes, length);
}

static void without_locks_the_run_the_profile_and_the_score_are_kept(void **state)
{
    struct player *player = *state;
    struct profile profile = {0};
    struct fault fault;

    lock_error = ENOLCK;

    struct run *run = start_crypt(player, SEED);
    play_wisely(run, 3);
    assert_int_equal(run_saving(run), SAVING_WELL);
    close_well(run);
    run = resume(player);
    assert_int_equal(run_recording(run)->actions, 3);
    die(run);
    close_well(run);
    assert_int_equal(count_scores(player), 1);
    assert_true(profile_load(&profile, &player->store, &fault));
    assert_int_equal(profile_get(&profile, "runs"), 1);
}

/* The second copy has just opened the run that the first is playing. */
static void assert_only_second_writes(struct player *player, struct run *first, struct run *second)
{
    play_wisely(second, 2);
    run_play(first, wise_action(&run_recording(first)->game), NULL);
    assert_int_equal(run_saving(first), SAVING_TAKEN);
    run_retire(first);
    assert_int_equal(run_saving(first), SAVING_TAKEN);
    close_well(first);

    const uint64_t hash = hash_of(second);
    close_well(second);
    second = resume(player);
    assert_int_equal(hash_of(second), hash);
    assert_int_equal(count_scores(player), 0);
    close_well(second);
}

static void without_locks_two_copies_never_both_write(void **state)
{
    struct player *player = *state;

    lock_error = ENOLCK;

    struct run *first = start_crypt(player, SEED);
    assert_only_second_writes(player, first, resume(player));
}

static void a_take_over_is_seen_though_the_old_claim_keeps_a_name(void **state)
{
    struct player *player = *state;
    struct fault fault;

    lock_error = 0;

    struct run *first = start_crypt(player, SEED);
    assert_int_equal(link(store_file_in(&player->store, "unfinished", run_name(first)).text,
                          store_file_in(&player->store, "unfinished", ".nfs0001").text),
                     0);
    assert_only_second_writes(player, first,
                              run_resume(&player->store, run_name(first), CLAIM_TAKE_OVER, &fault));
}

static void a_recording_that_was_renamed_away_is_not_written(void **state)
{
    struct player *player = *state;

    lock_error = 0;

    struct run *run = start_crypt(player, SEED);
    assert_int_equal(rename(path_of(player, run_name(run)).text, path_of(player, ".nfs0002").text),
                     0);
    run_retire(run);
    assert_int_equal(run_saving(run), SAVING_TAKEN);
    close_well(run);
}

/* An editor that keeps a backup renames the old file. Its time is set back to that of a pause. */
static void no_move_goes_to_a_backup_of_the_recording(void **state)
{
    struct player *player = *state;

    lock_error = 0;

    struct run *run = start_crypt(player, SEED);
    const struct path path = path_of(player, run_name(run));
    const struct path backup = path_of(player, "backup~");
    const struct timespec earlier[] = {{.tv_sec = 1}, {.tv_sec = 1}};
    struct stat before;
    struct stat after;

    assert_int_equal(utimensat(AT_FDCWD, path.text, earlier, 0), 0);
    assert_int_equal(rename(path.text, backup.text), 0);
    assert_int_equal(stat(backup.text, &before), 0);
    run_play(run, wise_action(&run_recording(run)->game), NULL);
    assert_int_equal(run_saving(run), SAVING_TAKEN);
    close_well(run);
    assert_int_equal(stat(backup.text, &after), 0);
    assert_int_equal(after.st_size, before.st_size);
}

static void a_folder_that_was_moved_is_noticed_after_the_frame(void **state)
{
    struct player *player = *state;

    lock_error = 0;

    struct run *run = start_crypt(player, SEED);

    play_wisely(run, 1);
    run_check_paths(run);
    assert_int_equal(run_saving(run), SAVING_WELL);
    assert_int_equal(
        rename(store_file(&player->store, "runs").text, store_file(&player->store, "old").text), 0);
    run_play(run, wise_action(&run_recording(run)->game), NULL);
    run_check_paths(run);
    assert_int_equal(run_saving(run), SAVING_TAKEN);
    close_well(run);
}

/* With the first claim out of sight, the second copy takes the run without marking it. */
static void of_two_copies_that_cannot_see_each_other_only_the_quicker_writes(void **state)
{
    struct player *player = *state;

    lock_error = 0;
    for (uint32_t quicker = 0; quicker < 2; quicker++) {
        struct run *copies[2] = {start_crypt(player, SEED)};

        play_wisely(copies[0], 2);
        assert_int_equal(rename(store_file(&player->store, "unfinished").text,
                                store_file(&player->store, quicker == 0 ? "away" : "aside").text),
                         0);
        copies[1] = resume(player);

        struct run *slower = copies[1 - quicker];

        run_play(copies[quicker], wise_action(&run_recording(copies[quicker])->game), NULL);
        assert_int_equal(run_saving(copies[quicker]), SAVING_WELL);

        const uint64_t hash = hash_of(copies[quicker]);

        run_play(slower, wise_action(&run_recording(slower)->game), NULL);
        assert_int_equal(run_saving(slower), SAVING_TAKEN);
        close_well(slower);
        close_well(copies[quicker]);

        struct run *run = resume(player);

        assert_int_equal(hash_of(run), hash);
        run_retire(run);
        close_well(run);
    }
}

static void a_stale_file_counts_as_taken(void **state)
{
    int *const errors[] = {&lock_error, &write_error};

    lock_error = 0;
    for (size_t at = 0; at < 2; at++) {
        struct run *run = start_crypt(*state, SEED);

        *errors[at] = ESTALE;
        run_retire(run);
        *errors[at] = 0;
        assert_int_equal(run_saving(run), SAVING_TAKEN);
        close_well(run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        player_test(without_locks_the_run_the_profile_and_the_score_are_kept),
        player_test(without_locks_two_copies_never_both_write),
        player_test(a_take_over_is_seen_though_the_old_claim_keeps_a_name),
        player_test(a_recording_that_was_renamed_away_is_not_written),
        player_test(no_move_goes_to_a_backup_of_the_recording),
        player_test(a_folder_that_was_moved_is_noticed_after_the_frame),
        player_test(of_two_copies_that_cannot_see_each_other_only_the_quicker_writes),
        player_test(a_stale_file_counts_as_taken),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
