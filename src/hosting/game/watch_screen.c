/* Lists the games in progress, and follows one. */
#include "engine/array.h"
#include "engine/game.h"
#include "engine/seed.h"
#include "hosting/folder/live.h"
#include "hosting/game/hosted_game.h"
#include "hosting/players/player.h"

enum {
    LIST_EVERY = 2000,
    TITLE_BYTES = 32,
};

struct watch_list {
    size_t count;
    struct live_game games[LIVE_LISTED_MAX];
    struct player_name names[LIVE_LISTED_MAX];
    bool hidden[LIVE_LISTED_MAX];
};

static const struct column columns[] = {
    {.heading = "Player"},
    {.heading = "Mode"},
    {.heading = "Seed", .expendable = 1},
};

static void list_games(struct screen_context *context)
{
    const struct launch_env *launch = &hosted_game_of(context)->launch;
    const struct player *self = &launch->player;
    struct watch_list *list = context->state;
    bool holds_connection = launch->playing || player_is_guest(self);

    list->count =
        live_list(self->host, holds_connection ? self->id : "", list->games, LIVE_LISTED_MAX);
    for (size_t i = 0; i < list->count; i++) {
        const struct live_game *game = &list->games[i];

        list->names[i] = player_name(&game->player);
        list->hidden[i] = hosted_game_withholds(context->env, &game->header) != NULL;
    }
}

/* The list changes under the selection, so a row is known by its player and not by its place. */
static int32_t row_id(const struct live_game *game)
{
    return (int32_t)(player_number(&game->player) % INT32_MAX);
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct watch_list *list = context->state;
    struct panel *panel = &builder->panel;

    panel->title = "Games in progress";
    if (list->count == 0) {
        panel->text = "Nobody is playing just now. A game appears here as soon as it starts.";
        return;
    }
    panel->columns = columns;
    panel->column_count = COUNT_OF(columns);
    for (size_t i = 0; i < list->count; i++) {
        const struct setup *setup = &list->games[i].header.setup;
        struct row *row = builder_choice(builder, row_id(&list->games[i]), list->names[i].text,
                                         mode_name(setup->mode));

        row->cells[2] =
            list->hidden[i] ? "daily, hidden" : builder_print(builder, SEED_FORMAT, setup->seed);
        row->tone = list->hidden[i] ? TONE_QUIET : TONE_PLAIN;
    }
}

static const char *refuse_to_go_on(struct environment *env)
{
    const struct hosted_game *hosted = env->context;

    return live_goes_on(&hosted->watched) ? NULL : "That game is no longer on show.";
}

static void follow(struct screen_context *context, const struct live_game *game, const char *name)
{
    struct environment *env = context->env;
    struct store_path path = live_recording(game);
    struct text title = TEXT_OF_SIZE(TITLE_BYTES);

    hosted_game_of(context)->watched = *game;
    const char *refusal = refuse_to_go_on(env);
    if (!refusal)
        refusal = hosted_game_withholds(env, &game->header);
    if (refusal) {
        ui_refuse(context->ui, "%s", refusal);
        return;
    }
    text_add(&title, "Watching %s", name);
    screen_show_replay(context, &(struct replay_source){.path = path.text,
                                                        .title = title.bytes,
                                                        .live = true,
                                                        .refuse = refuse_to_go_on});
}

static void choose(struct screen_context *context, int32_t id)
{
    const struct watch_list *list = context->state;

    for (size_t i = 0; i < list->count; i++) {
        if (row_id(&list->games[i]) == id) {
            follow(context, &list->games[i], list->names[i].text);
            return;
        }
    }
}

const struct screen watch_screen = {
    .name = "watch",
    .state_size = sizeof(struct watch_list),
    .open = list_games,
    .fill = fill,
    .choose = choose,
    .tick_every = LIST_EVERY,
    .tick = list_games,
};
