#include "app/training/mistakes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/review/review.h"

enum {
    RUNS_LISTED = 200,
    RUNS_REVIEWED = 8, /* an earlier one is reviewed only for a mistake that was missed again */
    INDEX_MILLISECONDS = 500,
    STATES_FOR_RUN = 20000,
};

static void name_run(struct text *name, const struct header *header)
{
    text_add(name, "run.%" PRId64 ".%06" PRIx32 ".", header->started, header->setup.seed);
}

static bool has_one_due(const struct trainee *trainee, const struct header *header)
{
    const struct training *training = &trainee->training;
    struct text run = TEXT_OF_SIZE(EXERCISE_NAME_BYTES);

    name_run(&run, header);
    for (const struct exercise *entry = training->entries;
         entry != NULL && entry < training->entries + training->count; entry++)
        if (entry->kind == EXERCISE_MISTAKE && strncmp(entry->name, run.bytes, run.length) == 0 &&
            trainee_is_due(trainee, entry) && training_find(training, entry->name) == entry)
            return true;
    return false;
}

static void make_challenge(struct challenge *challenge, const struct recording *recording,
                           const struct hit *hit)
{
    challenge_of_hit(challenge, recording->history, hit);
    challenge->brief[0] = '\0';
    snprintf(challenge->title, sizeof challenge->title, "Your mistake in run %" PRIu32,
             recording->header.number);
}

static bool find_in_run(const struct trainee *trainee, const struct recording *recording,
                        struct text *name, struct challenge *challenge)
{
    struct review *review =
        review_refusal(recording) == NULL ? review_new(recording->history) : NULL;
    bool found = false;

    if (review == NULL)
        return false;
    review_work(review, STATES_FOR_RUN);
    for (uint32_t back = 1; back <= review->traced && !found; back++) {
        const struct hit *hit = &review->hits[review->hit_count - back];

        text_clear(name);
        name_run(name, &recording->header);
        text_add(name, "%" PRIu32, hit->fork);

        const struct exercise *last = training_find(&trainee->training, name->bytes);

        found = hit_is_mistake(hit) && (last == NULL || trainee_is_due(trainee, last));
        if (found)
            make_challenge(challenge, recording, hit);
    }
    review_free(review);
    return found;
}

/* While the index is being made anew there are none, and a puzzle is served instead. */
static size_t list_runs(const struct environment *env, enum mode mode, struct score *list)
{
    size_t count = RUNS_LISTED;

    index_refresh(env->index, REFRESH_SCORES);
    return index_wait(env->index, INDEX_MILLISECONDS) &&
                   index_recent(env->index, mode, 0, list, &count)
               ? count
               : 0;
}

bool own_mistake_find(const struct trainee *trainee, enum mode mode, char name[EXERCISE_NAME_BYTES],
                      struct challenge *challenge)
{
    struct score *runs = calloc(RUNS_LISTED, sizeof *runs);
    const size_t count = runs != NULL ? list_runs(trainee->env, mode, runs) : 0;
    struct text text = text_in(name, EXERCISE_NAME_BYTES);
    bool found = false;

    for (size_t i = 0; i < count && !found; i++) {
        if (i >= RUNS_REVIEWED && !has_one_due(trainee, &runs[i].header))
            continue;

        struct recording *recording =
            recording_load(store_recording(&trainee->env->store, runs[i].recording).text,
                           TRUST_DEALS, &(struct fault){0});

        if (recording == NULL)
            continue;
        found = find_in_run(trainee, recording, &text, challenge);
        recording_free(recording);
    }
    free(runs);
    return found;
}
