/* The part of the statistics that comes from reviewing a player's latest runs in one mode. */
#ifndef APP_REVIEW_IMPROVEMENT_H
#define APP_REVIEW_IMPROVEMENT_H

#include "analysis/review.h"
#include "store/index/index.h"
#include "view/panel_builder.h"

enum {
    IMPROVEMENT_RUNS = 40,
};

/* Start it as zero. Both lists have the latest run first. */
struct improvement {
    struct score runs[IMPROVEMENT_RUNS];
    size_t listed, next;
    struct review_totals totals[IMPROVEMENT_RUNS];
    size_t reviewed;
    uint32_t rules;
    struct recording *recording; /* the one being reviewed, or NULL */
    struct review *review;
};

/* Fails as a query of the index does. */
bool improvement_begin(struct improvement *improvement, struct index *index, enum mode mode);
void improvement_end(struct improvement *improvement);

/* Works until that time at the latest, and says whether all is done. */
bool improvement_work(struct improvement *improvement, const struct store *store, int64_t until);

void improvement_add_rows(const struct improvement *improvement, struct panel_builder *builder,
                          enum mode mode);

#endif
