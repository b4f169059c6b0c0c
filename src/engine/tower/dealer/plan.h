/* The shape of a run, and what lies behind each door. None of it depends on play or on the kit. */
#ifndef ENGINE_TOWER_PLAN_H
#define ENGINE_TOWER_PLAN_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/random.h"
#include "engine/tower/rules.h"

enum room_role {
    ROOM_START,
    ROOM_FIGHT,
    ROOM_SHOP,
    ROOM_STELLA,
    ROOM_BOSS,
    ROOM_ROLE_COUNT,
};

/* Position 0 is a floor's start room, and 1 its first fight. `door` is the way in, from 0. */
struct place {
    uint8_t floor, position, door;
};

enum gift_kind {
    GIFT_NONE,
    GIFT_HEAL,
    GIFT_GOLD,
    GIFT_UPGRADE,
    GIFT_RELIC,
};

/* What a chest, good or pedestal holds. Healing may come with gold. */
struct gift {
    uint8_t kind;  /* enum gift_kind */
    uint8_t which; /* an index in the ruleset's upgrades or relics */
    uint8_t heal;
    uint8_t gold;
};

/* All that a door shows of the room behind it. */
struct plan {
    struct place place;
    uint8_t role;       /* enum room_role */
    struct gift reward; /* a fight's chest */
    bool harder;        /* than the room behind any other door */
    uint8_t threat;     /* the summed cost of its enemies, before the ladder adds elites */
    uint8_t enemies[ENEMY_KINDS_MAX];          /* how many of each, elites included */
    uint8_t elites[ENEMY_KINDS_MAX];           /* how many of those are elites */
    uint8_t boss;                              /* enum enemy_kind, in the boss's room */
    uint8_t patterns[BOSS_PHASES][BOSS_BEATS]; /* the boss's: enum pattern */
};

/* What decides every room of a run. */
struct layout {
    const struct tower_rules *rules;
    uint32_t seed;
    uint8_t rung;
};

static inline bool layout_has(const struct layout *layout, enum hardship hardship)
{
    for (uint32_t rung = layout->rung; rung > RUNG_GROUND; rung--) {
        if (layout->rules->rungs[rung] == hardship)
            return true;
    }
    return false;
}

/* As in JSON: "start", "fight", "shop", "stella" or "boss". */
const char *room_role_key(enum room_role role);

static inline bool room_role_has_enemies(enum room_role role)
{
    return role != ROOM_START && role != ROOM_SHOP;
}

/* Floors run from 1 to TOWER_SUMMIT. */
uint32_t plan_positions(const struct tower_rules *rules, uint32_t floor);
enum room_role plan_role(const struct tower_rules *rules, struct place place);

/* How many doors lead to this position. */
uint32_t plan_doors(const struct tower_rules *rules, struct place place);

/* Moves to door 0 of the next position, up the stairs if need be. Fails at the summit. */
bool plan_advance(const struct tower_rules *rules, struct place *place);

/* The most that the enemies of a room may cost. */
uint32_t plan_budget(const struct tower_rules *rules, const struct plan *plan);

/* The free relics or the goods of a room, by index from 0; GIFT_NONE past the last. */
struct gift plan_offer(const struct layout *layout, struct place place, uint32_t index);
uint32_t plan_price(const struct layout *layout, uint32_t floor, struct gift gift);

struct plan plan_at(const struct layout *layout, struct place place);

/* The boss that this run ends with. */
enum enemy_kind plan_boss(const struct layout *layout);

/* The parts of plan_at that fill a room with enemies. */
void lineup_choose(const struct layout *layout, struct plan *plan, struct stream *stream);
void lineup_choose_boss(const struct layout *layout, struct plan *plan, struct stream *stream);

/* The random stream of one room. */
struct stream plan_stream(const struct layout *layout, enum purpose purpose, struct place place);

#endif
