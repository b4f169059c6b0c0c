/* The options that several subcommands share. */
#ifndef CMD_SIM_COMMON_H
#define CMD_SIM_COMMON_H

#include <stdbool.h>
#include <stdint.h>

#include "cmd/sim/jobs.h"
#include "engine/game.h"
#include "util/complain.h"
#include "util/options.h"

enum {
    FLOORS_MAX = 1000000,
};

/* A subcommand's choices begin with this, so that the rows below can fill it in. */
struct common {
    struct setup setup;
    struct seed_range seeds; /* set its default before reading; --seed narrows it to one */
    uint32_t floors;         /* 0 unless a default is set before reading */
    uint32_t jobs;
    bool json;
    bool mode_named, rules_named;
};

bool common_take_mode(void *choices, const char *value);
bool common_take_seed(void *choices, const char *value);
bool common_take_rules(void *choices, const char *value);
bool common_take_kit(void *choices, const char *value);
bool common_take_rung(void *choices, const char *value);
bool common_take_seeds(void *choices, const char *value);
bool common_take_floors(void *choices, const char *value);
bool common_take_jobs(void *choices, const char *value);
bool common_take_json(void *choices, const char *value);

/* clang-format off */
#define ROW_MODE {"mode", "crypt|tower", "the mode; the crypt by default", common_take_mode}
#define ROW_SEED {"seed", "HEX", "the layout seed, such as 2BE569", common_take_seed}
#define ROW_RULES {"rules", "N", "the version of the rules; the latest by default", common_take_rules}
#define ROW_KIT {"kit", "NAME", "the tower's starting kit", common_take_kit}
#define ROW_RUNG {"rung", "N", "the tower's rung of the ladder", common_take_rung}
#define ROW_SEEDS {"seeds", "FROM-TO", "a range of seeds, in hex, with both ends", common_take_seeds}
#define ROW_JOBS {"jobs", "N", "threads to use; one for each core by default", common_take_jobs}
#define ROW_JSON {"json", NULL, "print JSON", common_take_json}
#define ROW_JSON_ALWAYS {"json", NULL, "changes nothing: the output is always JSON", common_take_json}
#define ROWS_OF_SETUP ROW_MODE, ROW_SEED, ROW_RULES, ROW_KIT, ROW_RUNG
/* clang-format on */

/*
 * Reads the options, fills in the default rules and jobs, and checks that the setup exists.
 * When it returns false, the subcommand is done, and exits with *status.
 */
bool common_read(const struct option_table *table, int argc, char **argv, struct common *common,
                 int *first_operand, enum exit_status *status);

#endif
