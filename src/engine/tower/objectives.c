/* What a fight may ask beyond winning it. Failing costs the room's relic, and nothing else. */
#include "engine/tower/turn.h"

enum {
    SEAL_SPACING = 4, /* from the player, and from each other */
    SEAL_DISTANCE_MOST = 7,
    FALL_WARNING = 2,
};

static struct tile_set tiles_at_distance(const struct tower *tower, int32_t least, int32_t most)
{
    const struct tile_set floor = tile_set_without(&tower->vacant, &tower->spikes);
    const struct tile_set beyond_least = tile_set_far_from(&floor, tower->player, least);
    const struct tile_set beyond_most = tile_set_far_from(&floor, tower->player, most + 1);

    return tile_set_without(&beyond_least, &beyond_most);
}

static bool place_sites(struct tower *tower, struct stream *stream, struct tile_set tiles,
                        uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (tile_set_is_empty(&tiles))
            return false;
        tower->objective.sites[i] = stream_tile(stream, &tiles);
        tiles = tile_set_far_from(&tiles, tower->objective.sites[i], SEAL_SPACING);
    }
    return true;
}

/* Of the plain floor farthest to the left (-1) or right (1), the tile nearest the middle row. */
static struct point end_of_room(const struct tower *tower, int32_t side)
{
    const struct tile_set floor = tile_set_without(&tower->vacant, &tower->spikes);
    struct point best = tower->player;
    int32_t best_score = INT32_MIN;

    for (struct point at = tower->bounds.least; at.y < tower->bounds.most.y; at.y++) {
        for (at.x = tower->bounds.least.x; at.x < tower->bounds.most.x; at.x++) {
            const int32_t score = side * at.x * GRID_HEIGHT - abs(at.y - grid_centre().y);

            if (tile_set_has(&floor, at) && score > best_score) {
                best = at;
                best_score = score;
            }
        }
    }
    return best;
}

bool objective_lay_out(struct tower *tower, struct stream *stream)
{
    const struct tower_rules *const rules = tower_rules_of(tower);
    struct objective_state *const state = &tower->objective;

    if (tower->plan.objective == OBJECTIVE_NONE)
        return true;
    state->status = OBJECTIVE_OPEN;
    if (tower->plan.objective == OBJECTIVE_LANTERN) {
        state->left = (uint8_t)rules->lantern_flame;
        return place_sites(tower, stream, tiles_at_distance(tower, 1, rules->lantern_reach), 1);
    }
    if (tower->plan.objective == OBJECTIVE_SEALS) {
        state->left = TOWER_SEALS;
        return place_sites(tower, stream,
                           tiles_at_distance(tower, SEAL_SPACING, SEAL_DISTANCE_MOST), TOWER_SEALS);
    }

    const int32_t side = stream_chance(stream, 50) ? 1 : -1;

    state->sites[0] = end_of_room(tower, side);
    tower->player = end_of_room(tower, -side);
    state->column = tower->player.x;
    state->left = (uint8_t)rules->collapse_delay;
    return true;
}

static void settle(struct turn *turn, bool met)
{
    struct tower *const tower = turn->tower;

    tower->objective.status = met ? OBJECTIVE_MET : OBJECTIVE_FAILED;
    EMIT(turn, .kind = met ? EVENT_OBJECTIVE_MET : EVENT_OBJECTIVE_FAILED,
         .detail = tower->plan.objective, .to = tower->player);
    for (uint32_t i = 0; i < TOWER_ITEMS_MAX && !met; i++) {
        if (tower->items[i].kind == ITEM_RELIC)
            tower->items[i] = (struct item){0};
    }
}

static void count_down(struct turn *turn, struct point at)
{
    struct tower *const tower = turn->tower;

    tower->objective.left--;
    EMIT(turn, .kind = EVENT_OBJECTIVE_CHANGE, .detail = tower->plan.objective, .to = at,
         .amount = tower->objective.left);
}

/* An urn that the action has only just lit is marked already, but bursts next turn. */
static bool is_struck(const struct turn *turn, struct point at)
{
    struct tower due = *turn->tower;

    for (uint32_t i = 0; i < due.urn_count; i++)
        due.urns[i].lit &= (turn->urns_lit >> i & 1U) == 0;

    const struct tile_set danger = tower_danger(&due);

    return tile_set_has(&danger, at);
}

/* The flame sinks in each turn in which it is left alone or struck. */
static void tend_lantern(struct turn *turn)
{
    const struct tower *const tower = turn->tower;
    const struct point lantern = tower->objective.sites[0];

    if (!tower_fighting(tower))
        return;
    if (point_span(point_between(tower->player, lantern)) > turn->rules->lantern_reach ||
        is_struck(turn, lantern))
        count_down(turn, lantern);
    if (tower->objective.left == 0)
        settle(turn, false);
}

static void break_seals(struct turn *turn)
{
    struct tower *const tower = turn->tower;

    for (uint32_t i = 0; i < TOWER_SEALS; i++) {
        if (!point_equal(tower->objective.sites[i], tower->player))
            continue;
        tower->objective.sites[i] = point_at(0, 0);
        count_down(turn, tower->player);
        build_ready_dash(turn);
    }
    if (tower->objective.left == 0)
        settle(turn, true);
}

void objective_after_action(struct turn *turn)
{
    const struct tower *const tower = turn->tower;

    if (tower_objective_is(tower, OBJECTIVE_LANTERN))
        tend_lantern(turn);
    else if (tower_objective_is(tower, OBJECTIVE_SEALS))
        break_seals(turn);
    else if (tower_objective_is(tower, OBJECTIVE_COLLAPSE) &&
             point_equal(tower->player, tower->objective.sites[0]))
        settle(turn, true);
}

void objective_mark(const struct tower *tower, struct marks *marks)
{
    const struct marker marker = {tower, marks, {.subject = SUBJECT_GAP}, 0, tower->objective.left};

    if (!tower_objective_is(tower, OBJECTIVE_COLLAPSE) || marker.turns > FALL_WARNING)
        return;

    struct mark *const mark = shape_begin(&marker, MARK_FALL);

    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        mark->tiles.rows[y] = tower->open.rows[y] & UINT32_C(1) << tower->objective.column;
}

static void drop_column(struct turn *turn)
{
    struct tower *const tower = turn->tower;
    struct objective_state *const state = &tower->objective;

    for (struct point at = point_at(state->column, 0); at.y < GRID_HEIGHT; at.y++) {
        const uint32_t id = tower_enemy_at(tower, at);

        if (!tile_set_has(&tower->open, at))
            continue;
        tile_set_add(&tower->gaps, at);
        tile_set_add(&state->fallen, at);
        if (id != NO_ENEMY)
            combat_displace(turn, &tower->enemies[id], at);
        tile_set_remove(&tower->open, at);
        tile_set_remove(&tower->vacant, at);
    }
    state->column = (int8_t)(state->column + sign_of(state->sites[0].x - state->column));
    state->left = (uint8_t)turn->rules->collapse_period;
}

/* However a collapse ends the floor comes back, so that no enemy or door is ever cut off. */
static void restore_floor(struct tower *tower)
{
    struct tile_set *const fallen = &tower->objective.fallen;

    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        tower->gaps.rows[y] &= ~fallen->rows[y];
        tower->open.rows[y] |= fallen->rows[y];
        tower->vacant.rows[y] |= fallen->rows[y];
    }
    *fallen = (struct tile_set){0};
}

static bool collapse_has_caught_player(const struct tower *tower)
{
    const int32_t ahead = sign_of(tower->objective.sites[0].x - tower->objective.column);

    return (tower->player.x - tower->objective.column) * ahead <= 0;
}

/* The floor changes only when the blows have landed, since their marks depend on it. */
void objective_after_blows(struct turn *turn)
{
    struct tower *const tower = turn->tower;

    if (tower->plan.objective != OBJECTIVE_COLLAPSE || !tower_fighting(tower) ||
        tower->status == STATUS_DEAD)
        return;
    if (tower->objective.status == OBJECTIVE_OPEN && --tower->objective.left == 0) {
        if (collapse_has_caught_player(tower))
            settle(turn, false);
        else
            drop_column(turn);
    }
    if (tower->objective.status != OBJECTIVE_OPEN)
        restore_floor(tower);
}

void objective_after_fight(struct turn *turn)
{
    if (turn->tower->objective.status == OBJECTIVE_OPEN)
        settle(turn, turn->tower->plan.objective != OBJECTIVE_SEALS);
    restore_floor(turn->tower);
}
