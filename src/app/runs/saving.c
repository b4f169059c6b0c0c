#include "app/runs/saving.h"

#include <time.h>

#include "app/runs/boards.h"
#include "app/runs/current.h"
#include "app/state.h"

enum {
    RETRY_MILLISECONDS = 2000,
};

static void read_rank(struct sitting *sitting)
{
    const struct venue *venue = sitting->venue;
    const struct score mine = run_score(sitting->run, time(NULL));
    struct board board;
    struct fault unused;

    board_for(&board, &mine);
    if (!venue->guest && score_category(&mine) != CATEGORY_PRACTICE &&
        boards_fill(venue, &board, 1, &unused)) {
        sitting->ranking.rank = board.rank;
        sitting->ranking.total = board.total;
    }
    sitting->stale = true;
}

static bool has_new_result(const struct sitting *sitting)
{
    return sitting->run != NULL && run_recording(sitting->run)->result != sitting->ranking.result;
}

void saving_conclude(struct sitting *sitting)
{
    struct venue *venue = sitting->venue;

    if (!has_new_result(sitting))
        return;
    sitting->ranking.result = run_recording(sitting->run)->result;
    run_flush(sitting->run, time(NULL));
    if (venue->run_scored != NULL)
        venue->run_scored(venue, sitting);
    read_rank(sitting);
    sitting->redraw_due = !sitting->line_by_line;
}

void saving_flush(struct sitting *sitting)
{
    sitting->retry_at = sitting->now + RETRY_MILLISECONDS;
    backlog_retry(&sitting->backlog);
    if (sitting->run == NULL)
        return;

    const enum saving before = run_saving(sitting->run);

    saving_conclude(sitting);
    if (run_flush_is_due(sitting->run))
        run_flush(sitting->run, time(NULL));
    if (run_saving(sitting->run) == before)
        return;
    sitting->stale = sitting->redraw_due = true;
    if (!current_yield_if_taken(sitting) && run_saving(sitting->run) == SAVING_WELL)
        sitting_say(sitting, TONE_GOOD, "Saving works again, and nothing was lost");
}

int64_t saving_deadline(const struct sitting *sitting)
{
    const bool behind = sitting->backlog.count > 0 ||
                        (sitting->run != NULL && run_saving(sitting->run) == SAVING_BEHIND);

    if (has_new_result(sitting))
        return sitting->now;
    return behind && sitting->venue->store.data[0] != '\0' ? sitting->retry_at : NO_DEADLINE;
}
