#include "app/runs/current.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "app/modes/hooks.h"
#include "engine/seed.h"
#include "store/runs/runs.h"
#include "view/summary.h"

enum {
    RUNS_AT_A_TIME = 16,
};

static const struct run_change made = {.kind = CHANGE_MADE}, refused = {.kind = CHANGE_REFUSED};

void current_close(struct current_run *current)
{
    struct environment *env = current->env;

    backlog_release(&current->backlog, current->run);
    current->run = NULL;
    current->play.walk.going = false;
    if (env->run_closed != NULL)
        env->run_closed(env);
}

void current_leave(struct current_run *current)
{
    saving_conclude(current);
    if (current->run == NULL)
        return;

    const bool has_moves = game_standing(current->play.game).turn > 0;

    if (has_moves || !current->parting_has_moves) {
        struct text parting = text_in(current->parting, sizeof current->parting);

        summary_parting(&parting, run_recording(current->run), current->env->command);
        current->parting_has_moves = has_moves;
    }
    current_close(current);
}

static bool adopt(struct current_run *current, struct run *run, const struct fault *fault)
{
    struct environment *env = current->env;

    if (run == NULL) {
        ui_refuse(current->ui, "%s", environment_fault(current->env, fault));
        return false;
    }

    const struct recording *recording = run_recording(run);
    const struct mode_hooks *hooks = hooks_of(recording->game.setup.mode);

    /* Leaving a run writes to it, so the new run is marked as the latest afterwards. */
    if (current->run != NULL) {
        current_leave(current);
        runs_make_latest(&env->store, run_name(run));
    }
    current->run = run;
    current->play =
        (struct play){.ui = current->ui, .game = &recording->game, .assists = &recording->assists};
    current->ranking = (struct ranking){.result = recording->result};
    current->progress->unlocks = (struct unlocks){0};
    hooks->open_run(current->progress, &recording->game);
    turn_set_assists(current);
    ui_jump(current->ui, &recording->game);
    if (env->run_opened != NULL)
        env->run_opened(env, store_recording(&env->store, run_name(run)).text);
    return true;
}

static bool may_start(struct current_run *current)
{
    struct environment *env = current->env;
    const char *refusal = env->refuse_run != NULL ? env->refuse_run(env) : NULL;

    if (refusal != NULL)
        ui_refuse(current->ui, "%s", refusal);
    return refusal == NULL;
}

struct run_change current_start(struct current_run *current, struct setup setup, enum origin origin)
{
    const bool follows_another = current->run != NULL;
    struct fault fault;

    if (setup.rules == 0)
        setup.rules = mode_latest_rules(setup.mode);
    if (!may_start(current) ||
        !adopt(current, run_start(&current->env->store, setup, origin, time(NULL), &fault), &fault))
        return refused;

    const enum origin earned = run_recording(current->run)->header.origin;

    if (earned == ORIGIN_DAILY)
        ui_say(current->ui, TONE_PLAIN, "Today's daily: this is the try that counts");
    else if (origin == ORIGIN_DAILY)
        ui_say(current->ui, TONE_PLAIN, "Today's daily again: only your first try counts");
    else if (follows_another && origin == ORIGIN_RANDOM)
        ui_say(current->ui, TONE_PLAIN, "The %s rearranged itself", mode_name(setup.mode));
    else if (follows_another)
        ui_say(current->ui, TONE_PLAIN, "Seed " SEED_FORMAT ", from the start", setup.seed);
    turn_give_tip(current);
    return made;
}

struct run_change current_branch(struct current_run *current, const struct recording *source,
                                 uint32_t step)
{
    struct fault fault;

    if (!may_start(current) ||
        !adopt(current, run_branch(&current->env->store, source, step, time(NULL), &fault), &fault))
        return refused;
    ui_say(current->ui, TONE_PLAIN, "You take over: this is practice, and is not ranked");
    return made;
}

static struct run_change take_up(struct current_run *current, struct run *run,
                                 const struct fault *fault)
{
    if (!adopt(current, run, fault))
        return refused;
    if (game_standing(current->play.game).turn > 0)
        ui_say(current->ui, TONE_PLAIN, "Run %" PRIu32 " resumed",
               run_recording(run)->header.number);
    return made;
}

static struct run_change busy(const char *name)
{
    struct run_change change = {.kind = CHANGE_BUSY};

    snprintf(change.name, sizeof change.name, "%s", name);
    return change;
}

struct run_change current_resume(struct current_run *current, const char *name, enum claim claim)
{
    struct fault fault = {0};

    if (current->run != NULL && strcmp(name, run_name(current->run)) == 0)
        return made;

    struct run *run = backlog_reclaim(&current->backlog, name);

    if (run == NULL)
        run = run_resume(&current->env->store, name, claim, &fault);
    if (run == NULL && fault.kind == FAULT_BUSY && claim == CLAIM_IF_FREE)
        return busy(name);
    return take_up(current, run, &fault);
}

struct run_change current_resume_latest(struct current_run *current, enum mode mode, uint32_t rules)
{
    struct resumed resumed = runs_resume_latest(&current->env->store, mode);
    struct fault unused;

    if (resumed.skipped.kind != FAULT_NONE)
        ui_warn(current->ui, TONE_BAD, "Left untouched: %s",
                current->env->remote ? resumed.skipped.reason
                                     : summary_short_fault(&resumed.skipped));
    if (resumed.busy)
        return busy(resumed.name);
    if (resumed.run != NULL &&
        (rules == 0 || run_recording(resumed.run)->header.setup.rules == rules))
        return take_up(current, resumed.run, &unused);
    run_close(resumed.run, &unused);
    return (struct run_change){.kind = CHANGE_NOT_FOUND};
}

static bool is_todays_daily(const struct unfinished *run, enum mode mode)
{
    return run->fault.kind == FAULT_NONE && run->header.origin == ORIGIN_DAILY &&
           run->header.setup.mode == mode && day_of(run->header.started) == day_of(time(NULL));
}

/* Today's try was last played today, so the search stops at the first older run. */
struct run_change current_enter_daily(struct current_run *current, enum mode mode)
{
    struct unfinished runs[RUNS_AT_A_TIME];
    size_t skipped = 0;
    size_t count;

    do {
        count = runs_list_unfinished(&current->env->store, skipped, runs, RUNS_AT_A_TIME);
        skipped += count;
        for (size_t i = 0; i < count; i++)
            if (is_todays_daily(&runs[i], mode))
                return current_resume(current, runs[i].name, CLAIM_IF_FREE);
    } while (count == RUNS_AT_A_TIME && day_of(runs[count - 1].played) >= day_of(time(NULL)));
    return current_start(current, (struct setup){.mode = mode}, ORIGIN_DAILY);
}
