#include "app/screens/pages.h"

#include "present/presenter.h"
#include <inttypes.h>

enum {
    ROW_OLDER = -2,
    ROW_NEWER = -3,
};

void pages_add_rows(const struct pages *pages, struct panel_builder *builder)
{
    if (pages->skipped > 0)
        builder_choice(builder, ROW_NEWER, "Newer", NULL)->shortcut = 'n';
    if (pages->read > PAGE_RUNS)
        builder_choice(builder, ROW_OLDER, "Older", NULL)->shortcut = 'o';
}

bool pages_turn(struct pages *pages, struct screen_context *context, int32_t id)
{
    if (id >= 0)
        return false;
    pages->skipped = id == ROW_OLDER ? pages->skipped + PAGE_RUNS : pages->skipped - PAGE_RUNS;
    screen_turn_page(context);
    return true;
}

const char *pages_floor(struct panel_builder *builder, enum mode mode, uint32_t floor)
{
    const char *name = mode_presenter(mode)->floor_name(floor);

    return name != NULL ? name : builder_print(builder, "%" PRIu32, floor);
}
