/* shufflecrypt-sim: the engine without a screen. */
#include <stdio.h>
#include <string.h>

#include "cmd/sim/common.h"
#include "engine/array.h"
#include "util/text.h"

static const struct {
    const char *name, *summary;
    enum exit_status (*run)(int argc, char **argv);
} subcommands[] = {
    {"play", "play actions, and print each state as JSON", play_main},
    {"map", "print a floor as text or JSON", map_main},
    {"solve", "print actions that pass floors", solve_main},
    {"verify", "replay a recording and check it", verify_main},
    {"review", "trace each hit in a recording to its mistake", review_main},
    {"puzzles", "print the puzzles found in some seeds", puzzles_main},
    {"audit", "check every generation rule over many seeds", audit_main},
    {"balance", "report how bots or people fare, and try other numbers", balance_main},
    {"bench", "measure the engine", bench_main},
};

static void print_help(void)
{
    printf("Usage: shufflecrypt-sim SUBCOMMAND [OPTION]...\n"
           "Plays, proves and measures Shufflecrypt without a screen.\n\n");
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        printf("  %-8s  %s\n", subcommands[i].name, subcommands[i].summary);
    printf("\nEach subcommand takes --help. See also shufflecrypt-sim(6).\n");
}

static enum exit_status run_subcommand(int argc, char **argv)
{
    struct nearest nearest = {.typed = argv[0]};

    for (size_t i = 0; i < COUNT_OF(subcommands); i++) {
        if (strcmp(argv[0], subcommands[i].name) == 0)
            return subcommands[i].run(argc, argv);
        nearest_offer(&nearest, subcommands[i].name);
    }
    die_usage("unknown subcommand '%.60s'; the nearest is %s, and --help lists them all", argv[0],
              nearest.name);
}

int main(int argc, char **argv)
{
    program_begin("shufflecrypt-sim");
    if (argc < 2)
        die_usage(
            "name a subcommand, as in: shufflecrypt-sim map --seed 2BE569; --help lists them");
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)
        print_help();
    else if (strcmp(argv[1], "--version") == 0)
        program_print_version();
    else
        return (int)program_end(run_subcommand(argc - 1, argv + 1));
    return (int)program_end(EXIT_OK);
}
