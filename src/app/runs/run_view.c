/* The view of the current run, and the words of its ending. */
#include <inttypes.h>

#include "app/runs/current.h"
#include "present/presenter.h"
#include "view/controls.h"
#include "view/summary.h"

/* "…" keeps the place of a rank that is not yet read, so that the lines below do not jump. */
static void add_rank(struct text *text, const struct current_run *current,
                     const struct score *score)
{
    const struct ranking *ranking = &current->ranking;
    const int64_t waited = current->ui->now - current->awaited_since;

    if (score_category(score) == CATEGORY_PRACTICE)
        text_add(text, "Practice is not ranked");
    else if (current->env->guest)
        text_add(text, "A guest's runs are not ranked");
    else if (!score_is_ranked(score))
        text_add(text, "A run with no move is not ranked");
    else if (ranking->result != run_recording(current->run)->result ||
             (ranking->state == RANKING_AWAITED && current->ui->medium.redraws &&
              waited < ui_patience(current->ui)))
        text_add(text, "…");
    else if (ranking->state == RANKING_UNSCORED)
        text_add(text, "No rank until the run is saved");
    else if (ranking->state == RANKING_AWAITED)
        text_add(text, "Indexing the scores: %" PRIu32 "%%",
                 index_percent(environment_board_index(current->env)));
    else if (ranking->place.rank > 0)
        text_add(text, "Rank %" PRIu32 " of %" PRIu32 " for %s", ranking->place.rank,
                 ranking->place.total, summary_category(score_category(score)));
    else
        text_add(text, "No rank: the scores cannot be read");
}

/* A line that stayed empty is used again. */
static struct text *next_line(struct view_buffer *buffer)
{
    struct ending *ending = &buffer->ending;

    if (ending->line_count > 0 && buffer->builder.latest.length == 0)
        return &buffer->builder.latest;
    return builder_write(&buffer->builder, &ending->lines[ending->line_count++]);
}

/* The ending hides the message window, so it repeats whatever the first line does not cover. */
static void add_lines(struct view_buffer *buffer, const struct current_run *current)
{
    const struct view *view = &buffer->view;
    const struct score score = run_score(current->run);
    struct text *line = next_line(buffer);

    summary_fate(line, run_recording(current->run));
    summary_capitalise(line, 0);
    line = next_line(buffer);
    for (uint32_t i = view->messages->of_turn;
         current->ui->medium.redraws && i < view->messages->count; i++)
        text_add(text_next_item(line, " · "), "%s", view->messages->list[i].text);
    summary_reach(next_line(buffer), view->game);
    add_rank(next_line(buffer), current, &score);
    text_add(next_line(buffer), "%s", current->ranking.versus);
    progress_tell_unlocks(next_line(buffer), current->progress);
    summary_feats(next_line(buffer), &score);
    if (buffer->ending.offers_lessons)
        text_add(next_line(buffer), "New here? %s %s for five minutes of lessons",
                 current->ui->medium.has_keys ? "Press" : "Type",
                 ui_key(current->ui, COMMAND_LEARN));
    if (buffer->builder.latest.length == 0)
        buffer->ending.line_count--;
}

struct view *current_view(const struct current_run *current, struct view_buffer *buffer)
{
    const struct recording *recording = run_recording(current->run);
    struct view *view = view_begin(buffer, current->ui, &recording->game);

    view_add_run(buffer, recording);
    if (!recording_is_over(recording)) {
        play_fill(&current->play, buffer);
        return view;
    }

    const bool won = recording->result == RESULT_WON;

    buffer->ending = (struct ending){.won = won,
                                     .offers_lessons = current->progress->unlocks.lessons,
                                     .offers_floors = recording->header.origin != ORIGIN_RANDOM,
                                     .title = won ? "VICTORY" : "RUN ENDED"};
    text_add(builder_write(&buffer->builder, &buffer->ending.prompt),
             current->ui->medium.has_keys ? "Press %s or tap NEW RUN" : "Type %s for a new run",
             ui_key(current->ui, COMMAND_REROLL));
    add_lines(buffer, current);
    view->focus = FOCUS_ENDED;
    view->ending = &buffer->ending;
    controls_fill(buffer, current->ui, recording->assists);
    return view;
}
