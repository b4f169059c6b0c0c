/* The options that several subcommands share. */
#ifndef CMD_SIM_COMMON_H
#define CMD_SIM_COMMON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "cmd/sim/jobs.h"
#include "engine/game.h"
#include "engine/scratch.h"
#include "engine/standing.h"
#include "store/recording/recording.h"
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

/* Reads a recording, from standard input if the path is "-". A fault ends the program. */
struct recording *common_load(const char *path, enum deal_check check);

/* As scratch_new and calloc, but running out of memory ends the program with an error. */
struct scratch *memory_scratch(void);
void *memory_allocate(size_t count, size_t size);

/* Makes room for one more in a list that began as NULL and now holds `count`. */
void *memory_grow(void *list, size_t count, size_t size);

/* argv[0] is the subcommand's name. */
enum exit_status play_main(int argc, char **argv);
enum exit_status map_main(int argc, char **argv);
enum exit_status solve_main(int argc, char **argv);
enum exit_status verify_main(int argc, char **argv);
enum exit_status review_main(int argc, char **argv);
enum exit_status puzzles_main(int argc, char **argv);
enum exit_status audit_main(int argc, char **argv);
enum exit_status balance_main(int argc, char **argv);
enum exit_status bench_main(int argc, char **argv);

/* play.c: the conversation of `shufflecrypt-sim play`: actions in, states out. */

/* The setup must exist. `record_path` may be NULL. */
enum exit_status play_lines(const struct setup *setup, const char *record_path, FILE *in,
                            FILE *out);

#endif
