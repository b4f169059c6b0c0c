#include "cmd/sim/balance/balance.h"

#include <inttypes.h>

#include "cmd/sim/sim_class.h"

enum {
    NAME_BYTES = 64,
};

static void put_figures(struct printout *printout, enum mode mode, const struct run_stats *stats)
{
    printout_count(printout, "runs", "runs", stats->runs);
    printout_figure(printout, "win_rate",
                    mode_class_of(mode)->has_victory ? "wins" : "passed the daily's last floor",
                    UNIT_SHARE, stats_win_rate(stats));
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const struct figure_row *row = &figure_rows[figure];

        if (row->labels[mode] != NULL)
            printout_figure(printout, row->key, row->labels[mode], row->unit,
                            stats_figure(stats, figure));
    }
}

static void put_endings(struct printout *printout, const struct run_stats *stats)
{
    static const char *const keys[ENDING_COUNT] = {"won", "dead", "capped", "retired",
                                                   "unfinished"};

    printout_open(printout, "endings", "How runs end");
    for (enum run_ending ending = 0; ending < ENDING_COUNT; ending++) {
        if (printout->as_json || stats->endings[ending] > 0)
            printout_share(printout, keys[ending], stats->endings[ending], stats->runs);
    }
    printout_close(printout);

    printout_open(printout, "reached", "Runs that reach each floor");
    for (uint32_t floor = 1; floor <= VISITS_MAX && stats->floors[floor].reached > 0; floor++) {
        struct text key = TEXT_OF_SIZE(NAME_BYTES);

        text_add(&key, "floor%" PRIu32, floor);
        printout_share(printout, key.bytes, stats->floors[floor].reached, stats->runs);
    }
    printout_close(printout);
}

/* One line for each floor of the crypt, or each kind of room on each floor of the tower. */
static void put_places(struct printout *printout, enum mode mode, const struct run_stats *stats,
                       bool deaths)
{
    if (deaths)
        printout_open(printout, "deaths_by_place", "Where runs die");
    else
        printout_open(printout, "damage_by_place", "Damage a visit, by place");
    for (uint32_t floor = 1; floor <= VISITS_MAX; floor++) {
        for (enum room_role role = 0; role < ROOM_ROLE_COUNT; role++) {
            struct text key = TEXT_OF_SIZE(NAME_BYTES);

            if (stats->floors[floor].damage[role].samples == 0)
                continue;
            text_add(&key, "floor%" PRIu32, floor);
            if (mode_class_of(mode)->has_rooms)
                text_add(&key, "-%s", room_role_key(role));
            if (deaths)
                printout_share(printout, key.bytes, stats->floors[floor].deaths[role], stats->runs);
            else
                printout_damage(printout, key.bytes, &stats->floors[floor].damage[role],
                                VISIT_BAR_HP);
        }
    }
    printout_close(printout);
}

static void put_sources(struct printout *printout, const struct setup *setup,
                        const struct run_stats *stats, bool deaths)
{
    if (deaths)
        printout_open(printout, "deaths_by_source", "What kills");
    else
        printout_open(printout, "damage_by_source", "Damage a run, by source");
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        struct text key = TEXT_OF_SIZE(NAME_BYTES);

        if ((deaths ? stats->killers[subject] : stats->damage_by_source[subject].amount) == 0)
            continue;
        sim_class_of(setup->mode)->add_subject_key(&key, setup->rules, subject);
        if (deaths)
            printout_share(printout, key.bytes, stats->killers[subject], stats->runs);
        else
            printout_damage(printout, key.bytes, &stats->damage_by_source[subject], RUN_BAR_HP);
    }
    printout_close(printout);
}

void report_stats(struct printout *printout, const struct setup *setup,
                  const struct run_stats *stats)
{
    const enum mode mode = setup->mode;

    put_figures(printout, mode, stats);
    put_endings(printout, stats);
    put_places(printout, mode, stats, true);
    put_sources(printout, setup, stats, true);
    put_sources(printout, setup, stats, false);
    put_places(printout, mode, stats, false);
    sim_class_of(mode)->report(printout, setup->rules, stats);
}
