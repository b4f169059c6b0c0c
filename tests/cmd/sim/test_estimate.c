#include <math.h>

#include "cmd/sim/estimate.h"
#include "engine/random.h"
#include "support/test.h"

static void assert_estimate(struct estimate estimate, double value, double low, double high)
{
    assert_true(fabs(estimate.value - value) < 1e-4);
    assert_true(fabs(estimate.low - low) < 1e-4);
    assert_true(fabs(estimate.high - high) < 1e-4);
}

static void a_share_has_wilsons_interval(void **state)
{
    (void)state;
    assert_estimate(estimate_share(50, 100), 0.5, 0.4038, 0.5962);
    assert_estimate(estimate_share(0, 10), 0, 0, 0.2775);
    assert_estimate(estimate_share(10, 10), 1, 0.7225, 1);
}

static void nothing_is_said_of_no_samples(void **state)
{
    const struct spread spread = {0};
    struct ratio ratio = {0};

    (void)state;
    assert_true(isnan(estimate_share(0, 0).value));
    assert_true(isnan(estimate_ratio(&ratio).value));
    assert_true(isnan(estimate_quantile(&spread, 0.5).value));
    ratio_add(&ratio, 3, 1);
    assert_true(isnan(estimate_ratio(&ratio).low));
}

static void a_mean_has_the_usual_standard_error(void **state)
{
    struct ratio ratio = {0};

    (void)state;
    ratio_add(&ratio, 0, 1);
    ratio_add(&ratio, 2, 1);
    assert_estimate(estimate_ratio(&ratio), 1, -0.96, 2.96);
    assert_estimate(estimate_amount(&ratio), 1, 0, 2.96);
}

static void quantiles_are_found_by_rank(void **state)
{
    struct spread spread = {0};

    (void)state;
    for (uint32_t value = 1; value <= 100; value++)
        spread_add(&spread, value);
    assert_estimate(estimate_quantile(&spread, 0.5), 50, 41, 61);
    assert_estimate(estimate_quantile(&spread, 0), 1, 1, 1);
    spread_add(&spread, 1000000);
    assert_int_equal((int)estimate_quantile(&spread, 1).value, SPREAD_VALUES - 1);
}

/* Each run's fights all stall or none does: an interval that counted fights would be too narrow. */
static void a_ratio_of_totals_covers_the_truth_nineteen_times_in_twenty(void **state)
{
    struct stream dice = stream_for(1, PURPOSE_BOT, 0);
    uint32_t covered = 0;

    (void)state;
    for (uint32_t study = 0; study < 1000; study++) {
        struct ratio ratio = {0};

        for (uint32_t run = 0; run < 200; run++) {
            const uint32_t fights = stream_between(&dice, 1, 13);

            ratio_add(&ratio, stream_chance(&dice, 30) ? fights : 0, fights);
        }
        covered += estimate_ratio(&ratio).low <= 0.3 && estimate_ratio(&ratio).high >= 0.3;
    }
    assert_in_range(covered, 925, 975);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_share_has_wilsons_interval),
        cmocka_unit_test(nothing_is_said_of_no_samples),
        cmocka_unit_test(a_mean_has_the_usual_standard_error),
        cmocka_unit_test(quantiles_are_found_by_rank),
        cmocka_unit_test(a_ratio_of_totals_covers_the_truth_nineteen_times_in_twenty),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
