#include "cmd/sim/balance/report.h"

#include <inttypes.h>

#include "util/text.h"

enum {
    NAME_BYTES = 64,
    VISIT_BAR_HP = 3,
    RUN_BAR_HP = 6,
};

/* What hurts the player, besides the tower's enemies. */
static const char *const source_keys[SUBJECT_COUNT] = {
    [SUBJECT_WRAITH] = "wraith",
    [SUBJECT_URN] = "urn",
    [SUBJECT_SPIKES] = "spikes",
};

static void put_share(struct printout *printout, const char *key, int64_t hits, int64_t trials)
{
    const struct estimate share = estimate_share(hits, trials);

    printout_bar(printout, key, key, UNIT_SHARE, share, share.value);
}

/* A full bar is `full` HP. */
static void put_damage(struct printout *printout, const char *key, const struct ratio *damage,
                       double full)
{
    const struct estimate mean = estimate_amount(damage);

    printout_bar(printout, key, key, UNIT_AMOUNT, mean, mean.value / full);
}

static void put_figures(struct printout *printout, enum mode mode, const struct tally *tally)
{
    printout_count(printout, "runs", "runs", tally->runs);
    printout_figure(printout, "win_rate",
                    mode == MODE_TOWER ? "wins" : "passed the daily's last floor", UNIT_SHARE,
                    tally_win_rate(tally));
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const struct figure_row *row = &figure_rows[figure];

        if (row->labels[mode] != NULL)
            printout_figure(printout, row->key, row->labels[mode], row->unit,
                            tally_figure(tally, figure));
    }
}

static void put_endings(struct printout *printout, const struct tally *tally)
{
    static const char *const keys[ENDING_COUNT] = {"won", "dead", "capped", "retired",
                                                   "unfinished"};

    printout_open(printout, "endings", "How runs end");
    for (enum ending ending = 0; ending < ENDING_COUNT; ending++) {
        if (printout->as_json || tally->endings[ending] > 0)
            put_share(printout, keys[ending], tally->endings[ending], tally->runs);
    }
    printout_close(printout);

    printout_open(printout, "reached", "Runs that reach each floor");
    for (uint32_t floor = 1; floor <= VISITS_MAX && tally->floors[floor].reached > 0; floor++) {
        struct text key = TEXT_OF_SIZE(NAME_BYTES);

        text_add(&key, "floor%" PRIu32, floor);
        put_share(printout, key.bytes, tally->floors[floor].reached, tally->runs);
    }
    printout_close(printout);
}

static void put_place(struct printout *printout, const struct tally *tally, const char *key,
                      uint32_t floor, enum room_role role, bool deaths)
{
    if (deaths)
        put_share(printout, key, tally->floors[floor].deaths[role], tally->runs);
    else
        put_damage(printout, key, &tally->floors[floor].damage[role], VISIT_BAR_HP);
}

/* One line for each floor of the crypt, or each kind of room on each floor of the tower. */
static void put_places(struct printout *printout, enum mode mode, const struct tally *tally,
                       bool deaths)
{
    if (deaths)
        printout_open(printout, "deaths_by_place", "Where runs die");
    else
        printout_open(printout, "damage_by_place", "Damage a visit, by place");
    for (uint32_t floor = 1; floor <= VISITS_MAX; floor++) {
        for (enum room_role role = 0; role < ROOM_ROLE_COUNT; role++) {
            struct text key = TEXT_OF_SIZE(NAME_BYTES);

            if (tally->floors[floor].damage[role].samples == 0)
                continue;
            text_add(&key, "floor%" PRIu32, floor);
            if (mode == MODE_TOWER)
                text_add(&key, "-%s", room_role_key(role));
            put_place(printout, tally, key.bytes, floor, role, deaths);
        }
    }
    printout_close(printout);
}

struct source_key {
    char bytes[32];
};

static struct source_key source_key(enum subject subject)
{
    const struct tower_rules *rules = tower_rules_numbered(TOWER_LATEST_RULES);
    struct source_key key;
    struct text text = text_in(key.bytes, sizeof key.bytes);

    if (subject_is_tower_enemy(subject))
        text_add(&text, "%s%s", subject_is_elite(subject) ? "elite-" : "",
                 rules->enemies[subject_enemy_kind(subject)].key);
    else
        text_add(&text, "%s", source_keys[subject]);
    return key;
}

static void put_sources(struct printout *printout, const struct tally *tally)
{
    printout_open(printout, "deaths_by_source", "What kills");
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (tally->killers[subject] > 0)
            put_share(printout, source_key(subject).bytes, tally->killers[subject], tally->runs);
    }
    printout_close(printout);

    printout_open(printout, "damage_by_source", "Damage a run, by source");
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (tally->damage_by_source[subject].amount > 0)
            put_damage(printout, source_key(subject).bytes, &tally->damage_by_source[subject],
                       RUN_BAR_HP);
    }
    printout_close(printout);
}

static void put_rooms(struct printout *printout, const struct tally *tally)
{
    const struct tower_rules *rules = tower_rules_numbered(TOWER_LATEST_RULES);

    printout_open(printout, "damage_by_room", "Damage a visit, by room");
    for (uint32_t room = 0; room < rules->room_count; room++) {
        if (tally->damage_by_room[room].samples > 0)
            put_damage(printout, rules->rooms[room].name, &tally->damage_by_room[room],
                       VISIT_BAR_HP);
    }
    printout_close(printout);
}

static void put_relics(struct printout *printout, const struct tally *tally)
{
    const struct tower_rules *rules = tower_rules_numbered(TOWER_LATEST_RULES);

    printout_open(printout, "relics_taken", "Relics taken, of those on offer");
    for (uint32_t relic = 0; relic < rules->relic_count; relic++)
        put_share(printout, rules->relics[relic].key, tally->relics[relic].taken,
                  tally->relics[relic].met);
    printout_close(printout);
}

void report_tally(struct printout *printout, enum mode mode, const struct tally *tally)
{
    put_figures(printout, mode, tally);
    put_endings(printout, tally);
    put_places(printout, mode, tally, true);
    put_sources(printout, tally);
    put_places(printout, mode, tally, false);
    if (mode == MODE_CRYPT) {
        printout_spread(printout, "last_floor", "The last floor reached", &tally->last_floors);
        printout_spread(printout, "fight_turns", "Turns on a floor", &tally->lengths[ROOM_FIGHT]);
        printout_spread(printout, "drought", "A run's most floors begun hurt without healing",
                        &tally->droughts);
        return;
    }
    put_rooms(printout, tally);
    printout_spread(printout, "fight_turns", "Turns in a fight", &tally->lengths[ROOM_FIGHT]);
    printout_spread(printout, "stella_turns", "Turns in Stella", &tally->lengths[ROOM_STELLA]);
    printout_spread(printout, "boss_turns", "Turns against the Warden", &tally->lengths[ROOM_BOSS]);
    printout_spread(printout, "drought", "A run's most fights begun hurt without healing",
                    &tally->droughts);
    put_relics(printout, tally);
}
