/* The table that the benchmark prints, and the samples behind it. */
#ifndef TESTS_BENCH_REPORT_H
#define TESTS_BENCH_REPORT_H

#include <stdbool.h>
#include <stddef.h>

enum {
    SAMPLES_MAX = 10000,
};

struct samples {
    size_t count;
    double values[SAMPLES_MAX];
};

void samples_add(struct samples *samples, double value);

/* 50 is the median and 100 the worst. With no samples it gives NAN. */
double samples_percentile(struct samples *samples, double percent);

void report_begin(void);

/* A figure that should be at most `target`. With NAN for that, it is only shown. */
void report_row(const char *measure, const char *unit, double figure, double target);

/* Gives whether every target was met. */
bool report_end(void);

_Noreturn void report_failure(const char *problem);

#endif
