#include "present/tower/words.h"

#include <inttypes.h>

#include "present/tower/rows.h"

const char *tower_subject_name(enum subject subject)
{
    const struct terrain_row *const terrain = terrain_row_of_subject(subject);

    if (!subject_is_tower_enemy(subject))
        return terrain != NULL ? terrain->name : "you";

    const struct enemy_row *const row = enemy_row(subject_enemy_kind(subject));

    return subject_is_elite(subject) ? row->elite_name : row->name;
}

void tower_add_a_subject(struct text *text, enum subject subject)
{
    const struct terrain_row *const terrain = terrain_row_of_subject(subject);
    const char *article = terrain != NULL ? terrain->article : "";

    if (subject_is_tower_enemy(subject))
        article =
            subject_is_elite(subject) ? "an " : enemy_row(subject_enemy_kind(subject))->article;
    text_add(text, "%s%s", article, tower_subject_name(subject));
}

const char *tower_plan_name(const struct plan *plan)
{
    static const char *const names[ROOM_ROLE_COUNT] = {
        [ROOM_START] = "Start",
        [ROOM_FIGHT] = "Fight",
        [ROOM_SHOP] = "Shop",
        [ROOM_STELLA] = "Stella",
    };

    if (plan->objective != OBJECTIVE_NONE)
        return tower_objective_name(plan->objective);
    if (plan->stall != STALL_NONE)
        return plan->stall == STALL_FORGE ? "Forge" : "Bargain";
    return plan->role == ROOM_BOSS ? enemy_row(plan->boss)->name : names[plan->role];
}

const char *tower_clock_name(const struct tower *tower)
{
    return tower->reinforcements < tower_rules_of(tower)->reinforcements_most ? "Mites" : "Spikes";
}

const char *tower_floor_name(uint32_t floor)
{
    static const char *const names[TOWER_SUMMIT] = {"The Gatehouse", "The Cistern", "The Belfry",
                                                    "The Summit"};

    return names[floor - 1];
}

const char *tower_mark_name(enum mark_kind kind)
{
    static const char *const names[MARK_KIND_COUNT] = {
        "nothing", "claw",   "rush",   "bolt",     "laser",  "burst",  "spikes",
        "arrival", "pillar", "thrust", "hook",     "web",    "pounce", "engulfing",
        "wall",    "pit",    "tremor", "hatching", "shield", "link",   "collapse",
    };

    return names[kind];
}

const char *tower_rung_name(const struct tower_rules *rules, enum rung rung)
{
    static const char *const names[] = {
        [HARDSHIP_NONE] = "Ground",
        [HARDSHIP_EARLY_ELITES] = "Early elites",
        [HARDSHIP_REINFORCEMENTS] = "Reinforcements",
        [HARDSHIP_REGROWTH] = "Regrowth",
        [HARDSHIP_SCARCITY] = "Scarcity",
        [HARDSHIP_BOSS_UNBOUND] = "Boss unbound",
        [HARDSHIP_HASTE] = "Haste",
    };

    return names[rules->rungs[rung]];
}

void tower_add_place(struct text *text, const struct tower *tower)
{
    const struct place place = tower->plan.place;

    if (place.floor == TOWER_SUMMIT) {
        text_add(text, "Summit");
        return;
    }
    text_add(text, "Floor %d · %s", place.floor,
             tower->plan.role == ROOM_FIGHT ? "Fight" : tower_plan_name(&tower->plan));
    if (tower->plan.role == ROOM_FIGHT)
        text_add(text, " %d/%d", place.position,
                 tower_rules_of(tower)->floors[place.floor - 1].fights);
}

const char *tower_why_useless(const struct tower *tower, struct gift gift)
{
    static const char *const reasons[] = {
        [FLAW_NONE] = NULL,
        [FLAW_AT_LIMIT] = "you hold them all",
        [FLAW_NO_FULL_SLAM] = "you have no full slam",
        [FLAW_ONE_LEVEL] = "you have only one charge level",
        [FLAW_NO_WEAK_SLAM] = "your charge skips level 1",
        [FLAW_DASH_AT_BEST] = "your dash cannot be ready any sooner",
        [FLAW_NO_SHOP] = "no shop lies ahead, to spend the gold in",
        [FLAW_NO_BONUS] = "no speed bonus lies ahead",
        [FLAW_NO_TOOL] = "you have no tool",
        [FLAW_TOOL_AT_BEST] = "your tool cannot be ready any sooner",
    };

    return reasons[tower_flaw_of(tower, gift)];
}

void tower_add_gift(struct text *text, const struct tower *tower, struct gift gift)
{
    const struct perk *const perk = perk_of_gift(tower_rules_of(tower), gift);

    if (perk != NULL)
        text_add(text, "%s", perk->name);
    if (perk != NULL && tower_why_useless(tower, gift) != NULL)
        text_add(text, tower_upgrade_at_limit(tower, gift) ? " (at limit)" : " (no use)");
    if (gift.heal > 0)
        text_add(text, "Heal %" PRIu32 "%s", tower_healing(tower, gift), gift.gold ? ", +" : "");
    if (gift.gold > 0)
        text_add(text, "%d gold", gift.gold);
}

static void add_door(struct text *text, const struct tower *tower, const struct plan *plan)
{
    if (plan->place.position == 0) {
        text_add(text, "Stairs");
        if (plan->role == ROOM_BOSS || plan->stall != STALL_NONE)
            text_add(text, ": %s", tower_plan_name(plan));
        return;
    }
    text_add(text, "Door: ");
    if (plan->objective != OBJECTIVE_NONE)
        text_add(text, "Relic (%s)", tower_plan_name(plan));
    else if (plan->role == ROOM_FIGHT)
        tower_add_gift(text, tower, tower_chest_gift(tower, plan->reward));
    else
        text_add(text, "%s", tower_plan_name(plan));
}

void tower_add_item(struct text *text, const struct tower *tower, const struct item *item)
{
    if (item->kind == ITEM_DOOR) {
        add_door(text, tower, &tower->exits[item->door]);
        return;
    }
    if (item->kind == ITEM_CHEST)
        text_add(text, "Chest: ");
    tower_add_gift(text, tower, tower_gift_of(tower, item));
    if (item->blood > 0)
        text_add(text, " for %d maximum HP", item->blood);
    else if (item->kind == ITEM_GOOD)
        text_add(text, " for %d gold", item->price);
}

void tower_add_intent(struct text *text, const struct enemy *enemy)
{
    const struct enemy_row *const row = enemy_row(enemy->kind);

    if (enemy->intent == INTENT_MARKING && enemy->timer == 1)
        text_add(text, "%s next", row->attacks);
    else if (enemy->intent == INTENT_MARKING)
        text_add(text, "%s in %d", row->attacks, enemy->timer);
    else if (enemy->intent == INTENT_RESTING && enemy->timer == 1)
        text_add(text, "stirs next");
    else if (enemy->intent == INTENT_STUNNED && enemy->timer == 1)
        text_add(text, "wakes next");
    else if (enemy->intent == INTENT_RESTING)
        text_add(text, "rests %d", enemy->timer);
    else if (enemy->intent == INTENT_STUNNED)
        text_add(text, "stunned %d", enemy->timer);
    else if (enemy->intent == INTENT_ARRIVING)
        text_add(text, "arrives in %d", enemy->timer);
    else if (enemy->intent == INTENT_FALLEN)
        text_add(text, "rises in %d", enemy->timer);
    else if (enemy->intent == INTENT_FLEEING)
        text_add(text, "gone in %d", enemy->timer);
    else
        text_add(text, "%s", row->idles);
}
