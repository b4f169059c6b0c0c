/* What outlasts a run: personal bests, unlocks and the codex. */
#ifndef APP_RUNS_PROGRESS_H
#define APP_RUNS_PROGRESS_H

#include "app/session.h"
#include "store/profile.h"

/* When another run becomes the current one. */
void progress_begin(struct session *session);

/* After a turn: notes what it earned, and gives its verdict. */
void progress_note(struct session *session);

/* Names the kits and the rung that the current run has opened, if any. */
void progress_tell_unlocks(struct text *text, const struct session *session);

bool progress_has_kit(const struct session *session, enum kit kit);
bool progress_has_met(const struct session *session, enum subject subject);
bool progress_has_seen(const struct session *session, uint32_t relic);

/* The highest rung that is open. */
uint8_t progress_top_rung(const struct session *session);

/* Whether a setup's kit and rung are open. If not, `problem` says how to open them. */
bool progress_allows(const struct profile *profile, const struct settings *settings,
                     const struct setup *setup, struct text *problem);

/* The first kit and the ground rung stand in for any that is not open. */
struct setup progress_fit(const struct session *session, struct setup setup);

/* A kit's rules, and its feat while it is locked. */
void progress_describe_kit(struct text *text, const struct session *session, enum kit kit);

static inline const struct tower_rules *latest_tower_rules(void)
{
    return tower_rules_numbered(TOWER_LATEST_RULES);
}

#endif
