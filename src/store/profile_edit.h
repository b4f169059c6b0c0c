/* Changes the profile's file in one step, which no other copy of the game can come between. */
#ifndef STORE_PROFILE_EDIT_H
#define STORE_PROFILE_EDIT_H

#include "store/profile.h"

/* Gives the file locked, or -1. What can be read of it is merged either way. */
int profile_lock(struct profile *profile, const struct store *store, struct fault *fault);

bool profile_write_and_unlock(const struct profile *profile, int file, const struct store *store,
                              struct fault *fault);

#endif
