#include "store/hosted/spoiler.h"

#include "engine/seed.h"
#include "store/scores.h"

struct daily_search {
    enum mode mode;
    uint32_t day;
    bool ended;
};

static bool look_for_try(void *context, const struct score *score)
{
    struct daily_search *search = context;
    const struct header *header = &score->header;

    search->ended = header->origin == ORIGIN_DAILY && header->setup.mode == search->mode &&
                    day_of(header->started) == search->day;
    return !search->ended;
}

bool would_spoil_daily(const struct store *viewer, const struct header *run, uint32_t today)
{
    struct daily_search search = {.mode = run->setup.mode, .day = today};
    struct fault fault;

    if (run->setup.seed != seed_of_day(search.mode, today))
        return false;
    scores_each(store_scores(viewer).text, look_for_try, &search, &fault);
    return !search.ended;
}
