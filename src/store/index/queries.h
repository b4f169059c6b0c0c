/*
 * What an index can be asked. Each call fails if the index is busy or has a fault. schema.c lists
 * the tables; to add a question, put its SQL between query_begin and query_end in queries.c.
 */
#ifndef STORE_INDEX_QUERIES_H
#define STORE_INDEX_QUERIES_H

#include "store/index/index.h"

enum {
    BOARD_ROWS_MAX = 50,
    CAUSES_MAX = 5,
    REACHES = 14, /* the last counts all runs that got further too */
};

struct board_key {
    enum mode mode;
    uint32_t rules;
    enum category category;
    uint32_t day; /* for CATEGORY_DAILY: one day_of, or 0 for all */
};

/* Of two equal runs, the earlier is ahead. On a shared board each player has one place. */
struct board {
    struct board_key key;
    uint32_t total;    /* places */
    uint32_t own_rank; /* from 1; 0 if the player has no place, or the board is not shared */
    size_t count;
    struct score
        rows[BOARD_ROWS_MAX + 1]; /* the best, and the player's own if it is not among them */
};

/* Fills in the board that has this key, with up to `most` of its best. */
bool index_board(struct index *index, struct board *board, size_t most, uint64_t player_id);

static inline uint32_t board_rank(const struct board *board, size_t row)
{
    return row + 1 == board->count && board->own_rank > row ? board->own_rank : (uint32_t)row + 1;
}

struct board_place {
    uint32_t rank, total; /* both are 0 for a run that is on no board */
};

/* Where a run stands on its board. On a shared one it is set beside the other players' bests. */
bool index_place(struct index *index, const struct score *score, struct board_place *place);

/* Whether a run is the one that holds its player's place on some board. */
bool index_holds_place(struct index *index, const struct score *score, bool *holds);

/* The runs of a mode, or of all with MODE_COUNT, that ended last, after the first `skip`. Gives up
 * to `*count`, and says how many. */
bool index_recent(struct index *index, enum mode mode, size_t skip, struct score *list,
                  size_t *count);

/* Whether a run on this seed that began at or after `since` has been scored. */
bool index_has_ended(struct index *index, enum mode mode, uint32_t seed, int64_t since,
                     bool *ended);

/* Calls `visit` for each first try at a daily that began in these days, the earliest first. */
bool index_dailies(struct index *index, uint32_t first_day, uint32_t last_day,
                   void (*visit)(void *context, const struct score *score), void *context);

/* Gives up to `*count` of the best other runs on a run's seed and rules, and says how many. */
bool index_rivals(struct index *index, const struct score *score, struct score *list,
                  size_t *count);

/* Counts the places on a board by the floor that they reached. The last has all from there on. */
bool index_floors_reached(struct index *index, struct board_key key, uint32_t counts[REACHES]);

struct run_filter {
    enum mode mode;  /* or MODE_COUNT for any */
    uint32_t number; /* or 0 for the run played last, preferring any with a move */
    bool finished;   /* with no number, only a run that has a result will do */
};

/* Names a recording in runs/, or gives an empty name. It needs REFRESH_ALL. */
bool index_find_run(struct index *index, struct run_filter filter, char name[RUN_NAME_BYTES]);

/* Raises a profile to all that the player's runs have earned, and says whether it lacked any. */
bool index_restore_profile(struct index *index, struct profile *profile, bool *lacked);

/* The score fields that statistics add up. Each is a member of struct run_totals. */
#define SUMMED_FIELDS(X) \
    X(turns) X(gold) X(par) X(par_turns) X(in_par) X(unhurt) X(no_strike) X(all_gold)
#define SUMMED_MEMBER(field) uint64_t field;

struct death_cause {
    char text[DEATH_BYTES];
    uint64_t count;
};

/* A player's finished runs in one mode, added up. Practice is left out. */
struct run_totals {
    uint64_t runs, wins, assisted, dailies;
    uint64_t passed, most_passed, longest_streak;
    SUMMED_FIELDS(SUMMED_MEMBER)
    uint64_t reaches[REACHES];
    struct death_cause causes[CAUSES_MAX]; /* the commonest first */
};

bool index_totals(struct index *index, enum mode mode, struct run_totals *totals);

#endif
