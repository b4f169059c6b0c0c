/* Bytes for a move with every fade played out, and wake-ups after that. The games run together. */
#include "bench/bench.h"
#include "bench/report.h"
#include "bench/runner.h"
#include "engine/array.h"
#include "support/terminal/script.h"

#include <math.h>
#include <poll.h>

enum {
    SEEDS = 8,
    MOVES = 100,
    FIRST_SEED = 0x2BE569,
    GLANCE_MS = 10,
    IDLE_MS = 3000,
    PATIENCE_MS = 60000,
};

static const struct {
    const char *measure;
    const char *variable;
    double target;
} looks[] = {
    {"crypt: bytes a move with its fades, mean", NULL, 375},
    {"crypt: the same with NO_COLOR", "NO_COLOR=1", 150},
    {"crypt: the same in 24-bit colour", "COLORTERM=truecolor", NAN},
};

struct player {
    struct runner runner;
    struct script script;
    uint32_t moves;
    size_t ordinary_moves, ordinary_bytes;
};

static struct player players[COUNT_OF(looks) * SEEDS];

/* Makes the next move once the last is over. Returns whether there is more to come. */
static bool advance(struct player *player)
{
    if (player->moves > MOVES)
        return false;
    const bool still = pty_is_still(&player->runner.pty);
    if (runner_listen(&player->runner, 0) > 0 || !still) {
        if (milliseconds_now() > player->runner.began + PATIENCE_MS)
            report_failure("the game never came to rest");
        return true;
    }
    if (player->moves > 0 && !player->script.left_stage) {
        player->ordinary_moves++;
        player->ordinary_bytes += player->runner.length;
    }
    if (player->moves++ < MOVES)
        runner_type(&player->runner, script_next(&player->script));
    return true;
}

static double wake_ups_so_far(void)
{
    int64_t total = 0;
    for (size_t at = 0; at < COUNT_OF(players); at++)
        total += pty_figure(&players[at].runner.pty, "status", "\nvoluntary_ctxt_switches:");
    return (double)total;
}

static double mean_bytes(const struct player *first)
{
    size_t moves = 0;
    size_t bytes = 0;
    for (const struct player *player = first; player < first + SEEDS; player++) {
        moves += player->ordinary_moves;
        bytes += player->ordinary_bytes;
    }
    return (double)bytes / (double)moves;
}

void bench_traffic(void)
{
    for (uint32_t at = 0; at < COUNT_OF(players); at++) {
        script_begin(&players[at].script, MODE_CRYPT, FIRST_SEED + at % SEEDS);
        runner_start_game(&players[at].runner, MODE_CRYPT, FIRST_SEED + at % SEEDS,
                          (struct launch){.changes = LIST(looks[at / SEEDS].variable)});
        runner_await(&players[at].runner, "Floor");
    }
    for (bool playing = true; playing; poll(NULL, 0, GLANCE_MS)) {
        playing = false;
        for (size_t at = 0; at < COUNT_OF(players); at++)
            playing = advance(&players[at]) || playing;
    }
    for (size_t look = 0; look < COUNT_OF(looks); look++)
        report_row(looks[look].measure, "B", mean_bytes(&players[look * SEEDS]),
                   looks[look].target);

    const double before = wake_ups_so_far();
    poll(NULL, 0, IDLE_MS);
    report_row("wake-ups of 24 idle games in 3 s", "", wake_ups_so_far() - before, 0);
    for (size_t at = 0; at < COUNT_OF(players); at++)
        runner_end(&players[at].runner);
}
