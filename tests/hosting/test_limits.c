/* Past each limit a person is told why, and those who are playing play on. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "hosting/rig/facts.h"
#include "hosting/rig/isolation.h"
#include "hosting/rig/script.h"
#include "hosting/rig/server.h"
#include "support/terminal/pty.h"
#include "support/test.h"
#include "util/text.h"

#define SEED 0x2BE569
#define ON_SEED "--seed 2BE569"

static void assert_plays_on(struct terminal *player)
{
    struct game game = script_start(SEED);

    script_type_moves(player, &game, 3);
    assert_false(terminal_shows(player, "ot saving"));
    terminal_close(player);
}

static void a_full_host_turns_others_away_but_not_a_player_who_returns(void **state)
{
    isolate_or_skip();
    server_try(*state, LIST("--players", "1"));
    struct terminal *stale = ssh_play(*state, "ada", ON_SEED);
    ssh_expect(*state, "bob", "", 1, "this host is full");
    assert_plays_on(ssh_play(*state, "ada", ""));
    terminal_close(stale);
    server_wait_for_games(*state, 0);
    ssh_expect(*state, "bob", "", 0, "Run 1");
}

static void an_address_has_so_many_connections(void **state)
{
    isolate_or_skip();
    server_try(*state, LIST("--address-connections", "1"));
    struct terminal *player = ssh_play(*state, "ada", ON_SEED);
    ssh_expect(*state, "bob", "", 1, "too many connections from your address");
    assert_plays_on(player);
}

static void an_address_has_so_many_new_keys(void **state)
{
    isolate_or_skip();
    server_try(*state, LIST("--address-keys", "1"));
    ssh_expect(*state, "ada", "", 0, "Run 1");
    ssh_expect(*state, "bob", "", 1, "too many new keys from your address");
    ssh_expect(*state, "ada", "", 0, "Run 1");
}

static void an_idle_player_is_told_and_keeps_the_run(void **state)
{
    isolate_or_skip();
    server_try(*state, LIST("--idle", "1"));
    struct terminal *player = ssh_terminal(*state, "ada", ON_SEED);
    terminal_wait_output(player, "after 1 second without input. Your run is waiting");
    assert_int_equal(terminal_wait_exit(player), 0);
    terminal_close(player);
    ssh_expect(*state, "ada", "--export", 0, "2BE569");
}

/* Stands in for many runs. */
static void fill_folder_of_only_player(const struct server *server)
{
    setenv("DATA", server->data.text, 1);
    shell("cd \"$DATA\"/players/*; truncate -s 1M ballast");
}

static void a_player_past_their_disk_starts_no_run_but_others_do(void **state)
{
    isolate_or_skip();
    server_try(*state, LIST("--player-disk", "512"));
    ssh_expect(*state, "ada", ON_SEED, 0, "Run 1");
    fill_folder_of_only_player(*state);
    ssh_expect(*state, "ada", "--new", 0, "fill the 512 KiB");
    assert_plays_on(ssh_play(*state, "ada", ""));
    ssh_expect(*state, "bob", "--new", 0, "Run 1");
}

static void one_confirmed_step_frees_the_disk_of_old_recordings(void **state)
{
    const struct server *server = *state;
    bool full = false;

    isolate_or_skip();
    server_try(*state, LIST("--player-disk", "64"));
    for (uint32_t runs = 0; !full; runs++) {
        struct finished begun = ssh_run(server, "ada", NULL, "--mode tower --seed 1", "wait\n");

        assert_true(runs < 16);
        full = strstr(begun.out, "fill the 64 KiB") != NULL;
        finished_free(&begun);
        if (!full) {
            begun = ssh_run(server, "ada", NULL, "", "retire\nyes\n");
            finished_free(&begun);
        }
    }

    struct finished freed = ssh_run(server, "ada", NULL, "--new", "1\n");
    assert_contains(freed.out, "their scores stay");
    assert_contains(freed.out, "There is room again");
    finished_free(&freed);
    ssh_expect(server, "ada", "--new", 0, "Floor 1");
    ssh_expect(server, "ada", "--export --run 1", 0, "run 1");
    ssh_expect(server, "ada", "--export --run 2", 1, "no recording of run 2");
    ssh_expect(server, "ada", "--scores --json", 0, "\"own_rank\":1");
}

static void a_run_under_way_cannot_outgrow_the_allowance(void **state)
{
    const struct server *server = *state;
    struct text waits = TEXT_OF_SIZE(80000);

    isolate_or_skip();
    server_try(*state, LIST("--player-disk", "64"));
    while (!waits.cut)
        text_add(&waits, "wait\n");
    struct finished run = ssh_run(server, "ada", NULL, "--mode tower", waits.bytes);
    assert_contains(run.err, "was not saved");
    finished_free(&run);
    setenv("DATA", server->data.text, 1);
    shell("test $(cat \"$DATA\"/players/*/runs/*.replay | wc -c) -le 65536");
    ssh_expect(server, "ada", "", 0, "resumed");
}

static void a_host_past_its_disk_takes_no_newcomer_and_no_new_run(void **state)
{
    isolate_or_skip();
    server_try(*state, LIST("--total-disk", "1"));
    struct terminal *player = ssh_play(*state, "ada", ON_SEED);
    fill_folder_of_only_player(*state);
    struct finished status = server_tend(*state, "status", NULL);
    assert_contains(status.out, "127.0.0.1\n1 connected, 10");
    finished_free(&status);
    ssh_expect(*state, "bob", "", 1, "no disk left for new players");
    assert_plays_on(player);
    ssh_expect(*state, "ada", "--new", 0, "no disk left for new runs");
}

static void a_game_gets_a_clean_environment_and_bounded_memory(void **state)
{
    struct game game = script_start(SEED);
    struct ssh_line line;

    isolate_or_skip();
    server_try(*state, NULL);
    ssh_line_for(&line, *state, "ada",
                 LIST("-t", "-oSetEnv=COLORTERM=truecolor TERMINFO=/run HOME=/run LD_DEBUG=help"),
                 ON_SEED " --set repeat_guard=off");
    struct terminal *player = TERMINAL(.argv = line.argv, .term = "../../run/x", .locale = "");
    terminal_wait_for(player, "Floor 1");

    const pid_t process = server_only_game(*state);
    const char *variables = process_fact(process, "environ");
    const char *expected = "TERM=unknown\nCOLORTERM=truecolor\nLANG=C.UTF-8\nTZ=UTC0\n";
    assert_memory_equal(variables, expected, strlen(expected));
    for (const char *rest = variables + strlen(expected); *rest; rest += strcspn(rest, "\n") + 1)
        assert_memory_equal(rest, "SHUFFLECRYPT_HOST_", strlen("SHUFFLECRYPT_HOST_"));
    const char *limit = strstr(process_fact(process, "limits"), "data size");
    assert_non_null(limit);
    assert_int_equal(strtoul(limit + strlen("data size"), NULL, 10), strtoul(MEMORY_LIMIT, NULL, 10)
                                                                         << 20);
    script_type_moves(player, &game, 3);
    terminal_close(player);
}

/* On a bare pty, since no emulator could hold such a screen. */
static void assert_absurd_window_shows(const struct server *server, const char *words)
{
    struct ssh_line line;
    struct pty pty;
    char bytes[4096] = "";

    ssh_line_for(&line, server, "bob", LIST("-t"), ON_SEED);
    assert_true(pty_start(
        &pty, &(struct launch){
                  .argv = line.argv, .columns = 65535, .rows = 65535, .home = &server->scratch}));
    for (uint32_t looks = 0; strstr(bytes, words) == NULL;) {
        /* The tail of the last read stays, in case it ended inside the words. */
        const size_t kept = strlen(bytes) < 8 ? strlen(bytes) : 8;
        memmove(bytes, bytes + strlen(bytes) - kept, kept + 1);
        const ssize_t length = read(pty.master, bytes + kept, sizeof bytes - kept - 1);
        if (length > 0)
            bytes[kept + (size_t)length] = '\0';
        else
            keep_waiting(&looks, words);
    }
    pty_close(&pty);
}

static void an_absurd_window_still_plays(void **state)
{
    isolate_or_skip();
    server_try(*state, NULL);
    assert_absurd_window_shows(*state, "Enemies");
}

/* The largest window just fills a mebibyte, in which a game with instruments cannot even start. */
#if !defined __SANITIZE_ADDRESS__ && !defined COUNTS_LINES
static void a_game_past_its_memory_says_so(void **state)
{
    isolate_or_skip();
    server_try(*state, LIST("--memory", "1"));
    struct terminal *player = ssh_play(*state, "ada", ON_SEED);
    assert_absurd_window_shows(*state, "memory");
    assert_plays_on(player);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SERVER(a_full_host_turns_others_away_but_not_a_player_who_returns),
        WITH_SERVER(an_address_has_so_many_connections),
        WITH_SERVER(an_address_has_so_many_new_keys),
        WITH_SERVER(an_idle_player_is_told_and_keeps_the_run),
        WITH_SERVER(a_player_past_their_disk_starts_no_run_but_others_do),
        WITH_SERVER(one_confirmed_step_frees_the_disk_of_old_recordings),
        WITH_SERVER(a_run_under_way_cannot_outgrow_the_allowance),
        WITH_SERVER(a_host_past_its_disk_takes_no_newcomer_and_no_new_run),
        WITH_SERVER(a_game_gets_a_clean_environment_and_bounded_memory),
        WITH_SERVER(an_absurd_window_still_plays),
#if !defined __SANITIZE_ADDRESS__ && !defined COUNTS_LINES
        WITH_SERVER(a_game_past_its_memory_says_so),
#endif
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
