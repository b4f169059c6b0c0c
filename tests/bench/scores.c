/* Deaths, ranks and boards beside a large score file, at home and on a host. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/bench.h"
#include "bench/report.h"
#include "bench/runner.h"
#include "engine/random.h"
#include "hosting/players/launch_env.h"
#include "store/scores/scores.h"
#include "support/process.h"
#include "support/terminal/script.h"

#define HOME_SCORES ".local/share/shufflecrypt/xlogfile"

/* As a host starts a game: in its folder, and within its default limit on memory. */
#define IN_HOST(...) \
    LIST("sh", "-c", "cd \"$HOME\" && ulimit -d 65536 && exec \"$@\"", "sh", __VA_ARGS__)

enum {
    SEED = 0x2BE569,
    MILLION = 1000000,
    PLAYERS = 50000,
    CROWD = 30,
    ROUNDS = 7,
    PATIENCE_MS = 60000,
    ANSWER_MS = 100,
    CROWD_MS = 2000,
    FRAME_NOISE_MS = 1,
};

/* Seven in ten are on the crypt's board of chosen seeds, where the benchmark's deaths come last. */
static struct score made_up(uint32_t number, uint32_t players, struct stream *dice)
{
    const uint32_t floor = 1 + stream_between(dice, 1, 1 + stream_below(dice, 20));
    const uint32_t turns = floor * 20 + stream_below(dice, 200);
    struct score score = {
        .header = {.setup = {.rules = 1, .seed = stream_below(dice, MILLION)},
                   .origin = ORIGIN_CHOSEN,
                   .number = number,
                   .started = INT64_C(1700000000) + number * INT64_C(20),
                   .player_id = CROWD + stream_between(dice, 1, players),
                   .player = "somebody"},
        .result = RESULT_DEAD,
        .death = "killed by a wraith",
        .floor = floor,
        .passed = floor - 1,
        .turns = turns,
        .gold = stream_below(dice, 10 * floor),
        .realtime = turns,
    };

    if (stream_chance(dice, 30)) {
        score.header.setup.mode = stream_below(dice, MODE_COUNT);
        score.header.origin = stream_below(dice, ORIGIN_PRACTICE);
    }
    score.header.setup.rules = mode_latest_rules(score.header.setup.mode);
    score.ended = score.header.started + turns;
    snprintf(score.recording, sizeof score.recording, "%016" PRIx64 "-%06" PRIu32 ".replay",
             score.header.player_id, number);
    return score;
}

static void write_scores(struct path path, uint32_t count, uint32_t players)
{
    struct stream dice = stream_for(SEED, PURPOSE_BOT, 0);

    file_write_text(&path, "");

    FILE *file = fopen(path.text, "w");
    for (uint32_t number = 1; file != NULL && number <= count; number++) {
        const struct score score = made_up(number, players, &dice);
        struct text line = TEXT_OF_SIZE(LINE_BYTES_MAX);

        score_format(&score, &line);
        fprintf(file, "%s\n", line.bytes);
    }
    if (file == NULL || fclose(file) != 0)
        report_failure("cannot write the scores");
}

/* From the last key until the text comes. */
static double time_until(struct runner *game, const char *text)
{
    while (strstr(game->heard, text) == NULL) {
        runner_listen(game, 1);
        if (milliseconds_now() - game->began > PATIENCE_MS)
            report_failure(text);
    }
    return game->last_byte - game->began;
}

/* Plays at random on the first floor, and gives the key that would be fatal. */
static const char *approach_death(struct runner *game)
{
    struct stream dice = stream_for(SEED, PURPOSE_BOT, 1);
    struct script script;

    script_begin(&script, MODE_CRYPT, SEED);
    runner_await(game, "Floor");
    for (;;) {
        const enum action action = stream_below(&dice, DIRECTION_COUNT);
        const struct outcome outcome = game_try(&script.game, action);

        if (outcome.status == STATUS_DEAD) {
            runner_await(game, "");
            return script_play(&script, action);
        }
        if (outcome.refusal == REFUSAL_NONE && outcome.status == STATUS_PLAYING)
            runner_type(game, script_play(&script, action));
    }
}

static double time_command(const struct path *home, const char *const argv[])
{
    struct text setting = TEXT_OF_SIZE(sizeof home->text + sizeof "HOME=");

    text_add(&setting, "HOME=%s", home->text);

    const double began = milliseconds_now();
    struct finished finished =
        process_run(argv, LIST(setting.bytes, "XDG_DATA_HOME", "XDG_CACHE_HOME"), "");
    const double taken = milliseconds_now() - began;

    if (finished.status != 0)
        report_failure(finished.err);
    finished_free(&finished);
    return taken;
}

struct home_times {
    struct samples ending, rank, boards, statistics, printing;
};

static double time_screen(struct runner *game, const char *key, const char *text)
{
    runner_await(game, "");
    runner_type(game, key);
    return time_until(game, text);
}

static void time_round(struct runner *game, struct home_times *times)
{
    runner_start(
        game, (struct launch){.argv = LIST(GAME_PROGRAM, "2BE569", "--set", "repeat_guard=off")});
    runner_type(game, approach_death(game));
    samples_add(&times->ending, time_until(game, "ENDED"));
    samples_add(&times->rank, time_until(game, "Rank"));
    time_screen(game, TYPE_ESCAPE, "Statistics");
    samples_add(&times->boards, time_screen(game, "b", "dailies"));
    time_screen(game, TYPE_ESCAPE, "Statistics");
    samples_add(&times->statistics, time_screen(game, "i", "Assisted"));
    pty_close(&game->pty);
    samples_add(&times->printing, time_command(&game->home, LIST(GAME_PROGRAM, "--scores")));
}

static void bench_home(void)
{
    static struct home_times empty;
    static struct home_times full;
    static struct runner without;
    static struct runner with;

    without.home = folder_make();
    with.home = folder_make();
    write_scores(path_in(&with.home, HOME_SCORES), MILLION, 1);
    report_row("a million scores: making the index", "s",
               time_command(&with.home, LIST(GAME_PROGRAM, "--scores")) / 1000, NAN);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        time_round(&without, &empty);
        time_round(&with, &full);
    }
    folder_remove(&without.home);
    folder_remove(&with.home);

    const double usual = samples_percentile(&empty.ending, 50);
    report_row("no scores: fatal key to RUN ENDED, median", "ms", usual, NAN);
    report_row("a million: fatal key to RUN ENDED, median", "ms",
               samples_percentile(&full.ending, 50), usual + FRAME_NOISE_MS);
    report_row("a million: fatal key to the last rank, median", "ms",
               samples_percentile(&full.rank, 50), ANSWER_MS);
    report_row("a million: the scores screen, median", "ms", samples_percentile(&full.boards, 50),
               ANSWER_MS);
    report_row("a million: the statistics, median", "ms", samples_percentile(&full.statistics, 50),
               ANSWER_MS);
    report_row("a million: --scores, median", "ms", samples_percentile(&full.printing, 50),
               ANSWER_MS);
}

/* Sets the variables with which `session` would start this player's game. */
static void become_player(const struct path *host, uint32_t number)
{
    struct launch_env launch = {
        .login = "host", .playing = 1, .own_disk_kib = MILLION, .total_disk_mib = MILLION};
    struct text id = TEXT_OF_SIZE(HOSTED_ID_BYTES);

    text_add(&id, "%016" PRIx32, number);
    if (!player_from_id(&launch.player, host->text, id.bytes) || !host_prepare(host->text) ||
        !host_path_make_folder(player_folder(&launch.player)) ||
        !player_set_flag(&launch.player, FLAG_ASKED, true) || !launch_env_issue(&launch))
        report_failure("cannot make a host's folder");
}

static double time_slowest_rank(const struct path *host)
{
    static struct runner games[CROWD];
    const char *fatal = NULL;
    double slowest = 0;

    for (uint32_t at = 0; at < CROWD; at++) {
        become_player(host, at + 1);
        games[at].home = *host;
        runner_start(&games[at], (struct launch){.argv = IN_HOST(GAME_PROGRAM, "2BE569", "--set",
                                                                 "repeat_guard=off")});
        fatal = approach_death(&games[at]);
    }

    const double began = milliseconds_now();
    for (uint32_t at = 0; at < CROWD; at++)
        runner_type(&games[at], fatal);
    for (uint32_t at = 0; at < CROWD; at++)
        slowest = fmax(slowest, time_until(&games[at], "Rank") + games[at].began - began);
    for (uint32_t at = 0; at < CROWD; at++)
        pty_close(&games[at].pty);
    return slowest;
}

static void report_host_row(uint32_t millions, const char *measure, const char *unit, double figure,
                            double target)
{
    struct text label = TEXT_OF_SIZE(80);

    text_add(&label, "a host with %" PRIu32 " million: %s", millions, measure);
    report_row(label.bytes, unit, figure, target);
}

/* The administrator's commands refuse a folder of root's, and run as its owner. */
static void bench_administrator(const struct path *host, uint32_t millions)
{
    static const char list[] = "\"$0\" entries --dir . >entries && test $(wc -l <entries) -ge $1";
    static const char strike[] = "\"$0\" strike --dir . $(sed 's/ .*//;q' entries)";
    struct text lines = TEXT_OF_SIZE(sizeof "4294967295");

    text_add(&lines, "%" PRIu32, millions * MILLION);
    if (geteuid() == 0)
        time_command(host, IN_HOST("chown", "-R", "nobody", "."));
    report_host_row(millions, "entries", "s",
                    time_command(host, IN_HOST("sh", "-c", list, HOST_PROGRAM, lines.bytes)) / 1000,
                    NAN);
    report_host_row(millions, "a strike", "s",
                    time_command(host, IN_HOST("sh", "-c", strike, HOST_PROGRAM)) / 1000, NAN);
    report_host_row(millions, "--scores after it", "ms",
                    time_command(host, IN_HOST(GAME_PROGRAM, "--scores")), ANSWER_MS);
}

static void bench_host(uint32_t millions)
{
    const struct path host = folder_make();

    write_scores(path_in(&host, "xlogfile"), millions * MILLION, PLAYERS);
    become_player(&host, 1);
    report_host_row(millions, "making the index", "s",
                    time_command(&host, IN_HOST(GAME_PROGRAM, "--scores")) / 1000, NAN);
    report_host_row(millions, "the slowest rank of 30", "ms", time_slowest_rank(&host), CROWD_MS);
    bench_administrator(&host, millions);
    unsetenv("SHUFFLECRYPT_HOST_PLAYER");
    folder_remove(&host);
}

void bench_scores(void)
{
    bench_home();
    bench_host(1);
}

void bench_many_scores(void)
{
    bench_host(3);
}
