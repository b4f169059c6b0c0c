/* Figures with their 95% confidence intervals, from whole-number sums that add up in any order. */
#ifndef CMD_SIM_ESTIMATE_H
#define CMD_SIM_ESTIMATE_H

#include <stdint.h>

/* All three are NAN when there are no samples. */
struct estimate {
    double value, low, high;
};

/* Wilson's interval for a share of independent trials. */
struct estimate estimate_share(int64_t hits, int64_t trials);

/* One figure less another, from samples that are taken to be independent. */
struct estimate estimate_difference(struct estimate a, struct estimate b);

/*
 * A ratio of two totals, such as stalls to fights. Each sample is one whole run, because the
 * fights of one run are not independent. With a base of 1 it is a plain mean.
 */
struct ratio {
    int64_t samples;
    int64_t amount, base;
    int64_t amount_squared, base_squared, product;
};

void ratio_add(struct ratio *ratio, int64_t amount, int64_t base);
struct estimate estimate_ratio(const struct ratio *ratio);

/* The same for a ratio that cannot be negative. */
struct estimate estimate_amount(const struct ratio *ratio);

enum {
    SPREAD_VALUES = 512, /* larger values count as the last */
};

/* How often each value came up. */
struct spread {
    int64_t counts[SPREAD_VALUES];
};

void spread_add(struct spread *spread, uint32_t value);
int64_t spread_total(const struct spread *spread);
double spread_mean(const struct spread *spread);

/* The least value that this share of the samples do not exceed. The interval is by rank. */
struct estimate estimate_quantile(const struct spread *spread, double share);

#endif
