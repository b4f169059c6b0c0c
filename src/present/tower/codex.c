/* The rules of perks, kits, rungs, enemies and actions, for the codex and the help. */
#include "present/tower/words.h"

#include <stdlib.h>
#include <string.h>

#include "present/presenter.h"
#include "present/tower/rows.h"

void tower_describe_perk(struct text *text, const struct perk *perk)
{
    const char *rest = perk->text;

    for (const char *hole = strchr(rest, '{'); hole != NULL; hole = strchr(rest, '{')) {
        text_add(text, "%.*s%d", (int)(hole - rest), rest,
                 abs(hole[1] == 'n' ? perk->amount : perk->changes[hole[1] - '1'].amount));
        rest = hole + strlen("{n}");
    }
    text_add(text, "%s", rest);
    if (perk->most > 1)
        text_add(text, " Stacks %d times.", perk->most);
}

void tower_describe_tool(struct text *text, const struct perk *tool)
{
    tower_describe_perk(text, tool);
    for (uint32_t i = 0; i < CHANGES_MAX; i++) {
        if (tool->changes[i].trait == TRAIT_TOOL_KILLS)
            text_add(text, " Ready again after %d kill%s.", tool->changes[i].amount,
                     words_plural((uint64_t)tool->changes[i].amount));
    }
}

static void describe_use(struct text *text, const struct tower *tower)
{
    const struct perk *const tool = &tower_rules_of(tower)->tools[tower->tool];
    const uint8_t kills = tower->traits[TRAIT_TOOL_KILLS];

    if (tower->tool == TOOL_NONE) {
        text_add(text, "Tool: the first chest holds one.");
        return;
    }
    text_add(text, "%s: ", tool->name);
    tower_describe_perk(text, tool);
    text_add(text,
             " An enemy that it moves takes its mark along, or is stunned if it has none. It keeps "
             "a charge. Ready in each room and boss phase, and when %d more %s.",
             kills, kills == 1 ? "enemy falls" : "enemies fall");
}

void tower_describe_feat(struct text *text, const struct tower_rules *rules, enum kit kit)
{
    if (kit == KIT_DUELIST)
        text_add(text, "Clear a fight unhurt, without a slam.");
    else if (kit == KIT_RUNNER)
        text_add(text, "Dash, kill and dash again, in three turns.");
    else if (kit == KIT_BREAKER)
        text_add(text, "Kill %d with one slam.", rules->feat_slam_kills);
    else
        text_add(text, "Yours from the start.");
}

void tower_describe_rung(struct text *text, const struct tower_rules *rules, enum rung rung)
{
    switch (rules->rungs[rung]) {
    case HARDSHIP_EARLY_ELITES:
        text_add(text, "From floor 1 on, %d%% of ordinary enemies become elites.",
                 rules->rung_elite_percent);
        break;
    case HARDSHIP_REINFORCEMENTS:
        text_add(text,
                 "Once a room's turn count runs out, %d elite Wanderers are called every %d turns, "
                 "%d times at most.",
                 rules->reinforcement_size, rules->reinforcement_period,
                 rules->reinforcements_most);
        break;
    case HARDSHIP_REGROWTH:
        text_add(text, "Enemies regrow in every fight%s",
                 rules->stellas_regrow ? ", as they do in a Stella." : ". ");
        if (!rules->stellas_regrow)
            tower_describe_regrowth(text, rules);
        break;
    case HARDSHIP_HASTE:
        text_add(text, "Each turn count is %d%% shorter, and reinforcements are elites.",
                 100 - rules->haste_percent);
        break;
    case HARDSHIP_SCARCITY:
        text_add(text, "Chests that heal hold no gold, and goods cost %d%% more.",
                 rules->rung_price_percent - 100);
        break;
    case HARDSHIP_BOSS_UNBOUND:
        text_add(text, "The boss marks both of its patterns at once from its first phase.");
        break;
    default:
        text_add(text, "The tower as it stands.");
        break;
    }
}

void tower_describe_regrowth(struct text *text, const struct tower_rules *rules)
{
    text_add(text, "An enemy left unhurt for %d turns regains 1 HP every ", rules->regrowth_delay);
    if (rules->regrowth_period > 1)
        text_add(text, "%d ", rules->regrowth_period);
    text_add(text, "turn%s, unless it is the last.",
             words_plural((uint64_t)rules->regrowth_period));
}

void tower_describe_rising(struct text *text, const struct tower_rules *rules)
{
    text_add(text,
             "The fallen rise again, whole, after %d turns, unless you hit them once more from "
             "beside them. The room is won when none stands.",
             rules->rise_turns);
}

void tower_describe_clock(struct text *text, const struct tower_rules *rules)
{
    text_add(text,
             "When the turn count runs out, %d Mites come every %d turns, %d times. After that, "
             "spikes grow under you as often.",
             rules->reinforcement_size, rules->reinforcement_period, rules->reinforcements_most);
}

void tower_describe_subject(struct text *text, const struct tower_rules *rules,
                            enum subject subject)
{
    if (!subject_is_tower_enemy(subject)) {
        terrain_row_of_subject(subject)->describe(text, rules);
        return;
    }

    const enum enemy_kind kind = subject_enemy_kind(subject);

    if (!rules->enemies[kind].class->lifeless)
        text_add(text, "%d HP%s. ", tower_rules_hp(rules, kind, subject_is_elite(subject)),
                 tower_is_boss(rules, kind) ? " a phase" : "");
    enemy_row(kind)->describe(text, rules, subject_is_elite(subject));
}

static void describe_step(struct text *text, const uint8_t *traits)
{
    text_add(
        text,
        "Move into an enemy to hit it for %d, or step toward one %s%d tiles ahead to lunge for "
        "%d; %d more if it is stunned. A kill with either readies the dash.",
        traits[TRAIT_LIGHT_DAMAGE], traits[TRAIT_LUNGE_REACH] > 1 ? "up to " : "",
        traits[TRAIT_LUNGE_REACH] + 1, traits[TRAIT_LIGHT_DAMAGE] + traits[TRAIT_LUNGE_BONUS],
        traits[TRAIT_STUNNED_BONUS]);
}

static void describe_slam(struct text *text, const uint8_t *traits)
{
    text_add(text, "Hit all 8 neighbours for %d", traits[TRAIT_WEAK_SLAM_DAMAGE]);
    if (traits[TRAIT_CHARGE_LEVELS] >= FULL_CHARGE)
        text_add(text, ", or %d at full charge", traits[TRAIT_FULL_SLAM_DAMAGE]);
    text_add(text, ". It pushes them away and cancels their marks, though they may mark anew. A "
                   "push into a gap kills.");
    if (traits[TRAIT_CHARGE_LEVELS] >= FULL_CHARGE && traits[TRAIT_FULL_SLAM_REACH] > 1)
        text_add(text, " A full slam hits a square %d tiles out each way%s.",
                 traits[TRAIT_FULL_SLAM_REACH],
                 traits[TRAIT_FULL_SLAM_PUSHES] > 0 ? "" : ", and does not push");
    if (traits[TRAIT_FULL_SLAM_REACH] > 1 && traits[TRAIT_SLAM_FALLOFF] > 0)
        text_add(text, " It deals %d less for each tile past the first.",
                 traits[TRAIT_SLAM_FALLOFF]);
    if (traits[TRAIT_CRASH_DAMAGE] > 0)
        text_add(text, " A blocked push deals %d more.", traits[TRAIT_CRASH_DAMAGE]);
}

void tower_describe_action(struct text *text, const struct tower *tower, enum action action)
{
    const uint8_t *const traits = tower->traits;

    if (action_is_step(action)) {
        describe_step(text, traits);
    } else if (action_is_dash(action)) {
        text_add(text,
                 "Go up to %d tiles straight, over gaps and bolts, keeping a charge. Ready again "
                 "after %d turn%s.",
                 traits[TRAIT_DASH_RANGE], traits[TRAIT_DASH_COOLDOWN],
                 words_plural(traits[TRAIT_DASH_COOLDOWN]));
    } else if (action == ACTION_CHARGE) {
        text_add(
            text, "Stand and gather force for a slam, up to level %d. A %slight attack drops it.",
            traits[TRAIT_CHARGE_LEVELS], traits[TRAIT_STEP_KEEPS_CHARGE] > 0 ? "" : "step or ");
    } else if (action == ACTION_SLAM) {
        describe_slam(text, traits);
    } else if (action_is_use(action)) {
        describe_use(text, tower);
    } else if (action == ACTION_WAIT) {
        text_add(text, "Pass a turn, keeping a charge.");
    } else {
        text_add(text, "Open the chest, buy the good, pick the relic or go through the door that "
                       "you stand on.");
    }
}
