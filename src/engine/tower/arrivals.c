/* Enemies that join a fight. Where they come follows from the board alone. */
#include "engine/tower/turn.h"

static struct tile_set unclaimed_tiles(const struct tower *tower)
{
    struct tile_set tiles = tower->vacant;

    tile_set_remove(&tiles, tower->player);
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (tower->enemies[id].intent == INTENT_ARRIVING)
            tile_set_remove(&tiles, tower->enemies[id].at);
    }
    for (uint32_t i = 0; i < TOWER_PILLARS_MAX; i++) {
        for (uint32_t phase = tower->boss.pillars_risen; phase <= tower->boss.phase; phase++)
            tile_set_remove(&tiles, tower->boss.pillars[phase][i]);
    }
    return tiles;
}

static int32_t distance_from_others(const struct tower *tower, struct point at)
{
    int32_t least = GRID_WIDTH;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const int32_t distance = point_distance(at, tower->enemies[id].at);

        if (tower->enemies[id].intent != INTENT_GONE && distance < least)
            least = distance;
    }
    return least;
}

/* At the set distance from the player, and as far as can be from other enemies: a pincer. */
static bool find_tile(const struct tower *tower, struct point *found)
{
    const struct tile_set tiles = unclaimed_tiles(tower);
    const int32_t wanted = tower_rules_of(tower)->arrival_distance;
    int32_t best = -1;

    for (int32_t dy = -wanted; dy <= wanted; dy++) {
        for (int32_t side = -1; side <= 1; side += 2) {
            const struct point at =
                point_add(tower->player, point_at(side * (wanted - abs(dy)), dy));

            if (point_on_grid(at) && tile_set_has(&tiles, at) &&
                distance_from_others(tower, at) > best) {
                best = distance_from_others(tower, at);
                *found = at;
            }
        }
    }
    return best >= 0;
}

/* A spent bomb's slot, or else a new one, so that the ids of the living seldom repeat. */
static struct enemy *find_slot(struct tower *tower)
{
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (tower->enemies[id].intent == INTENT_GONE && tower->enemies[id].lifeless)
            return &tower->enemies[id];
    }
    if (tower->enemy_slots < TOWER_ENEMIES_MAX)
        return &tower->enemies[tower->enemy_slots++];
    for (uint32_t id = 0; id < TOWER_ENEMIES_MAX; id++) {
        if (tower->enemies[id].intent == INTENT_GONE)
            return &tower->enemies[id];
    }
    return NULL;
}

void arrivals_call(struct turn *turn, int32_t count, enum enemy_kind kind, bool elite)
{
    for (struct point at = {0}; count > 0 && find_tile(turn->tower, &at); count--) {
        struct enemy *const enemy = find_slot(turn->tower);

        if (enemy == NULL)
            return;
        *enemy = combat_new_enemy(turn->rules, kind, elite, at);
        enemy->called = turn->rules->has_clock;
        combat_halt(turn, enemy, INTENT_ARRIVING, turn->rules->arrival_warning);
        EMIT_ABOUT(turn, enemy, .kind = EVENT_CALL, .to = at);
    }
}

struct enemy *arrivals_spawn(struct turn *turn, enum enemy_kind kind, bool elite, struct point at)
{
    if (!point_on_grid(at) || !tower_free(turn->tower, at))
        return NULL;

    struct enemy *const enemy = find_slot(turn->tower);

    if (enemy == NULL)
        return NULL;
    *enemy = combat_new_enemy(turn->rules, kind, elite, at);
    enemy->called = true;
    combat_place(turn->tower, enemy);
    combat_halt(turn, enemy, INTENT_RESTING, 1);
    return enemy;
}

void arrivals_hatch(struct turn *turn, struct point at, bool elite)
{
    if (turn->tower->enemy_count >= turn->rules->room_enemies)
        return;

    const struct enemy *const mite = arrivals_spawn(turn, ENEMY_MITE, elite, at);

    if (mite != NULL)
        EMIT_ABOUT(turn, mite, .kind = EVENT_ARRIVE, .to = at);
}

/* It waits for as long as anybody stands on its tile. */
void arrivals_enter(struct turn *turn, struct enemy *enemy)
{
    struct tower *const tower = turn->tower;

    if (!combat_fits(tower, enemy, enemy->at)) {
        enemy->timer = 1;
        return;
    }
    combat_place(tower, enemy);
    EMIT_ABOUT(turn, enemy, .kind = EVENT_ARRIVE, .to = enemy->at);
}
