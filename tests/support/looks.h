/* Every look in the rows, so that a test of how things are drawn also covers the next one added. */
#ifndef TESTS_SUPPORT_LOOKS_H
#define TESTS_SUPPORT_LOOKS_H

#include "engine/game.h"
#include "present/scene.h"

enum {
    SPECIMENS_MAX = 128,
};

/* One thing alone on a floor tile, as its mode's scene would hold it. */
struct specimen {
    const char *name;
    const struct look *look;
    struct scene_tile tile;
};

struct specimens {
    size_t count;
    struct specimen list[SPECIMENS_MAX];
};

/* All that a mode can show, the player first. Fails the test if a row is missing. */
const struct specimens *specimens_of(enum mode mode);

#endif
