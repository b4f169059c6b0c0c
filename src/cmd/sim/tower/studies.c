#include "cmd/sim/tower/internal.h"

#include <inttypes.h>
#include <math.h>

#include "util/text.h"

const char *const family_names[FAMILY_COUNT] = {"dash", "lunge", "slam", "tool"};
const char *const verb_names[VERB_COUNT] = {"none", "dash", "light-attack", "slam", "tool"};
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

static struct estimate exactly(double value)
{
    return (struct estimate){value, NAN, NAN};
}

static void plan_bots(struct series *series, const struct trial *model)
{
    series_add(series, model, "ordinary");
}

static void judge_pace(struct printout *printout, const struct run_stats *stats)
{
    static const struct target_range medians[ROOM_ROLE_COUNT] = {
        [ROOM_FIGHT] = {"fight_median", "a fight's median", UNIT_WHOLE, "<= 25", 0, 25},
        [ROOM_STELLA] = {"stella_median", "Stella's median", UNIT_WHOLE, "<= 40", 0, 40},
        [ROOM_BOSS] = {"boss_median", "the Warden's median", UNIT_WHOLE, "<= 80", 0, 80},
    };
    static const struct target_range shares[FIGURE_COUNT] = {
        [FIGURE_STALLS] = {"stalls", "fights that stall", UNIT_SHARE, "< 1%", 0, 0.01 - EPSILON},
        [FIGURE_MOPPING] = {"mopping", "mopping up", UNIT_SHARE, "< 20%", 0, 0.2 - EPSILON},
        [FIGURE_REGROWTH] = {"regrowth", "Stellas with regrowth", UNIT_SHARE, ">= 50%", 0.5, 1},
    };

    for (enum room_role role = 0; role < ROOM_ROLE_COUNT; role++)
        if (medians[role].key != NULL)
            printout_target(printout, medians[role], estimate_quantile(&stats->lengths[role], 0.5));
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (shares[figure].key != NULL)
            printout_target(printout, shares[figure], stats_figure(stats, figure));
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
        judge_wins(printout, stats, "35-60%", 0.35, 0.6);
        judge_pace(printout, stats);
        break;
    case SKILL_CAREFUL:
        judge_wins(printout, stats, "<= 80%", 0, 0.8);
        break;
    default:
        judge_wins(printout, stats, ">= 90%", 0.9, 1);
        break;
    }
}

static void plan_verbs(struct series *series, const struct trial *model)
{
    for (enum verb verb = 0; verb < VERB_COUNT; verb++) {
        struct text name = TEXT_OF_SIZE(sizeof model->name);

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
                        (struct target_range){name, name, UNIT_POINTS, "<= -10", -1, -0.1},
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
    for (uint32_t index = 0; index < FAMILY_COUNT; index++)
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

static void judge_evenness(struct printout *printout, const struct series *series)
{
    const double gap = series_wins(series, extreme(series, 0, 1)).value -
                       series_wins(series, extreme(series, 0, -1)).value;

    printout_target(
        printout,
        (struct target_range){"gap", "best less worst", UNIT_POINTS, "<= 15", 0, 0.15 + EPSILON},
        exactly(gap));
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
        (struct target_range){"strongest", "the strongest adds", UNIT_POINTS, "<= 20", -1, 0.2},
        series_win_change(series, extreme(series, 1, 1)));
    printout_target(
        printout,
        (struct target_range){"weakest", "the weakest adds", UNIT_POINTS, "> 0", EPSILON, 1},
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

static void judge_ladder(struct printout *printout, const struct series *series)
{
    const struct estimate top = series_wins(series, RUNG_COUNT - 1);
    double gentlest = -1;

    if (series->trials[0].skill == SKILL_EXPERT) {
        printout_target(
            printout,
            (struct target_range){"top", "wins on the top rung", UNIT_SHARE, "> 0%", EPSILON, 1},
            top);
        return;
    }
    for (uint32_t rung = 1; rung < RUNG_COUNT; rung++)
        gentlest =
            fmax(gentlest, series_wins(series, rung).value - series_wins(series, rung - 1).value);
    printout_target(
        printout,
        (struct target_range){"top", "wins on the top rung", UNIT_SHARE, "<= 25%", 0, 0.25}, top);
    printout_target(
        printout,
        (struct target_range){"steady", "the gentlest step", UNIT_POINTS, "< 0", -1, -EPSILON},
        exactly(gentlest));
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

const struct study tower_studies[TOWER_STUDY_COUNT] = {
    {"bots", (1U << SKILL_COUNT) - 1, plan_bots, judge_bots},
    {"verbs", 1U << SKILL_REGULAR, plan_verbs, judge_verbs},
    {"focus", 1U << SKILL_REGULAR, plan_focus, judge_focus},
    {"families", 1U << SKILL_REGULAR, plan_families, judge_evenness},
    {"kits", 1U << SKILL_REGULAR, plan_kits, judge_evenness},
    {"ladder", 1U << SKILL_CAREFUL | 1U << SKILL_EXPERT, plan_ladder, judge_ladder},
    {"relics", 1U << SKILL_REGULAR, plan_relics, judge_relics},
    {"withheld", 1U << SKILL_REGULAR, plan_withheld, NULL},
};
