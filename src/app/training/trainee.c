#include "app/training/trainee.h"

#include "view/summary.h"

#define BEST_STREAK "best.puzzles.streak"

/* Three solved raise the level and a miss costs two, so it settles where two in three are solved.
 */
enum {
    POINTS_IN_LEVEL = 3,
    POINTS_FOR_MISS = 2,
    POINTS_MOST = POINTS_IN_LEVEL * DIFFICULTY_MOST - 1,
};

enum {
    REST_ENTRIES = 2,
    DUE_ENTRIES = 2000, /* how far back a missed puzzle is looked for */
};

static void note_trouble(struct trainee *trainee, const char *reason)
{
    snprintf(trainee->trouble, sizeof trainee->trouble, "Progress is not kept: %.160s", reason);
}

void trainee_open(struct trainee *trainee, const struct screen_context *context)
{
    struct environment *env = context->env;
    const char *refusal =
        env->refuse_run != NULL ? env->refuse_run(env, &(const struct screen *){NULL}) : NULL;
    struct fault fault;

    *trainee = (struct trainee){env, context->ui, .training.store = &env->store};
    profile_load(&trainee->profile, &env->store, &fault);
    if (!training_load(&trainee->training, &fault))
        snprintf(trainee->trouble, sizeof trainee->trouble, "Some progress cannot be read: %.160s",
                 environment_fault(env, &fault));
    if (refusal != NULL) {
        trainee->training.store = NULL;
        note_trouble(trainee, refusal);
    }
}

void trainee_close(struct trainee *trainee)
{
    training_free(&trainee->training);
}

void trainee_note(struct trainee *trainee, enum exercise_kind kind, const char *name, bool solved)
{
    struct fault fault;
    const bool added = training_add(&trainee->training, kind, name, solved, &fault);

    if (!added)
        note_trouble(trainee, fault.reason);
    if (!added || trainee->training.store == NULL) {
        ui_warn(trainee->ui, TONE_BAD, "%s", trainee->trouble);
        return;
    }
    if (kind == EXERCISE_LESSON)
        profile_raise(&trainee->profile, name, 1);
    profile_raise(&trainee->profile, BEST_STREAK, trainee_standing(trainee).best_streak);
    profile_save(&trainee->profile, &trainee->env->store, &fault);
}

static struct counter_name name_of(enum mode mode, const struct lesson *lesson)
{
    struct counter_name name;

    snprintf(name.text, sizeof name.text, "lesson.%s.%s", mode_name(mode), lesson->key);
    return name;
}

void trainee_note_lesson(struct trainee *trainee, enum mode mode, const struct lesson *lesson)
{
    trainee_note(trainee, EXERCISE_LESSON, name_of(mode, lesson).text, true);
}

bool trainee_has_learnt(const struct trainee *trainee, enum mode mode, const struct lesson *lesson)
{
    const struct counter_name name = name_of(mode, lesson);

    return profile_get(&trainee->profile, name.text) > 0 ||
           training_find(&trainee->training, name.text) != NULL;
}

static uint32_t points_after(uint32_t points, bool solved)
{
    if (solved)
        return points < POINTS_MOST ? points + 1 : points;
    return points > POINTS_FOR_MISS ? points - POINTS_FOR_MISS : 0;
}

/* Only the first attempt at a new puzzle counts. */
struct puzzle_standing trainee_standing(const struct trainee *trainee)
{
    struct puzzle_standing standing = {
        .best_streak = (uint32_t)profile_get(&trainee->profile, BEST_STREAK),
        .last_mode = DEFAULT_MODE,
    };
    uint32_t points[MODE_COUNT] = {0};

    for (size_t i = 0; i < trainee->training.count; i++) {
        const struct exercise *entry = &trainee->training.entries[i];
        struct puzzle_id id;

        if (entry->kind != EXERCISE_PUZZLE || !puzzle_id_parse(entry->name, &id))
            continue;
        points[id.mode] = points_after(points[id.mode], entry->solved);
        standing.last_mode = id.mode;
        standing.solved += entry->solved;
        standing.streak = entry->solved ? standing.streak + 1 : 0;
        if (standing.streak > standing.best_streak)
            standing.best_streak = standing.streak;
    }
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        standing.levels[mode] = 1 + points[mode] / POINTS_IN_LEVEL;
    return standing;
}

bool trainee_is_due(const struct trainee *trainee, const struct exercise *exercise)
{
    const struct training *training = &trainee->training;

    return !exercise->solved &&
           (size_t)(exercise - training->entries) + REST_ENTRIES < training->count;
}

const struct exercise *trainee_due_puzzle(const struct trainee *trainee, enum mode mode,
                                          struct puzzle_id *id)
{
    const struct training *training = &trainee->training;

    for (size_t i = training->count > DUE_ENTRIES ? training->count - DUE_ENTRIES : 0;
         i < training->count; i++) {
        const struct exercise *entry = &training->entries[i];

        if (trainee_is_due(trainee, entry) && puzzle_id_parse(entry->name, id) &&
            id->mode == mode && id->rules <= mode_latest_rules(mode) &&
            training_find(training, entry->name) == entry)
            return entry;
    }
    return NULL;
}
