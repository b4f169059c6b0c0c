#include "cmd/sim/common.h"

#include <string.h>
#include <unistd.h>

#include "engine/seed.h"

enum {
    LIST_BYTES = 256,
};

bool common_take_mode(void *choices, const char *value)
{
    struct common *const common = choices;

    common->mode_named = true;
    if (mode_from_name(value, &common->setup.mode))
        return true;
    complain(MODE_COMPLAINT, value);
    return false;
}

bool common_take_seed(void *choices, const char *value)
{
    struct common *const common = choices;

    if (!seed_parse(value, &common->setup.seed)) {
        complain(SEED_COMPLAINT, value);
        return false;
    }
    common->seeds = (struct seed_range){common->setup.seed, common->setup.seed};
    return true;
}

bool common_take_rules(void *choices, const char *value)
{
    struct common *const common = choices;

    common->rules_named = true;
    return option_number("rules", value, 1, UINT16_MAX, &common->setup.rules);
}

bool common_take_kit(void *choices, const char *value)
{
    struct common *const common = choices;
    const struct perk *const kits = tower_rules_numbered(TOWER_LATEST_RULES)->kits;
    struct text keys = TEXT_OF_SIZE(LIST_BYTES);

    common->setup.kit = (uint8_t)perk_find(kits, KIT_COUNT, value);
    if (common->setup.kit < KIT_COUNT)
        return true;
    for (uint32_t kit = 0; kit < KIT_COUNT; kit++)
        text_add(&keys, "%s%s", kit > 0 ? ", " : "", kits[kit].key);
    complain("there is no kit '%.60s'; --kit takes one of %s", value, keys.bytes);
    return false;
}

bool common_take_rung(void *choices, const char *value)
{
    struct common *const common = choices;
    uint32_t rung = 0;

    if (!option_number("rung", value, 0, RUNG_COUNT - 1, &rung))
        return false;
    common->setup.rung = (uint8_t)rung;
    return true;
}

bool common_take_seeds(void *choices, const char *value)
{
    struct seed_range *const seeds = &((struct common *)choices)->seeds;
    const char *const dash = strchr(value, '-');
    struct text first = TEXT_OF_SIZE(LIST_BYTES);

    text_add(&first, "%.*s", (int)strcspn(value, "-"), value);
    if (dash != NULL && seed_parse(first.bytes, &seeds->first) &&
        seed_parse(dash + 1, &seeds->last) && seeds->first <= seeds->last)
        return true;
    complain("'%.60s' is not a range of seeds; give two in hex, the lower first, as in --seeds "
             "000000-0003E7",
             value);
    return false;
}

bool common_take_floors(void *choices, const char *value)
{
    return option_number("floors", value, 1, FLOORS_MAX, &((struct common *)choices)->floors);
}

bool common_take_jobs(void *choices, const char *value)
{
    struct common *const common = choices;

    return option_number("jobs", value, 1, JOBS_MAX, &common->jobs);
}

bool common_take_json(void *choices, const char *value)
{
    struct common *const common = choices;

    (void)value;
    common->json = true;
    return true;
}

static uint32_t default_jobs(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);

    if (cores < 1)
        return 1;
    return cores < JOBS_MAX ? (uint32_t)cores : JOBS_MAX;
}

static bool setup_exists(const struct setup *setup)
{
    const uint32_t latest = mode_latest_rules(setup->mode);

    if (setup->rules > latest) {
        complain("this version has no rules %" PRIu32 " for the %s; the latest is --rules %" PRIu32,
                 setup->rules, mode_name(setup->mode), latest);
        return false;
    }
    if (!mode_class_of(setup->mode)->has_kits && (setup->kit != 0 || setup->rung != 0)) {
        complain("the %s has no kits or rungs; add --mode tower", mode_name(setup->mode));
        return false;
    }
    return true;
}

bool common_read(const struct option_table *table, int argc, char **argv, struct common *common,
                 int *first_operand, enum exit_status *status)
{
    const enum options_result result = options_read(table, argc, argv, common, first_operand);

    *status = result == OPTIONS_ANSWERED ? EXIT_OK : EXIT_WRONG_CALL;
    if (common->setup.rules == 0)
        common->setup.rules = mode_latest_rules(common->setup.mode);
    if (common->jobs == 0)
        common->jobs = default_jobs();
    return result == OPTIONS_READ && setup_exists(&common->setup);
}
