#include "app/play/turn.h"

#include "app/play/tips.h"
#include "app/runs/current.h"
#include "app/runs/progress.h"
#include "app/runs/saving.h"
#include "app/state.h"
#include "present/words.h"

void turn_set_assists(struct session *session)
{
    const struct settings *settings = session->settings;
    const uint8_t least_hearts = settings->gentle ? GENTLE_HEARTS : 0;

    if (session->run == NULL)
        return;
    run_set_assists(session->run, (struct assists){
                                      .traps = settings->gentle || settings->show_traps,
                                      .hint = settings->gentle || settings->hints,
                                      .undo = settings->gentle || settings->undo,
                                      .extra_hearts = settings->extra_hearts > least_hearts
                                                          ? settings->extra_hearts
                                                          : least_hearts,
                                  });
}

/* The crypt shows a wall plainly, so a message would only push out a better one. */
void turn_refuse(struct session *session, enum refusal refusal)
{
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (refusal == REFUSAL_WALL && !session->line_by_line &&
        session_game(session)->setup.mode == MODE_CRYPT)
        return;
    words_refusal(&text, session_game(session), refusal);
    session_say(session, TONE_PLAIN, "%s", text.bytes);
}

/* Someone who reads lines gets the rank with the result, since no later frame will add it. */
static void after_change(struct session *session)
{
    session->intention = (struct intention){0};
    if (session->line_by_line)
        saving_conclude(session);
}

bool turn_play(struct session *session, enum action action)
{
    struct last_turn *turn = &session->last_turn;

    turn->before = *session_game(session);
    turn->events.count = 0;

    const enum refusal refusal = run_play(session->run, action, &turn->events);

    if (current_yield_if_taken(session))
        return false;
    if (refusal != REFUSAL_NONE) {
        turn_refuse(session, refusal);
        return false;
    }
    session_tell_turn(session, session_game(session));
    progress_note(session);
    if (!session->walk.going)
        tips_give(session);
    after_change(session);
    return true;
}

void turn_undo(struct session *session)
{
    const bool undone = run_undo(session->run);

    if (current_yield_if_taken(session))
        return;
    session_cut(session);
    session_say(session, TONE_PLAIN, "%s",
                undone ? "You take back a move" : "There is no move to take back");
    after_change(session);
}

void turn_retire(struct session *session)
{
    run_retire(session->run);
    if (current_yield_if_taken(session))
        return;
    screen_close_all(session);
    session_cut(session);
    after_change(session);
}
