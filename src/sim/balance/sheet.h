/* A report that is written once and comes out as either text or JSON. */
#ifndef SIM_BALANCE_SHEET_H
#define SIM_BALANCE_SHEET_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/balance/estimate.h"
#include "util/json.h"

struct sheet {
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

struct sheet sheet_begin(FILE *out, bool as_json);
void sheet_end(struct sheet *sheet);

/* In all of these, `key` is for JSON and `label` for text. */
void sheet_open(struct sheet *sheet, const char *key, const char *label);
void sheet_close(struct sheet *sheet);

void sheet_word(struct sheet *sheet, const char *key, const char *label, const char *word);
void sheet_count(struct sheet *sheet, const char *key, const char *label, int64_t count);

/* JSON gets the value under `key`, and its interval under `key` with "_ci" added. */
void sheet_figure(struct sheet *sheet, const char *key, const char *label, enum unit unit,
                  struct estimate figure);

/* A figure that text also draws as a bar, `fill` from 0 to 1. */
void sheet_bar(struct sheet *sheet, const char *key, const char *label, enum unit unit,
               struct estimate figure, double fill);

/* A figure and whether it meets a target: one line of text, or an object. */
void sheet_target(struct sheet *sheet, const char *key, const char *label, enum unit unit,
                  struct estimate figure, const char *target, bool met);

/* A section with the median, the 90th percentile and a histogram. */
void sheet_spread(struct sheet *sheet, const char *key, const char *label,
                  const struct spread *spread);

#endif
