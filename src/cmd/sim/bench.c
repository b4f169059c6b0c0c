/* shufflecrypt-sim bench: the engine's speed, beside its targets, in one thread's processor time.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "analysis/review.h"
#include "bots/bot.h"
#include "bots/hint.h"
#include "cmd/sim/common.h"
#include "cmd/sim/sim_class.h"
#include "engine/array.h"
#include "util/clock.h"
#include "util/json.h"

enum {
    DEFAULT_SEEDS = 4096,
    RUN_TURNS_MAX = 600,
    /* Whole runs cost far more than deals, so they use one seed in this many. */
    SEEDS_A_RUN = 10,
    TURNS_A_HINT = 16,
    TURNS_A_REVIEW = 1000,
    STATES_A_SLICE = 64,
};

struct workload {
    enum mode mode;
    uint32_t rules;
    uint32_t floor; /* the crypt's floor to deal, or the last to play; 0 for whole runs */
    struct seed_range seeds;
    struct scratch *scratch;
};

/* The states in which a bot chose an action, in order. */
struct played {
    struct game moments[RUN_TURNS_MAX];
    enum action actions[RUN_TURNS_MAX];
    uint32_t count;
    bool died;
};

struct samples {
    int64_t *nanoseconds;
    size_t count;
    int64_t spent; /* on the sample that is being gathered, of these turns */
    uint32_t turns;
};

static struct game begin(const struct workload *workload, uint32_t seed)
{
    const struct setup setup = {.mode = workload->mode, .rules = workload->rules, .seed = seed};
    struct game game = {0};

    game_begin(&game, &setup);
    return game;
}

static void play(const struct workload *workload, uint32_t seed, enum skill skill,
                 struct played *played)
{
    struct game game = begin(workload, seed);
    struct bot bot = bot_new(skill, seed);

    game_deal(&game, workload->scratch, NULL);
    for (played->count = 0; played->count < RUN_TURNS_MAX; played->count++) {
        const struct standing standing = game_standing(&game);

        if (standing.status != STATUS_PLAYING ||
            (workload->floor != 0 && standing.floor > workload->floor))
            break;
        played->moments[played->count] = game;
        played->actions[played->count] = bot_choose(&bot, &game);
        game_play(&game, played->actions[played->count], workload->scratch, NULL);
    }
    played->died = game_standing(&game).status == STATUS_DEAD;
}

/* Millions of steps a second: every legal action, on a copy, from each state of a bot's play. */
static double workload_steps(const struct workload *workload)
{
    struct played *const played = memory_allocate(1, sizeof *played);
    const struct sim_class *const class = sim_class_of(workload->mode);
    const uint32_t stride = workload->floor != 0 ? 1 : SEEDS_A_RUN;
    uint64_t steps = 0;
    int64_t spent = 0;

    for (uint32_t seed = workload->seeds.first; seed <= workload->seeds.last; seed += stride) {
        play(workload, seed, SKILL_REGULAR, played);

        const int64_t began = clock_thread_nanoseconds();

        for (uint32_t i = 0; i < played->count; i++)
            steps += class->step_every_way(&played->moments[i]);
        spent += clock_thread_nanoseconds() - began;
    }
    free(played);
    return (double)steps * 1e3 / (double)spent;
}

/* Microseconds to deal and prove a floor or room, on average. */
static double workload_deal(const struct workload *workload)
{
    const int64_t began = clock_thread_nanoseconds();
    uint64_t deals = 0;

    for (uint32_t seed = workload->seeds.first; seed <= workload->seeds.last; seed++) {
        struct game game = begin(workload, seed);

        deals +=
            sim_class_of(workload->mode)->deal_sample(&game, workload->floor, workload->scratch);
    }
    return (double)(clock_thread_nanoseconds() - began) / 1e3 / (double)deals;
}

/* Each seed deals one of the crypt's floors from 3 to 22. Gives the mean or the worst, in ms. */
static double time_deep_deals(const struct workload *workload, bool worst)
{
    int64_t total = 0, longest = 0;

    for (uint32_t seed = workload->seeds.first; seed <= workload->seeds.last; seed++) {
        struct game game = begin(workload, seed);
        const int64_t began = clock_thread_nanoseconds();

        sim_class_of(workload->mode)->deal_sample(&game, 3 + seed % 20, workload->scratch);

        const int64_t spent = clock_thread_nanoseconds() - began;

        total += spent;
        longest = spent > longest ? spent : longest;
    }
    return (worst ? (double)longest : (double)total / seed_range_count(workload->seeds)) / 1e6;
}

static double workload_deep_mean(const struct workload *workload)
{
    return time_deep_deals(workload, false);
}

static double workload_deep_worst(const struct workload *workload)
{
    return time_deep_deals(workload, true);
}

static void time_hints(const struct workload *workload, struct played *played,
                       struct samples *samples)
{
    for (uint32_t i = 0; i < played->count; i += TURNS_A_HINT) {
        const int64_t began = clock_thread_nanoseconds();

        hint_find(&played->moments[i], workload->scratch);
        samples->nanoseconds[samples->count++] = clock_thread_nanoseconds() - began;
    }
}

static struct history *history_of(const struct workload *workload, const struct played *played)
{
    struct game game = begin(workload, played->moments[0].setup.seed);
    struct history *history = history_new(&game);

    for (uint32_t step = 0; history != NULL && history_reserve(history); step++) {
        if (game_standing(&game).status == STATUS_LEAVING) {
            game_deal(&game, workload->scratch, NULL);
            history_add_stage(history, &game);
        }
        if (step == played->count)
            return history;
        game_step(&game, played->actions[step], NULL);
        history_add_step(history, played->actions[step], &game);
    }
    die("there is not enough memory");
}

/* Nanoseconds to review a run, or only until its way out is known. */
static int64_t time_review(const struct workload *workload, const struct played *played, bool whole)
{
    struct history *history = history_of(workload, played);
    const int64_t began = clock_thread_nanoseconds();
    struct review *review = review_new(history);

    if (review == NULL)
        die("there is not enough memory");
    while (!review_work(review, STATES_A_SLICE) && (whole || review_way_out(review) == NULL))
        continue;

    const int64_t spent = clock_thread_nanoseconds() - began;

    review_free(review);
    history_free(history);
    return spent;
}

static void time_way_out(const struct workload *workload, struct played *played,
                         struct samples *samples)
{
    if (played->died)
        samples->nanoseconds[samples->count++] = time_review(workload, played, false);
}

/* A player who is hit often dies soon, so one sample is as many runs as make up the turns. */
static void time_reviews(const struct workload *workload, struct played *played,
                         struct samples *samples)
{
    samples->spent += time_review(workload, played, true);
    samples->turns += played->count;
    if (samples->turns < TURNS_A_REVIEW)
        return;
    samples->nanoseconds[samples->count++] = samples->spent * TURNS_A_REVIEW / samples->turns;
    samples->spent = samples->turns = 0;
}

static int compare_times(const void *a, const void *b)
{
    const int64_t left = *(const int64_t *)a;
    const int64_t right = *(const int64_t *)b;

    return (left > right) - (left < right);
}

static double percentile_99(const struct workload *workload, enum skill skill,
                            void (*time_run)(const struct workload *, struct played *,
                                             struct samples *))
{
    const size_t runs = seed_range_count(workload->seeds) / SEEDS_A_RUN + 1;
    struct played *const played = memory_allocate(1, sizeof *played);
    struct samples samples = {
        .nanoseconds = memory_allocate(runs, (RUN_TURNS_MAX / TURNS_A_HINT + 1) * sizeof(int64_t))};

    for (uint32_t seed = workload->seeds.first; seed <= workload->seeds.last; seed += SEEDS_A_RUN) {
        play(workload, seed, skill, played);
        time_run(workload, played, &samples);
    }
    qsort(samples.nanoseconds, samples.count, sizeof(int64_t), compare_times);

    const size_t rank = samples.count * 99 / 100;
    const double milliseconds = samples.count > 0 ? (double)samples.nanoseconds[rank] / 1e6 : NAN;

    free(samples.nanoseconds);
    free(played);
    return milliseconds;
}

/* Milliseconds at the 99th percentile, over a regular bot's turns or a novice's deaths. */
static double workload_hint(const struct workload *workload)
{
    return percentile_99(workload, SKILL_REGULAR, time_hints);
}

static double workload_way_out(const struct workload *workload)
{
    return percentile_99(workload, SKILL_NOVICE, time_way_out);
}

static double workload_review(const struct workload *workload)
{
    return percentile_99(workload, SKILL_NOVICE, time_reviews);
}

static const struct benchmark {
    const char *key;
    const char *label;
    const char *target;
    double (*take)(const struct workload *workload);
    enum mode mode;
    uint32_t floor;
} benchmarks[] = {
    {"crypt_million_steps_per_s", "crypt floors 1 and 2: million steps a second", "15 or more",
     workload_steps, MODE_CRYPT, 2},
    {"crypt_run_million_steps_per_s", "crypt, whole runs: million steps a second", "",
     workload_steps, MODE_CRYPT, 0},
    {"crypt_deal_floor_1_us", "dealing crypt floor 1: mean, us", "120 or less", workload_deal,
     MODE_CRYPT, 1},
    {"crypt_deal_floor_2_us", "dealing crypt floor 2: mean, us", "120 or less", workload_deal,
     MODE_CRYPT, 2},
    {"crypt_deal_floor_11_us", "dealing crypt floor 11: mean, us", "", workload_deal, MODE_CRYPT,
     11},
    {"crypt_deal_deep_ms", "dealing crypt floors 3 to 22: mean, ms", "2 or less",
     workload_deep_mean, MODE_CRYPT, 0},
    {"crypt_deal_deep_worst_ms", "dealing crypt floors 3 to 22: worst, ms", "", workload_deep_worst,
     MODE_CRYPT, 0},
    {"crypt_hint_p99_ms", "crypt hint: 99th percentile, ms", "100 or less", workload_hint,
     MODE_CRYPT, 0},
    {"crypt_way_out_p99_ms", "crypt way out: 99th percentile, ms", "100 or less", workload_way_out,
     MODE_CRYPT, 0},
    {"crypt_review_p99_ms", "crypt review, 1000 turns: 99th percentile, ms", "100 or less",
     workload_review, MODE_CRYPT, 0},
    {"tower_million_steps_per_s", "tower fights: million steps a second", "2 or more",
     workload_steps, MODE_TOWER, 0},
    {"tower_deal_room_us", "dealing a tower room: mean, us", "", workload_deal, MODE_TOWER, 0},
    {"tower_hint_p99_ms", "tower hint: 99th percentile, ms", "20 or less", workload_hint,
     MODE_TOWER, 0},
    {"tower_way_out_p99_ms", "tower way out: 99th percentile, ms", "100 or less", workload_way_out,
     MODE_TOWER, 0},
    {"tower_review_p99_ms", "tower review, 1000 turns: 99th percentile, ms", "1000 or less",
     workload_review, MODE_TOWER, 0},
};

static const struct option_row rows[] = {
    {"mode", "crypt|tower", "measure one mode only", .take = common_take_mode},
    {"rules", "N", "the version of the rules; each mode's latest by default",
     IN_COMMON(setup.rules), 1, UINT16_MAX},
    ROW_SEED,
    ROW_SEEDS,
    ROW_JSON,
};

static const struct option_table options = {
    .usage = "shufflecrypt-sim bench [OPTION]...",
    .summary = "Measures the engine on one core, over the first 4096 seeds by default.",
    .rows = rows,
    .count = COUNT_OF(rows),
};

static bool is_wanted(const struct benchmark *benchmark, const struct common *common)
{
    if (common->mode_named)
        return benchmark->mode == common->setup.mode;
    return !common->rules_named || common->setup.rules <= mode_latest_rules(benchmark->mode);
}

/* `json` is NULL for a row of the table. */
static void report(const struct benchmark *benchmark, const struct common *common,
                   struct json *json)
{
    const struct setup *const setup = &common->setup;
    const struct workload workload = {
        .mode = benchmark->mode,
        .rules = common->rules_named ? setup->rules : mode_latest_rules(benchmark->mode),
        .floor = benchmark->floor,
        .seeds = common->seeds,
        .scratch = memory_scratch(),
    };
    const double value = benchmark->take(&workload);

    if (json != NULL)
        json_put_real(json, benchmark->key, value);
    else
        printf("%-46s %8.1f  %s\n", benchmark->label, value, benchmark->target);
    fflush(stdout);
    scratch_free(workload.scratch);
}

enum exit_status bench_main(int argc, char **argv)
{
    struct common common = {.seeds = {0, DEFAULT_SEEDS - 1}};

    common_read(&options, argc, argv, &common);

    struct json writer = {.out = stdout};
    struct json *const json = common.json ? &writer : NULL;

    if (json != NULL)
        json_open_object(json, NULL);
    else
        printf("%-46s %8s  %s\n", "Measure", "Result", "Target");
    for (size_t i = 0; i < COUNT_OF(benchmarks); i++) {
        if (is_wanted(&benchmarks[i], &common))
            report(&benchmarks[i], &common, json);
    }
    if (json != NULL)
        json_close_object(json);
    return EXIT_OK;
}
