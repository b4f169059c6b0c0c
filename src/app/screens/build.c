/* The run on display: how it stands, and in the tower what the player carries. */
#include "app/modes/hooks.h"
#include "app/screens/screens.h"
#include "view/summary.h"

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct game *game = context->view->game;

    builder->panel.title = context->view->run;
    summary_reach(builder_paragraph(builder), game);
    hooks_of(game->setup.mode)->add_build(builder, game);
    if (context->view->challenge != NULL)
        return;
    builder_heading(builder, "To play the same game");
    summary_call(builder_paragraph(builder), &game->setup, context->env->command);
}

const struct screen build_screen = {.name = "build", .fill = fill};
