/* One line of an xlogfile. */
#ifndef STORE_SCORES_SCORE_H
#define STORE_SCORES_SCORE_H

#include <stdbool.h>
#include <stdint.h>

#include "store/recording/recording.h"
#include "util/text.h"

/* Runs rank only against others of their mode and category. */
enum category {
    CATEGORY_RANDOM,
    CATEGORY_CHOSEN,
    CATEGORY_DAILY,
    CATEGORY_ASSISTED,
    CATEGORY_PRACTICE, /* unranked, and never on a shared board */
    CATEGORY_COUNT,
};

enum {
    DEATH_BYTES = 64,
};

/* Its texts come from a file, so escape them. */
struct score {
    struct header header;
    char recording[RUN_NAME_BYTES]; /* a file name in that player's runs/, with no '/' */
    int64_t ended;
    enum result result;
    char death[DEATH_BYTES]; /* "killed by a wraith", "retired" */
    bool assisted;
    uint64_t points;
    uint32_t floor, passed, turns;
    uint32_t hp, max_hp, gold;
    uint32_t par, par_turns;    /* over the crypt floors passed: their par, and the turns taken */
    uint32_t feats[FEAT_COUNT]; /* crypt floors passed with each */
};

/* As at the recording's first result, or as if it were retired now. */
struct score score_of(const struct recording *recording, const char *run_name, int64_t ended);

enum category score_category(const struct score *score);
const char *category_name(enum category category);
bool score_is_same_run(const struct score *a, const struct score *b);

/* The line has no newline. Parsing cuts it up. */
void score_format(const struct score *score, struct text *line);
bool score_parse(char *line, struct score *score);

/* Each fills in the fields that only its mode has, and gives the leading digits of `points`. */
uint64_t crypt_score(struct score *score, const struct game *game);
uint64_t tower_score(struct score *score, const struct game *game);

#endif
