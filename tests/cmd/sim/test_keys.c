/* The keys of the reports are promises: each is still printed, and the manual names it. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "support/folder.h"
#include "support/process.h"
#include "support/test.h"
#include "util/text.h"

#define BOTH_MODES                                                                            \
    "mode", "rules", "seed_range", "turn_cap", "bot", "runs", "win_rate", "turns", "damage",  \
        "healed", "gold_earned", "fight_damage", "unhurt_rate", "in_time_rate", "stall_rate", \
        "endings", "reached", "deaths_by_place", "deaths_by_source", "damage_by_source",      \
        "damage_by_place", "fight_turns", "drought"

static void assert_in_manual(const char *key)
{
    char *page = file_read(&(struct path){SOURCE_DIR "/man/shufflecrypt-sim.6"}, NULL);
    struct text word = TEXT_OF_SIZE(64);

    for (char *end = strchr(page, '\n'); end != NULL; end = strchr(end, '\n'))
        *end = ' ';
    text_add(&word, " %s ", key);
    if (strstr(page, word.bytes) == NULL)
        fail_msg("the manual does not name %s", key);
    free(page);
}

static void assert_keys(const char *const argv[], const char *const keys[])
{
    struct finished run = process_run(argv, NULL, NULL);
    json_t *report = json_loads(run.out, JSON_REJECT_DUPLICATES, NULL);

    for (; *keys != NULL; keys++) {
        struct text interval = TEXT_OF_SIZE(64);

        if (json_object_del(report, *keys) != 0)
            fail_msg("%s is gone", *keys);
        text_add(&interval, "%s_ci", *keys);
        json_object_del(report, interval.bytes);
        assert_in_manual(*keys);
    }
    if (json_object_size(report) > 0)
        fail_msg("list %s here", json_object_iter_key(json_object_iter(report)));
    json_decref(report);
    finished_free(&run);
}

static void the_audit_keeps_its_keys(void **state)
{
    (void)state;
    assert_keys(LIST(SIM_PROGRAM, "audit", "--json", "--seed=0"),
                LIST("mode", "rules", "seeds", "deals", "last_resorts", "rejected", "attempts",
                     "par", "open_area", "layouts_compared", "duplicate_layouts", "failures"));
}

static void balance_keeps_its_keys(void **state)
{
    (void)state;
    assert_keys(LIST(SIM_PROGRAM, "balance", "--json", "--seed=0", "--bot=novice"),
                LIST(BOTH_MODES, "last_floor", "wait_rate", "gold_spent"));
    assert_keys(
        LIST(SIM_PROGRAM, "balance", "--json", "--seed=0", "--bot=novice", "--versus=bull.hp=5"),
        LIST(BOTH_MODES, "kit", "rung", "gold_spent", "mopping_rate", "regrowth_rate", "dash_rate",
             "light_attack_rate", "charge_rate", "slam_rate", "wait_rate", "damage_by_room",
             "stella_turns", "boss_turns", "relics_taken", "tool_rate", "lone_enemy_rate",
             "enemies_shown", "relics_shown", "wins_by_boss", "wins_by_first_tool",
             "objectives_met", "versus", "change"));
}

static void the_bench_keeps_its_keys(void **state)
{
    (void)state;
    assert_keys(LIST(SIM_PROGRAM, "bench", "--json", "--seed=0"),
                LIST("crypt_million_steps_per_s", "crypt_deal_floor_1_us", "crypt_deal_floor_2_us",
                     "crypt_run_million_steps_per_s", "crypt_deal_deep_ms",
                     "crypt_deal_deep_worst_ms", "crypt_deal_floor_11_us", "crypt_hint_p99_ms",
                     "crypt_way_out_p99_ms", "tower_million_steps_per_s", "tower_deal_room_us",
                     "tower_hint_p99_ms", "tower_way_out_p99_ms", "crypt_review_p99_ms",
                     "tower_review_p99_ms"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_audit_keeps_its_keys),
        cmocka_unit_test(balance_keeps_its_keys),
        cmocka_unit_test(the_bench_keeps_its_keys),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
