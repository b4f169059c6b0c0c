/* The names of the crypt's codex entries in a profile. */
#ifndef STORE_UNLOCKS_CRYPT_H
#define STORE_UNLOCKS_CRYPT_H

#include "engine/game.h"
#include "store/profile.h"

/* `key` is a kind of wraith's, a terrain's, or "shrine". */
struct counter_name unlock_in_crypt(const char *key);

/* Puts in the profile each of those that is on the floor. */
void unlocks_note_floor(struct profile *profile, const struct crypt *crypt);

#endif
