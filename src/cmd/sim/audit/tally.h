/* What an audit found. It is all counts and lists, so tallies add up in any order. */
#ifndef CMD_SIM_AUDIT_TALLY_H
#define CMD_SIM_AUDIT_TALLY_H

#include <stdint.h>
#include <stdio.h>

#include "cmd/sim/audit/check.h"
#include "cmd/sim/estimate.h"
#include "engine/standing.h"

enum count {
    COUNT_SEEDS,
    COUNT_DEALS,
    COUNT_LAST_RESORTS,   /* floors on which no second dealing was fair */
    COUNT_NO_UNHURT_LINE, /* this and the next two: attempts rejected */
    COUNT_CUT_OFF,
    COUNT_CROWDED,
    COUNT_KINDS,
};

enum spread_kind {
    SPREAD_ATTEMPTS,
    SPREAD_SECOND_ATTEMPTS,
    SPREAD_PAR,
    SPREAD_OPEN_AREA,
    SPREAD_KINDS,
};

enum {
    /* Duplicates are sought among this many layouts at most, which take 512 MiB. */
    LAYOUTS_MAX = 1 << 26,
};

struct failure {
    uint32_t seed;
    uint32_t floor;
    uint32_t room; /* 0 in the crypt */
    enum violation violation;
};

/* Start with all zero but the mode and rules. */
struct tally {
    enum mode mode;
    uint32_t rules;
    int64_t counts[COUNT_KINDS];
    struct spread spreads[SPREAD_KINDS];
    struct failure *failures;
    size_t failure_count;
    uint64_t *layouts; /* a hash of each floor's walls, or of a whole tower */
    size_t layout_count;
};

/* As in JSON. */
extern const char *const count_keys[COUNT_KINDS];
extern const char *const spread_keys[SPREAD_KINDS];

void tally_fail(struct tally *tally, struct failure where, violation_set broken);
void tally_layout(struct tally *tally, uint64_t hash);

/* Puts the failures and the layouts in order. */
void tally_sort(struct tally *tally);

/* In a sorted tally: the layouts that repeat an earlier one. */
uint64_t tally_duplicates(const struct tally *tally);

/* Frees the lists, and leaves the counts. */
void tally_free(struct tally *tally);

/* In tally_file.c: a tally as lines of text. Several, joined end to end, read as their sum. */
void tally_write(const struct tally *tally, FILE *out);

/* Adds standard input's tallies to an empty one. A wrong line or a cut-off tally is fatal. */
void tally_read(struct tally *tally, FILE *in);

/* In report.c: the findings of a sorted tally, for people and for programs. */
void audit_report_text(const struct tally *tally);
void audit_report_json(const struct tally *tally);

#endif
