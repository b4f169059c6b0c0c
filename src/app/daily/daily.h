/* The dailies that a player has played, how a run came out, and the card that shares it. */
#ifndef APP_DAILY_DAILY_H
#define APP_DAILY_DAILY_H

#include "app/panels/screen.h"
#include "view/card.h"

/* days.c: what the scores say of the player's dailies. */

/* Days in a row on which a mode's daily was played. Today does not break one until it is over. */
struct streak {
    uint32_t current, best;
};

static inline bool score_passes_daily(const struct score *score)
{
    return score->result == RESULT_DAILY || score->result == RESULT_WON;
}

/* Fails as a query of the index does. */
bool streaks_read(const struct environment *env, struct streak streaks[MODE_COUNT]);

/* "Streak 3 · best 5" */
void tell_streak(struct text *text, struct streak streak);

/* "Next daily in 11h 20m" */
void tell_next_daily(struct text *text, const struct environment *env);

/* "passed", "floor 4", "in play", "to play". `score` is of that day's first try, or NULL. */
void tell_day(struct text *text, const struct screen_context *context, enum mode mode, uint32_t day,
              const struct score *score);

/* "crypt passed, tower to play". Fails as a query of the index does. */
bool tell_today(struct text *text, const struct screen_context *context);

/* Plays a day's daily in that mode and rules: today's as usual, and a past one as practice. */
void play_day(struct screen_context *context, struct setup setup, uint32_t day);

/* Starts the game that a run played: a past daily again as practice, and else its seed. */
void play_same_game(struct screen_context *context, const struct header *header);

/* outcome.c: a run floor by floor, beside par and another run. `name` is its recording's. */
void show_outcome(struct screen_context *context, const struct recording *recording,
                  const char *name);
void show_outcome_of_file(struct screen_context *context, const char *name);

/* card_screen.c */

/* A narrow panel has the title's remarks above the result. Each takes an empty text. */
void tell_card_title(struct text *text, const struct run_card *card, const struct ui *ui);
void tell_card_result(struct text *text, const struct run_card *card, const struct ui *ui);

/* Each shows a card, and copies it. */
void show_card(struct screen_context *context, const struct recording *recording);
void share_card(struct screen_context *context, const struct run_card *card);

#endif
