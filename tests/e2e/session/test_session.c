/* The real game on a pty: whole runs typed in, and runs that survive kills and full disks. */
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "bots/bot.h"
#include "e2e/session/home.h"
#include "store/runs/runs.h"
#include "support/scores.h"
#include "support/terminal/script.h"
#include "support/terminal/terminal.h"
#include "support/test.h"

#define UNGUARDED GAME_PROGRAM, "--set", "repeat_guard=off"

enum {
    SEED = 0x2BE569,
    KEYS_MAX = 16384,
    COPIES = 20,
};

static char keys[KEYS_MAX];

static struct store store_in(const struct path *home)
{
    struct store store = {0};

    snprintf(store.data, sizeof store.data, "%s", path_in(home, ".local/share/shufflecrypt").text);
    return store;
}

static struct standing saved_standing(const struct path *home)
{
    const struct store store = store_in(home);
    glob_t found;
    struct fault fault;

    assert_int_equal(glob(store_recording(&store, "*.replay").text, 0, NULL, &found), 0);

    struct recording *recording =
        recording_load(found.gl_pathv[found.gl_pathc - 1], TRUST_DEALS, &fault);

    globfree(&found);
    if (recording == NULL)
        fail_msg("%s", fault.message);

    const struct standing standing = game_standing(&recording->game);

    recording_free(recording);
    return standing;
}

static size_t scores_in(const struct path *home)
{
    static struct score scores[2 * COPIES];
    const struct store store = store_in(home);

    return last_scores(store_scores(&store).text, scores, sizeof scores / sizeof scores[0]);
}

/* The keys for what shufflecrypt-sim solve prints. */
static const char *keys_from(const char *const argv[])
{
    struct finished solved = process_run(argv, NULL, NULL);
    struct text text = text_in(keys, sizeof keys);
    enum action action = ACTION_UP;
    char *rest = NULL;

    assert_int_equal(solved.status, 0);
    for (char *line = strtok_r(solved.out, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        assert_true(action_from_name(line, &action));
        text_add(&text, "%s", script_keys(action));
    }
    assert_false(text.cut);
    finished_free(&solved);
    return keys;
}

static const char *keys_to_pass(const char *floors)
{
    return keys_from(LIST(SIM_PROGRAM, "solve", "--seed", "2BE569", "--floors", floors));
}

/* Blunders on the first floor until a wraith ends it. */
static const char *keys_to_die(void)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct stream dice = stream_for(0, PURPOSE_BOT, 0);
    struct text text = text_in(keys, sizeof keys);
    struct game game;

    assert_true(game_start(&game, &(struct setup){.rules = 1, .seed = SEED}, scratch));
    while (game_standing(&game).status == STATUS_PLAYING) {
        const enum action step = (enum action)stream_below(&dice, DIRECTION_COUNT);

        if (game_play(&game, step, scratch, NULL) == REFUSAL_NONE)
            text_add(&text, "%c", "wsad"[step]);
    }
    assert_false(text.cut);
    scratch_free(scratch);
    return keys;
}

static struct terminal *start_in(const struct path *home)
{
    struct terminal *terminal = TERMINAL(.argv = LIST(UNGUARDED, "--seed", "2BE569"), .home = home);

    terminal_wait_for(terminal, "Layout seed 2BE569");
    return terminal;
}

static void a_solution_of_twenty_floors_ends_on_the_next_unhurt(void **state)
{
    struct terminal *terminal = start_in(*state);

    terminal_type(terminal, keys_to_pass("20"));
    terminal_wait_for(terminal, "Floor 21 · Enemies");
    terminal_wait_for(terminal, "♥♥♥");
    terminal_type(terminal, "qy");
    assert_int_equal(terminal_wait_exit(terminal), 0);
    assert_contains(terminal_text(terminal), "still alive\nTo resume it: shufflecrypt crypt");
    terminal_close(terminal);

    terminal = TERMINAL(.argv = LIST(GAME_PROGRAM), .home = *state);
    terminal_wait_for(terminal, "Run 1 · Layout seed 2BE569");
    terminal_wait_for(terminal, "Floor 21 · Enemies");
    terminal_close(terminal);
}

static uint32_t seed_that_the_expert_wins(void)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct game game = {0};

    for (uint32_t seed = 1; seed == 1 || game_standing(&game).status != STATUS_WON; seed++) {
        const struct setup setup = {MODE_TOWER, mode_latest_rules(MODE_TOWER), .seed = seed};
        struct bot bot = bot_new(SKILL_EXPERT, 0);

        assert_true(seed < 6);
        assert_true(game_start(&game, &setup, scratch));
        for (uint32_t turn = 0; turn < 5000 && game_standing(&game).status == STATUS_PLAYING;
             turn++)
            game_play(&game, bot_choose(&bot, &game), scratch, NULL);
    }
    scratch_free(scratch);
    return game.setup.seed;
}

static void the_experts_keys_win_the_tower(void **state)
{
    char seed[8];

    snprintf(seed, sizeof seed, "%X", (unsigned)seed_that_the_expert_wins());

    struct terminal *terminal =
        TERMINAL(.argv = LIST(UNGUARDED, "--mode", "tower", "--seed", seed), .home = *state);

    terminal_wait_for(terminal, "Floor 1");
    terminal_type(terminal,
                  keys_from(LIST(SIM_PROGRAM, "solve", "--mode", "tower", "--seed", seed)));
    terminal_wait_for(terminal, "Defeated the ");
    terminal_wait_for(terminal, "Rank 1 of 1");
    quit(terminal);
    terminal_close(terminal);
    assert_prints(*state, "--dump", LIST("Defeated the ", "\nBuild\nPilgrim: ", "Stella  +"));
    assert_prints(*state, "--scores", LIST("Tower - chosen seeds", "Pilgrim"));
}

static void a_death_can_be_read_exported_and_replayed(void **state)
{
    struct terminal *terminal = start_in(*state);
    const struct path copy = path_in(*state, "copy.replay");

    terminal_type(terminal, keys_to_die());
    terminal_wait_for(terminal, "Press R or tap NEW RUN");
    terminal_type(terminal, "v");
    terminal_wait_for(terminal, "Going down reaches the gate unhurt in 4.");
    quit(terminal);
    terminal_close(terminal);
    assert_prints(*state, "--scores", LIST("Crypt - chosen seeds\n#  Date", "2BE569"));
    assert_prints(*state, "--dump",
                  LIST("Run 1 - Layout seed 2BE569", "Clawed by a wraith", "Floor 1, par ",
                       "A wraith claws you.", "Last board\n###########################\n"));

    struct finished exported = run_in(*state, LIST(GAME_PROGRAM, "--export"));

    file_write_text(&copy, exported.out);
    finished_free(&exported);
    terminal = TERMINAL(.argv = LIST(GAME_PROGRAM, "--replay", copy.text));
    terminal_wait_for(terminal, "Layout seed 2BE569");
    terminal_type(terminal, "s");
    terminal_wait_for(terminal, "♡♡♡");
    terminal_close(terminal);
}

static uint32_t number_after(struct terminal *terminal, const char *label)
{
    const char *found = strstr(terminal_text(terminal), label);

    return found != NULL ? (uint32_t)strtoul(found + strlen(label), NULL, 10) : 0;
}

/* The pause waits for nothing. It only picks the random moment. */
static void kill_soon(struct terminal *terminal, struct stream *dice)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000L * stream_below(dice, 1500)}, NULL);
    terminal_signal(terminal, SIGKILL);
    assert_int_equal(terminal_wait_exit(terminal), 128 + SIGKILL);
}

static void no_drawn_move_is_lost_to_a_kill(void **state)
{
    const char *solution = keys_to_pass(sample_size(0, 1) ? "150" : "20");
    struct stream dice = stream_for(0, PURPOSE_BOT, 1);
    struct standing saved = {.floor = 1};
    uint32_t drawn_moves = 0;

    terminal_close(start_in(*state));
    for (uint32_t kill = 0; kill < sample_size(40, 400); kill++) {
        struct terminal *terminal = TERMINAL(.argv = LIST(UNGUARDED), .home = *state);
        const struct standing before = saved;

        terminal_wait_for(terminal, "golden gate");
        assert_int_equal(number_after(terminal, "Turn "), before.stage_turn);
        assert_true(strlen(solution) > before.turn + 4);
        for (uint32_t key = 0; key < 3; key++)
            terminal_send(terminal, solution + before.turn + key, 1);
        if (kill % 2 == 0)
            terminal_wait_idle(terminal);
        terminal_send(terminal, solution + before.turn + 3, 1);
        kill_soon(terminal, &dice);
        saved = saved_standing(*state);
        assert_true(saved.turn >= before.turn && saved.hp == 3);
        assert_true(number_after(terminal, "  Floor ") <= saved.floor ||
                    saved.floor > before.floor);
        if (saved.floor == before.floor) {
            assert_true(number_after(terminal, "Turn ") <= saved.stage_turn);
            drawn_moves += number_after(terminal, "Turn ") > before.stage_turn;
        }
        terminal_close(terminal);
    }
    assert_true(drawn_moves > 0);
}

static void a_death_is_scored_once_wherever_the_game_is_killed(void **state)
{
    const char *fatal = keys_to_die();
    const size_t last = strlen(fatal) - 1;
    struct stream dice = stream_for(0, PURPOSE_BOT, 2);
    size_t deaths = 0;

    for (uint32_t kill = 0; kill < sample_size(12, 2 * COPIES); kill++) {
        struct terminal *terminal = start_in(*state);

        terminal_send(terminal, fatal, last);
        terminal_wait_idle(terminal);
        terminal_send(terminal, fatal + last, 1);
        if (kill == 0)
            terminal_wait_for(terminal, "RUN ENDED");
        kill_soon(terminal, &dice);
        terminal_close(terminal);
        deaths += saved_standing(*state).status == STATUS_DEAD;
        assert_prints(*state, "--scores", LIST("2BE569"));
        assert_int_equal(scores_in(*state), deaths);
    }
}

static void a_signal_or_a_hang_up_loses_nothing(void **state)
{
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP, 0};
    const char *solution = keys_to_pass("1");

    terminal_close(start_in(*state));
    for (uint32_t turn = 0; turn < 4; turn++) {
        struct terminal *terminal = TERMINAL(.argv = LIST(GAME_PROGRAM), .home = *state);

        terminal_wait_for(terminal, "Run 1 · Layout seed 2BE569");
        terminal_send(terminal, solution + turn, 1);
        terminal_wait_idle(terminal);
        if (signals[turn] != 0)
            terminal_signal(terminal, signals[turn]);
        else
            terminal_hang_up(terminal);
        terminal_wait_exit(terminal);
        terminal_close(terminal);
        assert_int_equal(saved_standing(*state).turn, turn + 1);
    }
}

static void a_second_copy_takes_over_or_starts_anew(void **state)
{
    struct terminal *first = start_in(*state);

    terminal_press(first, "d");

    struct terminal *second = TERMINAL(.argv = LIST(GAME_PROGRAM), .home = *state);

    terminal_wait_for(second, "Another copy of the game is playing this run");
    terminal_type(second, "t");
    terminal_wait_for(second, "Turn 1");
    terminal_type(first, "d");
    terminal_wait_for(first, "has taken over this run");
    assert_int_equal(saved_standing(*state).turn, 1);
    terminal_type(first, "n");
    terminal_wait_for(first, "Run 2 · ");
    terminal_type(second, "a");
    terminal_wait_for(second, "Turn 2");
    quit(first);
    quit(second);
    terminal_close(first);
    terminal_close(second);
}

static void a_move_after_the_folder_was_moved_is_answered_with_a_question(void **state)
{
    struct terminal *terminal = start_in(*state);
    const struct path runs = path_in(*state, ".local/share/shufflecrypt/runs");
    const struct path elsewhere = path_in(*state, "elsewhere");

    terminal_press(terminal, "d");
    terminal_wait_idle(terminal);
    assert_int_equal(rename(runs.text, elsewhere.text), 0);
    terminal_type(terminal, "a");
    terminal_wait_for(terminal, "has taken over this run");
    terminal_close(terminal);
}

static void twenty_games_that_end_together_give_twenty_scores(void **state)
{
    const char *fatal = keys_to_die();
    const size_t last = strlen(fatal) - 1;
    struct terminal *copies[COPIES];

    for (size_t i = 0; i < COPIES; i++) {
        copies[i] = start_in(*state);
        terminal_send(copies[i], fatal, last);
        terminal_wait_idle(copies[i]);
    }
    for (size_t i = 0; i < COPIES; i++)
        terminal_send(copies[i], fatal + last, 1);
    for (size_t i = 0; i < COPIES; i++) {
        terminal_wait_for(copies[i], "Rank ");
        terminal_close(copies[i]);
    }
    assert_int_equal(scores_in(*state), COPIES);
}

static void assert_plays_unsaved(struct terminal *terminal, const char *reason)
{
    terminal_wait_for(terminal, "Layout seed 2BE569");
    terminal_type(terminal, keys_to_pass("20"));
    terminal_wait_for(terminal, "Floor 21 · Enemies");
    terminal_wait_for(terminal, "Not saving: ");
    terminal_wait_for(terminal, reason);
}

static void without_a_home_the_game_plays_and_says_why_it_is_not_saving(void **state)
{
    struct terminal *terminal =
        TERMINAL(.argv = LIST(UNGUARDED, "--seed", "2BE569"), .changes = LIST("HOME"));

    (void)state;
    assert_plays_unsaved(terminal, "HOME");
    quit(terminal);
    assert_contains(terminal_text(terminal), "the run was not saved");
    terminal_close(terminal);
}

/* A limit on the size of files is a full disk that needs no privilege. */
static void on_a_full_disk_the_game_plays_and_what_was_saved_resumes(void **state)
{
    struct terminal *terminal = TERMINAL(.argv = LIST("sh", "-c", "ulimit -f 1; exec \"$@\"", "sh",
                                                      UNGUARDED, "--seed", "2BE569"),
                                         .home = *state);

    assert_plays_unsaved(terminal, "limit on disk use");
    terminal_close(terminal);
    assert_true(saved_standing(*state).turn > 0);
}

static void a_profile_that_cannot_be_kept_is_named_and_the_run_is_saved(void **state)
{
    const struct path in_the_way = path_in(*state, ".local/share/shufflecrypt/profile/file");

    file_write_text(&in_the_way, "");

    struct terminal *terminal =
        TERMINAL(.argv = LIST(UNGUARDED, "--seed", "2BE569"), .home = *state);

    terminal_wait_for(terminal, "Not keeping the profile: Is a directory");
    terminal_type(terminal, keys_to_pass("1"));
    terminal_wait_for(terminal, "Floor 2 · Enemies");
    quit(terminal);
    terminal_close(terminal);
    assert_int_equal(saved_standing(*state).floor, 2);
}

static void skip_unless_root_can_drop_rights(void)
{
    struct finished tried =
        process_run(LIST("setpriv", "--bounding-set", "-dac_override", "true"), NULL, NULL);
    const int status = tried.status;

    finished_free(&tried);
    if (status != 0) {
        print_message("# as root, this test needs setpriv and the right to use it\n");
        skip();
    }
}

/* Root may write anywhere, so it plays without that right. */
static void in_a_read_only_folder_the_game_plays_and_then_catches_up(void **state)
{
    const struct path *home = *state;
    const char *const *as_root = LIST("setpriv", "--bounding-set", "-dac_override", "--inh-caps",
                                      "-dac_override", UNGUARDED, "--seed", "2BE569");

    if (geteuid() == 0)
        skip_unless_root_can_drop_rights();
    assert_int_equal(chmod(home->text, 0500), 0);

    struct terminal *terminal =
        TERMINAL(.argv = geteuid() == 0 ? as_root : as_root + 5, .home = home);

    assert_plays_unsaved(terminal, "Permission denied");
    assert_int_equal(chmod(home->text, 0700), 0);
    terminal_wait_gone(terminal, "Not saving");
    terminal_close(terminal);
    assert_int_equal(saved_standing(home).floor, 21);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(a_solution_of_twenty_floors_ends_on_the_next_unhurt),
        AT_HOME(the_experts_keys_win_the_tower),
        AT_HOME(a_death_can_be_read_exported_and_replayed),
        AT_HOME(no_drawn_move_is_lost_to_a_kill),
        AT_HOME(a_death_is_scored_once_wherever_the_game_is_killed),
        AT_HOME(a_signal_or_a_hang_up_loses_nothing),
        AT_HOME(a_second_copy_takes_over_or_starts_anew),
        AT_HOME(a_move_after_the_folder_was_moved_is_answered_with_a_question),
        AT_HOME(twenty_games_that_end_together_give_twenty_scores),
        AT_HOME(without_a_home_the_game_plays_and_says_why_it_is_not_saving),
        AT_HOME(on_a_full_disk_the_game_plays_and_what_was_saved_resumes),
        AT_HOME(a_profile_that_cannot_be_kept_is_named_and_the_run_is_saved),
        AT_HOME(in_a_read_only_folder_the_game_plays_and_then_catches_up),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
