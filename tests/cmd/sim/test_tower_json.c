/* The tower's build and objective, as a state's JSON gives them. */
#include <jansson.h>
#include <stdlib.h>

#include "cmd/sim/tower/internal.h"
#include "engine/tower/arena.h"
#include "engine/tower/dealer/deal.h"
#include "support/test.h"

static void assert_member(const struct tower *tower, const char *key, const char *expected)
{
    const struct game game = {.setup.mode = MODE_TOWER, .tower = *tower};
    char *bytes = NULL;
    size_t size = 0;
    struct json json = {.out = open_memstream(&bytes, &size)};

    json_open_object(&json, NULL);
    tower_json_put(&json, &game);
    json_close_object(&json);
    fclose(json.out);

    json_t *state = json_loads(bytes, JSON_REJECT_DUPLICATES, NULL);
    char *member = json_dumps(json_object_get(state, key), JSON_ENCODE_ANY | JSON_COMPACT);

    assert_non_null(member);
    assert_string_equal(member, expected);
    free(member);
    json_decref(state);
    free(bytes);
}

static void a_spent_last_ember_is_listed_under_both_rulesets(void **state)
{
    struct tower towers[] = {scene("z@w\n"), arena("z@w\n")};

    (void)state;
    for (struct tower *tower = towers; tower < towers + 2; tower++) {
        const struct tower_rules *const rules = tower_rules_of(tower);
        const uint32_t ember = perk_find(rules->relics, rules->relic_count, "last-ember");

        tower_grant(tower, (struct gift){.kind = GIFT_RELIC, .which = (uint8_t)ember});
        assert_member(tower, "spent_relics", "[]");
        tower->hp = 1;
        play(tower, "..");
        assert_member(tower, "relics", "[\"last-ember\"]");
        assert_member(tower, "spent_relics", "[\"last-ember\"]");
        assert_member(tower, "fight_turns", "2");
    }
}

static void a_tool_and_an_objective_are_keys_or_null(void **state)
{
    const struct tower bare = scene("@z\n");
    struct tower tower = arena_with_tool(TOOL_SPEAR, "@.z.z\n");

    (void)state;
    assert_member(&bare, "tool", "null");
    assert_member(&bare, "objective", "null");
    play(&tower, ">");
    assert_member(&tower, "tool", "\"spear\"");
    assert_member(&tower, "spear", "[3,1]");
    do {
        tower.layout.seed++;
        tower_deal(&tower, (struct place){1, 2, 2}, NULL);
    } while (tower.plan.objective != OBJECTIVE_SEALS);
    assert_member(&tower, "room", "\"fight\"");
    assert_member(&tower, "objective", "\"seals\"");
    assert_member(&tower, "objective_status", "\"open\"");
    assert_member(&tower, "objective_left", "3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spent_last_ember_is_listed_under_both_rulesets),
        cmocka_unit_test(a_tool_and_an_objective_are_keys_or_null),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
