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

#endif
