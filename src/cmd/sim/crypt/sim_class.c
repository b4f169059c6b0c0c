/* The crypt's share of each subcommand. */
#include "cmd/sim/sim_class.h"
#include "engine/crypt/wraith.h"

#include "cmd/sim/audit/check.h"
#include "cmd/sim/common.h"
#include "cmd/sim/output.h"
#include "engine/crypt/deal.h"
#include "engine/survey.h"
#include "util/complain.h"

static void put_sightings(struct json *json, const char *key, struct sightings seen)
{
    json_open_array(json, key);
    for (const struct sighting *one = seen.list; one < seen.list + seen.count; one++) {
        json_open_object(json, NULL);
        if (one->hp > 0)
            json_put_integer(json, "id", one->id);
        json_put_string(json, "kind", one->kind);
        json_put_integer(json, "x", one->at.x);
        json_put_integer(json, "y", one->at.y);
        if (one->hp > 0)
            json_put_integer(json, "hp", one->hp);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_json(struct json *json, const struct game *game)
{
    put_point(json, "gate", game->crypt.gate);
    json_put_integer(json, "par", game->crypt.deal.par);
    put_sightings(json, "enemies", survey_enemies(game));
    put_sightings(json, "items", survey_items(game));
}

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

static void audit(struct game *game, const struct audit_task *task)
{
    struct crypt *const crypt = &game->crypt;
    struct tally *const tally = task->tally;
    struct crypt_line proof;

    for (uint32_t floor = 1; floor <= task->floors; floor++) {
        crypt_deal(crypt, floor, task->scratch, &proof);

        const violation_set broken = crypt_check(crypt, &proof);

        jobs_lock();
        tally->counts[COUNT_DEALS]++;
        /* The walls always leave a way through, so only the search rejects an attempt. */
        tally->counts[COUNT_NO_UNHURT_LINE] += crypt->deal.attempt - 1;
        spread_add(&tally->spreads[SPREAD_ATTEMPTS], crypt->deal.attempt);
        spread_add(&tally->spreads[SPREAD_PAR], crypt->deal.par);
        spread_add(&tally->spreads[SPREAD_OPEN_AREA], tile_set_count(&crypt->open));
        tally_fail(tally, (struct failure){.seed = crypt->seed, .floor = floor}, broken);
        if (task->keeps_layouts)
            tally_layout(tally, hash_add_tiles(0, &crypt->open));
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
    .put_json = put_json,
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
};
