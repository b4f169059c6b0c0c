/* Flushing, scoring, ranking, and trying again when saving fails. */
#include <time.h>

#include "app/runs/boards.h"
#include "app/runs/current.h"
#include "util/clock.h"

enum {
    RETRY_MILLISECONDS = 2000,
};

static void read_rank(struct current_run *current)
{
    const struct environment *env = current->env;
    const struct score mine = run_score(current->run, time(NULL));
    struct board board;
    struct fault unused;

    board_for(&board, &mine);
    if (!env->guest && score_category(&mine) != CATEGORY_PRACTICE &&
        boards_fill(env, &board, 1, &unused)) {
        current->ranking.rank = board.rank;
        current->ranking.total = board.total;
    }
}

static bool has_new_result(const struct current_run *current)
{
    return current->run != NULL && run_recording(current->run)->result != current->ranking.result;
}

const struct screen *saving_conclude(struct current_run *current)
{
    struct environment *env = current->env;

    if (!has_new_result(current))
        return NULL;
    current->ranking.result = run_recording(current->run)->result;
    run_flush(current->run, time(NULL));

    const struct screen *screen =
        env->run_scored != NULL ? env->run_scored(env, current->ui) : NULL;

    read_rank(current);
    current->redraw_due = current->ui->medium.redraws;
    return screen;
}

const struct screen *saving_flush(struct current_run *current)
{
    current->retry_at = current->ui->now + RETRY_MILLISECONDS;
    backlog_retry(&current->backlog);
    if (current->run == NULL)
        return NULL;

    const enum saving before = run_saving(current->run);
    const struct screen *screen = saving_conclude(current);

    if (run_flush_is_due(current->run))
        run_flush(current->run, time(NULL));
    if (run_saving(current->run) != before)
        current->redraw_due = true;
    if (before != SAVING_WELL && run_saving(current->run) == SAVING_WELL)
        ui_say(current->ui, TONE_GOOD, "Saving works again, and nothing was lost");
    return screen;
}

int64_t saving_deadline(const struct current_run *current)
{
    const bool behind = current->backlog.count > 0 ||
                        (current->run != NULL && run_saving(current->run) == SAVING_BEHIND);

    if (has_new_result(current))
        return current->ui->now;
    return behind && current->env->store.data[0] != '\0' ? current->retry_at : NO_DEADLINE;
}
