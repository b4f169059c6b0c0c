/* The order of a turn: the player, bolts, marked attacks, then moves and new marks. */
#include "engine/tower/turn.h"

static void regrow(struct turn *turn)
{
    struct tower *const tower = turn->tower;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        struct enemy *const enemy = &tower->enemies[id];

        if (tower_regrows_in(tower, enemy) == 0 || (turn->wounded >> id & 1U) != 0 ||
            --enemy->regrow_timer > 0)
            continue;
        if (++enemy->hp < tower_enemy_max_hp(tower, enemy))
            enemy->regrow_timer = (uint8_t)turn->rules->regrowth_period;
        EMIT_ABOUT(turn, enemy, .kind = EVENT_REGROW, .to = enemy->at, .amount = 1);
    }
}

/* Whatever hides the player from every enemy, standing still must come to hurt. */
static void grow_spikes(struct turn *turn)
{
    struct tower *const tower = turn->tower;

    tile_set_add(&tower->spikes, tower->player);
    tile_set_remove(&tower->webs, tower->player);
    tower->has_spikes = true;
    EMIT(turn, .kind = EVENT_SPIKES_GROW, .subject = SUBJECT_SPIKES, .to = tower->player);
}

static void check_turn_count(struct turn *turn)
{
    struct tower *const tower = turn->tower;
    const struct tower_rules *const rules = turn->rules;
    const uint32_t count = tower_clock_turns(tower);

    if (tower->room_turn == tower_bonus_turns(tower, &tower->plan))
        EMIT(turn, .kind = EVENT_BONUS_LOST);
    if (count == 0 || tower->room_turn < count ||
        (tower->room_turn - count) % (uint16_t)rules->reinforcement_period != 0)
        return;
    if (tower->reinforcements < rules->reinforcements_most) {
        tower->reinforcements++;
        arrivals_call(turn, rules->reinforcement_size, rules->common_enemy,
                      !rules->has_clock || layout_has(&tower->layout, HARDSHIP_HASTE));
    } else if (rules->has_clock) {
        grow_spikes(turn);
    }
}

/* Nothing can hurt the player in a cleared room. */
static void remove_dangers(struct tower *tower)
{
    for (uint32_t id = 0; id < tower->enemy_slots; id++)
        tower->enemies[id] = (struct enemy){0};
    tower->vacant = tower->open;
    tower->webs = (struct tile_set){0};
    for (uint32_t i = 0; i < tower->urn_count; i++)
        tower->urns[i].lit = false;
    tower->bolt_count = 0;
    tower->boss.pillar_timer = 0;
    tower->dash_wait = 0;
}

static void pay_for_room(struct turn *turn)
{
    struct tower *const tower = turn->tower;
    const uint8_t bonus = tower->traits[TRAIT_BONUS_GOLD];

    build_receive(turn, (struct gift){.kind = GIFT_GOLD, .gold = (uint8_t)turn->rules->clear_gold});
    if (tower->room_turn > tower_bonus_turns(tower, &tower->plan))
        return;
    tower->gold += bonus;
    EMIT(turn, .kind = EVENT_SPEED_BONUS, .amount = bonus);
    relics_fire(turn, TRIGGER_SPEED_BONUS, tower->player);
}

static void clear_room(struct turn *turn)
{
    struct tower *const tower = turn->tower;

    objective_after_fight(turn);
    tool_tidy_up(tower);
    remove_dangers(tower);
    tower->rooms_cleared++;
    EMIT(turn, .kind = EVENT_ROOM_CLEARED, .detail = tower->plan.role, .amount = tower->room_turn);
    if (!tower->hurt_here && !tower->slammed_here)
        build_earn_kit(turn, KIT_DUELIST);
    if (tower->plan.role == ROOM_BOSS) {
        tower->status = STATUS_WON;
        EMIT(turn, .kind = EVENT_WON, .to = tower->player);
        return;
    }
    pay_for_room(turn);
    items_reveal(tower);
}

static void let_enemies_reply(struct turn *turn)
{
    struct tower *const tower = turn->tower;

    blows_land(turn);
    objective_after_blows(turn);
    if (tower->status == STATUS_DEAD || !tower_fighting(tower))
        return;
    if (tower->boss.pillar_timer > 0)
        boss_shuffle_pillars(turn);
    fates_rout_last(turn);
    hunt_all(turn);
    if (!tower_fighting(tower))
        return;
    if (tower_has_regrowth(tower, &tower->plan))
        regrow(turn);
    check_turn_count(turn);
}

enum refusal tower_step(struct tower *tower, enum action action, struct events *events)
{
    const enum refusal refusal = tower_refusal(tower, action);

    if (refusal != REFUSAL_NONE)
        return refusal;

    struct turn turn = turn_of(tower, events);
    const bool was_fighting = tower_fighting(tower);

    tower->turn++;
    tower->room_turn++;
    tower->fight_turns += was_fighting;
    player_act(&turn, action);
    if (tower_fighting(tower))
        let_enemies_reply(&turn);
    if (was_fighting && !tower_fighting(tower) && tower->status == STATUS_PLAYING)
        clear_room(&turn);
    return REFUSAL_NONE;
}
