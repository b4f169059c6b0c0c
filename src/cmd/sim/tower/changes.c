#include "cmd/sim/tower/changes.h"

#include <stdlib.h>
#include <string.h>

#include "cmd/sim/memory.h"
#include "engine/tower/rulesets/numbers.h"
#include "util/complain.h"
#include "util/json.h"
#include "util/nearest.h"
#include "util/number.h"

bool change_rules(struct tower_rules *rules, const char *list, rules_change *change)
{
    const size_t size = strlen(list) + 1;
    char *copy = memcpy(memory_allocate(size, 1), list, size);
    bool taken = true;

    for (char *rest = copy; taken && rest != NULL;)
        taken = change(rules, strsep(&rest, ","));
    free(copy);
    return taken;
}

static void suggest_number(struct tower_rules *rules, const char *typed)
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
    complain("no number is called '%s'; the nearest is %s, and --numbers lists them all", typed,
             best.name);
}

bool change_number(struct tower_rules *rules, char *part)
{
    const char *name = strsep(&part, "=");
    struct tower_number number;
    uint32_t size = 0;

    if (part == NULL) {
        complain("'%s' is not NAME=VALUE, as in bull.hp=5", name);
        return false;
    }
    if (!tower_number_named(rules, name, &number)) {
        suggest_number(rules, name);
        return false;
    }

    const bool negative = part[0] == '-';
    const bool parsed = number_parse(part + negative, 0, INT16_MAX, &size);
    const int32_t value = negative ? -(int32_t)size : (int32_t)size;

    if (!parsed || value < number.least || value > number.most) {
        complain("%s takes a whole number from %d to %d, not '%s'", number.name, number.least,
                 number.most, part);
        return false;
    }
    *number.value = (int16_t)value;
    return true;
}

static bool add_relic(const struct tower_rules *rules, struct relic_set *set, const char *key)
{
    const uint32_t found = perk_find(rules->relics, rules->relic_count, key);
    struct nearest nearest = {.typed = key};

    if (found < rules->relic_count) {
        relic_set_add(set, found);
        return true;
    }
    for (uint32_t relic = 0; relic < rules->relic_count; relic++)
        nearest_offer(&nearest, rules->relics[relic].key);
    complain("no relic is called '%s'; the nearest is %s", key, nearest.name);
    return false;
}

bool force_relic(struct tower_rules *rules, char *key)
{
    return add_relic(rules, &rules->forced_relics, key);
}

bool withhold_relic(struct tower_rules *rules, char *key)
{
    return add_relic(rules, &rules->withheld_relics, key);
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
