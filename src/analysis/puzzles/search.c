/* Depth-first searches for a goal. They know nothing of the rules but a lower bound on the turns.
 */
#include "analysis/puzzles/puzzle_class.h"

enum {
    HOPELESS = INT32_MAX,
    HORIZON_MAX = 6,
};

void line_search_prepare(struct line_search *search, const struct game *game)
{
    if (search->class->map != NULL)
        search->class->map(game, &search->to_goal);
}

/* As goal_step, but a line that can no longer arrive in time is late already. */
static enum goal_verdict try_action(const struct line_search *search, struct game *game,
                                    enum action action, uint32_t turn)
{
    struct events events;
    const enum goal_verdict verdict = goal_step(search->goal, turn, game, action, &events);

    if (verdict == GOAL_OPEN &&
        turn + search->class->least_turns(game, &search->to_goal) > search->goal.turns)
        return GOAL_LATE;
    return verdict;
}

static void explore(struct line_search *search, const struct game *game, uint32_t turn)
{
    struct game next = *game;

    for (enum action action = 0; action < search->actions; action++) {
        if (search->found == search->wanted || search->steps == 0)
            return;

        const enum goal_verdict verdict = try_action(search, &next, action, turn);

        if (verdict == GOAL_REFUSED)
            continue;
        search->steps--;
        search->path.actions[turn - 1] = (uint8_t)action;
        search->path.length = turn;
        if (verdict == GOAL_MET && search->found++ == 0)
            search->first = search->path;
        if (verdict == GOAL_OPEN && (search->scratch == NULL ||
                                     scratch_visit(search->scratch, &(uint64_t){game_hash(&next)})))
            explore(search, &next, turn + 1);
        next = *game;
    }
}

void line_search_run(struct line_search *search, const struct game *game)
{
    search->found = 0;
    if (search->scratch != NULL)
        scratch_reset(search->scratch, 1);
    explore(search, game, 1);
}

/* The best that an action leads to by turn `last`: less is better, and a goal met is below 0. */
static int32_t outlook(const struct line_search *search, struct game game, enum action action,
                       uint32_t turn, uint32_t last)
{
    struct events events;
    const enum goal_verdict verdict = goal_step(search->goal, turn, &game, action, &events);
    int32_t best = HOPELESS;

    if (verdict != GOAL_OPEN)
        return verdict == GOAL_MET ? -1 : HOPELESS;
    if (turn == last)
        return (int32_t)search->class->remaining(&game, &search->to_goal);
    for (enum action next = 0; next < search->actions; next++) {
        const int32_t value = outlook(search, game, next, turn + 1, last);

        best = value < best ? value : best;
    }
    return best;
}

static bool stands_out(const struct line_search *search, const struct game *game, uint32_t turn,
                       uint32_t horizon)
{
    const enum action right = search->first.actions[turn - 1];
    const uint32_t last = turn + horizon - 1;

    if (last >= search->goal.turns || horizon == HORIZON_MAX)
        return true;

    const int32_t value = outlook(search, *game, right, turn, last);

    for (enum action action = 0; action < search->actions; action++)
        if (action != right && outlook(search, *game, action, turn, last) <= value)
            return false;
    return true;
}

uint32_t line_search_effort(const struct line_search *search, const struct game *game)
{
    struct game now = *game;
    uint32_t effort = 0;

    for (uint32_t turn = 1; turn <= search->first.length; turn++) {
        uint32_t horizon = 1;

        while (!stands_out(search, &now, turn, horizon))
            horizon++;
        effort += horizon * horizon;
        game_step(&now, search->first.actions[turn - 1], NULL);
    }
    return effort;
}
