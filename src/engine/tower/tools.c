/* The five tools. Whoever one moves takes its mark along, and an urn that one moves is lit. */
#include "engine/tower/turn.h"

/* One use of a tool. */
struct use {
    struct turn *turn;
    struct point heading;
    struct point at;     /* where its target is, and then where it was left */
    struct enemy *enemy; /* the target, or NULL */
    struct urn *urn;     /* the same */
};

static bool is_clear(const struct tower *tower, struct point at)
{
    return tile_set_has(&tower->vacant, at) || tile_set_has(&tower->gaps, at);
}

/* The tile of what the tool would reach this way: an enemy, an urn, a wall, or bare floor. */
static struct point tool_target(const struct tower *tower, enum direction direction)
{
    struct point at = point_step(tower->player, direction);

    while (tower->tool != TOOL_SHOVE && tower->tool != TOOL_URN && is_clear(tower, at))
        at = point_step(at, direction);
    return at;
}

/* The free tile between the player and `at` that is nearest to `at`, or else the player's. */
static struct point last_free_tile(const struct tower *tower, struct point at, struct point heading)
{
    do
        at = point_along(at, heading, -1);
    while (!tile_set_has(&tower->vacant, at));
    return at;
}

bool tool_has_room_for_urn(const struct tower *tower, struct point at)
{
    return tower_fighting(tower) && tower->urn_count < TOWER_URNS_MAX && tower_free(tower, at);
}

static bool has_target(const struct tower *tower, enum direction direction)
{
    const struct point at = tool_target(tower, direction);

    if (tower->tool == TOOL_URN)
        return tool_has_room_for_urn(tower, at);
    if (tower_terrain_at(tower, at) != TERRAIN_WALL)
        return !is_clear(tower, at) &&
               (tower->tool != TOOL_HOOK || point_distance(at, tower->player) > 1);
    return tower->tool == TOOL_HOOK &&
           !point_equal(last_free_tile(tower, at, direction_offset(direction)), tower->player);
}

enum refusal tool_refusal(const struct tower *tower, enum direction direction)
{
    if (tower->tool == TOOL_NONE)
        return REFUSAL_NO_TOOL;
    if (tower->tool_wait > 0)
        return REFUSAL_TOOL_NOT_READY;
    return tower_fighting(tower) && has_target(tower, direction) ? REFUSAL_NONE : REFUSAL_NO_TARGET;
}

void tool_set_down_urn(struct turn *turn, struct point at, uint8_t extra_damage)
{
    struct tower *const tower = turn->tower;

    tower->urns[tower->urn_count++] =
        (struct urn){.at = at, .extra_damage = extra_damage, .spared = tower->player};
    tower_close_tile(tower, at);
    combat_light_urn(turn, at);
}

static void carry_player(struct turn *turn, struct point to)
{
    if (!point_equal(turn->tower->player, to))
        EMIT(turn, .kind = EVENT_CARRIED, .from = turn->tower->player, .to = to);
    turn->tower->player = to;
}

static bool is_fixed(const struct use *use)
{
    return use->enemy != NULL ? tower_enemy_class(use->turn->tower, use->enemy)->steadfast
                              : use->urn == NULL;
}

/* A boss stays where it is, and is staggered instead. */
static void move_target(struct use *use, struct point to)
{
    struct turn *const turn = use->turn;
    const uint8_t stun = turn->tower->traits[TRAIT_TOOL_STUN];

    if (use->urn != NULL) {
        tower_open_tile(turn->tower, use->at);
        tower_close_tile(turn->tower, to);
        use->urn->at = use->at = to;
    } else if (use->enemy != NULL && combat_displace(turn, use->enemy, to)) {
        use->at = to;
        if (stun > 0 && enemy_present(use->enemy) && use->enemy->intent != INTENT_MARKING)
            combat_stun(turn, use->enemy, stun);
    }
}

/* Moves the target along a line, and says whether something stopped it. Urns stop at a gap. */
static bool slide(struct use *use, struct point heading, int32_t tiles)
{
    const struct tower *const tower = use->turn->tower;
    struct point to = use->at;

    if (is_fixed(use)) {
        move_target(use, to);
        return true;
    }
    for (; tiles > 0 && tower_free(tower, point_add(to, heading)); tiles--)
        to = point_add(to, heading);
    if (tiles > 0 && use->enemy != NULL && tile_set_has(&tower->gaps, point_add(to, heading))) {
        move_target(use, point_add(to, heading));
        return false;
    }
    if (!point_equal(to, use->at))
        move_target(use, to);
    return tiles > 0;
}

/* A crash hurts the target, and whatever it hits. */
static void shove(struct use *use)
{
    struct turn *const turn = use->turn;
    const uint8_t *const traits = turn->tower->traits;

    if (!slide(use, use->heading, traits[TRAIT_TOOL_PUSH]))
        return;
    if (!is_fixed(use))
        combat_hit_tile(turn, point_add(use->at, use->heading), turn_player(turn),
                        traits[TRAIT_CRASH_DAMAGE]);
    if (use->enemy != NULL)
        combat_hurt_enemy(turn, use->enemy, turn_player(turn), traits[TRAIT_CRASH_DAMAGE]);
}

static void throw_spear(struct use *use)
{
    struct tower *const tower = use->turn->tower;
    const struct point struck = use->at;

    tower->spear = struck;
    slide(use, use->heading, tower->traits[TRAIT_TOOL_PUSH]);
    if (tower->tool_wait > 0 && !tile_set_has(&tower->open, struck))
        tower->spear = last_free_tile(tower, struck, use->heading);
}

/* What cannot be pulled pulls the player instead. */
static void hook(struct use *use)
{
    struct tower *const tower = use->turn->tower;

    if (is_fixed(use))
        carry_player(use->turn, last_free_tile(tower, use->at, use->heading));
    slide(use, point_at(-use->heading.x, -use->heading.y), GRID_WIDTH);
}

/* A boss is too heavy to trade places with, so the player comes out behind it if there is room. */
static void swap(struct use *use)
{
    struct tower *const tower = use->turn->tower;
    const struct point from = tower->player;
    struct point to = use->at;

    while (is_fixed(use) && enemy_covers(use->enemy, to))
        to = point_add(to, use->heading);
    if (!is_fixed(use) || tower_free(tower, to))
        carry_player(use->turn, to);
    move_target(use, from);
}

static void set_down_urn(struct use *use)
{
    tool_set_down_urn(use->turn, use->at, use->turn->tower->traits[TRAIT_TOOL_DAMAGE]);
}

static struct use use_toward(struct turn *turn, enum direction direction)
{
    struct tower *const tower = turn->tower;
    struct use use = {turn, direction_offset(direction), tool_target(tower, direction), NULL, NULL};
    const uint32_t id = tower_enemy_at(tower, use.at);

    if (id != NO_ENEMY)
        use.enemy = &tower->enemies[id];
    for (uint32_t i = 0; i < tower->urn_count; i++) {
        if (point_equal(tower->urns[i].at, use.at))
            use.urn = &tower->urns[i];
    }
    return use;
}

void tool_use(struct turn *turn, enum direction direction)
{
    static void (*const tools[TOOL_COUNT])(struct use * use) = {
        [TOOL_SPEAR] = throw_spear, [TOOL_HOOK] = hook,        [TOOL_SHOVE] = shove,
        [TOOL_SWAP] = swap,         [TOOL_URN] = set_down_urn,
    };
    struct tower *const tower = turn->tower;
    struct use use = use_toward(turn, direction);

    EMIT(turn, .kind = EVENT_TOOL_USED, .detail = tower->tool, .from = tower->player, .to = use.at);
    tower->tool_wait = tower->traits[TRAIT_TOOL_KILLS];
    tools[tower->tool](&use);
    if (use.urn != NULL)
        combat_light_urn(turn, use.at);
    if (use.enemy != NULL)
        combat_hurt_enemy(turn, use.enemy, turn_player(turn), tower->traits[TRAIT_TOOL_DAMAGE]);
    relics_fire(turn, TRIGGER_TOOL_HIT, use.at);
    relics_fire(turn, TRIGGER_TOOL, tower->player);
}

void tool_recharge(struct turn *turn, uint32_t kills)
{
    struct tower *const tower = turn->tower;

    if (tower->tool_wait > kills) {
        tower->tool_wait = (uint8_t)(tower->tool_wait - kills);
    } else if (tower->tool_wait > 0) {
        tower->tool_wait = 0;
        tower->spear = point_at(0, 0);
        EMIT(turn, .kind = EVENT_TOOL_READY, .detail = tower->tool, .to = tower->player);
    }
}

void tool_pass_over(struct turn *turn, struct point at)
{
    if (point_equal(at, turn->tower->spear))
        tool_recharge(turn, turn->tower->tool_wait);
}

/* Any urn that was moved or set down is lit. Left standing, it could block the way to a door. */
void tool_tidy_up(struct tower *tower)
{
    uint8_t kept = 0;

    if (!tower_has_tools(tower_rules_of(tower)))
        return;
    tower->tool_wait = 0;
    tower->spear = point_at(0, 0);
    for (uint32_t i = 0; i < tower->urn_count; i++) {
        if (tower->urns[i].lit)
            tower_open_tile(tower, tower->urns[i].at);
        else
            tower->urns[kept++] = tower->urns[i];
    }
    tower->urn_count = kept;
}
