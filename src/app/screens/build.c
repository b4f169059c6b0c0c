/* The run on display: how it stands, and in the tower what the player carries. */
#include "app/modes/hooks.h"
#include "app/screens/screens.h"
#include "view/summary.h"

static void fill(struct screen_context *context, void *state, struct panel_builder *builder)
{
    const struct game *game = context->view->game;
    struct text text = builder_begin(builder);

    (void)state;
    summary_reach(&text, game);
    builder_text(builder, builder_end(builder, &text));
    builder->panel.title = context->view->run;
    hooks_of(game->setup.mode)->add_build(builder, game);
    builder_heading(builder, "To play the same game");
    text = builder_begin(builder);
    summary_call(&text, &game->setup, context->env->command);
    builder_text(builder, builder_end(builder, &text));
}

const struct screen build_screen = {.name = "build", .fill = fill};
