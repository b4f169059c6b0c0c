#include "hosting/rig/refusals.h"

#include <poll.h>
#include <unistd.h>

#include "support/test.h"
#include "util/text.h"

static void assert_ssh_fails(const struct server *server, const char *key,
                             const char *const flags[], const char *command, const char *words)
{
    struct finished run = ssh_run(server, key, flags, command, NULL);

    assert_contains(run.err, words);
    assert_int_not_equal(run.status, 0);
    finished_free(&run);
}

static void assert_no_commands(const struct server *server, const char *key)
{
    const struct path trace = path_in(&server->data, "trace");
    struct text command = TEXT_OF_SIZE(1024);

    text_add(&command, "--scores ; touch %s", trace.text);
    ssh_expect(server, key, command.bytes, 2, "\";\" is not one of its options");
    assert_int_not_equal(access(trace.text, F_OK), 0);
    ssh_expect(server, key, "--replay xlogfile", 2, "\"--replay\" is not");
    ssh_expect(server, key, "scp -f xlogfile", 2, "\"scp\" is not");
    assert_ssh_fails(server, key, LIST("-s"), "sftp", "subsystem request failed");
}

static void assert_no_forwarding(const struct server *server, const char *key)
{
    char port[8];
    struct pollfd target = {.fd = listen_anywhere(port), .events = POLLIN};
    struct text outward = TEXT_OF_SIZE(64);
    struct text inward = TEXT_OF_SIZE(64);

    text_add(&outward, "127.0.0.1:%s", port);
    text_add(&inward, "127.0.0.1:0:127.0.0.1:%s", port);
    assert_ssh_fails(server, key, LIST("-W", outward.bytes), NULL, "administratively prohibited");
    assert_ssh_fails(server, key, LIST("-oExitOnForwardFailure=yes", "-N", "-R", inward.bytes),
                     NULL, "port forwarding failed");
    assert_int_equal(poll(&target, 1, 0), 0);
    close(target.fd);
}

void assert_only_the_game(const struct server *server, const char *key)
{
    assert_no_commands(server, key);
    assert_no_forwarding(server, key);
}
