/* A run in memory: its header, every step so far, and how it ended. */
#ifndef STORE_RECORDING_RECORDING_H
#define STORE_RECORDING_RECORDING_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "engine/game.h"
#include "store/fault.h"
#include "store/recording/header.h"
#include "store/recording/history.h"

enum {
    RECORDING_FORMAT = 2,
    RECORDING_ACTIONS_MAX = 1000000, /* undos and changes of assists count too */
    RECORDING_BYTES_MAX = 64 << 20,
};

struct assists {
    bool traps; /* shows which moves leave no safe move after them */
    bool hint;
    bool undo;
    uint8_t extra_hearts;
};

static inline bool assists_equal(struct assists a, struct assists b)
{
    return a.traps == b.traps && a.hint == b.hint && a.undo == b.undo &&
           a.extra_hearts == b.extra_hearts;
}

enum result {
    RESULT_NONE,
    RESULT_DEAD,
    RESULT_WON,
    RESULT_RETIRED,
    RESULT_DAILY, /* the crypt's daily was passed: it is scored, and play may go on */
    RESULT_COUNT,
};

const char *origin_name(enum origin origin);
bool origin_from_name(const char *name, enum origin *origin);
const char *result_name(enum result result);
bool result_from_name(const char *name, enum result *result);

/* When a run was last saved. */
struct timing {
    int64_t time;      /* seconds since 1970 */
    uint32_t realtime; /* seconds for which it has been open */
    int64_t opened;    /* larger for a run that was opened later; 0 in format 1 */
};

/* Only the store changes these fields. */
struct recording {
    struct header header; /* with the origin that the run has now */
    struct game game;     /* at the last step; never STATUS_LEAVING */
    struct history *history;
    struct assists assists; /* in force now */
    bool assisted;          /* an assist was in force at some time */
    enum result result;     /* the latest */
    uint32_t actions;       /* as RECORDING_ACTIONS_MAX counts them */
    uint32_t hp_lost;
    struct timing timing;
    struct recording_internal *internal; /* for the store alone */
};

/* Dead, won or retired. */
bool recording_is_over(const struct recording *recording);

/* How many floors pass it as a daily, or 0 if no number does. */
uint32_t recording_daily_floors(const struct recording *recording);

/* Whether it is a daily or random run that is still playing for a place on that board. */
bool recording_has_rank_at_stake(const struct recording *recording);

enum deal_check {
    TRUST_DEALS, /* checks the hashes, with no search */
    PROVE_DEALS, /* also deals every floor and room anew */
};

/* Reads up to the last whole action. NULL on a fault, which names the line and the action. */
struct recording *recording_load(const char *path, enum deal_check check, struct fault *fault);

/* The same from an open file, which `path` only names. */
struct recording *recording_read(FILE *file, const char *path, enum deal_check check,
                                 struct fault *fault);

/*
 * For watchers: takes in what was added to the file since recording_read or the last call.
 * `actions` tells whether anything was played. After a fault the recording may only be freed.
 */
bool recording_follow(struct recording *recording, FILE *file, const char *path,
                      struct fault *fault);

/* Reads no further than the header, so the nonce is 0 and the origin is the first. */
bool recording_peek(const char *path, struct header *header, struct fault *fault);

void recording_free(struct recording *recording); /* it may be NULL */

#endif
