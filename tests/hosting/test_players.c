/* What players can do on a host, through the real ssh and sshd. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "engine/array.h"
#include "engine/seed.h"
#include "hosting/rig/isolation.h"
#include "hosting/rig/script.h"
#include "hosting/rig/server.h"
#include "support/test.h"
#include "util/text.h"

#define SEED 0x2BE569
#define ON_SEED "--seed 2BE569"
#define NAME_QUESTION "You are on the board"
#define NAME_FIELD "A new name replaces"

static struct server *serve(void **state)
{
    isolate_or_skip();
    server_try(*state, NULL);
    return *state;
}

static void choose_from_menu(struct terminal *player, const char *label)
{
    terminal_type(player, TYPE_ESCAPE);
    terminal_wait_for(player, "Menu");
    terminal_click_on(player, label);
}

static void quit(struct terminal *player)
{
    terminal_type(player, TYPE_CONTROL_C);
    assert_int_equal(terminal_wait_exit(player), 0);
    terminal_close(player);
}

static void die_and_answer(struct terminal *player, uint32_t seed, const char *name)
{
    script_type_death(player, seed);
    terminal_wait_for(player, NAME_QUESTION);
    terminal_wait_for(player, "Killed by ");
    terminal_type(player, "c");
    terminal_wait_for(player, NAME_FIELD);
    terminal_type(player, name);
    terminal_type(player, TYPE_ENTER);
}

static struct terminal *reach_board(const struct server *server, const char *key, const char *name)
{
    struct terminal *player = ssh_play(server, key, ON_SEED);

    die_and_answer(player, SEED, name);
    terminal_wait_gone(player, NAME_FIELD);
    return player;
}

static void assert_board_lacks(const struct server *server, const char *words)
{
    struct finished scores = ssh_run(server, "reader", NULL, "--scores", NULL);

    assert_int_equal(scores.status, 0);
    assert_null(strstr(scores.out, words));
    finished_free(&scores);
}

static void a_dropped_line_loses_nothing_and_keys_are_apart(void **state)
{
    const struct server *server = serve(state);
    struct game game = script_start(SEED);
    struct terminal *ada = ssh_play(server, "ada", ON_SEED);

    script_type_moves(ada, &game, 5);
    terminal_signal(ada, SIGKILL);
    terminal_close(ada);
    server_wait_for_games(server, 0);
    ssh_expect(server, "bob", "--export", 1, "no run to export");
    ada = ssh_play(server, "ada", "");
    script_wait_for(ada, &game);
    script_type_moves(ada, &game, 2);
    quit(ada);
}

static void logging_in_again_takes_over_but_printing_or_a_wrong_call_does_not(void **state)
{
    const struct server *server = serve(state);
    struct game game = script_start(SEED);
    struct terminal *stale = ssh_play(server, "ada", ON_SEED);

    ssh_expect(server, "ada", "--export", 0, "2BE569");
    ssh_expect(server, "ada", "--seed 1 --daily", 2, "do not go together");
    ssh_expect(server, "ada", "--set theme=pink", 2, "high-contrast");
    ssh_expect(server, "ada", "--rung 3", 1, "rung 3 is locked");
    script_type_moves(stale, &game, 4);
    terminal_signal(stale, SIGSTOP);
    struct terminal *fresh = ssh_play(server, "ada", "");
    script_wait_for(fresh, &game);
    script_type_moves(fresh, &game, 2);
    terminal_signal(stale, SIGCONT);
    terminal_wait_output(stale, "your run has moved to that connection");
    terminal_close(stale);
    quit(fresh);
}

static void a_name_is_asked_for_once_is_unique_and_can_be_changed(void **state)
{
    const struct server *server = serve(state);
    struct terminal *ada = reach_board(server, "ada", "Ada");
    struct terminal *bob = ssh_play(server, "bob", ON_SEED);

    die_and_answer(bob, SEED, "ADA");
    terminal_wait_for(bob, "ADA is taken");
    terminal_type(bob, "%" TYPE_ENTER);
    terminal_wait_for(bob, "with a letter first");
    terminal_type(bob, TYPE_ESCAPE);
    terminal_wait_gone(bob, NAME_FIELD);
    terminal_type(bob, "t");
    terminal_wait_for(bob, "Run 2");
    script_type_death(bob, SEED);
    terminal_wait_for(bob, "Rank 2 of 2");
    assert_false(terminal_shows(bob, NAME_QUESTION));
    quit(bob);
    ssh_expect(server, "reader", "--scores", 0, "Ada");

    choose_from_menu(ada, "Your name");
    terminal_type(ada, "Lovelace");
    terminal_wait_for(ada, "> Lovelace");
    terminal_click_on(ada, "Enter accept");
    terminal_wait_for(ada, "You are now Lovelace.");
    quit(ada);
    ssh_expect(server, "reader", "--scores", 0, "Lovelace");
    assert_board_lacks(server, "Ada");
}

static void a_visit_allows_five_changes_of_name(void **state)
{
    const struct server *server = serve(state);
    struct terminal *ada = ssh_play(server, "ada", ON_SEED);

    for (char name[] = "Ada1"; name[3] <= '6'; name[3]++) {
        choose_from_menu(ada, "Your name");
        terminal_wait_for(ada, NAME_FIELD);
        terminal_type(ada, name);
        terminal_type(ada, TYPE_ENTER);
        if (name[3] == '6')
            break;
        terminal_wait_gone(ada, NAME_FIELD);
    }
    terminal_wait_for(ada, "enough changes of name");
    terminal_wait_for(ada, "You are Ada5");
    quit(ada);
}

static void moves_typed_ahead_of_a_death_stay_out_of_the_name(void **state)
{
    const struct server *server = serve(state);
    struct terminal *ada = ssh_play(server, "ada", ON_SEED);

    script_type_death(ada, SEED);
    terminal_wait_for(ada, NAME_QUESTION);
    terminal_type(ada, "wd");
    terminal_type(ada, "c");
    terminal_wait_for(ada, NAME_FIELD);
    terminal_type(ada, "Ada" TYPE_ENTER);
    terminal_wait_for(ada, "You are now Ada.");
    quit(ada);
}

static void open_entry(struct terminal *viewer, const char *board, const char *name)
{
    choose_from_menu(viewer, "Scores");
    terminal_click_on(viewer, board);
    terminal_click_on(viewer, name);
    terminal_wait_for(viewer, "Watch the replay");
}

static void replay_entry(struct terminal *viewer, const char *board, const char *name)
{
    open_entry(viewer, board, name);
    terminal_click_on(viewer, "Watch");
}

static void every_entry_has_a_recording_for_anyone_and_for_the_tools(void **state)
{
    const struct server *server = serve(state);

    quit(reach_board(server, "ada", "Ada"));
    ssh_expect(server, "ada", "--dump", 0, "2BE569");
    struct terminal *bob = ssh_play(server, "bob", "--seed 1");
    replay_entry(bob, "chosen", "Ada");
    terminal_wait_for(bob, "Layout seed 2BE569");
    quit(bob);

    setenv("DATA", server->data.text, 1);
    setenv("SIM", SIM_PROGRAM, 1);
    shell("cd \"$DATA\"; \"$SIM\" verify recordings/* | grep -q '\"dead\"'\n"
          "\"$SIM\" balance --mode crypt recordings");
}

static void a_watcher_follows_on_their_own_terminal_until_the_player_opts_out(void **state)
{
    const struct server *server = serve(state);
    struct terminal *watcher = ssh_terminal(server, "bob", "--watch --ascii");
    struct game game = script_start(SEED);

    terminal_wait_for(watcher, "Nobody is playing");
    struct terminal *ada = ssh_play(server, "ada", ON_SEED);
    script_type_moves(ada, &game, 2);
    terminal_click_on(watcher, "2BE569");
    script_wait_for(watcher, &game);
    assert_true(terminal_shows(watcher, "##") && !terminal_shows(ada, "##"));

    /* Neither the watcher's keys nor its standing still reach the game. */
    terminal_type(watcher, "wasd");
    terminal_signal(watcher, SIGSTOP);
    script_type_moves(ada, &game, 30);
    terminal_signal(watcher, SIGCONT);
    script_wait_for(watcher, &game);

    choose_from_menu(ada, "Who may watch");
    terminal_click_on(ada, "Nobody");
    terminal_wait_for(watcher, "no longer on show");
    terminal_wait_for(watcher, "Nobody is playing");
    quit(watcher);
    quit(ada);
    setenv("DATA", server->data.text, 1);
    ada = ssh_play(server, "ada", "");
    shell("test -z \"$(ls \"$DATA/live\")\"");
    quit(ada);
}

/* The notice between two sizes shows that each was drawn afresh. */
static void assert_outlasts_resizes(struct terminal *terminal, const char *words)
{
    static const int32_t sizes[][2] = {{30, 22}, {300, 100}, {40, 30}, {80, 24}};

    terminal_wait_for(terminal, words);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        terminal_resize(terminal, 29, 21);
        terminal_wait_for(terminal, "30×22");
        terminal_wait_gone(terminal, words);
        terminal_resize(terminal, sizes[i][0], sizes[i][1]);
        terminal_wait_for(terminal, words);
    }
}

static void the_hosts_own_screens_outlast_resizes(void **state)
{
    const struct server *server = serve(state);
    struct terminal *ada = ssh_play(server, "ada", ON_SEED);
    struct terminal *watcher = ssh_terminal(server, "bob", "--watch");

    assert_outlasts_resizes(watcher, "Games in progress");
    terminal_click_on(watcher, "2BE569");
    assert_outlasts_resizes(watcher, "Live · 0/0");
    terminal_click_on(watcher, "Esc back");
    terminal_wait_for(watcher, "Games in progress");
    quit(watcher);

    script_type_death(ada, SEED);
    assert_outlasts_resizes(ada, NAME_QUESTION);
    terminal_click_on(ada, "Choose a name");
    terminal_wait_for(ada, NAME_FIELD);
    terminal_type(ada, "Ada_of_16_glyphs");
    assert_outlasts_resizes(ada, "> Ada_of_16_glyphs");
    terminal_type(ada, TYPE_ENTER);
    terminal_wait_gone(ada, NAME_FIELD);
    choose_from_menu(ada, "Scores");
    terminal_click_on(ada, "Crypt · chosen");
    terminal_wait_for(ada, "Name");
    assert_outlasts_resizes(ada, "Ada_of_16_glyphs");
    quit(ada);
}

static void the_daily_is_hidden_live_and_recorded_until_ones_own_try_ends(void **state)
{
    const struct server *server = serve(state);

    /* The day must not change under the test. */
    for (uint32_t looks = 0; day_of(time(NULL)) != day_of(time(NULL) + 50);)
        keep_waiting(&looks, "midnight");
    const uint32_t seed = seed_of_day(MODE_CRYPT, day_of(time(NULL)));
    struct terminal *ada = ssh_play(server, "ada", "--daily");
    die_and_answer(ada, seed, "Ada");
    terminal_wait_gone(ada, NAME_FIELD);

    struct terminal *bob = ssh_play(server, "bob", "--daily");
    replay_entry(bob, "Crypt · today", "Ada");
    terminal_wait_for(bob, "That is today");
    quit(bob);
    struct terminal *watcher = ssh_terminal(server, "bob", "--watch");
    terminal_click_on(watcher, "Ada");
    terminal_wait_for(watcher, "That is today");

    bob = ssh_play(server, "bob", "--daily");
    die_and_answer(bob, seed, "Bob");
    terminal_wait_for(bob, "Next daily in");
    terminal_type(bob, TYPE_ESCAPE);
    terminal_wait_gone(bob, "Next daily in");
    replay_entry(bob, "Crypt · today", "Ada");
    terminal_wait_for(bob, "Playing");
    terminal_click_on(watcher, "Ada");
    terminal_wait_for(watcher, "Watching Ada");
    quit(watcher);
    quit(bob);
    quit(ada);
}

static void without_a_terminal_the_game_is_plain_and_says_how_to_get_the_screen(void **state)
{
    const struct server *server = serve(state);
    struct finished run = ssh_run(server, "ada", NULL, "--mode tower --seed 2BE569", NULL);

    assert_contains(run.err, "For the full screen, add -t: ssh -t -p ");
    assert_contains(run.out, "2BE569");
    assert_null(strchr(run.out, '\033'));
    finished_free(&run);
    ssh_expect(server, "ada", "--export", 0, "tower");
    ssh_expect(server, "ada", "--seed nonsense", 2, "such as 2BE569");
}

static void settings_and_unlocks_belong_to_the_key(void **state)
{
    const struct server *server = serve(state);

    ssh_expect(server, "ada", "--rung 3", 1, "ung");
    struct terminal *ada = ssh_play(server, "ada", ON_SEED);
    choose_from_menu(ada, "Settings");
    terminal_wait_for(ada, "Theme");
    terminal_type(ada, TYPE_UP);
    terminal_click_on(ada, "Unlock");
    quit(ada);
    ssh_expect(server, "ada", "--rung 3", 0, "ower");
    ssh_expect(server, "ada", "--export", 0, "rung 3");
    ssh_expect(server, "bob", "--rung 3", 1, "ung");
}

static void assert_tends(const struct server *server, const char *subcommand, const char *operand,
                         int status, const char *words)
{
    struct finished run = server_tend(server, subcommand, operand);

    assert_contains(status == 0 ? run.out : run.err, words);
    assert_int_equal(run.status, status);
    finished_free(&run);
}

static void the_administrator_strikes_an_entry_or_a_key(void **state)
{
    const struct server *server = serve(state);

    assert_tends(server, "status", NULL, 0, "0 connected");
    assert_tends(server, "entries", NULL, 0, "");
    assert_tends(server, "dismiss", NULL, 0, "");
    quit(reach_board(server, "ada", "Ada"));
    struct terminal *bob = reach_board(server, "bob", "Bob");
    open_entry(bob, "Crypt · chosen", "Ada");
    struct finished entries = server_tend(server, "entries", "ada");
    assert_null(strstr(entries.out, "Bob"));
    entries.out[strcspn(entries.out, " ")] = '\0';
    assert_tends(server, "strike", entries.out, 0, "Struck 1 entry");
    assert_tends(server, "strike", entries.out, 1, "there is no entry");
    finished_free(&entries);
    terminal_click_on(bob, "Watch the replay");
    terminal_wait_for(bob, "This host no longer has");
    ssh_expect(server, "ada", "--scores", 0, "Bob");
    assert_board_lacks(server, "Ada");

    assert_tends(server, "bar", "Eve", 1, "there is no player");
    assert_tends(server, "bar", "Bob", 0, "struck 1 entry");
    terminal_wait_output(bob, "has barred your key");
    terminal_close(bob);
    ssh_expect(server, "bob", "", 1, "has barred your key");
    assert_tends(server, "unbar", "Bob", 0, "");
    ssh_expect(server, "bob", "--dump", 0, "2BE569");
    assert_board_lacks(server, "Bob");
}

static speed_t speed_on_host(const struct server *server)
{
    struct text path = TEXT_OF_SIZE(64);
    struct termios modes;

    text_add(&path, "/proc/%ld/fd/0", (long)server_only_game(server));
    const int line = open(path.bytes, O_RDONLY | O_NOCTTY);
    assert_int_equal(tcgetattr(line, &modes), 0);
    close(line);
    return cfgetospeed(&modes);
}

static void assert_plays_in_full_colour(const struct server *server, const char *term,
                                        speed_t speed, enum mode mode)
{
    struct game game = script_start(SEED);
    struct ssh_line line;

    ssh_line_for(&line, server, term, LIST("-t"),
                 mode == MODE_CRYPT ? "--set repeat_guard=off --mode crypt " ON_SEED
                                    : "--set repeat_guard=off --mode tower " ON_SEED);
    struct terminal *player =
        TERMINAL(.argv = line.argv, .term = term, .speed = speed, .columns = 120, .rows = 45);
    terminal_wait_for(player, "Floor ");
    assert_int_equal(speed_on_host(server), speed);
    if (mode == MODE_CRYPT) {
        script_type_moves(player, &game, 3);
    } else {
        terminal_type(player, "e");
        terminal_wait_for(player, "Charge ■");
    }
    assert_contains(terminal_output(player, NULL), "38;2;");
    assert_null(strstr(terminal_output(player, NULL), "38;5;"));
    terminal_type(player, TYPE_CONTROL_C);
    assert_int_equal(terminal_wait_exit(player), 0);
    terminal_assert_restored(player);
    terminal_close(player);
    server_wait_for_games(server, 0);
}

/*
 * COLORTERM is not sent, and few hosts have terminfo entries for these names. A game that believed
 * in 300 baud would take minutes over a frame.
 */
static void a_terminal_is_known_by_its_name_and_is_fast_whatever_it_claims(void **state)
{
    static const char *const terms[] = {"xterm-kitty", "xterm-ghostty", "alacritty", "foot",
                                        "wezterm"};
    const struct server *server = serve(state);

    for (size_t at = 0; at < COUNT_OF(terms); at++) {
        assert_plays_in_full_colour(server, terms[at], at == 0 ? B300 : B9600, MODE_CRYPT);
        assert_plays_in_full_colour(server, terms[at], at == 0 ? B300 : B9600, MODE_TOWER);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SERVER(a_dropped_line_loses_nothing_and_keys_are_apart),
        WITH_SERVER(logging_in_again_takes_over_but_printing_or_a_wrong_call_does_not),
        WITH_SERVER(a_name_is_asked_for_once_is_unique_and_can_be_changed),
        WITH_SERVER(a_visit_allows_five_changes_of_name),
        WITH_SERVER(moves_typed_ahead_of_a_death_stay_out_of_the_name),
        WITH_SERVER(every_entry_has_a_recording_for_anyone_and_for_the_tools),
        WITH_SERVER(a_watcher_follows_on_their_own_terminal_until_the_player_opts_out),
        WITH_SERVER(the_hosts_own_screens_outlast_resizes),
        WITH_SERVER(the_daily_is_hidden_live_and_recorded_until_ones_own_try_ends),
        WITH_SERVER(without_a_terminal_the_game_is_plain_and_says_how_to_get_the_screen),
        WITH_SERVER(a_terminal_is_known_by_its_name_and_is_fast_whatever_it_claims),
        WITH_SERVER(settings_and_unlocks_belong_to_the_key),
        WITH_SERVER(the_administrator_strikes_an_entry_or_a_key),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
