#include "cmd/sim/tower/internal.h"

#include <string.h>

#include "engine/tower/rulesets/numbers.h"
#include "util/complain.h"
#include "util/json.h"
#include "util/text.h"

void change_rules(struct tower_rules *rules, char *list, rules_change *change)
{
    while (list != NULL)
        change(rules, strsep(&list, ","));
}

static _Noreturn void refuse_number(struct tower_rules *rules, const char *typed)
{
    struct nearest nearest = {.typed = typed};
    struct tower_number number, best = {0};

    for (uint32_t index = 0; tower_number_at(rules, index, &number); index++) {
        nearest_offer(&nearest, number.name);
        if (nearest.name == number.name) {
            best = number;
            nearest.name = best.name;
        }
    }
    die_usage("no number is called '%s'; the nearest is %s, and --numbers lists them all", typed,
              best.name);
}

void change_number(struct tower_rules *rules, char *part)
{
    const char *name = strsep(&part, "=");
    struct tower_number number;
    uint32_t size = 0;

    if (part == NULL)
        die_usage("'%s' is not NAME=VALUE, as in bull.hp=5", name);
    if (!tower_number_named(rules, name, &number))
        refuse_number(rules, name);

    const bool negative = part[0] == '-';
    const bool parsed = number_parse(part + negative, 0, INT16_MAX, &size);
    const int32_t value = negative ? -(int32_t)size : (int32_t)size;

    if (!parsed || value < number.least || value > number.most)
        die_usage("%s takes a whole number from %d to %d, not '%s'", number.name, number.least,
                  number.most, part);
    *number.value = (int16_t)value;
}

static void add_relic(const struct tower_rules *rules, struct relic_set *set, const char *key)
{
    const uint32_t found = perk_find(rules->relics, rules->relic_count, key);
    struct nearest nearest = {.typed = key};

    for (uint32_t relic = 0; relic < rules->relic_count; relic++)
        nearest_offer(&nearest, rules->relics[relic].key);
    if (found >= rules->relic_count)
        die_usage("no relic is called '%s'; the nearest is %s", key, nearest.name);
    relic_set_add(set, found);
}

void force_relic(struct tower_rules *rules, char *key)
{
    add_relic(rules, &rules->forced_relics, key);
}

void withhold_relic(struct tower_rules *rules, char *key)
{
    add_relic(rules, &rules->withheld_relics, key);
}

void print_numbers(struct tower_rules *rules, bool as_json)
{
    struct json json = {.out = stdout};
    struct tower_number number;

    if (!as_json) {
        for (uint32_t index = 0; tower_number_at(rules, index, &number); index++)
            printf("%-36s %4d  (%d to %d)\n", number.name, *number.value, number.least,
                   number.most);
        return;
    }
    json_open_object(&json, NULL);
    for (uint32_t index = 0; tower_number_at(rules, index, &number); index++)
        json_put_integer(&json, number.name, *number.value);
    json_close_object(&json);
}
