/* The mistakes from a player's own runs, which come back among the puzzles until each is mended. */
#ifndef APP_TRAINING_MISTAKES_H
#define APP_TRAINING_MISTAKES_H

#include "app/training/trainee.h"

/* Finds one that is new or due, from the latest run that has any, and gives its exercise's name. */
bool own_mistake_find(const struct trainee *trainee, enum mode mode, char name[EXERCISE_NAME_BYTES],
                      struct challenge *challenge);

#endif
