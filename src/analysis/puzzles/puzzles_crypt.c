/* The crypt's puzzles: the last moves of a floor. */
#include "analysis/puzzles/puzzle_class.h"
#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"

static void map(const struct game *game, struct distance_map *to_goal)
{
    const struct tile_set ever_open = crypt_ever_open(&game->crypt);

    distance_map_fill(to_goal, &ever_open, game->crypt.gate);
}

static uint32_t distance_left(const struct game *game, const struct distance_map *to_goal)
{
    return distance_at(to_goal, game->crypt.player);
}

/* Of the lines of steps that pass the floor in par, the first in the order of the actions. */
static bool tour(const struct game *game, struct scratch *scratch, struct line *line)
{
    struct line_search search = {
        &crypt_puzzles,      {GOAL_GATE, game->crypt.deal.par}, ACTION_RIGHT + 1, 1, scratch,
        .steps = UINT32_MAX,
    };

    line_search_prepare(&search, game);
    line_search_run(&search, game);
    *line = search.first;
    return search.found > 0;
}

static bool is_straight(const struct game *game, enum action action,
                        const struct distance_map *to_goal)
{
    return action_is_step(action) &&
           distance_at(to_goal, point_step(game->crypt.player, action_direction(action))) <
               distance_left(game, to_goal);
}

/*
 * A calm wraith wanders by a roll, so from then on it is in doubt, and so is any that it could get
 * in the way of. No roll matters if, on every line, the player keeps clear of all tiles in doubt.
 */
struct doubt {
    struct tile_set tiles; /* where such a wraith may have been so far */
    uint32_t wraiths;      /* a bit for each */
    int32_t speed;         /* of the fastest of them */
    bool gold;             /* one of them may have taken some */
};

static bool is_near(const struct tile_set *tiles, struct point at, int32_t distance)
{
    for (int32_t dy = -distance; dy <= distance; dy++) {
        for (int32_t dx = abs(dy) - distance; dx <= distance - abs(dy); dx++) {
            const struct point tile = point_add(at, point_at(dx, dy));

            if (point_on_grid(tile) && tile_set_has(tiles, tile))
                return true;
        }
    }
    return false;
}

static void spread(struct tile_set *tiles, const struct tile_set *open, int32_t steps)
{
    for (; steps > 0; steps--) {
        const struct tile_set was = *tiles;

        for (int32_t y = 1; y < GRID_HEIGHT - 1; y++)
            tiles->rows[y] |= open->rows[y] & (was.rows[y] << 1 | was.rows[y] >> 1 |
                                               was.rows[y - 1] | was.rows[y + 1]);
    }
}

/* Those that run for gold follow the piles, so doubt about one is doubt about them all. */
static bool is_in_doubt(const struct doubt *doubt, const struct crypt *before,
                        const struct wraith *wraith, struct point player)
{
    const struct wraith_class *const class = wraith_class_of(before, wraith);

    return wraith_is_alive(wraith) && !class->is_fixed &&
           (point_distance(wraith->at, player) > before->rules->chase_distance ||
            is_near(&doubt->tiles, wraith->at, 1 + class->leaps) ||
            (class->takes_gold && doubt->gold));
}

/* How near the player a wraith could change the outcome. A strike may act on the tile behind. */
static int32_t reach_of(const struct crypt *before, enum goal_verdict verdict,
                        const struct events *events)
{
    const struct event *const first = &events->list[0];

    if (verdict == GOAL_MET)
        return 0;
    return 1 + (events->count > 0 && first->kind == EVENT_STRIKE &&
                wraith_class_of(before, &before->wraiths[first->id])->defeated != NULL);
}

/* Adds one wraith whose move is in doubt, with the player now at `player`. False if there is none.
 */
static bool doubt_another(struct doubt *doubt, const struct crypt *before, struct point player,
                          const struct tile_set *open)
{
    for (uint32_t id = 0; id < before->wraith_count; id++) {
        const struct wraith *const wraith = &before->wraiths[id];
        const struct wraith_class *const class = wraith_class_of(before, wraith);
        const int32_t speed = 1 + class->leaps;
        struct tile_set reach = {0};

        if ((doubt->wraiths >> id & 1U) != 0 || !is_in_doubt(doubt, before, wraith, player))
            continue;
        doubt->gold |= class->takes_gold;
        doubt->wraiths |= 1U << id;
        doubt->speed = speed > doubt->speed ? speed : doubt->speed;
        tile_set_add(&reach, wraith->at);
        spread(&reach, open, speed);
        for (int32_t y = 0; y < GRID_HEIGHT; y++)
            doubt->tiles.rows[y] |= reach.rows[y];
        return true;
    }
    return false;
}

static bool keeps_clear(const struct puzzle *puzzle, const struct distance_map *to_goal,
                        const struct game *game, const struct doubt *known, uint32_t turn)
{
    const struct tile_set open = crypt_ever_open(&game->crypt);

    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct game next = *game;
        struct doubt doubt = *known;
        struct events events;
        const enum goal_verdict verdict = goal_step(puzzle->goal, turn, &next, action, &events);
        const struct point player = next.crypt.player;

        if (verdict == GOAL_REFUSED)
            continue;
        if (is_near(&doubt.tiles, player, reach_of(&game->crypt, verdict, &events)))
            return false;
        if (verdict != GOAL_OPEN || turn + distance_at(to_goal, player) > puzzle->goal.turns)
            continue;
        spread(&doubt.tiles, &open, doubt.speed);
        while (doubt_another(&doubt, &game->crypt, player, &open))
            continue;
        if (!keeps_clear(puzzle, to_goal, &next, &doubt, turn + 1))
            return false;
    }
    return true;
}

static bool is_free_of_rolls(const struct puzzle *puzzle, const struct distance_map *to_goal)
{
    return keeps_clear(puzzle, to_goal, &puzzle->game, &(struct doubt){0}, 1);
}

/* What the move has to do with: the kinds close by, and those that a wall holds back. */
static void add_surroundings(struct puzzle *puzzle, const struct crypt *before,
                             const struct crypt *after)
{
    enum {
        CLOSE = 3
    };

    for (uint32_t id = 0; id < before->wraith_count; id++) {
        const struct wraith *const wraith = &before->wraiths[id];

        if (!wraith_is_alive(wraith) || point_distance(wraith->at, after->player) > CLOSE)
            continue;
        if (wraith->kind != WRAITH_COMMON)
            puzzle_add_theme(puzzle, wraith_class_of(before, wraith)->key);
        else if (after->status == STATUS_PLAYING && point_equal(wraith->at, after->wraiths[id].at))
            puzzle_add_theme(puzzle, "wall");
    }
    for (uint32_t i = 0; i < before->terrain_count; i++)
        if (point_distance(before->terrain_tiles[i].at, after->player) <= 1)
            puzzle_add_theme(puzzle, before->terrain->key);
}

/* A strike leaves the player where they stand, which changes the count for any other chaser. */
static bool is_chased(const struct crypt *crypt)
{
    for (uint32_t id = 0; id < crypt->wraith_count; id++)
        if (wraith_is_alive(&crypt->wraiths[id]) &&
            crypt_within_chase(crypt, crypt->wraiths[id].at))
            return true;
    return false;
}

static void add_themes(struct puzzle *puzzle, const struct game *before, enum action action,
                       const struct events *events)
{
    const bool struck_earlier =
        crypt_living_wraiths(&before->crypt) < crypt_living_wraiths(&puzzle->game.crypt);
    struct game after = *before;

    game_step(&after, action, NULL);
    if (action == ACTION_WAIT)
        puzzle_add_theme(puzzle, "wait");
    if (events->count > 0 && events->list[0].kind == EVENT_STRIKE)
        puzzle_add_theme(puzzle, struck_earlier            ? "crowd"
                                 : is_chased(&after.crypt) ? "parity"
                                                           : "strike");
    add_surroundings(puzzle, &before->crypt, &after.crypt);
}

const struct puzzle_class crypt_puzzles = {
    .goal = GOAL_GATE,
    .turns_least = 4,
    .turns_most = PUZZLE_TURNS_MAX,
    .stages = 9,
    .moves_back = PUZZLE_TURNS_MAX,
    .seeds_to_try = 20,
    .efforts = {8, 13, 20, 36},
    .tour = tour,
    .map = map,
    .least_turns = distance_left,
    .remaining = distance_left,
    .is_straight = is_straight,
    .is_free_of_rolls = is_free_of_rolls,
    .add_themes = add_themes,
    .plain_theme = "detour",
};
