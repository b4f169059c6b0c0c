/* The notes of many runs, added up. They may be added in any order. */
#ifndef CMD_SIM_BALANCE_STATS_H
#define CMD_SIM_BALANCE_STATS_H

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
    FIGURE_TOOL_USES,
    FIGURE_LONE_ENEMY,
    FIGURE_KINDS_SHOWN,
    FIGURE_RELICS_SHOWN,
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

struct floor_stats {
    int64_t reached;
    int64_t deaths[ROOM_ROLE_COUNT];
    struct ratio damage[ROOM_ROLE_COUNT];
};

struct relic_stats {
    int64_t met, taken;
};

struct success {
    int64_t tried, won;
};

struct run_stats {
    int64_t runs, wins;
    int64_t decided; /* all but the runs that could still be won */
    int64_t endings[ENDING_COUNT];
    int64_t killers[SUBJECT_COUNT];
    struct ratio figures[FIGURE_COUNT];
    struct ratio damage_by_source[SUBJECT_COUNT];
    struct ratio damage_by_room[ROOMS_MAX];
    struct floor_stats floors[VISITS_MAX + 1]; /* by number */
    struct relic_stats relics[RELICS_MAX];
    struct success bosses[ENEMY_KINDS_MAX], first_tools[TOOL_COUNT]; /* of whole runs */
    struct success objectives[OBJECTIVE_COUNT];
    struct spread lengths[ROOM_ROLE_COUNT]; /* of fights that were cleared, or stalled */
    struct spread last_floors;
    struct spread droughts;
};

void stats_add(struct run_stats *stats, const struct notes *notes);

struct estimate stats_win_rate(const struct run_stats *stats);

/* The share of runs that reached a floor. */
struct estimate stats_reached(const struct run_stats *stats, uint32_t floor);

struct estimate stats_figure(const struct run_stats *stats, enum figure figure);

#endif
