/* A player's standing in lessons and puzzles, worked out from the record of their training. */
#ifndef APP_TRAINING_TRAINEE_H
#define APP_TRAINING_TRAINEE_H

#include "analysis/lessons/lesson.h"
#include "analysis/puzzles/puzzle.h"
#include "app/panels/screen.h"
#include "store/training.h"

struct trainee {
    struct environment *env;
    struct ui *ui;
    struct training training;
    struct profile profile;      /* has a second copy of the lessons done and the best streak */
    char trouble[MESSAGE_BYTES]; /* why progress is not being kept, or "" */
};

struct puzzle_standing {
    uint32_t levels[MODE_COUNT]; /* the difficulty to serve */
    uint32_t solved, streak, best_streak;
    enum mode last_mode;
};

void trainee_open(struct trainee *trainee, const struct screen_context *context);
void trainee_close(struct trainee *trainee);

/* Each says so if the result cannot be kept. */
void trainee_note(struct trainee *trainee, enum exercise_kind kind, const char *name, bool solved);
void trainee_note_lesson(struct trainee *trainee, enum mode mode, const struct lesson *lesson);

bool trainee_has_learnt(const struct trainee *trainee, enum mode mode, const struct lesson *lesson);
struct puzzle_standing trainee_standing(const struct trainee *trainee);

/* Whether an exercise that was missed has rested long enough to come back. */
bool trainee_is_due(const struct trainee *trainee, const struct exercise *exercise);

/* Of the puzzles in a mode that are due, the one that has waited longest; or NULL. */
const struct exercise *trainee_due_puzzle(const struct trainee *trainee, enum mode mode,
                                          struct puzzle_id *id);

#endif
