/* The crypt's share of each subcommand. */
#include "cmd/sim/sim_class.h"

#include "cmd/sim/audit/check.h"
#include "cmd/sim/common.h"
#include "cmd/sim/crypt/internal.h"
#include "cmd/sim/output.h"
#include "engine/crypt/deal.h"
#include "engine/crypt/wraith.h"
#include "util/complain.h"

static uint32_t deal_sample(struct game *game, uint32_t floor, struct scratch *scratch)
{
    struct crypt_line proof;

    crypt_deal(&game->crypt, floor, scratch, &proof);
    return 1;
}

static void deal_at(struct game *game, uint32_t floor, uint32_t room, uint32_t door)
{
    if (room != 0 || door != 1)
        die_usage("the crypt has no rooms or doors; add --mode tower");

    struct scratch *const scratch = memory_scratch();

    deal_sample(game, floor, scratch);
    scratch_free(scratch);
}

/* A floor does not depend on earlier play, so each proof can be printed as it is dealt. */
static void solve(struct game *game, uint32_t floors, struct scratch *scratch, struct json *json)
{
    struct crypt_line proof;

    for (uint32_t floor = 1; floor <= (floors != 0 ? floors : 1) && !ferror(stdout); floor++) {
        crypt_deal(&game->crypt, floor, scratch, &proof);
        for (uint32_t turn = 0; turn < proof.length; turn++)
            print_action(json, proof.actions[turn]);
    }
}

static void tally_second_dealing(struct tally *tally, const struct crypt *crypt)
{
    if (crypt->deal.second > 0) {
        tally->counts[COUNT_NO_UNHURT_LINE] += crypt->deal.second - 1;
        spread_add(&tally->spreads[SPREAD_SECOND_ATTEMPTS], crypt->deal.second);
    } else if (crypt_band(crypt->rules, crypt->floor) != NULL) {
        tally->counts[COUNT_NO_UNHURT_LINE] += crypt->rules->second_attempts;
        tally->counts[COUNT_LAST_RESORTS]++;
    }
}

static void audit(struct game *game, const struct audit_task *task)
{
    struct crypt *const crypt = &game->crypt;
    struct tally *const tally = task->tally;
    struct crypt_line proof;
    uint32_t met = 0;

    for (uint32_t floor = 1; floor <= task->floors; floor++) {
        crypt_deal(crypt, floor, task->scratch, &proof);

        const violation_set broken = crypt_check(crypt, &proof) | crypt_check_debut(crypt, &met);
        const struct tile_set walls = crypt_ever_open(crypt);

        jobs_lock();
        tally->counts[COUNT_DEALS]++;
        /* The walls always leave a way through, so only the search rejects an attempt. */
        tally->counts[COUNT_NO_UNHURT_LINE] += crypt->deal.attempt - 1;
        spread_add(&tally->spreads[SPREAD_ATTEMPTS], crypt->deal.attempt);
        tally_second_dealing(tally, crypt);
        spread_add(&tally->spreads[SPREAD_PAR], crypt->deal.par);
        spread_add(&tally->spreads[SPREAD_OPEN_AREA], tile_set_count(&walls));
        tally_fail(tally, (struct failure){.seed = crypt->seed, .floor = floor}, broken);
        if (task->keeps_layouts)
            tally_layout(tally, hash_add_tiles(0, &walls));
        jobs_unlock();
    }
}

static uint32_t step_every_way(const struct game *game)
{
    uint32_t steps = 0;

    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct crypt copy = game->crypt;

        steps += crypt_step(&copy, action_step(way), NULL) == REFUSAL_NONE;
    }
    return steps;
}

static void add_subject_key(struct text *key, uint32_t number, enum subject subject)
{
    const struct crypt_rules *const rules = crypt_rules_numbered(number);

    for (uint32_t kind = 0; kind < rules->wraith_kinds; kind++) {
        if (rules->wraiths[kind].class->subject == subject)
            text_add(key, "%s", rules->wraiths[kind].class->key);
    }
}

static void report(struct printout *printout, uint32_t number, const struct run_stats *stats)
{
    (void)number;
    printout_spread(printout, "last_floor", "The last floor reached", &stats->last_floors);
    printout_spread(printout, "fight_turns", "Turns on a floor", &stats->lengths[ROOM_FIGHT]);
    printout_spread(printout, "drought", "A run's most floors begun hurt without healing",
                    &stats->droughts);
}

const struct sim_class crypt_sim = {
    .put_json = crypt_put_json,
    .deal_at = deal_at,
    .solve = solve,
    .audit = audit,
    .deals_label = "Floors",
    .layouts_label = "layouts",
    .step_every_way = step_every_way,
    .deal_sample = deal_sample,
    .turn_cap = 1000,
    .add_subject_key = add_subject_key,
    .report = report,
    .studies = crypt_studies,
    .study_count = CRYPT_STUDY_COUNT,
};
