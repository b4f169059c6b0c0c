/* The player's own finished runs, added up. Practice is left out. */
#include <inttypes.h>

#include "app/modes/hooks.h"
#include "app/review/improvement.h"
#include "app/review/review.h"
#include "app/screens/screens.h"
#include "view/summary.h"

enum {
    BAR_LENGTH = 10,
};

struct statistics {
    struct run_totals totals[MODE_COUNT];
    struct improvement improvement[MODE_COUNT];
};

static void review_runs(struct screen_context *context)
{
    struct statistics *statistics = context->state;
    const int64_t until = review_slice_end(context->ui);
    bool complete = true;

    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        complete &= improvement_work(&statistics->improvement[mode], &context->env->store, until);
    if (complete)
        screen_stop_ticking(context);
}

static bool load(struct screen_context *context)
{
    struct statistics *statistics = context->state;

    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        if (!index_totals(context->env->index, mode, &statistics->totals[mode]) ||
            !improvement_begin(&statistics->improvement[mode], context->env->index, mode))
            return false;
    }
    review_runs(context);
    return true;
}

static void close_statistics(struct screen_context *context)
{
    struct statistics *statistics = context->state;

    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        improvement_end(&statistics->improvement[mode]);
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
    const struct statistics *statistics = context->state;

    builder->panel.title = "Statistics";
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        const struct run_totals *totals = &statistics->totals[mode];

        builder_heading(builder, mode_presenter(mode)->title);
        builder_count(builder, "Runs ended", totals->runs);
        if (totals->runs == 0)
            continue;
        improvement_add_rows(&statistics->improvement[mode], builder, mode);
        builder_count(builder, "Dailies", totals->dailies);
        builder_count(builder, "Assisted", totals->assisted);
        builder_count(builder, "Turns", totals->turns);
        hooks_of(mode)->add_totals(builder, totals);
        add_reaches(context, builder, totals);
    }
}

const struct screen statistics_screen = {
    .name = "statistics",
    .state_size = sizeof(struct statistics),
    .close = close_statistics,
    .index = environment_own_index,
    .load = load,
    .fill = fill,
    .tick_every = 1,
    .tick = review_runs,
};
