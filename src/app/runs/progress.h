/* What outlasts a run: personal bests, unlocks and the codex. */
#ifndef APP_RUNS_PROGRESS_H
#define APP_RUNS_PROGRESS_H

#include "app/session.h"
#include "store/profile.h"

/* When another run becomes the current one. */
void progress_begin(struct sitting *sitting);

/* After a turn: notes what it earned, and gives its verdict. */
void progress_note(struct sitting *sitting);

/* Names the kits and the rung that the current run has opened, if any. */
void progress_tell_unlocks(struct text *text, const struct sitting *sitting);

bool progress_has_kit(const struct sitting *sitting, enum kit kit);
bool progress_has_met(const struct sitting *sitting, enum subject subject);
bool progress_has_seen(const struct sitting *sitting, enum relic relic);

/* The highest rung that is open. */
uint8_t progress_top_rung(const struct sitting *sitting);

/* Whether a setup's kit and rung are open. If not, `problem` says how to open them. */
bool progress_allows(const struct profile *profile, const struct settings *settings,
                     const struct setup *setup, struct text *problem);

/* The first kit and the ground rung stand in for any that is not open. */
struct setup progress_fit(const struct sitting *sitting, struct setup setup);

/* A kit's rules, and its feat while it is locked. */
void progress_describe_kit(struct text *text, const struct sitting *sitting, enum kit kit);

static inline const struct tower_rules *latest_tower_rules(void)
{
    return tower_rules_numbered(TOWER_LATEST_RULES);
}

#endif
