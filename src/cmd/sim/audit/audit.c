/* shufflecrypt-sim audit: deals a range of seeds and checks every generation rule. */
#include <stdlib.h>

#include "cmd/sim/common.h"
#include "cmd/sim/memory.h"
#include "cmd/sim/sim_class.h"
#include "cmd/sim/subcommand.h"
#include "engine/array.h"

enum {
    DEFAULT_SEEDS = 1000,
    DEFAULT_FLOORS = 2,
};

struct audit_choices {
    struct common common;
    bool writes_tally, adds_tallies;
};

struct auditor {
    const struct audit_choices *choices;
    struct scratch *scratch;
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
     .offset = offsetof(struct audit_choices, writes_tally)},
    {"add", NULL, "deal nothing, but add up the tallies on standard input",
     .offset = offsetof(struct audit_choices, adds_tallies)},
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

static void audit_seed(void *worker, uint32_t seed)
{
    struct auditor *const auditor = worker;
    const struct audit_choices *const choices = auditor->choices;
    struct setup setup = choices->common.setup;
    struct game game = {0};
    const struct audit_task task = {
        .tally = &auditor->tally,
        .scratch = auditor->scratch,
        .floors = choices->common.floors,
        /* This goes by seed, so that the count of duplicates does not depend on --jobs. */
        .keeps_layouts = seed - choices->common.seeds.first < LAYOUTS_MAX / choices->common.floors,
    };

    setup.seed = seed;
    game_begin(&game, &setup);
    auditor->tally.counts[COUNT_SEEDS]++;
    sim_class_of(setup.mode)->audit(&game, &task);
}

static void audit_range(const struct audit_choices *choices, struct tally *whole)
{
    const struct common *const common = &choices->common;
    struct auditor *const auditors = memory_allocate(common->jobs, sizeof *auditors);

    for (uint32_t i = 0; i < common->jobs; i++) {
        auditors[i].choices = choices;
        auditors[i].scratch = memory_scratch();
    }
    jobs_run(&(struct job){.label = "Auditing",
                           .seeds = common->seeds,
                           .work = audit_seed,
                           .workers = auditors,
                           .worker_size = sizeof *auditors,
                           .worker_count = common->jobs});
    whole->mode = common->setup.mode;
    whole->rules = common->setup.rules;
    for (uint32_t i = 0; i < common->jobs; i++) {
        tally_absorb(whole, &auditors[i].tally);
        scratch_free(auditors[i].scratch);
    }
    free(auditors);
}

static enum exit_status audit(const struct audit_choices *choices, struct tally *tally)
{
    if (!choices->adds_tallies)
        audit_range(choices, tally);
    else if (!tally_read(tally, stdin))
        return EXIT_FAILED;
    tally_sort(tally);
    if (choices->writes_tally)
        tally_write(tally, stdout);
    else if (choices->common.json)
        audit_report_json(tally);
    else
        audit_report_text(tally);
    return tally->failure_count == 0 ? EXIT_OK : EXIT_FAILED;
}

static enum exit_status run(int argc, char **argv)
{
    struct audit_choices choices = {.common.seeds = {0, DEFAULT_SEEDS - 1},
                                    .common.floors = DEFAULT_FLOORS};
    struct tally tally = {0};

    common_read(&options, argc, argv, &choices.common);

    const enum exit_status status = audit(&choices, &tally);

    tally_free(&tally);
    return status;
}

const struct subcommand audit_subcommand = {"audit", "check every generation rule over many seeds",
                                            run};
