/* The processor time to deal a floor or room with its proof, and how long a player waits for it. */
#include "bench/bench.h"
#include "bench/report.h"
#include "bench/runner.h"
#include "support/terminal/script.h"

#include <math.h>
#include <time.h>

enum {
    DEALS = 10000,
    CRYPT_FLOORS = 25,
    TOWER_TURNS_A_ROOM = 500,
    UNFELT_MS = 16,
};

static double processor_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static bool cross_floor(struct game *game, struct scratch *scratch)
{
    struct crypt_line line;
    if (game_standing(game).floor == CRYPT_FLOORS || !crypt_prove(&game->crypt, scratch, &line))
        return false;
    for (uint32_t at = 0; at < line.length; at++)
        game_step(game, line.actions[at], NULL);
    return true;
}

/* Fresh extra hearts at every turn carry a quick bot through the whole tower. */
static bool cross_room(struct game *game, struct bot *bot)
{
    for (uint32_t turn = 0; turn < TOWER_TURNS_A_ROOM; turn++) {
        game_set_extra_hearts(game, 0);
        game_set_extra_hearts(game, EXTRA_HEARTS_MAX);
        game_step(game, bot_choose(bot, game), NULL);
        if (game_standing(game).status != STATUS_PLAYING)
            break;
    }
    return game_standing(game).status == STATUS_LEAVING;
}

struct deals {
    struct samples all, first;
    double worst;
    uint32_t worst_seed, worst_floor;
};

static void time_deal(struct game *game, struct scratch *scratch, struct deals *deals)
{
    const double before = processor_milliseconds();
    game_deal(game, scratch, NULL);
    const double taken = processor_milliseconds() - before;
    const struct standing standing = game_standing(game);
    samples_add(&deals->all, taken);
    if (standing.turn == 0) {
        samples_add(&deals->first, taken);
    } else if (taken > deals->worst) {
        deals->worst = taken;
        deals->worst_seed = game->setup.seed;
        deals->worst_floor = standing.floor;
    }
}

static void time_run(enum mode mode, uint32_t seed, struct scratch *scratch, struct deals *deals)
{
    struct game game;
    struct bot bot = bot_new(SKILL_NOVICE, seed);
    if (!game_begin(&game,
                    &(struct setup){.mode = mode, .rules = mode_latest_rules(mode), .seed = seed}))
        report_failure("cannot begin a run");
    do
        time_deal(&game, scratch, deals);
    while (mode == MODE_CRYPT ? cross_floor(&game, scratch) : cross_room(&game, &bot));
}

/* The real game is walked to the gate, and left to go idle, as it would while a person thinks. */
static double time_entering(uint32_t seed, uint32_t floor)
{
    static struct runner game;
    struct script script;
    script_begin(&script, MODE_CRYPT, seed);
    runner_start_game(&game, MODE_CRYPT, seed, (struct launch){0});
    runner_await(&game, "Floor");
    const char *keys = script_next(&script);
    for (; game_standing(&script.game).floor < floor; keys = script_next(&script))
        runner_type(&game, keys);
    runner_await(&game, "");
    runner_type(&game, keys);
    const double taken = runner_await(&game, "\033");
    runner_end(&game);
    return taken;
}

void bench_dealing(void)
{
    static struct deals deals[MODE_COUNT];
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    if (scratch == NULL)
        report_failure("out of memory");
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        for (uint32_t seed = 0; deals[mode].all.count < DEALS; seed++)
            time_run(mode, seed, scratch, &deals[mode]);
    scratch_free(scratch);

    struct deals *crypt = &deals[MODE_CRYPT];
    struct deals *tower = &deals[MODE_TOWER];
    report_row("crypt: dealing floors 1 to 25, median", "ms", samples_percentile(&crypt->all, 50),
               NAN);
    report_row("crypt: worst of 10,000, which is dealt ahead", "ms", crypt->worst, NAN);
    report_row("crypt: key to last byte on entering that floor", "ms",
               time_entering(crypt->worst_seed, crypt->worst_floor), UNFELT_MS);
    report_row("crypt: worst of the 400 first floors, never dealt ahead", "ms",
               samples_percentile(&crypt->first, 100), UNFELT_MS);
    report_row("tower: dealing a room, median", "ms", samples_percentile(&tower->all, 50), NAN);
    report_row("tower: worst of 10,000", "ms", samples_percentile(&tower->all, 100), UNFELT_MS);
}
