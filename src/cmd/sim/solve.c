/* shufflecrypt-sim solve: the solver's way through the crypt, or the expert's up the tower. */
#include <stdio.h>

#include "bots/bot.h"
#include "cmd/sim/common.h"
#include "cmd/sim/memory.h"
#include "cmd/sim/subcommand.h"
#include "engine/array.h"
#include "engine/crypt/deal.h"
#include "util/json.h"

enum {
    /* Many times the longest run, so that even a stalled bot stops. */
    TOWER_TURNS_MAX = 10000,
};

struct choices {
    struct common common;
    uint32_t floors; /* 0 when not given */
};

static bool take_floors(void *choices, const char *value)
{
    return option_number("floors", value, 1, FLOORS_MAX, &((struct choices *)choices)->floors);
}

static const struct option_row rows[] = {
    ROWS_OF_SETUP,
    {"floors", "N", "how many to pass; by default 1, or the whole tower", take_floors},
    {"json", NULL, "print the actions as one JSON array", common_take_json},
};

static const struct option_table options = {
    .usage = "shufflecrypt-sim solve [OPTION]...",
    .summary = "Prints actions that pass crypt floors in par, or the expert's tower run.",
    .rows = rows,
    .count = COUNT_OF(rows),
};

/* `json` is NULL for one action a line. */
static void print_action(struct json *json, enum action action)
{
    if (json != NULL)
        json_put_string(json, NULL, action_name(action));
    else
        puts(action_name(action));
}

/* A floor does not depend on earlier play, so each proof can be printed as it is dealt. */
static void solve_crypt(struct crypt *crypt, uint32_t floors, struct scratch *scratch,
                        struct json *json)
{
    struct crypt_line proof;

    for (uint32_t floor = 1; floor <= floors && !ferror(stdout); floor++) {
        crypt_deal(crypt, floor, scratch, &proof);
        for (uint32_t turn = 0; turn < proof.length; turn++)
            print_action(json, proof.actions[turn]);
    }
}

static void solve_tower(struct game *game, uint32_t floors, struct scratch *scratch,
                        struct json *json)
{
    struct bot expert = bot_new(SKILL_EXPERT, 0);

    game_deal(game, scratch, NULL);
    for (uint32_t turn = 0; turn < TOWER_TURNS_MAX; turn++) {
        const struct standing standing = game_standing(game);

        if (standing.status != STATUS_PLAYING || standing.floor > floors)
            return;

        const enum action action = bot_choose(&expert, game);

        print_action(json, action);
        game_play(game, action, scratch, NULL);
    }
}

static enum exit_status run(int argc, char **argv)
{
    struct choices choices = {0};
    enum exit_status status = EXIT_OK;
    struct game game;

    if (!common_read(&options, argc, argv, &choices.common, NULL, &status))
        return status;
    if (!game_begin(&game, &choices.common.setup))
        return EXIT_WRONG_CALL;

    struct scratch *const scratch = memory_scratch();
    struct json writer = {.out = stdout};
    struct json *const json = choices.common.json ? &writer : NULL;

    if (json != NULL)
        json_open_array(json, NULL);
    if (game.setup.mode == MODE_TOWER)
        solve_tower(&game, choices.floors != 0 ? choices.floors : TOWER_SUMMIT, scratch, json);
    else
        solve_crypt(&game.crypt, choices.floors != 0 ? choices.floors : 1, scratch, json);
    if (json != NULL)
        json_close_array(json);
    scratch_free(scratch);
    return EXIT_OK;
}

const struct subcommand solve_subcommand = {"solve", "print actions that pass floors", run};
