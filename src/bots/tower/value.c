#include "bots/tower/internal.h"

enum {
    VALUE_OF_DEATH = -100 * VALUE_OF_HP,
    VALUE_OF_WARD = 800,
    VALUE_OF_LIFE = 1500,
    VALUE_OF_ENEMY = 90,
    VALUE_OF_ENEMY_HP = 60,
    /* More than the enemies that a new phase calls, or bots would put it off. */
    VALUE_OF_PHASE = 600,
    VALUE_OF_TARGET_HP = 30,
    VALUE_OF_STUN = 12,
    VALUE_OF_STAGGER = 15,
    VALUE_OF_FALLEN_PERCENT = 60, /* of an enemy with 1 HP, so that felling one is still a gain */
    VALUE_OF_DASH_TURN = 5,
    VALUE_OF_STEP = 8,

    PATIENCE = 8, /* idle turns before it grows restless */
    RESTLESS_MOST = 24,
    LONG_FIGHT = 80, /* turns after which it grows bolder, however the fight is going */
    WEARY_MOST = 64,
    WOUND_DETOUR = 6,   /* how much farther a wounded enemy may be, and still be the target */
    RANGED_DETOUR = 2,  /* the same for one that shoots */
    SUPPORT_DETOUR = 4, /* and for one that does its harm through others */
    FALLEN_DETOUR = 1,
    WARDED_DETOUR = -8,
};

static int32_t phases_to_come(const struct tower *tower, const struct enemy *enemy)
{
    return tower_is_boss(tower_rules_of(tower), enemy->kind) ? BOSS_PHASES - 1 - tower->boss.phase
                                                             : 0;
}

static int32_t hp_left(const struct tower *tower, const struct enemy *enemy)
{
    const int32_t phases = phases_to_come(tower, enemy);

    return enemy->hp + (phases > 0 ? phases * (int32_t)tower_enemy_max_hp(tower, enemy) : 0);
}

uint32_t enemy_hp_left(const struct tower *tower)
{
    int32_t total = 0;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (tower->enemies[id].intent != INTENT_GONE && !tower->enemies[id].lifeless)
            total += hp_left(tower, &tower->enemies[id]);
    }
    return (uint32_t)total;
}

/* How far off an enemy seems, in steps, to a bot that is choosing a target. */
static int32_t weighted_distance(enum targeting targeting, const struct tower *tower,
                                 const struct enemy *enemy, int32_t steps)
{
    const bool wounded = enemy->hp < tower_enemy_max_hp(tower, enemy);

    if (enemy->intent == INTENT_FALLEN)
        return steps <= enemy->timer + 1 ? steps - FALLEN_DETOUR : steps + GRID_WIDTH;
    if (tower_is_warded(tower, enemy))
        return steps - WARDED_DETOUR;
    if (tower_enemy_class(tower, enemy)->ranged &&
        tower_rules_of(tower)->enemies[enemy->kind].damage == 0)
        return steps - SUPPORT_DETOUR;
    if (tower_enemy_class(tower, enemy)->ranged)
        return steps - RANGED_DETOUR;
    if (targeting == TARGETING_KEEP && wounded)
        return steps - WOUND_DETOUR;
    return steps;
}

static uint32_t choose_target(enum targeting targeting, const struct tower *tower,
                              const struct aim *aim)
{
    uint32_t target = NO_ENEMY;
    int32_t least = INT32_MAX;
    struct distance_map map;

    distance_map_fill(&map, &tower->open, tower->player);
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *enemy = &tower->enemies[id];

        if (!enemy_present(enemy) || enemy->lifeless || id == aim->spared)
            continue;

        const int32_t distance =
            weighted_distance(targeting, tower, enemy, distance_at(&map, enemy->at)) +
            (enemy->called ? aim->restless : 0);

        if (distance < least) {
            least = distance;
            target = id;
        }
    }
    return target;
}

static uint32_t choose_spared(const struct bot *bot, const struct tower *tower)
{
    if (bot->habits.targeting != TARGETING_SWITCH || tower->enemy_count < 2 ||
        bot->last_hit == NO_ENEMY || !enemy_present(&tower->enemies[bot->last_hit]))
        return NO_ENEMY;
    return bot->last_hit;
}

struct aim aim_at_enemy(const struct bot *bot, const struct tower *tower)
{
    const uint32_t restless = bot->idle_turns > PATIENCE ? bot->idle_turns - PATIENCE : 0;
    const uint32_t weary = tower->room_turn > LONG_FIGHT ? tower->room_turn - LONG_FIGHT : 0;
    struct aim aim = {
        .spared = choose_spared(bot, tower),
        .restless = (int32_t)(restless < RESTLESS_MOST ? restless : RESTLESS_MOST),
        .weary = (int32_t)(weary < WEARY_MOST ? weary : WEARY_MOST),
        .target_bonus = bot->habits.targeting == TARGETING_NEAREST ? 0 : VALUE_OF_TARGET_HP,
    };

    aim.enemy = choose_target(bot->habits.targeting, tower, &aim);
    aim.at = tower->enemies[aim.enemy].at;
    distance_map_fill(&aim.steps, &tower->open, aim.at);
    errand_choose(&aim.errand, bot, tower);
    return aim;
}

int32_t value_of_health(const struct tower *tower)
{
    if (tower->status == STATUS_DEAD)
        return VALUE_OF_DEATH;
    return VALUE_OF_HP * tower->hp + VALUE_OF_WARD * tower->ward +
           VALUE_OF_LIFE * (tower->traits[TRAIT_LIVES] - tower->lives_spent);
}

/* The map is of where the target stood when the search began, so allow for how far it has come. */
static int32_t steps_to_go(const struct tower *tower, const struct aim *aim)
{
    const int32_t mapped = distance_at(&aim->steps, tower->player);
    const struct enemy *target = &tower->enemies[aim->enemy];

    if (!enemy_present(target))
        return 0;

    const int32_t direct = point_distance(tower->player, enemy_nearest_tile(target, tower->player));
    const int32_t round = mapped - point_distance(aim->at, target->at);

    if (mapped == UNREACHABLE)
        return direct + GRID_WIDTH;
    return round > direct ? round : direct;
}

/* The damage that the charge holds, in half HP. Level 1 counts as half a full slam. */
static int32_t charge_damage(const struct tower *tower)
{
    const int32_t weak = 2 * tower->traits[TRAIT_WEAK_SLAM_DAMAGE];
    const int32_t full = 2 * tower->traits[TRAIT_FULL_SLAM_DAMAGE];

    if (tower->charge == 0)
        return 0;
    if (tower->charge >= FULL_CHARGE)
        return full;
    return tower->traits[TRAIT_CHARGE_LEVELS] >= FULL_CHARGE && full / 2 > weak ? full / 2 : weak;
}

/* A charge counts as part of what it would do to an enemy that is in reach, or soon will be. */
static int32_t value_of_charge(const struct tower *tower, const struct enemy *enemy, int32_t force)
{
    const int32_t span = point_span(tower_offset_to(tower, enemy));
    const int32_t beyond = span - tower->traits[TRAIT_FULL_SLAM_REACH];
    const int32_t blow = VALUE_OF_ENEMY_HP * (force < 2 * enemy->hp ? force : 2 * enemy->hp) / 2;

    if (beyond <= 0)
        return blow / 2;
    return beyond <= 3 && !tower_enemy_class(tower, enemy)->ranged ? blow / 5 : 0;
}

/* What the bot would gain by killing this enemy. */
static int32_t value_of_kill(const struct tower *tower, uint32_t id, const struct aim *aim)
{
    const struct enemy *enemy = &tower->enemies[id];
    const int32_t each_hp = VALUE_OF_ENEMY_HP + (id == aim->enemy ? aim->target_bonus : 0);
    const int32_t stun =
        VALUE_OF_STUN + (enemy->large ? VALUE_OF_STAGGER * (int32_t)tower_stagger_full(tower) : 0);

    if (enemy->intent == INTENT_FALLEN)
        return (VALUE_OF_ENEMY + VALUE_OF_ENEMY_HP) * VALUE_OF_FALLEN_PERCENT / 100;
    return VALUE_OF_ENEMY + each_hp * hp_left(tower, enemy) +
           VALUE_OF_PHASE * phases_to_come(tower, enemy) -
           (enemy->intent == INTENT_STUNNED ? stun : 0);
}

/*
 * The longer a fight gets nowhere, the more distance and enemies count, until the bot will take
 * a hit to land one. A charge counts for less then, since the bot has found no use for it.
 */
int32_t value_of(const struct tower *tower, const struct aim *aim)
{
    const int32_t force = charge_damage(tower) * (RESTLESS_MOST - aim->restless) / RESTLESS_MOST;
    int32_t value = value_of_health(tower) + VALUE_OF_STAGGER * tower->boss.stagger -
                    VALUE_OF_DASH_TURN * tower->dash_wait -
                    (VALUE_OF_STEP + aim->restless) * steps_to_go(tower, aim);

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *enemy = &tower->enemies[id];

        if (enemy->intent == INTENT_GONE || enemy->lifeless || id == aim->spared)
            continue;

        /* Killing those who were called gets a fight nowhere, since more come. */
        const int32_t urgency = enemy->called ? 0 : aim->restless + aim->weary;

        value -= value_of_kill(tower, id, aim) * (PATIENCE + urgency) / PATIENCE;
        if (force > 0 && enemy_stands(enemy))
            value += value_of_charge(tower, enemy, force);
    }
    return value;
}
