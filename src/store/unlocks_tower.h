/* The names of the tower's unlocks and codex entries in a profile. */
#ifndef STORE_UNLOCKS_TOWER_H
#define STORE_UNLOCKS_TOWER_H

#include "engine/game.h"
#include "store/profile.h"

#define RUNGS_WON "won.rungs"

struct counter_name unlock_of_kit(enum kit kit);
struct counter_name unlock_of_relic(const struct tower_rules *rules, uint32_t relic);
struct counter_name unlock_of_enemy(const struct tower_rules *rules, enum subject subject);

/* Puts in the profile every enemy and relic that the run has met. */
void unlocks_note_discoveries(struct profile *profile, const struct tower *tower);

#endif
