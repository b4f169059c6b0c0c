#include <stdio.h>
#include <string.h>

#include "cmd/host/subcommand.h"
#include "engine/array.h"
#include "util/text.h"

enum {
    USAGE_BYTES = 128,
};

#define DIR_FOOTER "DIR is " PUBLIC_FOLDER " unless given."
#define PLAYER_FOOTER "PLAYER is a name, an id or a key's SHA256 fingerprint.\n" DIR_FOOTER

static const struct host_subcommand {
    const char *name;
    void (*run)(struct host_call *call);
    uint32_t options; /* of enum policy_options */
    const char *summary;
    const char *footer;
    const char *operand; /* its name in the help, or NULL; in brackets if it may be left out */
    void (*set_defaults)(struct policy *policy); /* or NULL */
} subcommands[] = {
    {"try", host_try, TAKES_FOLDER | TAKES_PORT | TAKES_LIMITS,
     .summary = "Run a private server on 127.0.0.1, in the foreground.",
     .footer = "DIR is $XDG_DATA_HOME/shufflecrypt-host unless given, and --port 0 takes a free\n"
               "port. The limits on an address apply only when they are given.",
     .set_defaults = host_try_defaults},
    {"config", host_config, TAKES_FOLDER | TAKES_PORT | TAKES_PUBLIC | TAKES_LIMITS,
     .summary = "Print the sshd configuration, PAM service and unit of a public host.",
     .footer = "It prints the file named, or else a script that installs all three.\n" DIR_FOOTER,
     .operand = "[sshd|pam|unit]"},
    {"session", host_session, TAKES_FOLDER | TAKES_LOGIN | TAKES_LIMITS,
     .summary = "Admit one player and start their game: sshd's forced command."},
    {"status", host_status, TAKES_FOLDER,
     .summary = "List who is connected, and measure the disk in use.", .footer = DIR_FOOTER},
    {"entries", host_entries, TAKES_FOLDER,
     .summary = "List the entries on the board, or one player's.", .footer = PLAYER_FOOTER,
     .operand = "[PLAYER]"},
    {"strike", host_strike, TAKES_FOLDER, .summary = "Take an entry off the board.",
     .footer = "ENTRY is the first word of a line that entries prints.\n" DIR_FOOTER,
     .operand = "ENTRY"},
    {"bar", host_bar, TAKES_FOLDER,
     .summary = "Strike a key: disconnect it, refuse it, and strike all its entries.",
     .footer = PLAYER_FOOTER, .operand = "PLAYER"},
    {"unbar", host_unbar, TAKES_FOLDER,
     .summary = "Let a barred key in again. Its entries stay struck.", .footer = PLAYER_FOOTER,
     .operand = "PLAYER"},
    {"dismiss", host_dismiss, TAKES_FOLDER,
     .summary = "End every game in good order, before the server stops.", .footer = DIR_FOOTER},
};

static void print_help(void)
{
    printf("Usage: shufflecrypt-host SUBCOMMAND [OPTION]...\n"
           "Serves Shufflecrypt over the system's OpenSSH.\n\n");
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        printf("  %-9s%s\n", subcommands[i].name, subcommands[i].summary);
    printf("\nEach subcommand takes --help. The manual is shufflecrypt-host(8).\n");
}

static const struct host_subcommand *find_subcommand(const char *name)
{
    struct nearest nearest = {.typed = name};

    for (size_t i = 0; i < COUNT_OF(subcommands); i++) {
        if (strcmp(name, subcommands[i].name) == 0)
            return &subcommands[i];
        nearest_offer(&nearest, subcommands[i].name);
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
