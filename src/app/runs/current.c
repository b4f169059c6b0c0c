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

static void close_run(struct sitting *sitting)
{
    struct venue *venue = sitting->venue;

    backlog_release(&sitting->backlog, sitting->run);
    sitting->run = NULL;
    sitting->walk.going = false;
    sitting->stale = true;
    if (venue->run_closed != NULL)
        venue->run_closed(venue);
}

bool current_yield_if_taken(struct sitting *sitting)
{
    struct text name = TEXT_OF_SIZE(RUN_NAME_BYTES);

    if (run_saving(sitting->run) != SAVING_TAKEN)
        return false;

    const enum mode mode = sitting_game(sitting)->setup.mode;

    text_add(&name, "%s", run_name(sitting->run));
    close_run(sitting);
    replay_close(sitting);
    screen_close_all(sitting);
    ask_about_other_copy(sitting, name.bytes, mode, true);
    return true;
}

void current_leave(struct sitting *sitting)
{
    saving_conclude(sitting);
    if (sitting->run == NULL)
        return;

    const bool has_moves = game_standing(sitting_game(sitting)).turn > 0;

    if (has_moves || !sitting->parting_has_moves) {
        struct text parting = text_in(sitting->parting, sizeof sitting->parting);

        summary_parting(&parting, run_recording(sitting->run), sitting->venue->command);
        sitting->parting_has_moves = has_moves;
    }
    close_run(sitting);
}

/* Leaving a run writes to it, which would make it the one to resume. */
static void leave_for(struct sitting *sitting, const struct run *next)
{
    if (sitting->run == NULL)
        return;
    current_leave(sitting);
    runs_make_latest(&sitting->venue->store, run_name(next));
}

static bool adopt(struct sitting *sitting, struct run *run, const struct fault *fault)
{
    struct venue *venue = sitting->venue;

    if (run == NULL) {
        screen_refuse(sitting, "%s", sitting_fault(sitting, fault));
        return false;
    }
    replay_close(sitting);
    leave_for(sitting, run);
    screen_close_all(sitting);
    sitting->run = run;
    sitting->ranking = (struct ranking){.result = run_recording(run)->result};
    sitting->intention = (struct intention){0};
    progress_begin(sitting);
    tips_begin(sitting);
    turn_set_assists(sitting);
    sitting_cut(sitting);
    if (venue->run_opened != NULL)
        venue->run_opened(venue, store_recording(&venue->store, run_name(run)).text);
    return true;
}

static bool may_start(struct sitting *sitting)
{
    struct venue *venue = sitting->venue;
    const char *refusal = venue->refuse_run != NULL ? venue->refuse_run(venue) : NULL;

    if (refusal != NULL)
        screen_refuse(sitting, "%s", refusal);
    return refusal == NULL;
}

bool current_start(struct sitting *sitting, struct setup setup, enum origin origin)
{
    const bool follows_another = sitting->run != NULL;
    struct fault fault;

    if (setup.rules == 0)
        setup.rules = mode_latest_rules(setup.mode);
    if (!may_start(sitting) ||
        !adopt(sitting, run_start(&sitting->venue->store, setup, origin, time(NULL), &fault),
               &fault))
        return false;

    const enum origin earned = run_recording(sitting->run)->header.origin;

    if (earned == ORIGIN_DAILY)
        sitting_say(sitting, TONE_PLAIN, "Today's daily: this is the try that counts");
    else if (origin == ORIGIN_DAILY)
        sitting_say(sitting, TONE_PLAIN, "Today's daily again: only your first try counts");
    else if (follows_another && origin == ORIGIN_RANDOM)
        sitting_say(sitting, TONE_PLAIN, "The %s rearranged itself", mode_name(setup.mode));
    else if (follows_another)
        sitting_say(sitting, TONE_PLAIN, "Seed " SEED_FORMAT ", from the start", setup.seed);
    tips_give(sitting);
    return true;
}

bool current_branch(struct sitting *sitting, const struct recording *source, uint32_t step)
{
    struct fault fault;

    if (!may_start(sitting) ||
        !adopt(sitting, run_branch(&sitting->venue->store, source, step, time(NULL), &fault),
               &fault))
        return false;
    sitting_say(sitting, TONE_PLAIN, "You take over: this is practice, and is not ranked");
    return true;
}

static void welcome_back(struct sitting *sitting)
{
    if (game_standing(sitting_game(sitting)).turn > 0)
        sitting_say(sitting, TONE_PLAIN, "Run %" PRIu32 " resumed",
                    run_recording(sitting->run)->header.number);
}

static enum mode mode_of_run(const struct sitting *sitting, const char *name)
{
    struct header header;
    struct fault unused;

    if (!recording_peek(store_recording(&sitting->venue->store, name).text, &header, &unused))
        return MODE_CRYPT;
    return header.setup.mode;
}

void current_resume(struct sitting *sitting, const char *name, enum claim claim)
{
    struct fault fault = {0};

    if (sitting->run != NULL && strcmp(name, run_name(sitting->run)) == 0) {
        screen_close_all(sitting);
        return;
    }

    struct run *run = backlog_reclaim(&sitting->backlog, name);

    if (run == NULL)
        run = run_resume(&sitting->venue->store, name, claim, &fault);
    if (run == NULL && fault.kind == FAULT_BUSY && claim == CLAIM_IF_FREE)
        ask_about_other_copy(sitting, name, mode_of_run(sitting, name), false);
    else if (adopt(sitting, run, &fault))
        welcome_back(sitting);
}

bool current_resume_latest(struct sitting *sitting, enum mode mode, uint32_t rules)
{
    struct resumed resumed = runs_resume_latest(&sitting->venue->store, mode);
    struct fault unused;

    if (resumed.skipped.kind != FAULT_NONE)
        messages_warn(sitting, TONE_BAD, "Left untouched: %s",
                      sitting->venue->remote ? resumed.skipped.reason
                                             : summary_short_fault(&resumed.skipped));
    if (resumed.busy) {
        ask_about_other_copy(sitting, resumed.name, mode_of_run(sitting, resumed.name), false);
        return true;
    }
    if (resumed.run == NULL)
        return false;
    if (rules != 0 && run_recording(resumed.run)->header.setup.rules != rules) {
        run_close(resumed.run, &unused);
        return false;
    }
    adopt(sitting, resumed.run, &unused);
    welcome_back(sitting);
    return true;
}

static bool is_todays_daily(const struct unfinished *run, enum mode mode)
{
    return run->fault.kind == FAULT_NONE && run->header.origin == ORIGIN_DAILY &&
           run->header.setup.mode == mode && day_of(run->header.started) == day_of(time(NULL));
}

/* Today's try was last played today, so the search stops at the first older run. */
void current_enter_daily(struct sitting *sitting, enum mode mode)
{
    struct unfinished runs[RUNS_AT_A_TIME];
    size_t skipped = 0;
    size_t count;

    do {
        count = runs_list_unfinished(&sitting->venue->store, skipped, runs, RUNS_AT_A_TIME);
        skipped += count;
        for (size_t i = 0; i < count; i++) {
            if (is_todays_daily(&runs[i], mode)) {
                current_resume(sitting, runs[i].name, CLAIM_IF_FREE);
                return;
            }
        }
    } while (count == RUNS_AT_A_TIME && day_of(runs[count - 1].played) >= day_of(time(NULL)));
    current_start(sitting, (struct setup){.mode = mode}, ORIGIN_DAILY);
}
