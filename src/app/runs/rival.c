#include "app/runs/rival.h"

#include <inttypes.h>
#include <string.h>

enum {
    CANDIDATES = 8, /* some may have no recording */
    FLOORS_TOLD = 8,
};

static bool load(struct rival *rival, struct environment *env, const struct score *score, bool own)
{
    struct text name = text_in(rival->name, sizeof rival->name);
    struct text path = text_in(rival->path.text, sizeof rival->path.text);

    if (own)
        rival->path = store_recording(&env->store, score->recording);
    else if (env->find_recording == NULL || env->find_recording(env, score, &path) != NULL)
        return false;

    struct recording *recording = recording_load(rival->path.text, TRUST_DEALS, &(struct fault){0});

    if (recording == NULL)
        return false;
    splits_of(&rival->splits, recording);
    recording_free(recording);
    memcpy(rival->player, score->header.player, sizeof rival->player);
    if (own)
        text_add(&name, "your run %" PRIu32, score->header.number);
    else
        text_add_escaped(&name, score->header.player);
    return true;
}

static bool search(struct rival *rival, struct environment *env, struct index *index,
                   const struct score *score, int64_t patience)
{
    struct score list[CANDIDATES];
    size_t count = CANDIDATES;

    index_wait(index, patience);
    if (!index_rivals(index, score, list, &count))
        return index_fault(index) != NULL;
    for (size_t i = 0; i < count && !rival->found; i++)
        rival->found = load(rival, env, &list[i], index == env->index);
    return true;
}

bool rival_find(struct rival *rival, struct environment *env, const struct score *score,
                int64_t patience)
{
    rival->found = false;
    return search(rival, env, env->index, score, patience) &&
           (rival->found || env->shared_index == NULL ||
            search(rival, env, env->shared_index, score, patience));
}

static uint32_t floors_passed(const struct splits *splits)
{
    return splits->floor - (splits->result != RESULT_WON && splits->result != RESULT_DAILY);
}

void rival_tell(struct text *text, const struct rival *rival, const struct splits *own)
{
    const uint32_t mine = floors_passed(own);
    const uint32_t theirs = floors_passed(&rival->splits);
    const uint32_t both = mine < theirs ? mine : theirs;

    text_add(text, "%s %s",
             mine > theirs   ? "Further than"
             : mine < theirs ? "Not as far as"
                             : "As far as",
             rival->name);
    if (both > 0)
        text_add(text, " · extra turns by floor:");
    for (uint32_t i = 0; i < both && i < FLOORS_TOLD; i++) {
        const int64_t gap = (int64_t)own->floors[i].turns - rival->splits.floors[i].turns;

        if (gap == 0)
            text_add(text, " 0");
        else
            text_add(text, " %+" PRId64, gap);
    }
    if (both > FLOORS_TOLD)
        text_add(text, " …");
}
