#include "app/play/ending.h"

#include <inttypes.h>

#include "app/replay/replay.h"
#include "app/runs/current.h"
#include "app/runs/progress.h"
#include "app/screens/screens.h"
#include "app/state.h"
#include "engine/array.h"
#include "present/words.h"
#include "view/summary.h"

void ending_reroll(struct session *session)
{
    current_start(session, progress_fit(session, session_game(session)->setup), ORIGIN_RANDOM);
}

/* The death is on the boards already, so what follows is a run of its own. */
static void undo_death(struct session *session, const struct recording *recording)
{
    if (recording->result != RESULT_DEAD)
        session_say(session, TONE_PLAIN, "Only a death can be undone");
    else if (!recording->assists.undo)
        session_say(session, TONE_PLAIN, "Undo is an assist, and was off in this run");
    else
        current_branch(session, recording, history_length(recording->history) - 1);
}

void ending_obey(struct session *session, enum command command)
{
    const struct recording *recording = run_recording(session->run);
    const struct setup setup = recording->header.setup;

    if (command == COMMAND_REROLL || command == COMMAND_NEW_RUN)
        ending_reroll(session);
    else if (command == COMMAND_RETRY)
        current_start(session, progress_fit(session, setup), ORIGIN_CHOSEN);
    else if (command == COMMAND_OTHER_MODE)
        begin_run_in(session, setup.mode == MODE_CRYPT ? MODE_TOWER : MODE_CRYPT);
    else if (command == COMMAND_WAY_OUT)
        replay_way_out(session, recording);
    else if (command == COMMAND_UNDO)
        undo_death(session, recording);
    else if (command == COMMAND_MENU)
        screen_open(session, &menu_screen, NULL);
}

static void add_cause(struct text *text, const struct session *session)
{
    summary_fate(text, run_recording(session->run));
    summary_capitalise(text, 0);
}

/* The ending hides the window that would hold the last turn's messages, or a refusal since. */
static void add_messages(struct text *text, const struct session *session)
{
    const struct messages *messages = &session->window.shown;

    if (session->line_by_line)
        return;
    for (uint32_t i = 0; i < messages->count; i++)
        text_add(text, "%s%s", i > 0 ? " · " : "", messages->list[i].text);
}

static void add_reach(struct text *text, const struct session *session)
{
    summary_reach(text, session_game(session));
}

/* Until the rank is read its line is held open, so that the lines below do not jump. */
static void add_rank(struct text *text, const struct session *session)
{
    const struct score score = run_score(session->run, 0);
    const enum category category = score_category(&score);

    if (category == CATEGORY_PRACTICE)
        text_add(text, "Practice is not ranked");
    else if (session->env->guest)
        text_add(text, "A guest's runs are not ranked");
    else if (session->ranking.rank > 0)
        text_add(text, "Rank %" PRIu32 " of %" PRIu32 " for %s", session->ranking.rank,
                 session->ranking.total, summary_category(category));
    else if (session->ranking.result != run_recording(session->run)->result)
        text_add(text, "…");
    else
        text_add(text, "No rank: the scores cannot be read");
}

static void add_par(struct text *text, const struct session *session)
{
    const struct score score = run_score(session->run, 0);
    const struct standing standing = game_standing(session_game(session));

    summary_par(text, &score);
    if (text->length == 0 && score.header.setup.mode == MODE_CRYPT)
        text_add(text, "This floor: %" PRIu32 " turn%s, par %" PRIu32, standing.stage_turn,
                 words_plural(standing.stage_turn), standing.deal.par);
}

static void add_feats(struct text *text, const struct session *session)
{
    const struct score score = run_score(session->run, 0);

    summary_feats(text, &score);
}

void ending_fill(struct session *session, struct ending *ending)
{
    static void (*const lines[ENDING_LINES_MAX])(struct text *, const struct session *) = {
        add_cause, add_messages, add_reach, add_rank, progress_tell_unlocks, add_par, add_feats,
    };
    struct panel_builder *builder = &session->builder;
    const char *key = controls_key(session, COMMAND_REROLL);

    ending->won = run_recording(session->run)->result == RESULT_WON;
    ending->title = ending->won ? "VICTORY" : "RUN ENDED";
    ending->prompt = session->line_by_line ? builder_print(builder, "Type %s for a new run", key)
                                           : builder_print(builder, "Press %s or tap NEW RUN", key);
    ending->line_count = 0;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct text text = builder_begin(builder);

        lines[i](&text, session);
        if (text.length > 0)
            ending->lines[ending->line_count++] = builder_end(builder, &text);
    }
}
