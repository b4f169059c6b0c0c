/* The runs that have ended. */
#include <inttypes.h>

#include "app/runs/boards.h"
#include "app/screens/screens.h"
#include "engine/array.h"

struct past_runs {
    struct pages pages;
    struct score list[PAGE_READ];
    bool unreadable;
    struct fault fault;
};

static void read_list(struct screen_context *context)
{
    struct past_runs *runs = context->state;

    runs->pages.read = scores_recent(store_scores(&context->env->store).text, runs->pages.skipped,
                                     runs->list, PAGE_READ);
    runs->unreadable = runs->pages.read == 0 && !boards_own_are_sound(context->env, &runs->fault);
}

static void add_run(struct panel_builder *builder, int32_t id, const struct score *score)
{
    struct row *row = pages_add_run(builder, id, &score->header, score->ended, score->floor);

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
        read_list(context);
    else
        show_result(context, &runs->list[id], true);
}

const struct screen past_runs_screen = {
    .name = "past-runs",
    .state_size = sizeof(struct past_runs),
    .open = read_list,
    .fill = fill,
    .choose = choose,
};
