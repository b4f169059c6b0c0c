/* What a player or an administrator may ask for. */
#include <string.h>

#include "config.h"
#include "engine/array.h"
#include "hosting/login/login.h"
#include "hosting/login/request.h"
#include "support/process.h"
#include "support/test.h"

static void assert_matches(const char *command, const char *options, enum request_kind kind)
{
    struct text why = TEXT_OF_SIZE(256);
    struct text joined = TEXT_OF_SIZE(1024);
    struct ssh_request request;

    assert_true(request_match(command, &request, &why));
    for (size_t at = 0; at < request.count; at++)
        text_add(&joined, "%s%s", at > 0 ? " " : "", request.options[at]);
    assert_string_equal(joined.bytes, options);
    assert_int_equal(request.kind, kind);
}

static void assert_refused(const char *command, const char *reason)
{
    struct text why = TEXT_OF_SIZE(256);
    struct ssh_request request;

    assert_false(request_match(command, &request, &why));
    assert_contains(why.bytes, reason);
}

static void listed_options_reach_the_game_one_word_each(void **state)
{
    (void)state;
    assert_matches("", "", REQUEST_PLAY);
    assert_matches(" --seed \t#2be569  --mode=tower\r\n", "--seed=2BE569 --mode=tower",
                   REQUEST_PLAY);
    assert_matches("--set ascii=on --daily", "--set=ascii=on --daily", REQUEST_PLAY);
    assert_matches("-- shufflecrypt --seed 1", "--seed=000001", REQUEST_PLAY);
    assert_matches("--watch --plain", "--watch --plain", REQUEST_WATCH);
    assert_matches("--scores --watch --ascii", "--scores --watch --ascii", REQUEST_PRINT);
    assert_matches("--kit --replay", "--kit=--replay", REQUEST_PLAY);
}

static void bare_words_and_wrapped_seeds_become_options(void **state)
{
    (void)state;
    assert_matches("tower daily", "--mode=tower --daily", REQUEST_PLAY);
    assert_matches("shufflecrypt 2be569. Crypt --plain", "--seed=2BE569 --mode=Crypt --plain",
                   REQUEST_PLAY);
    assert_matches("--seed \"2BE569\"", "--seed=2BE569", REQUEST_PLAY);
    assert_matches("--seed= 2BE569 ", "--seed=2BE569", REQUEST_PLAY);
    assert_matches("tower --scores", "--mode=tower --scores", REQUEST_PRINT);
    assert_refused("2BE 569", "'569' is a second seed");
    assert_refused("--mode crypt tower", "'tower' is a second mode");
}

static void anything_else_is_refused_with_its_reason(void **state)
{
    (void)state;
    assert_refused("sh", "\"sh\" is not one of its options");
    assert_refused("--replay run.replay", "\"--replay\" is not");
    assert_refused("--rep", "\"--rep\" is not");
    assert_refused("--daily; id", "\"--daily;\" is not");
    assert_refused("--score", "the nearest is --scores");
    assert_refused("--seed", "needs a value: --seed HEX");
    assert_refused("--seed=", "needs a value");
    assert_refused("--daily=yes", "takes no value");
    assert_refused("--seed $(id)", "is no value for --seed");
    assert_refused("--seed 1234567", "such as 2BE569");
    assert_refused("--mode attic", "crypt|tower");
    assert_refused("--set theme=../config", "is no value for --set");
}

static void the_limits_of_size_are_exact(void **state)
{
    struct text command = TEXT_OF_SIZE(1024);
    struct text why = TEXT_OF_SIZE(256);
    struct ssh_request request;

    (void)state;
    for (size_t count = 0; count < REQUEST_OPTIONS_MAX; count++)
        text_add(&command, "--new ");
    text_add(&command, "%*s", REQUEST_BYTES_MAX - (int)command.length, "");
    assert_true(request_match(command.bytes, &request, &why));
    text_add(&command, " ");
    assert_refused(command.bytes, "longer than 512 bytes");
    memcpy(command.bytes + REQUEST_BYTES_MAX - 8, "--new", sizeof "--new");
    assert_refused(command.bytes, "more than 16 options");
}

static void an_address_is_a_machine_or_an_ipv6_network(void **state)
{
    static const char *const pairs[][2] = {
        {"192.0.2.7 50000 192.0.2.1 22", "192.0.2.7"},
        {"::ffff:192.0.2.7 50000 ::1 22", "192.0.2.7"},
        {"2001:db8:1:2:3:4:5:6 50000 ::1 22", "2001:db8:1:2::"},
        {"fe80::1%eth0 50000 ::1 22", "fe80::"},
        {"../up 1 2 3", "unknown"},
    };

    (void)state;
    for (size_t at = 0; at < COUNT_OF(pairs); at++) {
        struct text address = TEXT_OF_SIZE(ADDRESS_BYTES);

        caller_address(pairs[at][0], &address);
        assert_string_equal(address.bytes, pairs[at][1]);
    }
}

static void assert_host(const char *const argv[], int status, const char *words)
{
    struct finished run = process_run(argv, LIST("SSH_CONNECTION", "SSH_USER_AUTH"), NULL);

    assert_contains(status == 0 ? run.out : run.err, words);
    assert_int_equal(run.status, status);
    finished_free(&run);
}

static void the_command_explains_itself_and_each_wrong_call(void **state)
{
    (void)state;
    assert_host(LIST(HOST_PROGRAM, "--help"), 0, "strike");
    assert_host(LIST(HOST_PROGRAM, "-h"), 0, "strike");
    assert_host(LIST(HOST_PROGRAM, "--version"), 0, PACKAGE_VERSION);
    assert_host(LIST(HOST_PROGRAM, "try", "--help"), 0, "--guests-kept");
    assert_host(LIST(HOST_PROGRAM), 2, "shufflecrypt-host try");
    assert_host(LIST(HOST_PROGRAM, "confg"), 2, "did you mean config?");
    assert_host(LIST(HOST_PROGRAM, "try", "--port", "70000"), 2, "65535");
    assert_host(LIST(HOST_PROGRAM, "config", "--players", "0"), 2, "--players");
    assert_host(LIST(HOST_PROGRAM, "config", "nginx"), 2, "sshd, pam or unit");
    assert_host(LIST(HOST_PROGRAM, "config", "--account", "root"), 2, "never runs as root");
    assert_host(LIST(HOST_PROGRAM, "config", "--account", "a b"), 2, "letters, digits");
    assert_host(LIST(HOST_PROGRAM, "config", "--dir", "games"), 2, "absolute");
    assert_host(LIST(HOST_PROGRAM, "config", "--dir", "/it's"), 2, "without quotes");
    assert_host(LIST(HOST_PROGRAM, "strike"), 2, "ENTRY is missing");
    assert_host(LIST(HOST_PROGRAM, "session"), 1, "for sshd to run");
    assert_host(LIST(HOST_PROGRAM, "status", "--dir", "/no/such"), 1, "cannot enter");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listed_options_reach_the_game_one_word_each),
        cmocka_unit_test(bare_words_and_wrapped_seeds_become_options),
        cmocka_unit_test(anything_else_is_refused_with_its_reason),
        cmocka_unit_test(the_limits_of_size_are_exact),
        cmocka_unit_test(an_address_is_a_machine_or_an_ipv6_network),
        cmocka_unit_test(the_command_explains_itself_and_each_wrong_call),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
