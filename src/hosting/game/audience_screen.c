/* Lets a player opt out of being watched. */
#include <errno.h>
#include <string.h>

#include "hosting/game/hosted_game.h"

enum audience {
    AUDIENCE_ANYONE,
    AUDIENCE_NOBODY,
};

static void open_audience(struct screen_context *context)
{
    bool unwatched = player_has_flag(&hosted_game_of(context)->launch.player, FLAG_UNWATCHED);

    *(enum audience *)context->state = unwatched ? AUDIENCE_NOBODY : AUDIENCE_ANYONE;
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    enum audience now = *(enum audience *)context->state;
    struct panel *panel = &builder->panel;

    panel->title = "Who may watch you";
    panel->text = builder_print(builder,
                                "%s may watch you play. Either way, a run on the board can be "
                                "replayed by all.",
                                now == AUDIENCE_NOBODY ? "Nobody" : "Anyone");
    builder_choice(builder, AUDIENCE_ANYONE, "Anyone", NULL)->shortcut = 'a';
    builder_choice(builder, AUDIENCE_NOBODY, "Nobody", NULL)->shortcut = 'n';
}

static void choose(struct screen_context *context, int32_t id)
{
    const struct hosted_game *hosted = hosted_game_of(context);
    bool unwatched = id == AUDIENCE_NOBODY;

    if (!player_set_flag(&hosted->launch.player, FLAG_UNWATCHED, unwatched)) {
        ui_refuse(context->ui, "That could not be saved: %s.", strerror(errno));
        return;
    }
    hosted_game_update_live(hosted);
    screen_close_all(context);
    ui_say(context->ui, TONE_PLAIN, "%s can watch you now.", unwatched ? "Nobody" : "Anyone");
}

const struct screen audience_screen = {
    .name = "audience",
    .state_size = sizeof(enum audience),
    .open = open_audience,
    .fill = fill,
    .choose = choose,
};
