/* shufflecrypt-sim audit: deals a range of seeds and checks every generation rule. */

#include "cmd/sim/common.h"
#include "cmd/sim/sim_class.h"
#include "engine/array.h"

enum {
    DEFAULT_SEEDS = 1000,
    DEFAULT_FLOORS = 2,
};

struct audit {
    struct common common;
    bool writes_tally, adds_tallies;
    struct tally tally;
};

static const struct option_row rows[] = {
    ROW_MODE,
    ROW_SEED,
    ROW_SEEDS,
    ROW_RULES,
    ROW_RUNG,
    {"floors", "N", "check crypt floors 1 to N; 2 by default", IN_COMMON(floors), 1, FLOORS_MAX},
    {"tally", NULL, "print the raw counts, for --add",
     .offset = offsetof(struct audit, writes_tally)},
    {"add", NULL, "deal nothing, but add up the tallies on standard input",
     .offset = offsetof(struct audit, adds_tallies)},
    ROW_JOBS,
    ROW_JSON,
};

static const struct option_table options = {
    .usage = "shufflecrypt-sim audit [OPTION]...",
    .summary = "Checks every generation rule over a range of seeds: the first 1000 by default.",
    .footer = "Exits with 1 if any seed breaks a rule.",
    .rows = rows,
    .count = COUNT_OF(rows),
};

static void audit_seed(void *context, uint32_t seed, struct scratch *scratch)
{
    struct audit *const audit = context;
    const struct common *const common = &audit->common;
    struct setup setup = common->setup;
    struct game game = {0};
    const struct audit_task task = {
        .tally = &audit->tally,
        .scratch = scratch,
        .floors = common->floors,
        /* This goes by seed, so that the count of duplicates does not depend on --jobs. */
        .keeps_layouts = seed - common->seeds.first < LAYOUTS_MAX / common->floors,
    };

    setup.seed = seed;
    game_begin(&game, &setup);
    sim_class_of(setup.mode)->audit(&game, &task);
}

static void audit_range(struct audit *audit)
{
    const struct common *const common = &audit->common;

    audit->tally.mode = common->setup.mode;
    audit->tally.rules = common->setup.rules;
    audit->tally.counts[COUNT_SEEDS] = seed_range_count(common->seeds);
    jobs_run(&(struct job){"Auditing", common->seeds, common->jobs, audit_seed, audit});
}

enum exit_status audit_main(int argc, char **argv)
{
    struct audit audit = {.common.seeds = {0, DEFAULT_SEEDS - 1}, .common.floors = DEFAULT_FLOORS};
    struct tally *const tally = &audit.tally;

    common_read(&options, argc, argv, &audit.common);
    if (audit.adds_tallies)
        tally_read(tally, stdin);
    else
        audit_range(&audit);
    tally_sort(tally);
    if (audit.writes_tally)
        tally_write(tally, stdout);
    else if (audit.common.json)
        audit_report_json(tally);
    else
        audit_report_text(tally);
    tally_free(tally);
    return tally->failure_count == 0 ? EXIT_OK : EXIT_FAILED;
}
