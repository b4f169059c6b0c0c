/* The daily and its card with the real game: on a terminal, in plain mode, and over SSH. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "e2e/plain/dialogue.h"
#include "e2e/session/home.h"
#include "engine/seed.h"
#include "hosting/rig/isolation.h"
#include "hosting/rig/script.h"
#include "hosting/rig/server.h"
#include "support/terminal/script.h"

#define PAST "2024-02-29"
#define PAST_DAY 19782
#define PAST_CARD                                      \
    "Shufflecrypt - Crypt daily " PAST " - practice\n" \
    "[*][*][*][*][*][*]\n"                             \
    "Passed all 6 floors - unhurt - on par\n"          \
    "shufflecrypt --day " PAST " --rules 2\n"

static void step(struct terminal *terminal, const char *keys, const char *shown)
{
    terminal_type(terminal, keys);
    terminal_wait_for(terminal, shown);
}

static void type_six_floors(struct terminal *terminal, uint32_t day)
{
    struct script script;

    terminal_wait_for(terminal, "Floor 1");
    script_begin(&script, MODE_CRYPT, seed_of_day(MODE_CRYPT, day));
    while (game_standing(&script.game).passed < 6)
        terminal_type(terminal, script_next(&script));
}

static void assert_copied(struct terminal *terminal, const char *expected)
{
    static const char request[] = "\033]52;c;";
    const char *start = strstr(terminal_output(terminal, NULL), request);

    assert_non_null(start);
    start += strlen(request);

    char *encoded = strndup(start, strcspn(start, "\a"));
    struct finished decoded = process_run(LIST("base64", "-d"), NULL, encoded);

    assert_int_equal(strlen(decoded.out) + 1, strlen(expected));
    assert_memory_equal(decoded.out, expected, strlen(decoded.out));
    finished_free(&decoded);
    free(encoded);
}

static void on_screen_one_key_copies_the_card_that_share_prints(void **state)
{
    struct terminal *terminal =
        TERMINAL(.argv = LIST(GAME_PROGRAM, "--day", PAST, "--ascii", "--set", "repeat_guard=off"),
                 .home = *state, .columns = 40, .rows = 30);

    type_six_floors(terminal, PAST_DAY);
    terminal_wait_for(terminal, "Floor   1   2   3   4   5   6");
    step(terminal, "y", "Copied, if your terminal");
    assert_copied(terminal, PAST_CARD);
    quit(terminal);
    assert_contains(terminal_text(terminal), "[*][*][*][*][*][*]\nPassed all 6 floors");
    terminal_close(terminal);
    assert_prints(*state, "--share", LIST(PAST_CARD));
}

static void in_plain_mode_the_calendar_the_result_and_the_card_are_told(void **state)
{
    static struct dialogue dialogue;

    dialogue_open(&dialogue, *state, LIST("2BE569", "--set", "repeat_guard=off"));
    assert_contains(dialogue_say(&dialogue, "menu"), "Daily: crypt to play, tower to play");
    assert_contains(dialogue_say(&dialogue, "daily"), "Crypt: Streak 0");
    assert_contains(dialogue_say(&dialogue, "earlier day"), " crypt: not played");
    assert_contains(dialogue_say(&dialogue, "crypt"), "A past daily: this is practice");
    dialogue_say(&dialogue, "retire");
    assert_contains(dialogue_say(&dialogue, "yes"), "share (Copy a card to share)");
    assert_contains(dialogue_say(&dialogue, "compare"), "Floor 1: retired, 0 turns, par ");
    assert_contains(dialogue_say(&dialogue, "share"), "\nshufflecrypt --day 20");
    assert_null(strchr(dialogue.heard, '\033'));
    assert_int_equal(dialogue_close(&dialogue), 0);
}

static void assert_refuses(const struct path *home, const char *const argv[], int status,
                           const char *words)
{
    struct finished finished = run_in(home, argv);

    assert_int_equal(finished.status, status);
    assert_contains(finished.err, words);
    finished_free(&finished);
}

static void a_wrong_day_or_an_unfinished_run_is_refused(void **state)
{
    static const char *const wrong[] = {"2023-02-29", "2024-2-1",    "1999-12-31",
                                        "today",      "2024-02-29x", ""};

    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_refuses(*state, LIST(GAME_PROGRAM, "--day", wrong[i]), 2, "is not a day");
    assert_refuses(*state, LIST(GAME_PROGRAM, "--day", "9999-12-31"), 1, "has not come");
    assert_refuses(*state, LIST(GAME_PROGRAM, "--day", PAST, "--seed", "1"), 2, "--day");
    assert_refuses(*state, LIST(GAME_PROGRAM, "--share", "--cast"), 2, "--cast");
    free(transcript_of(*state, LIST("2BE569"), "left\n"));
    assert_refuses(*state, LIST(GAME_PROGRAM, "--share"), 1, "no run has ended yet");
    assert_refuses(*state, LIST(GAME_PROGRAM, "--share", "--run", "1"), 1, "has not ended");
}

static void take_name(struct terminal *terminal, const char *name)
{
    terminal_wait_for(terminal, "You are on the board");
    step(terminal, "c", "A new name replaces");
    terminal_type(terminal, name);
    step(terminal, TYPE_ENTER, "Next daily in");
}

static void over_ssh_the_result_has_a_place_the_others_and_a_rival(void **state)
{
    const uint32_t today = day_of(time(NULL));

    isolate_or_skip();
    if (day_of(time(NULL) + 60) != today)
        skip();
    server_try(*state, NULL);

    struct terminal *terminal = ssh_play(*state, "ada", "daily");

    script_type_death(terminal, seed_of_day(MODE_CRYPT, today));
    take_name(terminal, "ada");
    terminal_wait_for(terminal, "Place 1 of 1");
    quit(terminal);
    terminal_close(terminal);

    terminal = ssh_terminal(*state, "bob", "daily");
    type_six_floors(terminal, today);
    take_name(terminal, "bob");
    terminal_wait_for(terminal, "Place 1 of 2");
    terminal_wait_for(terminal, "Others  0%  0%");
    terminal_resize(terminal, 30, 22);
    terminal_wait_for(terminal, "A/D floors");
    terminal_wait_for(terminal, "Passed all 6 floors");
    terminal_resize(terminal, 80, 24);
    step(terminal, "v", "Replay by ada");
    quit(terminal);
    terminal_close(terminal);

    terminal = ssh_play(*state, "ada", "2BE569");
    step(terminal, TYPE_ESCAPE, "Daily: crypt floor 1");
    step(terminal, "yc", "Place 2 of 2");
    terminal_wait_for(terminal, "Others all all all all all all");
    step(terminal, "y", "ssh -t ");
    terminal_wait_output(terminal, "\033]52;c;");
    quit(terminal);
    terminal_close(terminal);
    ssh_expect(*state, "bob", "--share", 0, " -- --day 20");
    ssh_expect(*state, "bob", "--cast", 0, "\"m\",\"Floor 6\"]");
    ssh_expect(*state, "bob", "--day " PAST, 0, "A past daily");
    ssh_expect(*state, "bob", "--day 9999-12-31", 1, "has not come");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(on_screen_one_key_copies_the_card_that_share_prints),
        AT_HOME(in_plain_mode_the_calendar_the_result_and_the_card_are_told),
        AT_HOME(a_wrong_day_or_an_unfinished_run_is_refused),
        WITH_SERVER(over_ssh_the_result_has_a_place_the_others_and_a_rival),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
