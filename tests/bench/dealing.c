/* The processor time to deal a floor or room with its proof, were it not dealt ahead. */
#include "bench/bench.h"
#include "bench/report.h"
#include "bots/bot.h"
#include "engine/crypt/search.h"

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

static void time_run(enum mode mode, uint32_t seed, struct scratch *scratch, struct samples *times)
{
    struct game game;
    struct bot bot = bot_new(SKILL_NOVICE, seed);
    if (!game_begin(&game,
                    &(struct setup){.mode = mode, .rules = mode_latest_rules(mode), .seed = seed}))
        report_failure("cannot begin a run");
    do {
        const double before = processor_milliseconds();
        game_deal(&game, scratch, NULL);
        samples_add(times, processor_milliseconds() - before);
    } while (mode == MODE_CRYPT ? cross_floor(&game, scratch) : cross_room(&game, &bot));
}

void bench_dealing(void)
{
    static struct samples times[MODE_COUNT];
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    if (scratch == NULL)
        report_failure("out of memory");
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        for (uint32_t seed = 0; times[mode].count < DEALS; seed++)
            time_run(mode, seed, scratch, &times[mode]);
    scratch_free(scratch);

    report_row("crypt: dealing floors 1 to 25, median", "ms",
               samples_percentile(&times[MODE_CRYPT], 50), NAN);
    report_row("crypt: dealing a floor, worst of 10,000", "ms",
               samples_percentile(&times[MODE_CRYPT], 100), UNFELT_MS);
    report_row("tower: dealing a room, median", "ms", samples_percentile(&times[MODE_TOWER], 50),
               NAN);
    report_row("tower: dealing a room, worst of 10,000", "ms",
               samples_percentile(&times[MODE_TOWER], 100), UNFELT_MS);
}
