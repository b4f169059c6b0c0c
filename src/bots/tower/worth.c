#include "bots/tower/worth.h"

enum {
    WORTH_OF_DEATH = -100 * WORTH_OF_HP,
    WORTH_OF_WARD = 800,
    WORTH_OF_LIFE = 1500,
    WORTH_OF_ENEMY = 90,
    WORTH_OF_ENEMY_HP = 60,
    WORTH_OF_TARGET_HP = 30,
    WORTH_OF_STUN = 12,
    WORTH_OF_DASH_TURN = 5,
    WORTH_OF_STEP = 8,

    PATIENCE = 8, /* idle turns before each step nearer starts to matter more */
    URGE_MOST = 120,
    WOUND_DETOUR = 6,  /* how much farther a wounded enemy may be, and still be the target */
    RANGED_DETOUR = 2, /* the same for one that shoots */
};

static int32_t hp_left(const struct tower *tower, const struct enemy *enemy)
{
    if (enemy->intent == INTENT_GONE)
        return 0;
    if (enemy->kind != ENEMY_WARDEN)
        return enemy->hp;
    return enemy->hp +
           (WARDEN_PHASES - 1 - tower->warden.phase) * (int32_t)tower_enemy_max_hp(tower, enemy);
}

uint32_t enemy_hp_left(const struct tower *tower)
{
    int32_t total = 0;

    for (uint32_t id = 0; id < tower->enemy_slots; id++)
        total += hp_left(tower, &tower->enemies[id]);
    return (uint32_t)total;
}

/* How far off an enemy seems, in steps, to a bot that is choosing a target. */
static int32_t remoteness(enum focus focus, const struct tower *tower, const struct enemy *enemy,
                          int32_t steps)
{
    const bool wounded = enemy->hp < tower_enemy_max_hp(tower, enemy);

    if (enemy_kind_is_ranged(enemy->kind))
        return steps - RANGED_DETOUR;
    if (focus == FOCUS_KEEP && wounded)
        return steps - WOUND_DETOUR;
    if (focus == FOCUS_SWITCH && wounded)
        return steps + WOUND_DETOUR;
    return steps;
}

static uint32_t choose_target(enum focus focus, const struct tower *tower)
{
    uint32_t target = NO_ENEMY;
    int32_t least = INT32_MAX;
    struct distance_map map;

    distance_map_fill(&map, &tower->open, tower->player);
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *enemy = &tower->enemies[id];

        if (!enemy_present(enemy))
            continue;

        const int32_t seeming = remoteness(focus, tower, enemy, distance_at(&map, enemy->at));

        if (seeming < least) {
            least = seeming;
            target = id;
        }
    }
    return target;
}

struct aim aim_at_enemy(const struct bot *bot, const struct tower *tower)
{
    const uint32_t restless = bot->idle_turns > PATIENCE ? bot->idle_turns - PATIENCE : 0;
    struct aim aim = {
        .enemy = choose_target(bot->habits.focus, tower),
        .urge = WORTH_OF_STEP + (int32_t)(restless < URGE_MOST ? restless : URGE_MOST),
        .spite = bot->habits.focus == FOCUS_NEAREST ? 0 : WORTH_OF_TARGET_HP,
    };

    aim.at = tower->enemies[aim.enemy].at;
    distance_map_fill(&aim.steps, &tower->open, aim.at);
    return aim;
}

int32_t worth_of_health(const struct tower *tower)
{
    if (tower->status == STATUS_DEAD)
        return WORTH_OF_DEATH;
    return WORTH_OF_HP * tower->hp + WORTH_OF_WARD * tower->ward +
           WORTH_OF_LIFE * (tower->traits[TRAIT_LIVES] - tower->lives_spent);
}

/* The map is of where the target stood when the search began, so allow for how far it has come. */
static int32_t steps_to_go(const struct tower *tower, const struct aim *aim)
{
    const int32_t mapped = distance_at(&aim->steps, tower->player);
    const struct enemy *target = &tower->enemies[aim->enemy];

    if (!enemy_present(target))
        return 0;

    const int32_t direct = point_distance(tower->player, target->at);
    const int32_t round = mapped - point_distance(aim->at, target->at);

    if (mapped == UNREACHABLE)
        return direct + GRID_WIDTH;
    return round > direct ? round : direct;
}

/* In half HP. A first level counts as half of the full slam that it leads to. */
static int32_t force_held(const struct tower *tower)
{
    const int32_t weak = 2 * tower->traits[TRAIT_WEAK_SLAM_DAMAGE];
    const int32_t full = 2 * tower->traits[TRAIT_FULL_SLAM_DAMAGE];

    if (tower->charge == 0)
        return 0;
    if (tower->charge >= FULL_CHARGE)
        return full;
    return tower->traits[TRAIT_CHARGE_LEVELS] >= FULL_CHARGE && full / 2 > weak ? full / 2 : weak;
}

/* A charge is worth part of what it would do to an enemy that is in reach, or soon will be. */
static int32_t worth_of_charge(const struct tower *tower, const struct enemy *enemy, int32_t force)
{
    const int32_t span = point_span(point_between(tower->player, enemy->at));
    const int32_t beyond = span - tower->traits[TRAIT_FULL_SLAM_REACH];
    const int32_t blow = WORTH_OF_ENEMY_HP * (force < 2 * enemy->hp ? force : 2 * enemy->hp) / 2;

    if (beyond <= 0)
        return blow / 2;
    return beyond <= 3 && !enemy_kind_is_ranged(enemy->kind) ? blow / 5 : 0;
}

int32_t worth_of(const struct tower *tower, const struct aim *aim)
{
    const int32_t force = force_held(tower);
    int32_t worth = worth_of_health(tower);

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *enemy = &tower->enemies[id];

        if (enemy->intent == INTENT_GONE)
            continue;
        worth -= WORTH_OF_ENEMY +
                 hp_left(tower, enemy) * (WORTH_OF_ENEMY_HP + (id == aim->enemy ? aim->spite : 0));
        if (enemy->intent == INTENT_STUNNED)
            worth += WORTH_OF_STUN;
        if (force > 0 && enemy_present(enemy))
            worth += worth_of_charge(tower, enemy, force);
    }
    return worth - WORTH_OF_DASH_TURN * tower->dash_wait - aim->urge * steps_to_go(tower, aim);
}
