#include "app/play/turn.h"

#include "app/play/tips.h"
#include "app/runs/current.h"
#include "app/runs/progress.h"
#include "app/runs/saving.h"
#include "app/state.h"
#include "present/words.h"

void turn_set_assists(struct sitting *sitting)
{
    const struct settings *settings = sitting->settings;
    const uint8_t least_hearts = settings->gentle ? GENTLE_HEARTS : 0;

    if (sitting->run == NULL)
        return;
    run_set_assists(sitting->run, (struct assists){
                                      .traps = settings->gentle || settings->show_traps,
                                      .hint = settings->gentle || settings->hints,
                                      .undo = settings->gentle || settings->undo,
                                      .extra_hearts = settings->extra_hearts > least_hearts
                                                          ? settings->extra_hearts
                                                          : least_hearts,
                                  });
}

/* The crypt shows a wall plainly, so a message would only push out a better one. */
void turn_refuse(struct sitting *sitting, enum refusal refusal)
{
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (refusal == REFUSAL_WALL && !sitting->line_by_line &&
        sitting_game(sitting)->setup.mode == MODE_CRYPT)
        return;
    words_refusal(&text, sitting_game(sitting), refusal);
    sitting_say(sitting, TONE_PLAIN, "%s", text.bytes);
}

/* Someone who reads lines gets the rank with the result, since no later frame will add it. */
static void after_change(struct sitting *sitting)
{
    sitting->intention = (struct intention){0};
    if (sitting->line_by_line)
        saving_conclude(sitting);
}

bool turn_play(struct sitting *sitting, enum action action)
{
    struct last_turn *turn = &sitting->last_turn;

    turn->before = *sitting_game(sitting);
    turn->events.count = 0;

    const enum refusal refusal = run_play(sitting->run, action, &turn->events);

    if (current_yield_if_taken(sitting))
        return false;
    if (refusal != REFUSAL_NONE) {
        turn_refuse(sitting, refusal);
        return false;
    }
    sitting_tell_turn(sitting, sitting_game(sitting));
    progress_note(sitting);
    if (!sitting->walk.going)
        tips_give(sitting);
    after_change(sitting);
    return true;
}

void turn_undo(struct sitting *sitting)
{
    const bool undone = run_undo(sitting->run);

    if (current_yield_if_taken(sitting))
        return;
    sitting_cut(sitting);
    sitting_say(sitting, TONE_PLAIN, "%s",
                undone ? "You take back a move" : "There is no move to take back");
    after_change(sitting);
}

void turn_retire(struct sitting *sitting)
{
    run_retire(sitting->run);
    if (current_yield_if_taken(sitting))
        return;
    screen_close_all(sitting);
    sitting_cut(sitting);
    after_change(sitting);
}
