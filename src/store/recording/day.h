/* Which day's daily a run plays. */
#ifndef STORE_RECORDING_DAY_H
#define STORE_RECORDING_DAY_H

#include "store/recording/header.h"

/* Or 0 for none. A later try on the same day counts, and so does practice on a past one. */
uint32_t header_daily_day(const struct header *header);

#endif
