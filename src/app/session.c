/* A session's clock, and what all of its parts ask of it. */
#include "app/play/walk.h"
#include "app/replay/replay.h"
#include "app/runs/saving.h"
#include "app/state.h"
#include "present/words.h"
#include "util/clock.h"

struct environment *session_environment(struct session *session)
{
    return session->env;
}

void session_set_hidden(struct session *session, bool hidden)
{
    session->hidden = hidden;
    if (hidden && session->walk.going) {
        session->walk.going = false;
        session->stale = true;
    }
}

static int64_t idle_deadline(const struct session *session)
{
    const int64_t limit = session->env->idle_limit;

    return limit > 0 ? session->input_at + limit : NO_DEADLINE;
}

bool session_idled_out(const struct session *session)
{
    return session->now >= idle_deadline(session);
}

bool session_is_over(const struct session *session)
{
    return session->over || session_idled_out(session) ||
           (session->run == NULL && session->replay == NULL && session->stack.depth == 0);
}

int64_t session_deadline(const struct session *session)
{
    int64_t deadline = session->redraw_due ? session->now : idle_deadline(session);

    if (session->walk.going)
        deadline = clock_sooner(deadline, session->walk.next_at);
    deadline = clock_sooner(deadline, saving_deadline(session));
    deadline = clock_sooner(deadline, replay_deadline(session));
    return clock_sooner(deadline, stack_deadline(&session->stack));
}

void session_tick(struct session *session, int64_t now)
{
    if (now < session_deadline(session))
        return;
    session->now = now;
    session->stale = true;
    session->redraw_due = false;
    messages_begin(session);
    if (now >= saving_deadline(session))
        saving_flush(session);
    if (session->walk.going && now >= session->walk.next_at)
        walk_on(session);
    if (now >= replay_deadline(session))
        replay_tick(session);
    stack_tick(session);
}

void session_idle(struct session *session)
{
    struct fault unused;

    if (session->run == NULL)
        return;
    if (run_saving(session->run) == SAVING_WELL)
        saving_flush(session);
    if (session->run != NULL && run_saving(session->run) == SAVING_WELL)
        profile_save(&session->profile, &session->env->store, &unused);
    if (session->run != NULL)
        run_deal_ahead(session->run);
}

enum scope session_scope(const struct session *session)
{
    if (session->replay != NULL)
        return SCOPE_REPLAY;
    if (session->run == NULL)
        return SCOPE_PANEL;
    if (recording_is_over(run_recording(session->run)))
        return SCOPE_ENDED;
    return session_game(session)->setup.mode == MODE_CRYPT ? SCOPE_CRYPT : SCOPE_TOWER;
}

void session_cut(struct session *session)
{
    struct last_turn *turn = &session->last_turn;

    turn->serial++;
    turn->events.count = 0;
    if (session->replay != NULL)
        turn->before = *replay_game(session->replay);
    else if (session->run != NULL)
        turn->before = *session_game(session);
    session->stale = true;
    messages_clear(session);
}

static enum tone tone_of(const struct event *event)
{
    switch (event->kind) {
    case EVENT_PLAYER_HURT:
    case EVENT_PLAYER_DIED:
        return TONE_BAD;
    case EVENT_POTION:
    case EVENT_HEAL:
    case EVENT_SPEED_BONUS:
    case EVENT_KIT_EARNED:
        return event->amount > 0 || event->kind == EVENT_KIT_EARNED ? TONE_GOOD : TONE_PLAIN;
    default:
        return TONE_PLAIN;
    }
}

/* In the tower an old message would tell of marks that are gone, so each turn clears them. */
void session_tell_turn(struct session *session, const struct game *after)
{
    struct last_turn *turn = &session->last_turn;
    const enum news least = session->line_by_line ? NEWS_DETAIL : NEWS_MAIN;

    turn->serial++;
    turn->since = session->now;
    if (session->window.shown.lasting || after->setup.mode == MODE_TOWER)
        messages_clear(session);
    for (uint32_t i = 0; i < turn->events.count; i++) {
        const struct event *event = &turn->events.list[i];
        struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

        if (words_news(&text, after, event) >= least)
            session_say(session, tone_of(event), "%s", text.bytes);
    }
}
