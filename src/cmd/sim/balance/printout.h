/* A report that is written once and comes out as either text or JSON. */
#ifndef CMD_SIM_BALANCE_PRINTOUT_H
#define CMD_SIM_BALANCE_PRINTOUT_H

#include <stdbool.h>
#include <stdint.h>

#include "cmd/sim/estimate.h"
#include "util/json.h"

/* The damage that fills a bar. */
enum {
    VISIT_BAR_HP = 3,
    RUN_BAR_HP = 6,
};

struct printout {
    bool as_json;
    struct json json;
    int32_t depth;
};

enum unit {
    UNIT_SHARE,  /* from 0 to 1 in JSON, and a percentage in text */
    UNIT_POINTS, /* a difference of two shares */
    UNIT_AMOUNT,
    UNIT_CHANGE, /* a difference of two amounts */
    UNIT_WHOLE,
};

struct printout printout_begin(FILE *out, bool as_json);
void printout_end(struct printout *printout);

/* In all of these, `key` is for JSON and `label` for text. */
void printout_open(struct printout *printout, const char *key, const char *label);
void printout_close(struct printout *printout);

void printout_word(struct printout *printout, const char *key, const char *label, const char *word);
void printout_count(struct printout *printout, const char *key, const char *label, int64_t count);

/* JSON gets the value under `key`, and its interval under `key` with "_ci" added. */
void printout_figure(struct printout *printout, const char *key, const char *label, enum unit unit,
                     struct estimate figure);

/* A figure that text also draws as a bar, `fill` from 0 to 1. */
void printout_bar(struct printout *printout, const char *key, const char *label, enum unit unit,
                  struct estimate figure, double fill);

/* Bars that are labelled with their keys. */
void printout_share(struct printout *printout, const char *key, int64_t hits, int64_t trials);
void printout_damage(struct printout *printout, const char *key, const struct ratio *damage,
                     double full);

/* The range includes both ends. For a strict bound, move it inward by EPSILON. */
struct target_range {
    const char *key, *label;
    enum unit unit;
    const char *words;
    double least, most;
};

#define EPSILON 1e-9

/* A figure and whether it meets a target, or its interval does: a line of text, or an object. */
void printout_target(struct printout *printout, struct target_range target, struct estimate figure);

/* A section with the median, the 90th percentile and a histogram. */
void printout_spread(struct printout *printout, const char *key, const char *label,
                     const struct spread *spread);

#endif
