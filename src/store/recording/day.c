#include "store/recording/day.h"

#include "engine/seed.h"
#include "util/invocation.h"

uint32_t header_daily_day(const struct header *header)
{
    const struct setup *setup = &header->setup;
    const uint32_t started = day_of(header->started);
    const uint32_t earliest = header->origin == ORIGIN_PRACTICE ? FIRST_DAY : started;

    if (header->origin == ORIGIN_DAILY)
        return started;
    if (header->origin == ORIGIN_RANDOM || setup->kit != 0 || setup->rung != 0 ||
        started > LAST_DAY)
        return 0;
    for (uint32_t day = started; day >= earliest && day > 0; day--)
        if (seed_of_day(setup->mode, day) == setup->seed)
            return day;
    return 0;
}
