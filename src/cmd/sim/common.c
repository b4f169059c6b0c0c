#include "cmd/sim/common.h"

#include <string.h>
#include <unistd.h>

#include "engine/seed.h"
#include "util/invocation.h"

enum {
    LIST_BYTES = 256,
};

void common_take_mode(void *choices, const char *value)
{
    struct common *const common = choices;

    common->mode_named = true;
    if (!mode_from_name(value, &common->setup.mode))
        die_usage(MODE_COMPLAINT, value);
}

void common_take_seed(void *choices, const char *value)
{
    struct common *const common = choices;

    if (!seed_parse(value, &common->setup.seed))
        die_usage(SEED_COMPLAINT, value);
    common->seeds = (struct seed_range){common->setup.seed, common->setup.seed};
}

void common_take_kit(void *choices, const char *value)
{
    ((struct common *)choices)->setup.kit = invocation_kit(value);
}

void common_take_rung(void *choices, const char *value)
{
    ((struct common *)choices)->setup.rung =
        (uint8_t)option_number("rung", value, 0, RUNG_COUNT - 1);
}

void common_take_seeds(void *choices, const char *value)
{
    struct seed_range *const seeds = &((struct common *)choices)->seeds;
    const char *const dash = strchr(value, '-');
    struct text first = TEXT_OF_SIZE(LIST_BYTES);

    text_add(&first, "%.*s", (int)strcspn(value, "-"), value);
    if (dash == NULL || !seed_parse(first.bytes, &seeds->first) ||
        !seed_parse(dash + 1, &seeds->last) || seeds->first > seeds->last)
        die_usage(
            "'%.60s' is not a range of seeds; give two in hex, the lower first, as in --seeds "
            "000000-0003E7",
            value);
}

static uint32_t default_jobs(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);

    if (cores < 1)
        return 1;
    return cores < JOBS_MAX ? (uint32_t)cores : JOBS_MAX;
}

static void check_setup(const struct setup *setup)
{
    const uint32_t latest = mode_latest_rules(setup->mode);

    if (setup->rules > latest)
        die_usage("this version has no rules %" PRIu32
                  " for the %s; the latest is --rules %" PRIu32,
                  setup->rules, mode_name(setup->mode), latest);
    if (!mode_class_of(setup->mode)->has_kits && (setup->kit != 0 || setup->rung != 0))
        die_usage("the %s has no kits or rungs; add --mode tower", mode_name(setup->mode));
}

int common_read(const struct option_table *table, int argc, char **argv, struct common *common)
{
    const int first_operand = options_read(table, argc, argv, common);

    common->rules_named = common->setup.rules != 0;
    if (!common->rules_named)
        common->setup.rules = mode_latest_rules(common->setup.mode);
    if (common->jobs == 0)
        common->jobs = default_jobs();
    check_setup(&common->setup);
    return first_operand;
}

struct recording *common_load(const char *path, enum deal_check check)
{
    struct fault fault;
    struct recording *recording = strcmp(path, "-") == 0
                                      ? recording_read(stdin, "standard input", check, &fault)
                                      : recording_load(path, check, &fault);

    if (recording == NULL)
        die("%s", fault.message);
    return recording;
}
