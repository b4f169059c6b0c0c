/* The tower in words. A function that takes `text` appends to it. */
#ifndef PRESENT_TOWER_WORDS_H
#define PRESENT_TOWER_WORDS_H

#include "engine/tower/marks.h"
#include "present/presenter.h"

/* Names. */

/* "Bull", "elite Bull", "urn", "spikes". Relics, upgrades and kits have theirs in their rows. */
const char *tower_subject_name(enum subject subject);

/* "a Bull", "an elite Bull", "the Warden", "spikes". */
void tower_add_a_subject(struct text *text, enum subject subject);

const char *tower_plan_name(const struct plan *plan);    /* "Fight", "Warden" */
const char *tower_clock_name(const struct tower *tower); /* what it brings next: "Mites" */
const char *tower_floor_name(uint32_t floor);            /* "The Gatehouse" */
const char *tower_mark_name(enum mark_kind kind);        /* "rush" */
const char *tower_rung_name(const struct tower_rules *rules, enum rung rung); /* "Scarcity" */

/* "Floor 2 · Fight 1/3", "Floor 1 · Shop" or "Summit". */
void tower_add_place(struct text *text, const struct tower *tower);

/* In a few words: "Heal 2, +3 gold", "12 gold", "Boots", "Long Stride". */
void tower_add_gift(struct text *text, const struct tower *tower, struct gift gift);

/* In a few words: "Door: 12 gold", "Door: Shop", "Stairs", "Chest: Boots", "Wake for 14 gold". */
void tower_add_item(struct text *text, const struct tower *tower, const struct item *item);

/* In a few words: "rushes next", "fires in 2", "stunned 2", "rests 3", "hunts". */
void tower_add_intent(struct text *text, const struct enemy *enemy);

/* All that can be seen of an enemy but its HP: "thrusts next, shield left, warded". */
void tower_add_condition(struct text *text, const struct tower *tower, const struct enemy *enemy);

/* Descriptions: whole sentences, with their numbers taken from the ruleset. */

/* The rules of things, without their names. A perk is a row of rules->relics, upgrades or kits. */
void tower_describe_perk(struct text *text, const struct perk *perk);
void tower_describe_feat(struct text *text, const struct tower_rules *rules, enum kit kit);
void tower_describe_rung(struct text *text, const struct tower_rules *rules, enum rung rung);
void tower_describe_rising(struct text *text, const struct tower_rules *rules);
void tower_describe_clock(struct text *text, const struct tower_rules *rules);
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

/* For an upgrade, a relic or a tool: a reason such as "you have no full slam", or NULL if it is of
 * use. */
const char *tower_why_useless(const struct tower *tower, struct gift gift);

/* Tools and objectives. */

void tower_add_tool_status(struct text *text, const struct tower *tower);      /* "Hook: 2 kills" */
void tower_add_objective_status(struct text *text, const struct tower *tower); /* "Flame 3/4" */
const char *tower_objective_name(enum objective objective);                    /* "Lantern" */

/* A row of rules->tools, with the kills that make it ready again. */
void tower_describe_tool(struct text *text, const struct perk *tool);

/* What the tool would do in each direction that is open. */
void tower_describe_aim(struct text *text, const struct tower *tower);
void tower_describe_objective(struct text *text, const struct tower_rules *rules,
                              enum objective objective);
void tower_describe_stall(struct text *text, const struct tower_rules *rules, enum stall stall);

/* For the events of tools and objectives. */
enum news tower_add_tool_event(struct text *text, const struct tower *tower,
                               const struct event *event);
enum news tower_add_objective_event(struct text *text, const struct event *event);

/* Messages. */

/* Any event of a tower game, the shared kinds too. `tower` is the state after the step. */
enum news tower_add_event(struct text *text, const struct tower *tower, const struct event *event);

/* Any refusal in a tower game. */
void tower_add_refusal(struct text *text, const struct tower *tower, enum refusal refusal);

/* "trampled by an elite Bull", "caught by a bursting urn". */
void tower_add_death(struct text *text, enum subject killer);

/* Tips, which teach a new player each action at the moment when it is useful. */

/* What the player presses or types for each: "F", "Space", "Enter". */
struct tower_keys {
    const char *dash, *charge, *slam, *wait, *take, *look, *travel, *use;
};

/*
 * Adds the most pressing tip that fits this moment and is not in `taught`, and notes it there.
 * Start `taught` at 0, and call this once after each action.
 * A tip's id is its bit in `taught`, and the lowest is the most pressing. Profiles store the
 * ids, so they never change.
 */
bool tower_add_tip(struct text *text, const struct tower *tower, const struct tower_keys *keys,
                   uint64_t *taught);

/* The presenter's hooks `scene`, `animation` and `legend`. */
void tower_fill_scene(struct scene *scene, const struct game *game);
struct animation tower_animation(const struct event *event);
void tower_legend(struct text *text, const struct game *game);

/* One enemy or item, with nothing else on its tile. */
struct scene_tile tile_of_enemy(const struct enemy *enemy);
struct scene_tile tile_of_item(const struct tower *tower, const struct item *item);

#endif
