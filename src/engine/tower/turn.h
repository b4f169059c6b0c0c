/* One turn in progress, and the parts of the step that share it. Private to the tower. */
#ifndef ENGINE_TOWER_TURN_H
#define ENGINE_TOWER_TURN_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/tower/marks.h"
#include "engine/tower/tower.h"

/* Sets of enemies have the bit 1 << id. */
struct turn {
    struct tower *tower;
    const struct tower_rules *rules;
    struct events *events;
    uint32_t halted;   /* enemies whose timer was set this turn, and so does not run yet */
    uint32_t attacked; /* enemies whose mark landed */
    uint32_t wounded;
    uint32_t struck; /* large enemies that the action, or the bolt in flight, has already hit */
    struct relic_set relics_fired;
    uint32_t kills;    /* by the player */
    uint32_t urns_lit; /* by index; these wait for the next turn */
    bool player_hurt;
    bool player_spared; /* by a parry or a spent life, for the rest of the turn */
    uint8_t mirror;     /* the charge that the blows meet, if it reflects */
    bool phase_began;
};

static inline struct turn turn_of(struct tower *tower, struct events *events)
{
    return (struct turn){.tower = tower, .rules = tower_rules_of(tower), .events = events};
}

/* A macro, so that a search, which keeps no events, does not pay for building them. */
#define EMIT(turn, ...)                                              \
    do {                                                             \
        if ((turn)->events != NULL)                                  \
            events_add((turn)->events, (struct event){__VA_ARGS__}); \
    } while (0)

static inline uint8_t turn_id(const struct turn *turn, const struct enemy *enemy)
{
    return (uint8_t)(enemy - turn->tower->enemies);
}

static inline uint32_t turn_bit(const struct turn *turn, const struct enemy *enemy)
{
    return UINT32_C(1) << turn_id(turn, enemy);
}

/* Emits an event about an enemy. */
#define EMIT_ABOUT(turn, enemy, ...) \
    EMIT(turn, .subject = enemy_subject(enemy), .id = turn_id(turn, enemy), __VA_ARGS__)

/* Who deals some damage, and from where. */
struct attacker {
    enum subject subject;
    uint8_t id;
    struct point at;
};

static inline struct attacker turn_player(const struct turn *turn)
{
    return (struct attacker){.subject = SUBJECT_PLAYER, .at = turn->tower->player};
}

/* Floor and gaps: bolts, lasers and dashes pass over these tiles. */
static inline bool tower_unobstructed(const struct tower *tower, struct point at)
{
    return ((tower->open.rows[at.y] | tower->gaps.rows[at.y]) >> at.x & 1U) != 0;
}

/* Turns an urn, a door or a pillar into floor. */
static inline void tower_open_tile(struct tower *tower, struct point at)
{
    tile_set_add(&tower->open, at);
    tile_set_add(&tower->vacant, at);
}

/* Takes away floor, and any web on it, for an urn or one of the Mason's works. */
static inline void tower_close_tile(struct tower *tower, struct point at)
{
    tile_set_remove(&tower->open, at);
    tile_set_remove(&tower->vacant, at);
    tile_set_remove(&tower->webs, at);
}

/* Where an enemy may go. */
static inline bool tower_free(const struct tower *tower, struct point at)
{
    return tile_set_has(&tower->vacant, at) && !point_equal(at, tower->player);
}

/* A quarter turn. */
static inline struct point point_sideways(struct point heading)
{
    return point_at(-heading.y, heading.x);
}

static inline struct point point_along(struct point from, struct point heading, int32_t tiles)
{
    return point_at(from.x + heading.x * tiles, from.y + heading.y * tiles);
}

/* player.c */
void player_act(struct turn *turn, enum action action);

/* tools.c */
enum refusal tool_refusal(const struct tower *tower, enum direction direction);
void tool_use(struct turn *turn, enum direction direction);

/* Brings the tool nearer to ready, as if so many enemies had fallen. */
void tool_recharge(struct turn *turn, uint32_t kills);

/* The player is on a tile, or passes over it, and picks up the spear if it lies there. */
void tool_pass_over(struct turn *turn, struct point at);

bool tool_has_room_for_urn(const struct tower *tower, struct point at);
void tool_set_down_urn(struct turn *turn, struct point at, uint8_t extra_damage);

/* Puts away all that tools left in a room that has been cleared. */
void tool_tidy_up(struct tower *tower);

/* objectives.c */

/* Places the plan's objective, and perhaps the player. Fails if the room has no space for it. */
bool objective_lay_out(struct tower *tower, struct stream *stream);
void objective_mark(const struct tower *tower, struct marks *marks);
void objective_after_action(struct turn *turn);
void objective_after_blows(struct turn *turn);
void objective_after_fight(struct turn *turn);

/* items.c */
void items_take(struct turn *turn, const struct item *item);
void items_reveal(struct tower *tower);

/* build.c */
void build_refresh(struct tower *tower);
void build_receive(struct turn *turn, struct gift gift);
void build_heal(struct turn *turn, uint32_t amount);
void build_charge(struct turn *turn, uint32_t levels);
void build_ready_dash(struct turn *turn);
void build_earn_kit(struct turn *turn, enum kit kit);

/* relics.c */
void relics_fire(struct turn *turn, enum trigger trigger, struct point at);

/* combat.c */
void combat_hurt_player(struct turn *turn, struct attacker by, uint32_t damage);
void combat_hurt_enemy(struct turn *turn, struct enemy *enemy, struct attacker by, uint32_t damage);
void combat_hit_tile(struct turn *turn, struct point at, struct attacker by, uint32_t damage);

/* A light attack, which some kinds meet in their own way. */
void combat_poke(struct turn *turn, struct point at, struct point heading, uint32_t damage);
void combat_light_urn(struct turn *turn, struct point at);
void combat_halt(struct turn *turn, struct enemy *enemy, enum intent intent, int32_t turns);
bool combat_can_cancel(const struct tower *tower, const struct enemy *enemy);
void combat_cancel(struct turn *turn, struct enemy *enemy);
void combat_stun(struct turn *turn, struct enemy *enemy, int32_t turns);

/* Moves an enemy against its will, mark and all, or drops it in a gap. Fails if it stays put. */
bool combat_displace(struct turn *turn, struct enemy *enemy, struct point to);
void combat_push(struct turn *turn, struct enemy *enemy, struct point heading);

/* A new enemy is off the board until it is placed, on tiles where it fits. */
struct enemy combat_new_enemy(const struct tower_rules *rules, enum enemy_kind kind, bool elite,
                              struct point at);
void combat_place(struct tower *tower, struct enemy *enemy);
bool combat_fits(const struct tower *tower, const struct enemy *enemy, struct point at);
void combat_move(struct tower *tower, struct enemy *enemy, struct point to);
void combat_remove(struct tower *tower, struct enemy *enemy);

/* fates.c: how an enemy leaves a fight, or comes back to it. */

/* `at` is where it dies, which is the gap if it fell. */
void fates_kill(struct turn *turn, struct enemy *enemy, enum subject by, struct point at);

/* A blow on one of the fallen. */
void fates_finish(struct turn *turn, struct enemy *enemy, enum subject by);
void fates_rout_last(struct turn *turn);

/* These run when the timer of one that has fallen, or of one that flees, is out. */
void fates_rise(struct turn *turn, struct enemy *enemy);
void fates_escape(struct turn *turn, struct enemy *enemy);

/* bolts.c */
enum {
    VOLLEY_MAX = 5,
    BOLT_SPEED_MAX = 4,
};

/* The tiles that a bolt hits in one turn, beginning with the one that it is on. */
struct flight {
    uint32_t length;
    struct point tiles[BOLT_SPEED_MAX + 1];
    bool ended;
};

struct flight bolt_flight(const struct tower *tower, const struct bolt *bolt);

/* The bolts that a marking enemy will loose, if any. */
uint32_t bolts_aimed(const struct tower *tower, uint32_t id, struct bolt volley[VOLLEY_MAX]);
void bolts_fly(struct turn *turn);

/* marks.c */

/* The marks that land this turn, but for bolts. */
void marks_due(const struct turn *turn, struct marks *marks);

/* shapes.c: what an attack can mark. A target may lie anywhere, even off the grid. */

/* Where marks are listed, and who makes them, how hard and how soon. */
struct marker {
    const struct tower *tower;
    struct marks *marks;
    struct attacker by;
    int32_t damage;
    uint8_t turns;
};

/* Lists a mark with no tiles yet. shape_cover adds a tile to it, unless that is a wall. */
struct mark *shape_begin(const struct marker *marker, enum mark_kind kind);
void shape_cover(const struct tower *tower, struct mark *mark, struct point at);

/* A square round the attacker. */
void shape_ring(const struct marker *marker, enum mark_kind kind, int32_t reach);

/* Up to `length` tiles straight from the attacker, over gaps, as far as the first obstacle. */
void shape_line(const struct marker *marker, enum mark_kind kind, struct point heading,
                int32_t length);

/* Figures centred on a target, through any cover. */
enum figure_shape {
    FIGURE_SQUARE,
    FIGURE_PLUS,
    FIGURE_DIAGONALS,
    FIGURE_CHECKS,
};

struct tile_set figure_tiles(enum figure_shape shape, struct point centre, int32_t reach);
void shape_figure(const struct marker *marker, enum mark_kind kind, struct point centre,
                  struct tile_set tiles);

/* A neighbouring tile, and the tile on each side of it. */
void shape_claws(const struct marker *marker, struct point target);

/* Lanes side by side along the longer axis to the target, as far as there is floor. */
void shape_rush(const struct marker *marker, struct point target, int32_t width);

/* A line at any angle, through the target and on to the first obstacle. */
void shape_laser(const struct marker *marker, struct point target);

/* The target's row and column; with two crosses, the attacker's too. No tile is hit twice. */
void shape_crosses(const struct marker *marker, struct point target, int32_t crosses);

/* The last open tile in a straight line, which may be `from`. */
struct point lane_end(const struct tower *tower, struct point from, struct point heading);

/* blows.c */
void blows_land(struct turn *turn);

/* enemies/hunt.c */
void hunt_all(struct turn *turn);

/* arrivals.c */
void arrivals_call(struct turn *turn, int32_t count, enum enemy_kind kind, bool elite);

/* Puts an enemy on a free tile at once, where it stands for a turn. NULL if there is no room. */
struct enemy *arrivals_spawn(struct turn *turn, enum enemy_kind kind, bool elite, struct point at);
void arrivals_hatch(struct turn *turn, struct point at, bool elite);
void arrivals_enter(struct turn *turn, struct enemy *enemy);

/* boss.c */

/* Begins the next phase of a boss with no HP. Fails after the last. */
bool boss_next_phase(struct turn *turn, struct enemy *boss);

/* A hook for a boss's class: its death ends the fight. */
void boss_dismiss_servants(struct turn *turn, struct enemy *boss);

/* Hooks for a phase: the boss pauses while the pillars shuffle, and may call for help. */
void boss_rally(struct turn *turn, struct enemy *boss);
void boss_rally_and_call(struct turn *turn, struct enemy *boss);
void boss_shuffle_pillars(struct turn *turn);

#endif
