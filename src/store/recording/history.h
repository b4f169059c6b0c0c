/*
 * Every step of a run, except those that were undone. Step 0 is the opening, and step N is the game
 * after the Nth action, with the next floor or room dealt. Any step is reached at once and with no
 * search.
 */
#ifndef STORE_RECORDING_HISTORY_H
#define STORE_RECORDING_HISTORY_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/game.h"

struct history;

/* The last step. */
uint32_t history_length(const struct history *history);

/* The action that led to a step, from 1 to the length. */
enum action history_action(const struct history *history, uint32_t step);

/* Gives the game at a step. `events`, which may be NULL, is set to what happened in that step. */
void history_seek(struct history *history, uint32_t step, struct game *game, struct events *events);

/* A floor of the crypt, or a room of the tower. */
struct stage {
    uint32_t step; /* at which it was entered */
    uint32_t floor;
    struct deal deal;
};

/* Stages are counted from 0, and there is always one. */
uint32_t history_stage_count(const struct history *history);
struct stage history_stage(const struct history *history, uint32_t index);
uint32_t history_stage_at(const struct history *history, uint32_t step);

/* The rest is for the store, which changes a history only through its recording. */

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
