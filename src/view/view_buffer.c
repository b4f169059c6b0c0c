#include "view/view_buffer.h"

#include <inttypes.h>

#include "engine/seed.h"
#include "present/presenter.h"

struct view *view_begin(struct view_buffer *buffer, struct ui *ui, const struct game *game)
{
    struct view *view = &buffer->view;

    builder_clear(&buffer->builder);
    *view = (struct view){
        .settings = ui->settings,
        .game = game,
        .last_turn = &ui->last_turn,
        .messages = &ui->window.shown,
        .run = "",
        .seed = "",
        .tags = "",
        .stage = "",
        .help_key = ui_key(ui, COMMAND_HELP),
    };
    for (uint32_t age = 0; age < VIEW_RECENT_MAX; age++)
        view->recent[age] = ui_recent_message(ui, age);
    if (game != NULL) {
        view->standing = game_standing(game);
        view->cursor = view->standing.player;
        game_presenter(game)->stage(builder_write(&buffer->builder, &view->stage), game);
    }
    return view;
}

/* Lists the floors below the one on display. A floor of the tower is several stages. */
static void add_passed_floors(struct view *view, const struct history *history)
{
    struct passed_floor *floor = NULL;

    for (uint32_t index = history_stage_count(history) - 1; index > 0; index--) {
        const struct stage stage = history_stage(history, index - 1);

        if (stage.floor >= view->standing.floor)
            continue;
        if (floor == NULL || floor->number != stage.floor) {
            if (view->passed_count == VIEW_PASSED_MAX)
                return;
            floor = &view->passed[view->passed_count++];
            *floor = (struct passed_floor){.number = stage.floor, .par = stage.deal.par};
        }
        floor->turns += history_stage(history, index).step - stage.step;
    }
}

void view_add_run(struct view_buffer *buffer, const struct recording *recording)
{
    const struct header *header = &recording->header;
    struct text *tags = builder_write(&buffer->builder, &buffer->view.tags);
    const uint32_t floors = recording_daily_floors(recording);

    if (header->origin == ORIGIN_DAILY || header->origin == ORIGIN_PRACTICE)
        text_add(tags, "%s", header->origin == ORIGIN_DAILY ? "Daily" : "Practice");
    if (header->setup.rung > 0)
        text_add(text_next_item(tags, " · "), "Rung %u", header->setup.rung);
    if (recording->assisted)
        text_add(text_next_item(tags, " · "), "Assisted");
    add_passed_floors(&buffer->view, recording->history);
    if (buffer->view.standing.floor <= floors)
        buffer->view.stage =
            builder_print(&buffer->builder, "%s of %" PRIu32, buffer->view.stage, floors);
    buffer->view.run = builder_print(&buffer->builder, "Run %" PRIu32, header->number);
    buffer->view.seed = builder_print(&buffer->builder, SEED_FORMAT, header->setup.seed);
}

void view_add_waiting(struct view_buffer *buffer)
{
    if (!game_class(buffer->view.game)->has_marks)
        return;

    struct game after = *buffer->view.game;

    buffer->if_waiting.count = 0;
    if (game_step(&after, ACTION_WAIT, &buffer->if_waiting) == REFUSAL_NONE)
        buffer->view.if_waiting = &buffer->if_waiting;
}
