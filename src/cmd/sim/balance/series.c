#include "cmd/sim/balance/series.h"

enum {
    ROOM_TURN_CAP = 3 * STALL_TURNS,
};

struct trial *series_add(struct series *series, const struct trial *model, const char *name)
{
    struct trial *trial = &series->trials[series->count++];

    *trial = *model;
    snprintf(trial->name, sizeof trial->name, "%s", name);
    return trial;
}

static bool is_running(const struct trial *trial, const struct game *game)
{
    const struct standing standing = game_standing(game);

    return standing.status == STATUS_PLAYING && standing.turn < trial->turn_cap &&
           standing.stage_turn < ROOM_TURN_CAP;
}

static void play_run(const struct trial *trial, uint32_t seed, struct scratch *scratch,
                     struct notes *notes)
{
    struct setup setup = trial->setup;
    struct bot bot = bot_new(trial->skill, seed);
    struct events events;
    struct game game;

    setup.seed = seed;
    bot.habits = trial->habits;
    if (trial->has_own_rules)
        tower_game_begin(&game, &setup, &trial->rules);
    else
        game_begin(&game, &setup);
    game_deal(&game, scratch, NULL);
    notes_begin(notes, &game);
    while (is_running(trial, &game)) {
        const struct game before = game;
        const enum action action = bot_choose(&bot, &game);

        events.count = 0;
        if (game_play(&game, action, scratch, &events) != REFUSAL_NONE)
            break;
        notes_step(notes, &before, action, &events, &game);
    }
    notes_end(notes, &game, ENDING_CAPPED);
}

/* Every run passes the same kinds of room in the same order, so visits pair up by index. */
static void compare(struct findings *findings, const struct notes *first, const struct notes *notes)
{
    int64_t saved = 0, spent = 0;

    for (uint32_t index = 0; index < first->visit_count && index < notes->visit_count; index++) {
        const struct visit *ours = &notes->visits[index];
        const struct visit *theirs = &first->visits[index];

        if (ours->role == ROOM_STELLA && theirs->role == ROOM_STELLA && ours->cleared &&
            theirs->cleared) {
            saved += (int64_t)ours->fight_turns - theirs->fight_turns;
            spent += ours->fight_turns;
        }
    }
    ratio_add(&findings->stella_saving, saved, spent);
    ratio_add(&findings->depth_lead, (int64_t)first->here.floor - notes->here.floor,
              notes->here.floor);
    ratio_add(&findings->win_change, notes->won - first->won, 1);
    ratio_add(&findings->damage_change,
              (int64_t)notes->measures[MEASURE_DAMAGE] - first->measures[MEASURE_DAMAGE], 1);
}

static void play_seed(void *context, uint32_t seed, struct scratch *scratch)
{
    struct series *series = context;
    struct notes first = {0}, other = {0};

    for (uint32_t index = 0; index < series->count; index++) {
        struct notes *notes = index == 0 ? &first : &other;

        play_run(&series->trials[index], seed, scratch, notes);
        jobs_lock();
        stats_add(&series->findings[index].stats, notes);
        compare(&series->findings[index], &first, notes);
        jobs_unlock();
    }
}

void series_play(struct series *series, struct seed_range seeds, uint32_t jobs)
{
    series->seeds = seeds;
    jobs_run(&(struct job){skills[series->trials[0].skill].name, seeds, jobs, play_seed, series});
}
