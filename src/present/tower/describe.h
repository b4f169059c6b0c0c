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

/* What an action does with this player's build. For a step, it describes the light attack. */
void tower_describe_action(struct text *text, const struct tower *tower, enum action action);

/* Things on the board, each beginning with its name. */
void tower_describe_item(struct text *text, const struct tower *tower, const struct item *item);
void tower_describe_mark(struct text *text, const struct mark *mark);

/* The room's name, its goal, and the turns left for its speed bonus. */
void tower_describe_room(struct text *text, const struct tower *tower);

/* What is on a tile, on a line each: the occupant, the item, each mark, and the terrain. */
void tower_describe_tile(struct text *text, const struct tower *tower, struct point at);

#endif
