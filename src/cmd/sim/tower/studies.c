#include "cmd/sim/tower/internal.h"

#include <inttypes.h>

#include "util/text.h"

enum {
    FIRST_FIGHTS_MOST = 4096, /* seeds whose first fights are compared */
};

const char *const family_names[FAMILY_COUNT] = {"dash", "lunge", "slam", "tool"};
const char *const verb_names[VERB_COUNT] = {"none", "dash", "light-attack", "slam", "tool", "wait"};
const char *const targeting_names[TARGETING_COUNT] = {"keep", "nearest", "switch"};

_Static_assert(TAG_DASH == 1 << 0 && TAG_LUNGE == 1 << 1 && TAG_SLAM == 1 << 2 &&
                   TAG_TOOL == 1 << 3,
               "family_names");

static void judge_wins(struct printout *printout, const struct run_stats *stats, const char *words,
                       double least, double most)
{
    printout_target(printout, (struct target_range){"wins", "wins", UNIT_SHARE, words, least, most},
                    stats_win_rate(stats));
}

static void judge_gap(struct printout *printout, const char *key, const char *label,
                      const struct estimate *wins, uint32_t count, int32_t most_points)
{
    struct estimate best = wins[0], worst = wins[0];
    struct text words = TEXT_OF_SIZE(16);

    for (uint32_t i = 1; i < count; i++) {
        best = wins[i].value > best.value ? wins[i] : best;
        worst = wins[i].value < worst.value ? wins[i] : worst;
    }
    text_add(&words, "<= %" PRId32, most_points);
    printout_target(printout,
                    (struct target_range){key, label, UNIT_POINTS, words.bytes, 0,
                                          most_points / 100.0 + EPSILON},
                    estimate_difference(best, worst));
}

static void plan_bots(struct series *series, const struct trial *model)
{
    series_add(series, model, "ordinary");
}

static void judge_pace(struct printout *printout, const struct run_stats *stats)
{
    static const struct target_range medians[ROOM_ROLE_COUNT] = {
        [ROOM_FIGHT] = {"fight_median", "a fight's median", UNIT_WHOLE, "<= 22", 0, 22},
        [ROOM_STELLA] = {"stella_median", "Stella's median", UNIT_WHOLE, "<= 30", 0, 30},
        [ROOM_BOSS] = {"boss_median", "the boss's median", UNIT_WHOLE, "<= 45", 0, 45},
    };
    static const struct target_range shares[FIGURE_COUNT] = {
        [FIGURE_STALLS] = {"stalls", "fights that stall", UNIT_SHARE, "< 1%", 0, 0.01 - EPSILON},
        [FIGURE_MOPPING] = {"mopping", "mopping up", UNIT_SHARE, "< 20%", 0, 0.2 - EPSILON},
        [FIGURE_LONE_ENEMY] = {"lone_enemy", "turns with one enemy left", UNIT_SHARE, "< 15%", 0,
                               0.15 - EPSILON},
        [FIGURE_KINDS_SHOWN] = {"enemies_shown", "enemies that a run shows", UNIT_SHARE, "<= 65%",
                                0, 0.65},
        [FIGURE_RELICS_SHOWN] = {"relics_shown", "relics that a run shows", UNIT_SHARE, "<= 45%", 0,
                                 0.45},
        [FIGURE_REGROWTH] = {"regrowth", "Stellas with regrowth", UNIT_SHARE, ">= 50%", 0.5, 1},
    };

    for (enum room_role role = 0; role < ROOM_ROLE_COUNT; role++)
        if (medians[role].key != NULL)
            printout_target(printout, medians[role], estimate_quantile(&stats->lengths[role], 0.5));
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (shares[figure].key != NULL)
            printout_target(printout, shares[figure], stats_figure(stats, figure));
}

static void judge_bosses(struct printout *printout, const struct series *series)
{
    const struct kind_list *const bosses = &series->trials[0].rules.bosses;
    struct estimate wins[ENEMY_KINDS_MAX] = {0};

    for (uint32_t i = 0; i < bosses->count; i++) {
        const struct success runs = series->findings[0].stats.bosses[bosses->kinds[i]];
        const char *const key = series->trials[0].rules.enemies[bosses->kinds[i]].key;

        wins[i] = estimate_share(runs.won, runs.tried);
        printout_figure(printout, key, key, UNIT_SHARE, wins[i]);
    }
    judge_gap(printout, "boss_gap", "best boss less worst", wins, bosses->count, 12);
}

/* The enemies of a seed's first fight, as one number. */
static uint64_t first_fight_of(const struct trial *trial, uint32_t seed)
{
    const struct plan plan =
        plan_at(&(struct layout){&trial->rules, seed, trial->setup.rung}, (struct place){1, 1, 0});
    uint64_t sum = 0;

    for (uint32_t kind = 0; kind < ENEMY_KINDS_MAX; kind++)
        sum = hash_add(sum, plan.enemies[kind]);
    return sum;
}

static void judge_first_fights(struct printout *printout, const struct series *series)
{
    uint64_t fights[FIRST_FIGHTS_MOST];
    uint32_t count = 0, commonest = 0;

    for (; count < FIRST_FIGHTS_MOST && count <= series->seeds.last - series->seeds.first;
         count++) {
        uint32_t alike = 1;

        fights[count] = first_fight_of(&series->trials[0], series->seeds.first + count);
        for (uint32_t earlier = 0; earlier < count; earlier++)
            alike += fights[earlier] == fights[count];
        commonest = alike > commonest ? alike : commonest;
    }
    printout_target(printout,
                    (struct target_range){"first_fight", "the commonest first fight", UNIT_SHARE,
                                          "<= 30%", 0, 0.3},
                    estimate_share(commonest, count));
}

static void judge_boss_deaths(struct printout *printout, const struct run_stats *stats)
{
    printout_target(
        printout,
        (struct target_range){"boss_deaths", "deaths that are at the boss", UNIT_SHARE, "25-60%",
                              0.25, 0.6},
        estimate_share(stats->floors[TOWER_SUMMIT].deaths[ROOM_BOSS], stats->endings[ENDING_DEAD]));
}

static void judge_bots(struct printout *printout, const struct series *series)
{
    const struct run_stats *stats = &series->findings[0].stats;

    switch (series->trials[0].skill) {
    case SKILL_NOVICE:
        judge_wins(printout, stats, "< 10%", 0, 0.1 - EPSILON);
        printout_target(
            printout,
            (struct target_range){"floor1", "clears floor 1", UNIT_SHARE, ">= 50%", 0.5, 1},
            stats_reached(stats, 2));
        break;
    case SKILL_REGULAR:
        judge_wins(printout, stats, "30-55%", 0.3, 0.55);
        judge_bosses(printout, series);
        judge_first_fights(printout, series);
        judge_pace(printout, stats);
        break;
    case SKILL_CAREFUL:
        judge_wins(printout, stats, "55-80%", 0.55, 0.8);
        judge_boss_deaths(printout, stats);
        break;
    default:
        judge_wins(printout, stats, ">= 90%", 0.9, 1);
        break;
    }
}

static void plan_verbs(struct series *series, const struct trial *model)
{
    for (enum verb verb = 0; verb < VERB_WAIT; verb++) {
        struct text name = TEXT_OF_SIZE(sizeof model->name);

        if (verb == VERB_TOOL && !tower_has_tools(&model->rules))
            continue;
        text_add(&name, "no-%s", verb_names[verb]);
        series_add(series, model, verb == VERB_NONE ? "ordinary" : name.bytes)->habits.banned =
            verb;
    }
}

static void judge_verbs(struct printout *printout, const struct series *series)
{
    for (uint32_t index = 1; index < series->count; index++) {
        const char *name = series->trials[index].name;

        printout_target(printout,
                        (struct target_range){name, name, UNIT_POINTS, "-30 to -10", -0.3, -0.1},
                        series_win_change(series, index));
    }
}

void trial_force_family(struct trial *trial, enum tag family)
{
    trial->habits.family = (uint8_t)family;
    for (uint32_t relic = 0; relic < trial->rules.relic_count; relic++) {
        const uint32_t tags = trial->rules.relics[relic].tags;

        if ((tags & FAMILY_TAGS) != 0 && (tags & family) == 0)
            relic_set_add(&trial->rules.withheld_relics, relic);
    }
}

static void plan_families(struct series *series, const struct trial *model)
{
    const uint32_t count = tower_has_tools(&model->rules) ? FAMILY_COUNT : FAMILY_COUNT - 1;

    for (uint32_t index = 0; index < count; index++)
        trial_force_family(series_add(series, model, family_names[index]), 1U << index);
}

static void plan_kits(struct series *series, const struct trial *model)
{
    for (enum kit kit = 0; kit < KIT_COUNT; kit++)
        series_add(series, model, model->rules.kits[kit].key)->setup.kit = (uint8_t)kit;
}

/* Of the trials from `first` on, the one that won most, or least if `sign` is -1. */
static uint32_t extreme(const struct series *series, uint32_t first, double sign)
{
    uint32_t found = first;

    for (uint32_t index = first; index < series->count; index++) {
        if (sign * series_wins(series, index).value > sign * series_wins(series, found).value)
            found = index;
    }
    return found;
}

static void judge_evenness(struct printout *printout, const struct series *series,
                           int32_t most_points)
{
    struct estimate wins[TRIALS_MAX] = {0};

    for (uint32_t index = 0; index < series->count; index++)
        wins[index] = series_wins(series, index);
    judge_gap(printout, "gap", "best less worst", wins, series->count, most_points);
}

static void judge_families(struct printout *printout, const struct series *series)
{
    judge_evenness(printout, series, 12);
}

static void judge_kits(struct printout *printout, const struct series *series)
{
    judge_evenness(printout, series, 8);
}

static void plan_relics(struct series *series, const struct trial *model)
{
    series_add(series, model, "ordinary");
    for (uint32_t relic = 0; relic < model->rules.relic_count; relic++)
        relic_set_add(
            &series_add(series, model, model->rules.relics[relic].key)->rules.forced_relics, relic);
}

static void judge_relics(struct printout *printout, const struct series *series)
{
    printout_target(
        printout,
        (struct target_range){"strongest", "the strongest adds", UNIT_POINTS, "<= 18", -1, 0.18},
        series_win_change(series, extreme(series, 1, 1)));
    printout_target(
        printout,
        (struct target_range){"weakest", "the weakest adds", UNIT_POINTS, ">= 2", 0.02, 1},
        series_win_change(series, extreme(series, 1, -1)));
}

static void plan_withheld(struct series *series, const struct trial *model)
{
    series_add(series, model, "ordinary");
    for (uint32_t relic = 0; relic < model->rules.relic_count; relic++)
        relic_set_add(
            &series_add(series, model, model->rules.relics[relic].key)->rules.withheld_relics,
            relic);
}

static void plan_ladder(struct series *series, const struct trial *model)
{
    for (uint32_t rung = 0; rung < RUNG_COUNT; rung++) {
        struct text name = TEXT_OF_SIZE(sizeof model->name);

        text_add(&name, "rung%" PRIu32, rung);
        series_add(series, model, name.bytes)->setup.rung = (uint8_t)rung;
    }
}

static struct estimate rung_change(const struct series *series, uint32_t rung)
{
    return estimate_difference(series_wins(series, rung), series_wins(series, rung - 1));
}

static void judge_ladder(struct printout *printout, const struct series *series)
{
    const struct estimate top = series_wins(series, RUNG_COUNT - 1);
    struct estimate gentlest = rung_change(series, 1), steepest = gentlest;

    if (series->trials[0].skill == SKILL_EXPERT) {
        printout_target(
            printout,
            (struct target_range){"top", "wins on the top rung", UNIT_SHARE, "> 0%", EPSILON, 1},
            top);
        return;
    }
    for (uint32_t rung = 2; rung < RUNG_COUNT; rung++) {
        const struct estimate change = rung_change(series, rung);

        gentlest = change.value > gentlest.value ? change : gentlest;
        steepest = change.value < steepest.value ? change : steepest;
    }
    printout_target(
        printout,
        (struct target_range){"top", "wins on the top rung", UNIT_SHARE, "<= 25%", 0, 0.25}, top);
    printout_target(
        printout,
        (struct target_range){"steady", "the gentlest step", UNIT_POINTS, "< 0", -1, -EPSILON},
        gentlest);
    printout_target(printout,
                    (struct target_range){"steepest", "the steepest step", UNIT_POINTS, ">= -16",
                                          -0.16 - EPSILON, 1},
                    steepest);
}

static void plan_focus(struct series *series, const struct trial *model)
{
    for (enum targeting targeting = 0; targeting < TARGETING_COUNT; targeting++)
        series_add(series, model, targeting_names[targeting])->habits.targeting = targeting;
}

/* The nearest enemy is usually the one just hit, so only the bot that switches has a target. */
static void judge_focus(struct printout *printout, const struct series *series)
{
    const struct findings *findings = series->findings;

    printout_target(printout,
                    (struct target_range){"switch", "Stella turns saved on switch", UNIT_SHARE,
                                          ">= 15%", 0.15, 1},
                    estimate_ratio(&findings[TARGETING_SWITCH].stella_saving));
    printout_figure(printout, "nearest", "Stella turns saved on nearest", UNIT_SHARE,
                    estimate_ratio(&findings[TARGETING_NEAREST].stella_saving));
}

/* A Stella's enemies either rise again or regrow, and this takes away both. */
static void plan_stella(struct series *series, const struct trial *model)
{
    series_add(series, model, "ordinary");

    struct tower_rules *const rules = &series_add(series, model, "no-rule")->rules;

    rules->stellas_regrow = false;
    rules->rise_turns = 0;
}

static void judge_stella(struct printout *printout, const struct series *series)
{
    printout_target(
        printout,
        (struct target_range){"no-rule", "without Stella's rule", UNIT_POINTS, ">= 6", 0.06, 1},
        series_win_change(series, 1));
}

const struct study tower_studies[TOWER_STUDY_COUNT] = {
    {"bots", (1U << SKILL_COUNT) - 1, plan_bots, judge_bots, NULL},
    {"verbs", 1U << SKILL_REGULAR, plan_verbs, judge_verbs, NULL},
    {"focus", 1U << SKILL_REGULAR, plan_focus, judge_focus, NULL},
    {"families", 1U << SKILL_REGULAR, plan_families, judge_families, NULL},
    {"kits", 1U << SKILL_REGULAR, plan_kits, judge_kits, NULL},
    {"ladder", 1U << SKILL_CAREFUL | 1U << SKILL_EXPERT, plan_ladder, judge_ladder, NULL},
    {"relics", 1U << SKILL_REGULAR, plan_relics, judge_relics, NULL},
    {"withheld", 1U << SKILL_REGULAR, plan_withheld, NULL, NULL},
    {"stella", 1U << SKILL_REGULAR, plan_stella, judge_stella, NULL},
};
