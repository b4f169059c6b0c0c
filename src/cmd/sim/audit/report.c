/* Prints what an audit found. */
#include "cmd/sim/sim_class.h"
#include "engine/seed.h"
#include "util/json.h"
#include "util/text.h"

static uint32_t quantile(const struct spread *spread, double share)
{
    return (uint32_t)estimate_quantile(spread, share).value;
}

static void print_spreads(const struct tally *tally)
{
    static const char *const labels[SPREAD_KINDS] = {"Attempts", "Second deal", "Par",
                                                     "Open tiles"};

    printf("\n%-12s %8s %6s %6s %6s %6s\n", "", "mean", "least", "median", "99%", "most");
    for (enum spread_kind spread = 0; spread < SPREAD_KINDS; spread++) {
        const struct spread *const values = &tally->spreads[spread];

        if (spread_total(values) > 0)
            printf("%-12s %8.2f %6" PRIu32 " %6" PRIu32 " %6" PRIu32 " %6" PRIu32 "\n",
                   labels[spread], spread_mean(values), quantile(values, 0), quantile(values, 0.5),
                   quantile(values, 0.99), quantile(values, 1));
    }
}

static void print_failures(const struct tally *tally)
{
    printf("\nRules broken: %zu\n", tally->failure_count);
    for (size_t i = 0; i < tally->failure_count; i++) {
        const struct failure *const failure = &tally->failures[i];

        printf("  seed " SEED_FORMAT ", floor %" PRIu32, failure->seed, failure->floor);
        if (mode_class_of(tally->mode)->has_rooms)
            printf(", room %" PRIu32, failure->room);
        printf(": %s\n", violations[failure->violation].words);
    }
}

void audit_report_text(const struct tally *tally)
{
    const struct sim_class *const class = sim_class_of(tally->mode);

    printf("The %s, rules %" PRIu32 "\n", mode_name(tally->mode), tally->rules);
    printf("Seeds: %" PRId64 "\n", tally->counts[COUNT_SEEDS]);
    printf("%s dealt: %" PRId64 "\n", class->deals_label, tally->counts[COUNT_DEALS]);
    printf("Attempts rejected: %" PRId64 " with no unhurt line, %" PRId64 " cut off, %" PRId64
           " crowded\n",
           tally->counts[COUNT_NO_UNHURT_LINE], tally->counts[COUNT_CUT_OFF],
           tally->counts[COUNT_CROWDED]);
    if (spread_total(&tally->spreads[SPREAD_SECOND_ATTEMPTS]) + tally->counts[COUNT_LAST_RESORTS] >
        0)
        printf("Last resorts: %" PRId64 "\n", tally->counts[COUNT_LAST_RESORTS]);
    printf("Duplicate %s: %" PRIu64 " among %zu\n", class->layouts_label, tally_duplicates(tally),
           tally->layout_count);
    print_spreads(tally);
    print_failures(tally);
}

static void put_spread(struct json *json, const char *key, const struct spread *spread)
{
    if (spread_total(spread) == 0)
        return;
    json_open_object(json, key);
    json_put_real(json, "mean", spread_mean(spread));
    json_put_integer(json, "least", quantile(spread, 0));
    json_put_integer(json, "median", quantile(spread, 0.5));
    json_put_integer(json, "p99", quantile(spread, 0.99));
    json_put_integer(json, "most", quantile(spread, 1));
    json_open_object(json, "counts");
    for (uint32_t value = 0; value < SPREAD_VALUES; value++) {
        struct text name = TEXT_OF_SIZE(16);

        text_add(&name, "%" PRIu32, value);
        if (spread->counts[value] != 0)
            json_put_integer(json, name.bytes, spread->counts[value]);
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
    if (mode_class_of(mode)->has_rooms)
        json_put_integer(json, "room", failure->room);
    json_put_string(json, "rule", violations[failure->violation].key);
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
        json_put_integer(&json, count_keys[count], tally->counts[count]);
    }
    json_close_object(&json);
    for (enum spread_kind spread = 0; spread < SPREAD_KINDS; spread++)
        put_spread(&json, spread_keys[spread], &tally->spreads[spread]);
    json_put_integer(&json, "layouts_compared", (int64_t)tally->layout_count);
    json_put_integer(&json, "duplicate_layouts", (int64_t)tally_duplicates(tally));
    json_open_array(&json, "failures");
    for (size_t i = 0; i < tally->failure_count; i++)
        put_failure(&json, tally->mode, &tally->failures[i]);
    json_close_array(&json);
    json_close_object(&json);
}
