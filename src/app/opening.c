/* Opening and closing a session. */
#include <stdlib.h>
#include <unistd.h>

#include "app/daily/daily.h"
#include "app/review/review.h"
#include "app/screens/screens.h"
#include "app/session_internal.h"

enum {
    PROBLEMS_IN_WINDOW = 3,
    UNLOCK_PATIENCE = 60000, /* milliseconds */
    CLOSING_PATIENCE = 200,
};

/* Someone whose new run was refused can still make room, watch, or read the scores. */
static void offer_menu(struct session *session)
{
    struct text reason = TEXT_OF_SIZE(sizeof session->ui.error);

    text_add(&reason, "%s", session->ui.error);
    dispatch_screen(session, &menu_screen);
    ui_refuse(&session->ui, "%s", reason.bytes);
}

static void enter_run(struct session *session, const struct opening *opening)
{
    const struct setup setup = opening->setup;
    struct run_change change = {.kind = CHANGE_NOT_FOUND};

    if (opening->daily && !opening->fresh)
        change = current_enter_daily(&session->current, setup.mode);
    else if (!opening->fresh && !opening->has_seed)
        change = current_resume_latest(&session->current, opening_mode(opening), setup.rules);
    if (change.kind != CHANGE_NOT_FOUND)
        dispatch_change(session, change);
    else if (opening->daily)
        screen_start_run(&session->screens, setup, ORIGIN_DAILY);
    else
        screen_start_run(&session->screens, setup,
                         opening->has_seed ? ORIGIN_CHOSEN : ORIGIN_RANDOM);
}

/* What is locked may only have been lost from the profile. */
static bool is_unlocked(struct session *session, const struct setup *setup, struct text *problem)
{
    struct text unused = TEXT_OF_SIZE(1);

    if (!progress_allows(&session->progress, setup, &unused))
        saving_recover(&session->current, UNLOCK_PATIENCE);
    return progress_allows(&session->progress, setup, problem);
}

static void greet(struct session *session)
{
    const struct preferences *preferences = session->screens.preferences;

    for (uint32_t i = 0; i < preferences->problem_count && i < PROBLEMS_IN_WINDOW; i++)
        ui_warn(&session->ui, TONE_BAD, "Config %s", preferences->problems[i]);
    if (preferences->problem_count > PROBLEMS_IN_WINDOW)
        ui_warn(&session->ui, TONE_BAD, "The settings screen lists more faults in the config");
    if (session->current.env->greeting != NULL)
        ui_warn(&session->ui, TONE_PLAIN, "%s", session->current.env->greeting);
}

/* Fails when there is neither a board nor a screen to show. The last refusal is then the reason. */
static bool begin(struct session *session, const struct opening *opening, struct text *problem)
{
    if (!is_unlocked(session, &opening->setup, problem))
        return false;
    if (opening->watch)
        dispatch_screen(session, session->current.env->watch);
    else if (opening->learn)
        show_lessons(&session->screens, opening->setup.mode);
    else if (opening->puzzles)
        serve_puzzles(&session->screens, opening_mode(opening), opening->setup.rules);
    else if (opening->puzzle.rules != 0)
        show_puzzle(&session->screens, opening->puzzle);
    else if (opening->day != 0)
        play_day(&session->screens, opening->setup, opening->day);
    else if (opening->review != NULL)
        show_review_of_file(&session->screens, opening->review);
    else if (opening->replay != NULL)
        screen_show_replay(&session->screens, &(struct replay_source){.path = opening->replay});
    else
        enter_run(session, opening);
    dispatch_pending(session);
    if (session_is_over(session) && opening->replay == NULL && opening->review == NULL &&
        opening->puzzle.rules == 0 && opening->day == 0 && session->current.env->refuse_run != NULL)
        offer_menu(session);
    if (session_is_over(session)) {
        text_add(problem, "%s", session->ui.error);
        return false;
    }
    greet(session);
    return true;
}

struct session *session_open(struct environment *env, struct preferences *preferences,
                             struct medium medium, const struct opening *opening, int64_t now,
                             struct text *problem)
{
    struct session *session = calloc(1, sizeof *session);

    if (session == NULL) {
        text_add(problem, "there is not enough memory to start");
        return NULL;
    }
    session->ui.settings = session->progress.settings = &preferences->settings;
    session->ui.medium = medium;
    session->ui.now = session->input_at = now;
    session->progress.store = &env->store;
    session->current =
        (struct current_run){.env = env, .ui = &session->ui, .progress = &session->progress};
    session->screens = (struct screen_context){
        .env = env,
        .preferences = preferences,
        .ui = &session->ui,
        .current = &session->current,
        .progress = &session->progress,
        .view = &session->buffer.view,
        .stack = &session->stack,
    };
    session->stale = true;
    ui_begin_messages(&session->ui);

    struct fault fault;
    const bool keeps_profile = profile_load(&session->progress.profile, &env->store, &fault);

    if (profile_get(&session->progress.profile, "player_id") == 0 &&
        access(store_file(&env->store, "runs").text, F_OK) == 0)
        session->current.recovery = RECOVERY_URGENT;
    if (!begin(session, opening, problem)) {
        free(session);
        return NULL;
    }
    if (!keeps_profile)
        ui_warn(&session->ui, TONE_BAD, "Not keeping the profile: %s", fault.reason);
    return session;
}

bool session_close(struct session *session, struct text *parting, struct text *problem)
{
    struct fault unused;

    dispatch_close_activities(session);
    current_leave(&session->current);
    backlog_close(&session->current.backlog);
    screen_close_all(&session->screens);
    if (session->current.recovery == RECOVERY_AWAITED)
        saving_recover(&session->current, CLOSING_PATIENCE);
    profile_save(&session->progress.profile, &session->current.env->store, &unused);
    if (session_idled_out(session) && session->current.env->idle_farewell != NULL)
        text_add(parting, "%s\n", session->current.env->idle_farewell);
    current_tell_parting(&session->current, parting);

    const bool saved = session->current.backlog.lost.kind == FAULT_NONE;

    if (!saved)
        text_add(problem, "the run was not saved: %s",
                 environment_fault(session->current.env, &session->current.backlog.lost));
    free(session);
    return saved;
}
