#include "analysis/timeline.h"

uint32_t timeline_length(const struct timeline *timeline)
{
    return timeline->is_line ? timeline->line.length : history_length(timeline->recording->history);
}

void timeline_seek(const struct timeline *timeline, uint32_t position, struct game *game,
                   struct events *events)
{
    if (!timeline->is_line) {
        history_seek(timeline->recording->history, position, game, events);
        return;
    }
    history_seek(timeline->recording->history, timeline->fork, game, NULL);
    if (events != NULL)
        events->count = 0;
    for (uint32_t i = 0; i < position; i++)
        game_step(game, timeline->line.actions[i], i + 1 == position ? events : NULL);
}

uint32_t timeline_jump(const struct timeline *timeline, uint32_t position, int32_t direction)
{
    const struct history *history = timeline->recording->history;

    if (direction < 0)
        return timeline->is_line || position == 0
                   ? 0
                   : history_stage(history, history_stage_at(history, position - 1)).step;
    if (timeline->is_line ||
        history_stage_at(history, position) + 1 == history_stage_count(history))
        return timeline_length(timeline);
    return history_stage(history, history_stage_at(history, position) + 1).step;
}

struct tile_set timeline_path(const struct timeline *timeline, uint32_t position)
{
    struct tile_set path = {0};
    struct game game;

    if (!timeline->is_line)
        return path;
    timeline_seek(timeline, position, &game, NULL);
    for (uint32_t i = position; i < timeline->line.length; i++) {
        game_step(&game, timeline->line.actions[i], NULL);
        tile_set_add(&path, game_standing(&game).player);
    }
    return path;
}
