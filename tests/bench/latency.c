/* From a key to the last byte of its frame. The programs take turns, to share any noise. */
#include "bench/bench.h"
#include "bench/nethack.h"
#include "bench/report.h"
#include "support/terminal/script.h"
#include "util/text.h"

#include <math.h>
#include <string.h>

enum {
    GAMES = 10,
    MOVES_A_GAME = 150,
    NETHACK_MOVES_A_LIFE = 50,
    FIRST_SEED = 0x2BE569,
    UNFELT_MS = 16,
};

static const double share_of_nethack = 1.1;

struct move {
    const char *keys; /* NULL once the run is over */
    bool leaves_stage;
};

struct contestant {
    struct runner runner;
    struct move moves[MOVES_A_GAME];
    struct samples ordinary, leaving, writes;
};

/* A bot that thought between keys would empty the processor's caches for the game alone. */
static void plan_moves(struct contestant *game, enum mode mode, uint32_t seed)
{
    struct script script;
    script_begin(&script, mode, seed);
    for (struct move *move = game->moves; move < game->moves + MOVES_A_GAME; move++) {
        move->keys = script_next(&script);
        move->leaves_stage = script.left_stage;
    }
}

/* The kernel counts every write. One of a move's goes to the save, and now and then more. */
static void time_move(struct contestant *game, struct move move)
{
    if (move.keys == NULL)
        return;
    const int64_t writes_before = pty_figure(&game->runner.pty, "io", "syscw:");
    runner_type(&game->runner, move.keys);
    const double taken = runner_await(&game->runner, "");
    if (isnan(taken)) /* the turn changed nothing on the screen */
        return;
    const int64_t writes = pty_figure(&game->runner.pty, "io", "syscw:") - writes_before;
    samples_add(move.leaves_stage ? &game->leaving : &game->ordinary, taken);
    if (!move.leaves_stage && writes_before >= 0)
        samples_add(&game->writes, (double)writes - 1);
}

static void time_nethack_move(struct runner *nethack, uint32_t move, struct samples *times)
{
    static uint32_t dice = 1;
    if (move % NETHACK_MOVES_A_LIFE == 0)
        nethack_start(nethack);
    dice = dice * 1664525 + 1013904223;
    const double taken = nethack_step(nethack, dice >> 24);
    if (!isnan(taken))
        samples_add(times, taken);
    if ((move + 1) % NETHACK_MOVES_A_LIFE == 0)
        runner_end(nethack);
}

static void play_round(struct contestant games[MODE_COUNT], uint32_t seed, struct samples *peer,
                       struct samples *bare_times)
{
    static struct runner nethack;
    static struct runner bare;
    runner_start_bare(&bare);
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        plan_moves(&games[mode], mode, seed);
        runner_start_game(&games[mode].runner, mode, seed, (struct launch){0});
        runner_await(&games[mode].runner, "Floor");
    }
    for (uint32_t move = 0; move < MOVES_A_GAME; move++) {
        if (nethack_is_installed())
            time_nethack_move(&nethack, move, peer);
        runner_type(&bare, "l");
        samples_add(bare_times, runner_await(&bare, "@"));
        for (enum mode mode = 0; mode < MODE_COUNT; mode++)
            time_move(&games[mode], games[mode].moves[move]);
    }
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        runner_end(&games[mode].runner);
    runner_end(&bare);
}

static void report_mode(enum mode mode, const char *measure, const char *unit, double figure,
                        double target)
{
    struct text row = TEXT_OF_SIZE(80);
    text_add(&row, "%s: %s", mode_name(mode), measure);
    report_row(row.bytes, unit, figure, target);
}

void bench_latency(void)
{
    static struct contestant games[MODE_COUNT];
    static struct samples peer;
    static struct samples bare;
    for (uint32_t round = 0; round < GAMES; round++)
        play_round(games, FIRST_SEED + round, &peer, &bare);

    const double median = samples_percentile(&peer, 50);
    const double tail = samples_percentile(&peer, 99);
    report_row("NetHack: key to last byte, median", "us", 1000 * median, NAN);
    report_row("NetHack: key to last byte, 99th percentile", "ms", tail, NAN);
    report_row("bare ncurses: key to last byte, median", "us", 1000 * samples_percentile(&bare, 50),
               NAN);
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        struct contestant *game = &games[mode];
        report_mode(mode, "key to last byte, median", "us",
                    1000 * samples_percentile(&game->ordinary, 50),
                    1000 * share_of_nethack * median);
        report_mode(mode, "key to last byte, 99th percentile", "ms",
                    samples_percentile(&game->ordinary, 99), tail + 1);
        report_mode(mode, "key to last byte of a new floor or room, worst", "ms",
                    samples_percentile(&game->leaving, 100), UNFELT_MS);
        report_mode(mode, "terminal writes for a move, median", "",
                    samples_percentile(&game->writes, 50), 1);
    }
}
