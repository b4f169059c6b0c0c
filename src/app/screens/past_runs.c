/* The runs that have ended. */
#include <inttypes.h>

#include "app/runs/boards.h"
#include "app/screens/pages.h"
#include "app/screens/screens.h"
#include "engine/array.h"
#include "engine/seed.h"
#include "view/summary.h"

struct past_runs {
    struct pages pages;
    struct score list[PAGE_READ];
    bool unreadable;
    struct fault fault;
};

static void read_list(struct screen_context *context, struct past_runs *runs)
{
    runs->pages.read = scores_recent(store_scores(&context->env->store).text, runs->pages.skipped,
                                     runs->list, PAGE_READ);
    runs->unreadable = runs->pages.read == 0 && !boards_own_are_sound(context->env, &runs->fault);
}

static void open_past(struct screen_context *context, void *state, const void *argument)
{
    (void)argument;
    read_list(context, state);
}

static void add_run(struct panel_builder *builder, int32_t id, const struct score *score)
{
    struct row *row = builder_choice(builder, id, NULL, NULL);
    struct text date = builder_begin(builder);

    summary_date(&date, score->ended);
    row->cells[1] = builder_end(builder, &date);
    row->cells[0] = builder_print(builder, "%" PRIu32, score->header.number);
    row->cells[2] = mode_presenter(score->header.setup.mode)->title;
    row->cells[3] = builder_print(builder, SEED_FORMAT, score->header.setup.seed);
    row->cells[4] = pages_floor(builder, score->header.setup.mode, score->floor);
    row->cells[5] = builder_print(builder, "%" PRIu32, score->turns);
    row->cells[6] = builder_escape(builder, score->death);
    row->tone = score->result == RESULT_WON ? TONE_GOOD : TONE_PLAIN;
}

static void fill(struct screen_context *context, void *state, struct panel_builder *builder)
{
    static const struct column columns[] = {
        {"Run", true, 0},   {"Date", false, 4}, {"Mode", false, 0}, {"Seed", false, 1},
        {"Floor", true, 0}, {"Turns", true, 2}, {"End", false, 3},
    };
    const struct past_runs *runs = state;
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

static void choose(struct screen_context *context, void *state, int32_t id)
{
    struct past_runs *runs = state;

    if (pages_turn(&runs->pages, context, id))
        read_list(context, runs);
    else
        screen_open(context, &result_screen, &(struct result_request){&runs->list[id], true});
}

const struct screen past_runs_screen = {
    .name = "past-runs",
    .state_size = sizeof(struct past_runs),
    .open = open_past,
    .fill = fill,
    .choose = choose,
};
