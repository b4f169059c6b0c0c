#include "app/runs/current.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "app/play/tips.h"
#include "app/play/turn.h"
#include "app/replay/replay.h"
#include "app/runs/progress.h"
#include "app/runs/saving.h"
#include "app/screens/screens.h"
#include "app/state.h"
#include "engine/seed.h"
#include "store/runs/runs.h"
#include "view/summary.h"

enum {
    RUNS_AT_A_TIME = 16,
};

static void close_run(struct session *session)
{
    struct environment *env = session->env;

    backlog_release(&session->backlog, session->run);
    session->run = NULL;
    session->walk.going = false;
    session->stale = true;
    if (env->run_closed != NULL)
        env->run_closed(env);
}

bool current_yield_if_taken(struct session *session)
{
    struct text name = TEXT_OF_SIZE(RUN_NAME_BYTES);

    if (run_saving(session->run) != SAVING_TAKEN)
        return false;

    const enum mode mode = session_game(session)->setup.mode;

    text_add(&name, "%s", run_name(session->run));
    close_run(session);
    replay_close(session);
    screen_close_all(session);
    ask_about_other_copy(session, name.bytes, mode, true);
    return true;
}

void current_leave(struct session *session)
{
    saving_conclude(session);
    if (session->run == NULL)
        return;

    const bool has_moves = game_standing(session_game(session)).turn > 0;

    if (has_moves || !session->parting_has_moves) {
        struct text parting = text_in(session->parting, sizeof session->parting);

        summary_parting(&parting, run_recording(session->run), session->env->command);
        session->parting_has_moves = has_moves;
    }
    close_run(session);
}

/* Leaving a run writes to it, which would make it the one to resume. */
static void leave_for(struct session *session, const struct run *next)
{
    if (session->run == NULL)
        return;
    current_leave(session);
    runs_make_latest(&session->env->store, run_name(next));
}

static bool adopt(struct session *session, struct run *run, const struct fault *fault)
{
    struct environment *env = session->env;

    if (run == NULL) {
        screen_refuse(session, "%s", session_fault(session, fault));
        return false;
    }
    replay_close(session);
    leave_for(session, run);
    screen_close_all(session);
    session->run = run;
    session->ranking = (struct ranking){.result = run_recording(run)->result};
    session->intention = (struct intention){0};
    progress_begin(session);
    tips_begin(session);
    turn_set_assists(session);
    session_cut(session);
    if (env->run_opened != NULL)
        env->run_opened(env, store_recording(&env->store, run_name(run)).text);
    return true;
}

static bool may_start(struct session *session)
{
    struct environment *env = session->env;
    const char *refusal = env->refuse_run != NULL ? env->refuse_run(env) : NULL;

    if (refusal != NULL)
        screen_refuse(session, "%s", refusal);
    return refusal == NULL;
}

bool current_start(struct session *session, struct setup setup, enum origin origin)
{
    const bool follows_another = session->run != NULL;
    struct fault fault;

    if (setup.rules == 0)
        setup.rules = mode_latest_rules(setup.mode);
    if (!may_start(session) ||
        !adopt(session, run_start(&session->env->store, setup, origin, time(NULL), &fault), &fault))
        return false;

    const enum origin earned = run_recording(session->run)->header.origin;

    if (earned == ORIGIN_DAILY)
        session_say(session, TONE_PLAIN, "Today's daily: this is the try that counts");
    else if (origin == ORIGIN_DAILY)
        session_say(session, TONE_PLAIN, "Today's daily again: only your first try counts");
    else if (follows_another && origin == ORIGIN_RANDOM)
        session_say(session, TONE_PLAIN, "The %s rearranged itself", mode_name(setup.mode));
    else if (follows_another)
        session_say(session, TONE_PLAIN, "Seed " SEED_FORMAT ", from the start", setup.seed);
    tips_give(session);
    return true;
}

bool current_branch(struct session *session, const struct recording *source, uint32_t step)
{
    struct fault fault;

    if (!may_start(session) ||
        !adopt(session, run_branch(&session->env->store, source, step, time(NULL), &fault), &fault))
        return false;
    session_say(session, TONE_PLAIN, "You take over: this is practice, and is not ranked");
    return true;
}

static void welcome_back(struct session *session)
{
    if (game_standing(session_game(session)).turn > 0)
        session_say(session, TONE_PLAIN, "Run %" PRIu32 " resumed",
                    run_recording(session->run)->header.number);
}

static enum mode mode_of_run(const struct session *session, const char *name)
{
    struct header header;
    struct fault unused;

    if (!recording_peek(store_recording(&session->env->store, name).text, &header, &unused))
        return MODE_CRYPT;
    return header.setup.mode;
}

void current_resume(struct session *session, const char *name, enum claim claim)
{
    struct fault fault = {0};

    if (session->run != NULL && strcmp(name, run_name(session->run)) == 0) {
        screen_close_all(session);
        return;
    }

    struct run *run = backlog_reclaim(&session->backlog, name);

    if (run == NULL)
        run = run_resume(&session->env->store, name, claim, &fault);
    if (run == NULL && fault.kind == FAULT_BUSY && claim == CLAIM_IF_FREE)
        ask_about_other_copy(session, name, mode_of_run(session, name), false);
    else if (adopt(session, run, &fault))
        welcome_back(session);
}

bool current_resume_latest(struct session *session, enum mode mode, uint32_t rules)
{
    struct resumed resumed = runs_resume_latest(&session->env->store, mode);
    struct fault unused;

    if (resumed.skipped.kind != FAULT_NONE)
        messages_warn(session, TONE_BAD, "Left untouched: %s",
                      session->env->remote ? resumed.skipped.reason
                                           : summary_short_fault(&resumed.skipped));
    if (resumed.busy) {
        ask_about_other_copy(session, resumed.name, mode_of_run(session, resumed.name), false);
        return true;
    }
    if (resumed.run == NULL)
        return false;
    if (rules != 0 && run_recording(resumed.run)->header.setup.rules != rules) {
        run_close(resumed.run, &unused);
        return false;
    }
    adopt(session, resumed.run, &unused);
    welcome_back(session);
    return true;
}

static bool is_todays_daily(const struct unfinished *run, enum mode mode)
{
    return run->fault.kind == FAULT_NONE && run->header.origin == ORIGIN_DAILY &&
           run->header.setup.mode == mode && day_of(run->header.started) == day_of(time(NULL));
}

/* Today's try was last played today, so the search stops at the first older run. */
void current_enter_daily(struct session *session, enum mode mode)
{
    struct unfinished runs[RUNS_AT_A_TIME];
    size_t skipped = 0;
    size_t count;

    do {
        count = runs_list_unfinished(&session->env->store, skipped, runs, RUNS_AT_A_TIME);
        skipped += count;
        for (size_t i = 0; i < count; i++) {
            if (is_todays_daily(&runs[i], mode)) {
                current_resume(session, runs[i].name, CLAIM_IF_FREE);
                return;
            }
        }
    } while (count == RUNS_AT_A_TIME && day_of(runs[count - 1].played) >= day_of(time(NULL)));
    current_start(session, (struct setup){.mode = mode}, ORIGIN_DAILY);
}
