#include "engine/array.h"
#include "support/test.h"
#include "term/modes.h"

static void each_answer_tells_its_own_fact_and_no_other(void **state)
{
    (void)state;
    static const struct {
        const char *answer;
        struct probe told;
    } cases[] = {
        {"P1+r524742=38", {.direct_colour = true}},
        {"P1+r524742=382F382F38", {.direct_colour = true}},
        {"P1+r524742", {.direct_colour = true}},
        {"P1+r5463", {.direct_colour = true}},
        {"P1$r0;38:2::1:2:3m", {.direct_colour = true}},
        {"P1$r38:2:1:2:3m", {.direct_colour = true}},
        {"P1$r0;38;2;1;2;3;49m", {.direct_colour = true}},
        {"[2;5R", {.wide_symbols = true}},
        {"[2;7R", {.wide_symbols = true}},
        {"[?2026;2$y", {.synchronises = true}},
        {"[?2026;1$y", {.synchronises = true}},
        {"[?1007;2$y", {.alternate_scroll_off = true}},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        struct probe probe = {0};
        probe_note(&probe, cases[at].answer);
        assert_memory_equal(&probe, &cases[at].told, sizeof probe);
    }
}

static void a_refusal_or_a_wrong_answer_tells_nothing(void **state)
{
    (void)state;
    static const char *const answers[] = {
        "P0+r524742",
        "P1+r524742=2D31",
        "P1+r524742=-1",
        "P1+r",
        "P0$r38;2;1;2;3m",
        "P1$r0;38:5:16m",
        "P1$r38;2;1;2;30m",
        "P1$r38;2;1;2;3",
        "[2;4R",
        "[2;1R",
        "[2;70R",
        "[24;7R",
        "[2;",
        "[?2026;0$y",
        "[?2026;4$y",
        "[?1007;1$y",
        "[?62;4c",
        "[0n",
        "",
    };
    struct probe probe = {0};
    for (size_t at = 0; at < COUNT_OF(answers); at++) {
        probe_note(&probe, answers[at]);
        assert_memory_equal(&probe, &(struct probe){0}, sizeof probe);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_answer_tells_its_own_fact_and_no_other),
        cmocka_unit_test(a_refusal_or_a_wrong_answer_tells_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
