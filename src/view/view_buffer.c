#include "view/view_buffer.h"

#include <inttypes.h>

#include "engine/seed.h"
#include "present/presenter.h"

struct view *view_begin(struct view_buffer *buffer, struct ui *ui, const struct game *game)
{
    struct view *view = &buffer->view;

    builder_clear(&buffer->builder);

    struct text stage = builder_begin(&buffer->builder);

    *view = (struct view){
        .settings = ui->settings,
        .game = game,
        .last_turn = &ui->last_turn,
        .messages = &ui->window.shown,
        .run = "",
        .seed = "",
        .tags = "",
        .help_key = ui_key(ui, COMMAND_HELP),
    };
    if (game != NULL) {
        view->standing = game_standing(game);
        view->cursor = view->standing.player;
        game_presenter(game)->stage(&stage, game);
    }
    view->stage = builder_end(&buffer->builder, &stage);
    return view;
}

static const char *tags_of(struct panel_builder *builder, const struct recording *recording)
{
    const struct header *header = &recording->header;
    struct text tags = builder_begin(builder);

    if (header->origin == ORIGIN_DAILY || header->origin == ORIGIN_PRACTICE)
        text_add(&tags, "%s", header->origin == ORIGIN_DAILY ? "Daily" : "Practice");
    if (header->setup.rung > 0)
        text_add(&tags, "%sRung %u", tags.length > 0 ? " · " : "", header->setup.rung);
    if (recording->assisted)
        text_add(&tags, "%sAssisted", tags.length > 0 ? " · " : "");
    return builder_end(builder, &tags);
}

void view_add_run(struct view_buffer *buffer, const struct recording *recording)
{
    buffer->view.run = builder_print(&buffer->builder, "Run %" PRIu32, recording->header.number);
    buffer->view.seed = builder_print(&buffer->builder, SEED_FORMAT, recording->header.setup.seed);
    buffer->view.tags = tags_of(&buffer->builder, recording);
}

void view_add_waiting(struct view_buffer *buffer)
{
    struct game after = *buffer->view.game;

    buffer->if_waiting.count = 0;
    if (game_step(&after, ACTION_WAIT, &buffer->if_waiting) == REFUSAL_NONE)
        buffer->view.if_waiting = &buffer->if_waiting;
}
