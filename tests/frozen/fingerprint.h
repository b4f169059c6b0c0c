/* What the frozen files hold of a seed. Released fixtures depend on it, so it never changes. */
#ifndef TESTS_FROZEN_FINGERPRINT_H
#define TESTS_FROZEN_FINGERPRINT_H

#include "engine/game.h"
#include "util/text.h"

enum {
    FROZEN_SEEDS = 1000,
    FROZEN_LINE_BYTES = 64,
};

/* "SEED HASH HASH": the seed's floors or rooms as dealt, then a stretch of play. */
void fingerprint_add(struct text *line, enum mode mode, uint32_t rules, uint32_t index);

/* Such as tests/frozen/crypt-1, under the source folder. */
void frozen_add_folder(struct text *path, enum mode mode, uint32_t rules);

#endif
