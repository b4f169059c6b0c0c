#include "support/scores.h"

#include <string.h>

#include "support/test.h"

struct score_list {
    struct score *list;
    size_t count, most;
};

static bool put_first(void *context, const struct score *score)
{
    struct score_list *scores = context;

    scores->count += scores->count < scores->most;
    memmove(scores->list + 1, scores->list, (scores->count - 1) * sizeof *score);
    scores->list[0] = *score;
    return true;
}

size_t last_scores(const char *path, struct score *list, size_t most)
{
    struct score_list scores = {list, 0, most};

    assert_true(scores_each(path, put_first, &scores, &(struct fault){0}));
    return scores.count;
}
