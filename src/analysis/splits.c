#include "analysis/splits.h"

#include "analysis/review.h"
#include "store/scores/score.h"

static struct stage_review review_stage(struct history *history, uint32_t index)
{
    const uint32_t end = index + 1 < history_stage_count(history)
                             ? history_stage(history, index + 1).step
                             : history_length(history) + 1;
    struct stage_review stage = {0};

    for (uint32_t step = history_stage(history, index).step; step < end; step++)
        stage_review_add(&stage, history, step);
    return stage;
}

/* A boss has no par, so to beat it unhurt is the best there is. */
static enum grade grade_of(uint32_t turns, uint32_t par, uint32_t damage, bool died)
{
    if (died)
        return GRADE_DIED;
    if (damage > 0)
        return GRADE_HURT;
    return par == 0 || turns <= par ? GRADE_IN_PAR : GRADE_UNHURT;
}

static void add_square(struct splits *splits, enum grade grade)
{
    splits->cut = splits->square_count == SPLIT_SQUARES_MAX;
    if (!splits->cut)
        splits->squares[splits->square_count++] = grade;
}

/* A floor is passed unless the run ends on it, which only its last stage can tell. */
static void add_to_floor(struct splits *splits, const struct stage_review *stage, bool died,
                         bool is_last)
{
    if (splits->floor < 1 || splits->floor > SPLIT_FLOORS_MAX)
        return;

    struct split *floor = &splits->floors[splits->floor - 1];

    splits->floor_count = splits->floor;
    floor->turns += stage->par > 0 || stage->has_enemies ? stage->turns : 0;
    floor->par += stage->par;
    floor->damage += stage->damage;
    floor->grade = grade_of(floor->turns, floor->par, floor->damage, died);
    floor->passed = !is_last || splits->result == RESULT_WON || splits->result == RESULT_DAILY;
}

void splits_of(struct splits *splits, const struct recording *recording)
{
    const struct score score = score_of(recording, "");
    const bool has_rooms = game_class(&recording->game)->has_rooms;
    const uint32_t count =
        score.result == RESULT_DAILY ? score.passed : history_stage_count(recording->history);

    *splits = (struct splits){.result = score.result};
    for (uint32_t index = 0; index < count; index++) {
        const struct stage_review stage = review_stage(recording->history, index);
        const bool is_last = index + 1 == count;
        const bool died = is_last && score.result == RESULT_DEAD;
        const bool counts = stage.passed && (stage.has_enemies || !has_rooms);

        splits->floor = history_stage(recording->history, index).floor;
        splits->damage += stage.damage;
        if (counts && stage.par > 0)
            splits->over_par += (int64_t)stage.turns - stage.par;
        if (counts || died)
            add_square(splits, grade_of(stage.turns, stage.par, stage.damage, died));
        add_to_floor(splits, &stage, died, is_last);
    }
}
