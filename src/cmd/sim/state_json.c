#include "cmd/sim/output.h"

#include "cmd/sim/sim_class.h"
#include "engine/seed.h"
#include "engine/survey.h"
#include "present/presenter.h"

enum {
    MESSAGE_BYTES = 256,
};

static void put_standing(struct json *json, const struct game *game)
{
    static const char *const statuses[] = {[STATUS_PLAYING] = "playing",
                                           [STATUS_LEAVING] = "playing",
                                           [STATUS_DEAD] = "dead",
                                           [STATUS_WON] = "won"};
    const struct standing standing = game_standing(game);
    struct text seed = TEXT_OF_SIZE(16);

    text_add(&seed, SEED_FORMAT, game->setup.seed);
    json_put_string(json, "mode", mode_name(game->setup.mode));
    json_put_integer(json, "rules", game->setup.rules);
    json_put_string(json, "seed", seed.bytes);
    json_put_integer(json, "floor", standing.floor);
    json_put_integer(json, "turn", standing.turn);
    json_put_string(json, "status", statuses[standing.status]);
    json_put_integer(json, "hp", standing.hp);
    json_put_integer(json, "max_hp", standing.max_hp);
    json_put_integer(json, "gold", standing.gold);
    put_point(json, "player", standing.player);
}

static void put_map(struct json *json, const struct game *game)
{
    json_open_array(json, "map");
    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        char row[GRID_WIDTH + 1] = "";

        for (int32_t x = 0; x < GRID_WIDTH; x++)
            row[x] = survey_terrain(game, point_at(x, y));
        json_put_string(json, NULL, row);
    }
    json_close_array(json);
}

static void put_legal(struct json *json, const struct game *game)
{
    json_open_array(json, "legal");
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        if (game_try(game, action).refusal == REFUSAL_NONE)
            json_put_string(json, NULL, action_name(action));
    }
    json_close_array(json);
}

static void put_messages(struct json *json, const struct game *game, const struct events *events)
{
    json_open_array(json, "messages");
    for (uint32_t i = 0; events != NULL && i < events->count; i++) {
        struct text message = TEXT_OF_SIZE(MESSAGE_BYTES);

        if (game_presenter(game)->event(&message, game, &events->list[i]) != NEWS_NONE)
            json_put_string(json, NULL, message.bytes);
    }
    json_close_array(json);
}

void state_json_print(FILE *out, const struct game *game, const struct events *events,
                      const char *error)
{
    struct json json = {.out = out};

    json_open_object(&json, NULL);
    put_standing(&json, game);
    put_map(&json, game);
    sim_class_of(game->setup.mode)->put_json(&json, game);
    put_legal(&json, game);
    put_messages(&json, game, events);
    if (error != NULL)
        json_put_string(&json, "error", error);
    json_close_object(&json);
}
