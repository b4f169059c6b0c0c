#include "engine/array.h"
#include "support/test.h"
#include "util/invocation.h"

static void a_seed_is_found_with_all_that_came_with_it(void **state)
{
    static const struct {
        const char *text;
        struct invocation invocation;
    } cases[] = {
        {" \"2BE569\". ", {.has_mode = false}},
        {"Seed: #2be569", {.has_mode = false}},
        {"Tower 2BE569", {.setup.mode = MODE_TOWER, .has_mode = true}},
        {"Floor 3, 12 gold, 80 turns, killed by a wraith: shufflecrypt --seed 2BE569",
         {.has_mode = true, .is_whole = true}},
        {"`shufflecrypt 2BE569 tower --plain`",
         {.setup.mode = MODE_TOWER, .has_mode = true, .is_whole = true}},
        {"try “shufflecrypt —mode=tower —seed 2BE569”, a hard one!",
         {.setup.mode = MODE_TOWER, .has_mode = true, .is_whole = true}},
        {"Summit, 9 gold, 700 turns, won (assisted): ssh -t -p 22 play@shufflecrypt.example -- "
         "--mode tower --seed 2BE569 --rules 1 --kit runner --rung 2.",
         {.setup = {.mode = MODE_TOWER, .rules = 1, .kit = KIT_RUNNER, .rung = 2},
          .has_mode = true,
          .is_whole = true}},
    };

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct invocation *wanted = &cases[i].invocation;
        struct text why = TEXT_OF_SIZE(128);
        struct invocation invocation;

        assert_true(invocation_read(cases[i].text, &invocation, &why));
        assert_int_equal(invocation.setup.seed, 0x2BE569);
        assert_int_equal(invocation.setup.mode, wanted->setup.mode);
        assert_int_equal(invocation.setup.rules, wanted->setup.rules);
        assert_int_equal(invocation.setup.kit, wanted->setup.kit);
        assert_int_equal(invocation.setup.rung, wanted->setup.rung);
        assert_int_equal(invocation.has_mode, wanted->has_mode);
        assert_int_equal(invocation.is_whole, wanted->is_whole);
    }
}

static void a_day_is_read_from_a_whole_card(void **state)
{
    struct text why = TEXT_OF_SIZE(128);
    struct invocation invocation;

    (void)state;
    assert_true(invocation_read("Shufflecrypt · Tower daily 2024-02-29\n🟩🟥\nFloor 1, died\n"
                                "ssh -t play@example -- --mode tower --day 2024-02-29 --rules 1",
                                &invocation, &why));
    assert_int_equal(invocation.day, 19782);
    assert_int_equal(invocation.setup.mode, MODE_TOWER);
    assert_int_equal(invocation.setup.rules, 1);
}

static void what_could_start_another_game_is_refused(void **state)
{
    static const char *const cases[][2] = {
        {"", "not a seed"},
        {"2BE 569", "not a seed"},
        {"2BE-569", "not a seed"},
        {"a wraith", "not a seed"},
        {"Floor 3, 12 gold, 80 turns, retired", "not a seed"},
        {"shufflecrypt --seed", "not a seed"},
        {"shufflecrypt --seed 2BE5699", "not a seed"},
        {"--day 2023-02-29", "A day is written"},
        {"--day 1999-12-31", "A day is written"},
        {"--seed 1 --mode attic", "crypt or tower"},
        {"--seed 1 --rules 99", "those rules"},
        {"--seed 1 --kit run", "no such kit"},
        {"--seed 1 --rung 99", "no such rung"},
        {"--seed 1 --mode crypt --rung 1", "Only the tower"},
    };

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text why = TEXT_OF_SIZE(128);
        struct invocation invocation;

        assert_false(invocation_read(cases[i][0], &invocation, &why));
        assert_contains(why.bytes, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_is_found_with_all_that_came_with_it),
        cmocka_unit_test(a_day_is_read_from_a_whole_card),
        cmocka_unit_test(what_could_start_another_game_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
