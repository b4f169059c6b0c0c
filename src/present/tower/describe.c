/* Descriptions of what is on the board now. */
#include "present/tower/words.h"

#include <inttypes.h>

#include "present/presenter.h"
#include "present/tower/rows.h"

static void add_capitalised(struct text *text, const char *name)
{
    text_add(text, "%c%s", *name >= 'a' ? *name - 'a' + 'A' : *name, name + 1);
}

/* "2 Wanderers, 1 Bull, 1 elite Sniper" */
static void add_roster(struct text *text, const struct plan *plan)
{
    const char *separator = "";

    for (enum enemy_kind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        const uint32_t counts[] = {(uint32_t)(plan->enemies[kind] - plan->elites[kind]),
                                   plan->elites[kind]};

        for (uint32_t elite = 0; elite <= 1; elite++) {
            if (counts[elite] == 0)
                continue;
            text_add(text, "%s%" PRIu32 " %s%s", separator, counts[elite],
                     tower_subject_name(enemy_kind_subject(kind, elite)),
                     words_plural(counts[elite]));
            separator = ", ";
        }
    }
}

/* For a set of patterns: "ring of claws and wide rush". */
static void add_patterns(struct text *text, uint32_t patterns)
{
    const char *separator = "";

    for (enum pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        if ((patterns >> pattern & 1U) != 0) {
            text_add(text, "%s%s", separator, pattern_rows[pattern].name);
            separator = " and ";
        }
    }
}

static const char *way_name(struct point way)
{
    if (way.x != 0)
        return way.x < 0 ? "left" : "right";
    return way.y < 0 ? "up" : "down";
}

void tower_add_condition(struct text *text, const struct tower *tower, const struct enemy *enemy)
{
    const struct tower_rules *const rules = tower_rules_of(tower);
    const uint32_t regrows = tower_regrows_in(tower, enemy);

    tower_add_intent(text, enemy);
    if (regrows > 0)
        text_add(text, ", regrows in %" PRIu32, regrows);
    if (enemy_guards(enemy))
        text_add(text, ", shield %s", way_name(enemy->facing));
    if (tower_is_warded(tower, enemy))
        text_add(text, ", warded");
    if (rules->stagger_full > 0 && tower_is_boss(rules, enemy->kind))
        text_add(text, ", stagger %d of %" PRIu32, tower->boss.stagger, tower_stagger_full(tower));
}

static void describe_enemy(struct text *text, const struct tower *tower, const struct enemy *enemy)
{
    const bool boss = tower_is_boss(tower_rules_of(tower), enemy->kind);

    add_capitalised(text, tower_subject_name(enemy_subject(enemy)));
    text_add(text, ", ");
    if (enemy_stands(enemy))
        text_add(text, "%d/%" PRIu32 " HP, ", enemy->hp, tower_enemy_max_hp(tower, enemy));
    tower_add_condition(text, tower, enemy);
    if (enemy->braced)
        text_add(text, ", will shrug off a stun");
    if (boss) {
        text_add(text, ". Phase %d; %s: ", tower->boss.phase + 1,
                 enemy->intent == INTENT_MARKING ? "marked" : "next");
        add_patterns(text, tower_boss_patterns(tower));
    }
    text_add(text, ". ");
    if (boss && layout_has(&tower->layout, HARDSHIP_BOSS_UNBOUND))
        text_add(text, "On this rung every phase marks both. ");
    if (enemy->intent == INTENT_FALLEN)
        tower_describe_rising(text, tower_rules_of(tower));
    else if (enemy->intent == INTENT_FLEEING)
        text_add(text, "It will not attack again. Fell it in time for %d gold.",
                 tower_rules_of(tower)->bounty_gold);
    else
        enemy_row(enemy->kind)->describe(text, tower_rules_of(tower), enemy->elite);
}

static void add_gift_rules(struct text *text, const struct tower *tower, struct gift gift,
                           bool for_sale)
{
    const struct perk *const perk = perk_of_gift(tower_rules_of(tower), gift);

    if (gift.kind == GIFT_HEAL && for_sale && tower->hp == tower->max_hp)
        text_add(text, " Your health is full.");
    if (perk == NULL)
        return;

    const char *const useless = tower_why_useless(tower, gift);

    text_add(text, " ");
    tower_describe_perk(text, perk);
    if (gift.kind == GIFT_TOOL && tower->tool != TOOL_NONE)
        text_add(text, " It replaces your %s.", tower_rules_of(tower)->tools[tower->tool].name);
    if (tower_upgrade_at_limit(tower, gift) && !for_sale)
        text_add(text, " You hold them all: a chest gives %d gold instead.", perk->price);
    else if (useless != NULL)
        text_add(text, " No use now: %s.", useless);
}

static void add_boss_plan(struct text *text, const struct plan *plan)
{
    for (uint32_t phase = 0; phase < BOSS_PHASES; phase++) {
        text_add(text, " Phase %" PRIu32 ": %s, %s.", phase + 1,
                 pattern_rows[plan->patterns[phase][0]].name,
                 pattern_rows[plan->patterns[phase][1]].name);
    }
}

static void add_room_behind(struct text *text, const struct tower *tower, const struct plan *plan)
{
    if (plan->role == ROOM_BOSS) {
        add_boss_plan(text, plan);
    } else if (plan->role == ROOM_START) {
        text_add(text, " Up to floor %d, %s.", plan->place.floor,
                 tower_floor_name(plan->place.floor));
        if (plan->stall != STALL_NONE)
            tower_describe_stall(text_next_item(text, " "), tower_rules_of(tower), plan->stall);
    } else if (plan->role == ROOM_SHOP) {
        text_add(text, " Healing, an upgrade%s, for gold.",
                 tower_has_tools(tower_rules_of(tower)) ? ", a relic and a tool" : " and relics");
    } else {
        add_gift_rules(text, tower, tower_chest_gift(tower, plan->reward), false);
        if (plan->objective != OBJECTIVE_NONE)
            tower_describe_objective(text_next_item(text, " "), tower_rules_of(tower),
                                     plan->objective);
        text_add(text, "%s Guarded by ",
                 plan->role == ROOM_STELLA ? " The floor's last fight, for a choice of relics."
                                           : "");
        add_roster(text, plan);
        text_add(text, "%s", tower_has_rising(tower, plan) ? ", who rise again" : "");
        text_add(text, "%s.", tower_has_regrowth(tower, plan) ? ", whose wounds heal" : "");
        text_add(text, "%s",
                 plan->harder && plan->objective == OBJECTIVE_NONE ? " The harder door." : "");
    }
}

static void add_left_behind(struct text *text, const struct tower *tower)
{
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        const enum item_kind kind = tower->items[i].kind;

        if (kind == ITEM_CHEST || kind == ITEM_RELIC) {
            text_add(text, " You have not taken %s.", kind == ITEM_CHEST ? "the chest" : "a relic");
            return;
        }
    }
}

void tower_describe_item(struct text *text, const struct tower *tower, const struct item *item)
{
    tower_add_item(text, tower, item);
    text_add(text, ".");
    if (item->kind == ITEM_DOOR) {
        if (tower_fighting(tower))
            text_add(text, " Shut until the last enemy falls.");
        else
            add_left_behind(text, tower);
        add_room_behind(text, tower, &tower->exits[item->door]);
        return;
    }
    add_gift_rules(text, tower, tower_gift_of(tower, item), item->kind == ITEM_GOOD);
    if (item->kind == ITEM_RELIC && tower->plan.objective == OBJECTIVE_NONE)
        text_add(text, " Take one; the others go.");
    if (tower_blood_cost(tower, item) > item->blood &&
        tower_take_refusal(tower, item) == REFUSAL_NONE)
        text_add(text, " You would pay %d maximum HP.", tower->traits[TRAIT_BLOOD_PRICE]);
}

void tower_describe_mark(struct text *text, const struct mark *mark)
{
    if (mark->kind == MARK_SHIELD || mark->kind == MARK_LINK) {
        add_capitalised(text, tower_subject_name(mark->source));
        text_add(text, "%s",
                 mark->kind == MARK_SHIELD
                     ? "'s shield: it stops a light attack from here."
                     : "'s link: it wards the enemy at its end, unless you stand in it.");
        return;
    }
    if (mark->kind == MARK_HATCH) {
        text_add(text, "A Mite hatches");
    } else if (mark->kind == MARK_ARRIVAL) {
        text_add(text, "Another %s arrives", tower_subject_name(mark->source));
    } else if (mark->kind == MARK_FALL) {
        text_add(text, "The floor falls in");
    } else if (mark->kind == MARK_PILLAR) {
        text_add(text, "A pillar rises");
    } else if (mark->kind == MARK_SPIKES) {
        text_add(text, "Spikes: %d damage", mark->damage);
    } else {
        add_capitalised(text, tower_subject_name(mark->source));
        text_add(text, "'s %s: %d damage", tower_mark_name(mark->kind), mark->damage);
    }
    if (mark->turns == 1)
        text_add(text, " after your next action");
    else
        text_add(text, " in %d turns", mark->turns);
    text_add(text, "%s.",
             mark->damage == 0 && mark->kind != MARK_FALL ? ", unless someone stands here" : "");
}

void tower_describe_room(struct text *text, const struct tower *tower)
{
    const uint32_t left = tower_bonus_turns_left(tower);

    text_add(text, "%s.", tower_room(tower)->name);
    if (tower->plan.stall != STALL_NONE)
        tower_describe_stall(text_next_item(text, " "), tower_rules_of(tower), tower->plan.stall);
    if (tower->objective.status == OBJECTIVE_OPEN)
        tower_describe_objective(text_next_item(text, " "), tower_rules_of(tower),
                                 tower->plan.objective);
    if (!tower_fighting(tower)) {
        text_add(text, " It is safe here. Stand on a thing or a door to read it, then take it.");
        if (tower_rules_of(tower)->bosses.count > 1)
            text_add(text, " The %s waits on the summit.", enemy_row(tower->summit)->name);
        return;
    }
    if (tower->plan.role == ROOM_BOSS) {
        text_add(text, " Defeat the %s.", enemy_row(tower->plan.boss)->name);
        add_boss_plan(text, &tower->plan);
    } else {
        text_add(text, " Defeat every enemy.");
    }
    if (left > 0)
        text_add(text, " Within %" PRIu32 " more turn%s, that earns %d more gold.", left,
                 words_plural(left), tower->traits[TRAIT_BONUS_GOLD]);
    if (tower_has_rising(tower, &tower->plan)) {
        text_add(text, " ");
        tower_describe_rising(text, tower_rules_of(tower));
    }
    if (tower_clock_strikes_in(tower) > 0)
        text_add(text, " %s in %" PRIu32 ".", tower_clock_name(tower),
                 tower_clock_strikes_in(tower));
    if (tower_has_regrowth(tower, &tower->plan)) {
        text_add(text, " ");
        tower_describe_regrowth(text, tower_rules_of(tower));
    }
}

static void begin_line(struct text *text, size_t start)
{
    if (text->length > start)
        text_add(text, "\n");
}

/* Plain floor and wall are only worth a line when nothing else is there. */
static void add_terrain(struct text *text, size_t start, const struct tower *tower, struct point at)
{
    const struct terrain_row *const row = &terrain_rows[tower_terrain_at(tower, at)];

    if (row->name == NULL && text->length > start)
        return;
    begin_line(text, start);
    text_add(text, "%s.", row->title);
    if (row->describe != NULL) {
        text_add(text, " ");
        row->describe(text, tower_rules_of(tower));
    }
}

static void add_fixture(struct text *text, const struct tower *tower, const struct object_row *row)
{
    add_capitalised(text, row->name);
    text_add(text, ". ");
    if (row == &object_rows[OBJECT_SPEAR])
        text_add(text, "Step or dash over it to pick it up.");
    else
        tower_describe_objective(text, tower_rules_of(tower), tower->plan.objective);
}

void tower_describe_tile(struct text *text, const struct tower *tower, struct point at)
{
    const size_t start = text->length;
    const uint32_t id = tower_enemy_at(tower, at);
    const struct item *const item = tower_item_at(tower, at);
    struct marks marks;

    if (point_equal(at, tower->player))
        text_add(text, "You, %d/%d HP, charge %d%s.", tower->hp, tower->max_hp, tower->charge,
                 tower->ward > 0 ? ", warded" : "");
    else if (id != NO_ENEMY)
        describe_enemy(text, tower, &tower->enemies[id]);
    if (item != NULL) {
        begin_line(text, start);
        tower_describe_item(text, tower, item);
    }
    if (tower_fixture_at(tower, at) != NULL) {
        begin_line(text, start);
        add_fixture(text, tower, tower_fixture_at(tower, at));
    }
    tower_marks(tower, &marks);
    for (uint32_t i = 0; i < marks.count; i++) {
        if (tile_set_has(&marks.list[i].tiles, at)) {
            begin_line(text, start);
            tower_describe_mark(text, &marks.list[i]);
        }
    }
    add_terrain(text, start, tower, at);
}
