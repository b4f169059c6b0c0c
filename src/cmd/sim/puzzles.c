/* shufflecrypt-sim puzzles: lists the puzzles of some seeds, or measures them. */
#include <stdlib.h>
#include <time.h>

#include "analysis/puzzles/puzzle.h"
#include "bots/bot.h"
#include "cmd/sim/common.h"
#include "engine/array.h"
#include "engine/seed.h"
#include "util/json.h"

enum {
    DEFAULT_LAST_SEED = 0xFF,
    SERVINGS_MAX = 100000,
};

struct puzzle_choices {
    struct common common;
    bool bots;
    uint32_t servings;
};

#define IN(field) .offset = offsetof(struct puzzle_choices, field)

static const struct option_row rows[] = {
    ROW_MODE,
    ROW_SEED,
    ROW_SEEDS,
    ROW_RULES,
    {"bots", NULL, "print how many of each difficulty the bots solve", IN(bots)},
    {"serve", "N", "time the finding of N puzzles, as the game finds them", IN(servings), 1,
     SERVINGS_MAX},
    {"json", NULL, "print each puzzle, or the figures, as a line of JSON", IN_COMMON(json)},
};

static const struct option_table options = {
    .usage = "shufflecrypt-sim puzzles [OPTION]...",
    .summary = "Prints the puzzles found in some seeds: 0 to FF by default.",
    .rows = rows,
    .count = COUNT_OF(rows),
};

static void put_actions(struct json *json, const char *key, const uint8_t *actions, uint32_t count)
{
    json_open_array(json, key);
    for (uint32_t i = 0; i < count; i++)
        json_put_string(json, NULL, action_name(actions[i]));
    json_close_array(json);
}

static void print_json(void *context, const struct puzzle *puzzle)
{
    struct json json = {.out = stdout};
    struct text id = TEXT_OF_SIZE(PUZZLE_ID_BYTES);
    struct text seed = TEXT_OF_SIZE(PUZZLE_ID_BYTES);

    (void)context;
    puzzle_id_write(&id, puzzle->id);
    text_add(&seed, SEED_FORMAT, puzzle->id.seed);
    json_open_object(&json, NULL);
    json_put_string(&json, "id", id.bytes);
    json_put_string(&json, "mode", mode_name(puzzle->id.mode));
    json_put_integer(&json, "rules", puzzle->id.rules);
    json_put_string(&json, "seed", seed.bytes);
    put_actions(&json, "setup", puzzle->setup, puzzle->id.moves);
    json_put_string(&json, "goal", goal_key(puzzle->goal.kind));
    json_put_integer(&json, "turns", puzzle->goal.turns);
    put_actions(&json, "solution", puzzle->solution.actions, puzzle->solution.length);
    json_put_integer(&json, "difficulty", puzzle->difficulty);
    json_open_array(&json, "themes");
    for (const char *const *theme = puzzle->themes; *theme != NULL; theme++)
        json_put_string(&json, NULL, *theme);
    json_close_array(&json);
    json_close_object(&json);
}

static void print_line(void *context, const struct puzzle *puzzle)
{
    struct text id = TEXT_OF_SIZE(PUZZLE_ID_BYTES);
    struct text goal = TEXT_OF_SIZE(64);

    (void)context;
    puzzle_id_write(&id, puzzle->id);
    goal_describe(&goal, puzzle->goal);
    printf("%-14s %-28s difficulty %" PRIu32 " ", id.bytes, goal.bytes, puzzle->difficulty);
    for (const char *const *theme = puzzle->themes; *theme != NULL; theme++)
        printf(" %s", *theme);
    printf("\n");
}

/* By difficulty, from 1. */
struct bot_results {
    uint32_t puzzles[DIFFICULTY_MOST + 1];
    uint32_t solved[DIFFICULTY_MOST + 1][SKILL_COUNT];
};

static void let_bots_try(void *context, const struct puzzle *puzzle)
{
    struct bot_results *results = context;

    results->puzzles[puzzle->difficulty]++;
    for (enum skill skill = 0; skill < SKILL_COUNT; skill++) {
        struct bot bot = bot_new(skill, puzzle->id.seed);
        struct game game = puzzle->game;
        enum goal_verdict verdict = GOAL_OPEN;
        struct events events;

        bot.habits.greed = GREED_NONE;
        for (uint32_t turn = 1; verdict == GOAL_OPEN; turn++)
            verdict = goal_step(puzzle->goal, turn, &game, bot_choose(&bot, &game), &events);
        results->solved[puzzle->difficulty][skill] += verdict == GOAL_MET;
    }
}

static void print_bots_json(const struct bot_results *results)
{
    for (uint32_t difficulty = 1; difficulty <= DIFFICULTY_MOST; difficulty++) {
        struct json json = {.out = stdout};

        json_open_object(&json, NULL);
        json_put_integer(&json, "difficulty", difficulty);
        json_put_integer(&json, "puzzles", results->puzzles[difficulty]);
        for (enum skill skill = 0; skill < SKILL_COUNT; skill++)
            json_put_integer(&json, skills[skill].name, results->solved[difficulty][skill]);
        json_close_object(&json);
    }
}

static void print_bots(const struct bot_results *results)
{
    printf("Difficulty  Puzzles");
    for (enum skill skill = 0; skill < SKILL_COUNT; skill++)
        printf(" %8s", skills[skill].name);
    for (uint32_t difficulty = 1; difficulty <= DIFFICULTY_MOST; difficulty++) {
        const uint32_t count = results->puzzles[difficulty];

        printf("\n%10" PRIu32 " %8" PRIu32, difficulty, count);
        for (enum skill skill = 0; skill < SKILL_COUNT && count > 0; skill++)
            printf(" %7.0f%%", 100.0 * results->solved[difficulty][skill] / count);
    }
    printf("\n");
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Orders each difficulty in turn. */
static void time_serving(const struct common *common, uint32_t count, struct scratch *scratch)
{
    double *const times = memory_allocate(count, sizeof *times);
    struct json json = {.out = stdout};
    uint32_t exact = 0;

    for (uint32_t i = 0; i < count; i++) {
        const struct puzzle_order order = {common->setup.mode, common->setup.rules,
                                           i % DIFFICULTY_MOST + 1,
                                           hash_add(common->seeds.first, i)};
        const clock_t start = clock();
        struct puzzle puzzle;

        exact += puzzle_serve(order, scratch, &puzzle) && puzzle.difficulty == order.difficulty;
        times[i] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    qsort(times, count, sizeof *times, compare_times);

    const double median = times[count / 2];
    const double high = times[(count * 99 + 99) / 100 - 1];

    if (common->json) {
        json_open_object(&json, NULL);
        json_put_integer(&json, "served", count);
        json_put_integer(&json, "as_ordered", exact);
        json_put_real(&json, "median_ms", median);
        json_put_real(&json, "p99_ms", high);
        json_put_real(&json, "worst_ms", times[count - 1]);
        json_close_object(&json);
    } else {
        printf("%" PRIu32 " served, %" PRIu32 " of the difficulty ordered. CPU time: median %.0f "
               "ms, 99th percentile %.0f ms, worst %.0f ms.\n",
               count, exact, median, high, times[count - 1]);
    }
    free(times);
}

static void list(const struct puzzle_choices *choices, struct scratch *scratch)
{
    const struct common *common = &choices->common;
    void (*const print)(void *, const struct puzzle *) = common->json ? print_json : print_line;
    struct bot_results results = {0};

    for (uint32_t seed = common->seeds.first; seed <= common->seeds.last && !ferror(stdout); seed++)
        puzzles_of_seed(common->setup.mode, common->setup.rules, seed, scratch,
                        choices->bots ? let_bots_try : print, &results);
    if (choices->bots && common->json)
        print_bots_json(&results);
    else if (choices->bots)
        print_bots(&results);
}

enum exit_status puzzles_main(int argc, char **argv)
{
    struct puzzle_choices choices = {.common.seeds.last = DEFAULT_LAST_SEED};

    common_read(&options, argc, argv, &choices.common);
    if (choices.bots && choices.servings > 0)
        die_usage("--bots and --serve do not go together; give one of them");

    struct scratch *const scratch = memory_scratch();

    if (choices.servings > 0)
        time_serving(&choices.common, choices.servings, scratch);
    else
        list(&choices, scratch);
    scratch_free(scratch);
    return EXIT_OK;
}
