#include "bench/runner.h"

#include "bench/report.h"
#include "engine/game.h"
#include "util/clock.h"
#include "util/text.h"

#include <math.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
    SILENCE_MS = 3,
    PATIENCE_MS = 20000,
};

double milliseconds_now(void)
{
    return (double)clock_nanoseconds() / 1e6;
}

static void begin(struct runner *runner)
{
    runner->length = 0;
    runner->heard[0] = '\0';
    runner->began = milliseconds_now();
}

void runner_start(struct runner *runner, struct launch launch)
{
    launch.home = &runner->home;
    if (launch.columns == 0) {
        launch.columns = 80;
        launch.rows = 24;
    }
    begin(runner);
    if (!pty_start(&runner->pty, &launch))
        report_failure("cannot start a program on a pty");
}

void runner_start_game(struct runner *runner, enum mode mode, uint32_t seed, struct launch launch)
{
    struct text hex = TEXT_OF_SIZE(8);
    text_add(&hex, "%06X", (unsigned)seed);
    const char *const *argv = LIST(GAME_PROGRAM, "--mode", mode_name(mode), "--seed", hex.bytes,
                                   "--set", "repeat_guard=off");
    launch.argv = argv;
    runner->home = folder_make();
    runner_start(runner, launch);
}

double runner_start_bare(struct runner *runner)
{
    runner->home = folder_make();
    runner_start(runner, (struct launch){.argv = LIST(BUILD_DIR "/tests/bench/bare")});
    return runner_await(runner, "@");
}

void runner_end(struct runner *runner)
{
    pty_close(&runner->pty);
    folder_remove(&runner->home);
}

size_t runner_listen(struct runner *runner, int milliseconds)
{
    char bytes[4096];
    poll(&(struct pollfd){.fd = runner->pty.master, .events = POLLIN}, 1, milliseconds);
    const ssize_t count = read(runner->pty.master, bytes, sizeof bytes);
    if (count <= 0)
        return 0;
    runner->last_byte = milliseconds_now();
    const size_t length = (size_t)count;
    if (runner->length + length < sizeof runner->heard) {
        memcpy(runner->heard + runner->length, bytes, length);
        runner->heard[runner->length + length] = '\0';
    }
    runner->length += length;
    return length;
}

static _Noreturn void give_up(struct runner *runner)
{
    struct text problem = TEXT_OF_SIZE(1024);
    text_add(&problem, "a program %s, after writing: ", runner->pty.ended ? "ended" : "hung");
    text_add_escaped(&problem, runner->heard);
    runner_end(runner);
    report_failure(problem.bytes);
}

void runner_type(struct runner *runner, const char *keys)
{
    while (runner_listen(runner, 0) > 0)
        continue;
    begin(runner);
    for (size_t left = strlen(keys); left > 0;) {
        const ssize_t written = write(runner->pty.master, keys, left);
        if (written > 0) {
            keys += written;
            left -= (size_t)written;
        } else if (runner_listen(runner, SILENCE_MS) == 0 && pty_has_ended(&runner->pty)) {
            give_up(runner);
        }
    }
}

static bool is_done(struct runner *runner, const char *text)
{
    return runner_listen(runner, SILENCE_MS) == 0 && strstr(runner->heard, text) != NULL &&
           pty_is_idle(&runner->pty) && runner_listen(runner, 0) == 0;
}

double runner_await(struct runner *runner, const char *text)
{
    while (!is_done(runner, text)) {
        if (pty_has_ended(&runner->pty) && runner->may_end)
            return NAN;
        if (runner->pty.ended || milliseconds_now() > runner->began + PATIENCE_MS)
            give_up(runner);
    }
    return runner->length > 0 ? runner->last_byte - runner->began : NAN;
}
