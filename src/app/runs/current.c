#include "app/runs/current.h"

#include <inttypes.h>
#include <string.h>

#include "app/modes/hooks.h"
#include "engine/seed.h"
#include "view/card.h"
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

static void note_parting(struct current_run *current, const struct recording *recording)
{
    struct parting *parting = &current->parting;
    const bool has_moves = game_standing(&recording->game).turn > 0;
    const enum mode mode = recording->header.setup.mode;
    struct run_card card;

    if (!has_moves && parting->has_moves) {
        parting->is_latest &= mode != parting->mode || recording_is_over(recording);
        return;
    }
    *parting = (struct parting){.has_moves = has_moves,
                                .unfinished = !recording_is_over(recording),
                                .is_latest = true,
                                .mode = mode,
                                .number = recording->header.number};

    struct text words = text_in(parting->words, sizeof parting->words);

    if (recording->result == RESULT_NONE) {
        summary_parting(&words, recording);
    } else {
        card_of(&card, recording, &current->env->store);
        card_write(&words, &card, current->env->command, current->ui->settings->ascii);
    }
}

void current_leave(struct current_run *current)
{
    saving_conclude(current);
    if (current->run == NULL)
        return;
    note_parting(current, run_recording(current->run));
    current_close(current);
}

void current_tell_parting(const struct current_run *current, struct text *text)
{
    const struct parting *parting = &current->parting;
    const char *copied = current->ui->copied;

    if (copied[0] != '\0' && strcmp(copied, parting->words) != 0)
        text_add(text, "%s\n\n", copied);
    if (parting->words[0] != '\0')
        text_add(text, "%s\n", parting->words);
    if (!parting->unfinished || current->env->guest || current->backlog.lost.kind != FAULT_NONE)
        return;
    if (parting->is_latest)
        text_add(text, "To resume it: %s %s\n", current->env->command, mode_name(parting->mode));
    else
        text_add(text, "To resume it, choose run %" PRIu32 " under Unfinished runs in the menu.\n",
                 parting->number);
}

static bool adopt(struct current_run *current, struct run *run, bool is_new,
                  const struct fault *fault)
{
    struct environment *env = current->env;

    if (run == NULL) {
        ui_refuse(current->ui, "%s", environment_fault(current->env, fault));
        return false;
    }

    const struct recording *recording = run_recording(run);
    const struct mode_hooks *hooks = hooks_of(recording->game.setup.mode);

    if (current->run != NULL)
        current_leave(current);
    current->run = run;
    current->play =
        (struct play){.ui = current->ui, .game = &recording->game, .assists = &recording->assists};
    current->ranking = (struct ranking){.result = recording->result};
    current->result_shown = recording->result != RESULT_NONE;
    current->progress->unlocks = (struct unlocks){0};
    hooks->open_run(current->progress, &recording->game);
    turn_offer_assists(current);
    if (is_new || !turn_assists_cost_rank(current))
        turn_set_assists(current);
    ui_jump(current->ui, &recording->game);
    if (env->run_opened != NULL)
        env->run_opened(env, store_recording(&env->store, run_name(run)).text);
    return true;
}

struct run_change current_may_start(struct current_run *current)
{
    struct environment *env = current->env;
    struct run_change change = refused;
    const char *refusal = env->refuse_run != NULL ? env->refuse_run(env, &change.remedy) : NULL;

    if (refusal == NULL)
        return made;
    ui_refuse(current->ui, "%s", refusal);
    return change;
}

bool current_find_at_stake(const struct current_run *current, enum mode mode, uint32_t seed,
                           struct unfinished *run)
{
    const struct recording *open = current->run != NULL ? run_recording(current->run) : NULL;

    if (open == NULL || open->header.setup.mode != mode || open->header.setup.seed != seed ||
        !recording_has_rank_at_stake(open))
        return runs_find_at_stake(&current->env->store, mode, seed, run);

    /* It may not have reached the disk. */
    *run = (struct unfinished){.header = open->header};
    snprintf(run->name, sizeof run->name, "%s", run_name(current->run));
    return true;
}

bool current_give_up_rank(struct current_run *current, const char *name)
{
    const bool is_open = current->run != NULL && strcmp(name, run_name(current->run)) == 0;
    struct run *run = is_open ? current->run : backlog_reclaim(&current->backlog, name);
    struct fault fault = {0};

    if (run == NULL)
        run = run_resume(&current->env->store, name, CLAIM_TAKE_OVER, &fault);
    if (run != NULL) {
        run_give_up_rank(run);
        fault = *run_fault(run);
        if (!is_open)
            backlog_release(&current->backlog, run);
    }

    /* A run that was never saved holds no rank that could outlast this session. */
    if (fault.kind == FAULT_NONE ||
        !recording_peek(store_recording(&current->env->store, name).text, &(struct header){0},
                        &(struct fault){0}))
        return true;
    ui_refuse(current->ui, "The first try cannot be marked: %s", fault.reason);
    return false;
}

struct run_change current_start(struct current_run *current, struct setup setup, enum origin origin)
{
    const bool follows_another = current->run != NULL;
    const struct run_change allowed = current_may_start(current);
    struct fault fault;

    if (setup.rules == 0)
        setup.rules = mode_latest_rules(setup.mode);
    if (allowed.kind == CHANGE_REFUSED)
        return allowed;
    if (!adopt(current, run_start(&current->env->store, setup, origin, &fault), true, &fault))
        return refused;

    const enum origin earned = run_recording(current->run)->header.origin;

    if (earned == ORIGIN_DAILY)
        ui_say(current->ui, TONE_PLAIN, "Today's daily: this is the try that counts");
    else if (origin == ORIGIN_DAILY)
        ui_say(current->ui, TONE_PLAIN, "Today's daily again: only your first try counts");
    else if (origin == ORIGIN_PRACTICE)
        ui_say(current->ui, TONE_PLAIN, "A past daily: this is practice, and is not ranked");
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
    const struct run_change allowed = current_may_start(current);
    struct fault fault;

    if (allowed.kind == CHANGE_REFUSED)
        return allowed;
    if (!adopt(current, run_branch(&current->env->store, source, step, &fault), true, &fault))
        return refused;
    ui_say(current->ui, TONE_PLAIN, "You take over: this is practice, and is not ranked");
    return made;
}

static struct run_change take_up(struct current_run *current, struct run *run,
                                 const struct fault *fault)
{
    if (!adopt(current, run, false, fault))
        return refused;

    const enum origin origin = run_recording(run)->header.origin;

    run_make_latest(run);
    if (game_standing(current->play.game).turn > 0)
        ui_say(current->ui, TONE_PLAIN, "Run %" PRIu32 " resumed",
               run_recording(run)->header.number);
    if (run_recording(run)->header.origin != origin)
        ui_warn(current->ui, TONE_BAD, LATE_DAILY);
    if (turn_assists_cost_rank(current))
        ui_warn(current->ui, TONE_PLAIN, "This run began without assists: the menu can add them");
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

static bool is_daily_of(const struct unfinished *run, enum mode mode, uint32_t day)
{
    return run->fault.kind == FAULT_NONE && run->header.origin == ORIGIN_DAILY &&
           run->header.setup.mode == mode && day_of(run->header.started) == day;
}

/* Today's try was last played today, so the search stops at the first older run. */
struct run_change current_enter_daily(struct current_run *current, enum mode mode)
{
    const uint32_t today = day_of(store_now(&current->env->store));
    struct unfinished runs[RUNS_AT_A_TIME];
    size_t skipped = 0;
    size_t count;

    if (current_find_at_stake(current, mode, seed_of_day(mode, today), &runs[0]))
        return current_resume(current, runs[0].name, CLAIM_IF_FREE);

    /* A daily that has been passed can be played on. */
    do {
        count = runs_list_unfinished(&current->env->store, skipped, runs, RUNS_AT_A_TIME);
        skipped += count;
        for (size_t i = 0; i < count; i++)
            if (is_daily_of(&runs[i], mode, today))
                return current_resume(current, runs[i].name, CLAIM_IF_FREE);
    } while (count == RUNS_AT_A_TIME && day_of(runs[count - 1].played) >= today);
    return current_start(current, (struct setup){.mode = mode}, ORIGIN_DAILY);
}
