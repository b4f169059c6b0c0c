/* Who is in a room. */
#include "engine/tower/dealer/plan.h"
#include "engine/tower/tower.h"

enum {
    RUN_KINDS = 7,
    FLOOR_KINDS = 4,
    CLASSIC_KINDS = 4, /* the first of the roster, of which every run has two or more */
};

/* The kinds that a room may hold. */
struct known_kinds {
    uint32_t count;
    bool fresh; /* the last of them is new to the run */
    enum enemy_kind kinds[ENEMY_KINDS_MAX];
};

/* Counts the fights and Stellas of a run from 0. */
static uint32_t battles_before(const struct tower_rules *rules, const struct plan *plan)
{
    uint32_t count = plan->place.position - (plan->role == ROOM_STELLA ? 2U : 1U);

    for (uint32_t floor = 1; floor < plan->place.floor; floor++)
        count += (uint32_t)rules->floors[floor - 1].fights + 1;
    return count;
}

/* Without casts, each of a run's first rooms brings in the next kind of the roster. */
static struct known_kinds roster_so_far(const struct tower_rules *rules, const struct plan *plan)
{
    const uint32_t battles = battles_before(rules, plan);
    struct known_kinds cast = {.count = battles < rules->roster.count ? battles + 1
                                                                      : rules->roster.count,
                               .fresh = battles > 0 && battles < rules->roster.count};

    memcpy(cast.kinds, rules->roster.kinds, sizeof cast.kinds);
    return cast;
}

/* Draws the kinds of a run, in the order that it meets them. Fails if they make a poor run. */
static bool draw_kinds(const struct tower_rules *rules, struct stream *stream,
                       enum enemy_kind kinds[RUN_KINDS])
{
    static const bool ranged[RUN_KINDS] = {false, true, false, true, false, true, true};
    uint32_t drawn = 0, classics = 0;

    for (uint32_t slot = 0; slot < RUN_KINDS;) {
        const uint32_t entry = stream_below(stream, rules->roster.count);

        kinds[slot] = rules->roster.kinds[entry];
        if ((drawn >> entry & 1U) != 0 || rules->enemies[kinds[slot]].class->ranged != ranged[slot])
            continue;
        drawn |= 1U << entry;
        classics += entry < CLASSIC_KINDS;
        slot++;
    }
    return classics >= 2 && kinds[0] != rules->stella_enemy;
}

/* A floor keeps two kinds from below, and its first two fights bring in the rest. */
static struct known_kinds cast_so_far(const struct layout *layout, struct place place)
{
    static const uint8_t slots[TOWER_FLOORS][FLOOR_KINDS] = {{0, 1, 2}, {2, 1, 3, 4}, {0, 4, 5, 6}};
    struct stream stream = stream_branch(stream_for(layout->seed, PURPOSE_TOWER_PLAN, 0), 1);
    enum enemy_kind kinds[RUN_KINDS];
    struct known_kinds cast = {
        .count = (uint32_t)(FLOOR_KINDS - (place.floor == 1) - (place.position == 1)),
        .fresh = place.position <= 2};

    while (!draw_kinds(layout->rules, &stream, kinds))
        continue;
    for (uint32_t i = 0; i < cast.count; i++)
        cast.kinds[i] = kinds[slots[place.floor - 1][i]];
    return cast;
}

/* A room's enemies while they are being drawn. */
struct lineup {
    const struct tower_rules *rules;
    struct plan *plan;
    struct stream *stream;
    struct known_kinds cast;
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
    if (lineup->rules->has_casts && row->class->ranged && 2 * lineup->ranged >= lineup->count)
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
    const enum enemy_kind *kind = lineup->cast.kinds;
    uint32_t total = 0;

    for (uint32_t entry = 0; entry < lineup->cast.count; entry++)
        total += weight_of(lineup, kind[entry]);
    if (total == 0 ||
        lineup->count >=
            (lineup->rules->has_casts ? (uint32_t)lineup->rules->room_enemies : TOWER_ENEMIES_MAX))
        return false;
    for (uint32_t draw = stream_below(lineup->stream, total); draw >= weight_of(lineup, *kind);
         kind++)
        draw -= weight_of(lineup, *kind);
    add_enemy(lineup, *kind,
              !(lineup->rules->has_casts && lineup->cast.fresh &&
                *kind == lineup->cast.kinds[lineup->cast.count - 1]));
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

/*
 * A new kind comes in a small fight. Dear enemies can leave much of a budget unspent, so the easier
 * of two doors is measured against what the harder one really holds.
 */
static int32_t cast_budget(const struct layout *layout, const struct plan *plan, bool fresh)
{
    const struct tower_rules *const rules = layout->rules;
    struct place other = plan->place;

    other.door ^= 1U;
    if (!plan->harder && rules->doors == 2 && plan_doors(rules, plan->place) > 1)
        return plan_at(layout, other).threat * rules->easy_door_percent / 100;
    return ((int32_t)plan_budget(rules, plan) * (fresh ? rules->debut_percent : 100) + 50) / 100;
}

void lineup_choose(const struct layout *layout, struct plan *plan, struct stream *stream)
{
    const struct tower_rules *const rules = layout->rules;
    struct lineup lineup = {
        .rules = rules,
        .plan = plan,
        .stream = stream,
        .cast = rules->has_casts ? cast_so_far(layout, plan->place) : roster_so_far(rules, plan),
        .elite_percent = rules->floors[plan->place.floor - 1].elite_percent,
        .budget = (int32_t)plan_budget(rules, plan),
    };

    if (rules->has_casts)
        lineup.budget = cast_budget(layout, plan, lineup.cast.fresh);
    if (lineup.cast.fresh)
        add_enemy(&lineup, lineup.cast.kinds[lineup.cast.count - 1], false);
    if (plan->role == ROOM_STELLA && !rules->has_casts)
        add_enemy(&lineup, rules->stella_enemy, true);
    add_enemy(&lineup, rules->has_casts ? lineup.cast.kinds[0] : rules->common_enemy, true);
    while (add_any_enemy(&lineup))
        continue;
    if (layout_has(layout, HARDSHIP_EARLY_ELITES))
        promote(rules, plan, stream);
}

/* The boss has a stream of its own, so that it can be named from any floor. */
enum enemy_kind plan_boss(const struct layout *layout)
{
    const struct kind_list *const bosses = &layout->rules->bosses;
    struct stream run = stream_for(layout->seed, PURPOSE_TOWER_PLAN, 0);

    return bosses->kinds[stream_below(&run, bosses->count)];
}

void lineup_choose_boss(const struct layout *layout, struct plan *plan, struct stream *stream)
{
    const enum enemy_kind boss = plan_boss(layout);

    plan->boss = (uint8_t)boss;
    plan->enemies[boss] = 1;
    if (layout->rules->enemies[boss].class->choose_patterns != NULL)
        layout->rules->enemies[boss].class->choose_patterns(plan, stream);
}
