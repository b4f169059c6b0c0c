/*
 * Whether a player is improving: the reviews of their latest runs, the later half against the
 * earlier. Nothing is stored, since a run takes a few milliseconds to review from its recording.
 */
#include "app/review/improvement.h"

#include <inttypes.h>

#include "app/review/review.h"
#include "present/presenter.h"
#include "store/index/queries.h"
#include "util/clock.h"

void improvement_end(struct improvement *improvement)
{
    review_free(improvement->review);
    recording_free(improvement->recording);
    improvement->review = NULL;
    improvement->recording = NULL;
}

bool improvement_begin(struct improvement *improvement, struct index *index, enum mode mode)
{
    improvement_end(improvement);
    improvement->listed = IMPROVEMENT_RUNS;
    improvement->next = improvement->reviewed = 0;
    return index_recent(index, mode, 0, improvement->runs, &improvement->listed);
}

/* Other rules are easier or harder, so only those of the latest run that counts are compared. */
static void begin_review(struct improvement *improvement, const struct store *store)
{
    const struct score *run = &improvement->runs[improvement->next++];
    struct fault unused;

    if (run->header.origin == ORIGIN_PRACTICE || run->turns == 0 ||
        (improvement->reviewed > 0 && run->header.setup.rules != improvement->rules))
        return;
    improvement->rules = run->header.setup.rules;
    improvement->recording =
        recording_load(store_recording(store, run->recording).text, TRUST_DEALS, &unused);
    if (improvement->recording != NULL && review_refusal(improvement->recording) == NULL)
        improvement->review = review_new(improvement->recording->history);
    if (improvement->review == NULL)
        improvement_end(improvement);
}

static bool is_complete(const struct improvement *improvement)
{
    return improvement->review == NULL && improvement->next == improvement->listed;
}

bool improvement_work(struct improvement *improvement, const struct store *store, int64_t until)
{
    while (!is_complete(improvement) && clock_milliseconds() < until) {
        if (improvement->review == NULL) {
            begin_review(improvement, store);
        } else if (review_work_until(improvement->review, until)) {
            struct review_totals *totals = &improvement->totals[improvement->reviewed++];

            *totals = (struct review_totals){0};
            review_add_up(improvement->review, totals);
            improvement_end(improvement);
        }
    }
    return is_complete(improvement);
}

struct rate {
    uint64_t amount, stages;
};

static struct rate hearts_lost(const struct review_totals *totals)
{
    return (struct rate){totals->damage, totals->stages};
}

static struct rate turns_over_par(const struct review_totals *totals)
{
    return (struct rate){totals->over_par, totals->timed};
}

/* In hundredths, or -1 where no floor or room counts. */
static int64_t mean_of(const struct review_totals *totals, size_t count,
                       struct rate (*rate_of)(const struct review_totals *totals))
{
    struct rate sum = {0};

    for (size_t i = 0; i < count; i++) {
        sum.amount += rate_of(&totals[i]).amount;
        sum.stages += rate_of(&totals[i]).stages;
    }
    return sum.stages > 0 ? (int64_t)((sum.amount * 100 + sum.stages / 2) / sum.stages) : -1;
}

static void add_hundredths(struct text *text, int64_t hundredths)
{
    text_add(text, "%" PRId64 ".%02" PRId64, hundredths / 100, hundredths % 100);
}

static void add_trend(struct panel_builder *builder, const struct improvement *improvement,
                      const char *label, struct rate (*rate_of)(const struct review_totals *totals))
{
    const size_t later = (improvement->reviewed + 1) / 2;
    const int64_t now = mean_of(improvement->totals, later, rate_of);
    const int64_t before =
        mean_of(improvement->totals + later, improvement->reviewed - later, rate_of);

    if (now < 0)
        return;

    struct row *row = builder_fact(builder, label, NULL);
    struct text *text = builder_write(builder, &row->cells[1]);

    add_hundredths(text, now);
    if (before == now)
        text_add(text, ", as before");
    if (before < 0 || before == now)
        return;
    row->tone = now < before ? TONE_GOOD : TONE_BAD;
    text_add(text, ", %s from ", now < before ? "down" : "up");
    add_hundredths(text, before);
}

/* Lists the kinds of mistake, the commonest first. */
static void add_kinds(struct panel_builder *builder, const struct improvement *improvement)
{
    uint32_t counts[HIT_ROLL] = {0};
    uint32_t mistakes = 0;

    for (size_t run = 0; run < improvement->reviewed; run++) {
        mistakes += improvement->totals[run].mistakes;
        for (enum hit_kind kind = 0; kind < HIT_ROLL; kind++)
            counts[kind] += improvement->totals[run].kinds[kind];
    }
    for (uint32_t left = mistakes; left > 0;) {
        enum hit_kind most = 0;

        for (enum hit_kind kind = 0; kind < HIT_ROLL; kind++)
            most = counts[kind] > counts[most] ? kind : most;
        text_add(builder_entry(builder, left == mistakes ? "Commonest mistake" : "Then"),
                 "%s: %" PRIu32 " of %" PRIu32, hit_kind_name(most), counts[most], mistakes);
        left -= counts[most];
        counts[most] = 0;
    }
}

void improvement_add_rows(const struct improvement *improvement, struct panel_builder *builder,
                          enum mode mode)
{
    const char *noun = mode_presenter(mode)->stage_noun;
    const size_t later = (improvement->reviewed + 1) / 2;

    if (!is_complete(improvement)) {
        text_add(builder_entry(builder, "Reviewing"), "run %zu of the latest %zu",
                 improvement->next, improvement->listed);
        return;
    }
    if (improvement->reviewed > 1)
        text_add(builder_entry(builder, "Compared"), "your latest %zu with the %zu before", later,
                 improvement->reviewed - later);
    add_trend(builder, improvement, builder_print(builder, "Hearts lost a %s", noun), hearts_lost);
    add_trend(builder, improvement, builder_print(builder, "Turns over par a %s", noun),
              turns_over_par);
    add_kinds(builder, improvement);
}
