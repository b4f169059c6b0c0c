/* One line of an xlogfile. */
#ifndef STORE_SCORES_SCORE_H
#define STORE_SCORES_SCORE_H

#include <stdbool.h>
#include <stdint.h>

#include "store/profile.h"
#include "store/recording/field.h"
#include "store/recording/recording.h"
#include "util/text.h"

/* Runs rank only against others of their mode, rules and category. */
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
    uint64_t points; /* the rank follows from this, and this from the other fields */
    uint32_t floor, passed, turns;
    uint32_t hp, max_hp, gold;
    uint32_t par, par_turns; /* over the crypt floors passed: their par, and the turns taken */
    uint32_t realtime, hp_lost, fight_turns; /* or UNRECORDED */
    uint32_t feats[FEAT_COUNT];              /* crypt floors passed with each */
};

/* The fields of a line, in order. Each is a column of the index and a key of --scores --json. */
extern const struct record_field score_fields[];
extern const size_t score_field_count;

/* As at the recording's first result, or as if it were retired now. */
struct score score_of(const struct recording *recording, const char *run_name);

enum category score_category(const struct score *score);
const char *category_name(enum category category);

/* Whether such a crypt board ranks by hearts lost and turns over par, and not by gold and turns. */
bool crypt_ranks_by_hearts(uint32_t version, enum category category);

/* Practice and runs with no move are listed, but are on no board. */
bool score_is_ranked(const struct score *score);

/* The time that a run is listed under: its end, or for a daily the day that it belongs to. */
static inline int64_t score_date(const struct score *score)
{
    return score_category(score) == CATEGORY_DAILY ? score->header.started : score->ended;
}

/* A run is its player, its start and its seed, and this, which tells apart two in one second. */
uint64_t score_tiebreak(const struct score *score);
bool score_is_same_run(const struct score *a, const struct score *b);

/* Adds the turns a second, as "1.4/s", or "-" if the time was not recorded. */
void score_add_pace(struct text *text, const struct score *score);

/* The line has no newline. Parsing cuts it up, and works out the points afresh. */
void score_format(const struct score *score, struct text *line);
bool score_parse(char *line, struct score *score);

/* Each raises the counters of a profile to the bests, unlocks and codex that a run proves. */
void score_earn(struct profile *profile, const struct score *score);
void recording_earn(struct profile *profile, const struct recording *recording);

#endif
