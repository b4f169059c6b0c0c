/* From fork to the last byte of the first frame. The programs take turns, to share any noise. */
#include "bench/bench.h"
#include "bench/nethack.h"
#include "bench/report.h"
#include "support/terminal/script.h"

#include <math.h>

enum {
    STARTS = 41,
    RESUMED_FLOOR = 20,
    FIRST_SEED = 0x2BE569,
};

static void leave_a_deep_run(struct runner *game)
{
    struct script script;
    script_begin(&script, MODE_CRYPT, FIRST_SEED);
    runner_start_game(game, MODE_CRYPT, FIRST_SEED, (struct launch){0});
    runner_await(game, "Floor");
    while (game_standing(&script.game).floor < RESUMED_FLOOR)
        runner_type(game, script_next(&script));
    runner_type(game, TYPE_CONTROL_C);
    while (!pty_has_ended(&game->pty))
        runner_listen(game, 1);
    pty_close(&game->pty);
}

static double time_resuming(struct runner *game)
{
    runner_start(game, (struct launch){.argv = LIST(GAME_PROGRAM)});
    const double taken = runner_await(game, "Floor 20");
    pty_close(&game->pty);
    return taken;
}

static double time_new_run(enum mode mode, uint32_t seed)
{
    static struct runner game;
    runner_start_game(&game, mode, seed, (struct launch){0});
    const double taken = runner_await(&game, "Floor");
    runner_end(&game);
    return taken;
}

void bench_start(void)
{
    static struct samples nethack_times;
    static struct samples bare_times;
    static struct samples new_times[MODE_COUNT];
    static struct samples resumed_times;
    static struct runner nethack;
    static struct runner bare;
    static struct runner deep;
    leave_a_deep_run(&deep);
    for (uint32_t round = 0; round < STARTS; round++) {
        if (nethack_is_installed()) {
            samples_add(&nethack_times, nethack_start(&nethack));
            runner_end(&nethack);
        }
        samples_add(&bare_times, runner_start_bare(&bare));
        runner_end(&bare);
        for (enum mode mode = 0; mode < MODE_COUNT; mode++)
            samples_add(&new_times[mode], time_new_run(mode, FIRST_SEED + round));
        samples_add(&resumed_times, time_resuming(&deep));
    }
    runner_end(&deep);

    const double target = samples_percentile(&nethack_times, 50);
    report_row("NetHack: start to its map, median", "ms", target, NAN);
    report_row("bare ncurses: start to one character, median", "ms",
               samples_percentile(&bare_times, 50), NAN);
    report_row("start to first frame, new crypt run, median", "ms",
               samples_percentile(&new_times[MODE_CRYPT], 50), target);
    report_row("start to first frame, new tower run, median", "ms",
               samples_percentile(&new_times[MODE_TOWER], 50), target);
    report_row("start to first frame, resumed on floor 20, median", "ms",
               samples_percentile(&resumed_times, 50), target);
}
