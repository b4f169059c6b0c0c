#include "app/screens/screens.h"
#include "engine/seed.h"
#include "view/summary.h"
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

struct row *pages_add_run(struct panel_builder *builder, int32_t id, const struct header *header,
                          int64_t date, uint32_t floor)
{
    const struct presenter *presenter = mode_presenter(header->setup.mode);
    const char *floor_name = presenter->floor_name(floor);
    struct row *row =
        builder_choice(builder, id, builder_print(builder, "%" PRIu32, header->number), NULL);

    summary_date(builder_write(builder, &row->cells[1]), date);
    row->cells[2] = presenter->title;
    row->cells[3] = builder_print(builder, SEED_FORMAT, header->setup.seed);
    row->cells[4] = floor_name != NULL ? floor_name : builder_print(builder, "%" PRIu32, floor);
    return row;
}
