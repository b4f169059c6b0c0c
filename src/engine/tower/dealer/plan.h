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
    GIFT_TOOL,
};

/* What a fight may ask beyond winning it. Each pays a relic. */
enum objective {
    OBJECTIVE_NONE,
    OBJECTIVE_LANTERN,
    OBJECTIVE_SEALS,
    OBJECTIVE_COLLAPSE,
    OBJECTIVE_COUNT,
};

/* What an upper floor's start room may hold. */
enum stall {
    STALL_NONE,
    STALL_FORGE,
    STALL_BARGAIN,
    STALL_COUNT,
};

/* What a chest, good or pedestal holds. Healing may come with gold. */
struct gift {
    uint8_t kind;  /* enum gift_kind */
    uint8_t which; /* an index in the ruleset's upgrades, relics or tools */
    uint8_t heal;
    uint8_t gold;
};

/* NULL for healing and gold. */
static inline const struct perk *perk_of_gift(const struct tower_rules *rules, struct gift gift)
{
    if (gift.kind == GIFT_RELIC)
        return &rules->relics[gift.which];
    if (gift.kind == GIFT_TOOL)
        return &rules->tools[gift.which];
    return gift.kind == GIFT_UPGRADE ? &rules->upgrades[gift.which] : NULL;
}

/* All that a door shows of the room behind it. */
struct plan {
    struct place place;
    uint8_t role;       /* enum room_role */
    struct gift reward; /* a fight's chest */
    uint8_t objective;  /* enum objective; such a fight has no chest */
    uint8_t stall;      /* enum stall */
    bool harder;        /* than the room behind some other door */
    uint8_t threat;     /* the summed cost of its enemies, before the ladder adds elites */
    uint8_t enemies[ENEMY_KINDS_MAX];          /* how many of each, elites included */
    uint8_t elites[ENEMY_KINDS_MAX];           /* how many of those are elites */
    uint8_t boss;                              /* enum enemy_kind, in the boss's room */
    uint8_t patterns[BOSS_PHASES][BOSS_BEATS]; /* the boss's: enum pattern */
};

/* The streams of PURPOSE_TOWER_OFFER that serve a whole run. Those between are the floors'. */
enum {
    STREAM_RELICS = 0,
    STREAM_TOOLS = TOWER_SUMMIT + 1,
    STREAM_OBJECTIVES,
    STREAM_STALLS,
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

/* As in JSON, and NULL for none. */
const char *objective_key(enum objective objective);
const char *stall_key(enum stall stall);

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

/* The seed's free relics or goods for a room, by index from 0; GIFT_NONE past the last. */
struct gift plan_offer(const struct layout *layout, const struct plan *plan, uint32_t index);

/* The tools of a run, in the order in which it offers them, from 0. */
struct gift plan_tool(const struct layout *layout, uint32_t index);

/* What stands in for an offer that is passed over: its `nth` choice, from 1, or GIFT_NONE. */
struct gift plan_other_offer(const struct layout *layout, struct gift offer, uint32_t nth);

/* How many of a run's objectives come before this position. */
uint32_t plan_objectives_before(const struct tower_rules *rules, struct place place);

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
