/* Bots' runs under several conditions, all on the same seeds. */
#ifndef CMD_SIM_BALANCE_SERIES_H
#define CMD_SIM_BALANCE_SERIES_H

#include <stdint.h>

#include "bots/bot.h"
#include "cmd/sim/balance/printout.h"
#include "cmd/sim/balance/stats.h"
#include "cmd/sim/jobs.h"

struct trial {
    char name[32];
    struct setup setup; /* but for the seed */
    bool has_own_rules; /* it is played on `rules`, and not those that the setup names */
    struct tower_rules rules;
    enum skill skill;
    struct habits habits;
    uint32_t turn_cap;
};

/* Changes are measured against the first trial, seed by seed, which narrows their intervals. */
struct findings {
    struct run_stats stats;
    struct ratio win_change;
    struct ratio damage_change;
    struct ratio depth_lead;    /* how much deeper the first trial gets, as a share */
    struct ratio stella_saving; /* how much sooner the first trial clears Stella, as a share */
};

enum {
    TRIALS_MAX = 1 + RELICS_MAX,
};

struct series {
    struct seed_range seeds; /* once it has been played */
    uint32_t count;
    struct trial trials[TRIALS_MAX];
    struct findings findings[TRIALS_MAX];
};

/* Adds a copy of `model`, for the caller to vary. */
struct trial *series_add(struct series *series, const struct trial *model, const char *name);

void series_play(struct series *series, struct seed_range seeds, uint32_t jobs);

/* study.c: a study is a fixed experiment, with the targets that tuning aims for. Each mode lists
 * its own. */

struct study {
    const char *name;
    uint32_t skills; /* the bots that it is meant for, with the bit 1 << skill */
    void (*plan)(struct series *series, const struct trial *model);
    void (*judge)(struct printout *printout, const struct series *series);

    /* Or else this, for a study that is not of whole runs. With no skills, it is called once. */
    void (*run)(struct printout *printout, const struct trial *model, struct seed_range seeds,
                uint32_t jobs);
};

/* A trial's share of wins, and its change from that of the first trial. */
struct estimate series_wins(const struct series *series, uint32_t index);
struct estimate series_win_change(const struct series *series, uint32_t index);

/* Each trial's wins, their change from the first's, and the verdicts. */
void study_report(struct printout *printout, const struct study *study,
                  const struct series *series);

#endif
