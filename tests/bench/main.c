/* Measures the game on a pty beside Debian's nethack-console, and holds each figure to its target.
 */
#include "bench/bench.h"
#include "bench/report.h"
#include "engine/array.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    void (*run)(void);
} parts[] = {
    {"start", bench_start},
    {"latency", bench_latency},
    {"dealing", bench_dealing},
    {"traffic", bench_traffic},
    {"memory", bench_memory},
    {"slow-line", bench_slow_line},
    {"large-window", bench_large_window},
    {"scores", bench_scores},
    {"many-scores", bench_many_scores},
};

static size_t part_named(const char *name)
{
    size_t part = 0;
    while (part < COUNT_OF(parts) && strcmp(parts[part].name, name) != 0)
        part++;
    return part;
}

int main(int argc, char **argv)
{
    bool wanted[COUNT_OF(parts) + 1] = {false};
    for (int at = 1; at < argc; at++)
        wanted[part_named(argv[at])] = true;
    if (wanted[COUNT_OF(parts)]) {
        fprintf(stderr, "bench: the parts are");
        for (size_t part = 0; part < COUNT_OF(parts); part++)
            fprintf(stderr, " %s", parts[part].name);
        fprintf(stderr, "\n");
        return 2;
    }
    report_begin();
    for (size_t part = 0; part < COUNT_OF(parts); part++)
        if (argc == 1 || wanted[part])
            parts[part].run();
    return report_end() ? 0 : 1;
}
