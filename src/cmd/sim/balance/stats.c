#include "cmd/sim/balance/stats.h"

/* clang-format off */
const struct figure_row figure_rows[FIGURE_COUNT] = {
    [FIGURE_TURNS] = {"turns", {"turns a run", "turns a run"},
                      UNIT_WHOLE, MEASURE_TURNS, MEASURE_RUNS},
    [FIGURE_DAMAGE] = {"damage", {"damage a run", "damage a run"},
                       UNIT_AMOUNT, MEASURE_DAMAGE, MEASURE_RUNS},
    [FIGURE_HEALED] = {"healed", {"healing a run", "healing a run"},
                       UNIT_AMOUNT, MEASURE_HEALED, MEASURE_RUNS},
    [FIGURE_GOLD_EARNED] = {"gold_earned", {"gold earned a run", "gold earned a run"},
                            UNIT_AMOUNT, MEASURE_GOLD_EARNED, MEASURE_RUNS},
    [FIGURE_GOLD_SPENT] = {"gold_spent", {"gold spent a run", "gold spent a run"},
                           UNIT_AMOUNT, MEASURE_GOLD_SPENT, MEASURE_RUNS},
    [FIGURE_FIGHT_DAMAGE] = {"fight_damage", {"damage a floor", "damage a fight"},
                             UNIT_AMOUNT, MEASURE_DAMAGE, MEASURE_FIGHTS},
    [FIGURE_UNHURT] = {"unhurt_rate", {"floors passed unhurt", "fights cleared unhurt"},
                       UNIT_SHARE, MEASURE_UNHURT, MEASURE_FIGHTS},
    [FIGURE_IN_TIME] = {"in_time_rate", {"floors passed in par", "fights with the speed bonus"},
                        UNIT_SHARE, MEASURE_IN_TIME, MEASURE_FIGHTS},
    [FIGURE_STALLS] = {"stall_rate", {"floors that stall", "fights that stall"},
                       UNIT_SHARE, MEASURE_STALLS, MEASURE_FIGHTS},
    [FIGURE_MOPPING] = {"mopping_rate", {NULL, "fight turns mopping up"},
                        UNIT_SHARE, MEASURE_MOPPING_TURNS, MEASURE_FIGHT_TURNS},
    [FIGURE_REGROWTH] = {"regrowth_rate", {NULL, "Stella fights with regrowth"},
                         UNIT_SHARE, MEASURE_REGROWN_STELLAS, MEASURE_STELLAS},
    [FIGURE_DASHES] = {"dash_rate", {NULL, "fight turns dashing"},
                       UNIT_SHARE, MEASURE_DASHES, MEASURE_FIGHT_TURNS},
    [FIGURE_LIGHT_ATTACKS] = {"light_attack_rate", {NULL, "fight turns on light attacks"},
                              UNIT_SHARE, MEASURE_LIGHT_ATTACKS, MEASURE_FIGHT_TURNS},
    [FIGURE_CHARGES] = {"charge_rate", {NULL, "fight turns charging"},
                        UNIT_SHARE, MEASURE_CHARGES, MEASURE_FIGHT_TURNS},
    [FIGURE_SLAMS] = {"slam_rate", {NULL, "fight turns slamming"},
                      UNIT_SHARE, MEASURE_SLAMS, MEASURE_FIGHT_TURNS},
    [FIGURE_WAITS] = {"wait_rate", {"turns waiting", "fight turns waiting"},
                      UNIT_SHARE, MEASURE_WAITS, MEASURE_FIGHT_TURNS},
    [FIGURE_TOOL_USES] = {"tool_rate", {NULL, "fight turns using a tool"},
                          UNIT_SHARE, MEASURE_TOOL_USES, MEASURE_FIGHT_TURNS},
    [FIGURE_LONE_ENEMY] = {"lone_enemy_rate", {NULL, "fight turns with one enemy left"},
                           UNIT_SHARE, MEASURE_LONE_TURNS, MEASURE_CROWD_TURNS},
    [FIGURE_KINDS_SHOWN] = {"enemies_shown", {NULL, "enemies that a whole run shows"},
                            UNIT_SHARE, MEASURE_KINDS_SHOWN, MEASURE_KINDS},
    [FIGURE_RELICS_SHOWN] = {"relics_shown", {NULL, "relics that a whole run shows"},
                             UNIT_SHARE, MEASURE_RELICS_SHOWN, MEASURE_RELICS},
};
/* clang-format on */

static void add_try(struct success *success, bool won)
{
    success->tried++;
    success->won += won;
}

static void add_visits(struct run_stats *stats, const struct notes *notes)
{
    for (uint32_t index = 0; index < notes->visit_count; index++) {
        const struct visit *visit = &notes->visits[index];

        if (!room_role_has_enemies(visit->role))
            continue;
        ratio_add(&stats->floors[visit->floor].damage[visit->role], visit->damage, 1);
        ratio_add(&stats->damage_by_room[visit->room], visit->damage, 1);
        add_try(&stats->objectives[visit->objective], visit->objective_met);
        if (visit->cleared || visit->fight_turns >= STALL_TURNS)
            spread_add(&stats->lengths[visit->role], visit->fight_turns);
    }
}

static void add_ending(struct run_stats *stats, const struct notes *notes)
{
    const struct visit *last = &notes->here;

    stats->runs++;
    stats->wins += notes->won;
    stats->decided += notes->won || notes->ending != ENDING_UNFINISHED;
    stats->endings[notes->ending]++;
    if (notes->ending != ENDING_UNFINISHED) {
        add_try(&stats->bosses[notes->boss], notes->won);
        add_try(&stats->first_tools[notes->first_tool], notes->won);
    }
    spread_add(&stats->last_floors, last->floor);
    for (uint32_t floor = 1; floor <= last->floor && floor <= VISITS_MAX; floor++)
        stats->floors[floor].reached++;
    if (notes->ending != ENDING_DEAD)
        return;
    stats->killers[notes->killer]++;
    if (last->floor <= VISITS_MAX)
        stats->floors[last->floor].deaths[last->role]++;
}

void stats_add(struct run_stats *stats, const struct notes *notes)
{
    add_ending(stats, notes);
    add_visits(stats, notes);
    spread_add(&stats->droughts, notes->longest_drought);
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++)
        ratio_add(&stats->figures[figure], notes->measures[figure_rows[figure].amount],
                  notes->measures[figure_rows[figure].base]);
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++)
        ratio_add(&stats->damage_by_source[subject], notes->damage_by[subject], 1);
    for (uint32_t relic = 0; relic < RELICS_MAX; relic++) {
        const bool held = relic_set_has(&notes->relics_held, relic);

        stats->relics[relic].met += held || relic_set_has(&notes->relics_met, relic);
        stats->relics[relic].taken += held;
    }
}

struct estimate stats_win_rate(const struct run_stats *stats)
{
    return estimate_share(stats->wins, stats->decided);
}

struct estimate stats_reached(const struct run_stats *stats, uint32_t floor)
{
    return estimate_share(stats->floors[floor].reached, stats->runs);
}

/* A share of 0 or 1 has no variance, so its interval treats each case as an independent trial. */
struct estimate stats_figure(const struct run_stats *stats, enum figure figure)
{
    const struct ratio *ratio = &stats->figures[figure];

    if (figure_rows[figure].unit != UNIT_SHARE)
        return estimate_amount(ratio);
    if (ratio->amount == 0 || ratio->amount == ratio->base)
        return estimate_share(ratio->amount, ratio->base);

    struct estimate share = estimate_amount(ratio);

    if (share.high > 1)
        share.high = 1;
    return share;
}
