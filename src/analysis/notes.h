/* What happened in one run, noted step by step. Bots' runs and people's are noted alike. */
#ifndef ANALYSIS_NOTES_H
#define ANALYSIS_NOTES_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/game.h"

enum {
    STALL_TURNS = 150,
    WINNING_FLOORS = 12, /* to pass, in a mode with no victory */
    VISITS_MAX = 64,     /* later floors of the crypt count toward the run's totals alone */
};

enum run_ending {
    ENDING_WON,
    ENDING_DEAD,
    ENDING_CAPPED, /* a bot ran out of turns */
    ENDING_RETIRED,
    ENDING_UNFINISHED,
    ENDING_COUNT,
};

enum measure {
    MEASURE_RUNS, /* always 1 */
    MEASURE_TURNS,
    MEASURE_DAMAGE,
    MEASURE_HEALED,
    MEASURE_GOLD_EARNED,
    MEASURE_GOLD_SPENT,
    MEASURE_FIGHTS, /* rooms with enemies, or floors of the crypt */
    MEASURE_UNHURT,
    MEASURE_STALLS,
    MEASURE_IN_TIME, /* cleared within the turn count, or passed in par */
    MEASURE_FIGHT_TURNS,
    MEASURE_MOPPING_TURNS,
    MEASURE_STELLAS,
    MEASURE_REGROWN_STELLAS,
    MEASURE_DASHES,
    MEASURE_LIGHT_ATTACKS,
    MEASURE_CHARGES,
    MEASURE_SLAMS,
    MEASURE_WAITS,
    MEASURE_TOOL_USES,
    MEASURE_LONE_TURNS,  /* outside a boss's room, with one enemy left */
    MEASURE_CROWD_TURNS, /* all fight turns outside a boss's room */

    /* These four are 0 unless the run reached the summit. */
    MEASURE_KINDS_SHOWN,
    MEASURE_KINDS,
    MEASURE_RELICS_SHOWN,
    MEASURE_RELICS,
    MEASURE_COUNT,
};

/* A room of the tower, or a floor of the crypt, which is noted as a fight. */
struct visit {
    uint32_t floor;
    enum room_role role;
    uint32_t room; /* an index in the ruleset's rooms */
    uint32_t damage;
    uint32_t fight_turns;
    enum objective objective;
    bool cleared, regrown, objective_met;
};

struct notes {
    enum run_ending ending;
    enum subject killer;
    bool won;
    uint32_t measures[MEASURE_COUNT];
    uint32_t damage_by[SUBJECT_COUNT];
    uint32_t drought, longest_drought; /* fights begun hurt, with no healing between */
    struct relic_set relics_met, relics_held;
    enum enemy_kind boss;
    enum tool first_tool;
    struct visit here;
    uint32_t visit_count;
    struct visit visits[VISITS_MAX];
};

/* What a mode adds to the notes. Any hook may be NULL. */
struct notes_class {
    void (*enter)(struct visit *visit, const struct game *game);
    /* Returns whether the turn is part of a fight. Without this hook every turn is. */
    bool (*turn)(struct notes *notes, const struct game *before, enum action action);
    void (*end)(struct notes *notes, const struct game *game);
};

extern const struct notes_class tower_notes;

void notes_begin(struct notes *notes, const struct game *game);

/* `after` has its next floor or room dealt. */
void notes_step(struct notes *notes, const struct game *before, enum action action,
                const struct events *events, const struct game *after);

/* `otherwise` is the ending of a run that is neither won nor lost. */
void notes_end(struct notes *notes, const struct game *game, enum run_ending otherwise);

#endif
