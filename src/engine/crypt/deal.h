/*
 * Dealing the crypt's floors. Each depends on the seed and its number alone. The first dealing
 * makes walls, a gate, items and common wraiths. On a band's floor, a second keeps only the walls
 * and the gate, so that a seed has the same layouts under every ruleset.
 */
#ifndef ENGINE_CRYPT_DEAL_H
#define ENGINE_CRYPT_DEAL_H

#include <stdint.h>

#include "engine/crypt/crypt.h"
#include "engine/crypt/search.h"
#include "engine/scratch.h"

/* A new run, before its first floor. */
void crypt_begin(struct crypt *crypt, const struct crypt_rules *rules, uint32_t seed);

/* Generates one attempt at a floor, fair or not, and puts the player on it. */
void crypt_generate(struct crypt *crypt, uint32_t floor, struct deal deal);

/* Deals a floor's first fair attempt, and gives the line that proves it. */
void crypt_deal(struct crypt *crypt, uint32_t floor, struct scratch *scratch,
                struct crypt_line *proof);

#endif
