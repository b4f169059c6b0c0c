#include "engine/tower/rulesets/numbers.h"

#include <stddef.h>
#include <string.h>

#include "engine/array.h"
#include "engine/name.h"
#include "engine/tower/dealer/deal.h"
#include "engine/tower/turn.h"

struct number_field {
    const char *name;
    size_t offset;
    int16_t least, most;
};

/* clang-format off */
#define FIELD(type, name, least, most) {#name, offsetof(struct type, name), least, most}
/* clang-format on */

#define GENERAL_FIELD(name, least, most) FIELD(tower_rules, name, least, most),
static const struct number_field general_fields[] = {TOWER_NUMBERS(GENERAL_FIELD)};

static const struct number_field enemy_fields[] = {
    FIELD(enemy_rules, hp, 1, 99),
    FIELD(enemy_rules, warning, 1, 9),
    FIELD(enemy_rules, rest, 0, 9),
    FIELD(enemy_rules, damage, 0, 9),
    FIELD(enemy_rules, cost, 1, 20),
    FIELD(enemy_rules, elite_cost, 1, 20),
    FIELD(enemy_rules, weight, 0, 99),
    FIELD(enemy_rules, stella_weight, 0, 99),
    FIELD(enemy_rules, most, 0, TOWER_ENEMIES_MAX),
    FIELD(enemy_rules, reach, 1, 12),
    FIELD(enemy_rules, pause, 1, 9),
};

enum {
    BOSS_FIELDS = 3,   /* only the first of the above apply to a boss */
    CALLED_FIELDS = 4, /* or to a kind that no room starts with */
};

/* A floor has rooms for four fights, and needs two to offer a choice of doors. */
static const struct number_field floor_fields[] = {
    FIELD(floor_rules, fights, 2, 4),          FIELD(floor_rules, budget, 2, 60),
    FIELD(floor_rules, elite_percent, 0, 100), FIELD(floor_rules, chest_gold, 0, 99),
    FIELD(floor_rules, price_percent, 0, 500),
};

#define TRAIT_NAME(name) [TRAIT_##name] = #name,
static const char *const trait_names[TRAIT_COUNT] = {TRAITS(TRAIT_NAME)};

/* A walk over every number, which fills in `found` at the one that is sought. */
struct number_walk {
    uint32_t index, sought;
    struct tower_number *found;
};

/* In lower case. The name starts out as all zeros. */
static void append(struct tower_number *number, const char *part)
{
    for (char *end = number->name + strlen(number->name); *part != '\0'; part++)
        *end++ = name_fold(*part);
}

static void visit(struct number_walk *walk, const char *row, struct number_field field, void *base)
{
    int16_t *const value = (int16_t *)(void *)((char *)base + field.offset);

    if ((*value == 0 && field.least > 0) || walk->index++ != walk->sought)
        return;
    *walk->found = (struct tower_number){.value = value, .least = field.least, .most = field.most};
    append(walk->found, row);
    append(walk->found, *row == '\0' ? "" : ".");
    append(walk->found, field.name);
}

static void visit_all(struct number_walk *walk, const char *row, const struct number_field *fields,
                      size_t count, void *base)
{
    for (size_t i = 0; i < count; i++)
        visit(walk, row, fields[i], base);
}

static void visit_perks(struct number_walk *walk, struct perk *perks, uint32_t count)
{
    for (struct perk *perk = perks; perk < perks + count; perk++) {
        for (uint32_t i = 0; i < CHANGES_MAX && perk->changes[i].trait != TRAIT_NONE; i++) {
            visit(walk, perk->key,
                  (struct number_field){trait_names[perk->changes[i].trait], 0, -20, 20},
                  &perk->changes[i].amount);
        }
        if (strstr(perk->text, "{n}") != NULL)
            visit(walk, perk->key, (struct number_field)FIELD(perk, amount, 0, 9), perk);
        if (perk->price > 0)
            visit(walk, perk->key, (struct number_field)FIELD(perk, price, 1, 99), perk);
        if (perk->most > 0)
            visit(walk, perk->key, (struct number_field)FIELD(perk, most, 1, 9), perk);
    }
}

static void visit_patterns(struct number_walk *walk, struct tower_rules *rules)
{
    for (enum pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        struct pattern_rules *const row = &rules->patterns[pattern];

        if (row->key == NULL)
            continue;
        visit(walk, row->key, (struct number_field)FIELD(pattern_rules, damage, 0, 9), row);
        visit(walk, row->key, (struct number_field)FIELD(pattern_rules, size, 1, row->size_most),
              row);
    }
}

bool tower_number_at(struct tower_rules *rules, uint32_t index, struct tower_number *number)
{
    struct number_walk walk = {.sought = index, .found = number};

    for (enum trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++)
        visit(&walk, "player", (struct number_field){trait_names[trait], 0, 0, 99},
              &rules->traits[trait]);
    for (uint32_t kind = 0; kind < ENEMY_KINDS_MAX; kind++) {
        if (rules->enemies[kind].key == NULL)
            continue;

        const size_t fields =
            rules->enemies[kind].cost == 0 ? CALLED_FIELDS : COUNT_OF(enemy_fields);

        visit_all(&walk, rules->enemies[kind].key, enemy_fields,
                  tower_is_boss(rules, kind) ? BOSS_FIELDS : fields, &rules->enemies[kind]);
    }
    visit_patterns(&walk, rules);
    for (struct floor_rules *row = rules->floors; row < rules->floors + TOWER_FLOORS; row++)
        visit_all(&walk, row->key, floor_fields, COUNT_OF(floor_fields), row);
    visit_all(&walk, "", general_fields, COUNT_OF(general_fields), rules);
    visit_perks(&walk, rules->kits, rules->kit_count);
    visit_perks(&walk, rules->upgrades, rules->upgrade_count);
    visit_perks(&walk, rules->relics, rules->relic_count);
    if (tower_has_tools(rules))
        visit_perks(&walk, &rules->tools[TOOL_SPEAR], TOOL_COUNT - TOOL_SPEAR);
    return index < walk.index;
}

bool tower_number_named(struct tower_rules *rules, const char *name, struct tower_number *number)
{
    for (uint32_t index = 0; tower_number_at(rules, index, number); index++) {
        if (name_matches(name, number->name))
            return true;
    }
    return false;
}
