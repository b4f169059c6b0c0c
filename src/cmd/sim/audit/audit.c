/* shufflecrypt-sim audit: deals a range of seeds and checks every generation rule. */
#include <stdlib.h>

#include "cmd/sim/audit/crypt_check.h"
#include "cmd/sim/audit/report.h"
#include "cmd/sim/audit/tally_file.h"
#include "cmd/sim/audit/tower_check.h"
#include "cmd/sim/common.h"
#include "cmd/sim/memory.h"
#include "cmd/sim/subcommand.h"
#include "engine/array.h"
#include "engine/crypt/deal.h"
#include "engine/random.h"

enum {
    DEFAULT_SEEDS = 1000,
    DEFAULT_FLOORS = 2,
};

struct choices {
    struct common common;
    uint32_t floors;
    bool writes_tally, adds_tallies;
};

struct auditor {
    const struct choices *choices;
    struct scratch *scratch;
    struct tally tally;
};

static bool take_floors(void *choices, const char *value)
{
    return option_number("floors", value, 1, FLOORS_MAX, &((struct choices *)choices)->floors);
}

static bool take_tally(void *choices, const char *value)
{
    (void)value;
    ((struct choices *)choices)->writes_tally = true;
    return true;
}

static bool take_add(void *choices, const char *value)
{
    (void)value;
    ((struct choices *)choices)->adds_tallies = true;
    return true;
}

static const struct option_row rows[] = {
    ROW_MODE,
    ROW_SEED,
    ROW_SEEDS,
    ROW_RULES,
    ROW_RUNG,
    {"floors", "N", "check crypt floors 1 to N; 2 by default", take_floors},
    {"tally", NULL, "print the raw counts, for --add", take_tally},
    {"add", NULL, "deal nothing, but add up the tallies on standard input", take_add},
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

/* Chosen by seed and not by arrival, so that the count of duplicates does not depend on --jobs. */
static bool keeps_layouts(const struct choices *choices, uint32_t seed)
{
    return seed - choices->common.seeds.first < LAYOUTS_MAX / choices->floors;
}

static void audit_crypt(void *worker, uint32_t seed)
{
    struct auditor *const auditor = worker;
    struct tally *const tally = &auditor->tally;
    struct crypt crypt;
    struct crypt_line proof;

    crypt_begin(&crypt, crypt_rules_numbered(auditor->choices->common.setup.rules), seed);
    tally->counts[COUNT_SEEDS]++;
    for (uint32_t floor = 1; floor <= auditor->choices->floors; floor++) {
        crypt_deal(&crypt, floor, auditor->scratch, &proof);
        tally->counts[COUNT_DEALS]++;
        /* The crypt mends its walls, so only the search rejects an attempt. */
        tally->counts[COUNT_NO_UNHURT_LINE] += crypt.deal.attempt - 1;
        tally_note(tally, SPREAD_ATTEMPTS, crypt.deal.attempt);
        tally_note(tally, SPREAD_PAR, crypt.deal.par);
        tally_note(tally, SPREAD_OPEN_AREA, tile_set_count(&crypt.open));
        tally_fail(tally, (struct failure){.seed = seed, .floor = floor},
                   crypt_check(&crypt, &proof));
        if (keeps_layouts(auditor->choices, seed))
            tally_layout(tally, hash_add_tiles(0, &crypt.open));
    }
}

static void audit_room(struct tally *tally, struct game *game, struct place place,
                       struct trail *trail)
{
    const struct failure where = {
        .seed = game->setup.seed, .floor = place.floor, .room = place.position};
    struct tower_dealing dealing;

    tower_deal(&game->tower, place, &dealing);
    tally->counts[COUNT_DEALS]++;
    tally->counts[COUNT_NO_UNHURT_LINE] += dealing.rejected[TOWER_NO_OPENING];
    tally->counts[COUNT_CUT_OFF] += dealing.rejected[TOWER_CUT_OFF];
    tally->counts[COUNT_CROWDED] += dealing.rejected[TOWER_CROWDED];
    tally_note(tally, SPREAD_ATTEMPTS, game->tower.deal.attempt);
    tally_note(tally, SPREAD_OPEN_AREA, tile_set_count(&game->tower.open));
    tally_fail(tally, where, tower_check(&game->tower, &dealing, trail));
}

/* Deals the room behind every door, not just those of one way up. */
static void audit_tower(void *worker, uint32_t seed)
{
    struct auditor *const auditor = worker;
    struct setup setup = auditor->choices->common.setup;
    struct place place = {.floor = 1};
    struct trail trail = {0};
    struct game game = {0};
    uint64_t layout = 0;

    setup.seed = seed;
    game_begin(&game, &setup);
    auditor->tally.counts[COUNT_SEEDS]++;
    do {
        for (; place.door < plan_doors(tower_rules_of(&game.tower), place); place.door++) {
            audit_room(&auditor->tally, &game, place, &trail);
            layout = hash_add_tiles(layout, &game.tower.open);
        }
    } while (plan_advance(tower_rules_of(&game.tower), &place));
    tally_layout(&auditor->tally, layout);
}

static void audit_range(const struct choices *choices, struct tally *whole)
{
    const struct common *const common = &choices->common;
    struct auditor *const auditors = memory_allocate(common->jobs, sizeof *auditors);

    for (uint32_t i = 0; i < common->jobs; i++) {
        auditors[i].choices = choices;
        auditors[i].scratch = memory_scratch();
    }
    jobs_run(&(struct job){.label = "Auditing",
                           .seeds = common->seeds,
                           .work = common->setup.mode == MODE_TOWER ? audit_tower : audit_crypt,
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

static enum exit_status audit(const struct choices *choices, struct tally *tally)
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
    struct choices choices = {.common.seeds = {0, DEFAULT_SEEDS - 1}, .floors = DEFAULT_FLOORS};
    enum exit_status status = EXIT_OK;
    struct tally tally = {0};

    if (!common_read(&options, argc, argv, &choices.common, NULL, &status))
        return status;
    status = audit(&choices, &tally);
    tally_free(&tally);
    return status;
}

const struct subcommand audit_subcommand = {"audit", "check every generation rule over many seeds",
                                            run};
