#include "cmd/sim/balance/study.h"

#include <inttypes.h>
#include <math.h>

#include "util/text.h"

const char *const family_names[FAMILY_COUNT] = {"dash", "lunge", "slam"};
const char *const verb_names[VERB_COUNT] = {"none", "dash", "light-attack", "slam"};
const char *const targeting_names[TARGETING_COUNT] = {"keep", "nearest", "switch"};

_Static_assert(TAG_DASH == 1 << 0 && TAG_LUNGE == 1 << 1 && TAG_SLAM == 1 << 2, "family_names");

/* Both ends are included, so a strict bound is moved in by a hair. */
struct target {
    const char *key, *label;
    enum unit unit;
    const char *words;
    double least, most;
};

#define HAIR 1e-9

static void judge(struct printout *printout, struct target target, struct estimate figure)
{
    printout_target(printout, target.key, target.label, target.unit, figure, target.words,
                    figure.value >= target.least && figure.value <= target.most);
}

static void judge_wins(struct printout *printout, const struct tally *tally, const char *words,
                       double least, double most)
{
    judge(printout, (struct target){"wins", "wins", UNIT_SHARE, words, least, most},
          tally_win_rate(tally));
}

static struct estimate wins_of(const struct series *series, uint32_t index)
{
    return tally_win_rate(&series->findings[index].tally);
}

static struct estimate change_of(const struct series *series, uint32_t index)
{
    return estimate_ratio(&series->findings[index].win_change);
}

static struct estimate exactly(double value)
{
    return (struct estimate){value, NAN, NAN};
}

static void plan_bots(struct series *series, const struct trial *model)
{
    series_add(series, model, "ordinary");
}

static void judge_pace(struct printout *printout, const struct tally *tally)
{
    judge(printout, (struct target){"fight_median", "a fight's median", UNIT_WHOLE, "<= 25", 0, 25},
          estimate_quantile(&tally->lengths[ROOM_FIGHT], 0.5));
    judge(printout, (struct target){"stella_median", "Stella's median", UNIT_WHOLE, "<= 40", 0, 40},
          estimate_quantile(&tally->lengths[ROOM_STELLA], 0.5));
    judge(printout,
          (struct target){"boss_median", "the Warden's median", UNIT_WHOLE, "<= 80", 0, 80},
          estimate_quantile(&tally->lengths[ROOM_BOSS], 0.5));
    judge(printout,
          (struct target){"stalls", "fights that stall", UNIT_SHARE, "< 1%", 0, 0.01 - HAIR},
          tally_figure(tally, FIGURE_STALLS));
    judge(printout, (struct target){"mopping", "mopping up", UNIT_SHARE, "< 20%", 0, 0.2 - HAIR},
          tally_figure(tally, FIGURE_MOPPING));
    judge(printout,
          (struct target){"regrowth", "Stellas with regrowth", UNIT_SHARE, ">= 50%", 0.5, 1},
          tally_figure(tally, FIGURE_REGROWTH));
}

static void judge_bots(struct printout *printout, const struct series *series)
{
    const struct tally *tally = &series->findings[0].tally;

    switch (series->trials[0].skill) {
    case SKILL_NOVICE:
        judge_wins(printout, tally, "< 10%", 0, 0.1 - HAIR);
        judge(printout, (struct target){"floor1", "clears floor 1", UNIT_SHARE, ">= 50%", 0.5, 1},
              tally_reached(tally, 2));
        break;
    case SKILL_REGULAR:
        judge_wins(printout, tally, "35-60%", 0.35, 0.6);
        judge_pace(printout, tally);
        break;
    case SKILL_CAREFUL:
        judge_wins(printout, tally, "<= 80%", 0, 0.8);
        break;
    default:
        judge_wins(printout, tally, ">= 90%", 0.9, 1);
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

        judge(printout, (struct target){name, name, UNIT_POINTS, "<= -10", -1, -0.1},
              change_of(series, index));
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

/* The trial from `first` on that won most, or with a `sign` of -1 least. */
static uint32_t extreme(const struct series *series, uint32_t first, double sign)
{
    uint32_t found = first;

    for (uint32_t index = first; index < series->count; index++) {
        if (sign * wins_of(series, index).value > sign * wins_of(series, found).value)
            found = index;
    }
    return found;
}

static void judge_evenness(struct printout *printout, const struct series *series)
{
    const double gap = wins_of(series, extreme(series, 0, 1)).value -
                       wins_of(series, extreme(series, 0, -1)).value;

    judge(printout, (struct target){"gap", "best less worst", UNIT_POINTS, "<= 15", 0, 0.15 + HAIR},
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
    judge(printout,
          (struct target){"strongest", "the strongest adds", UNIT_POINTS, "<= 20", -1, 0.2},
          change_of(series, extreme(series, 1, 1)));
    judge(printout, (struct target){"weakest", "the weakest adds", UNIT_POINTS, "> 0", HAIR, 1},
          change_of(series, extreme(series, 1, -1)));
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
    const struct estimate top = wins_of(series, RUNG_COUNT - 1);
    double gentlest = -1;

    if (series->trials[0].skill == SKILL_EXPERT) {
        judge(printout, (struct target){"top", "wins on the top rung", UNIT_SHARE, "> 0%", HAIR, 1},
              top);
        return;
    }
    for (uint32_t rung = 1; rung < RUNG_COUNT; rung++)
        gentlest = fmax(gentlest, wins_of(series, rung).value - wins_of(series, rung - 1).value);
    judge(printout, (struct target){"top", "wins on the top rung", UNIT_SHARE, "<= 25%", 0, 0.25},
          top);
    judge(printout, (struct target){"steady", "the gentlest step", UNIT_POINTS, "< 0", -1, -HAIR},
          exactly(gentlest));
}

static void plan_focus(struct series *series, const struct trial *model)
{
    for (enum targeting targeting = 0; targeting < TARGETING_COUNT; targeting++)
        series_add(series, model, targeting_names[targeting])->habits.targeting = targeting;
}

/* The nearest enemy is most often the one just hit, so only the bot that switches is judged. */
static void judge_focus(struct printout *printout, const struct series *series)
{
    const struct findings *findings = series->findings;

    judge(printout,
          (struct target){"switch", "Stella turns saved on switch", UNIT_SHARE, ">= 15%", 0.15, 1},
          estimate_ratio(&findings[TARGETING_SWITCH].stella_saving));
    printout_figure(printout, "nearest", "Stella turns saved on nearest", UNIT_SHARE,
                    estimate_ratio(&findings[TARGETING_NEAREST].stella_saving));
}

const struct study studies[STUDY_COUNT] = {
    {"bots", (1U << SKILL_COUNT) - 1, plan_bots, judge_bots},
    {"verbs", 1U << SKILL_REGULAR, plan_verbs, judge_verbs},
    {"focus", 1U << SKILL_REGULAR, plan_focus, judge_focus},
    {"families", 1U << SKILL_REGULAR, plan_families, judge_evenness},
    {"kits", 1U << SKILL_REGULAR, plan_kits, judge_evenness},
    {"ladder", 1U << SKILL_CAREFUL | 1U << SKILL_EXPERT, plan_ladder, judge_ladder},
    {"relics", 1U << SKILL_REGULAR, plan_relics, judge_relics},
    {"withheld", 1U << SKILL_REGULAR, plan_withheld, NULL},
};

static void put_changes(struct printout *printout, const struct series *series)
{
    struct text label = TEXT_OF_SIZE(2 * sizeof series->trials[0].name);

    text_add(&label, "Change in wins from %s, in points", series->trials[0].name);
    printout_open(printout, "win_change", label.bytes);
    for (uint32_t index = 1; index < series->count; index++) {
        const char *name = series->trials[index].name;

        printout_figure(printout, name, name, UNIT_POINTS, change_of(series, index));
    }
    printout_close(printout);
}

void study_report(struct printout *printout, const struct study *study, const struct series *series)
{
    printout_open(printout, "wins", "Wins");
    for (uint32_t index = 0; index < series->count; index++) {
        const char *name = series->trials[index].name;
        const struct estimate wins = wins_of(series, index);

        printout_bar(printout, name, name, UNIT_SHARE, wins, wins.value);
    }
    printout_close(printout);
    if (series->count > 1)
        put_changes(printout, series);
    if (study->judge == NULL)
        return;
    printout_open(printout, "targets", "Targets");
    study->judge(printout, series);
    printout_close(printout);
}
