/* Whole sentences with exact numbers, taken from the ruleset: for look, shops and the codex. */
#ifndef PRESENT_TOWER_DESCRIBE_H
#define PRESENT_TOWER_DESCRIBE_H

#include "engine/tower/marks.h"
#include "engine/tower/tower.h"
#include "util/text.h"

/* The rules of things, without their names. A perk is a row of rules->relics, upgrades or kits. */
void tower_describe_perk(struct text *text, const struct perk *perk);
void tower_describe_feat(struct text *text, const struct tower_rules *rules, enum kit kit);
void tower_describe_rung(struct text *text, const struct tower_rules *rules, enum rung rung);
void tower_describe_regrowth(struct text *text, const struct tower_rules *rules);

/* For an enemy of any kind, an elite, SUBJECT_URN, SUBJECT_SPIKES or SUBJECT_GAP. */
void tower_describe_subject(struct text *text, const struct tower_rules *rules,
                            enum subject subject);

/* What an action does for this player, with the build's numbers. Steps tell of light attacks. */
void tower_describe_action(struct text *text, const struct tower *tower, enum action action);

/* Things on the board, each beginning with its name. */
void tower_describe_item(struct text *text, const struct tower *tower, const struct item *item);
void tower_describe_mark(struct text *text, const struct mark *mark);

/* The room's name, what it asks, and its turn count. */
void tower_describe_room(struct text *text, const struct tower *tower);

/* All that is on a tile, a line ('\n' between) for each: who, what, its marks, the terrain. */
void tower_describe_tile(struct text *text, const struct tower *tower, struct point at);

#endif
