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

void common_take_mode(void *choices, const char *value);
void common_take_seed(void *choices, const char *value);
void common_take_kit(void *choices, const char *value);
void common_take_rung(void *choices, const char *value);
void common_take_seeds(void *choices, const char *value);

#define IN_COMMON(field) .offset = offsetof(struct common, field)

/* clang-format off */
#define ROW_MODE {"mode", "crypt|tower", "the mode; the crypt by default", .take = common_take_mode}
#define ROW_SEED {"seed", "HEX", "the layout seed, such as 2BE569", .take = common_take_seed}
#define ROW_RULES {"rules", "N", "the version of the rules; the latest by default", \
                   IN_COMMON(setup.rules), 1, UINT16_MAX}
#define ROW_KIT {"kit", "NAME", "the tower's starting kit", .take = common_take_kit}
#define ROW_RUNG {"rung", "N", "the tower's rung of the ladder", .take = common_take_rung}
#define ROW_SEEDS {"seeds", "FROM-TO", "a range of seeds, in hex, with both ends", \
                   .take = common_take_seeds}
#define ROW_JOBS {"jobs", "N", "threads to use; one for each core by default", \
                   IN_COMMON(jobs), 1, JOBS_MAX}
#define ROW_JSON {"json", NULL, "print JSON", IN_COMMON(json)}
#define ROW_JSON_ALWAYS {"json", NULL, "changes nothing: the output is always JSON", \
                         IN_COMMON(json)}
#define ROWS_OF_SETUP ROW_MODE, ROW_SEED, ROW_RULES, ROW_KIT, ROW_RUNG
/* clang-format on */

/* As options_read. It also fills in the default rules and jobs, and checks that the setup exists.
 */
int common_read(const struct option_table *table, int argc, char **argv, struct common *common);

#endif
