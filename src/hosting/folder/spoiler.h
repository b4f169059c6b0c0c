/* Nobody sees today's daily being played until their own try at it has ended. */
#ifndef HOSTING_FOLDER_SPOILER_H
#define HOSTING_FOLDER_SPOILER_H

#include <stdbool.h>
#include <stdint.h>

#include "store/recording/header.h"

struct spoilers {
    uint32_t day;
    bool has_tried[MODE_COUNT];
};

/* Reads all of the viewer's scores, so call it once for a whole list of runs. */
struct spoilers spoilers_for(const struct store *viewer, uint32_t today);

/* The seed decides, so a second try or a practice run on it is hidden like the ranked one. */
bool spoilers_include(const struct spoilers *spoilers, const struct header *run);

#endif
