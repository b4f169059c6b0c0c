#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "e2e/plain/dialogue.h"
#include "support/terminal/terminal.h"
#include "support/test.h"
#include "util/text.h"

#define SEEDED "--seed", "2BE569"
#define NO_OPTIONS LIST("--plain")
#define UNGUARDED "--set", "repeat_guard=off"

static void assert_says(const struct path *home, const char *const options[], const char *input,
                        const char *const expected[])
{
    char *said = transcript_of(home, options, input);
    const char *rest = said;

    for (; *expected != NULL; expected++) {
        assert_contains(rest, *expected);
        rest = strstr(rest, *expected) + strlen(*expected);
    }
    free(said);
}

static void each_turn_tells_threats_nearest_first_and_the_open_ways(void **state)
{
    assert_says(*state, LIST(SEEDED), "w\n",
                LIST("Run 1 in the crypt. Layout seed 2BE569.\n", "Par is 11 turns",
                     "HP 3 of 3. Gold 0. Floor 1, turn 1.\n"
                     "Threats: wraith 5 up 2 right; wraith 7 down 2 left; 6 calm, far off.\n"
                     "Gate: 10 steps, first 2 down.\n"
                     "Open: up; down; left; right.\n"));
}

static void a_wraith_that_would_claw_first_is_named_so(void **state)
{
    assert_says(*state, LIST("--plain", "--seed", "C5FD70"), "look 5 up 1 right\n",
                LIST("Threats: wraith 5 up 1 right (claws first); ", "you would close the gap"));
}

static void questions_take_no_turn(void **state)
{
    assert_says(*state, LIST(SEEDED),
                "route\nitems\nroute 3\nlook\nlook 5 down 4 right\nx 3\nmap\nthreats\nhelp\n"
                "look 99 up\nroute 9\nstatus\n",
                LIST("Route to the gate, 9 steps: 1 down, 1 right,",
                     "3. Gold. It is 2 down 2 right, 4 steps.", "Route to the gold, 4 steps",
                     "In line: wall 9 up; wall 9 down; wall 5 left; wall 5 right.",
                     "The golden gate", "3 gold", "#######.#....@....#.#######\n", "@ you",
                     "calm wraith 8 down 7 left.", "up or w: Move up.", "off the board",
                     "Nothing has that number", "turn 0."));
}

static void a_walk_says_when_terrain_stops_it(void **state)
{
    static const char to_floor_3[] =
        "7 right 6 down right left down left up 4 down 6 right down 4 right down 4 right\n"
        "2 down 2 up left\ngo left\n";

    assert_says(*state, LIST("3", "--rules", "2", "--set", "repeat_guard=off"), to_floor_3,
                LIST("You stop: something is in the way."));
}

static void a_word_that_is_no_place_is_not_taken_for_the_exit(void **state)
{
    assert_says(*state, LIST(SEEDED), "go potion\ngo 0\ngo exit\nlook gold\nlook route status\n",
                LIST("That is no place", "That is no place", "That is no place", "That is no place",
                     "In line: ", "Route to the gate", "turn 0."));
}

static void go_walks_even_when_a_dash_awaits_its_direction(void **state)
{
    char *said = transcript_of(*state, LIST(SEEDED, "--mode", "tower"), "dash\ngo 2 down\n");

    assert_null(strstr(said, "You dash"));
    assert_contains(said, "2 turns, still alive");
    free(said);
}

static void lines_read_as_people_type_them(void **state)
{
    assert_says(*state, LIST(SEEDED), "\xEF\xBB\xBF  LEFT \r\nEast\r\n2 left, D\rright 2",
                LIST("turn 1.", "turn 2.", "turn 5.", "turn 7."));
}

static void a_wrong_word_is_quoted_safely_and_spends_nothing(void **state)
{
    struct text input = TEXT_OF_SIZE(4096);

    text_add(&input, "rihgt up\n\033[2J\nslam\n7\n%02000d\nstatus\n", 0);
    assert_says(*state, LIST(SEEDED), input.bytes,
                LIST("Did you mean right?", "\"\\x1B[2j\" is not a command", "The crypt has only",
                     "A number needs a command", "the limit is 1024 bytes", "turn 0."));
}

static void a_line_of_moves_stops_before_one_that_hurts(void **state)
{
    const char *rocking = "2 right 2 left 2 right 2 left 2 right 2 left 2 right 2 left 2 right "
                          "2 left 2 right 2 left 2 right 2 left\n";
    char *guarded = transcript_of(*state, LIST(SEEDED), rocking);
    char *unguarded = transcript_of(*state, LIST(SEEDED, UNGUARDED), rocking);

    assert_contains(guarded, ": it costs 1 HP.\nHP 3 of 3.");
    assert_contains(guarded, "(costs 1 HP)");
    assert_contains(unguarded, "A wraith claws you");
    free(guarded);
    free(unguarded);
}

static void a_line_of_moves_stops_on_a_new_floor(void **state)
{
    struct finished solved =
        process_run(LIST(SIM_PROGRAM, "solve", SEEDED, "--floors", "2"), NULL, NULL);

    assert_says(*state, LIST(SEEDED), solved.out, LIST("Floor 3, turn 0."));
    for (char *newline = NULL; (newline = strchr(solved.out, '\n')) != NULL;)
        *newline = ' ';
    assert_says(*state, LIST(SEEDED), solved.out, LIST("this is a new floor", "Floor 2, turn 0."));
    finished_free(&solved);
}

static void a_step_never_answers_a_question(void **state)
{
    assert_says(*state, LIST(SEEDED), "q\nd\nright\nenter\nno\nleft\nq\nyes\nleft\n",
                LIST("Quit?", "\"d\" is not one of", "\"right\" is not one of",
                     "\"enter\" is not one of", "turn 1.", "Quit?", "1 turn, still alive"));
}

static void yes_and_no_choose_only_rows_that_say_so(void **state)
{
    assert_says(*state, LIST(SEEDED), "menu\nyes\ny\n",
                LIST("Menu\n", "\"yes\" is not one of", "Today's crypt"));

    struct dialogue first;

    dialogue_open(&first, *state, NO_OPTIONS);
    assert_says(*state, NO_OPTIONS, "no\n", LIST("Already being played", "\"no\" is not one of"));
    assert_int_equal(dialogue_close(&first), 0);
}

static void help_offers_only_keys_that_can_be_typed_as_words(void **state)
{
    assert_says(*state,
                LIST(SEEDED, "--set=key_up=8", "--set=key_down=comma", "--set=key_left=space a"),
                "help\n", LIST("\nup: Move up.\ndown: Move down.\nleft: Move left.\nright or d:"));
}

static void menus_take_numbers_names_and_text(void **state)
{
    assert_says(*state, LIST(SEEDED),
                "menu\n99\nsett\nabout 1\ntheme\nback\nenter a seed\nnot hex\nC0FFEE\n1\n",
                LIST("1. Resume\n", "\"99\" is not one of", "1. Theme: default", "high contrast",
                     "1. Theme: high-contrast\n", "Type it, or back.", "Layout seed C0FFEE"));
    assert_says(*state, NO_OPTIONS, "menu\nsettings\n", LIST("C0FFEE", "Theme: high-contrast"));
}

static void a_key_can_be_rebound(void **state)
{
    assert_says(*state, LIST(SEEDED), "menu\nsettings\nkeys\n1\nz\nback\nback\nback\nz\nhelp\n",
                LIST("Type the key or its name", "turn 1.", "up or z: Move up."));
}

static void die(struct dialogue *dialogue, const struct path *home)
{
    static const char *const steps[] = {"left", "up", "right", "down"};
    uint32_t roll = 0;

    dialogue_open(dialogue, home, LIST(SEEDED));
    while (strstr(dialogue->heard, "RUN ENDED") == NULL && !feof(dialogue->from)) {
        roll = roll * 1103515245 + 12345;
        dialogue_say(dialogue, steps[roll >> 16 & 3]);
    }
}

static void the_way_out_is_told_step_by_step_and_can_be_taken_over(void **state)
{
    static struct dialogue dialogue;

    die(&dialogue, *state);
    assert_contains(dialogue.heard, "Clawed by a wraith");
    assert_contains(dialogue.heard, "way-out");
    assert_contains(dialogue_say(&dialogue, "up"), "the run has ended");
    assert_contains(dialogue_say(&dialogue, "way-out"), "The way out, step 0 of");

    const char *step = strstr(dialogue_say(&dialogue, "next"), "step 1 of");
    assert_non_null(step);
    assert_int_equal(step[strcspn(step, ":.")], ':');
    assert_contains(dialogue_say(&dialogue, "999 next"), ". End.");
    assert_contains(dialogue_say(&dialogue, "999 previous"), "step 0 of");
    assert_contains(dialogue_say(&dialogue, "take-over"), "Practice");
    assert_contains(dialogue.heard, "Open: ");
    assert_int_equal(dialogue_close(&dialogue), 0);
}

static void a_replay_plays_by_itself(void **state)
{
    static struct dialogue dialogue;
    glob_t found;
    char line[4096] = "";

    free(transcript_of(*state, LIST(SEEDED), "left\ndown\n"));
    assert_int_equal(
        glob(path_in(*state, ".local/share/shufflecrypt/runs/*").text, 0, NULL, &found), 0);
    dialogue_open(&dialogue, *state, LIST("--replay", found.gl_pathv[0]));
    globfree(&found);
    assert_contains(dialogue.heard, "step 0 of 2. Paused.");
    assert_contains(dialogue_say(&dialogue, "pause"), "step 0 of 2. Paused.");
    fputs("play play\n", dialogue.to);
    fflush(dialogue.to);
    while (strstr(line, "step 2 of 2: down") == NULL)
        assert_non_null(fgets(line, sizeof line, dialogue.from));
    assert_int_equal(dialogue_close(&dialogue), 0);
}

static void every_way_of_leaving_keeps_the_run(void **state)
{
    static struct dialogue dialogue;
    const int signals[] = {0, SIGHUP, SIGINT, SIGTERM, SIGKILL};

    for (size_t at = 0; at < sizeof signals / sizeof signals[0]; at++) {
        dialogue_open(&dialogue, *state, LIST(SEEDED));
        dialogue_say(&dialogue, "2 left");
        kill(dialogue.game, signals[at]);

        int status = signals[at] == 0 ? dialogue_close(&dialogue) : dialogue_wait(&dialogue);
        assert_int_equal(status, signals[at] == SIGKILL ? 128 + SIGKILL : 0);
        assert_says(*state, NO_OPTIONS, "", LIST("Floor 1, turn 2."));
    }
}

static void a_reader_that_leaves_ends_the_session(void **state)
{
    static struct dialogue dialogue;

    dialogue_open(&dialogue, *state, LIST(SEEDED));
    assert_non_null(freopen("/dev/null", "r", dialogue.from));
    fputs("left\n", dialogue.to);
    fflush(dialogue.to);
    assert_int_equal(dialogue_wait(&dialogue), 0);
    assert_says(*state, NO_OPTIONS, "", LIST("Floor 1, turn 1."));
}

static void a_signal_is_obeyed_while_the_reader_has_stalled(void **state)
{
    static struct dialogue dialogue;

    dialogue_open(&dialogue, *state, LIST(SEEDED));
    for (uint32_t line = 0; line < 1000; line++)
        fputs("?\n", dialogue.to);
    fflush(dialogue.to);

    /* The answers to one read of those lines are more than a pipe holds. */
    assert_int_not_equal(getc(dialogue.from), EOF);
    kill(dialogue.game, SIGTERM);
    assert_int_equal(dialogue_wait(&dialogue), 0);
}

static void trouble_with_saving_is_told(void **state)
{
    struct path in_the_way = path_in(*state, ".local");

    file_write_text(&in_the_way, "");
    assert_says(*state, LIST(SEEDED), "left\n", LIST("Not saving", "turn 1."));
}

static void a_dumb_terminal_gets_plain_ascii_lines_and_survives_a_hang_up(void **state)
{
    struct terminal *terminal = TERMINAL(.argv = LIST(GAME_PROGRAM, "--mode", "tower"),
                                         .term = "dumb", .locale = "C", .home = *state);

    terminal_wait_output(terminal, "\n> ");
    terminal_type(terminal, "wait\rmenu\rscores\r");
    terminal_wait_output(terminal, "assisted");
    for (const char *at = terminal_output(terminal, NULL); *at != '\0'; at++)
        assert_true(*at == '\r' || *at == '\n' || (*at >= ' ' && *at <= '~'));
    terminal_hang_up(terminal);
    assert_int_equal(terminal_wait_exit(terminal), 0);
    terminal_close(terminal);
    assert_says(*state, NO_OPTIONS, "", LIST("in the tower", "1 turn, still alive"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(each_turn_tells_threats_nearest_first_and_the_open_ways),
        home_test(a_wraith_that_would_claw_first_is_named_so),
        home_test(questions_take_no_turn),
        home_test(a_walk_says_when_terrain_stops_it),
        home_test(a_word_that_is_no_place_is_not_taken_for_the_exit),
        home_test(go_walks_even_when_a_dash_awaits_its_direction),
        home_test(lines_read_as_people_type_them),
        home_test(a_wrong_word_is_quoted_safely_and_spends_nothing),
        home_test(a_line_of_moves_stops_before_one_that_hurts),
        home_test(a_line_of_moves_stops_on_a_new_floor),
        home_test(a_step_never_answers_a_question),
        home_test(yes_and_no_choose_only_rows_that_say_so),
        home_test(help_offers_only_keys_that_can_be_typed_as_words),
        home_test(menus_take_numbers_names_and_text),
        home_test(a_key_can_be_rebound),
        home_test(the_way_out_is_told_step_by_step_and_can_be_taken_over),
        home_test(a_replay_plays_by_itself),
        home_test(every_way_of_leaving_keeps_the_run),
        home_test(a_reader_that_leaves_ends_the_session),
        home_test(a_signal_is_obeyed_while_the_reader_has_stalled),
        home_test(trouble_with_saving_is_told),
        home_test(a_dumb_terminal_gets_plain_ascii_lines_and_survives_a_hang_up),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
