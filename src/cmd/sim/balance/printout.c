#include "cmd/sim/balance/printout.h"

#include <inttypes.h>
#include <math.h>

#include "util/text.h"

enum {
    INDENT = 2,
    LABEL_COLUMNS = 36,
    INTERVAL_COLUMNS = 19,
    BAR_COLUMNS = 16,
    HISTOGRAM_ROWS_MOST = 12,
    PART_BYTES = 96,
};

struct printout printout_begin(FILE *out, bool as_json)
{
    struct printout printout = {.as_json = as_json, .json = {.out = out}};

    if (as_json)
        json_open_object(&printout.json, NULL);
    return printout;
}

void printout_end(struct printout *printout)
{
    if (printout->as_json)
        json_close_object(&printout->json);
}

static void print_label(const struct printout *printout, const char *label)
{
    const int indent = INDENT * printout->depth;

    fprintf(printout->json.out, "%*s%-*s ", indent, "", LABEL_COLUMNS - indent, label);
}

void printout_open(struct printout *printout, const char *key, const char *label)
{
    if (printout->as_json)
        json_open_object(&printout->json, key);
    else
        fprintf(printout->json.out, "%s%*s%s\n", printout->depth == 0 ? "\n" : "",
                INDENT * printout->depth, "", label);
    printout->depth++;
}

void printout_close(struct printout *printout)
{
    printout->depth--;
    if (printout->as_json)
        json_close_object(&printout->json);
}

void printout_word(struct printout *printout, const char *key, const char *label, const char *word)
{
    if (printout->as_json) {
        json_put_string(&printout->json, key, word);
        return;
    }
    print_label(printout, label);
    fprintf(printout->json.out, "%7s\n", word);
}

void printout_count(struct printout *printout, const char *key, const char *label, int64_t count)
{
    if (printout->as_json) {
        json_put_integer(&printout->json, key, count);
        return;
    }
    print_label(printout, label);
    fprintf(printout->json.out, "%7" PRId64 "\n", count);
}

static void add_number(struct text *text, enum unit unit, double number)
{
    if (isnan(number))
        text_add(text, "-");
    else if (unit == UNIT_SHARE)
        text_add(text, "%.1f%%", 100 * number);
    else if (unit == UNIT_POINTS)
        text_add(text, "%+.1f", 100 * number);
    else if (unit == UNIT_CHANGE)
        text_add(text, "%+.2f", number);
    else
        text_add(text, "%.*f", unit == UNIT_WHOLE ? 0 : 2, number);
}

/* Prints a line of label, value, interval and whatever should follow them. */
static void print_figure(const struct printout *printout, const char *label, enum unit unit,
                         struct estimate figure, const char *after)
{
    struct text value = TEXT_OF_SIZE(PART_BYTES);
    struct text interval = TEXT_OF_SIZE(PART_BYTES);

    add_number(&value, unit, figure.value);
    if (!isnan(figure.low)) {
        text_add(&interval, " (");
        add_number(&interval, unit, figure.low);
        text_add(&interval, " to ");
        add_number(&interval, unit, figure.high);
        text_add(&interval, ")");
    }
    print_label(printout, label);
    fprintf(printout->json.out, "%7s%-*s%s\n", value.bytes, after[0] == '\0' ? 0 : INTERVAL_COLUMNS,
            interval.bytes, after);
}

static void put_figure(struct json *json, const char *key, struct estimate figure)
{
    struct text interval_key = TEXT_OF_SIZE(PART_BYTES);

    text_add(&interval_key, "%s_ci", key);
    json_put_real(json, key, figure.value);
    json_open_array(json, interval_key.bytes);
    json_put_real(json, NULL, figure.low);
    json_put_real(json, NULL, figure.high);
    json_close_array(json);
}

/* Any value above zero gets at least one block. */
static void add_bar(struct text *text, double fill)
{
    const char *block = text_locale_is_utf8() ? "█" : "#";

    for (int32_t column = 0; column < BAR_COLUMNS && column < fill * (double)BAR_COLUMNS; column++)
        text_add(text, "%s", block);
}

void printout_bar(struct printout *printout, const char *key, const char *label, enum unit unit,
                  struct estimate figure, double fill)
{
    struct text bar = TEXT_OF_SIZE(PART_BYTES);

    if (printout->as_json) {
        put_figure(&printout->json, key, figure);
        return;
    }
    add_bar(&bar, fill);
    print_figure(printout, label, unit, figure, bar.bytes);
}

void printout_figure(struct printout *printout, const char *key, const char *label, enum unit unit,
                     struct estimate figure)
{
    printout_bar(printout, key, label, unit, figure, 0);
}

void printout_share(struct printout *printout, const char *key, int64_t hits, int64_t trials)
{
    const struct estimate share = estimate_share(hits, trials);

    printout_bar(printout, key, key, UNIT_SHARE, share, share.value);
}

void printout_damage(struct printout *printout, const char *key, const struct ratio *damage,
                     double full)
{
    const struct estimate mean = estimate_amount(damage);

    printout_bar(printout, key, key, UNIT_AMOUNT, mean, mean.value / full);
}

void printout_target(struct printout *printout, struct target_range target, struct estimate figure)
{
    const bool met = figure.value >= target.least && figure.value <= target.most;
    const bool in_reach = met || (figure.high >= target.least && figure.low <= target.most);
    struct text verdict = TEXT_OF_SIZE(PART_BYTES);

    if (!printout->as_json) {
        text_add(&verdict, "%-6s %s", met ? "met" : in_reach ? "close" : "MISSED", target.words);
        print_figure(printout, target.label, target.unit, figure, verdict.bytes);
        return;
    }
    json_open_object(&printout->json, target.key);
    put_figure(&printout->json, "value", figure);
    json_put_string(&printout->json, "target", target.words);
    json_put_boolean(&printout->json, "met", met);
    json_put_boolean(&printout->json, "in_reach", in_reach);
    json_close_object(&printout->json);
}

struct histogram {
    uint32_t first; /* the least value of the first row */
    uint32_t width; /* values to a row */
    uint32_t rows;
    int64_t counts[HISTOGRAM_ROWS_MOST];
    int64_t tallest;
};

/* The last row is open-ended, so that a few long fights do not squeeze the rest together. */
static struct histogram histogram_of(const struct spread *spread)
{
    static const uint32_t widths[] = {1, 2, 5, 10, 20, 50};
    const uint32_t least = (uint32_t)estimate_quantile(spread, 0).value;
    const uint32_t most = (uint32_t)estimate_quantile(spread, 0.99).value;
    struct histogram histogram = {0};
    const uint32_t *width = widths;

    while (most / *width - least / *width >= HISTOGRAM_ROWS_MOST)
        width++;
    histogram.width = *width;
    histogram.first = least - least % *width;
    histogram.rows = most / *width - least / *width + 1;
    for (uint32_t value = least; value < SPREAD_VALUES; value++) {
        const uint32_t row = ((value < most ? value : most) - histogram.first) / *width;

        histogram.counts[row] += spread->counts[value];
        if (histogram.counts[row] > histogram.tallest)
            histogram.tallest = histogram.counts[row];
    }
    return histogram;
}

static void print_histogram(const struct printout *printout, const struct histogram *histogram)
{
    for (uint32_t row = 0; row < histogram->rows; row++) {
        const uint32_t from = histogram->first + row * histogram->width;
        struct text label = TEXT_OF_SIZE(PART_BYTES);
        struct text bar = TEXT_OF_SIZE(PART_BYTES);

        text_add(&label, "%" PRIu32, from);
        if (row == histogram->rows - 1)
            text_add(&label, " or more");
        else if (histogram->width > 1)
            text_add(&label, " to %" PRIu32, from + histogram->width - 1);
        add_bar(&bar, (double)histogram->counts[row] / (double)histogram->tallest);
        print_label(printout, label.bytes);
        fprintf(printout->json.out, "%7" PRId64 "%s%s\n", histogram->counts[row],
                bar.length > 0 ? " " : "", bar.bytes);
    }
}

static void put_histogram(struct json *json, const struct histogram *histogram)
{
    json_open_array(json, "histogram");
    for (uint32_t row = 0; row < histogram->rows; row++) {
        json_open_object(json, NULL);
        json_put_integer(json, "from", histogram->first + row * histogram->width);
        json_put_integer(json, "count", histogram->counts[row]);
        json_close_object(json);
    }
    json_close_array(json);
}

void printout_spread(struct printout *printout, const char *key, const char *label,
                     const struct spread *spread)
{
    const int64_t total = spread_total(spread);
    const struct histogram histogram = total > 0 ? histogram_of(spread) : (struct histogram){0};

    printout_open(printout, key, label);
    printout_count(printout, "count", "count", total);
    printout_figure(printout, "median", "median", UNIT_WHOLE, estimate_quantile(spread, 0.5));
    printout_figure(printout, "p90", "90th percentile", UNIT_WHOLE, estimate_quantile(spread, 0.9));
    if (printout->as_json)
        put_histogram(&printout->json, &histogram);
    else
        print_histogram(printout, &histogram);
    printout_close(printout);
}
