/* The player's own finished runs, added up. Practice is left out. */
#include <inttypes.h>

#include "app/modes/hooks.h"
#include "app/screens/screens.h"
#include "view/summary.h"

enum {
    BAR_LENGTH = 10,
};

static bool load(struct screen_context *context)
{
    struct run_totals *totals = context->state;

    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        if (!index_totals(context->env->index, mode, &totals[mode]))
            return false;
    return true;
}

static void add_reaches(struct screen_context *context, struct panel_builder *builder,
                        const struct run_totals *totals)
{
    uint64_t most = 0;
    uint32_t least = 0;

    for (uint32_t i = 0; i < REACHES; i++)
        most = totals->reaches[i] > most ? totals->reaches[i] : most;
    while (totals->reaches[least] == 0)
        least++;
    for (uint32_t i = least; i < REACHES && i <= totals->most_passed; i++) {
        const char *label =
            builder_print(builder, "%" PRIu32 "%s", i, i + 1 < REACHES ? "" : " or more");
        const uint64_t count = totals->reaches[i];
        struct text *bar = builder_entry(builder, label);

        for (uint64_t drawn = 0; context->ui->medium.draws && drawn * most < count * BAR_LENGTH;
             drawn++)
            text_add(bar, "█");
        text_add(text_next_item(bar, " "), "%" PRIu64, count);
    }
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct run_totals *modes = context->state;

    builder->panel.title = "Statistics";
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        const struct run_totals *totals = &modes[mode];

        builder_heading(builder, mode_presenter(mode)->title);
        builder_count(builder, "Runs ended", totals->runs);
        if (totals->runs == 0)
            continue;
        builder_count(builder, "Dailies", totals->dailies);
        builder_count(builder, "Assisted", totals->assisted);
        builder_count(builder, "Turns", totals->turns);
        hooks_of(mode)->add_totals(builder, totals);
        add_reaches(context, builder, totals);
    }
}

const struct screen statistics_screen = {
    .name = "statistics",
    .state_size = sizeof(struct run_totals[MODE_COUNT]),
    .index = environment_own_index,
    .load = load,
    .fill = fill,
};
