#include "cmd/sim/estimate.h"

#include <math.h>

/* Standard deviations on either side that hold 95% of a normal distribution. */
static const double z = 1.959964;

static const struct estimate unknown = {NAN, NAN, NAN};

struct estimate estimate_share(int64_t hits, int64_t trials)
{
    if (trials == 0)
        return unknown;

    const double count = (double)trials;
    const double share = (double)hits / count;
    const double scale = 1 + z * z / count;
    const double centre = (share + z * z / (2 * count)) / scale;
    const double margin = z * sqrt((share * (1 - share) + z * z / (4 * count)) / count) / scale;

    return (struct estimate){share, hits == 0 ? 0 : centre - margin,
                             hits == trials ? 1 : centre + margin};
}

/* Newcombe's interval, which is built from the two that it is given. */
struct estimate estimate_difference(struct estimate a, struct estimate b)
{
    const double value = a.value - b.value;

    return (struct estimate){value, value - hypot(a.value - a.low, b.high - b.value),
                             value + hypot(a.high - a.value, b.value - b.low)};
}

void ratio_add(struct ratio *ratio, int64_t amount, int64_t base)
{
    ratio->samples++;
    ratio->amount += amount;
    ratio->base += base;
    ratio->amount_squared += amount * amount;
    ratio->base_squared += base * base;
    ratio->product += amount * base;
}

/* The delta method: the error of a ratio is that of the mean of (amount - value * base). */
struct estimate estimate_ratio(const struct ratio *ratio)
{
    if (ratio->base == 0)
        return unknown;

    const double value = (double)ratio->amount / (double)ratio->base;

    if (ratio->samples < 2)
        return (struct estimate){value, NAN, NAN};

    const double samples = (double)ratio->samples;
    const double residue = (double)ratio->amount_squared - 2 * value * (double)ratio->product +
                           value * value * (double)ratio->base_squared;
    const double margin =
        z * sqrt(fmax(residue, 0) * samples / (samples - 1)) / (double)ratio->base;

    return (struct estimate){value, value - margin, value + margin};
}

struct estimate estimate_amount(const struct ratio *ratio)
{
    struct estimate amount = estimate_ratio(ratio);

    if (amount.low < 0)
        amount.low = 0;
    return amount;
}

void spread_add(struct spread *spread, uint32_t value)
{
    spread->counts[value < SPREAD_VALUES ? value : SPREAD_VALUES - 1]++;
}

int64_t spread_total(const struct spread *spread)
{
    int64_t total = 0;

    for (uint32_t value = 0; value < SPREAD_VALUES; value++)
        total += spread->counts[value];
    return total;
}

double spread_mean(const struct spread *spread)
{
    double sum = 0;

    for (uint32_t value = 0; value < SPREAD_VALUES; value++)
        sum += (double)spread->counts[value] * value;
    return sum / (double)spread_total(spread);
}

static double value_at_rank(const struct spread *spread, double rank)
{
    int64_t passed = 0;
    uint32_t found = 0;

    for (uint32_t value = 0; value < SPREAD_VALUES && (double)passed < fmax(rank, 1); value++) {
        passed += spread->counts[value];
        if (spread->counts[value] > 0)
            found = value;
    }
    return found;
}

struct estimate estimate_quantile(const struct spread *spread, double share)
{
    const double total = (double)spread_total(spread);

    if (total == 0)
        return unknown;

    const double rank = total * share;
    const double margin = z * sqrt(rank * (1 - share));

    return (struct estimate){value_at_rank(spread, rank), value_at_rank(spread, rank - margin),
                             value_at_rank(spread, rank + margin + 1)};
}
