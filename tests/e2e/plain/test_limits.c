/* The limits in shufflecrypt(6), at each and far past it, under caps on memory and CPU time. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "e2e/plain/dialogue.h"
#include "store/caps.h"
#include "support/test.h"
#include "util/text.h"

#define SEEDED "--seed", "2BE569"
#define RETIRE "menu\nretire\nyes\n"

enum {
    MEBIBYTE = 1 << 20,
};

/* The caller frees it. */
static char *repeated(const char *start, const char *middle, size_t times, const char *end)
{
    const size_t size = strlen(start) + strlen(middle) * times + strlen(end) + 1;
    char *bytes = malloc(size);

    assert_non_null(bytes);

    char *at = stpcpy(bytes, start);

    while (times-- > 0)
        at = stpcpy(at, middle);
    stpcpy(at, end);
    return bytes;
}

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;

    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

/* How often the game says a thing. It frees the input. */
static size_t times_said(const struct path *home, const char *const options[], char *input,
                         const char *part)
{
    char *said = transcript_of(home, options, input);
    const size_t count = count_of(said, part);

    free(said);
    free(input);
    return count;
}

/* Fails unless the call has this status, and prints the part on either stream. */
static void assert_call(const struct path *home, const char *const argv[], int status,
                        const char *part)
{
    struct text setting = TEXT_OF_SIZE(sizeof home->text + sizeof "HOME=");

    text_add(&setting, "HOME=%s", home->text);

    struct finished finished =
        process_run(argv, LIST(setting.bytes, "XDG_DATA_HOME", "XDG_CONFIG_HOME"), "");

    assert_int_equal(finished.status, status);
    assert_contains(status == 0 ? finished.out : finished.err, part);
    finished_free(&finished);
}

static void each_value_of_an_option_has_its_limit(void **state)
{
    static const struct {
        const char *greatest, *more, *refusal;
    } options[] = {
        {"--seed=FFFFFF", "F", "one to six hex digits"},
        {"--rung=5", "5", "from 0 to 5"},
        {"--set=extra_hearts=5", "5", "extra_hearts cannot be"},
        {"--set=key_up=a b c d e f", " g", "at most 6 keys"},
    };

    for (size_t i = 0; i < sizeof options / sizeof options[0]; i++) {
        assert_call(*state, LIST(GAME_PROGRAM, "--set=unlock_all=on", options[i].greatest), 0,
                    "Layout seed");
        for (size_t times = 1; times <= 50000; times *= 50000) {
            char *option = repeated(options[i].greatest, options[i].more, times, "");

            assert_call(*state, LIST(GAME_PROGRAM, option), 2, options[i].refusal);
            free(option);
        }
    }
}

static void set_can_be_given_64_times(void **state)
{
    static const char *argv[10002] = {GAME_PROGRAM};

    for (size_t given = 1; given <= 10000; given++) {
        argv[given] = given == 64 ? "--set=extra_hearts=1" : "--set=tips=off";
        if (given == 64)
            assert_call(*state, argv, 0, "HP 4 of 4");
        if (given == 65 || given == 10000)
            assert_call(*state, argv, 2, "at most 64");
    }
}

static void the_first_ten_faults_of_the_config_are_reported(void **state)
{
    const struct path config = path_in(*state, ".config/shufflecrypt/config");
    static const size_t faults[] = {10, 11, 30000};

    for (size_t i = 0; i < sizeof faults / sizeof faults[0]; i++) {
        char *lines = repeated("", "x\n", faults[i], "extra_hearts = 1\n");
        char *said = NULL;

        file_write_text(&config, lines);
        said = transcript_of(*state, LIST(SEEDED), "menu\nsettings\nconfig faults\n");
        assert_contains(said, "HP 4 of 4");
        assert_contains(said, "line 10: ");
        assert_null(strstr(said, "line 11: "));
        free(said);
        free(lines);
    }
}

static size_t times_said_after_line(const struct path *home, size_t length, const char *part)
{
    return times_said(home, LIST(SEEDED), repeated("left", " ", length - 4, "\nleft\n"), part);
}

static void a_long_line_is_left_out_and_an_endless_one_ends_the_input(void **state)
{
    assert_int_equal(times_said_after_line(*state, 1024, " 2 turns, still alive"), 1);
    assert_int_equal(times_said_after_line(*state, 1025, " 1 turn, still alive"), 1);
    assert_int_equal(times_said_after_line(*state, MEBIBYTE, " 1 turn, still alive"), 1);
    assert_int_equal(times_said_after_line(*state, MEBIBYTE + 1, " 0 turns, still alive"), 1);
    assert_call(*state, LIST("sh", "-c", "exec \"$0\" </dev/zero", GAME_PROGRAM), 0,
                "the limit is 1024 bytes");
}

static void a_count_is_at_most_9999(void **state)
{
    char *said = transcript_of(*state, LIST("--mode", "tower"),
                               "9999 wait\n10000 wait\nwait 10000\n99999999999999999999 wait\n");

    assert_int_equal(count_of(said, "from 1 to 9999"), 3);
    assert_contains(said, " 9999 turns, still alive");
    free(said);
}

static void retire_runs(const struct path *home, size_t count)
{
    assert_int_equal(times_said(home, LIST("--new", "--mode=tower"),
                                repeated("", "wait\n" RETIRE "reroll\n", count, ""), "RUN ENDED"),
                     count);
}

/* Of the tower's random seeds, of which there must be `runs`. */
static void assert_lists_are_cut(const struct path *home, size_t runs)
{
    static const struct {
        const char *option, *input;
        size_t most;
    } lists[] = {
        {"--scores", "", 10},
        {"--plain", "menu\nscores\n6\n", 50},
        {"--plain", "menu\npast runs\n", 100},
    };

    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++)
        assert_int_equal(times_said(home, LIST(lists[i].option), strdup(lists[i].input), "retired"),
                         runs < lists[i].most ? runs : lists[i].most);
}

static void each_list_of_runs_stops_at_its_length(void **state)
{
    const size_t totals[] = {10, 11, 50, 51, 100, 101, sample_size(110, 3000)};

    for (size_t i = 0; i < sizeof totals / sizeof totals[0]; i++) {
        retire_runs(*state, totals[i] - (i > 0 ? totals[i - 1] : 0));
        assert_lists_are_cut(*state, totals[i]);
    }
}

static void a_run_is_found_behind_any_number_of_others(void **state)
{
    free(transcript_of(*state, LIST(SEEDED), "left\n" RETIRE));
    retire_runs(*state, sample_size(210, 3000));
    assert_call(*state, LIST(GAME_PROGRAM, "--mode=crypt", "--dump"), 0, "Run 1 ");
    assert_call(*state, LIST(GAME_PROGRAM, "--mode=crypt", "--export"), 0, "\nrun 1\n");
    assert_call(*state, LIST(GAME_PROGRAM, "--dump", "--run=2"), 0, "Run 2 ");
    assert_call(*state, LIST(GAME_PROGRAM, "--export", "--run=99999"), 1, "no recording of run");
}

static size_t runs_saved_after_leaving(size_t runs)
{
    static struct dialogue dialogue;
    const struct path home = folder_make();
    const struct path in_the_way = path_in(&home, ".local");

    file_write_text(&in_the_way, "");
    dialogue_open(&dialogue, &home, LIST(SEEDED));
    assert_contains(dialogue.heard, "Not saving");
    while (runs-- > 0)
        assert_contains(dialogue_say(&dialogue, RETIRE "reroll"), "RUN ENDED");
    assert_int_equal(unlink(in_the_way.text), 0);
    assert_int_equal(dialogue_close(&dialogue), 0);

    const size_t saved = times_said(&home, LIST("--plain"), strdup("menu\npast runs\n"), "retired");

    folder_remove(&home);
    return saved;
}

static void the_last_16_runs_that_could_not_be_saved_catch_up(void **state)
{
    (void)state;
    assert_int_equal(runs_saved_after_leaving(16), 16);
    assert_int_equal(runs_saved_after_leaving(17), 16);
    assert_int_equal(runs_saved_after_leaving(200), 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(each_value_of_an_option_has_its_limit),
        home_test(set_can_be_given_64_times),
        home_test(the_first_ten_faults_of_the_config_are_reported),
        home_test(a_long_line_is_left_out_and_an_endless_one_ends_the_input),
        home_test(a_count_is_at_most_9999),
        home_test(each_list_of_runs_stops_at_its_length),
        home_test(a_run_is_found_behind_any_number_of_others),
        cmocka_unit_test(the_last_16_runs_that_could_not_be_saved_catch_up),
    };

    /* Each game inherits the caps. */
    cap_memory_and_time();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
