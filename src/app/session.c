/* A session's clock and its view. */
#include "app/screens/screens.h"
#include "app/session_internal.h"

const struct environment *session_environment(const struct session *session)
{
    return session->current.env;
}

const char *session_take_copy(struct session *session)
{
    const bool due = session->ui.copy_is_due;

    session->ui.copy_is_due = false;
    return due ? session->ui.copied : NULL;
}

void session_set_panel_width(struct session *session, uint32_t columns)
{
    session->ui.panel_width = columns;
    session->stale = true;
}

void session_set_hidden(struct session *session, bool hidden)
{
    session->hidden = hidden;
    if (hidden && session->current.play.walk.going) {
        session->current.play.walk.going = false;
        session->stale = true;
    }
}

static int64_t idle_deadline(const struct session *session)
{
    const int64_t limit = session->current.env->idle_limit;

    return limit > 0 ? session->input_at + limit : NO_DEADLINE;
}

bool session_idled_out(const struct session *session)
{
    return session->ui.now >= idle_deadline(session);
}

bool session_is_over(const struct session *session)
{
    return session->over || session_idled_out(session) ||
           (session->current.run == NULL && session->activity == NULL && session->stack.depth == 0);
}

static int64_t activity_deadline(const struct session *session)
{
    return session->activity == NULL || session->ui.has_panel
               ? NO_DEADLINE
               : session->activity->class->deadline(session->activity);
}

int64_t session_deadline(const struct session *session)
{
    int64_t deadline = session->current.redraw_due ? session->ui.now : idle_deadline(session);

    if (session->current.play.walk.going)
        deadline = clock_sooner(deadline, session->current.play.walk.next_at);
    deadline = clock_sooner(deadline, saving_deadline(&session->current));
    deadline = clock_sooner(deadline, saving_poll_deadline(&session->current));
    deadline = clock_sooner(deadline, activity_deadline(session));
    return clock_sooner(deadline, stack_deadline(&session->stack));
}

void session_tick(struct session *session, int64_t now)
{
    struct text problem = TEXT_OF_SIZE(sizeof session->ui.error);

    if (now < session_deadline(session))
        return;
    session->ui.now = now;
    session->stale = true;
    session->current.redraw_due = false;
    ui_begin_messages(&session->ui);
    if (now >= saving_deadline(&session->current))
        dispatch_screen(session, saving_flush(&session->current));
    if (now >= saving_poll_deadline(&session->current))
        saving_poll(&session->current);
    if (session->current.play.walk.going && now >= session->current.play.walk.next_at)
        turn_walk(&session->current);
    if (now >= activity_deadline(session) &&
        !session->activity->class->tick(session->activity, &problem)) {
        dispatch_close_activities(session);
        ui_refuse(&session->ui, "%s", problem.bytes);
    }
    stack_tick(&session->screens);
    dispatch_pending(session);
}

void session_idle(struct session *session)
{
    struct fault unused;

    if (session->current.run == NULL)
        return;
    if (run_saving(session->current.run) == SAVING_WELL)
        dispatch_screen(session, saving_flush(&session->current));
    saving_poll(&session->current);
    dispatch_pending(session);
    session->stale |= session->current.redraw_due;
    if (session->current.run != NULL && run_saving(session->current.run) == SAVING_WELL)
        profile_save(&session->progress.profile, &session->current.env->store, &unused);
    if (session->current.run != NULL)
        run_deal_ahead(session->current.run);
}

const char *session_menu_name(const struct session *session, uint32_t index)
{
    const bool on_board =
        session->stack.depth == 0 && session->activity == NULL && session->current.run != NULL;

    return on_board ? menu_name(&session->screens, index) : NULL;
}

const struct view *session_view(struct session *session)
{
    struct view_buffer *buffer = &session->buffer;
    struct view *view = &buffer->view;
    const struct run *run = session->current.run;

    if (!session->stale)
        return view;
    if (session->activity != NULL)
        session->activity->class->view(session->activity, buffer);
    else if (run != NULL)
        current_view(&session->current, buffer);
    else
        view_begin(buffer, &session->ui, NULL);
    if (run != NULL && run_saving(run) == SAVING_BEHIND)
        view->trouble = builder_print(&buffer->builder, "Not saving: %s", run_fault(run)->reason);
    view->panel = stack_fill(&session->screens, &buffer->builder);
    view->panel_serial = session->stack.serial;
    session->stale = false;
    return view;
}
