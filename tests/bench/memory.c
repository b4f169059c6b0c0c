/* Private memory is the kernel's RssAnon. The peak is VmHWM, which counts shared code as well. */
#include "bench/bench.h"
#include "bench/report.h"
#include "bench/runner.h"
#include "support/terminal/script.h"
#include "util/text.h"

enum {
    SEED = 0x2BE569,
    TOWER_TURNS = 1000,
    EARLY_TURNS = 10000,
    ALL_TURNS = 100000,
    TURNS_BETWEEN_WAITS = 500,
    RESTING_KIB = 1024,
    PEAK_KIB = 16 * 1024,
    GROWTH_BYTES_A_TURN = 4,
};

static struct runner game;
static struct script script;

static void start(enum mode mode)
{
    script_begin(&script, mode, SEED);
    runner_start_game(&game, mode, SEED, (struct launch){0});
    runner_await(&game, "Floor");
}

static double private_after(uint32_t turns)
{
    while (game_standing(&script.game).turn < turns) {
        const char *keys = script_next(&script);
        if (keys == NULL)
            break;
        runner_type(&game, keys);
        if (game_standing(&script.game).turn % TURNS_BETWEEN_WAITS == 0)
            runner_await(&game, "");
    }
    runner_await(&game, "");
    return (double)pty_figure(&game.pty, "status", "RssAnon:");
}

static double peak(void)
{
    return (double)pty_figure(&game.pty, "status", "VmHWM:");
}

/* A game that had stopped playing the keys would pass, so check that it has not. */
static void check_in_step(void)
{
    struct text floor = TEXT_OF_SIZE(32);
    text_add(&floor, "%u", (unsigned)game_standing(&script.game).floor);
    runner_type(&game, "\014");
    runner_await(&game, floor.bytes);
}

void bench_memory(void)
{
    start(MODE_TOWER);
    report_row("tower: private memory after a bot's run", "KiB", private_after(TOWER_TURNS),
               RESTING_KIB);
    report_row("tower: peak resident memory", "KiB", peak(), PEAK_KIB);
    runner_end(&game);

    start(MODE_CRYPT);
    const double early = private_after(EARLY_TURNS);
    const double late = private_after(ALL_TURNS);
    check_in_step();
    report_row("crypt: private memory after 100,000 turns", "KiB", late, RESTING_KIB);
    report_row("crypt: its growth since turn 10,000", "KiB", late - early,
               (ALL_TURNS - EARLY_TURNS) * GROWTH_BYTES_A_TURN / 1024.0);
    report_row("crypt: peak resident memory", "KiB", peak(), PEAK_KIB);
    runner_end(&game);
}
