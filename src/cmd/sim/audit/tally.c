#include "cmd/sim/audit/tally.h"

#include <stdlib.h>

#include "cmd/sim/common.h"

const char *const count_keys[COUNT_KINDS] = {
    [COUNT_SEEDS] = "seeds",
    [COUNT_DEALS] = "deals",
    [COUNT_LAST_RESORTS] = "last_resorts",
    [COUNT_NO_UNHURT_LINE] = "no_unhurt_line",
    [COUNT_CUT_OFF] = "cut_off",
    [COUNT_CROWDED] = "crowded",
};

const char *const spread_keys[SPREAD_KINDS] = {
    [SPREAD_ATTEMPTS] = "attempts",
    [SPREAD_SECOND_ATTEMPTS] = "second_attempts",
    [SPREAD_PAR] = "par",
    [SPREAD_OPEN_AREA] = "open_area",
};

void tally_fail(struct tally *tally, struct failure where, violation_set broken)
{
    for (where.violation = 0; broken != 0; where.violation++, broken >>= 1) {
        if ((broken & 1U) != 0) {
            tally->failures = memory_grow(tally->failures, tally->failure_count, sizeof where);
            tally->failures[tally->failure_count++] = where;
        }
    }
}

void tally_layout(struct tally *tally, uint64_t hash)
{
    if (tally->layout_count == LAYOUTS_MAX)
        return;
    tally->layouts = memory_grow(tally->layouts, tally->layout_count, sizeof hash);
    tally->layouts[tally->layout_count++] = hash;
}

static int order_of(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_layouts(const void *a, const void *b)
{
    return order_of(*(const uint64_t *)a, *(const uint64_t *)b);
}

static uint64_t place_in_list(const struct failure *failure)
{
    return (uint64_t)failure->seed << 40 | (uint64_t)failure->floor << 16 | failure->room << 8 |
           failure->violation;
}

static int compare_failures(const void *a, const void *b)
{
    return order_of(place_in_list(a), place_in_list(b));
}

void tally_sort(struct tally *tally)
{
    if (tally->failures != NULL)
        qsort(tally->failures, tally->failure_count, sizeof *tally->failures, compare_failures);
    if (tally->layouts != NULL)
        qsort(tally->layouts, tally->layout_count, sizeof *tally->layouts, compare_layouts);
}

uint64_t tally_duplicates(const struct tally *tally)
{
    uint64_t duplicates = 0;

    for (size_t i = 1; i < tally->layout_count; i++)
        duplicates += tally->layouts[i] == tally->layouts[i - 1];
    return duplicates;
}

void tally_free(struct tally *tally)
{
    free(tally->failures);
    free(tally->layouts);
}
