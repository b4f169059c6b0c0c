#include "bench/report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static unsigned met, missed;

void samples_add(struct samples *samples, double value)
{
    if (samples->count < SAMPLES_MAX)
        samples->values[samples->count++] = value;
}

static int compare(const void *one, const void *other)
{
    const double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

double samples_percentile(struct samples *samples, double percent)
{
    if (samples->count == 0)
        return NAN;
    qsort(samples->values, samples->count, sizeof samples->values[0], compare);
    return samples->values[(size_t)ceil(percent / 100 * (double)samples->count) - 1];
}

void report_begin(void)
{
    printf("%-62s %9s %9s\n", "80x24, xterm-256color, saving on", "measured", "at most");
    fflush(stdout);
}

void report_row(const char *measure, const char *unit, double figure, double target)
{
    printf("%-56s %5s %9.2f", measure, unit, figure);
    if (!isnan(target)) {
        printf(" %9.2f  %s", target, figure <= target ? "met" : "MISSED");
        *(figure <= target ? &met : &missed) += 1;
    }
    printf("\n");
    fflush(stdout);
}

bool report_end(void)
{
    printf("%u targets met, %u missed\n", met, missed);
    return missed == 0;
}

void report_failure(const char *problem)
{
    fprintf(stderr, "bench: %s\n", problem);
    exit(1);
}
