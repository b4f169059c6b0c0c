/* shufflecrypt-sim bench: the engine's speed, beside its targets. */
#include <stdio.h>

#include "cmd/sim/bench/workloads.h"
#include "cmd/sim/common.h"
#include "cmd/sim/memory.h"
#include "cmd/sim/subcommand.h"
#include "engine/array.h"
#include "util/json.h"

enum {
    DEFAULT_SEEDS = 4096,
};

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
    {"crypt_deal_floor_1_us", "dealing crypt floor 1: mean, us", "120 or less", workload_deal,
     MODE_CRYPT, 1},
    {"crypt_deal_floor_2_us", "dealing crypt floor 2: mean, us", "120 or less", workload_deal,
     MODE_CRYPT, 2},
    {"crypt_deal_floor_11_us", "dealing crypt floor 11: mean, us", "", workload_deal, MODE_CRYPT,
     11},
    {"crypt_hint_p99_ms", "crypt hint: 99th percentile, ms", "100 or less", workload_hint,
     MODE_CRYPT, 0},
    {"crypt_way_out_p99_ms", "crypt way out: 99th percentile, ms", "100 or less", workload_way_out,
     MODE_CRYPT, 0},
    {"tower_million_steps_per_s", "tower fights: million steps a second", "2 or more",
     workload_steps, MODE_TOWER, 0},
    {"tower_deal_room_us", "dealing a tower room: mean, us", "", workload_deal, MODE_TOWER, 0},
    {"tower_hint_p99_ms", "tower hint: 99th percentile, ms", "100 or less", workload_hint,
     MODE_TOWER, 0},
    {"tower_way_out_p99_ms", "tower way out: 99th percentile, ms", "100 or less", workload_way_out,
     MODE_TOWER, 0},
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

static enum exit_status run(int argc, char **argv)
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

const struct subcommand bench_subcommand = {"bench", "measure the engine", run};
