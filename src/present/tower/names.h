/* What the tower's things are called. */
#ifndef PRESENT_TOWER_NAMES_H
#define PRESENT_TOWER_NAMES_H

#include "engine/tower/marks.h"
#include "engine/tower/tower.h"
#include "util/text.h"

/* "Bull", "elite Bull", "urn", "spikes". Relics, upgrades and kits have theirs in their rows. */
const char *tower_subject_name(enum subject subject);

/* "a Bull", "an elite Bull", "the Warden", "spikes". */
void tower_add_a_subject(struct text *text, enum subject subject);

const char *tower_plan_name(const struct plan *plan); /* "Fight", "Warden" */
const char *tower_floor_name(uint32_t floor);         /* "The Gatehouse" */
const char *tower_mark_name(enum mark_kind kind);     /* "rush" */
const char *tower_rung_name(enum rung rung);          /* "Reinforcements" */

/* "Floor 2 · Fight 1/3", "Floor 1 · Shop" or "Summit". */
void tower_add_place(struct text *text, const struct tower *tower);

/* In a few words: "Heal 2, +3 gold", "12 gold", "Boots", "Long Stride". */
void tower_add_gift(struct text *text, const struct tower *tower, struct gift gift);

/* In a few words: "Door: 12 gold", "Door: Shop", "Stairs", "Chest: Boots", "Wake for 14 gold". */
void tower_add_item(struct text *text, const struct tower *tower, const struct item *item);

/* "2 Wanderers, 1 Bull, 1 elite Sniper". */
void tower_add_roster(struct text *text, const struct plan *plan);

/* For a set of a boss's patterns: "ring of claws and wide rush". */
void tower_add_patterns(struct text *text, uint32_t patterns);

/* In a few words: "rushes next", "fires in 2", "stunned 2", "rests 3", "hunts". */
void tower_add_intent(struct text *text, const struct enemy *enemy);

#endif
