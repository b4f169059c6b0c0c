#include "app/runs/saving.h"

#include <time.h>

#include "app/runs/boards.h"
#include "app/runs/current.h"
#include "app/state.h"

enum {
    RETRY_MILLISECONDS = 2000,
};

static void read_rank(struct session *session)
{
    const struct environment *env = session->env;
    const struct score mine = run_score(session->run, time(NULL));
    struct board board;
    struct fault unused;

    board_for(&board, &mine);
    if (!env->guest && score_category(&mine) != CATEGORY_PRACTICE &&
        boards_fill(env, &board, 1, &unused)) {
        session->ranking.rank = board.rank;
        session->ranking.total = board.total;
    }
    session->stale = true;
}

static bool has_new_result(const struct session *session)
{
    return session->run != NULL && run_recording(session->run)->result != session->ranking.result;
}

void saving_conclude(struct session *session)
{
    struct environment *env = session->env;

    if (!has_new_result(session))
        return;
    session->ranking.result = run_recording(session->run)->result;
    run_flush(session->run, time(NULL));
    if (env->run_scored != NULL)
        env->run_scored(env, session);
    read_rank(session);
    session->redraw_due = !session->line_by_line;
}

void saving_flush(struct session *session)
{
    session->retry_at = session->now + RETRY_MILLISECONDS;
    backlog_retry(&session->backlog);
    if (session->run == NULL)
        return;

    const enum saving before = run_saving(session->run);

    saving_conclude(session);
    if (run_flush_is_due(session->run))
        run_flush(session->run, time(NULL));
    if (run_saving(session->run) == before)
        return;
    session->stale = session->redraw_due = true;
    if (!current_yield_if_taken(session) && run_saving(session->run) == SAVING_WELL)
        session_say(session, TONE_GOOD, "Saving works again, and nothing was lost");
}

int64_t saving_deadline(const struct session *session)
{
    const bool behind = session->backlog.count > 0 ||
                        (session->run != NULL && run_saving(session->run) == SAVING_BEHIND);

    if (has_new_result(session))
        return session->now;
    return behind && session->env->store.data[0] != '\0' ? session->retry_at : NO_DEADLINE;
}
