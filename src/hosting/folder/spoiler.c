#include "hosting/folder/spoiler.h"

#include "engine/seed.h"
#include "store/index/queries.h"

enum {
    PATIENCE_MILLISECONDS = 1000,
};

bool would_spoil_daily(struct index *viewer, const struct setup *run, int64_t now)
{
    for (uint32_t day = day_of(now); now < daily_deadline(day); day--) {
        bool ended = false;

        if (run->seed != seed_of_day(run->mode, day))
            continue;
        index_refresh(viewer, REFRESH_SCORES);
        index_wait(viewer, PATIENCE_MILLISECONDS);
        return !index_has_ended(viewer, run->mode, run->seed, (int64_t)day * DAY_SECONDS, &ended) ||
               !ended;
    }
    return false;
}
