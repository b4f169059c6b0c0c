/* What outlasts a run: personal bests, unlocks and the codex. */
#ifndef APP_RUNS_PROGRESS_H
#define APP_RUNS_PROGRESS_H

#include "store/profile.h"
#include "store/recording/recording.h"
#include "store/unlocks_tower.h"
#include "view/ui.h"

/* What the current run has opened. */
struct unlocks {
    uint32_t kits;       /* a bit for each */
    uint32_t kits_noted; /* those that it has earned, new or not, and the profile knows of */
    bool lessons;        /* it ended in the first death of its mode, so they are offered */
    uint8_t rung;        /* or RUNG_GROUND */
};

struct progress {
    const struct store *store;
    const struct settings *settings;
    struct profile profile;
    struct unlocks unlocks;
    bool best_unbroken; /* there is a personal best, which this run has yet to pass */
    uint64_t taught;    /* the tips that have been given, as tower_add_tip counts them */
};

/* Says whether the value is a new personal best. Practice and assisted runs set none. */
bool progress_raise_best(struct progress *progress, const struct recording *recording,
                         const char *name, uint32_t value);

/* Puts in the profile the kits and the rung that the run has earned so far. */
void progress_note_unlocks(struct progress *progress, struct ui *ui, const struct tower *tower);

void progress_note_death(struct progress *progress, enum mode mode);

/* Names the kits and the rung that the current run has opened, if any. */
void progress_tell_unlocks(struct text *text, const struct progress *progress);

bool progress_has_kit(const struct progress *progress, enum kit kit);
bool progress_has_met(const struct progress *progress, const struct tower_rules *rules,
                      enum subject subject);
bool progress_has_met_in_crypt(const struct progress *progress, const char *key);
bool progress_has_seen(const struct progress *progress, const struct tower_rules *rules,
                       uint32_t relic);

/* The highest rung that is open. */
uint8_t progress_top_rung(const struct progress *progress);

/* Whether a setup's kit and rung are open. If not, `problem` says how to open them. */
bool progress_allows(const struct progress *progress, const struct setup *setup,
                     struct text *problem);

/* The first kit and the ground rung stand in for any that is not open. */
struct setup progress_fit(const struct progress *progress, struct setup setup);

/* A kit's rules, and its feat while it is locked. */
void progress_describe_kit(struct text *text, const struct progress *progress, enum kit kit);

static inline const struct tower_rules *latest_tower_rules(void)
{
    return tower_rules_numbered(TOWER_LATEST_RULES);
}

#endif
