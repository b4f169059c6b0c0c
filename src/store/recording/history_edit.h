/* How a recording changes its history. */
#ifndef STORE_RECORDING_HISTORY_EDIT_H
#define STORE_RECORDING_HISTORY_EDIT_H

#include "store/recording/history.h"

/* `begun` is the game before its first floor is dealt. NULL when memory runs out. */
struct history *history_new(const struct game *begun);
void history_free(struct history *history);

/* Makes room for one more step, so that the calls below cannot fail. */
bool history_reserve(struct history *history);

/* Adds the step that led to `game`. If that left a stage, history_add_stage comes next. */
void history_add_step(struct history *history, enum action action, const struct game *game);

/* Notes the floor or room that was dealt in the last step. */
void history_add_stage(struct history *history, const struct game *game);

/* Removes the last step, and keeps the extra hearts that are in force. */
void history_undo(struct history *history, struct game *game);

/* Sets the extra hearts of the last step and replays it, so raising and lowering them heals nobody.
 */
void history_set_hearts(struct history *history, uint8_t hearts, struct game *game);
uint8_t history_hearts(const struct history *history, uint32_t step);

#endif
