#include "app/opening.h"

#include <stdlib.h>
#include <string.h>

#include "app/replay/replay.h"
#include "app/runs/current.h"
#include "app/runs/progress.h"
#include "app/screens/screens.h"
#include "app/state.h"

enum {
    PROBLEMS_IN_WINDOW = 3,
};

static bool asks_for_new_run(const struct opening *opening)
{
    return opening->fresh || opening->has_seed;
}

/* Someone whose new run was refused can still make room, watch, or read the scores. */
static void offer_menu(struct session *session)
{
    struct text reason = TEXT_OF_SIZE(sizeof session->stack.error);

    text_add(&reason, "%s", session->stack.error);
    screen_open(session, &menu_screen, NULL);
    screen_refuse(session, "%s", reason.bytes);
}

static void enter_run(struct session *session, const struct opening *opening)
{
    const struct setup setup = opening->setup;

    if (opening->daily && opening->fresh)
        current_start(session, setup, ORIGIN_DAILY);
    else if (opening->daily)
        current_enter_daily(session, setup.mode);
    else if (asks_for_new_run(opening) ||
             !current_resume_latest(session, opening_mode(opening), setup.rules))
        current_start(session, setup, opening->has_seed ? ORIGIN_CHOSEN : ORIGIN_RANDOM);
    if (session_is_over(session) && session->env->refuse_run != NULL)
        offer_menu(session);
}

static void greet(struct session *session)
{
    const struct preferences *preferences = session->preferences;

    for (uint32_t i = 0; i < preferences->problem_count && i < PROBLEMS_IN_WINDOW; i++)
        messages_warn(session, TONE_BAD, "Config %s", preferences->problems[i]);
    if (preferences->problem_count > PROBLEMS_IN_WINDOW)
        messages_warn(session, TONE_BAD, "The settings screen lists more faults in the config");
    if (session->env->greeting != NULL)
        messages_warn(session, TONE_PLAIN, "%s", session->env->greeting);
}

/* With neither a board nor a screen to show, the last message says why. */
static bool begin(struct session *session, const struct opening *opening, struct text *problem)
{
    if (!progress_allows(&session->profile, session->settings, &opening->setup, problem))
        return false;
    if (opening->watch)
        screen_open(session, session->env->watch, NULL);
    else if (opening->replay != NULL)
        session_show(session, &(struct showing){.path = opening->replay});
    else
        enter_run(session, opening);
    if (session_is_over(session)) {
        text_add(problem, "%s", session->stack.error);
        return false;
    }
    greet(session);
    return true;
}

struct session *session_open(struct environment *env, struct preferences *preferences,
                             const struct opening *opening, int64_t now, struct text *problem)
{
    struct session *session = malloc(sizeof *session);

    if (session == NULL) {
        text_add(problem, "there is not enough memory to start");
        return NULL;
    }
    memset(session, 0, offsetof(struct session, builder));
    session->env = env;
    session->preferences = preferences;
    session->settings = &preferences->settings;
    session->line_by_line = preferences->settings.plain;
    session->now = session->input_at = now;
    session->stale = true;
    messages_begin(session);

    struct fault fault;
    const bool keeps_profile = profile_load(&session->profile, &env->store, &fault);

    if (!begin(session, opening, problem)) {
        free(session);
        return NULL;
    }
    if (!keeps_profile)
        messages_warn(session, TONE_BAD, "Not keeping the profile: %s", fault.reason);
    return session;
}

bool session_close(struct session *session, struct text *parting, struct text *problem)
{
    struct fault unused;

    replay_close(session);
    current_leave(session);
    backlog_close(&session->backlog);
    screen_close_all(session);
    profile_save(&session->profile, &session->env->store, &unused);
    if (session_idled_out(session) && session->env->idle_farewell != NULL)
        text_add(parting, "%s\n", session->env->idle_farewell);
    if (session->parting[0] != '\0')
        text_add(parting, "%s\n", session->parting);

    const bool saved = session->backlog.lost.kind == FAULT_NONE;

    if (!saved)
        text_add(problem, "the run was not saved: %s",
                 session_fault(session, &session->backlog.lost));
    free(session);
    return saved;
}
