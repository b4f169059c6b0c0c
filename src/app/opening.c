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
static void offer_menu(struct sitting *sitting)
{
    struct text reason = TEXT_OF_SIZE(sizeof sitting->stack.error);

    text_add(&reason, "%s", sitting->stack.error);
    screen_open(sitting, &menu_screen, NULL);
    screen_refuse(sitting, "%s", reason.bytes);
}

static void enter_run(struct sitting *sitting, const struct opening *opening)
{
    const struct setup setup = opening->setup;

    if (opening->daily && opening->fresh)
        current_start(sitting, setup, ORIGIN_DAILY);
    else if (opening->daily)
        current_enter_daily(sitting, setup.mode);
    else if (asks_for_new_run(opening) ||
             !current_resume_latest(sitting, opening_mode(opening), setup.rules))
        current_start(sitting, setup, opening->has_seed ? ORIGIN_CHOSEN : ORIGIN_RANDOM);
    if (sitting_is_over(sitting) && sitting->venue->refuse_run != NULL)
        offer_menu(sitting);
}

static void greet(struct sitting *sitting)
{
    const struct preferences *preferences = sitting->preferences;

    for (uint32_t i = 0; i < preferences->problem_count && i < PROBLEMS_IN_WINDOW; i++)
        messages_warn(sitting, TONE_BAD, "Config %s", preferences->problems[i]);
    if (preferences->problem_count > PROBLEMS_IN_WINDOW)
        messages_warn(sitting, TONE_BAD, "The settings screen lists more faults in the config");
    if (sitting->venue->greeting != NULL)
        messages_warn(sitting, TONE_PLAIN, "%s", sitting->venue->greeting);
}

/* With neither a board nor a screen to show, the last message says why. */
static bool begin(struct sitting *sitting, const struct opening *opening, struct text *problem)
{
    if (!progress_allows(&sitting->profile, sitting->settings, &opening->setup, problem))
        return false;
    if (opening->watch)
        screen_open(sitting, sitting->venue->watch, NULL);
    else if (opening->replay != NULL)
        sitting_show(sitting, &(struct showing){.path = opening->replay});
    else
        enter_run(sitting, opening);
    if (sitting_is_over(sitting)) {
        text_add(problem, "%s", sitting->stack.error);
        return false;
    }
    greet(sitting);
    return true;
}

struct sitting *sitting_open(struct venue *venue, struct preferences *preferences,
                             const struct opening *opening, int64_t now, struct text *problem)
{
    struct sitting *sitting = malloc(sizeof *sitting);

    if (sitting == NULL) {
        text_add(problem, "there is not enough memory to start");
        return NULL;
    }
    memset(sitting, 0, offsetof(struct sitting, sheet));
    sitting->venue = venue;
    sitting->preferences = preferences;
    sitting->settings = &preferences->settings;
    sitting->line_by_line = preferences->settings.plain;
    sitting->now = sitting->input_at = now;
    sitting->stale = true;
    messages_begin(sitting);

    struct fault fault;
    const bool keeps_profile = profile_load(&sitting->profile, &venue->store, &fault);

    if (!begin(sitting, opening, problem)) {
        free(sitting);
        return NULL;
    }
    if (!keeps_profile)
        messages_warn(sitting, TONE_BAD, "Not keeping the profile: %s", fault.reason);
    return sitting;
}

bool sitting_close(struct sitting *sitting, struct text *parting, struct text *problem)
{
    struct fault unused;

    replay_close(sitting);
    current_leave(sitting);
    backlog_close(&sitting->backlog);
    screen_close_all(sitting);
    profile_save(&sitting->profile, &sitting->venue->store, &unused);
    if (sitting_idled_out(sitting) && sitting->venue->idle_farewell != NULL)
        text_add(parting, "%s\n", sitting->venue->idle_farewell);
    if (sitting->parting[0] != '\0')
        text_add(parting, "%s\n", sitting->parting);

    const bool saved = sitting->backlog.lost.kind == FAULT_NONE;

    if (!saved)
        text_add(problem, "the run was not saved: %s",
                 sitting_fault(sitting, &sitting->backlog.lost));
    free(sitting);
    return saved;
}
