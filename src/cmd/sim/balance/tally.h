/* The notes of many runs, added up. The order of adding never matters. */
#ifndef CMD_SIM_BALANCE_TALLY_H
#define CMD_SIM_BALANCE_TALLY_H

#include <stdint.h>

#include "analysis/notes.h"
#include "cmd/sim/balance/printout.h"
#include "cmd/sim/estimate.h"

enum figure {
    FIGURE_TURNS,
    FIGURE_DAMAGE,
    FIGURE_HEALED,
    FIGURE_GOLD_EARNED,
    FIGURE_GOLD_SPENT,
    FIGURE_FIGHT_DAMAGE,
    FIGURE_UNHURT,
    FIGURE_IN_TIME,
    FIGURE_STALLS,
    FIGURE_MOPPING,
    FIGURE_REGROWTH,
    FIGURE_DASHES,
    FIGURE_LIGHT_ATTACKS,
    FIGURE_CHARGES,
    FIGURE_SLAMS,
    FIGURE_WAITS,
    FIGURE_COUNT,
};

/* Each figure is one measure divided by another. */
struct figure_row {
    const char *key;
    const char *labels[MODE_COUNT]; /* NULL where it does not apply */
    enum unit unit;
    enum measure amount, base;
};

extern const struct figure_row figure_rows[FIGURE_COUNT];

enum {
    ROOMS_MAX = UINT8_MAX + 1,
};

struct floor_tally {
    int64_t reached;
    int64_t deaths[ROOM_ROLE_COUNT];
    struct ratio damage[ROOM_ROLE_COUNT];
};

struct relic_tally {
    int64_t met, taken;
};

struct tally {
    int64_t runs, wins;
    int64_t decided; /* all but the runs that could still be won */
    int64_t endings[ENDING_COUNT];
    int64_t killers[SUBJECT_COUNT];
    struct ratio figures[FIGURE_COUNT];
    struct ratio damage_by_source[SUBJECT_COUNT];
    struct ratio damage_by_room[ROOMS_MAX];
    struct floor_tally floors[VISITS_MAX + 1]; /* by number */
    struct relic_tally relics[RELICS_MAX];
    struct spread lengths[ROOM_ROLE_COUNT]; /* of fights that were cleared, or stalled */
    struct spread last_floors;
    struct spread droughts;
};

void tally_add(struct tally *tally, const struct notes *notes);
void tally_merge(struct tally *into, const struct tally *from);

struct estimate tally_win_rate(const struct tally *tally);

/* The share of runs that reached a floor. */
struct estimate tally_reached(const struct tally *tally, uint32_t floor);

struct estimate tally_figure(const struct tally *tally, enum figure figure);

#endif
