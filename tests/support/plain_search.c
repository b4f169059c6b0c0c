#include "support/plain_search.h"

#include <stdlib.h>
#include <string.h>

#include "support/test.h"

static int compare_states(const void *left, const void *right)
{
    const struct crypt *a = left;
    const struct crypt *b = right;
    int order = memcmp(&a->player, &b->player, sizeof a->player);

    if (order == 0)
        order = memcmp(a->wraiths, b->wraiths, sizeof a->wraiths);
    if (order == 0)
        order = memcmp(a->items, b->items, sizeof a->items);
    return order != 0 ? order : memcmp(a->terrain_tiles, b->terrain_tiles, sizeof a->terrain_tiles);
}

static size_t drop_repeats(struct crypt *states, size_t count)
{
    size_t kept = 0;

    qsort(states, count, sizeof *states, compare_states);
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || compare_states(&states[kept - 1], &states[i]) != 0)
            states[kept++] = states[i];
    }
    return kept;
}

uint32_t fewest_turns(const struct crypt *start, uint32_t most)
{
    struct crypt *states = malloc(sizeof *states);
    size_t count = 1;
    uint32_t found = 0;

    assert_non_null(states);
    states[0] = *start;
    for (uint32_t turn = 1; turn <= most && found == 0 && count > 0; turn++) {
        struct crypt *next = calloc(4 * count, sizeof *next);
        size_t reached = 0;

        assert_non_null(next);
        for (size_t i = 0; i < 4 * count; i++) {
            next[reached] = states[i / 4];
            if (crypt_step(&next[reached], (enum action)(i % 4), NULL) != REFUSAL_NONE)
                continue;
            if (next[reached].status == STATUS_LEAVING)
                found = turn;
            reached += next[reached].floor_claws == 0;
        }
        free(states);
        states = next;
        count = drop_repeats(states, reached);
    }
    free(states);
    return found;
}
