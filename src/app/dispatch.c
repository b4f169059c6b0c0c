/* Carries out what the parts of a session ask for: changing the run, the activity or the screen. */
#include "app/screens/screens.h"
#include "app/session_internal.h"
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

static void carry_out(struct session *session, const struct screen_request *request)
{
    struct current_run *current = &session->current;

    switch (request->kind) {
    case REQUEST_NONE:
        break;
    case REQUEST_START:
        dispatch_change(session, current_start(current, request->setup, request->origin));
        break;
    case REQUEST_DAILY:
        dispatch_change(session, current_enter_daily(current, request->setup.mode));
        break;
    case REQUEST_RESUME:
    case REQUEST_RESUME_TO_RETIRE:
    case REQUEST_TAKE_OVER:
        resume(session, request);
        break;
    case REQUEST_RETIRE:
        turn_retire(current);
        screen_close_all(&session->screens);
        break;
    case REQUEST_ASSISTS:
        turn_set_assists(current);
        break;
    case REQUEST_SHOW:
        show_activity(session, request->activity);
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

void dispatch_pending(struct session *session)
{
    const struct screen_request request = session->screens.request;

    session->screens.request.kind = REQUEST_NONE;
    carry_out(session, &request);
    if (current_is_taken(&session->current))
        give_up_run(session);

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
    else if (outcome == COMMAND_WAY_OUT)
        show_activity(session, replay_open_way_out(&session->ui, replay_recording(activity)));
    else if (outcome == COMMAND_TAKE_OVER)
        dispatch_change(session, current_branch(&session->current, replay_recording(activity),
                                                replay_branch_step(activity)));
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

    if (command == COMMAND_REROLL || command == COMMAND_NEW_RUN || command == COMMAND_RETRY)
        screen_start_run(&session->screens, progress_fit(&session->progress, setup),
                         command == COMMAND_RETRY ? ORIGIN_CHOSEN : ORIGIN_RANDOM);
    else if (command == COMMAND_OTHER_MODE)
        begin_run(&session->screens, (setup.mode + 1) % MODE_COUNT, ORIGIN_RANDOM, 0);
    else if (command == COMMAND_WAY_OUT)
        show_activity(session, replay_open_way_out(&session->ui, recording));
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
