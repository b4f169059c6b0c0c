/* shufflecrypt-sim map: one floor or room as it is dealt. */
#include <inttypes.h>
#include <stdio.h>

#include "cmd/sim/common.h"
#include "cmd/sim/memory.h"
#include "cmd/sim/state_json.h"
#include "cmd/sim/subcommand.h"
#include "engine/array.h"
#include "engine/crypt/deal.h"
#include "engine/tower/dealer/deal.h"
#include "present/sketch.h"

enum {
    LINE_BYTES = 256,
};

struct choices {
    struct common common;
    uint32_t floor, room, door;
};

static bool take_floor(void *choices, const char *value)
{
    return option_number("floor", value, 1, FLOORS_MAX, &((struct choices *)choices)->floor);
}

static bool take_room(void *choices, const char *value)
{
    return option_number("room", value, 0, UINT8_MAX, &((struct choices *)choices)->room);
}

static bool take_door(void *choices, const char *value)
{
    return option_number("door", value, 1, tower_rules_numbered(TOWER_LATEST_RULES)->doors,
                         &((struct choices *)choices)->door);
}

static const struct option_row rows[] = {
    ROWS_OF_SETUP,
    {"floor", "N", "the floor; 1 by default, and 4 for the tower's boss", take_floor},
    {"room", "N", "the tower's room on that floor, from 0, the start", take_room},
    {"door", "N", "the room behind door 1 or 2, where there are two", take_door},
    ROW_JSON,
};

static const struct option_table options = {
    .usage = "shufflecrypt-sim map [OPTION]...",
    .summary = "Prints a floor as text, or its opening state as JSON.",
    .rows = rows,
    .count = COUNT_OF(rows),
};

static bool deal_crypt(struct crypt *crypt, const struct choices *choices)
{
    if (choices->room != 0 || choices->door != 1) {
        complain("the crypt has no rooms or doors; add --mode tower");
        return false;
    }

    struct scratch *const scratch = memory_scratch();
    struct crypt_line proof;

    crypt_deal(crypt, choices->floor, scratch, &proof);
    scratch_free(scratch);
    return true;
}

static bool is_within(const char *option, uint32_t value, uint32_t most)
{
    if (value > most)
        complain("the tower has no %s %" PRIu32 " there; the last is --%s %" PRIu32, option, value,
                 option, most);
    return value <= most;
}

static bool deal_tower(struct tower *tower, const struct choices *choices)
{
    const struct tower_rules *const rules = tower_rules_of(tower);
    const struct place place = {(uint8_t)choices->floor, (uint8_t)choices->room,
                                (uint8_t)(choices->door - 1)};

    if (!is_within("floor", choices->floor, TOWER_SUMMIT) ||
        !is_within("room", choices->room, plan_positions(rules, place.floor) - 1) ||
        !is_within("door", choices->door, plan_doors(rules, place)))
        return false;
    tower_deal(tower, place, NULL);
    return true;
}

static void print_sketch(const struct game *game)
{
    struct text line = TEXT_OF_SIZE(LINE_BYTES);

    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        text_clear(&line);
        sketch_row(&line, game, y);
        puts(line.bytes);
    }
}

static enum exit_status run(int argc, char **argv)
{
    struct choices choices = {.floor = 1, .door = 1};
    enum exit_status status = EXIT_OK;
    struct game game;

    if (!common_read(&options, argc, argv, &choices.common, NULL, &status))
        return status;
    if (!game_begin(&game, &choices.common.setup))
        return EXIT_WRONG_CALL;
    if (game.setup.mode == MODE_TOWER ? !deal_tower(&game.tower, &choices)
                                      : !deal_crypt(&game.crypt, &choices))
        return EXIT_WRONG_CALL;
    if (choices.common.json)
        state_json_print(stdout, &game, NULL, NULL);
    else
        print_sketch(&game);
    return EXIT_OK;
}

const struct subcommand map_subcommand = {"map", "print a floor as text or JSON", run};
