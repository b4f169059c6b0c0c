/*
 * From fork to the last byte of the first frame. The programs take turns, to share any noise. Their
 * order is shuffled, since a start is about 5% slower just after a folder has been removed.
 */
#include "bench/bench.h"
#include "bench/nethack.h"
#include "bench/report.h"
#include "engine/random.h"
#include "support/terminal/script.h"

#include <math.h>

enum {
    STARTS = 201,
    RESUMED_FLOOR = 20,
    FIRST_SEED = 0x2BE569,
};

enum contestant {
    NETHACK,
    BARE,
    NEW_CRYPT,
    NEW_TOWER,
    RESUMED,
    CONTESTANTS,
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

static double time_peer(double (*start)(struct runner *runner))
{
    static struct runner peer;
    const double taken = start(&peer);
    runner_end(&peer);
    return taken;
}

static double time_start(enum contestant who, uint32_t seed, struct runner *deep)
{
    if (who == NETHACK || who == BARE)
        return time_peer(who == NETHACK ? nethack_start : runner_start_bare);
    if (who == RESUMED)
        return time_resuming(deep);
    return time_new_run(who == NEW_CRYPT ? MODE_CRYPT : MODE_TOWER, seed);
}

static void shuffle(enum contestant order[CONTESTANTS], struct stream *dice)
{
    for (enum contestant who = 0; who < CONTESTANTS; who++) {
        const uint32_t place = stream_below(dice, who + 1);

        order[who] = order[place];
        order[place] = who;
    }
}

void bench_start(void)
{
    static const char *const rows[CONTESTANTS] = {
        [NETHACK] = "NetHack: start to its map, median",
        [BARE] = "bare ncurses: start to one character, median",
        [NEW_CRYPT] = "start to first frame, new crypt run, median",
        [NEW_TOWER] = "start to first frame, new tower run, median",
        [RESUMED] = "start to first frame, resumed on floor 20, median",
    };
    static struct samples times[CONTESTANTS];
    static struct runner deep;
    struct stream dice = {.key = FIRST_SEED};
    enum contestant order[CONTESTANTS] = {0};
    leave_a_deep_run(&deep);
    for (uint32_t round = 0; round < STARTS; round++) {
        shuffle(order, &dice);
        for (const enum contestant *who = order; who < order + CONTESTANTS; who++)
            if (*who != NETHACK || nethack_is_installed())
                samples_add(&times[*who], time_start(*who, FIRST_SEED + round, &deep));
    }
    runner_end(&deep);

    const double target = samples_percentile(&times[NETHACK], 50);
    for (enum contestant who = 0; who < CONTESTANTS; who++)
        report_row(rows[who], "ms", samples_percentile(&times[who], 50), who > BARE ? target : NAN);
}
