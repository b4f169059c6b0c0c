/* Carries out what the parts of a session ask for: changing the run, the activity or the screen. */
#include "app/daily/daily.h"
#include "app/review/review.h"
#include "app/screens/screens.h"
#include "app/session_internal.h"
#include "engine/seed.h"
#include "store/recording/day.h"
#include "view/summary.h"

void dispatch_screen(struct session *session, const struct screen *screen)
{
    if (screen != NULL)
        screen_open(&session->screens, screen, NULL);
}

static void show_activity(struct session *session, struct activity *activity)
{
    if (activity == NULL)
        return;
    activity->beneath = session->activity;
    activity->covered = session->stack.covered;
    session->activity = activity;
    stack_cover(&session->screens, session->stack.depth);
}

static void close_activity(struct session *session)
{
    struct activity *closed = session->activity;

    session->activity = closed->beneath;
    stack_cover(&session->screens, closed->covered);
    closed->class->free(closed);
    if (session->activity != NULL)
        session->activity->class->resume(session->activity);
    else if (session->current.run != NULL)
        ui_jump(&session->ui, session->current.play.game);
    else
        ui_clear_messages(&session->ui);
}

void dispatch_close_activities(struct session *session)
{
    while (session->activity != NULL)
        close_activity(session);
}

static enum mode mode_of_run(const struct store *store, const char *name)
{
    struct header header;
    struct fault unused;

    return recording_peek(store_recording(store, name).text, &header, &unused) ? header.setup.mode
                                                                               : DEFAULT_MODE;
}

void dispatch_change(struct session *session, struct run_change change)
{
    if (change.kind == CHANGE_MADE) {
        dispatch_close_activities(session);
        screen_close_all(&session->screens);
    } else if (change.kind == CHANGE_BUSY) {
        ask_about_other_copy(&session->screens, change.name,
                             mode_of_run(&session->current.env->store, change.name), false);
    } else if (change.remedy != NULL) {
        if (session->current.run == NULL && session->stack.depth == 0)
            dispatch_screen(session, &menu_screen);
        dispatch_screen(session, change.remedy);
    }
}

static void resume(struct session *session, const struct screen_request *request)
{
    const struct run_change change =
        current_resume(&session->current, request->name,
                       request->kind == REQUEST_TAKE_OVER ? CLAIM_TAKE_OVER : CLAIM_IF_FREE);

    dispatch_change(session, change);
    if (request->kind == REQUEST_RESUME_TO_RETIRE && change.kind == CHANGE_MADE)
        ask_to_retire(&session->screens);
}

/*
 * Opening a seed shows its floors, so an unfinished daily or random run on it first gives up its
 * rank. Says whether to go on. If not, the player is being asked, or has been told why.
 */
static bool clear_the_way(struct session *session, const struct screen_request *request,
                          enum mode mode, uint32_t seed)
{
    struct unfinished run;

    if (!current_find_at_stake(&session->current, mode, seed, &run))
        return true;
    if (request->agreed)
        return current_give_up_rank(&session->current, run.name);
    ask_to_give_up_rank(&session->screens, request, &run.header);
    return false;
}

static void start(struct session *session, const struct screen_request *request)
{
    struct current_run *current = &session->current;
    const enum mode mode = request->setup.mode;
    const uint32_t seed = request->origin == ORIGIN_DAILY
                              ? seed_of_day(mode, day_of(store_now(&current->env->store)))
                              : request->setup.seed;

    /* No rank is given up for a run that may not start. */
    const struct run_change allowed =
        request->agreed ? current_may_start(current) : (struct run_change){.kind = CHANGE_MADE};

    if (allowed.kind == CHANGE_REFUSED)
        dispatch_change(session, allowed);
    else if (request->origin == ORIGIN_RANDOM || clear_the_way(session, request, mode, seed))
        dispatch_change(session, current_start(current, request->setup, request->origin));
}

/* While the player is being asked, the question owns the activity. */
static void open_activity(struct session *session, const struct screen_request *request)
{
    struct activity *activity = request->activity;
    const struct setup *shown =
        activity->class->reveals != NULL ? activity->class->reveals(activity) : NULL;

    if (shown == NULL || clear_the_way(session, request, shown->mode, shown->seed)) {
        show_activity(session, activity);
        if (request->agreed)
            activity->class->resume(activity);
        return;
    }
    if (request->agreed)
        activity->class->free(activity);
    if (session->current.run != NULL)
        ui_jump(&session->ui, session->current.play.game);
}

/* A fresh run has nothing to lose, unless it is the day's one try. */
static void change_assists(struct session *session, bool agreed)
{
    struct current_run *current = &session->current;
    const bool changed = turn_offer_assists(current);

    if (agreed || !turn_assists_cost_rank(current) ||
        (changed && game_standing(current->play.game).turn == 0 &&
         run_recording(current->run)->header.origin != ORIGIN_DAILY))
        turn_set_assists(current);
    else if (changed)
        ask_to_add_assists(&session->screens);
    if (agreed)
        screen_close_all(&session->screens);
}

static void carry_out(struct session *session, const struct screen_request *request)
{
    struct current_run *current = &session->current;

    switch (request->kind) {
    case REQUEST_NONE:
        break;
    case REQUEST_START:
        start(session, request);
        break;
    case REQUEST_DAILY:
        dispatch_change(session, current_enter_daily(current, request->setup.mode));
        break;
    case REQUEST_RESUME:
    case REQUEST_RESUME_TO_RETIRE:
    case REQUEST_TAKE_OVER:
        resume(session, request);
        break;
    case REQUEST_BRANCH:
        dispatch_change(session, current_branch(current, request->recording, request->step));
        break;
    case REQUEST_RETIRE:
        turn_retire(current);
        screen_close_all(&session->screens);
        break;
    case REQUEST_ASSISTS:
        change_assists(session, request->agreed);
        break;
    case REQUEST_SHOW:
        open_activity(session, request);
        break;
    case REQUEST_QUIT:
        session->over = true;
        break;
    }
}

static void give_up_run(struct session *session)
{
    const enum mode mode = session->current.play.game->setup.mode;
    struct text name = TEXT_OF_SIZE(RUN_NAME_BYTES);

    text_add(&name, "%s", run_name(session->current.run));
    dispatch_close_activities(session);
    current_close(&session->current);
    screen_close_all(&session->screens);
    ask_about_other_copy(&session->screens, name.bytes, mode, true);
    session->stale = true;
}

/* A daily ends on its result, which needs the score. A question about that score goes on top. */
static void show_daily_result(struct session *session)
{
    struct current_run *current = &session->current;
    const struct recording *recording = current->run != NULL ? run_recording(current->run) : NULL;

    if (recording == NULL || recording->result == RESULT_NONE || current->result_shown)
        return;
    current->result_shown = true;
    if (recording->result == RESULT_RETIRED || header_daily_day(&recording->header) == 0)
        return;

    const struct screen *question = saving_conclude(current);

    current->play.walk.going = false;
    show_outcome(&session->screens, recording, run_name(current->run));
    dispatch_screen(session, question);
    session->stale = true;
}

void dispatch_pending(struct session *session)
{
    const struct screen_request request = session->screens.request;

    session->screens.request.kind = REQUEST_NONE;
    carry_out(session, &request);
    if (current_is_taken(&session->current))
        give_up_run(session);
    show_daily_result(session);

    /* A front end that cannot redraw needs the rank before it prints the result. */
    if (!session->ui.medium.redraws)
        dispatch_screen(session, saving_conclude(&session->current));
}

void dispatch_play(struct session *session, enum command outcome)
{
    if (session->activity != NULL)
        session->activity->class->play_outcome(session->activity, outcome);
    else if (command_is_action(outcome))
        turn_play(&session->current, (enum action)outcome);
    else if (outcome == COMMAND_TRAVEL)
        turn_walk(&session->current);
    else if (outcome == COMMAND_UNDO)
        turn_undo(&session->current);
    else if (outcome == COMMAND_NEW_RUN)
        ask_for_new_run(&session->screens);
    else if (outcome == COMMAND_MENU)
        dispatch_screen(session, &menu_screen);
}

/* Only a replay leaves more than closing to the session. */
static void dispatch_activity(struct session *session, enum command command)
{
    struct activity *activity = session->activity;
    const enum command outcome = activity->class->command(activity, command);

    if (outcome == COMMAND_MENU)
        close_activity(session);
    else if (outcome == COMMAND_REVIEW)
        show_review(&session->screens, replay_recording(activity));
    else if (outcome == COMMAND_WAY_OUT)
        show_way_out(&session->screens, replay_recording(activity));
}

/* The death has been scored already, so undoing it starts a practice run. */
static void undo_death(struct session *session, const struct recording *recording)
{
    if (recording->result != RESULT_DEAD)
        ui_say(&session->ui, TONE_PLAIN, "Only a death can be undone");
    else if (!recording->assists.undo)
        ui_say(&session->ui, TONE_PLAIN, "Undo is an assist, and was off in this run");
    else
        dispatch_change(session, current_branch(&session->current, recording,
                                                history_length(recording->history) - 1));
}

static void dispatch_ended(struct session *session, enum command command)
{
    const struct recording *recording = run_recording(session->current.run);
    const struct setup setup = recording->header.setup;

    if (command == COMMAND_REROLL || command == COMMAND_NEW_RUN)
        screen_start_run(&session->screens, progress_fit(&session->progress, setup), ORIGIN_RANDOM);
    else if (command == COMMAND_RETRY)
        play_same_game(&session->screens, &recording->header);
    else if (command == COMMAND_OTHER_MODE)
        begin_run(&session->screens, (setup.mode + 1) % MODE_COUNT, ORIGIN_RANDOM, 0);
    else if (command == COMMAND_WAY_OUT)
        show_way_out(&session->screens, recording);
    else if (command == COMMAND_LEARN)
        show_lessons(&session->screens, setup.mode);
    else if (command == COMMAND_REVIEW)
        show_review(&session->screens, recording);
    else if (command == COMMAND_SHARE)
        show_card(&session->screens, recording);
    else if (command == COMMAND_COMPARE)
        show_outcome(&session->screens, recording, run_name(session->current.run));
    else if (command == COMMAND_UNDO)
        undo_death(session, recording);
    else if (command == COMMAND_MENU)
        dispatch_screen(session, &menu_screen);
}

void dispatch_command(struct session *session, enum command command)
{
    if (command == COMMAND_HELP)
        dispatch_screen(session, &help_screen);
    else if (command == COMMAND_BUILD)
        dispatch_screen(session, &build_screen);
    else if (session->activity != NULL)
        dispatch_activity(session, command);
    else if (current_scope(&session->current) == SCOPE_ENDED)
        dispatch_ended(session, command);
    else
        dispatch_play(session, play_command(&session->current.play, command));
}
