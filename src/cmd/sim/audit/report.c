#include "cmd/sim/audit/report.h"

#include <stdio.h>

#include "engine/game.h"
#include "engine/seed.h"
#include "util/json.h"
#include "util/text.h"

struct summary {
    uint64_t total;
    double mean;
    uint32_t least, median, percentile_99, most;
};

/* The least value that has at least this share of the total at or below it. */
static uint32_t value_at_share(const uint64_t *spread, uint64_t total, double share)
{
    uint64_t seen = 0;
    uint32_t value = 0;

    for (; value < SPREAD_VALUES - 1; value++) {
        seen += spread[value];
        if (seen > 0 && (double)seen >= share * (double)total)
            break;
    }
    return value;
}

static struct summary summarise(const uint64_t *spread)
{
    struct summary summary = {0};

    for (uint32_t value = 0; value < SPREAD_VALUES; value++) {
        summary.total += spread[value];
        summary.mean += (double)spread[value] * value;
    }
    if (summary.total == 0)
        return summary;
    summary.mean /= (double)summary.total;
    summary.least = value_at_share(spread, summary.total, 0);
    summary.median = value_at_share(spread, summary.total, 0.5);
    summary.percentile_99 = value_at_share(spread, summary.total, 0.99);
    summary.most = value_at_share(spread, summary.total, 1);
    return summary;
}

static void print_spreads(const struct tally *tally)
{
    static const char *const labels[SPREAD_KINDS] = {"Attempts", "Par", "Open tiles"};

    printf("\n%-12s %8s %6s %6s %6s %6s\n", "", "mean", "least", "median", "99%", "most");
    for (enum spread spread = 0; spread < SPREAD_KINDS; spread++) {
        const struct summary is = summarise(tally->spreads[spread]);

        if (is.total > 0)
            printf("%-12s %8.2f %6" PRIu32 " %6" PRIu32 " %6" PRIu32 " %6" PRIu32 "\n",
                   labels[spread], is.mean, is.least, is.median, is.percentile_99, is.most);
    }
}

static void print_failures(const struct tally *tally)
{
    printf("\nRules broken: %zu\n", tally->failure_count);
    for (size_t i = 0; i < tally->failure_count; i++) {
        const struct failure *const failure = &tally->failures[i];

        printf("  seed " SEED_FORMAT ", floor %" PRIu32, failure->seed, failure->floor);
        if (tally->mode == MODE_TOWER)
            printf(", room %" PRIu32, failure->room);
        printf(": %s\n", breach_words(failure->breach));
    }
}

void audit_report_text(const struct tally *tally)
{
    const bool tower = tally->mode == MODE_TOWER;

    printf("The %s, rules %" PRIu32 "\n", mode_name(tally->mode), tally->rules);
    printf("Seeds: %" PRIu64 "\n", tally->counts[COUNT_SEEDS]);
    printf("%s dealt: %" PRIu64 "\n", tower ? "Rooms" : "Floors", tally->counts[COUNT_DEALS]);
    printf("Attempts rejected: %" PRIu64 " with no unhurt line, %" PRIu64 " cut off, %" PRIu64
           " crowded\n",
           tally->counts[COUNT_NO_UNHURT_LINE], tally->counts[COUNT_CUT_OFF],
           tally->counts[COUNT_CROWDED]);
    printf("Duplicate %s: %" PRIu64 " among %zu\n", tower ? "towers" : "layouts",
           tally_duplicates(tally), tally->layout_count);
    print_spreads(tally);
    print_failures(tally);
}

static void put_spread(struct json *json, const char *key, const uint64_t *spread)
{
    const struct summary summary = summarise(spread);

    if (summary.total == 0)
        return;
    json_open_object(json, key);
    json_put_real(json, "mean", summary.mean);
    json_put_integer(json, "least", summary.least);
    json_put_integer(json, "median", summary.median);
    json_put_integer(json, "p99", summary.percentile_99);
    json_put_integer(json, "most", summary.most);
    json_open_object(json, "counts");
    for (uint32_t value = summary.least; value <= summary.most; value++) {
        struct text name = TEXT_OF_SIZE(16);

        text_add(&name, "%" PRIu32, value);
        if (spread[value] != 0)
            json_put_integer(json, name.bytes, (int64_t)spread[value]);
    }
    json_close_object(json);
    json_close_object(json);
}

static void put_failure(struct json *json, enum mode mode, const struct failure *failure)
{
    struct text seed = TEXT_OF_SIZE(16);

    text_add(&seed, SEED_FORMAT, failure->seed);
    json_open_object(json, NULL);
    json_put_string(json, "seed", seed.bytes);
    json_put_integer(json, "floor", failure->floor);
    if (mode == MODE_TOWER)
        json_put_integer(json, "room", failure->room);
    json_put_string(json, "rule", breach_key(failure->breach));
    json_close_object(json);
}

void audit_report_json(const struct tally *tally)
{
    struct json json = {.out = stdout};

    json_open_object(&json, NULL);
    json_put_string(&json, "mode", mode_name(tally->mode));
    json_put_integer(&json, "rules", tally->rules);
    for (enum count count = 0; count < COUNT_KINDS; count++) {
        if (count == COUNT_NO_UNHURT_LINE)
            json_open_object(&json, "rejected");
        json_put_integer(&json, count_keys[count], (int64_t)tally->counts[count]);
    }
    json_close_object(&json);
    for (enum spread spread = 0; spread < SPREAD_KINDS; spread++)
        put_spread(&json, spread_keys[spread], tally->spreads[spread]);
    json_put_integer(&json, "layouts_compared", (int64_t)tally->layout_count);
    json_put_integer(&json, "duplicate_layouts", (int64_t)tally_duplicates(tally));
    json_open_array(&json, "failures");
    for (size_t i = 0; i < tally->failure_count; i++)
        put_failure(&json, tally->mode, &tally->failures[i]);
    json_close_array(&json);
    json_close_object(&json);
}
