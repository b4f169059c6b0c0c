/* The tower's share of each subcommand. */
#include "cmd/sim/sim_class.h"

#include <inttypes.h>

#include "bots/bot.h"
#include "cmd/sim/audit/check.h"
#include "cmd/sim/output.h"
#include "cmd/sim/tower/internal.h"
#include "engine/random.h"
#include "util/complain.h"

enum {
    /* Many times the longest run, so that even a stalled bot stops. */
    SOLVE_TURNS_MAX = 10000,
};

static void check_within(const char *option, uint32_t value, uint32_t most)
{
    if (value > most)
        die_usage("the tower has no %s %" PRIu32 " there; the last is --%s %" PRIu32, option, value,
                  option, most);
}

static void deal_at(struct game *game, uint32_t floor, uint32_t room, uint32_t door)
{
    const struct tower_rules *const rules = tower_rules_of(&game->tower);
    const struct place place = {(uint8_t)floor, (uint8_t)room, (uint8_t)(door - 1)};

    check_within("floor", floor, TOWER_SUMMIT);
    check_within("room", room, plan_positions(rules, place.floor) - 1);
    check_within("door", door, plan_doors(rules, place));
    tower_deal(&game->tower, place, NULL);
}

static void solve(struct game *game, uint32_t floors, struct scratch *scratch, struct json *json)
{
    struct bot expert = bot_new(SKILL_EXPERT, 0);

    game_deal(game, scratch, NULL);
    for (uint32_t turn = 0; turn < SOLVE_TURNS_MAX; turn++) {
        const struct standing standing = game_standing(game);

        if (standing.status != STATUS_PLAYING || (floors != 0 && standing.floor > floors))
            return;

        const enum action action = bot_choose(&expert, game);

        print_action(json, action);
        game_play(game, action, scratch, NULL);
    }
}

static void audit_room(struct tally *tally, struct game *game, struct place place,
                       struct audit_trail *trail)
{
    const struct failure where = {
        .seed = game->setup.seed, .floor = place.floor, .room = place.position};
    struct tower_dealing dealing;

    tower_deal(&game->tower, place, &dealing);

    const violation_set broken = tower_check(&game->tower, &dealing, trail);

    jobs_lock();
    tally->counts[COUNT_DEALS]++;
    tally->counts[COUNT_NO_UNHURT_LINE] += dealing.rejected[TOWER_NO_OPENING];
    tally->counts[COUNT_CUT_OFF] += dealing.rejected[TOWER_CUT_OFF];
    tally->counts[COUNT_CROWDED] += dealing.rejected[TOWER_CROWDED];
    spread_add(&tally->spreads[SPREAD_ATTEMPTS], game->tower.deal.attempt);
    spread_add(&tally->spreads[SPREAD_OPEN_AREA], tile_set_count(&game->tower.open));
    tally_fail(tally, where, broken);
    jobs_unlock();
}

/* Deals the room behind every door, not just those of one way up. */
static void audit(struct game *game, const struct audit_task *task)
{
    struct place place = {.floor = 1};
    struct audit_trail trail = {0};
    uint64_t layout = 0;

    do {
        for (; place.door < plan_doors(tower_rules_of(&game->tower), place); place.door++) {
            audit_room(task->tally, game, place, &trail);
            layout = hash_add_tiles(layout, &game->tower.open);
        }
    } while (plan_advance(tower_rules_of(&game->tower), &place));
    jobs_lock();
    tally_layout(task->tally, layout);
    jobs_unlock();
}

static uint32_t step_every_way(const struct game *game)
{
    uint32_t steps = 0;

    if (!tower_fighting(&game->tower))
        return 0;
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct tower copy = game->tower;

        steps += tower_step(&copy, action, NULL) == REFUSAL_NONE;
    }
    return steps;
}

/* Deals the rooms of one way up the whole tower. */
static uint32_t deal_sample(struct game *game, uint32_t floor, struct scratch *scratch)
{
    struct place place = {.floor = 1};
    uint32_t deals = 0;

    (void)floor;
    (void)scratch;
    do {
        tower_deal(&game->tower, place, NULL);
        deals++;
    } while (plan_advance(tower_rules_of(&game->tower), &place));
    return deals;
}

static void add_subject_key(struct text *key, uint32_t number, enum subject subject)
{
    static const char *const hazards[SUBJECT_COUNT] = {
        [SUBJECT_URN] = "urn", [SUBJECT_SPIKES] = "spikes"};

    if (subject_is_tower_enemy(subject))
        text_add(key, "%s%s", subject_is_elite(subject) ? "elite-" : "",
                 tower_rules_numbered(number)->enemies[subject_enemy_kind(subject)].key);
    else
        text_add(key, "%s", hazards[subject]);
}

static void put_rooms(struct printout *printout, const struct tower_rules *rules,
                      const struct run_stats *stats)
{
    printout_open(printout, "damage_by_room", "Damage a visit, by room");
    for (uint32_t room = 0; room < rules->room_count; room++) {
        if (stats->damage_by_room[room].samples > 0)
            printout_damage(printout, rules->rooms[room].name, &stats->damage_by_room[room],
                            VISIT_BAR_HP);
    }
    printout_close(printout);
}

static void put_relics(struct printout *printout, const struct tower_rules *rules,
                       const struct run_stats *stats)
{
    printout_open(printout, "relics_taken", "Relics taken, of those on offer");
    for (uint32_t relic = 0; relic < rules->relic_count; relic++)
        printout_share(printout, rules->relics[relic].key, stats->relics[relic].taken,
                       stats->relics[relic].met);
    printout_close(printout);
}

static void put_success(struct printout *printout, const char *key, struct success success)
{
    if (key != NULL && success.tried > 0)
        printout_share(printout, key, success.won, success.tried);
}

static void put_successes(struct printout *printout, const struct tower_rules *rules,
                          const struct run_stats *stats)
{
    printout_open(printout, "wins_by_boss", "Wins, by the run's boss");
    for (uint32_t kind = 0; kind < ENEMY_KINDS_MAX; kind++)
        put_success(printout, rules->enemies[kind].key, stats->bosses[kind]);
    printout_close(printout);
    if (!tower_has_tools(rules))
        return;
    printout_open(printout, "wins_by_first_tool", "Wins, by the run's first tool");
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        put_success(printout, rules->tools[tool].key, stats->first_tools[tool]);
    printout_close(printout);
    printout_open(printout, "objectives_met", "Objectives met, of those entered");
    for (enum objective objective = 0; objective < OBJECTIVE_COUNT; objective++)
        put_success(printout, objective_key(objective), stats->objectives[objective]);
    printout_close(printout);
}

static void report(struct printout *printout, uint32_t number, const struct run_stats *stats)
{
    put_successes(printout, tower_rules_numbered(number), stats);
    put_rooms(printout, tower_rules_numbered(number), stats);
    printout_spread(printout, "fight_turns", "Turns in a fight", &stats->lengths[ROOM_FIGHT]);
    printout_spread(printout, "stella_turns", "Turns in Stella", &stats->lengths[ROOM_STELLA]);
    printout_spread(printout, "boss_turns", "Turns against the boss", &stats->lengths[ROOM_BOSS]);
    printout_spread(printout, "drought", "A run's most fights begun hurt without healing",
                    &stats->droughts);
    put_relics(printout, tower_rules_numbered(number), stats);
}

const struct sim_class tower_sim = {
    .put_json = tower_json_put,
    .deal_at = deal_at,
    .solve = solve,
    .audit = audit,
    .deals_label = "Rooms",
    .layouts_label = "towers",
    .step_every_way = step_every_way,
    .deal_sample = deal_sample,
    .turn_cap = 5000,
    .add_subject_key = add_subject_key,
    .report = report,
    .changeable_rules = tower_rules_numbered,
    .studies = tower_studies,
    .study_count = TOWER_STUDY_COUNT,
};
