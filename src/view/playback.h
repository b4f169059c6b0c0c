/*
 * A position in a timeline, and its view. This is all that it takes to draw a recording:
 *
 *     struct playback playback = {.timeline.recording = recording, .title = "Replay"};
 *     playback_seek(&playback, &ui, step);
 *     draw_view(&canvas, playback_view(&playback, &ui, &buffer), display, ui.now);
 */
#ifndef VIEW_PLAYBACK_H
#define VIEW_PLAYBACK_H

#include "analysis/timeline.h"
#include "view/view_buffer.h"

/* Two of the speeds. */
enum {
    PLAYBACK_SLOW = 1,
    PLAYBACK_USUAL,
};

struct playback {
    struct timeline timeline;
    const char *title;
    enum replay_kind kind;
    bool playing;
    uint32_t speed;
    int64_t next_at; /* while playing */
    uint32_t position;
    struct game game; /* at that position */
};

static inline bool playback_is_at_end(const struct playback *playback)
{
    return playback->position == timeline_length(&playback->timeline);
}

void playback_seek(struct playback *playback, struct ui *ui, uint32_t position);

/* Goes one step on, with that turn's messages and animation. Does nothing at the end. */
void playback_step(struct playback *playback, struct ui *ui);

/* Carries out a step, a jump, a pause or a change of speed, and ignores any other command. */
void playback_command(struct playback *playback, struct ui *ui, enum command command);

/* While it plays, call playback_tick at each deadline. */
int64_t playback_deadline(const struct playback *playback);
void playback_tick(struct playback *playback, struct ui *ui);

struct view *playback_view(const struct playback *playback, struct ui *ui,
                           struct view_buffer *buffer);

#endif
