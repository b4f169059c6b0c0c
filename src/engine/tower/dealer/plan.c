#include "engine/tower/dealer/plan.h"

#include "engine/random.h"
#include "engine/tower/tower.h"

const char *room_role_key(enum room_role role)
{
    static const char *const keys[ROOM_ROLE_COUNT] = {"start", "fight", "shop", "stella", "boss"};

    return keys[role];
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
    return plan_role(rules, place) == ROOM_FIGHT && place.position > 1 ? rules->doors : 1;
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
}

/* Counts the fights and Stellas of a run from 0. */
static uint32_t battles_before(const struct tower_rules *rules, const struct plan *plan)
{
    uint32_t count = plan->place.position - (plan->role == ROOM_STELLA ? 2U : 1U);

    for (uint32_t floor = 1; floor < plan->place.floor; floor++)
        count += fights_on(rules, floor) + 1;
    return count;
}

/* A room's enemies while they are being drawn. */
struct lineup {
    const struct tower_rules *rules;
    struct plan *plan;
    struct stream *stream;
    uint32_t known; /* how many kinds of the roster the run has brought in */
    int32_t elite_percent;
    int32_t budget; /* what is left */
    uint32_t count, ranged;
};

static void add_enemy(struct lineup *lineup, enum enemy_kind kind, bool may_be_elite)
{
    const struct enemy_rules *const row = &lineup->rules->enemies[kind];
    const bool elite = stream_chance(lineup->stream, (uint32_t)lineup->elite_percent) &&
                       may_be_elite && row->elite_cost <= lineup->budget;
    const int32_t cost = elite ? row->elite_cost : row->cost;

    lineup->plan->enemies[kind]++;
    lineup->plan->elites[kind] = (uint8_t)(lineup->plan->elites[kind] + elite);
    lineup->plan->threat = (uint8_t)(lineup->plan->threat + cost);
    lineup->budget -= cost;
    lineup->count++;
    lineup->ranged += row->class->ranged;
}

static uint32_t weight_of(const struct lineup *lineup, enum enemy_kind kind)
{
    const struct enemy_rules *const row = &lineup->rules->enemies[kind];

    if (row->cost > lineup->budget || lineup->plan->enemies[kind] >= row->most)
        return 0;
    if (lineup->plan->role != ROOM_STELLA)
        return (uint32_t)row->weight;

    /* Ranged enemies are a minority in a Stella. */
    if (row->class->ranged && 2 * (lineup->ranged + 1) > lineup->count)
        return 0;
    return (uint32_t)row->stella_weight;
}

static bool add_any_enemy(struct lineup *lineup)
{
    const enum enemy_kind *kind = lineup->rules->roster.kinds;
    uint32_t total = 0;

    for (uint32_t entry = 0; entry < lineup->known; entry++)
        total += weight_of(lineup, kind[entry]);
    if (total == 0 || lineup->count == TOWER_ENEMIES_MAX)
        return false;
    for (uint32_t draw = stream_below(lineup->stream, total); draw >= weight_of(lineup, *kind);
         kind++)
        draw -= weight_of(lineup, *kind);
    add_enemy(lineup, *kind, true);
    return true;
}

/* The ladder's elites are free. If they used the budget, the room would just have fewer enemies. */
static void promote(const struct tower_rules *rules, struct plan *plan, struct stream *stream)
{
    for (uint32_t entry = 0; entry < rules->roster.count; entry++) {
        const enum enemy_kind kind = rules->roster.kinds[entry];

        for (int32_t plain = plan->enemies[kind] - plan->elites[kind]; plain > 0; plain--) {
            if (stream_chance(stream, (uint32_t)rules->rung_elite_percent))
                plan->elites[kind]++;
        }
    }
}

/* Each of a run's first rooms brings in the next kind of the roster. */
static void choose_enemies(const struct layout *layout, struct plan *plan, struct stream *stream)
{
    const struct tower_rules *const rules = layout->rules;
    const uint32_t battles = battles_before(rules, plan);
    struct lineup lineup = {
        .rules = rules,
        .plan = plan,
        .stream = stream,
        .known = battles < rules->roster.count ? battles + 1 : rules->roster.count,
        .elite_percent = rules->floors[plan->place.floor - 1].elite_percent,
        .budget = (int32_t)plan_budget(rules, plan),
    };

    if (battles > 0 && battles < rules->roster.count)
        add_enemy(&lineup, rules->roster.kinds[battles], false);
    if (plan->role == ROOM_STELLA)
        add_enemy(&lineup, rules->stella_enemy, true);
    add_enemy(&lineup, rules->common_enemy, true);
    while (add_any_enemy(&lineup))
        continue;
    if (layout_has(layout, HARDSHIP_EARLY_ELITES))
        promote(rules, plan, stream);
}

/* The boss has a stream of its own, so that it can be named from any floor. */
static void choose_boss(const struct layout *layout, struct plan *plan, struct stream *stream)
{
    const struct kind_list *const bosses = &layout->rules->bosses;
    struct stream run = stream_for(layout->seed, PURPOSE_TOWER_PLAN, 0);
    const enum enemy_kind boss = bosses->kinds[stream_below(&run, bosses->count)];

    plan->boss = (uint8_t)boss;
    plan->enemies[boss] = 1;
    if (layout->rules->enemies[boss].class->choose_patterns != NULL)
        layout->rules->enemies[boss].class->choose_patterns(plan, stream);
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

    if (plan.role == ROOM_FIGHT)
        choose_reward(layout, &plan, &stream);
    if (plan.role == ROOM_BOSS)
        choose_boss(layout, &plan, &stream);
    else if (room_role_has_enemies(plan.role))
        choose_enemies(layout, &plan, &stream);
    return plan;
}
