/* Kills and failing disks. The calls below stand in for libc's, and go wrong when told to. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "engine/random.h"
#include "store/config.h"
#include "store/player.h"
#include "store/scores/scores.h"

enum mishap {
    MISHAP_NONE,
    MISHAP_FAILS_ONCE,
    MISHAP_FAILS_FROM_THEN_ON,
    MISHAP_KILLS,
};

static enum mishap mishap;
static uint32_t calls, unlucky_call;

static void arrange(enum mishap kind, uint32_t call)
{
    mishap = kind;
    unlucky_call = call;
    calls = 0;
}

static bool goes_wrong(void)
{
    calls++;
    if (mishap == MISHAP_NONE || calls < unlucky_call ||
        (mishap == MISHAP_FAILS_ONCE && calls > unlucky_call))
        return false;
    if (mishap == MISHAP_KILLS)
        raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

/* Every write is short, so that a mishap can also fall in the middle of a line. */
ssize_t write(int file, const void *bytes, size_t length) /* NOLINT: libc's names are reserved */
{
    return goes_wrong() ? -1 : syscall(SYS_write, file, bytes, length > 3 ? length - 2 : length);
}

/* No test here cuts the power, so nothing need reach the disk. */
int fsync(int file) /* NOLINT */
{
    (void)file;
    return goes_wrong() ? -1 : 0;
}

int close(int file) /* NOLINT */
{
    syscall(SYS_close, file);
    return goes_wrong() ? -1 : 0;
}

enum {
    SCRIPT_MAX = 2000,
};

struct script {
    uint32_t length;
    enum action actions[SCRIPT_MAX];
    uint64_t hashes[SCRIPT_MAX + 1];
};

/* Passes some floors, then dies. */
static void write_script(struct script *script, struct player *player, uint32_t floors)
{
    struct run *run = start_crypt(player, SEED);
    struct history *history = run_recording(run)->history;
    struct game game;

    pass_floors(run, floors);
    die(run);
    script->length = history_length(history);
    assert_true(script->length <= SCRIPT_MAX);
    for (uint32_t step = 0; step <= script->length; step++) {
        history_seek(history, step, &game, NULL);
        script->hashes[step] = game_hash(&game);
        if (step > 0)
            script->actions[step - 1] = history_action(history, step);
    }
    close_well(run);
}

/* As a front end does: the move, the drawing, then the slow work. */
static void play_script(struct run *run, const struct script *script, volatile uint32_t *drawn)
{
    for (uint32_t step = run_recording(run)->actions; step < script->length; step++) {
        run_play(run, script->actions[step], NULL);
        *drawn = step + 1;
        if (run_flush_is_due(run))
            run_flush(run);
    }
}

static void assert_ended_and_scored_once(struct player *player, const struct script *script)
{
    struct unfinished unfinished;
    struct score score;
    struct fault fault;

    runs_settle(&player->store);
    assert_int_equal(count_scores(player), 1);
    assert_int_equal(runs_list_unfinished(&player->store, 0, &unfinished, 1), 0);

    assert_true(scores_last(scores_of(player).text, &score));

    struct recording *recording =
        recording_load(path_of(player, score.recording).text, TRUST_DEALS, &fault);
    assert_non_null(recording);
    assert_int_equal(game_hash(&recording->game), script->hashes[script->length]);
    recording_free(recording);
}

static void a_failing_write_flush_or_close_at_each_point_loses_nothing(void **state)
{
    static struct script script;
    struct player *player = *state;
    uint32_t drawn = 0;
    uint32_t times_behind = 0;

    write_script(&script, player, 1);
    for (enum mishap kind = MISHAP_FAILS_ONCE; kind <= MISHAP_FAILS_FROM_THEN_ON; kind++) {
        for (uint32_t call = 1, made = 1; call <= made; call++) {
            player_start_afresh(player);
            arrange(kind, call);

            struct run *run = start_crypt(player, SEED);
            play_script(run, &script, &drawn);
            made = calls;
            arrange(MISHAP_NONE, 0);
            if (run_saving(run) == SAVING_BEHIND) {
                assert_string_equal(run_fault(run)->reason, strerror(ENOSPC));
                assert_true(run_flush_is_due(run));
                times_behind++;
            }
            close_well(run);
            assert_ended_and_scored_once(player, &script);
        }
    }
    assert_true(times_behind > script.length);
}

static void a_failure_on_quitting_is_reported(void **state)
{
    struct fault fault;

    for (uint32_t call = 1; call <= 3; call++) {
        struct run *run = start_crypt(*state, SEED);

        play_wisely(run, 1);
        arrange(MISHAP_FAILS_FROM_THEN_ON, call);

        bool saved = run_close(run, &fault);
        arrange(MISHAP_NONE, 0);
        assert_false(saved);
        assert_contains(fault.message, ".replay: No space");
    }
}

static void a_failing_config_write_leaves_the_old_file(void **state)
{
    struct player *player = *state;
    struct path path = path_in(&player->folder, "config");
    struct fault fault;
    bool saved = false;

    for (uint32_t call = 1; !saved; call++) {
        file_write_text(&path, "a = 1\n");
        arrange(MISHAP_FAILS_ONCE, call);
        saved = config_set(path.text, "a", "2", &fault);
        arrange(MISHAP_NONE, 0);

        char *text = file_read(&path, NULL);
        assert_string_equal(text, saved ? "a = 2\n" : "a = 1\n");
        assert_true(saved == (call > 4));
        free(text);
    }
}

static volatile uint32_t *shared_count(void)
{
    void *page = mmap(NULL, 4, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

    assert_true(page != MAP_FAILED);
    return page;
}

static pid_t fork_player(struct player *player, const struct script *script,
                         volatile uint32_t *drawn, uint32_t fatal_call)
{
    *drawn = 0;

    pid_t child = fork();
    if (child == 0) {
        struct fault fault;

        arrange(fatal_call > 0 ? MISHAP_KILLS : MISHAP_NONE, fatal_call);

        struct run *run = start_crypt(player, SEED);
        play_script(run, script, drawn);
        _exit(run_close(run, &fault) ? 0 : 1);
    }
    assert_true(child > 0);
    return child;
}

static bool was_killed(pid_t child)
{
    int status = 0;

    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == 0);
    return WIFSIGNALED(status);
}

static void finish_after_kill(struct player *player, const struct script *script, uint32_t drawn)
{
    struct resumed resumed = runs_resume_latest(&player->store, MODE_COUNT);

    assert_false(resumed.busy);
    if (resumed.run != NULL) {
        uint32_t actions = run_recording(resumed.run)->actions;

        assert_in_range(actions, drawn, drawn + 1);
        assert_int_equal(hash_of(resumed.run), script->hashes[actions]);
        play_script(resumed.run, script, &drawn);
        close_well(resumed.run);
    }
    if (drawn > 0)
        assert_ended_and_scored_once(player, script);
}

static void a_kill_at_each_point_loses_no_drawn_move_and_scores_once(void **state)
{
    static struct script script;
    struct player *player = *state;
    volatile uint32_t *drawn = shared_count();
    uint32_t call = 0;

    write_script(&script, player, 1);
    for (bool killed = true; killed;) {
        player_start_afresh(player);
        killed = was_killed(fork_player(player, &script, drawn, ++call));
        finish_after_kill(player, &script, *drawn);
    }
    assert_true(call > script.length);
}

static void kills_at_random_moments_lose_no_drawn_move(void **state)
{
    static struct script script;
    struct player *player = *state;
    volatile uint32_t *drawn = shared_count();
    struct stream stream = stream_for(9, PURPOSE_BOT, 0);

    write_script(&script, player, 3);
    for (uint32_t kills = 0; kills < sample_size(50, 1000);) {
        uint32_t moment = stream_between(&stream, 1, script.length);

        player_start_afresh(player);

        pid_t child = fork_player(player, &script, drawn, 0);
        while (*drawn < moment)
            nanosleep(&(struct timespec){.tv_nsec = 1000}, NULL);
        kill(child, SIGKILL);
        kills += was_killed(child);
        finish_after_kill(player, &script, *drawn);
    }
}

static void twenty_games_that_end_together_give_twenty_whole_lines(void **state)
{
    struct player *player = *state;
    pid_t children[20];
    int gate[2];

    assert_int_equal(pipe(gate), 0);
    for (size_t at = 0; at < 20; at++) {
        children[at] = fork();
        if (children[at] == 0) {
            struct fault fault;
            struct run *run = start_crypt(player, SEED);
            char nothing = 0;

            die(run);
            close(gate[1]);
            _exit(read(gate[0], &nothing, 1) == 0 && run_close(run, &fault) ? 0 : 1);
        }
    }
    close(gate[1]);
    close(gate[0]);
    for (size_t at = 0; at < 20; at++)
        assert_false(was_killed(children[at]));

    struct path scores = scores_of(player);
    char *text = file_read(&scores, NULL);
    assert_int_equal(count_in(text, "\n"), 20);
    assert_int_equal(count_scores(player), 20);
    assert_contains(text, "\trun=20\t");
    free(text);
}

/* Each file that start-up opens costs a close, which is counted. */
static uint32_t calls_to_start(struct player *player)
{
    arrange(MISHAP_NONE, 0);
    close_well(resume(player));
    return calls;
}

static void start_up_opens_no_finished_run(void **state)
{
    struct player *player = *state;
    struct run *run = start_crypt(player, SEED);
    struct path finished = path_of(player, run_name(run));

    die(run);
    close_well(run);
    close_well(start_crypt(player, SEED));

    uint32_t with_one = calls_to_start(player);
    for (uint32_t copy = 0; copy < sample_size(500, 10000); copy++) {
        struct text name = TEXT_OF_SIZE(32);

        text_add(&name, "copy-%u.replay", copy);
        assert_int_equal(link(finished.text, path_of(player, name.bytes).text), 0);
    }
    touch_runs_folder(player);
    assert_true(calls_to_start(player) > 500);
    assert_int_equal(calls_to_start(player), with_one);

    close_well(start_crypt(player, SEED));
    assert_true(calls_to_start(player) <= with_one + 1);
    assert_int_equal(count_scores(player), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        player_test(a_failing_write_flush_or_close_at_each_point_loses_nothing),
        player_test(a_failure_on_quitting_is_reported),
        player_test(a_failing_config_write_leaves_the_old_file),
        player_test(a_kill_at_each_point_loses_no_drawn_move_and_scores_once),
        player_test(kills_at_random_moments_lose_no_drawn_move),
        player_test(twenty_games_that_end_together_give_twenty_whole_lines),
        player_test(start_up_opens_no_finished_run),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
