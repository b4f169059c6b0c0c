/* A list of runs, the latest first, that is read and shown a page at a time. */
#ifndef APP_SCREENS_PAGES_H
#define APP_SCREENS_PAGES_H

#include "app/panels/screen.h"

enum {
    PAGE_RUNS = 100,
    PAGE_READ = PAGE_RUNS + 1, /* the extra run shows that there is another page */
};

struct pages {
    size_t skipped;
    size_t read; /* up to PAGE_READ */
};

static inline size_t pages_shown(const struct pages *pages)
{
    return pages->read < PAGE_RUNS ? pages->read : PAGE_RUNS;
}

/* Adds the rows that lead to other pages. Their ids are negative. */
void pages_add_rows(const struct pages *pages, struct panel_builder *builder);

/* Says whether the chosen row is one of those. The caller then reads the new page. */
bool pages_turn(struct pages *pages, struct screen_context *context, int32_t id);

/* A run's cell under the heading "Floor": "3", or "Summit". */
const char *pages_floor(struct panel_builder *builder, enum mode mode, uint32_t floor);

#endif
