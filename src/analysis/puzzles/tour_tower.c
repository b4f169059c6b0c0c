/*
 * The tower's tour: a simple climber who fights by a fixed rule and takes only doors and one tool.
 * Puzzle ids count its moves, so no choice that it makes under released rules may ever change.
 */
#include "analysis/puzzles/puzzle_class.h"
#include "engine/random.h"

enum {
    LEG_MOVES_MAX = 60, /* a longer fight ends the tour */
    COST_OF_HURT = 1000,
    COST_OF_TRAP = 500,
    COST_OF_ENEMY_HP = 24,
    COST_OF_DISTANCE = 4,
    WORTH_OF_CHARGE = 7,
    CHARGE_RANGE = 3,
    WHIM = 6, /* the most that the dice add, so that it does not go round in circles */
};

struct point tower_nearest_enemy(const struct tower *tower)
{
    struct point nearest = tower->player;
    int32_t least = INT32_MAX;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *const enemy = &tower->enemies[id];

        if (enemy_present(enemy) && point_distance(enemy->at, tower->player) < least) {
            nearest = enemy->at;
            least = point_distance(nearest, tower->player);
        }
    }
    return nearest;
}

uint32_t tower_enemy_hp(const struct tower *tower)
{
    uint32_t hp = 0;

    for (uint32_t id = 0; id < tower->enemy_slots; id++)
        hp += enemy_present(&tower->enemies[id]) ? tower->enemies[id].hp : 0;
    return hp;
}

static bool is_trapped(const struct tower *tower)
{
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct tower next = *tower;

        if (tower_step(&next, action, NULL) == REFUSAL_NONE && next.hp >= tower->hp)
            return false;
    }
    return true;
}

static int32_t cost_of(const struct tower *before, const struct tower *after,
                       const struct distance_map *to_enemy)
{
    const int32_t walk = distance_at(to_enemy, after->player);
    const int32_t distance =
        walk != UNREACHABLE ? walk : point_distance(after->player, tower_nearest_enemy(after));

    return COST_OF_HURT * (before->hp - after->hp) + (is_trapped(after) ? COST_OF_TRAP : 0) +
           COST_OF_ENEMY_HP * (int32_t)tower_enemy_hp(after) + COST_OF_DISTANCE * distance -
           (distance <= CHARGE_RANGE ? WORTH_OF_CHARGE * after->charge : 0);
}

static enum action fight(const struct tower *tower)
{
    const uint64_t dice = hash_add(tower->layout.seed, tower->turn);
    struct distance_map to_enemy;
    enum action best = ACTION_WAIT;
    int32_t least = INT32_MAX;

    distance_map_fill(&to_enemy, &tower->open, tower_nearest_enemy(tower));
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct tower next = *tower;

        if (action == ACTION_TAKE || tower_step(&next, action, NULL) != REFUSAL_NONE)
            continue;

        const int32_t cost =
            cost_of(tower, &next, &to_enemy) + (int32_t)hash_below(hash_add(dice, action), WHIM);

        if (cost < least) {
            best = action;
            least = cost;
        }
    }
    return best;
}

/* A free tool if it has none, and otherwise the first door. */
static const struct item *wanted_item(const struct tower *tower)
{
    const struct item *door = NULL;

    for (const struct item *item = tower->items; item < tower->items + TOWER_ITEMS_MAX; item++) {
        if (item->kind != ITEM_NONE && item->gift.kind == GIFT_TOOL && item->price == 0 &&
            tower->tool == TOOL_NONE)
            return item;
        if (item->kind == ITEM_DOOR && door == NULL)
            door = item;
    }
    return door;
}

/* Steps toward that item, and takes it on arrival. */
static enum action walk_on(const struct tower *tower)
{
    const struct item *const item = wanted_item(tower);
    struct distance_map to_item;

    if (item == NULL)
        return ACTION_TAKE;
    distance_map_fill(&to_item, &tower->open, item->at);
    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        if (distance_at(&to_item, point_step(tower->player, way)) <
            distance_at(&to_item, tower->player))
            return action_step(way);
    return ACTION_TAKE;
}

bool tower_tour(const struct game *game, struct scratch *scratch, struct line *line)
{
    struct tower tower = game->tower;
    const bool fighting = tower_fighting(&tower);

    (void)scratch;
    while (tower.status == STATUS_PLAYING && tower_fighting(&tower) == fighting) {
        const enum action action = fighting ? fight(&tower) : walk_on(&tower);

        if (line->length == LEG_MOVES_MAX || tower_step(&tower, action, NULL) != REFUSAL_NONE)
            return false;
        line->actions[line->length++] = (uint8_t)action;
    }
    return tower.status != STATUS_DEAD;
}
