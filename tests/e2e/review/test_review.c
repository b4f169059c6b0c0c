/* A review from start to end with the real game: on a terminal, in plain mode, and over SSH. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "e2e/plain/dialogue.h"
#include "e2e/session/home.h"
#include "hosting/rig/isolation.h"
#include "hosting/rig/script.h"
#include "hosting/rig/server.h"

#define SEED 0x2BE569
#define ON_SEED "--seed 2BE569"
#define CRYPT_RUN (SOURCE_DIR "/tests/frozen/crypt-1/novice.replay")
#define REFUSAL "still being played for a rank"

static void step(struct terminal *terminal, const char *keys, const char *shown)
{
    terminal_type(terminal, keys);
    terminal_wait_for(terminal, shown);
}

/* From the review's list: to a mistake on the board, to trying it, and back. */
static void go_through_a_mistake(struct terminal *terminal)
{
    terminal_wait_for(terminal, "from mistakes");
    step(terminal, TYPE_ENTER, "Hit 1 of");
    terminal_wait_for(terminal, "? Going ");
    terminal_wait_for(terminal, "Enter try it");
    step(terminal, TYPE_ENTER, "Stay unhurt for");
    step(terminal, "v", "The answer");
    step(terminal, TYPE_ESCAPE, "Hit 1 of");
    step(terminal, TYPE_ESCAPE, "from mistakes");
}

static void on_screen_a_death_is_reviewed_at_once_and_again_later(void **state)
{
    struct terminal *terminal =
        TERMINAL(.argv = LIST(GAME_PROGRAM, "--seed", "2BE569", "--set", "repeat_guard=off"),
                 .home = *state);

    terminal_wait_for(terminal, "Floor 1");
    script_type_death(terminal, SEED);
    terminal_click_on(terminal, "Review");
    go_through_a_mistake(terminal);
    step(terminal, TYPE_ESCAPE, "RUN ENDED");
    step(terminal, "r", "Run 2");
    quit(terminal);
    terminal_close(terminal);

    assert_prints(*state, "--dump", LIST("Mistakes\nFloor 1, turn ", "The line: "));
    terminal = TERMINAL(.argv = LIST(GAME_PROGRAM, "--review"), .home = *state, .columns = 120,
                        .rows = 30);
    terminal_wait_for(terminal, "Review of run 1");
    go_through_a_mistake(terminal);
    terminal_type(terminal, TYPE_ESCAPE);
    assert_int_equal(terminal_wait_exit(terminal), 0);
    terminal_close(terminal);
}

static void on_screen_a_mistake_is_failed_and_then_put_right(void **state)
{
    struct terminal *terminal =
        TERMINAL(.argv = LIST(GAME_PROGRAM, "--replay", CRYPT_RUN, "--set", "repeat_guard=off"));

    (void)state;
    terminal_wait_for(terminal, "Replay");
    step(terminal, "c", "Got surrounded");
    step(terminal, "m", "Stay unhurt for 9 turns");
    step(terminal, "s", "Failed");
    step(terminal, "rddsswswww", "That holds");
    step(terminal, TYPE_ENTER, "Turn 28");
    quit(terminal);
    terminal_close(terminal);
}

static void in_plain_mode_every_part_is_told(void **state)
{
    static struct dialogue dialogue;

    dialogue_open(&dialogue, *state, LIST("--replay", CRYPT_RUN, "--set", "repeat_guard=off"));
    assert_contains(dialogue_say(&dialogue, "review"),
                    "1. Floor 1: Hearts 2 of 3, Turns 40, Par 22");
    assert_contains(dialogue.heard, "2. Turn 8: Lost 1, Got surrounded");
    assert_contains(dialogue_say(&dialogue, "1"), "The par line, step 0 of 22");
    assert_contains(dialogue_say(&dialogue, "22 next"), "You found the exit");
    dialogue_say(&dialogue, "back");
    assert_contains(dialogue_say(&dialogue, "2"), "left and right were blocked");
    assert_contains(dialogue.heard, "The line: right");
    assert_contains(dialogue_say(&dialogue, "compare"), "As played");
    assert_contains(dialogue_say(&dialogue, "4 next"), "claws you");
    assert_contains(dialogue_say(&dialogue, "next-hit"), "Hit 2 of 5");
    assert_contains(dialogue_say(&dialogue, "try"), "Stay unhurt for 6 turns");
    assert_null(strstr(dialogue.heard, "The line"));
    assert_contains(dialogue_say(&dialogue, "up"), "Failed");
    dialogue_say(&dialogue, "retry");
    assert_contains(dialogue_say(&dialogue, "5 down left"), "That holds");
    assert_int_equal(dialogue_close(&dialogue), 0);
}

static void assert_refuses(const struct path *home, const char *const argv[], const char *words)
{
    struct finished finished = run_in(home, argv);

    assert_int_equal(finished.status, 1);
    assert_contains(finished.err, words);
    finished_free(&finished);
}

static void a_ranked_run_is_not_reviewed_by_any_route_until_it_ends(void **state)
{
    glob_t saves;

    assert_refuses(*state, LIST(GAME_PROGRAM, "--review"), "no run has ended yet");
    free(transcript_of(*state, LIST("--seed", "2BE569"), "left\ndown\n"));
    assert_refuses(*state, LIST(GAME_PROGRAM, "--review"), "no run has ended yet");
    assert_refuses(*state, LIST(GAME_PROGRAM, "--review", "--run", "1"), REFUSAL);

    struct finished dump = run_in(*state, LIST(GAME_PROGRAM, "--dump", "--run", "1"));

    assert_contains(dump.out, "Mistakes\nThis run is " REFUSAL);
    finished_free(&dump);
    assert_int_equal(
        glob(path_in(*state, ".local/share/shufflecrypt/runs/*.replay").text, 0, NULL, &saves), 0);

    char *heard = transcript_of(*state, LIST("--replay", saves.gl_pathv[0]), "review\n");

    assert_contains(heard, REFUSAL);
    free(heard);
    globfree(&saves);
    free(transcript_of(*state, LIST("--mode", "crypt"), "retire\nyes\n"));
    heard = transcript_of(*state, LIST("--review", "--run", "1"), "");
    assert_contains(heard, "Review of run 1");
    free(heard);
}

static void over_ssh_a_watcher_and_the_player_review_a_run_once_it_has_ended(void **state)
{
    isolate_or_skip();
    server_try(*state, NULL);

    struct terminal *ada = ssh_play(*state, "ada", ON_SEED);
    struct terminal *bob = ssh_terminal(*state, "bob", "--watch");

    terminal_click_on(bob, "2BE569");
    terminal_wait_for(bob, "Live");
    step(bob, "c", REFUSAL);
    script_type_death(ada, SEED);
    terminal_wait_for(bob, "The run ended here");
    step(bob, "c", "from mistakes");
    quit(bob);
    terminal_close(bob);
    quit(ada);
    terminal_close(ada);

    ada = ssh_terminal(*state, "ada", "--review");
    go_through_a_mistake(ada);
    quit(ada);
    terminal_close(ada);
    ssh_expect(*state, "ada", "--review --run 1 --plain", 0, "Review of run 1");
    ssh_expect(*state, "ada", "--dump", 0, "The line: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(on_screen_a_death_is_reviewed_at_once_and_again_later),
        cmocka_unit_test(on_screen_a_mistake_is_failed_and_then_put_right),
        AT_HOME(in_plain_mode_every_part_is_told),
        AT_HOME(a_ranked_run_is_not_reviewed_by_any_route_until_it_ends),
        WITH_SERVER(over_ssh_a_watcher_and_the_player_review_a_run_once_it_has_ended),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
