/* The two ways to a server, `try` and `config`, and what each lets in. */
#include <arpa/inet.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "engine/array.h"
#include "hosting/rig/facts.h"
#include "hosting/rig/isolation.h"
#include "hosting/rig/refusals.h"
#include "hosting/rig/script.h"
#include "hosting/rig/security_key.h"
#include "support/test.h"
#include "util/text.h"

#define UNIT "/etc/systemd/system/shufflecrypt-host.service"

static void try_prints_a_line_that_works_and_runs_games_as_nobody(void **state)
{
    struct server *server = *state;
    const struct path spaced = path_in(&server->scratch, "a folder/in depth");
    struct text line = TEXT_OF_SIZE(2048);

    isolate_or_skip();
    server->data = path_in(&spaced, "data");
    server_start(
        server,
        LIST(HOST_PROGRAM, "try", "--port=0", "--memory", MEMORY_LIMIT, "--dir", spaced.text), NULL,
        "Ctrl-C");
    char *said = server_log(server);
    const char *ssh = strstr(said, "ssh -t ");
    const char *key = strstr(said, "-i '");
    assert_true(ssh != NULL && key != NULL);
    text_add(&line, "exec %.*s -F /dev/null -oIdentityAgent=none %.*s", (int)strcspn(ssh, "\n"),
             ssh, (int)strcspn(key, "\n"), key);
    free(said);

    struct terminal *player = TERMINAL(.argv = LIST("sh", "-c", line.bytes));
    terminal_wait_for(player, "Run 1");
    assert_runs_as(server_only_game(server), "nobody");
    setenv("DIR", spaced.text, 1);
    shell(INSTALLED_HOST " status --dir \"$DIR\" | grep '^1 connected'");

    assert_int_equal(server_stop(server, SIGINT), 0);
    assert_int_equal(terminal_wait_exit(player), 0);
    terminal_assert_restored(player);
    server_wait_for_games(server, 0);
    terminal_close(player);
}

static void try_gives_only_the_game_and_stops_on_sigterm(void **state)
{
    struct server *server = *state;

    isolate_or_skip();
    server_try(server, NULL);
    assert_only_the_game(server, "ada");
    ssh_expect(server, "ada", "--help", 0, "--watch");
    ssh_expect(server, GUEST, "--help", 255, "Permission denied");
    assert_int_equal(server_stop(server, SIGTERM), 0);
    ssh_expect(server, "ada", "--help", 255, "Connection refused");
}

static bool sshd_has_pam(void)
{
    struct finished run =
        process_run(LIST("sh", "-c", "sshd -t -f /dev/null -o UsePAM=yes"), NULL, NULL);
    const bool has = strstr(run.err, "Unsupported option") == NULL;

    finished_free(&run);
    return has;
}

static void isolate_for_guests_or_skip(void)
{
    isolate_or_skip();
    if (!sshd_has_pam()) {
        print_message("# this test needs an sshd with PAM\n");
        skip();
    }
}

static void assert_try_fails(const struct server *server, const char *port, const char *words)
{
    struct finished run = process_run(
        LIST(HOST_PROGRAM, "try", "--dir", server->scratch.text, "--port", port), NULL, NULL);

    assert_contains(run.err, words);
    assert_int_equal(run.status, 1);
    finished_free(&run);
}

static void try_works_while_root_is_locked_and_pam_denies_unknown_services(void **state)
{
    struct server *server = *state;

    isolate_or_skip();
    shell("usermod --password '!' root\n"
          "printf '%s required pam_deny.so\\n' auth account session password >/etc/pam.d/other");
    if (sshd_has_pam()) {
        server_try(server, NULL);
        struct finished run = ssh_run(server, "ada", NULL, "--version", NULL);
        assert_int_equal(run.status, 0);
        assert_ptr_equal(strstr(run.out, "shufflecrypt"), run.out);
        finished_free(&run);
        terminal_close(ssh_play(server, "ada", ""));
    } else {
        assert_try_fails(server, "0", "run try as an ordinary user");
    }
    shell("usermod --password '*' root");
}

static void the_advice_on_keys_overrules_an_agent(void **state)
{
    struct server *server = *state;

    isolate_or_skip();
    server_try(server, NULL);
    ssh_expect(server, "ada", "--help", 0, "-o IdentitiesOnly=yes -i KEY_FILE");
    setenv("ADA", server_key(server, "ada").text, 1);
    setenv("BOB", server_key(server, "bob").text, 1);
    setenv("KNOWN_HOSTS", server->known_hosts.text, 1);
    setenv("PORT", server->port, 1);
    shell("ssh-agent -a \"$ADA.agent\" sh -ec 'ssh-add -q \"$ADA\"\n"
          "own=\"-F /dev/null -oUserKnownHostsFile=$KNOWN_HOSTS\"\n"
          "print() { ssh-keygen -lf \"$1\" | cut -d\" \" -f2; }\n"
          "said=$(ssh $own -i \"$BOB\" -p $PORT root@127.0.0.1 -- --version 2>&1)\n"
          "echo \"$said\" | grep -F \"$(print \"$ADA\")\"\n"
          "advice=$(echo \"$said\" | sed -n \"s|^  ssh -t \\(.*\\)KEY_FILE|\\1$BOB|p\")\n"
          "ssh $own $advice -- --version 2>&1 | grep -F \"$(print \"$BOB\")\"'");
}

static void start_as_an_ordinary_user(struct server *server)
{
    setenv("SCRATCH", server->scratch.text, 1);
    shell("id tester || useradd --uid $((60000 + $$ % 4000)) --home-dir /run/tester --create-home "
          "--shell /bin/bash tester\n"
          "echo 'echo noise from bashrc' >/run/tester/.bashrc\n"
          "chown tester \"$SCRATCH\"");
    server_try_as(server, INSTALLED_HOST, "tester", NULL);
}

static void try_works_for_an_ordinary_user(void **state)
{
    struct server *server = *state;

    isolate_or_skip();
    start_as_an_ordinary_user(server);
    struct terminal *player = ssh_play(server, "ada", "");
    assert_runs_as(server_only_game(server), "tester");
    assert_null(strstr(terminal_output(player, NULL), "noise"));
    assert_int_equal(server_stop(server, SIGTERM), 0);
    server_wait_for_games(server, 0);
    shell("test -z \"$(find /tmp -maxdepth 1 -name 'sshauth.*' -user tester)\"");
    terminal_close(player);
}

static void try_says_when_it_cannot_give_terminals(void **state)
{
    struct server *server = *state;

    isolate_or_skip();
    shell("mount -t devpts -o newinstance,mode=600,ptmxmode=666 devpts /dev/pts");
    start_as_an_ordinary_user(server);
    char *said = server_log(server);
    assert_contains(said, "ssh -T ");
    assert_contains(said, "gid=5");
    free(said);
    ssh_expect(server, "ada", "", 0, "Run 1");
    shell("umount /dev/pts");
}

static void try_names_what_stands_in_its_way(void **state)
{
    char port[8];

    isolate_or_skip();
    const int taken = listen_anywhere(port);
    assert_try_fails(*state, port, "choose another with --port");
    close(taken);
    shell("while sshd=$(which sshd); do mount --bind /dev/null \"$sshd\"; echo \"$sshd\"; done "
          ">/run/hidden");
    assert_try_fails(*state, "0", "install the package openssh-server");
    shell("xargs umount </run/hidden");
}

static void try_says_what_is_wrong_with_its_folder_or_the_game(void **state)
{
    const struct server *server = *state;

    isolate_or_skip();
    setenv("SCRATCH", server->scratch.text, 1);
    shell("cd \"$SCRATCH\"; host=" INSTALLED_HOST "\n"
          "says() { words=$1; shift; timeout 20 \"$@\" --port 0 2>&1 | grep -F \"$words\"; }\n"
          "says 'HOME is not set' env -u HOME -u XDG_DATA_HOME $host try\n"
          "touch file; says 'choose another --dir' env XDG_DATA_HOME=\"$PWD/file\" $host try\n"
          "mkdir old; touch old/host_key; says 'a new pair is made' $host try --dir old\n"
          "cp $host .; says 'the game is not at' ./shufflecrypt-host try --dir new");
}

static void a_folder_that_root_owns_is_refused(void **state)
{
    struct server *server = *state;

    isolate_or_skip();
    server_try(server, NULL);
    assert_int_equal(chown(server->data.text, 0, 0), 0);
    ssh_expect(server, "ada", "", 1, "never runs as root");
}

/* Runs the script, and then the unit's command with only the capabilities that the unit leaves. */
static void start_public(struct server *server, const char *limits)
{
    close(listen_anywhere(server->port));
    snprintf(server->account, sizeof server->account, "crypt-test");
    server->data = (struct path){"/run/crypt games"};
    server->known_hosts = path_in(&server->scratch, "known_hosts");
    setenv("PORT", server->port, 1);
    setenv("LIMITS", limits, 1);
    setenv("KNOWN_HOSTS", server->known_hosts.text, 1);
    shell(
        "rm -rf '/run/crypt games'\n" INSTALLED_HOST " config --listen 127.0.0.1 --port $PORT "
        "--account crypt-test --dir '/run/crypt games' --hostname crypt.example "
        "--memory " MEMORY_LIMIT " $LIMITS | sh\n"
        "echo \"[127.0.0.1]:$PORT $(cat /etc/shufflecrypt-host/host_key.pub)\" >\"$KNOWN_HOSTS\"");
    server_start(server,
                 LIST("sh", "-c",
                      "kept=$(sed -n 's/^CapabilityBoundingSet=/ /p' " UNIT
                      " | sed 's/ CAP_/,+/g' | tr A-Z a-z)\n"
                      "exec setpriv --no-new-privs --bounding-set=-all$kept "
                      "$(sed -n 's/^ExecStart=//p' " UNIT ")"),
                 NULL, "Server listening");
}

static void a_public_host_admits_keys_and_guests_to_the_game_alone(void **state)
{
    struct server *server = *state;

    isolate_or_skip();
    start_public(server, "");
    shell(INSTALLED_HOST " status --dir '/run/crypt games' | grep '^0 connected'");
    struct terminal *player = ssh_play(server, "ada", "");
    assert_runs_as(server_only_game(server), "crypt-test");
    assert_false(terminal_shows(player, "guest"));
    shell("eval \"$(sed -n 's/^ExecStop=-//p' " UNIT ")\"");
    assert_int_equal(terminal_wait_exit(player), 0);
    terminal_assert_restored(player);
    terminal_close(player);
    ssh_expect(server, "ada", "--export", 0, "crypt");
    const char *visitor = sshd_has_pam() ? GUEST : "bob";
    ssh_expect(server, visitor, "--help", 0, "crypt-test@crypt.example");
    assert_only_the_game(server, visitor);
    ssh_expect(server, "ada", "sh", 2, "runs only the game");

    snprintf(server->account, sizeof server->account, "root");
    ssh_expect(server, "ada", "--help", 255, "Permission denied");
}

static void slips_in_logging_in_shut_nobody_out(void **state)
{
    struct server *server = *state;

    isolate_or_skip();
    start_public(server, "");
    struct server mistaken = *server;
    snprintf(mistaken.account, sizeof mistaken.account, "ada");
    for (size_t slip = 0; slip < 5; slip++)
        ssh_expect(&mistaken, "ada", "--help", 255, "Permission denied");
    mistaken = *server;
    mistaken.known_hosts = path_in(&server->scratch, "no_hosts");
    for (size_t slip = 0; slip < 20; slip++)
        ssh_expect(&mistaken, "ada", "--help", 255, "Host key verification failed");
    ssh_expect(server, "bob", "--help", 0, "--watch");
}

static void a_first_visitor_has_time_to_check_the_fingerprint(void **state)
{
    struct server *server = *state;

    isolate_or_skip();
    start_public(server, "");
    struct terminal *player =
        TERMINAL(.argv = LIST("ssh", "-t", "-F", "/dev/null", "-p", server->port,
                              "-oIdentityAgent=none", "-oUserKnownHostsFile=/dev/null", "-i",
                              server_key(server, "ada").text, "crypt-test@127.0.0.1"));
    terminal_wait_for(player, "(yes/no");
    sleep((unsigned)sample_size(0, 45)); /* only in the long check */
    terminal_type(player, "yes" TYPE_ENTER);
    terminal_wait_for(player, "Run 1");
    terminal_close(player);
}

static void a_security_key_that_needs_no_touch_is_a_player(void **state)
{
    struct server *server = *state;

    isolate_or_skip();
    start_public(server, "");
    struct finished run = ssh_run_with_security_key(server, "--version");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "Your key is new here");
    finished_free(&run);
}

static void guests_are_told_how_to_stay_and_leave_little_behind(void **state)
{
    struct server *server = *state;

    isolate_for_guests_or_skip();
    start_public(server, "--guests-kept 1");
    struct terminal *guest = ssh_play(server, GUEST, "--seed 2BE569");
    terminal_wait_for(guest, "You are a guest");
    for (size_t visit = 0; visit < 3; visit++)
        ssh_expect(server, GUEST, "", 0, "ssh-keygen");
    shell("test $(ls '/run/crypt games/guests' | wc -l) = 2");

    script_type_death(guest, 0x2BE569);
    terminal_wait_for(guest, "RUN ENDED");
    terminal_type(guest, TYPE_CONTROL_C);
    assert_int_equal(terminal_wait_exit(guest), 0);
    terminal_close(guest);
    shell("cd '/run/crypt games'; test $(ls guests | wc -l) = 1; test ! -s xlogfile");
}

static void assert_guest_waits(const struct server *server, uint32_t turns, bool saved)
{
    struct text waits = TEXT_OF_SIZE(1 << 18);

    for (uint32_t turn = 0; turn < turns; turn++)
        text_add(&waits, "wait\n");

    struct finished run = ssh_run(server, GUEST, NULL, "--mode tower", waits.bytes);
    assert_int_equal(strstr(run.err, "was not saved") == NULL, saved);
    finished_free(&run);
}

/* A wait takes a little over six bytes, with its share of the hashes. */
static void a_guests_run_cannot_outgrow_the_guests_disk(void **state)
{
    isolate_for_guests_or_skip();
    start_public(*state, "--guest-disk 128");
    assert_guest_waits(*state, 15000, true);
    assert_guest_waits(*state, 50000, false);
    shell("test -z \"$(find '/run/crypt games/guests' -size +128k)\"");
}

/* Gives the connection if sshd greets it, and -1 if sshd drops it. */
static int knock(const struct server *server)
{
    const struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)strtoul(server->port, NULL, 10)),
        .sin_addr.s_addr = htonl(INADDR_LOOPBACK),
    };
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    char greeting[4] = "";

    assert_int_equal(connect(connection, (const struct sockaddr *)&address, sizeof address), 0);
    if (recv(connection, greeting, sizeof greeting, MSG_WAITALL) == sizeof greeting &&
        memcmp(greeting, "SSH-", sizeof greeting) == 0)
        return connection;
    close(connection);
    return -1;
}

static void assert_six_may_wait_to_log_in(struct server *server, const char *limits, bool sit_out)
{
    int waiting[6];
    char rest[256];

    start_public(server, limits);
    for (size_t at = 0; at < COUNT_OF(waiting); at++) {
        waiting[at] = knock(server);
        assert_true(waiting[at] >= 0);
    }
    for (uint32_t more = 0; more < 100; more++)
        assert_int_equal(knock(server), -1);
    shell("cd /etc/shufflecrypt-host\n"
          "./shufflecrypt-sshd -T -f sshd_config | grep -qix 'logingracetime 120'");
    for (size_t at = 0; at < COUNT_OF(waiting); at++) {
        while (sit_out && read(waiting[at], rest, sizeof rest) > 0)
            continue;
        close(waiting[at]);
    }
    server_stop(server, SIGTERM);
}

static void connections_that_do_not_log_in_are_limited(void **state)
{
    isolate_or_skip();
    assert_six_may_wait_to_log_in(*state, "--players 2", false);
    /* Only the long check sits out the two minutes. */
    assert_six_may_wait_to_log_in(*state, "--address-connections 2", sample_size(0, 1));
}

static void systemd_accepts_the_unit_and_a_second_set_up_keeps_the_key(void **state)
{
    isolate_or_skip();
    if (!has_program("systemd-analyze")) {
        print_message("# this test needs systemd-analyze\n");
        skip();
    }
    start_public(*state, "");
    shell("said=$(systemd-analyze verify " UNIT " 2>&1) && test -z \"$said\" || "
          "{ echo \"$said\"; false; }\n"
          "for line in Wants=network-online.target After=network-online.target RestartSec=5; do\n"
          "    grep -qx $line " UNIT "\n"
          "done\n"
          "cd /etc/shufflecrypt-host; before=$(cat host_key.pub)\n" INSTALLED_HOST
          " config --account crypt-test --dir '/run/crypt games' --listen 127.0.0.1 | sh\n"
          "test \"$(cat host_key.pub)\" = \"$before\"\n" INSTALLED_HOST
          " config --account crypt-test pam | cmp - /etc/pam.d/shufflecrypt-sshd\n"
          "! " INSTALLED_HOST " config --account daemon --dir /run/other | sh");
}

static void the_set_up_takes_over_no_folder_of_another_account(void **state)
{
    (void)state;
    isolate_or_skip();
    shell("mkdir -m 755 /run/srv\n" INSTALLED_HOST
          " config --account crypt-test --dir /run/srv | sh 2>&1 | grep 'another --dir'\n"
          "test \"$(stat -c %U:%a /run/srv)\" = root:755");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SERVER(try_prints_a_line_that_works_and_runs_games_as_nobody),
        WITH_SERVER(try_gives_only_the_game_and_stops_on_sigterm),
        WITH_SERVER(try_works_while_root_is_locked_and_pam_denies_unknown_services),
        WITH_SERVER(try_works_for_an_ordinary_user),
        WITH_SERVER(a_folder_that_root_owns_is_refused),
        WITH_SERVER(a_public_host_admits_keys_and_guests_to_the_game_alone),
        WITH_SERVER(slips_in_logging_in_shut_nobody_out),
        WITH_SERVER(a_first_visitor_has_time_to_check_the_fingerprint),
        WITH_SERVER(a_security_key_that_needs_no_touch_is_a_player),
        WITH_SERVER(the_advice_on_keys_overrules_an_agent),
        WITH_SERVER(guests_are_told_how_to_stay_and_leave_little_behind),
        WITH_SERVER(a_guests_run_cannot_outgrow_the_guests_disk),
        WITH_SERVER(connections_that_do_not_log_in_are_limited),
        WITH_SERVER(systemd_accepts_the_unit_and_a_second_set_up_keeps_the_key),
        cmocka_unit_test(the_set_up_takes_over_no_folder_of_another_account),
        WITH_SERVER(try_says_when_it_cannot_give_terminals),
        WITH_SERVER(try_names_what_stands_in_its_way),
        WITH_SERVER(try_says_what_is_wrong_with_its_folder_or_the_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
