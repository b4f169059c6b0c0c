/* The measurements of make bench. Each prints its rows through report.h. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

void bench_start(void);
void bench_latency(void);
void bench_large_window(void);
void bench_dealing(void);
void bench_traffic(void);
void bench_memory(void);
void bench_slow_line(void);
void bench_scores(void);
void bench_many_scores(void);

#endif
