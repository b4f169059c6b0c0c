/* Nobody sees today's daily being played until their own try at it has ended. */
#ifndef STORE_HOSTED_SPOILER_H
#define STORE_HOSTED_SPOILER_H

#include <stdbool.h>
#include <stdint.h>

#include "store/header.h"

/* The seed decides, so a second try or a practice run on it is hidden like the ranked one. */
bool would_spoil_daily(const struct store *viewer, const struct header *run, uint32_t today);

#endif
