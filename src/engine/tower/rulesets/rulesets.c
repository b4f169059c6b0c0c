/* The released rulesets, and questions about their lists. */
#include "engine/tower/rules.h"

#include "engine/name.h"

const struct tower_rules *tower_rules_numbered(uint32_t number)
{
    static const struct tower_rules *const rulesets[TOWER_LATEST_RULES + 1] = {NULL, &tower_rules1,
                                                                               &tower_rules2};

    return number <= TOWER_LATEST_RULES ? rulesets[number] : NULL;
}

bool tower_rules_has_subject(const struct tower_rules *rules, enum subject subject)
{
    if (!subject_is_tower_enemy(subject))
        return false;

    const enum enemy_kind kind = subject_enemy_kind(subject);

    if (rules->enemies[kind].key == NULL)
        return false;
    return !subject_is_elite(subject) ||
           !(tower_is_boss(rules, kind) || rules->enemies[kind].class->lifeless);
}

uint32_t perk_find(const struct perk *rows, uint32_t count, const char *key)
{
    uint32_t row = 0;

    while (row < count && !name_matches(key, rows[row].key))
        row++;
    return row;
}
