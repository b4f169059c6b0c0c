/* How a recording changes its history. */
#ifndef STORE_RECORDING_HISTORY_EDIT_H
#define STORE_RECORDING_HISTORY_EDIT_H

#include "store/recording/history.h"

/* `begun` stands before its first floor. NULL when memory runs out. */
struct history *history_new(const struct game *begun);
void history_free(struct history *history);

/* Makes room for one more step, so that the calls below cannot fail. */
bool history_reserve(struct history *history);

/* Keeps memory flat, as far as the folder can be written. It is slow work. */
void history_put_away(struct history *history, const char *folder);

/* Adds the step that led to `game`. If that left a stage, history_add_stage comes next. */
void history_add_step(struct history *history, enum action action, const struct game *game);

/* Notes the floor or room that was dealt in the last step. */
void history_add_stage(struct history *history, const struct game *game);

/* Removes the last step, and keeps the extra hearts that are in force. */
void history_undo(struct history *history, struct game *game);

/* A step has one number of extra hearts, so changing them back and forth leaves no trace. */
void history_set_hearts(struct history *history, uint8_t hearts, struct game *game);
uint8_t history_hearts(const struct history *history, uint32_t step);

#endif
