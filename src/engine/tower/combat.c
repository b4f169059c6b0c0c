/* What can be done to the player, an enemy or an urn, whoever does it. */
#include "engine/tower/turn.h"

/* Blows past the killing one are reported too, so that a preview shows all that is coming. */
void combat_hurt_player(struct turn *turn, struct attacker by, uint32_t damage)
{
    struct tower *const tower = turn->tower;
    const bool warded = tower->ward > 0;

    if (turn->player_spared || damage == 0)
        return;
    EMIT(turn, .kind = warded ? EVENT_WARDED : EVENT_PLAYER_HURT, .subject = by.subject,
         .id = by.id, .from = by.at, .to = tower->player, .amount = damage);
    if (warded) {
        tower->ward--;
        return;
    }
    tower->hurt_here = turn->player_hurt = true;
    if (damage < tower->hp) {
        tower->hp = (uint8_t)(tower->hp - damage);
    } else if (tower->lives_spent < tower->traits[TRAIT_LIVES]) {
        tower->hp = 1;
        tower->lives_spent++;
        turn->player_spared = true;
        EMIT(turn, .kind = EVENT_SURVIVED, .to = tower->player);
    } else if (tower->hp > 0) {
        tower->hp = 0;
        tower->status = STATUS_DEAD;
        tower->killer = by.subject;
    }
}

static void occupy(struct tower *tower, const struct enemy *enemy)
{
    tower->vacant.rows[enemy->at.y] &= ~enemy_columns(enemy);
    tower->vacant.rows[enemy->at.y + enemy->large] &= ~enemy_columns(enemy);
}

static void vacate(struct tower *tower, const struct enemy *enemy)
{
    tower->vacant.rows[enemy->at.y] |= enemy_columns(enemy);
    tower->vacant.rows[enemy->at.y + enemy->large] |= enemy_columns(enemy);
}

struct enemy combat_new_enemy(const struct tower_rules *rules, enum enemy_kind kind, bool elite,
                              struct point at)
{
    return (struct enemy){
        .at = at,
        .kind = (uint8_t)kind,
        .hp = tower_rules_hp(rules, kind, elite),
        .elite = elite,
        .large = rules->enemies[kind].class->large,
        .lifeless = rules->enemies[kind].class->lifeless,
    };
}

void combat_place(struct tower *tower, struct enemy *enemy)
{
    occupy(tower, enemy);
    enemy->intent = INTENT_HUNTING;
    tower->enemy_count += !enemy->lifeless;
    tower->enemies_met |= UINT64_C(1) << (enemy_subject(enemy) - SUBJECT_ENEMY);
}

bool combat_fits(const struct tower *tower, const struct enemy *enemy, struct point at)
{
    for (int32_t corner = 0; corner < (enemy->large ? 4 : 1); corner++) {
        const struct point tile = point_add(at, point_at(corner % 2, corner / 2));

        if (!tower_free(tower, tile) && !(enemy_present(enemy) && enemy_covers(enemy, tile)))
            return false;
    }
    return true;
}

void combat_move(struct tower *tower, struct enemy *enemy, struct point to)
{
    vacate(tower, enemy);
    enemy->at = to;
    occupy(tower, enemy);
}

void combat_remove(struct tower *tower, struct enemy *enemy)
{
    vacate(tower, enemy);
    tower->enemy_count -= enemy_stands(enemy);
    enemy->intent = INTENT_GONE;
    enemy->hp = enemy->timer = enemy->regrow_timer = enemy->ally_count = 0;
}

void combat_hurt_enemy(struct turn *turn, struct enemy *enemy, struct attacker by, uint32_t damage)
{
    if (enemy->intent == INTENT_FALLEN && damage > 0)
        fates_finish(turn, enemy, by.subject);
    if (!enemy_stands(enemy) || damage == 0)
        return;
    if (tower_is_warded(turn->tower, enemy)) {
        EMIT_ABOUT(turn, enemy, .kind = EVENT_BLOCKED, .to = enemy->at, .detail = 1);
        return;
    }
    if (subject_is_tower_enemy(by.subject) && by.id != turn_id(turn, enemy))
        damage += turn->tower->traits[TRAIT_FEUD_DAMAGE];

    const uint32_t lost = damage < enemy->hp ? damage : enemy->hp;

    enemy->hp = (uint8_t)(enemy->hp - lost);
    enemy->regrow_timer = (uint8_t)turn->rules->regrowth_delay;
    turn->wounded |= turn_bit(turn, enemy);
    EMIT_ABOUT(turn, enemy, .kind = EVENT_ENEMY_HURT, .from = by.at, .to = enemy->at,
               .amount = lost, .detail = (uint8_t)by.subject);
    if (enemy->hp > 0 || (tower_is_boss(turn->rules, enemy->kind) && boss_next_phase(turn, enemy)))
        return;
    fates_kill(turn, enemy, by.subject, enemy->at);
}

void combat_light_urn(struct turn *turn, struct point at)
{
    struct tower *const tower = turn->tower;

    for (uint32_t i = 0; i < tower->urn_count && tower_fighting(tower); i++) {
        if (point_equal(tower->urns[i].at, at) && !tower->urns[i].lit) {
            tower->urns[i].lit = true;
            turn->urns_lit |= 1U << i;
            EMIT(turn, .kind = EVENT_URN_LIT, .subject = SUBJECT_URN, .to = at);
        }
    }
}

void combat_hit_tile(struct turn *turn, struct point at, struct attacker by, uint32_t damage)
{
    const uint32_t id = tower_enemy_at(turn->tower, at);

    if (id == NO_ENEMY) {
        if (!tower_unobstructed(turn->tower, at))
            combat_light_urn(turn, at);
    } else if ((turn->struck >> id & 1U) == 0) {
        turn->struck |= (uint32_t)(turn->tower->enemies[id].large && damage > 0) << id;
        combat_hurt_enemy(turn, &turn->tower->enemies[id], by, damage);
    }
}

void combat_poke(struct turn *turn, struct point at, struct point heading, uint32_t damage)
{
    const uint32_t id = tower_enemy_at(turn->tower, at);
    struct enemy *const enemies = turn->tower->enemies;

    if (id == NO_ENEMY || enemies[id].intent == INTENT_FALLEN ||
        tower_enemy_class(turn->tower, &enemies[id])->poked == NULL)
        combat_hit_tile(turn, at, turn_player(turn), damage);
    else
        tower_enemy_class(turn->tower, &enemies[id])->poked(turn, &enemies[id], heading, damage);
}

void combat_halt(struct turn *turn, struct enemy *enemy, enum intent intent, int32_t turns)
{
    enemy->intent = (uint8_t)(turns > 0 ? intent : INTENT_HUNTING);
    enemy->timer = (uint8_t)turns;
    turn->halted |= turn_bit(turn, enemy);
}

/* What would stun, move or cancel another enemy fills a boss's meter, where bosses have one. */
static void stagger(struct turn *turn, struct enemy *boss)
{
    struct boss_fight *const fight = &turn->tower->boss;

    if (turn->rules->stagger_full == 0 || boss->intent == INTENT_STUNNED)
        return;
    if (++fight->stagger < tower_stagger_full(turn->tower)) {
        EMIT_ABOUT(turn, boss, .kind = EVENT_STAGGER, .to = boss->at, .amount = fight->stagger);
        return;
    }
    fight->stagger = 0;
    combat_halt(turn, boss, INTENT_STUNNED, turn->rules->stagger_turns);
    EMIT_ABOUT(turn, boss, .kind = EVENT_STUN, .to = boss->at, .amount = boss->timer);
}

bool combat_can_cancel(const struct tower *tower, const struct enemy *enemy)
{
    return enemy->intent == INTENT_MARKING && !enemy->lifeless &&
           (!tower_enemy_class(tower, enemy)->steadfast || tower_rules_of(tower)->stagger_full > 0);
}

void combat_cancel(struct turn *turn, struct enemy *enemy)
{
    if (!combat_can_cancel(turn->tower, enemy))
        return;
    if (tower_enemy_class(turn->tower, enemy)->steadfast) {
        stagger(turn, enemy);
        return;
    }
    combat_halt(turn, enemy, INTENT_HUNTING, 0);
    EMIT_ABOUT(turn, enemy, .kind = EVENT_CANCEL, .to = enemy->at);
}

void combat_stun(struct turn *turn, struct enemy *enemy, int32_t turns)
{
    const struct enemy_class *const class = tower_enemy_class(turn->tower, enemy);
    const bool shrugs = enemy->braced || class->steadfast;

    if (enemy->intent == INTENT_STUNNED || enemy->intent == INTENT_FLEEING || !enemy_stands(enemy))
        return;
    if (class->steadfast && turn->rules->stagger_full > 0) {
        stagger(turn, enemy);
        return;
    }
    enemy->braced = class->braces && enemy->elite && !enemy->braced;
    if (!shrugs)
        combat_halt(turn, enemy, INTENT_STUNNED, turns);
    EMIT_ABOUT(turn, enemy, .kind = EVENT_STUN, .to = enemy->at,
               .amount = shrugs ? 0 : (uint32_t)turns);
}

bool combat_displace(struct turn *turn, struct enemy *enemy, struct point to)
{
    struct tower *const tower = turn->tower;
    const bool falls = tile_set_has(&tower->gaps, to);

    if (tower_enemy_class(tower, enemy)->steadfast) {
        stagger(turn, enemy);
        return false;
    }
    if (!falls && !combat_fits(tower, enemy, to))
        return false;
    EMIT_ABOUT(turn, enemy, .kind = EVENT_PUSH, .from = enemy->at, .to = to);
    if (falls) {
        fates_kill(turn, enemy, SUBJECT_GAP, to);
        return true;
    }
    if (enemy->intent == INTENT_MARKING) {
        enemy->target = point_add(enemy->target, point_between(enemy->at, to));
        enemy->turned = true;
    }
    combat_move(tower, enemy, to);
    return true;
}

void combat_push(struct turn *turn, struct enemy *enemy, struct point heading)
{
    const struct point to = point_add(enemy->at, heading);

    if (combat_displace(turn, enemy, to))
        return;
    combat_light_urn(turn, to);
    combat_hurt_enemy(turn, enemy, turn_player(turn), turn->tower->traits[TRAIT_CRASH_DAMAGE]);
}
