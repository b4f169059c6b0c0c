/* Questions about a tower, none of which change it, and the copy that a player may see. */
#include "engine/tower/tower.h"

#include <string.h>

enum terrain tower_terrain_at(const struct tower *tower, struct point at)
{
    if (tile_set_has(&tower->open, at) && tile_set_has(&tower->webs, at))
        return TERRAIN_WEB;
    if (tile_set_has(&tower->open, at))
        return tile_set_has(&tower->spikes, at) ? TERRAIN_SPIKES : TERRAIN_FLOOR;
    if (tile_set_has(&tower->gaps, at))
        return TERRAIN_GAP;
    for (uint32_t i = 0; i < tower->urn_count; i++) {
        if (point_equal(tower->urns[i].at, at))
            return tower->urns[i].lit ? TERRAIN_LIT_URN : TERRAIN_URN;
    }
    return TERRAIN_WALL;
}

struct tile_set tower_features(const struct tower *tower)
{
    struct tile_set features = tower->gaps;

    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        features.rows[y] |= (tower->spikes.rows[y] | tower->webs.rows[y]) & tower->open.rows[y];
    for (uint32_t i = 0; i < tower->urn_count; i++)
        tile_set_add(&features, tower->urns[i].at);
    return features;
}

uint32_t tower_enemy_at(const struct tower *tower, struct point at)
{
    if (tile_set_has(&tower->vacant, at) || !tile_set_has(&tower->open, at))
        return NO_ENEMY;

    uint32_t id = 0;

    while (id < NO_ENEMY &&
           !(enemy_covers(&tower->enemies[id], at) && enemy_present(&tower->enemies[id])))
        id++;
    return id;
}

const struct item *tower_item_at(const struct tower *tower, struct point at)
{
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        const struct item *const item = &tower->items[i];

        if (point_equal(item->at, at) && tower_item_shown(tower, item))
            return item;
    }
    return NULL;
}

bool tower_relic_is_spent(const struct tower *tower, uint32_t relic)
{
    return tower_rules_of(tower)->relics[relic].changes[0].trait == TRAIT_LIVES &&
           tower->lives_spent >= tower->traits[TRAIT_LIVES];
}

uint32_t tower_enemy_max_hp(const struct tower *tower, const struct enemy *enemy)
{
    return tower_rules_hp(tower_rules_of(tower), enemy->kind, enemy->elite);
}

bool tower_has_rising(const struct tower *tower, const struct plan *plan)
{
    return plan->role == ROOM_STELLA && tower_rules_of(tower)->rise_turns > 0;
}

bool tower_has_regrowth(const struct tower *tower, const struct plan *plan)
{
    if (plan->role == ROOM_STELLA && tower_rules_of(tower)->stellas_regrow)
        return true;
    return (plan->role == ROOM_FIGHT || plan->role == ROOM_STELLA) &&
           layout_has(&tower->layout, HARDSHIP_REGROWTH);
}

uint32_t tower_regrows_in(const struct tower *tower, const struct enemy *enemy)
{
    /* The last enemy does not regrow: a lone Bull would heal during every rush across the room. */
    return tower_has_regrowth(tower, &tower->plan) && tower->enemy_count > 1 ? enemy->regrow_timer
                                                                             : 0;
}

uint32_t tower_boss_patterns(const struct tower *tower)
{
    const struct enemy_class *const boss = tower_rules_of(tower)->enemies[tower->plan.boss].class;
    const uint8_t *const patterns = tower->plan.patterns[tower->boss.phase];

    if (boss->phases[tower->boss.phase].all_at_once ||
        layout_has(&tower->layout, HARDSHIP_BOSS_UNBOUND))
        return 1U << patterns[0] | 1U << patterns[1] | boss->constant_patterns;
    return 1U << patterns[tower->boss.beat] | boss->constant_patterns;
}

bool tower_mopping_up(const struct tower *tower)
{
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *const enemy = &tower->enemies[id];

        if (enemy_stands(enemy) && !tower_enemy_class(tower, enemy)->ranged)
            return false;
    }
    return tower_fighting(tower);
}

static uint32_t hastened(const struct tower *tower, int32_t turns)
{
    if (layout_has(&tower->layout, HARDSHIP_HASTE))
        turns = (turns * tower_rules_of(tower)->haste_percent + 99) / 100;
    return (uint32_t)turns;
}

uint32_t tower_bonus_turns(const struct tower *tower, const struct plan *plan)
{
    const struct tower_rules *const rules = tower_rules_of(tower);

    if (plan->role != ROOM_FIGHT && plan->role != ROOM_STELLA)
        return 0;
    return hastened(tower, plan->threat * rules->bonus_turns_percent / 100 +
                               tower->traits[TRAIT_BONUS_TURNS]);
}

uint32_t tower_bonus_turns_left(const struct tower *tower)
{
    const uint32_t turns = tower_bonus_turns(tower, &tower->plan);

    return tower_fighting(tower) && tower->room_turn < turns ? turns - tower->room_turn : 0;
}

uint32_t tower_clock_turns(const struct tower *tower)
{
    const struct tower_rules *const rules = tower_rules_of(tower);

    if (!rules->has_clock && !layout_has(&tower->layout, HARDSHIP_REINFORCEMENTS))
        return 0;
    if (tower->plan.role == ROOM_BOSS)
        return hastened(tower, rules->boss_turns);

    const uint32_t turns = tower_bonus_turns(tower, &tower->plan);

    return rules->has_clock && turns == 0 ? 1 : turns;
}

uint32_t tower_clock_strikes_in(const struct tower *tower)
{
    const uint32_t turns = tower_clock_turns(tower);
    const uint32_t period = (uint32_t)tower_rules_of(tower)->reinforcement_period;

    if (!tower_rules_of(tower)->has_clock || !tower_fighting(tower))
        return 0;
    return tower->room_turn < turns ? turns - tower->room_turn
                                    : period - (tower->room_turn - turns) % period;
}

void tower_blank(struct tower *tower)
{
    struct boss_fight *const boss = &tower->boss;

    tower->layout.seed = 0;
    tower->deal = (struct deal){0};
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX; i++) {
        if (!tower_item_shown(tower, &tower->items[i]))
            tower->items[i] = (struct item){0};
    }
    for (uint32_t later = boss->phase + 1U; later < BOSS_PHASES; later++)
        memcpy(boss->pillars[later], boss->pillars[boss->phase], sizeof boss->pillars[0]);
}
