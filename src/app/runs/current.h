/* The run that the player has open. Nothing here opens or closes a screen. */
#ifndef APP_RUNS_CURRENT_H
#define APP_RUNS_CURRENT_H

#include "app/environment.h"
#include "app/play/play.h"
#include "app/runs/backlog.h"
#include "app/runs/progress.h"
#include "app/runs/rival.h"
#include "store/runs/runs.h"

#define LATE_DAILY "This daily's day is over: the run now counts as a chosen seed"

/* The run's place on its board. It is read after the frame that shows the result. */
struct ranking {
    enum result result; /* the last one that was noticed */
    enum {
        RANKING_DONE,
        RANKING_UNSCORED, /* its line has yet to be written */
        RANKING_AWAITED,  /* the index has yet to answer */
    } state;
    struct board_place place;
    bool rival_awaited;
    char versus[MESSAGE_BYTES]; /* how the run compares with another on its seed, or "" */
};

/* About the last run that was left. One with moves is preferred. */
struct parting {
    char words[CARD_BYTES]; /* its card, or where it stands */
    bool has_moves, unfinished;
    bool is_latest; /* in its mode, so that the command line resumes it */
    enum mode mode;
    uint32_t number;
};

/* The look at the recordings that follows the first frame. */
enum recovery {
    RECOVERY_DUE,
    RECOVERY_URGENT, /* due, and the profile has been lost */
    RECOVERY_AWAITED,
    RECOVERY_DONE,
};

/* Set the first three fields, and zero the rest. */
struct current_run {
    struct environment *env;
    struct ui *ui;
    struct progress *progress;

    struct run *run; /* NULL when there is none */
    struct play play;
    struct ranking ranking;
    struct assists offered; /* what the settings had when the player was last told or asked */
    enum recovery recovery;
    int64_t awaited_since, poll_at; /* while the index is awaited */
    struct backlog backlog;
    int64_t retry_at;  /* while saving fails */
    bool redraw_due;   /* saving or ranking has changed what is on display */
    bool result_shown; /* or it had one when it was opened */
    struct parting parting;
};

/* What came of an attempt to make another run the current one. The old one can be resumed. */
struct run_change {
    enum {
        CHANGE_REFUSED, /* the player has been told why */
        CHANGE_MADE,
        CHANGE_BUSY,      /* another copy of the game is playing the run that `name` gives */
        CHANGE_NOT_FOUND, /* there was nothing to resume */
    } kind;
    char name[RUN_NAME_BYTES];
    const struct screen *remedy; /* for a refusal, or NULL */
};

struct run_change current_start(struct current_run *current, struct setup setup,
                                enum origin origin);
struct run_change current_branch(struct current_run *current, const struct recording *source,
                                 uint32_t step);
struct run_change current_resume(struct current_run *current, const char *name, enum claim claim);

/* MODE_COUNT and rules 0 stand for any. */
struct run_change current_resume_latest(struct current_run *current, enum mode mode,
                                        uint32_t rules);

/* Resumes today's unfinished try if there is one, or else starts a new one. */
struct run_change current_enter_daily(struct current_run *current, enum mode mode);

/* Whether a new run may start. If not, the player is told why. */
struct run_change current_may_start(struct current_run *current);

/* Finds the unfinished daily or random run that would lose its rank if this seed were opened. */
bool current_find_at_stake(const struct current_run *current, enum mode mode, uint32_t seed,
                           struct unfinished *run);

/* Makes that run a chosen one, or says why it cannot. */
bool current_give_up_rank(struct current_run *current, const char *name);

/* Leaving scores the run if that is due, and writes the parting words. Closing only lets it go. */
void current_leave(struct current_run *current);
void current_close(struct current_run *current);

/* The lines to print on leaving: cards, and how to resume. */
void current_tell_parting(const struct current_run *current, struct text *text);

/* SCOPE_PANEL when there is no run. */
static inline enum scope current_scope(const struct current_run *current)
{
    if (current->run == NULL)
        return SCOPE_PANEL;
    return recording_is_over(run_recording(current->run))
               ? SCOPE_ENDED
               : scope_of_mode(current->play.game->setup.mode);
}

/* Whether another copy has taken the run over. Any change to the run may find that out. */
static inline bool current_is_taken(const struct current_run *current)
{
    return current->run != NULL && run_saving(current->run) == SAVING_TAKEN;
}

/* turn.c: the changes that are recorded in the run. */
void turn_play(struct current_run *current, enum action action);
void turn_walk(struct current_run *current); /* takes the steps that are due */
void turn_undo(struct current_run *current);
void turn_give_tip(struct current_run *current); /* if this moment calls for one */
void turn_retire(struct current_run *current);

/* Puts the settings' assists in force, if there is a run. */
void turn_set_assists(struct current_run *current);

/* Whether that would mark a run as assisted that so far is not. */
bool turn_assists_cost_rank(const struct current_run *current);

/* Notes that the player knows of the settings' assists. Says whether they are new to the player. */
bool turn_offer_assists(struct current_run *current);

/*
 * saving.c: the slow work that waits until a frame is drawn. Concluding scores and ranks a new
 * result, and flushing does all that is due. Both return what the environment's run_scored did.
 */
const struct screen *saving_conclude(struct current_run *current);
const struct screen *saving_flush(struct current_run *current);
int64_t saving_deadline(const struct current_run *current);

/* Takes in whatever the index has ready: the rank, and what it has recovered. */
void saving_poll(struct current_run *current);
int64_t saving_poll_deadline(const struct current_run *current);

/* Gives the profile back what the recordings have earned, if the index answers within the time. */
void saving_recover(struct current_run *current, int64_t patience);

/* run_view.c: the view of the run, in play or ended. */
struct view *current_view(const struct current_run *current, struct view_buffer *buffer);

#endif
