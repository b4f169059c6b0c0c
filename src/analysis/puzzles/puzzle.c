/* Follows a seed's tour, and proves which of its positions are puzzles. */
#include "analysis/puzzles/puzzle_class.h"
#include "engine/array.h"
#include "engine/random.h"
#include "engine/seed.h"

enum {
    /* A position that needs more steps than the first is passed over. An id may use the second. */
    STEPS_TO_FIND = 12000,
    STEPS_TO_LOAD = 1000000,
    SEEDS_MAX = 10000, /* only rules with no puzzles at all would use these up */
};

static const struct puzzle_class *const classes[MODE_COUNT] = {
    [MODE_CRYPT] = &crypt_puzzles,
    [MODE_TOWER] = &tower_puzzles,
};

static bool begin_tour(struct puzzle *at, struct puzzle_id id, struct scratch *scratch)
{
    at->id = id;
    at->id.moves = 0;
    return game_start(&at->game, &(struct setup){id.mode, id.rules, id.seed, 0, 0}, scratch);
}

static bool next_leg(const struct puzzle *at, struct scratch *scratch, struct line *leg)
{
    leg->length = 0;
    return game_standing(&at->game).status == STATUS_PLAYING &&
           classes[at->id.mode]->tour(&at->game, scratch, leg) &&
           at->id.moves + leg->length <= TOUR_MOVES_MAX;
}

/* Leaves the next floor or room undealt. */
static void follow(struct puzzle *at, const struct line *leg, uint32_t moves)
{
    for (uint32_t i = 0; i < moves; i++) {
        at->setup[at->id.moves++] = leg->actions[i];
        game_step(&at->game, leg->actions[i], NULL);
    }
}

/* Finds the fewest turns that meet the goal, and says whether just one line does so. */
static bool prove(struct puzzle *puzzle, struct line_search *search, uint32_t steps)
{
    const struct puzzle_class *const class = classes[puzzle->id.mode];

    *search = (struct line_search){class, {class->goal, 0}, ACTION_COUNT, 2, NULL, .steps = steps};
    line_search_prepare(search, &puzzle->game);
    while (search->found == 0 && search->goal.turns < class->turns_most) {
        search->goal.turns++;
        line_search_run(search, &puzzle->game);
    }
    puzzle->goal = search->goal;
    puzzle->solution = search->first;
    return search->found == 1 && search->steps > 0;
}

/* No other line is as short, so every straight one fails unless the solution is straight. */
static bool is_straight(const struct puzzle *puzzle, const struct line_search *search)
{
    struct game game = puzzle->game;

    for (uint32_t i = 0; i < puzzle->solution.length; i++) {
        if (!search->class->is_straight(&game, puzzle->solution.actions[i], &search->to_goal))
            return false;
        game_step(&game, puzzle->solution.actions[i], NULL);
    }
    return true;
}

static void describe(struct puzzle *puzzle, const struct line_search *search)
{
    struct game game = puzzle->game;

    memset(puzzle->themes, 0, sizeof puzzle->themes);
    for (uint32_t i = 0; i < puzzle->solution.length; i++) {
        const struct game before = game;
        struct events events;

        goal_step(puzzle->goal, i + 1, &game, puzzle->solution.actions[i], &events);
        search->class->add_themes(puzzle, &before, puzzle->solution.actions[i], &events);
    }
    if (puzzle->themes[0] == NULL)
        puzzle->themes[0] = search->class->plain_theme;

    const uint32_t effort = line_search_effort(search, &puzzle->game);

    puzzle->difficulty = 1;
    for (size_t i = 0; i < COUNT_OF(search->class->efforts); i++)
        puzzle->difficulty += effort >= search->class->efforts[i];
}

bool puzzle_load(struct puzzle_id id, struct scratch *scratch, struct puzzle *puzzle)
{
    struct line_search search;
    struct line leg;

    if (!begin_tour(puzzle, id, scratch))
        return false;
    while (puzzle->id.moves < id.moves) {
        const uint32_t left = id.moves - puzzle->id.moves;

        if (!next_leg(puzzle, scratch, &leg))
            return false;
        follow(puzzle, &leg, leg.length < left ? leg.length : left);
        game_deal(&puzzle->game, scratch, NULL);
    }
    if (!prove(puzzle, &search, STEPS_TO_LOAD))
        return false;
    describe(puzzle, &search);
    return true;
}

/* Works back from the end of a leg, and keeps the longest puzzle. */
static bool find_on_leg(const struct puzzle *start, const struct line *leg, struct puzzle *best)
{
    const struct puzzle_class *const class = classes[start->id.mode];
    struct line_search best_search = {0};

    for (uint32_t back = class->turns_least; back <= class->moves_back && back <= leg->length;
         back++) {
        struct puzzle puzzle = *start;
        struct line_search search;

        follow(&puzzle, leg, leg->length - back);

        const bool unique = prove(&puzzle, &search, STEPS_TO_FIND);

        /* Further back, the goal is still further off, or the same choice of lines is still open.
         */
        if (search.found == 0 || (!unique && search.goal.turns == back))
            break;
        if (unique && search.goal.turns >= class->turns_least &&
            search.goal.turns > best_search.goal.turns && !is_straight(&puzzle, &search) &&
            class->is_free_of_rolls(&puzzle, &search.to_goal)) {
            *best = puzzle;
            best_search = search;
        }
    }
    if (best_search.found > 0)
        describe(best, &best_search);
    return best_search.found > 0;
}

void puzzles_of_seed(enum mode mode, uint32_t rules, uint32_t seed, struct scratch *scratch,
                     void (*visit)(void *context, const struct puzzle *puzzle), void *context)
{
    struct puzzle at;
    struct puzzle found;
    struct line leg;

    if (!begin_tour(&at, (struct puzzle_id){mode, rules, seed, 0}, scratch))
        return;
    while (next_leg(&at, scratch, &leg)) {
        if (game_standing(&at.game).enemies > 0 && find_on_leg(&at, &leg, &found))
            visit(context, &found);
        follow(&at, &leg, leg.length);
        if (game_standing(&at.game).status == STATUS_LEAVING &&
            game_standing(&at.game).passed >= classes[mode]->stages)
            return;
        game_deal(&at.game, scratch, NULL);
    }
}

struct serving {
    struct puzzle_order order;
    struct puzzle *puzzle;
    uint32_t miss; /* how far its difficulty is from the order's */
    uint32_t equals;
};

/* Of those that fit equally well, each is as likely to stay, so that deep floors get their turn. */
static void consider(void *context, const struct puzzle *puzzle)
{
    struct serving *serving = context;
    const uint32_t miss =
        (uint32_t)abs((int32_t)puzzle->difficulty - (int32_t)serving->order.difficulty);

    if (miss > serving->miss)
        return;
    serving->equals = miss == serving->miss ? serving->equals + 1 : 1;
    serving->miss = miss;
    if (hash_below(hash_add(serving->order.dice, puzzle->id.moves), serving->equals) == 0)
        *serving->puzzle = *puzzle;
}

bool puzzle_serve(struct puzzle_order order, struct scratch *scratch, struct puzzle *puzzle)
{
    struct serving serving = {order, puzzle, .miss = UINT32_MAX};

    for (uint32_t tried = 0; tried < SEEDS_MAX && serving.miss > 0; tried++) {
        if (serving.equals > 0 && tried >= classes[order.mode]->seeds_to_try)
            break;
        puzzles_of_seed(order.mode, order.rules,
                        hash_below(hash_add(order.dice, tried), SEED_MAX + 1), scratch, consider,
                        &serving);
    }
    return serving.equals > 0;
}
