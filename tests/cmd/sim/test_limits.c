/* Each limit in the manual, at the limit and far past it, under caps on memory and CPU time. */
#include <string.h>

#include "engine/tower/rulesets/numbers.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/test.h"
#include "util/text.h"

enum {
    USUAL_MIB = 32,
    CPU_SECONDS = 300,
};

/* Runs a script, in which `sim` is the program and the folder is new. */
static struct finished run_capped(uint32_t mebibytes, const char *script)
{
    const struct path folder = folder_make();
    struct text whole = TEXT_OF_SIZE(1024);

    /* The address sanitizer reserves terabytes, so it cannot run under a cap on memory. */
#ifdef __SANITIZE_ADDRESS__
    (void)mebibytes;
#else
    text_add(&whole, "ulimit -d %u && ", (unsigned)mebibytes * 1024);
#endif
    text_add(&whole, "ulimit -t %d && cd \"$1\" && sim() { \"$0\" \"$@\"; } && { %s; }",
             CPU_SECONDS, script);

    const struct finished run =
        process_run(LIST("sh", "-c", whole.bytes, SIM_PROGRAM, folder.text), NULL, NULL);

    folder_remove(&folder);
    return run;
}

static void assert_prints_within(uint32_t mebibytes, const char *script, const char *part)
{
    struct finished run = run_capped(mebibytes, script);

    if (run.status != 0)
        fail_msg("%s gave %d: %s", script, run.status, run.err);
    assert_contains(run.out, part);
    finished_free(&run);
}

static void assert_prints(const char *script, const char *part)
{
    assert_prints_within(USUAL_MIB, script, part);
}

static void assert_refused(const char *script, int status, const char *complaint)
{
    struct finished run = run_capped(USUAL_MIB, script);

    assert_contains(run.err, complaint);
    assert_int_equal(run.status, status);
    finished_free(&run);
}

static void a_seed_has_six_digits(void **state)
{
    (void)state;
    assert_prints("sim map --json --seed FFFFFF", "\"seed\":\"FFFFFF\"");
    assert_prints("sim audit --jobs 1 --seeds FFFFFE-FFFFFF", "Seeds: 2\n");
    assert_refused("sim map --seed 1000000", 2, "one to six hex digits");
    assert_refused("sim map --seed $(printf %0100000d 1)", 2, "one to six hex digits");
    assert_refused("sim audit --seeds 0-100000000", 2, "not a range of seeds");
    assert_refused("sim audit --seeds $(printf %0100000d 0)-1", 2, "not a range of seeds");
}

static void there_are_at_most_256_jobs(void **state)
{
    (void)state;
    assert_prints_within(3072, "sim audit --jobs 256 --seeds 0-1FF", "Seeds: 512\n");
    assert_refused("sim audit --jobs 4294967297", 2, "from 1 to 256");
}

static void an_action_is_at_most_1024_bytes(void **state)
{
    (void)state;
    assert_prints("printf '%1024s\\n' up | sim play", "\"turn\":1,");
    assert_prints("printf '%1025s\\n' up | sim play", "The line is too long");
}

static void a_line_of_over_a_mebibyte_stops_the_play(void **state)
{
    (void)state;
    assert_prints("printf '%1048576s\\nup\\n' x | sim play", "\"turn\":1,");
    assert_refused("printf '%1048577s\\n' x | sim play", 1, "input:1: the line runs past 1 MiB");
    assert_refused("sim play </dev/zero", 1, "input:1: the line runs past 1 MiB");
}

static void endless_or_binary_input_is_no_tally_or_recording(void **state)
{
    (void)state;
    assert_refused("sim audit --add </dev/zero", 1, "standard input:1:");
    assert_refused("yes | tr -d '\\n' | sim audit --add", 1, "standard input:1:");
    assert_refused("sim verify - </dev/zero", 1, "standard input:1:");
}

/* A million floors take a quarter of an hour to deal, so solve is cut short and audit adds. */
static void the_crypt_is_dealt_to_floor_a_million(void **state)
{
    (void)state;
    assert_prints("sim map --json --floor 1000000", "\"floor\":1000000,");
    assert_prints("sim solve --floors 1000000 | head -n 3000 | sim play | tail -n 1",
                  "\"turn\":3000,");
    assert_prints("sim audit --tally --seed 0 --jobs 1 | sim audit --add --floors 1000000",
                  "Seeds: 1\n");
    assert_refused("sim map --floor 4294967297", 2, "from 1 to 1000000");
    assert_refused("sim solve --floors 4294967297", 2, "from 1 to 1000000");
    assert_refused("sim audit --floors 4294967297", 2, "from 1 to 1000000");
}

/* Only make check-long reaches the limit, and then sends as many again. */
static void duplicates_are_sought_among_the_first_67108864_layouts(void **state)
{
    struct text script = TEXT_OF_SIZE(256);

    (void)state;
    text_add(&script,
             "{ echo tally crypt 1; for hash in 1 2; do yes layout $hash | head -n %u; done; "
             "echo end; } | sim audit --add --json",
             (unsigned)sample_size(500000, 67108864));
    assert_prints_within(sample_size(USUAL_MIB, 1100), script.bytes,
                         sample_size(0, 1) == 0
                             ? "\"layouts_compared\":1000000,\"duplicate_layouts\":999998,"
                             : "\"layouts_compared\":67108864,\"duplicate_layouts\":67108863,");
}

static void a_run_is_given_at_most_100000_turns(void **state)
{
    (void)state;
    assert_prints("sim balance --json --bot novice --seed 0 --jobs 1 --turns 100000",
                  "\"turn_cap\":100000,");
    assert_refused("sim balance --turns 100001", 2, "from 1 to 100000,");
    assert_refused("sim balance --turns 4294967297", 2, "from 1 to 100000,");
}

static void a_run_ends_after_450_turns_in_one_room(void **state)
{
    (void)state;
    assert_prints(
        "sim balance --json --bot careful --seed 0 --rules 1 --jobs 1 --turns 100000 --ban slam "
        "--set wanderer.hp=99,wanderer.damage=0,floor1.budget=24",
        "\"fight_turns\":{\"count\":1,\"median\":450");
}

/* Rules 1 deal deep floors several times faster. */
static void a_report_lists_64_floors_and_counts_up_to_511(void **state)
{
    struct finished run =
        run_capped(USUAL_MIB, "sim solve --rules 1 --floors 600 | "
                              "sim play --rules 1 --record deep.replay >/dev/null && "
                              "sim balance --rules 1 --json .");

    (void)state;
    assert_contains(run.out, "\"floor64\":");
    assert_null(strstr(run.out, "\"floor65\":"));
    assert_contains(run.out, "\"last_floor\":{\"count\":1,\"median\":511");
    finished_free(&run);
}

static void numbers_come_in_at_most_64_lists(void **state)
{
    (void)state;
    assert_prints("sim balance --json --numbers $(yes ' --set=bull.hp=9' | head -n 64)",
                  "\"bull.hp\":9,");
    assert_refused("sim balance $(yes ' --set=bull.hp=9' | head -n 65)", 2, "at most 64 lists");
    assert_refused("sim balance $(yes ' --versus=a' | head -n 5000)", 2, "at most 64 lists");
}

static const char *balance_with(struct text *script, const char *name, int value)
{
    text_clear(script);
    text_add(script, "sim balance --json --bot regular --seed 0 --jobs 1 --rung 5 --turns %u ",
             (unsigned)sample_size(40, 5000));
    text_add(script, "--set player.max_hp=99,%s=%d", name, value);
    return script->bytes;
}

static void each_number_plays_at_both_ends_of_its_range_and_not_past_them(void **state)
{
    struct tower_rules rules = *tower_rules_numbered(TOWER_LATEST_RULES);
    struct text script = TEXT_OF_SIZE(256);
    struct tower_number number;

    (void)state;
    for (uint32_t index = 0; tower_number_at(&rules, index, &number); index += sample_size(7, 1)) {
        assert_prints(balance_with(&script, number.name, number.least), "\"runs\":1,");
        assert_prints(balance_with(&script, number.name, number.most), "\"runs\":1,");
        assert_refused(balance_with(&script, number.name, number.least - 1), 2, "whole number");
        assert_refused(balance_with(&script, number.name, number.most + 1), 2, "whole number");
        assert_refused(balance_with(&script, number.name, 65536 + number.most), 2, "whole number");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_has_six_digits),
        cmocka_unit_test(there_are_at_most_256_jobs),
        cmocka_unit_test(an_action_is_at_most_1024_bytes),
        cmocka_unit_test(a_line_of_over_a_mebibyte_stops_the_play),
        cmocka_unit_test(endless_or_binary_input_is_no_tally_or_recording),
        cmocka_unit_test(the_crypt_is_dealt_to_floor_a_million),
        cmocka_unit_test(duplicates_are_sought_among_the_first_67108864_layouts),
        cmocka_unit_test(a_run_is_given_at_most_100000_turns),
        cmocka_unit_test(a_run_ends_after_450_turns_in_one_room),
        cmocka_unit_test(a_report_lists_64_floors_and_counts_up_to_511),
        cmocka_unit_test(numbers_come_in_at_most_64_lists),
        cmocka_unit_test(each_number_plays_at_both_ends_of_its_range_and_not_past_them),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
