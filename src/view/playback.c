#include "view/playback.h"

#include "view/controls.h"
#include "view/summary.h"

void playback_seek(struct playback *playback, struct ui *ui, uint32_t position)
{
    playback->position = position;
    timeline_seek(&playback->timeline, position, &playback->game, NULL);
    ui_jump(ui, &playback->game);
}

void playback_step(struct playback *playback, struct ui *ui)
{
    const struct timeline *timeline = &playback->timeline;

    if (playback_is_at_end(playback))
        return;
    timeline_seek(timeline, ++playback->position, &playback->game,
                  ui_begin_turn(ui, &playback->game));
    ui_tell_turn(ui, &playback->game);
    if (playback_is_at_end(playback) && !timeline->is_way_out &&
        recording_is_over(timeline->recording)) {
        struct text fate = TEXT_OF_SIZE(MESSAGE_BYTES);

        summary_fate(&fate, timeline->recording);
        ui_warn(ui, TONE_STRONG, "The run ended here: %s", fate.bytes);
    }
}

static const char *state_of(const struct playback *playback, struct panel_builder *builder)
{
    const struct timeline *timeline = &playback->timeline;

    if (playback->kind == REPLAY_LIVE)
        return recording_is_over(timeline->recording) ? "End" : "Live";
    if (timeline->is_way_out && !playback_is_at_end(playback))
        return builder_print(builder, "%s: %s", playback->playing != NULL ? "Next" : "Paused, next",
                             action_name(timeline->way_out.line.actions[playback->position]));
    if (playback->playing != NULL)
        return playback->playing;
    return playback_is_at_end(playback) ? "End" : "Paused";
}

static const char *last_action(const struct playback *playback, const struct ui *ui)
{
    const struct timeline *timeline = &playback->timeline;
    const uint32_t step = playback->position;

    if (step == 0 || ui->last_turn.events.count == 0)
        return NULL;
    return action_name(timeline->is_way_out ? timeline->way_out.line.actions[step - 1]
                                            : history_action(timeline->recording->history, step));
}

struct view *playback_view(const struct playback *playback, struct ui *ui,
                           struct view_buffer *buffer)
{
    struct view *view = view_begin(buffer, ui, &playback->game);

    buffer->replay = (struct replay_status){
        .kind = playback->kind,
        .title = playback->title,
        .state = state_of(playback, &buffer->builder),
        .action = last_action(playback, ui),
        .playing = playback->playing != NULL,
        .position = playback->position,
        .length = timeline_length(&playback->timeline),
        .path = timeline_path(&playback->timeline, playback->position),
    };
    view->focus = FOCUS_REPLAY;
    view->replay = &buffer->replay;
    view_add_run(buffer, playback->timeline.recording);
    view_add_waiting(buffer);
    controls_fill(buffer, ui, (struct assists){0});
    return view;
}
