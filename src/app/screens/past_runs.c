/* The runs that have ended. */
#include <inttypes.h>

#include "app/screens/screens.h"
#include "engine/array.h"
#include "store/runs/runs.h"

struct past_runs {
    struct pages pages;
    struct score list[PAGE_READ];
    bool unreadable;
    struct fault fault;
};

static bool load(struct screen_context *context)
{
    struct past_runs *runs = context->state;

    runs->unreadable = !runs_are_in_reach(&context->env->store, &runs->fault);
    runs->pages.read = PAGE_READ;
    return index_recent(context->env->index, MODE_COUNT, runs->pages.skipped, runs->list,
                        &runs->pages.read);
}

static void add_run(struct panel_builder *builder, int32_t id, const struct score *score)
{
    struct row *row = pages_add_run(builder, id, &score->header, score_date(score), score->floor);

    row->cells[5] = builder_print(builder, "%" PRIu32, score->turns);
    row->cells[6] = builder_escape(builder, score->death);
    row->tone = score->result == RESULT_WON ? TONE_GOOD : TONE_PLAIN;
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    static const struct column columns[] = {
        {"Run", true, 0},   {"Date", false, 4}, {"Mode", false, 0}, {"Seed", false, 1},
        {"Floor", true, 0}, {"Turns", true, 2}, {"End", false, 3},
    };
    const struct past_runs *runs = context->state;
    struct panel *panel = &builder->panel;

    panel->title = "Past runs";
    if (runs->pages.skipped + runs->pages.read == 0) {
        panel->text = runs->unreadable ? environment_fault(context->env, &runs->fault)
                                       : "No run has ended yet.";
        return;
    }
    panel->columns = columns;
    panel->column_count = COUNT_OF(columns);
    for (size_t i = 0; i < pages_shown(&runs->pages); i++)
        add_run(builder, (int32_t)i, &runs->list[i]);
    pages_add_rows(&runs->pages, builder);
}

static void choose(struct screen_context *context, int32_t id)
{
    struct past_runs *runs = context->state;

    if (pages_turn(&runs->pages, context, id))
        screen_reload(context);
    else
        show_result(context, &runs->list[id], true);
}

const struct screen past_runs_screen = {
    .name = "past-runs",
    .state_size = sizeof(struct past_runs),
    .index = environment_own_index,
    .load = load,
    .fill = fill,
    .choose = choose,
};
