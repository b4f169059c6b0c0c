#include "util/options.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "util/complain.h"
#include "util/text.h"

/* What getopt_long returns. Distinct codes make it refuse an ambiguous abbreviation. */
enum {
    CODE_HELP = 256,
    CODE_VERSION,
    CODE_FIRST_ROW,
};

enum {
    LABEL_BYTES = 64,
    MEANINGS_BYTES = OPTIONS_MAX * LABEL_BYTES,
};

static void print_row(const char *name, const char *value, const char *help, int width)
{
    struct text label = TEXT_OF_SIZE(LABEL_BYTES);

    text_add(&label, "--%s %s", name, value != NULL ? value : "");
    printf("  %-*s  %s\n", width, label.bytes, help);
}

static void print_help(const struct option_table *table)
{
    size_t width = strlen("--version ");

    for (size_t i = 0; i < table->count; i++) {
        const struct option_row *const row = &table->rows[i];
        const size_t length = strlen(row->name) + 3 + (row->value != NULL ? strlen(row->value) : 0);

        width = length > width ? length : width;
    }
    printf("Usage: %s\n%s\n\n", table->usage, table->summary);
    for (size_t i = 0; i < table->count; i++)
        print_row(table->rows[i].name, table->rows[i].value, table->rows[i].help, (int)width);
    print_row("help", NULL, "print this help", (int)width);
    print_row("version", NULL, "print the version", (int)width);
    if (table->footer != NULL)
        printf("\n%s\n", table->footer);
}

static _Noreturn void refuse_unknown(const struct option *options, const char *typed)
{
    struct text name = TEXT_OF_SIZE(LABEL_BYTES);
    struct text meanings = TEXT_OF_SIZE(MEANINGS_BYTES);
    struct nearest nearest = {.typed = name.bytes};

    text_add(&name, "%s", typed + strspn(typed, "-"));
    name.bytes[strcspn(name.bytes, "=")] = '\0';
    for (; options->name != NULL; options++) {
        nearest_offer(&nearest, options->name);
        if (name.bytes[0] != '\0' && text_starts_with(options->name, name.bytes))
            text_add(text_next_item(&meanings, " or "), "--%s", options->name);
    }
    if (meanings.length > 0)
        die_usage("unknown option '%.60s'; write %s in full", typed, meanings.bytes);
    else
        die_usage("unknown option '%.60s'; the nearest is --%s, and --help lists them all", typed,
                  nearest.name);
}

static _Noreturn void refuse_misuse(const struct option_table *table, const struct option *options,
                                    const char *typed)
{
    if (optopt < CODE_HELP)
        refuse_unknown(options, typed);

    const struct option *const option = &options[optopt - CODE_HELP];

    if (option->has_arg == required_argument)
        die_usage("--%s needs a value, as in --%s %s", option->name, option->name,
                  table->rows[optopt - CODE_FIRST_ROW].value);
    else
        die_usage("--%s takes no value; give it alone", option->name);
}

/* The first word from `from` on that getopt_long takes for an option. */
static const char *option_word(int argc, char *const *argv, int from)
{
    while (from < argc - 1 && (argv[from][0] != '-' || argv[from][1] == '\0'))
        from++;
    return argv[from];
}

static void list_for_getopt(const struct option_table *table, struct option *options)
{
    assert(table->count <= OPTIONS_MAX);
    options[0] = (struct option){"help", no_argument, NULL, CODE_HELP};
    options[1] = (struct option){"version", no_argument, NULL, CODE_VERSION};
    for (size_t i = 0; i < table->count; i++) {
        const struct option_row *const row = &table->rows[i];

        options[CODE_FIRST_ROW - CODE_HELP + i] =
            (struct option){row->name, row->value != NULL ? required_argument : no_argument, NULL,
                            CODE_FIRST_ROW + (int)i};
    }
}

void option_apply(const struct option_table *table, const struct option_row *row, void *choices,
                  const char *value)
{
    void *const field = (char *)choices + row->offset;

    if (row->take != NULL)
        row->take(field, value);
    else if (row->value == NULL)
        *(bool *)field = true;
    else if (row->most > 0)
        *(uint32_t *)field = option_number(row->name, value, row->least, row->most);
    else
        *(const char **)field = value;
    if (table->note != NULL)
        table->note(choices, row);
}

int options_read(const struct option_table *table, int argc, char **argv, void *choices)
{
    struct option options[OPTIONS_MAX + 3] = {{0}};

    list_for_getopt(table, options);
    opterr = 0;
    optind = 0;
    for (;;) {
        const char *const word =
            argc > 1 && optind < argc ? option_word(argc, argv, optind > 0 ? optind : 1) : "";
        const int code = getopt_long(argc, argv, "h", options, NULL);

        if (code == -1)
            break;
        if (code == CODE_HELP || code == 'h') {
            print_help(table);
            exit((int)program_end(EXIT_OK));
        }
        if (code == CODE_VERSION) {
            program_print_version();
            exit((int)program_end(EXIT_OK));
        }
        if (code < CODE_FIRST_ROW)
            refuse_misuse(table, options, word);
        option_apply(table, &table->rows[code - CODE_FIRST_ROW], choices, optarg);
    }
    if (argc - optind > table->operands_most)
        die_usage("unexpected argument '%.60s'; the usage is: %s",
                  argv[optind + table->operands_most], table->usage);
    return optind;
}

uint32_t option_number(const char *name, const char *value, uint32_t least, uint32_t most)
{
    uint32_t number = 0;

    if (!number_parse(value, least, most, &number))
        die_usage("--%s takes a whole number from %" PRIu32 " to %" PRIu32
                  ", not '%.60s'; try --%s %" PRIu32,
                  name, least, most, value, name, least);
    return number;
}
