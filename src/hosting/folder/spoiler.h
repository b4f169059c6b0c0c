/* While a daily can still be played for rank, nobody sees it played until their own try has ended.
 */
#ifndef HOSTING_FOLDER_SPOILER_H
#define HOSTING_FOLDER_SPOILER_H

#include <stdbool.h>
#include <stdint.h>

#include "store/index/index.h"

/*
 * The seed decides, so a second try or a practice run on it is hidden like the ranked one. It is
 * also hidden while the viewer's own index cannot answer.
 */
bool would_spoil_daily(struct index *viewer, const struct setup *run, int64_t now);

#endif
