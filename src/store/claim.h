/*
 * Each run that is unfinished or unscored has an empty file of its name in unfinished/. Whoever
 * holds that file's lock has the run, and the kernel drops the lock when they die. To take a run
 * over is to put a new file in its place, which works even on a holder that is stopped.
 */
#ifndef STORE_CLAIM_H
#define STORE_CLAIM_H

#include <stdbool.h>

#include "store/run.h"

#define CLAIMS_FOLDER "unfinished"

/* Gives the locked file, or -1. Closing it lets the run go. */
int claim_take(const struct store *store, const char *name, enum claim how, struct fault *fault);

bool claim_is_held(const struct store *store, const char *name);

/* For the holder, when nothing remains to be done for the run. */
void claim_remove(const struct store *store, const char *name);

#endif
