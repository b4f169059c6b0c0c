/* shufflecrypt-sim solve: the solver's way through the crypt, or the expert's up the tower. */
#include <stdio.h>

#include "cmd/sim/common.h"
#include "cmd/sim/sim_class.h"
#include "engine/array.h"
#include "util/json.h"

static const struct option_row rows[] = {
    ROWS_OF_SETUP,
    {"floors", "N", "how many to pass; by default 1, or the whole tower", IN_COMMON(floors), 1,
     FLOORS_MAX},
    {"json", NULL, "print the actions as one JSON array", IN_COMMON(json)},
};

static const struct option_table options = {
    .usage = "shufflecrypt-sim solve [OPTION]...",
    .summary = "Prints actions that pass crypt floors in par, or the expert's tower run.",
    .rows = rows,
    .count = COUNT_OF(rows),
};

enum exit_status solve_main(int argc, char **argv)
{
    struct common common = {0};
    struct game game;

    common_read(&options, argc, argv, &common);
    if (!game_begin(&game, &common.setup))
        return EXIT_WRONG_CALL;

    struct scratch *const scratch = memory_scratch();
    struct json writer = {.out = stdout};
    struct json *const json = common.json ? &writer : NULL;

    if (json != NULL)
        json_open_array(json, NULL);
    sim_class_of(game.setup.mode)->solve(&game, common.floors, scratch, json);
    if (json != NULL)
        json_close_array(json);
    scratch_free(scratch);
    return EXIT_OK;
}
