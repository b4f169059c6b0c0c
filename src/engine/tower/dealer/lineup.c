/* Who is in a room. */
#include "engine/tower/dealer/plan.h"
#include "engine/tower/tower.h"

/* Counts the fights and Stellas of a run from 0. */
static uint32_t battles_before(const struct tower_rules *rules, const struct plan *plan)
{
    uint32_t count = plan->place.position - (plan->role == ROOM_STELLA ? 2U : 1U);

    for (uint32_t floor = 1; floor < plan->place.floor; floor++)
        count += (uint32_t)rules->floors[floor - 1].fights + 1;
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
void lineup_choose(const struct layout *layout, struct plan *plan, struct stream *stream)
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
