/* shufflecrypt-sim map: one floor or room as it is dealt. */
#include <stdio.h>

#include "cmd/sim/common.h"
#include "cmd/sim/output.h"
#include "cmd/sim/sim_class.h"
#include "engine/array.h"
#include "present/presenter.h"

struct map_choices {
    struct common common;
    uint32_t floor, room, door;
};

static const struct option_row rows[] = {
    ROWS_OF_SETUP,
    {"floor", "N", "the floor; 1 by default, and 4 for the tower's boss",
     .offset = offsetof(struct map_choices, floor), 1, FLOORS_MAX},
    {"room", "N", "the tower's room on that floor, from 0, the start",
     .offset = offsetof(struct map_choices, room), 0, UINT8_MAX},
    {"door", "N", "the room behind door 1, 2 or 3, where there are several",
     .offset = offsetof(struct map_choices, door), 1, TOWER_DOORS_MAX},
    ROW_JSON,
};

static const struct option_table options = {
    .usage = "shufflecrypt-sim map [OPTION]...",
    .summary = "Prints a floor as text, or its opening state as JSON.",
    .rows = rows,
    .count = COUNT_OF(rows),
};

static void print_sketch(const struct game *game)
{
    const struct sketch sketch = sketch_of_game(game);

    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        puts(sketch.rows[y]);
}

enum exit_status map_main(int argc, char **argv)
{
    struct map_choices choices = {.floor = 1, .door = 1};
    struct game game;

    common_read(&options, argc, argv, &choices.common);
    if (!game_begin(&game, &choices.common.setup))
        return EXIT_WRONG_CALL;
    sim_class_of(game.setup.mode)->deal_at(&game, choices.floor, choices.room, choices.door);
    if (choices.common.json)
        state_json_print(stdout, &game, NULL, NULL);
    else
        print_sketch(&game);
    return EXIT_OK;
}
