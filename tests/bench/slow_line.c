/*
 * Five keys a second on a line that carries 960 bytes a second. The pty is read at once, and the
 * time at which each byte would have arrived is worked out.
 */
#include "bench/bench.h"
#include "bench/report.h"
#include "bench/runner.h"
#include "support/terminal/script.h"
#include "term/pace.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

enum {
    BYTES_A_SECOND = 960,
    KEY_GAP_MS = 200,
    SEEDS = 3,
    FIRST_SEED = 0x2BE569,
    KEYS_MAX = 256,
    QUESTIONS_MAX = 4, /* unanswered at once */
    /* A key may wait for the frame on the line, and then for its own. */
    LAG_MS = 1000,
};

struct wire {
    struct runner game;
    double clear_at;
    double answer_at[QUESTIONS_MAX];
    size_t asked, answered;
    double typed_at[KEYS_MAX];
    size_t typed, shown;
    struct samples *lags;
};

static void carry(struct wire *wire, size_t length)
{
    wire->clear_at =
        fmax(wire->clear_at, wire->game.last_byte) + (double)length * 1000 / BYTES_A_SECOND;
    const char *end = wire->game.heard + strlen(wire->game.heard);
    for (char *at; (at = strstr(wire->game.heard, PACE_QUESTION)) != NULL; *at = ' ') {
        const double bytes_behind = (double)(end - at) - (double)strlen(PACE_QUESTION);
        wire->answer_at[wire->asked++ % QUESTIONS_MAX] =
            wire->clear_at - bytes_behind * 1000 / BYTES_A_SECOND;
    }
    for (; wire->shown < wire->typed; wire->shown++)
        samples_add(wire->lags, wire->clear_at - wire->typed_at[wire->shown]);
}

static void run_until(struct wire *wire, double moment)
{
    while (milliseconds_now() < moment) {
        const size_t length = runner_listen(&wire->game, 1);
        if (length > 0)
            carry(wire, length);
        if (wire->answered < wire->asked &&
            milliseconds_now() >= wire->answer_at[wire->answered % QUESTIONS_MAX]) {
            wire->answered++;
            if (write(wire->game.pty.master, PACE_ANSWER, strlen(PACE_ANSWER)) < 0)
                report_failure("cannot answer the game");
        }
    }
}

static void cross_first_floor(uint32_t seed, struct samples *lags)
{
    static struct wire wire;
    struct script script;
    wire = (struct wire){.lags = lags};
    script_begin(&script, MODE_CRYPT, seed);
    runner_start_game(&wire.game, MODE_CRYPT, seed, (struct launch){.speed = B9600});
    runner_await(&wire.game, "Floor");
    carry(&wire, wire.game.length);
    while (milliseconds_now() < wire.clear_at + KEY_GAP_MS)
        run_until(&wire, wire.clear_at + KEY_GAP_MS);

    for (const char *keys = script_next(&script); !script.left_stage && wire.typed < KEYS_MAX;
         keys = script_next(&script)) {
        runner_type(&wire.game, keys);
        wire.typed_at[wire.typed++] = wire.game.began;
        run_until(&wire, wire.game.began + KEY_GAP_MS);
    }
    while (wire.shown < wire.typed)
        run_until(&wire, milliseconds_now() + 1);
    runner_end(&wire.game);
}

void bench_slow_line(void)
{
    static struct samples lags;
    for (uint32_t seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++)
        cross_first_floor(seed, &lags);
    report_row("9600 baud: key to its frame, median", "ms", samples_percentile(&lags, 50), NAN);
    report_row("9600 baud: key to its frame, worst", "ms", samples_percentile(&lags, 100), LAG_MS);
}
