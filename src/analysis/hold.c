/*
 * Depth-first, through the real step, and with no limit but the turns asked for. The order in which
 * it tries actions never changes its verdict: it only makes the line that is found a sensible one.
 */
#include "analysis/hold.h"

#include "analysis/goal.h"
#include "engine/survey.h"

/* What a player would rather not do, from the least to the worst. A step to the exit counts 1. */
enum {
    COST_OF_ENEMY_HP = 1 << 10,
    COST_OF_SPENDING = 1 << 20, /* gold, or a ward */
};

const struct event *first_blow(const struct events *events)
{
    for (uint32_t i = 0; i < events->count; i++) {
        if (events->list[i].kind == EVENT_PLAYER_HURT)
            return &events->list[i];
    }
    return NULL;
}

void hold_reset(struct hold *hold)
{
    scratch_reset(hold->scratch, 1);
}

/* Plays an action as the next on the line, by the same judge as a player who tries it. */
static enum goal_verdict play(const struct hold *hold, struct game *game, enum action action,
                              struct events *events)
{
    return goal_step((struct goal){GOAL_HOLD, hold->turns}, hold->depth, game, action, events);
}

static uint32_t cost_of(const struct hold *hold, const struct game *after,
                        const struct events *events, const struct standing *before)
{
    const struct standing standing = game_standing(after);

    if (standing.passed > before->passed)
        return 0;

    const struct sightings enemies = survey_enemies(after);
    uint32_t cost = 1U + distance_at(&hold->to_exit, standing.player) % COST_OF_ENEMY_HP;

    for (uint32_t i = 0; i < enemies.count; i++)
        cost += enemies.list[i].hp * (uint32_t)COST_OF_ENEMY_HP;
    for (uint32_t i = 0; i < events->count; i++)
        cost += events->list[i].kind == EVENT_WARDED ? COST_OF_SPENDING : 0;
    return cost + (standing.gold < before->gold ? COST_OF_SPENDING : 0);
}

static void list_actions(const struct hold *hold, struct hold_frame *frame)
{
    const struct standing before = game_standing(&frame->game);
    uint32_t costs[ACTION_COUNT] = {0};
    struct events events;

    frame->untried = 0;
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct game after = frame->game;
        const enum goal_verdict verdict = play(hold, &after, action, &events);

        if (verdict == GOAL_REFUSED || verdict == GOAL_HURT)
            continue;

        const uint32_t cost = cost_of(hold, &after, &events, &before);
        uint32_t at = frame->untried++;

        for (; at > 0 && costs[at - 1] <= cost; at--) {
            costs[at] = costs[at - 1];
            frame->actions[at] = frame->actions[at - 1];
        }
        costs[at] = cost;
        frame->actions[at] = (uint8_t)action;
    }
}

/* Takes in the state that `line` has led to. */
static void enter(struct hold *hold, const struct game *game)
{
    /* The hash covers the turn, so a state that is met again has been searched in full. */
    const uint64_t key = game_hash(game);

    if (!scratch_visit(hold->scratch, &key))
        return;
    if (hold->line.length > hold->longest.length)
        hold->longest = hold->line;
    hold->frames[hold->depth].game = *game;
    hold->depth++;
    list_actions(hold, &hold->frames[hold->depth - 1]);
}

/* Where there is no exit to make for, every tile is as good as another. */
static void measure_way(struct distance_map *map, const struct game *game)
{
    struct sightings exits = {0};
    struct tile_set open = {0};

    *map = (struct distance_map){0};
    if (game_class(game)->list_exits == NULL)
        return;
    game_class(game)->list_exits(game, &exits);
    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        for (int32_t x = 0; x < GRID_WIDTH; x++) {
            if (survey_terrain(game, point_at(x, y)) != '#')
                tile_set_add(&open, point_at(x, y));
        }
    }
    distance_map_fill(map, &open, exits.list[0].at);
}

void hold_begin(struct hold *hold, const struct game *start, uint32_t turns)
{
    hold->verdict = HOLD_SEARCHING;
    hold->line.length = hold->longest.length = 0;
    hold->turns = turns;
    hold->depth = 0;
    measure_way(&hold->to_exit, start);
    enter(hold, start);
}

static void try_next(struct hold *hold)
{
    struct hold_frame *frame = &hold->frames[hold->depth - 1];

    if (frame->untried == 0) {
        hold->depth--;
        return;
    }

    const uint8_t action = frame->actions[--frame->untried];
    struct game after = frame->game;
    struct events events;

    hold->line.actions[hold->depth - 1] = action;
    hold->line.length = (uint8_t)hold->depth;
    if (play(hold, &after, action, &events) == GOAL_MET)
        hold->verdict = HOLD_FOUND;
    else
        enter(hold, &after);
}

enum hold_verdict hold_search(struct hold *hold, uint32_t *states)
{
    for (; hold->verdict == HOLD_SEARCHING && *states > 0; --*states) {
        if (hold->depth == 0)
            hold->verdict = HOLD_NONE;
        else
            try_next(hold);
    }
    return hold->verdict;
}
