/* The time and the bytes of a move at 200x50, where both modes have sprites. */
#include "bench/bench.h"
#include "bench/report.h"
#include "bench/runner.h"
#include "support/terminal/script.h"
#include "util/text.h"

enum {
    GAMES = 6,
    MOVES_A_GAME = 150,
    FIRST_SEED = 0x2BE569,
    BYTES_MOST = 2000,
    MILLISECONDS_MOST = 1,
};

static void play_game(enum mode mode, uint32_t seed, const char *variable, struct samples *times,
                      struct samples *bytes)
{
    static struct runner runner;
    static struct script script;
    const char *keys;

    script_begin(&script, mode, seed);
    runner_start_game(&runner, mode, seed,
                      (struct launch){.changes = LIST(variable), .columns = 200, .rows = 50});
    runner_await(&runner, "S H U F F L E");
    for (uint32_t move = 0; move < MOVES_A_GAME && (keys = script_next(&script)) != NULL; move++) {
        runner_type(&runner, keys);

        const double taken = runner_await(&runner, "");

        if (!script.left_stage && runner.length > 0) {
            samples_add(times, taken);
            samples_add(bytes, (double)runner.length);
        }
    }
    runner_end(&runner);
}

static double mean_of(const struct samples *samples)
{
    double sum = 0;

    for (size_t i = 0; i < samples->count; i++)
        sum += samples->values[i];
    return sum / (double)samples->count;
}

static void measure(enum mode mode, const char *colours, const char *variable)
{
    static struct samples times, bytes;
    struct text row = TEXT_OF_SIZE(80);

    times.count = bytes.count = 0;
    for (uint32_t game = 0; game < GAMES; game++)
        play_game(mode, FIRST_SEED + game, variable, &times, &bytes);
    text_add(&row, "%s, 200x50, %s: key to last byte, median", mode_name(mode), colours);
    report_row(row.bytes, "ms", samples_percentile(&times, 50), MILLISECONDS_MOST);
    text_clear(&row);
    text_add(&row, "%s, 200x50, %s: bytes a move, mean", mode_name(mode), colours);
    report_row(row.bytes, "B", mean_of(&bytes), BYTES_MOST);
}

void bench_large_window(void)
{
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        measure(mode, "256 colours", NULL);
        measure(mode, "24-bit", "COLORTERM=truecolor");
    }
}
