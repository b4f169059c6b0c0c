/*
 * Each run that is unfinished or unscored has an empty file of its name in unfinished/. Whoever
 * holds that file's lock has the run, and the kernel drops the lock when they die. To take a run
 * over is to put a new file in its place, which works even on a holder that is stopped.
 * Where the file system has no locks, every claim is a take-over.
 */
#ifndef STORE_RUNS_CLAIM_H
#define STORE_RUNS_CLAIM_H

#include <stdbool.h>

#include "store/runs/run.h"

#define CLAIMS_FOLDER "unfinished"

struct store_path claim_path(const struct store *store, const char *name);

/* Gives the locked file, or -1. Closing it lets the run go. */
int claim_take(const struct store *store, const char *name, enum claim how, struct fault *fault);

/* For a claim's holder: whether its file shows signs of a take-over. It looks up no path. */
bool claim_seems_taken(int claim);

bool claim_is_held(const struct store *store, const char *name);

/* For the holder, when nothing remains to be done for the run. */
void claim_remove(const struct store *store, const char *name);

#endif
