#include "view/playback.h"

#include "engine/array.h"
#include "util/clock.h"
#include "view/controls.h"
#include "view/summary.h"

static const struct {
    const char *label;
    int64_t milliseconds;
} speeds[] = {
    {"Playing ×1/4", 1200}, {"Playing ×1/2", 600}, {"Playing", 300},    {"Playing ×2", 150},
    {"Playing ×4", 75},     {"Playing ×8", 37},    {"Playing ×16", 18},
};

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
    if (playback_is_at_end(playback) && !timeline->is_line &&
        recording_is_over(timeline->recording)) {
        struct text fate = TEXT_OF_SIZE(MESSAGE_BYTES);

        summary_fate(&fate, timeline->recording);
        ui_warn(ui, TONE_STRONG, "The run ended here: %s", fate.bytes);
    }
}

void playback_command(struct playback *playback, struct ui *ui, enum command command)
{
    playback->playing &= command != COMMAND_LEFT && command != COMMAND_RIGHT;
    if (command == COMMAND_UP || command == COMMAND_DOWN) {
        playback_seek(
            playback, ui,
            timeline_jump(&playback->timeline, playback->position, command == COMMAND_UP ? -1 : 1));
    } else if (command == COMMAND_RIGHT) {
        playback_step(playback, ui);
    } else if (command == COMMAND_LEFT && playback->position > 0) {
        playback_seek(playback, ui, playback->position - 1);
    } else if (command == COMMAND_FASTER && playback->speed + 1 < COUNT_OF(speeds)) {
        playback->speed++;
    } else if (command == COMMAND_SLOWER && playback->speed > 0) {
        playback->speed--;
    } else if (command == COMMAND_PAUSE) {
        playback->playing = !playback->playing;
        playback->next_at = ui->now + speeds[playback->speed].milliseconds;
        if (playback->playing && playback_is_at_end(playback))
            playback_seek(playback, ui, 0);
    }
}

int64_t playback_deadline(const struct playback *playback)
{
    return playback->playing ? playback->next_at : NO_DEADLINE;
}

void playback_tick(struct playback *playback, struct ui *ui)
{
    playback_step(playback, ui);
    playback->playing = !playback_is_at_end(playback);
    playback->next_at = ui->now + speeds[playback->speed].milliseconds;
}

static const char *state_of(const struct playback *playback, struct panel_builder *builder)
{
    const struct timeline *timeline = &playback->timeline;

    if (playback->kind == REPLAY_LIVE)
        return recording_is_over(timeline->recording) ? "End" : "Live";
    if (timeline->is_line && !playback_is_at_end(playback))
        return builder_print(builder, "%s: %s", playback->playing ? "Next" : "Paused, next",
                             action_name(timeline->line.actions[playback->position]));
    if (playback->playing)
        return speeds[playback->speed].label;
    return playback_is_at_end(playback) ? "End" : "Paused";
}

static const char *last_action(const struct playback *playback, const struct ui *ui)
{
    const struct timeline *timeline = &playback->timeline;
    const uint32_t step = playback->position;

    if (step == 0 || ui->last_turn.events.count == 0)
        return NULL;
    return action_name(timeline->is_line ? timeline->line.actions[step - 1]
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
        .playing = playback->playing,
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
