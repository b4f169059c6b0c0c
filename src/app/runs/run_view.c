/* The view of the current run, and the words of its ending. */
#include <inttypes.h>

#include "app/runs/current.h"
#include "engine/array.h"
#include "present/words.h"
#include "view/controls.h"
#include "view/summary.h"

static void add_cause(struct text *text, const struct current_run *current)
{
    summary_fate(text, run_recording(current->run));
    summary_capitalise(text, 0);
}

/* The ending is drawn over the message window, so it repeats what the window holds. */
static void add_messages(struct text *text, const struct current_run *current)
{
    const struct messages *messages = &current->ui->window.shown;

    if (!current->ui->medium.redraws)
        return;
    for (uint32_t i = 0; i < messages->count; i++)
        text_add(text, "%s%s", i > 0 ? " · " : "", messages->list[i].text);
}

static void add_reach(struct text *text, const struct current_run *current)
{
    summary_reach(text, current->play.game);
}

/* "…" keeps the place of a rank that is not yet read, so that the lines below do not jump. */
static void add_rank(struct text *text, const struct current_run *current)
{
    const struct score score = run_score(current->run, 0);
    const enum category category = score_category(&score);

    if (category == CATEGORY_PRACTICE)
        text_add(text, "Practice is not ranked");
    else if (current->env->guest)
        text_add(text, "A guest's runs are not ranked");
    else if (current->ranking.rank > 0)
        text_add(text, "Rank %" PRIu32 " of %" PRIu32 " for %s", current->ranking.rank,
                 current->ranking.total, summary_category(category));
    else if (current->ranking.result != run_recording(current->run)->result)
        text_add(text, "…");
    else
        text_add(text, "No rank: the scores cannot be read");
}

static void add_par(struct text *text, const struct current_run *current)
{
    const struct score score = run_score(current->run, 0);
    const struct standing standing = game_standing(current->play.game);

    summary_par(text, &score);
    if (text->length == 0 && game_class(current->play.game)->has_par)
        text_add(text, "This floor: %" PRIu32 " turn%s, par %" PRIu32, standing.stage_turn,
                 words_plural(standing.stage_turn), standing.deal.par);
}

static void add_feats(struct text *text, const struct current_run *current)
{
    const struct score score = run_score(current->run, 0);

    summary_feats(text, &score);
}

static void add_unlocks(struct text *text, const struct current_run *current)
{
    progress_tell_unlocks(text, current->progress);
}

static void fill_ending(const struct current_run *current, struct ending *ending,
                        struct panel_builder *builder)
{
    static void (*const lines[ENDING_LINES_MAX])(struct text *, const struct current_run *) = {
        add_cause, add_messages, add_reach, add_rank, add_unlocks, add_par, add_feats,
    };
    const char *key = ui_key(current->ui, COMMAND_REROLL);

    ending->won = run_recording(current->run)->result == RESULT_WON;
    ending->title = ending->won ? "VICTORY" : "RUN ENDED";
    ending->prompt = !current->ui->medium.has_keys
                         ? builder_print(builder, "Type %s for a new run", key)
                         : builder_print(builder, "Press %s or tap NEW RUN", key);
    ending->line_count = 0;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct text text = builder_begin(builder);

        lines[i](&text, current);
        if (text.length > 0)
            ending->lines[ending->line_count++] = builder_end(builder, &text);
    }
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
    fill_ending(current, &buffer->ending, &buffer->builder);
    view->focus = FOCUS_ENDED;
    view->ending = &buffer->ending;
    controls_fill(buffer, current->ui, recording->assists);
    return view;
}
