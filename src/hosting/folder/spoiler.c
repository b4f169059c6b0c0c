#include "hosting/folder/live.h"

#include "engine/seed.h"
#include "store/scores/scores.h"

static bool note_try(void *context, const struct score *score)
{
    struct spoilers *spoilers = context;
    const struct header *header = &score->header;

    if (header->origin == ORIGIN_DAILY && day_of(header->started) == spoilers->day)
        spoilers->has_tried[header->setup.mode] = true;
    return true;
}

struct spoilers spoilers_for(const struct store *viewer, uint32_t today)
{
    struct spoilers spoilers = {.day = today};
    struct fault unused;

    scores_each(store_scores(viewer).text, note_try, &spoilers, &unused);
    return spoilers;
}

bool spoilers_include(const struct spoilers *spoilers, const struct header *run)
{
    return !spoilers->has_tried[run->setup.mode] &&
           run->setup.seed == seed_of_day(run->setup.mode, spoilers->day);
}
