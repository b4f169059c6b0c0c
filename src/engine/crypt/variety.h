/* The second dealing: what stands on a band's floor, laid out along the way to its gate. */
#ifndef ENGINE_CRYPT_VARIETY_H
#define ENGINE_CRYPT_VARIETY_H

#include "engine/crypt/cast.h"
#include "engine/crypt/crypt.h"

enum {
    SITE_DETOURS = 10, /* longer detours than it tells apart are counted with the last */
};

/* What every attempt at one floor shares. */
struct site {
    struct tile_set open;
    struct tile_set within[SITE_DETOURS]; /* by half the detour that reaches them, at most */
    const struct band *band;
    struct cast cast;
};

/* Takes the walls and gate of a floor that has had its first dealing. */
void site_survey(struct site *site, const struct crypt *crypt);

/* Replaces all that stands on the floor with the attempt that its deal's `second` names. */
void site_furnish(const struct site *site, struct crypt *crypt);

#endif
