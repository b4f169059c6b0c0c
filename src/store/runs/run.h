/*
 * A run in play. Every change is in its file before the call returns, so draw afterwards. When the
 * file cannot be written the run plays on, and each later call tries to catch up.
 */
#ifndef STORE_RUNS_RUN_H
#define STORE_RUNS_RUN_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/game.h"
#include "store/fault.h"
#include "store/recording/recording.h"
#include "store/scores/score.h"
#include "store/store.h"

/* A run keeps the pointer to its store. */
struct run;

/*
 * Starts a run, and fails only for a setup that game_begin refuses or for want of memory.
 * ORIGIN_RANDOM draws the seed. ORIGIN_DAILY sets the seed, the latest rules, kit 0 and rung 0.
 * The header has the origin that was earned: the first try at today's seed, by any route, is
 * ORIGIN_DAILY, and a later one ORIGIN_CHOSEN.
 */
struct run *run_start(struct store *store, struct setup setup, enum origin origin,
                      struct fault *fault);

/* Starts a practice run that has been played as `source` was, up to a step of its history. */
struct run *run_branch(struct store *store, const struct recording *source, uint32_t step,
                       struct fault *fault);

enum claim {
    CLAIM_IF_FREE,   /* or else FAULT_BUSY */
    CLAIM_TAKE_OVER, /* the other copy writes no more, and finds out with SAVING_TAKEN */
};

/* Opens an unfinished run by its name; see also runs_resume_latest. */
struct run *run_resume(const struct store *store, const char *name, enum claim claim,
                       struct fault *fault);

/* Makes a run that was resumed the one played last. A daily that is too late loses its rank. */
void run_make_latest(struct run *run);

/* Records to any file, which it replaces, with no store, lock or score. */
struct run *run_record_to(const char *path, struct setup setup, struct fault *fault);

/* Flushes and frees. Fails if something could not be saved. `run` may be NULL. */
bool run_close(struct run *run, struct fault *fault);

/* The header, game, history, assists and result. The pointer lasts as long as the run. */
const struct recording *run_recording(const struct run *run);
const char *run_name(const struct run *run);

/* game_play, recorded. A run that reaches RECORDING_ACTIONS_MAX retires by itself. */
enum refusal run_play(struct run *run, enum action action, struct events *events);

/* For idle moments: searches for the crypt's next floor, so that its gate need not. */
void run_deal_ahead(struct run *run);

/* Takes back an action. Fails without the undo assist, at the opening and after the end. */
bool run_undo(struct run *run);

/* Does nothing if they are in force already, or after the end. */
void run_set_assists(struct run *run, struct assists assists);

void run_retire(struct run *run);

/* For an ended run of another player: it will be closed without being scored. */
void run_disown(struct run *run);

/* Makes a daily or random run that has no result yet a chosen one. */
void run_give_up_rank(struct run *run);

/*
 * The slow work, for after the frame is drawn: flushes to disk, scores a run that has a result,
 * and catches up. It is due on a new floor, at a result and while saving fails.
 */
bool run_flush_is_due(const struct run *run);
void run_flush(struct run *run);

/* Also for after the frame: notices a replaced file of which the last move's save saw no sign. */
void run_check_paths(struct run *run);

enum saving {
    SAVING_WELL,
    SAVING_BEHIND, /* see run_fault */
    SAVING_TAKEN,  /* another copy has the run now: show no more of it, and close it */
};

enum saving run_saving(const struct run *run);
const struct fault *run_fault(const struct run *run);

/* Whether its line has reached the player's scores. */
bool run_is_scored(const struct run *run);

/* The run's line on the boards, or what it would be if it were retired now. */
struct score run_score(const struct run *run);

#endif
