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

struct playback {
    struct timeline timeline;
    const char *title;
    enum replay_kind kind;
    const char *playing; /* NULL while paused, or the words for its speed: "Playing ×2" */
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

struct view *playback_view(const struct playback *playback, struct ui *ui,
                           struct view_buffer *buffer);

#endif
