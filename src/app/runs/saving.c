/* Flushing, scoring, ranking, recovering, and trying again when saving fails. */
#include "app/runs/current.h"
#include "util/clock.h"

enum {
    RETRY_MILLISECONDS = 2000,
    POLL_MILLISECONDS_LEAST = 4,
    POLL_MILLISECONDS_MOST = 250,
    URGENT_PATIENCE = 250,
};

/* The longer the index has taken, the less often it is asked. */
static void poll_later(struct current_run *current)
{
    const int64_t now = current->ui->now;

    current->poll_at =
        now + clock_sooner(POLL_MILLISECONDS_LEAST + (now - current->awaited_since) / 8,
                           POLL_MILLISECONDS_MOST);
}

static void await_index(struct current_run *current, struct index *index, enum refresh depth)
{
    index_refresh(index, depth);
    current->awaited_since = current->ui->now;
    poll_later(current);
}

void saving_recover(struct current_run *current, int64_t patience)
{
    struct index *index = current->env->index;
    bool lacked = false;

    if (current->recovery == RECOVERY_DONE)
        return;
    if (current->recovery != RECOVERY_AWAITED)
        await_index(current, index, REFRESH_ALL);
    index_wait(index, patience);
    current->recovery = index_restore_profile(index, &current->progress->profile, &lacked) ||
                                index_fault(index) != NULL
                            ? RECOVERY_DONE
                            : RECOVERY_AWAITED;
    if (!lacked)
        return;
    ui_warn(current->ui, TONE_GOOD, "Unlocks and bests were restored from your runs");
    current->redraw_due = true;
}

static void read_rank(struct current_run *current, int64_t patience)
{
    struct index *index = environment_board_index(current->env);
    const struct score mine = run_score(current->run);

    index_wait(index, patience);
    if (!index_place(index, &mine, &current->ranking.place) && index_fault(index) == NULL)
        return;
    current->ranking.state = RANKING_DONE;
    current->redraw_due = current->ui->medium.redraws;
}

static void read_rival(struct current_run *current, int64_t patience)
{
    struct ranking *ranking = &current->ranking;
    struct text versus = text_in(ranking->versus, sizeof ranking->versus);
    const struct score mine = run_score(current->run);
    struct rival rival;
    struct splits splits;

    ranking->rival_awaited = !rival_find(&rival, current->env, &mine, patience);
    if (ranking->rival_awaited || !rival.found)
        return;
    splits_of(&splits, run_recording(current->run));
    rival_tell(&versus, &rival, &splits);
    current->redraw_due = current->ui->medium.redraws;
}

/* Nobody has played a random seed before. */
static void await_rival(struct current_run *current)
{
    const struct recording *recording = run_recording(current->run);

    if (recording->header.origin == ORIGIN_RANDOM || !recording_is_over(recording))
        return;
    if (current->env->shared_index != NULL)
        index_refresh(current->env->shared_index, REFRESH_SCORES);
    await_index(current, current->env->index, REFRESH_SCORES);
    read_rival(current, current->ui->medium.redraws ? 0 : ui_patience(current->ui));
}

/* A passed daily is played on, and its rank is shown only when that ends. */
static const struct screen *announce_score(struct current_run *current)
{
    struct environment *env = current->env;
    const struct screen *screen =
        env->run_scored != NULL ? env->run_scored(env, current->ui) : NULL;
    const struct score mine = run_score(current->run);

    current->ranking.state = RANKING_DONE;
    await_rival(current);
    if (env->guest || !score_is_ranked(&mine) || !recording_is_over(run_recording(current->run)))
        return screen;
    current->ranking.state = RANKING_AWAITED;
    await_index(current, environment_board_index(env), REFRESH_SCORES);
    read_rank(current, current->ui->medium.redraws ? 0 : ui_patience(current->ui));
    return screen;
}

static bool has_new_result(const struct current_run *current)
{
    return current->run != NULL && run_recording(current->run)->result != current->ranking.result;
}

const struct screen *saving_conclude(struct current_run *current)
{
    if (has_new_result(current)) {
        current->ranking =
            (struct ranking){run_recording(current->run)->result, .state = RANKING_UNSCORED};
        run_flush(current->run);
        current->redraw_due = current->ui->medium.redraws;
    }
    if (current->run != NULL && current->ranking.state == RANKING_UNSCORED &&
        run_is_scored(current->run))
        return announce_score(current);
    return NULL;
}

void saving_poll(struct current_run *current)
{
    saving_recover(current, current->recovery == RECOVERY_URGENT ? URGENT_PATIENCE : 0);
    if (current->run != NULL && current->ranking.rival_awaited)
        read_rival(current, 0);
    if (current->run != NULL && current->ranking.state == RANKING_AWAITED)
        read_rank(current, 0);
    if (current->ui->now >= current->poll_at)
        poll_later(current);
}

int64_t saving_poll_deadline(const struct current_run *current)
{
    const bool awaited = current->recovery == RECOVERY_AWAITED ||
                         (current->run != NULL && (current->ranking.state == RANKING_AWAITED ||
                                                   current->ranking.rival_awaited));

    return awaited ? current->poll_at : NO_DEADLINE;
}

const struct screen *saving_flush(struct current_run *current)
{
    current->retry_at = current->ui->now + RETRY_MILLISECONDS;
    backlog_retry(&current->backlog);
    if (current->run == NULL)
        return NULL;

    const enum saving before = run_saving(current->run);

    run_check_paths(current->run);
    if (run_flush_is_due(current->run) && !has_new_result(current))
        run_flush(current->run);

    const struct screen *screen = saving_conclude(current);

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
