#include "cmd/sim/bench/trials.h"

#include <math.h>
#include <stdlib.h>

#include "bots/bot.h"
#include "bots/hint.h"
#include "bots/way_out.h"
#include "cmd/sim/memory.h"
#include "engine/crypt/deal.h"
#include "engine/tower/dealer/deal.h"
#include "util/clock.h"

enum {
    RUN_TURNS_MAX = 600,
    /* Whole runs cost far more than deals, so they use one seed in this many. */
    SEEDS_A_RUN = 10,
    TURNS_A_HINT = 16,
};

/* The states in which a bot chose an action, in order. */
struct played {
    struct game moments[RUN_TURNS_MAX];
    uint32_t count;
    bool died;
};

struct samples {
    int64_t *nanoseconds;
    size_t count;
};

static struct game opening(const struct trial *trial, uint32_t seed)
{
    const struct setup setup = {.mode = trial->mode, .rules = trial->rules, .seed = seed};
    struct game game = {0};

    game_start(&game, &setup, trial->scratch);
    return game;
}

static void play(const struct trial *trial, uint32_t seed, enum skill skill, struct played *played)
{
    struct game game = opening(trial, seed);
    struct bot bot = bot_new(skill, seed);

    for (played->count = 0; played->count < RUN_TURNS_MAX; played->count++) {
        const struct standing standing = game_standing(&game);

        if (standing.status != STATUS_PLAYING ||
            (trial->floor != 0 && standing.floor > trial->floor))
            break;
        played->moments[played->count] = game;
        game_play(&game, bot_choose(&bot, &game), trial->scratch, NULL);
    }
    played->died = game_standing(&game).status == STATUS_DEAD;
}

/* As a search does it: a copy of the mode's own state, and no events. */
static uint32_t step_every_way(const struct game *game)
{
    uint32_t steps = 0;

    if (game->setup.mode == MODE_CRYPT) {
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            struct crypt copy = game->crypt;

            steps += crypt_step(&copy, action_step(way), NULL) == REFUSAL_NONE;
        }
    } else if (tower_fighting(&game->tower)) {
        for (enum action action = 0; action < ACTION_COUNT; action++) {
            struct tower copy = game->tower;

            steps += tower_step(&copy, action, NULL) == REFUSAL_NONE;
        }
    }
    return steps;
}

double trial_steps(const struct trial *trial)
{
    struct played *const played = memory_allocate(1, sizeof *played);
    const uint32_t stride = trial->mode == MODE_CRYPT ? 1 : SEEDS_A_RUN;
    uint64_t steps = 0;
    int64_t spent = 0;

    for (uint32_t seed = trial->seeds.first; seed <= trial->seeds.last; seed += stride) {
        play(trial, seed, SKILL_REGULAR, played);

        const int64_t began = clock_thread_nanoseconds();

        for (uint32_t i = 0; i < played->count; i++)
            steps += step_every_way(&played->moments[i]);
        spent += clock_thread_nanoseconds() - began;
    }
    free(played);
    return (double)steps * 1e3 / (double)spent;
}

static uint32_t deal_seed(const struct trial *trial, uint32_t seed)
{
    const struct setup setup = {.mode = trial->mode, .rules = trial->rules, .seed = seed};
    struct place place = {.floor = 1};
    struct crypt_line proof;
    struct game game = {0};
    uint32_t deals = 1;

    game_begin(&game, &setup);
    if (trial->mode == MODE_CRYPT) {
        crypt_deal(&game.crypt, trial->floor, trial->scratch, &proof);
        return deals;
    }
    tower_deal(&game.tower, place, NULL);
    for (; plan_advance(tower_rules_of(&game.tower), &place); deals++)
        tower_deal(&game.tower, place, NULL);
    return deals;
}

double trial_deal(const struct trial *trial)
{
    const int64_t began = clock_thread_nanoseconds();
    uint64_t deals = 0;

    for (uint32_t seed = trial->seeds.first; seed <= trial->seeds.last; seed++)
        deals += deal_seed(trial, seed);
    return (double)(clock_thread_nanoseconds() - began) / 1e3 / (double)deals;
}

static void time_hints(const struct trial *trial, struct played *played, struct samples *samples)
{
    for (uint32_t i = 0; i < played->count; i += TURNS_A_HINT) {
        const int64_t began = clock_thread_nanoseconds();

        hint_find(&played->moments[i], trial->scratch);
        samples->nanoseconds[samples->count++] = clock_thread_nanoseconds() - began;
    }
}

static void time_way_out(const struct trial *trial, struct played *played, struct samples *samples)
{
    if (!played->died)
        return;

    const uint32_t last = played->count - 1;
    const uint32_t start = last - game_standing(&played->moments[last]).stage_turn;
    struct way_out way_out;
    const int64_t began = clock_thread_nanoseconds();

    way_out_find(&played->moments[start], played->count - start, trial->scratch, &way_out);
    samples->nanoseconds[samples->count++] = clock_thread_nanoseconds() - began;
}

static int compare_times(const void *a, const void *b)
{
    const int64_t left = *(const int64_t *)a;
    const int64_t right = *(const int64_t *)b;

    return (left > right) - (left < right);
}

static double percentile_99(const struct trial *trial, enum skill skill,
                            void (*time_run)(const struct trial *, struct played *,
                                             struct samples *))
{
    const size_t runs = seed_range_count(trial->seeds) / SEEDS_A_RUN + 1;
    struct played *const played = memory_allocate(1, sizeof *played);
    struct samples samples = {
        memory_allocate(runs, (RUN_TURNS_MAX / TURNS_A_HINT + 1) * sizeof(int64_t)), 0};

    for (uint32_t seed = trial->seeds.first; seed <= trial->seeds.last; seed += SEEDS_A_RUN) {
        play(trial, seed, skill, played);
        time_run(trial, played, &samples);
    }
    qsort(samples.nanoseconds, samples.count, sizeof(int64_t), compare_times);

    const size_t rank = samples.count * 99 / 100;
    const double milliseconds = samples.count > 0 ? (double)samples.nanoseconds[rank] / 1e6 : NAN;

    free(samples.nanoseconds);
    free(played);
    return milliseconds;
}

double trial_hint(const struct trial *trial)
{
    return percentile_99(trial, SKILL_REGULAR, time_hints);
}

double trial_way_out(const struct trial *trial)
{
    return percentile_99(trial, SKILL_NOVICE, time_way_out);
}
