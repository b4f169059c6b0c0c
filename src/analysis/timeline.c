#include "analysis/timeline.h"

#include <inttypes.h>
#include <stdlib.h>

#include "present/presenter.h"

/* The steps to search from: the first of the fatal floor or room, and then its last few. */
static uint32_t choose_steps(const struct history *history, uint32_t steps[WAY_OUT_MOMENTS])
{
    const uint32_t end = history_length(history);
    const uint32_t first = history_stage(history, history_stage_count(history) - 1).step;
    uint32_t step = end - first > WAY_OUT_MOMENTS ? end - (WAY_OUT_MOMENTS - 1) : first + 1;
    uint32_t count = 0;

    steps[count++] = first;
    while (step < end)
        steps[count++] = step++;
    return count;
}

bool timeline_find_way_out(struct timeline *timeline, const struct recording *recording)
{
    uint32_t steps[WAY_OUT_MOMENTS];
    const uint32_t count = choose_steps(recording->history, steps);
    struct game *moments = calloc(count, sizeof *moments);
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    bool found = false;

    *timeline = (struct timeline){.recording = recording, .is_way_out = true};
    if (moments != NULL && scratch != NULL) {
        for (uint32_t i = 0; i < count; i++)
            history_seek(recording->history, steps[i], &moments[i], NULL);
        found = way_out_find(moments, count, scratch, &timeline->way_out);
    }
    if (found)
        timeline->fork = steps[timeline->way_out.moment];
    scratch_free(scratch);
    free(moments);
    return found;
}

uint32_t timeline_length(const struct timeline *timeline)
{
    return timeline->is_way_out ? timeline->way_out.line.length
                                : history_length(timeline->recording->history);
}

void timeline_seek(const struct timeline *timeline, uint32_t position, struct game *game,
                   struct events *events)
{
    if (!timeline->is_way_out) {
        history_seek(timeline->recording->history, position, game, events);
        return;
    }
    history_seek(timeline->recording->history, timeline->fork, game, NULL);
    if (events != NULL)
        events->count = 0;
    for (uint32_t i = 0; i < position; i++)
        game_step(game, timeline->way_out.line.actions[i], i + 1 == position ? events : NULL);
}

uint32_t timeline_jump(const struct timeline *timeline, uint32_t position, int32_t direction)
{
    const struct history *history = timeline->recording->history;

    if (direction < 0)
        return timeline->is_way_out || position == 0
                   ? 0
                   : history_stage(history, history_stage_at(history, position - 1)).step;
    if (timeline->is_way_out ||
        history_stage_at(history, position) + 1 == history_stage_count(history))
        return timeline_length(timeline);
    return history_stage(history, history_stage_at(history, position) + 1).step;
}

struct tile_set timeline_path(const struct timeline *timeline, uint32_t position)
{
    struct tile_set path = {0};
    struct game game;

    if (!timeline->is_way_out)
        return path;
    timeline_seek(timeline, position, &game, NULL);
    for (uint32_t i = position; i < timeline->way_out.line.length; i++) {
        game_step(&game, timeline->way_out.line.actions[i], NULL);
        tile_set_add(&path, game_standing(&game).player);
    }
    return path;
}

void timeline_tell_way_out(struct text *text, const struct timeline *timeline)
{
    static const char *const endings[] = {
        [WAY_OUT_GATE] = "reached the gate",
        [WAY_OUT_CLEARED] = "cleared the room",
        [WAY_OUT_LIVED] = "lived",
    };
    const uint32_t back = history_length(timeline->recording->history) - timeline->fork;

    text_add(text, "Back %" PRIu32 " turn%s: from here, you could have %s", back,
             words_plural(back), endings[timeline->way_out.ending]);
}

void timeline_list_actions(struct text *text, const struct timeline *timeline)
{
    const struct line *line = &timeline->way_out.line;

    for (uint32_t i = 0, repeats = 1; i < line->length; i += repeats) {
        for (repeats = 1;
             i + repeats < line->length && line->actions[i + repeats] == line->actions[i];)
            repeats++;
        text_add(text, "%s%s", i > 0 ? ", " : "", action_name(line->actions[i]));
        if (repeats > 1)
            text_add(text, " ×%" PRIu32, repeats);
    }
}
