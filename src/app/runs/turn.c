/* The changes that are recorded in the current run. */
#include "app/modes/hooks.h"
#include "app/runs/current.h"

static struct assists wanted_assists(const struct settings *settings)
{
    const uint8_t least_hearts = settings->gentle ? GENTLE_HEARTS : 0;

    return (struct assists){
        .traps = settings->gentle || settings->show_traps,
        .hint = settings->gentle || settings->hints,
        .undo = settings->gentle || settings->undo,
        .extra_hearts =
            settings->extra_hearts > least_hearts ? settings->extra_hearts : least_hearts,
    };
}

void turn_set_assists(struct current_run *current)
{
    if (current->run != NULL)
        run_set_assists(current->run, wanted_assists(current->ui->settings));
}

bool turn_assists_cost_rank(const struct current_run *current)
{
    const struct recording *recording = current->run != NULL ? run_recording(current->run) : NULL;

    return recording != NULL && recording->result == RESULT_NONE && !recording->assisted &&
           recording->header.origin != ORIGIN_PRACTICE &&
           !assists_equal(wanted_assists(current->ui->settings), (struct assists){0});
}

bool turn_offer_assists(struct current_run *current)
{
    const struct assists before = current->offered;

    current->offered = wanted_assists(current->ui->settings);
    return !assists_equal(before, current->offered);
}

void turn_give_tip(struct current_run *current)
{
    const struct game *game = current->play.game;

    if (current->ui->settings->tips && current_scope(current) != SCOPE_ENDED)
        hooks_of(game->setup.mode)->give_tip(current->progress, current->ui, game);
}

void turn_play(struct current_run *current, enum action action)
{
    const struct recording *recording = run_recording(current->run);
    const enum origin origin = recording->header.origin;
    const bool walking = current->play.walk.going;
    const enum refusal refusal =
        run_play(current->run, action, ui_begin_turn(current->ui, &recording->game));

    if (current_is_taken(current))
        return;
    play_report(&current->play, refusal);
    if (recording->header.origin != origin)
        ui_warn(current->ui, TONE_BAD, LATE_DAILY);
    if (refusal != REFUSAL_NONE)
        return;
    hooks_of(recording->game.setup.mode)->note_turn(current->progress, current->ui, recording);
    if (recording->result == RESULT_DAILY && current->ranking.result != RESULT_DAILY)
        ui_warn(current->ui, TONE_GOOD, "The daily is complete: the floors below are for fun");
    if (recording->result == RESULT_DEAD)
        progress_note_death(current->progress, recording->game.setup.mode);
    if (recording_is_over(recording))
        current->play.walk.going = false;
    else if (!walking)
        turn_give_tip(current);
}

/* A tip waits for the end of a walk, or the next step would clear it. */
void turn_walk(struct current_run *current)
{
    enum action action;

    while (!current_is_taken(current) && walk_next(&current->play, &action))
        turn_play(current, action);
    if (!current->play.walk.going)
        turn_give_tip(current);
}

static bool show_change(struct current_run *current)
{
    if (current_is_taken(current))
        return false;
    current->play.intention = (struct intention){0};
    ui_jump(current->ui, current->play.game);
    return true;
}

void turn_undo(struct current_run *current)
{
    const bool undone = run_undo(current->run);

    if (show_change(current))
        ui_say(current->ui, TONE_PLAIN, "%s",
               undone ? "You take back a move" : "There is no move to take back");
}

void turn_retire(struct current_run *current)
{
    run_retire(current->run);
    show_change(current);
}
