#include "engine/tower/dealer/plan.h"

#include "engine/random.h"
#include "engine/tower/tower.h"

const char *room_role_key(enum room_role role)
{
    static const char *const keys[ROOM_ROLE_COUNT] = {"start", "fight", "shop", "stella", "boss"};

    return keys[role];
}

const char *objective_key(enum objective objective)
{
    static const char *const keys[OBJECTIVE_COUNT] = {NULL, "lantern", "seals", "collapse"};

    return keys[objective];
}

const char *stall_key(enum stall stall)
{
    static const char *const keys[STALL_COUNT] = {NULL, "forge", "bargain"};

    return keys[stall];
}

static uint32_t fights_on(const struct tower_rules *rules, uint32_t floor)
{
    return (uint32_t)rules->floors[floor - 1].fights;
}

uint32_t plan_positions(const struct tower_rules *rules, uint32_t floor)
{
    return floor == TOWER_SUMMIT ? 1 : fights_on(rules, floor) + 3;
}

enum room_role plan_role(const struct tower_rules *rules, struct place place)
{
    if (place.floor == TOWER_SUMMIT)
        return ROOM_BOSS;
    if (place.position == 0)
        return ROOM_START;
    if (place.position <= fights_on(rules, place.floor))
        return ROOM_FIGHT;
    return place.position == fights_on(rules, place.floor) + 1 ? ROOM_SHOP : ROOM_STELLA;
}

uint32_t plan_doors(const struct tower_rules *rules, struct place place)
{
    if (plan_role(rules, place) != ROOM_FIGHT || place.position == 1)
        return 1;
    return rules->doors + (place.position + (uint32_t)rules->objectives[place.floor - 1] >
                           fights_on(rules, place.floor));
}

uint32_t plan_objectives_before(const struct tower_rules *rules, struct place place)
{
    uint32_t count = 0;

    for (struct place at = {.floor = 1}; at.floor != place.floor || at.position != place.position;
         plan_advance(rules, &at))
        count += plan_doors(rules, at) > rules->doors;
    return count;
}

bool plan_advance(const struct tower_rules *rules, struct place *place)
{
    if (place->floor == TOWER_SUMMIT)
        return false;
    if (place->position + 1U < plan_positions(rules, place->floor))
        *place = (struct place){place->floor, (uint8_t)(place->position + 1), 0};
    else
        *place = (struct place){(uint8_t)(place->floor + 1), 0, 0};
    return true;
}

uint32_t plan_budget(const struct tower_rules *rules, const struct plan *plan)
{
    int32_t percent = 100;

    if (plan->role != ROOM_FIGHT && plan->role != ROOM_STELLA)
        return 0;
    if (plan->role == ROOM_STELLA)
        percent = rules->stella_percent;
    else if (plan_doors(rules, plan->place) > 1 && !plan->harder)
        percent = rules->easy_door_percent;
    return (uint32_t)(rules->floors[plan->place.floor - 1].budget * percent + 50) / 100;
}

static struct gift reward_of_kind(const struct layout *layout, uint32_t floor, enum gift_kind kind,
                                  struct stream *stream)
{
    const struct tower_rules *const rules = layout->rules;
    struct gift gift = {.kind = (uint8_t)kind};

    if (kind == GIFT_UPGRADE) {
        gift.which = (uint8_t)stream_below(stream, rules->upgrade_count);
    } else if (kind == GIFT_GOLD) {
        gift.gold = (uint8_t)rules->floors[floor - 1].chest_gold;
    } else {
        gift.heal = (uint8_t)rules->chest_heal;
        gift.gold = (uint8_t)(layout_has(layout, HARDSHIP_SCARCITY) ? 0 : rules->chest_heal_gold);
    }
    return gift;
}

/* The door with the better reward has the harder room. One choice on each floor offers healing. */
static void choose_reward(const struct layout *layout, struct plan *plan, struct stream *stream)
{
    const struct place place = plan->place;
    struct stream floor = stream_for(layout->seed, PURPOSE_TOWER_PLAN, place.floor);
    struct stream choice = stream_branch(floor, place.position);
    const uint32_t healing = stream_between(&floor, 2, fights_on(layout->rules, place.floor));
    const uint32_t harder_door = stream_below(&choice, layout->rules->doors);
    const enum gift_kind better = stream_chance(&choice, 67) ? GIFT_UPGRADE : GIFT_GOLD;
    const enum gift_kind lesser =
        place.position == healing || better == GIFT_GOLD ? GIFT_HEAL : GIFT_GOLD;
    const bool only_door = plan_doors(layout->rules, place) == 1;

    plan->harder = !only_door && place.door == harder_door;
    plan->reward =
        reward_of_kind(layout, place.floor, only_door || plan->harder ? better : lesser, stream);
    if (tower_has_tools(layout->rules) && place.floor == 1 && only_door)
        plan->reward = plan_tool(layout, 0);
}

/* A run offers every kind of objective before it repeats one. */
static void choose_objective(const struct layout *layout, struct plan *plan)
{
    struct stream stream = stream_for(layout->seed, PURPOSE_TOWER_OFFER, STREAM_OBJECTIVES);
    uint8_t order[] = {OBJECTIVE_LANTERN, OBJECTIVE_SEALS, OBJECTIVE_COLLAPSE};

    stream_shuffle(&stream, order, sizeof order);
    plan->objective = order[plan_objectives_before(layout->rules, plan->place) % sizeof order];
    plan->harder = true;
}

/* A run has one stall of each kind, in either order. */
static void choose_stall(const struct layout *layout, struct plan *plan)
{
    struct stream stream = stream_for(layout->seed, PURPOSE_TOWER_OFFER, STREAM_STALLS);

    if (plan->place.floor > 1 && layout->rules->bargain_blood > 0)
        plan->stall =
            stream_chance(&stream, 50) == (plan->place.floor == 2) ? STALL_FORGE : STALL_BARGAIN;
}

struct stream plan_stream(const struct layout *layout, enum purpose purpose, struct place place)
{
    const struct stream floor = stream_for(layout->seed, purpose, place.floor);

    return stream_branch(stream_branch(floor, place.position), place.door);
}

struct plan plan_at(const struct layout *layout, struct place place)
{
    struct stream stream = plan_stream(layout, PURPOSE_TOWER_PLAN, place);
    struct plan plan = {.place = place, .role = (uint8_t)plan_role(layout->rules, place)};

    if (plan.role == ROOM_START)
        choose_stall(layout, &plan);
    else if (place.door == layout->rules->doors)
        choose_objective(layout, &plan);
    else if (plan.role == ROOM_FIGHT)
        choose_reward(layout, &plan, &stream);
    if (plan.role == ROOM_BOSS)
        lineup_choose_boss(layout, &plan, &stream);
    else if (room_role_has_enemies(plan.role))
        lineup_choose(layout, &plan, &stream);
    return plan;
}
