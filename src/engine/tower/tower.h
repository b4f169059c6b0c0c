/* The tower's state, its one step, and the questions that can be asked of it. */
#ifndef ENGINE_TOWER_TOWER_H
#define ENGINE_TOWER_TOWER_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/action.h"
#include "engine/event.h"
#include "engine/grid.h"
#include "engine/standing.h"
#include "engine/tower/dealer/plan.h"
#include "engine/tower/ray.h"
#include "engine/tower/rules.h"

enum {
    TOWER_ENEMIES_MAX = 16,
    TOWER_BOLTS_MAX = 20,
    TOWER_URNS_MAX = 8,
    TOWER_DOORS_MAX = 3,
    TOWER_PEDESTALS_MAX = 4,
    TOWER_ITEMS_MAX = TOWER_DOORS_MAX + TOWER_PEDESTALS_MAX,
    TOWER_PILLARS_MAX = 6,
    TOWER_WORKS_MAX = 14,
    NO_ENEMY = TOWER_ENEMIES_MAX,
};

enum terrain {
    TERRAIN_WALL, /* pillars and shut doors too */
    TERRAIN_FLOOR,
    TERRAIN_GAP,
    TERRAIN_SPIKES,
    TERRAIN_URN,
    TERRAIN_LIT_URN,
    TERRAIN_WEB,
    TERRAIN_COUNT,
};

struct bolt {
    struct ray ray;
    uint8_t flown;  /* tiles from the start of its ray */
    uint8_t source; /* enum subject */
    uint8_t id;
    uint8_t damage;
};

struct urn {
    struct point at;
    bool lit;             /* it bursts after the next action */
    uint8_t extra_damage; /* to enemies */
    struct point spared;  /* where the player stood to set it down, or (0, 0) */
};

/* The player stands on an item and takes it. That goes for doors too. */
enum item_kind {
    ITEM_NONE,
    ITEM_DOOR, /* set in the wall, and shut while tower_fighting; see `exits` */
    ITEM_CHEST,
    ITEM_GOOD,
    ITEM_RELIC, /* one of a free choice: taking it removes the others */
    ITEM_KIND_COUNT,
};

struct item {
    struct point at;
    uint8_t kind; /* enum item_kind */
    uint8_t door; /* a door's index in `exits` */
    uint8_t price;
    uint8_t blood; /* a price in maximum HP */
    struct gift gift;
};

/* A tile of floor that the Mason has changed. */
struct work {
    struct point at;
    bool gap; /* or else a wall */
};

struct boss_fight {
    uint8_t phase;         /* from 0 */
    uint8_t beat;          /* which of the phase's attacks is marked, or comes next */
    uint8_t stagger;       /* stuns, pushes and cancels since it last reeled */
    uint8_t pillar_timer;  /* turns until this phase's pillars rise, or 0 */
    uint8_t pillars_risen; /* the phase whose pillars stand */
    struct point pillars[BOSS_PHASES][TOWER_PILLARS_MAX]; /* (0, 0) for none */
    uint8_t work_count;
    struct work works[TOWER_WORKS_MAX]; /* the newest first */
};

enum {
    TOWER_SEALS = 3,
};

enum objective_status {
    OBJECTIVE_ABSENT,
    OBJECTIVE_OPEN,
    OBJECTIVE_MET,
    OBJECTIVE_FAILED,
};

/* How the plan's objective stands. */
struct objective_state {
    uint8_t status; /* enum objective_status */
    uint8_t left;   /* the lantern's flame, the seals still whole, or turns until a column falls */
    int8_t column;  /* the next to fall; the collapse moves toward the lever */
    struct point sites[TOWER_SEALS]; /* the lantern, the seals or the lever; (0, 0) for none */
    struct tile_set fallen;
};

/* The corners of a room, its outer walls included. */
struct bounds {
    struct point least, most;
};

struct tower {
    struct layout layout; /* the rules, the seed and the rung */
    enum status status;
    enum subject killer;

    /* The run. */
    uint32_t turn;
    uint32_t fight_turns;
    uint32_t gold;
    struct relic_set relics;     /* held */
    struct relic_set relics_met; /* seen on offer, for the codex */
    uint64_t enemies_met;        /* see tower_has_met */
    uint8_t kits_earned;         /* whose feats this run has done */
    uint8_t kit;                 /* enum kit */
    uint8_t summit;              /* the enum enemy_kind of its boss */
    uint8_t rooms_cleared;       /* fights, Stellas and the boss */
    uint8_t upgrades[UPGRADES_MAX];
    uint8_t traits[TRAIT_COUNT]; /* the sum of the kit, tool, upgrades and relics */
    uint32_t triggers;           /* that some relic answers, with the bit 1 << trigger */
    uint8_t extra_hearts;
    uint8_t blood_paid;
    uint8_t lives_spent;

    /* The player. */
    struct point player;
    uint8_t hp, max_hp;
    uint8_t ward; /* blows that will be turned aside */
    uint8_t charge;
    uint8_t dash_wait;  /* actions until the dash is ready, or 0 */
    uint8_t tool;       /* enum tool */
    uint8_t tool_wait;  /* enemies that must fall before it is ready, or 0 */
    struct point spear; /* where it lies when thrown, or (0, 0) */
    uint8_t chain;      /* progress toward the Runner's feat */

    /* This room. With STATUS_LEAVING, `next` is the room to deal. */
    struct plan plan;
    struct place next;
    struct deal deal;
    uint32_t room_turn;
    uint8_t room; /* an index in the ruleset's rooms */
    struct bounds bounds;
    bool has_spikes;
    bool hurt_here, slammed_here;
    uint8_t reinforcements;
    uint8_t enemy_count; /* those for whom enemy_stands */
    uint8_t enemy_slots; /* how many of `enemies` have been used; an enemy's index is its id */
    uint8_t bolt_count;
    uint8_t urn_count;
    struct enemy enemies[TOWER_ENEMIES_MAX];
    struct bolt bolts[TOWER_BOLTS_MAX];
    struct urn urns[TOWER_URNS_MAX];
    struct item items[TOWER_ITEMS_MAX]; /* see tower_item_shown */
    struct plan exits[TOWER_DOORS_MAX];
    struct boss_fight boss;
    struct objective_state objective;
    struct tile_set open;   /* can be walked on: floor and spikes */
    struct tile_set vacant; /* open, with no enemy on it */
    struct tile_set gaps;
    struct tile_set spikes;
    struct tile_set webs;
};

_Static_assert(TRIGGER_COUNT <= 32, "`triggers` has a bit for each");
_Static_assert(SUBJECT_URN - SUBJECT_ENEMY <= 64, "`enemies_met` has a bit for each");
_Static_assert(KIT_COUNT <= 8, "`kits_earned` has a bit for each");

enum refusal tower_step(struct tower *tower, enum action action, struct events *events);

/* What the step would answer, without taking it. */
enum refusal tower_refusal(const struct tower *tower, enum action action);

/* Whether a step this way would be a light attack on an enemy, or a lunge. */
bool tower_step_attacks(const struct tower *tower, enum direction direction);

static inline const struct tower_rules *tower_rules_of(const struct tower *tower)
{
    return tower->layout.rules;
}

static inline bool tower_fighting(const struct tower *tower)
{
    return tower->enemy_count > 0;
}

static inline bool tower_holds(const struct tower *tower, uint32_t relic)
{
    return relic_set_has(&tower->relics, relic);
}

/* Whether this run has shown an enemy. The subject must be one of the tower's enemies. */
static inline bool tower_has_met(const struct tower *tower, enum subject subject)
{
    return (tower->enemies_met >> (subject - SUBJECT_ENEMY) & 1U) != 0;
}

static inline const struct room *tower_room(const struct tower *tower)
{
    return &tower_rules_of(tower)->rooms[tower->room];
}

static inline const struct enemy_class *tower_enemy_class(const struct tower *tower,
                                                          const struct enemy *enemy)
{
    return tower_rules_of(tower)->enemies[enemy->kind].class;
}

/* From the player to the nearest tile of an enemy. */
static inline struct point tower_offset_to(const struct tower *tower, const struct enemy *enemy)
{
    return point_between(tower->player, enemy_nearest_tile(enemy, tower->player));
}

/* As in JSON: "door", "chest", "good" or "relic". */
const char *item_key(enum item_kind kind);

/* Chests and relics appear, and doors open, when the last enemy falls. */
static inline bool tower_item_shown(const struct tower *tower, const struct item *item)
{
    return item->kind == ITEM_DOOR || (item->kind != ITEM_NONE && !tower_fighting(tower));
}

static inline struct point bolt_at(const struct bolt *bolt)
{
    return ray_at(bolt->ray, bolt->flown);
}

/* These take any point on the grid, and give NO_ENEMY or NULL when nothing shows there. */
enum terrain tower_terrain_at(const struct tower *tower, struct point at);
struct tile_set tower_features(const struct tower *tower); /* neither plain floor nor wall */
uint32_t tower_enemy_at(const struct tower *tower, struct point at);
const struct item *tower_item_at(const struct tower *tower, struct point at);

/* For a relic that is held: whether it is used up. */
bool tower_relic_is_spent(const struct tower *tower, uint32_t relic);

uint32_t tower_enemy_max_hp(const struct tower *tower, const struct enemy *enemy);

/* Whether enemies regrow in a room: this one, or one behind a door. */
bool tower_has_regrowth(const struct tower *tower, const struct plan *plan);

/* Turns until an enemy regains 1 HP if it is left alone, or 0 if it will not. */
uint32_t tower_regrows_in(const struct tower *tower, const struct enemy *enemy);

/* Whether the enemies of a room rise again unless they are finished. */
bool tower_has_rising(const struct tower *tower, const struct plan *plan);

/* Whether an Acolyte's link keeps all damage from an enemy. */
bool tower_is_warded(const struct tower *tower, const struct enemy *enemy);

/* The turns that this room allows before reinforcements come, or 0 if none do. */
uint32_t tower_clock_turns(const struct tower *tower);

/* Actions until the clock next strikes, or 0 if it will not. */
uint32_t tower_clock_strikes_in(const struct tower *tower);

/* What fills the boss's meter, or 0 if it has none. Each phase takes one more. */
static inline uint32_t tower_stagger_full(const struct tower *tower)
{
    const uint32_t first = (uint32_t)tower_rules_of(tower)->stagger_full;

    return first > 0 && tower->plan.role == ROOM_BOSS ? first + tower->boss.phase : 0;
}

/* The set of patterns that the boss has marked, or will mark next. */
uint32_t tower_boss_patterns(const struct tower *tower);

/* Whether only ranged enemies are left. */
bool tower_mopping_up(const struct tower *tower);

/* A room cleared with `room_turn` at most this earns the speed bonus. 0 if it has none. */
uint32_t tower_bonus_turns(const struct tower *tower, const struct plan *plan);

/* Actions left in which to earn it here: 0 when it is lost, paid or not on offer. */
uint32_t tower_bonus_turns_left(const struct tower *tower);

/* The HP that a gift restores to this player, if that much is missing. */
uint32_t tower_healing(const struct tower *tower, struct gift gift);

/* Whether a gift is an upgrade that stacks no further. A chest then gives its price in gold. */
bool tower_upgrade_at_limit(const struct tower *tower, struct gift gift);

/* Why taking an item would be refused if the player stood on it, or REFUSAL_NONE. */
enum refusal tower_take_refusal(const struct tower *tower, const struct item *item);

/* The maximum HP that a good would cost, or 0 if it is paid for in gold. */
uint32_t tower_blood_cost(const struct tower *tower, const struct item *item);

enum flaw {
    FLAW_NONE,
    FLAW_AT_LIMIT,
    FLAW_NO_FULL_SLAM,
    FLAW_ONE_LEVEL,
    FLAW_NO_WEAK_SLAM,
    FLAW_DASH_AT_BEST,
    FLAW_NO_SHOP,
    FLAW_NO_BONUS,
    FLAW_NO_TOOL,
    FLAW_TOOL_AT_BEST,
};

/* Why a relic, an upgrade or a tool would be of no use now. */
enum flaw tower_flaw_of(const struct tower *tower, struct gift gift);

/* What a chest with this gift gives now. Where offers are vetted, a useless upgrade is gold. */
struct gift tower_chest_gift(const struct tower *tower, struct gift gift);

static inline struct gift tower_gift_of(const struct tower *tower, const struct item *item)
{
    return item->kind == ITEM_CHEST ? tower_chest_gift(tower, item->gift) : item->gift;
}

/* Whether the run has such a room after this one. */
bool tower_lies_ahead(const struct tower *tower, enum room_role role);

static inline bool tower_objective_is(const struct tower *tower, enum objective objective)
{
    return tower->objective.status == OBJECTIVE_OPEN && tower->plan.objective == objective;
}

/* Gives a relic or upgrade outside of play, to weigh it or to set a scene. */
void tower_grant(struct tower *tower, struct gift gift);

/* Blanks all that the screen does not show. The result can be stepped, but not dealt. */
void tower_blank(struct tower *tower);

#endif
