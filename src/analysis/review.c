/*
 * The work has two parts. A pass over the history lists the hits. Then each is traced, the latest
 * first, so that the way out of a death is known at once.
 */
#include "analysis/review.h"

#include <stdlib.h>
#include <string.h>

#include "store/grow.h"

struct review_work {
    uint32_t scanned; /* steps */
    size_t hits_capacity;
    enum {
        TASK_NONE,
        TASK_LOOK_BACK, /* does a line hold from the hit's `fork`? */
        TASK_REROLL,    /* would the move that was played have held, with other rolls? */
    } task;
    uint32_t rerolls;
    struct hold hold;
};

const char *review_refusal(const struct recording *recording)
{
    if (recording->result != RESULT_NONE || recording->header.origin == ORIGIN_PRACTICE)
        return NULL;
    return "This run is still being played for a rank. It can be reviewed once it has ended";
}

struct review *review_new(struct history *history)
{
    struct review *review = calloc(1, sizeof *review);

    if (review == NULL)
        return NULL;
    review->history = history;
    review->stage_count = history_stage_count(history);
    review->stages = calloc(review->stage_count, sizeof *review->stages);
    review->work = calloc(1, sizeof *review->work);
    if (review->stages == NULL || review->work == NULL ||
        (review->work->hold.scratch = scratch_new(SCRATCH_DEFAULT_SLOTS)) == NULL) {
        review_free(review);
        return NULL;
    }
    return review;
}

static void end_work(struct review *review)
{
    if (review->work != NULL)
        scratch_free(review->work->hold.scratch);
    free(review->work);
    review->work = NULL;
}

void review_free(struct review *review)
{
    if (review == NULL)
        return;
    end_work(review);
    free(review->hits);
    free(review->stages);
    free(review);
}

static void add_hit(struct review *review, struct hit hit)
{
    struct hit *hits = grow(review->hits, &review->work->hits_capacity,
                            (review->hit_count + (size_t)1) * sizeof hit);

    review->out_of_memory |= hits == NULL;
    if (hits != NULL)
        review->hits = hits;
    if (!review->out_of_memory)
        review->hits[review->hit_count++] = hit;
}

struct hit stage_review_add(struct stage_review *stage, struct history *history, uint32_t step)
{
    const uint32_t index = history_stage_at(history, step);
    struct game game;
    struct events events;

    history_seek(history, step, &game, NULL);

    const struct standing before = game_standing(&game);

    if (step == history_stage(history, index).step) {
        stage->par = review_class_of(&game)->par(&game);
        stage->has_enemies = before.enemies > 0;
    }
    events.count = 0;
    if (step < history_length(history)) {
        game_step(&game, history_action(history, step + 1), &events);
        stage->turns += !stage->passed;
    }

    const struct standing after = game_standing(&game);
    const uint32_t damage = events_damage(&events);

    stage->passed |= after.passed > before.passed;
    stage->hp = after.hp;
    stage->max_hp = after.max_hp;
    stage->damage += damage;
    return (struct hit){step, before.turn, index, damage, .fork = step};
}

static void scan(struct review *review, uint32_t step)
{
    struct stage_review *stage = &review->stages[history_stage_at(review->history, step)];
    const struct hit hit = stage_review_add(stage, review->history, step);

    if (hit.damage > 0)
        add_hit(review, hit);
}

static struct hit *hit_in_hand(const struct review *review)
{
    return &review->hits[review->hit_count - 1 - review->traced];
}

static bool can_look_further_back(const struct review *review, const struct hit *hit)
{
    return hit->fork > history_stage(review->history, hit->stage).step &&
           hit->step - hit->fork < REVIEW_TURNS_BACK &&
           (hit == review->hits || hit->fork > hit[-1].step + 1);
}

static void begin_looking_back(struct review *review, struct hit *hit)
{
    struct game game;

    history_seek(review->history, hit->fork, &game, NULL);
    hit->played = history_action(review->history, hit->fork + 1);
    hold_begin(&review->work->hold, &game, hit_turns_to_hold(hit));
    review->work->task = TASK_LOOK_BACK;
}

static void conclude(struct review *review, struct hit *hit, enum hit_kind kind)
{
    hit->kind = kind;
    review->traced++;
    review->work->task = TASK_NONE;
}

/* The cost of the next move is always on the board, so no roll excuses a move that had one. */
static void begin_reroll(struct review *review, struct hit *hit)
{
    struct review_work *work = review->work;
    struct game game;

    history_seek(review->history, hit->fork, &game, NULL);
    if (hit->fork == hit->step || work->rerolls == review_class_of(&game)->rerolls) {
        conclude(review, hit, mistake_kind(review->history, hit));
        return;
    }
    review_class_of(&game)->reroll(&game, work->rerolls++);
    game_step(&game, hit->played, NULL);
    hold_reset(&work->hold);
    hold_begin(&work->hold, &game, hit_turns_to_hold(hit) - 1);
    work->task = TASK_REROLL;
}

static void judge_look_back(struct review *review, struct hit *hit)
{
    const struct hold *hold = &review->work->hold;

    if (hold->verdict == HOLD_FOUND) {
        hit->line = hold->line;
        review->work->rerolls = 0;
        begin_reroll(review, hit);
        return;
    }
    if (hit->fork == hit->step)
        hit->last_stand = hold->longest;
    if (can_look_further_back(review, hit)) {
        hit->fork--;
        begin_looking_back(review, hit);
    } else {
        hit->fork = hit->step;
        hit->played = history_action(review->history, hit->step + 1);
        conclude(review, hit, HIT_UNAVOIDABLE);
    }
}

static void trace(struct review *review, uint32_t *states)
{
    struct review_work *work = review->work;
    struct hit *hit = hit_in_hand(review);

    if (work->task == TASK_NONE) {
        hold_reset(&work->hold);
        begin_looking_back(review, hit);
    }
    if (hold_search(&work->hold, states) == HOLD_SEARCHING)
        return;
    if (work->task == TASK_LOOK_BACK)
        judge_look_back(review, hit);
    else if (work->hold.verdict == HOLD_FOUND)
        conclude(review, hit, HIT_ROLL);
    else
        begin_reroll(review, hit);
}

bool review_work(struct review *review, uint32_t states)
{
    while (review->work != NULL && states > 0) {
        if (review->work->scanned <= history_length(review->history)) {
            scan(review, review->work->scanned++);
            states--;
        } else if (review->traced < review->hit_count) {
            trace(review, &states);
        } else {
            end_work(review);
        }
    }
    return review->work == NULL;
}

void review_finish(struct review *review)
{
    while (!review_work(review, UINT32_MAX))
        continue;
}

/* Each part counts for half. */
uint32_t review_percent(const struct review *review)
{
    if (review->work == NULL)
        return 100;
    return (uint32_t)(50ULL * review->work->scanned / (history_length(review->history) + 1) +
                      50ULL * review->traced / (review->hit_count + 1));
}

void review_add_up(const struct review *review, struct review_totals *totals)
{
    for (uint32_t i = 0; i < review->stage_count; i++) {
        const struct stage_review *stage = &review->stages[i];
        const bool timed = stage->passed && stage->par > 0;

        totals->stages += stage->has_enemies;
        totals->damage += stage->damage;
        totals->timed += timed;
        totals->over_par += timed && stage->turns > stage->par ? stage->turns - stage->par : 0;
    }
    for (uint32_t i = 0; i < review->hit_count; i++) {
        totals->mistakes += hit_is_mistake(&review->hits[i]);
        totals->kinds[review->hits[i].kind]++;
    }
}

const struct hit *review_way_out(const struct review *review)
{
    for (uint32_t back = 1; back <= review->traced; back++) {
        const struct hit *hit = &review->hits[review->hit_count - back];

        if (hit->stage + 1 == review->stage_count && hit_has_line(hit))
            return hit;
    }
    return NULL;
}

struct line hit_line(const struct hit *hit)
{
    struct line line = {.length = hit->line.length};

    memcpy(line.actions, hit->line.actions, line.length);
    return line;
}
