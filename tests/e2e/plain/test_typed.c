/* What people type, on the command line and at the prompt, where the manual shows something else.
 */
#include <stdlib.h>
#include <string.h>

#include "e2e/plain/dialogue.h"
#include "support/test.h"
#include "util/text.h"

static void assert_says(const struct path *home, const char *const options[], const char *input,
                        const char *words)
{
    char *said = transcript_of(home, options, input);

    assert_contains(said, words);
    free(said);
}

static void assert_latest_run_has(const struct path *home, const char *lines)
{
    assert_says(home, LIST("--export"), "", lines);
}

static void assert_starts(const struct path *home, const char *const options[], const char *input,
                          const char *lines)
{
    free(transcript_of(home, options, input));
    assert_latest_run_has(home, lines);
}

static void bare_words_stand_for_options_and_combine(void **state)
{
    assert_starts(*state, LIST("2BE569"), "", "seed 2BE569\n");
    assert_latest_run_has(*state, "mode crypt\n");
    assert_starts(*state, LIST("\"c0ffee\".", "--plain", "Tower"), "", "seed C0FFEE\n");
    assert_latest_run_has(*state, "mode tower\n");
    assert_starts(*state, LIST("daily", "tower"), "", "origin daily\n");
    assert_latest_run_has(*state, "mode tower\n");
    assert_says(*state, LIST("crypt", "--export"), "", "seed 2BE569\n");
}

static void assert_wrong_call(const char *const argv[], const char *words)
{
    struct finished run = process_run(argv, LIST("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), NULL);

    assert_int_equal(run.status, 2);
    assert_contains(run.err, words);
    finished_free(&run);
}

static void bare_words_that_clash_are_refused(void **state)
{
    (void)state;
    assert_wrong_call(LIST(GAME_PROGRAM, "2BE", "569"), "'569' is a second seed");
    assert_wrong_call(LIST(GAME_PROGRAM, "tower", "--mode", "crypt"), "'tower' is a second mode");
    assert_wrong_call(LIST(GAME_PROGRAM, "daily", "2BE569"), "do not go together");
    assert_wrong_call(LIST(GAME_PROGRAM, "towr"), "give crypt, tower, daily or a seed");
}

static void the_line_to_share_starts_the_same_game(void **state)
{
    struct text input = TEXT_OF_SIZE(512);
    char *said = transcript_of(
        *state, LIST("--set", "unlock_all=on", "2BE569", "--kit", "runner", "--rung", "2"),
        "retire\ny\n");

    said[strlen(said) - 1] = '\0';

    const char *shared = strrchr(said, '\n') + 1;
    assert_contains(shared, "shufflecrypt --mode tower");
    text_add(&input, "seed\n%s\n", shared);
    assert_says(*state, LIST("crypt"), input.bytes, "is locked");
    free(transcript_of(*state, LIST("crypt", "--set", "unlock_all=on"), input.bytes));
    assert_latest_run_has(*state, "seed 2BE569\nkit 2\nrung 2\nrun 3\n");
    free(said);
}

static void a_verb_before_a_step_changes_nothing(void **state)
{
    const struct path other = path_in(*state, "other");
    char *bare = transcript_of(*state, LIST("2BE569"), "left\n2 down\nnorth\n");
    char *spelled = transcript_of(&other, LIST("2BE569"), "move left\nWalk 2 down\nattack north\n");

    assert_string_equal(spelled, bare);
    assert_says(*state, LIST("2BE569"), "move\n", "\"move\" is not a command");
    free(bare);
    free(spelled);
}

static void the_menus_entries_are_words(void **state)
{
    assert_starts(*state, LIST("1"), "exit\nseed 2\ncrypt\n", "seed 000001\n");
    assert_says(*state, LIST("1"), "help\n", "daily, seed, lessons, puzzles, retire");
    assert_says(*state, LIST("1"), "scores\n", "\nScores");
    assert_says(*state, LIST("1"), "stats\n", "\nStatistics");
    assert_says(*state, LIST("1"), "setings\n", "Did you mean settings?");
    assert_starts(*state, LIST("1"), "daily\ncrypt\n", "origin daily\n");
    assert_starts(*state, LIST("1"), "tower daily\n", "origin daily\n");
    assert_latest_run_has(*state, "mode tower\n");
    assert_starts(*state, LIST("1"), "seed 'abc'.\ntower\n", "seed 000ABC\n");
    assert_latest_run_has(*state, "mode tower\n");
    assert_starts(*state, LIST("1"), "tower abd\n", "seed 000ABD\n");
    assert_latest_run_has(*state, "mode tower\n");
}

static void config_txt_stands_in_for_a_missing_config(void **state)
{
    const struct path with_suffix = path_in(*state, ".config/shufflecrypt/config.txt");
    const struct path proper = path_in(*state, ".config/shufflecrypt/config");

    file_write_text(&with_suffix, "# hearts\rextra_hearts = 2\r");
    assert_starts(*state, LIST("1"), "", "assists hearts 2");
    file_write_text(&proper, "extra_hearts = 1\n");
    assert_starts(*state, LIST("2"), "", "assists hearts 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(bare_words_stand_for_options_and_combine),
        cmocka_unit_test(bare_words_that_clash_are_refused),
        home_test(the_line_to_share_starts_the_same_game),
        home_test(a_verb_before_a_step_changes_nothing),
        home_test(the_menus_entries_are_words),
        home_test(config_txt_stands_in_for_a_missing_config),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
