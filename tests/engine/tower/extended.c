#include "engine/tower/extended.h"

#include "engine/tower/enemies/hunt.h"

static void close_in(struct turn *turn, struct paths *paths, struct enemy *enemy)
{
    hunt_approach(turn, paths, enemy, 1);
    if (hunt_range(turn, enemy) <= 2)
        hunt_mark(turn, enemy, MARK_BURST);
}

static void spit(const struct marker *marker, const struct enemy *toad)
{
    shape_cover(marker->tower, shape_begin(marker, MARK_BURST), toad->target);
}

static void spawn(struct turn *turn, struct enemy *toad)
{
    (void)toad;
    arrivals_call(turn, 1, ENEMY_WANDERER, false);
}

static const struct enemy_class toad_class = {.hunt = close_in, .mark = spit, .after_death = spawn};

/* Its own tiles, and all that border them. */
static void stamp(const struct marker *marker, const struct enemy *giant)
{
    struct mark *const mark = shape_begin(marker, MARK_BURST);

    for (int32_t dy = -1; dy <= 2; dy++) {
        for (int32_t dx = -1; dx <= 2; dx++)
            shape_cover(marker->tower, mark, point_add(giant->at, point_at(dx, dy)));
    }
}

static void call_toad(struct turn *turn, struct enemy *giant)
{
    (void)giant;
    arrivals_call(turn, 1, (enum enemy_kind)KIND_TOAD, false);
}

static const struct boss_phase giant_phases[BOSS_PHASES] = {[2] = {.begin = call_toad}};

static const struct enemy_class giant_class = {
    .hunt = close_in,
    .mark = stamp,
    .after_death = boss_dismiss_servants,
    .steadfast = true,
    .phases = giant_phases,
    .large = true,
};

static void add_perks(struct tower_rules *rules)
{
    const struct perk filler = {"filler", "Filler", "Nothing.", .price = 1, .most = 1};

    while (rules->relic_count < LAST_RELIC)
        rules->relics[rules->relic_count++] = filler;
    rules->relics[rules->relic_count++] = (struct perk){
        .key = "poultice",
        .name = "Poultice",
        .text = "A dash heals {n}.",
        .trigger = TRIGGER_DASH,
        .effect = EFFECT_HEAL,
        .amount = 1,
        .price = 9,
    };
    while (rules->upgrade_count < LAST_UPGRADE)
        rules->upgrades[rules->upgrade_count++] = filler;
    rules->upgrades[rules->upgrade_count++] = (struct perk){
        .key = "spurs",
        .name = "Spurs",
        .text = "The dash goes {1} further.",
        .changes = {{TRAIT_DASH_RANGE, 1}},
        .price = 9,
        .most = 2,
    };
}

struct tower_rules extended_rules(void)
{
    struct tower_rules rules = tower_rules1;

    rules.enemies[KIND_TOAD] =
        (struct enemy_rules){"toad", &toad_class, 2, 3, 4, 1, 1, 1, 4, 4, 3, 0, 0};
    rules.enemies[KIND_GIANT] = (struct enemy_rules){
        "giant", &giant_class, .hp = 4, .damage = 2, .warning = 2, .rest = 2, .most = 1};
    rules.roster.kinds[rules.roster.count++] = (enum enemy_kind)KIND_TOAD;
    rules.bosses.kinds[rules.bosses.count++] = (enum enemy_kind)KIND_GIANT;
    add_perks(&rules);
    return rules;
}
