#include <stdio.h>
#include <string.h>

#include "cmd/host/subcommand.h"
#include "engine/array.h"
#include "util/nearest.h"

enum {
    USAGE_BYTES = 128,
};

static const struct host_subcommand *const subcommands[] = {
    &try_subcommand,    &config_subcommand,  &session_subcommand,
    &status_subcommand, &entries_subcommand, &strike_subcommand,
    &bar_subcommand,    &unbar_subcommand,   &dismiss_subcommand,
};

static void print_help(void)
{
    printf("Usage: shufflecrypt-host SUBCOMMAND [OPTION]...\n"
           "Serves Shufflecrypt over the system's OpenSSH.\n\n");
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        printf("  %-9s%s\n", subcommands[i]->name, subcommands[i]->summary);
    printf("\nEach subcommand takes --help. The manual is shufflecrypt-host(8).\n");
}

static const struct host_subcommand *find_subcommand(const char *name)
{
    struct nearest nearest = {.typed = name};

    for (size_t i = 0; i < COUNT_OF(subcommands); i++) {
        if (strcmp(name, subcommands[i]->name) == 0)
            return subcommands[i];
        nearest_offer(&nearest, subcommands[i]->name);
    }
    if (nearest.name)
        die_usage("there is no subcommand \"%s\": did you mean %s?", name, nearest.name);
    die_usage("there is no subcommand \"%s\": --help lists them", name);
}

static void run(const struct host_subcommand *subcommand, int argc, char **argv)
{
    const char *operand = subcommand->operand;
    struct host_call call = {.program = argv[0], .policy = policy_default()};
    struct option_row rows[OPTIONS_MAX];
    struct text usage = TEXT_OF_SIZE(USAGE_BYTES);

    text_add(&usage, "shufflecrypt-host %s [OPTION]...%s%s", subcommand->name, operand ? " " : "",
             operand ? operand : "");
    struct option_table table = {
        .usage = usage.bytes,
        .summary = subcommand->summary,
        .footer = subcommand->footer,
        .rows = rows,
        .count = policy_option_rows(subcommand->options, rows),
        .operands_most = operand ? 1 : 0,
    };
    if (subcommand->set_defaults)
        subcommand->set_defaults(&call.policy);
    call.operand = argv[1 + options_read(&table, argc - 1, argv + 1, &call.policy)];
    if (!call.operand && operand && operand[0] != '[')
        die_usage("%s is missing: %s", operand, usage.bytes);
    subcommand->run(&call);
}

int main(int argc, char **argv)
{
    program_begin("shufflecrypt-host");
    if (argc < 2)
        die_usage("name a subcommand: \"shufflecrypt-host try\" starts a private server, and "
                  "--help lists the rest");
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)
        print_help();
    else if (strcmp(argv[1], "--version") == 0)
        program_print_version();
    else
        run(find_subcommand(argv[1]), argc, argv);
    return (int)program_end(EXIT_OK);
}
