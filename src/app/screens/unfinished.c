/* The runs that were left in play: each can be resumed, retired or deleted. */
#include <inttypes.h>
#include <string.h>

#include "app/screens/screens.h"
#include "engine/array.h"
#include "engine/seed.h"
#include "store/runs/runs.h"
#include "view/summary.h"

enum {
    CHOICE_RESUME,
    CHOICE_RETIRE,
    CHOICE_DELETE,
};

struct unfinished_runs {
    struct pages pages;
    struct unfinished list[PAGE_READ];
};

/* A run's screen lies over the list, and reads the list again as it closes. */
struct chosen_run {
    struct unfinished_runs *runs;
    struct unfinished run;
};

static void read_list(struct screen_context *context, struct unfinished_runs *runs)
{
    runs->pages.read =
        runs_list_unfinished(&context->env->store, runs->pages.skipped, runs->list, PAGE_READ);
}

static bool is_current(const struct screen_context *context, const struct unfinished *run)
{
    return context->current->run != NULL && strcmp(run->name, run_name(context->current->run)) == 0;
}

static void close_run(struct screen_context *context)
{
    read_list(context, ((struct chosen_run *)context->state)->runs);
}

static void fill_run(struct screen_context *context, struct panel_builder *builder)
{
    const struct unfinished *run = &((const struct chosen_run *)context->state)->run;
    struct panel *panel = &builder->panel;

    if (run->fault.kind != FAULT_NONE) {
        panel->title = "Unreadable run";
        panel->text = environment_fault(context->env, &run->fault);
    } else {
        const struct setup *setup = &run->header.setup;
        struct text *text = builder_write(builder, &panel->text);

        text_add(text, "%s " SEED_FORMAT " · ", mode_presenter(setup->mode)->title, setup->seed);
        summary_floor(text, setup->mode, run->standing.floor);
        text_add(text, " · Gold %" PRIu32, run->standing.gold);
        panel->title = builder_print(builder, "Run %" PRIu32, run->header.number);
        builder_choice(builder, CHOICE_RESUME, "Resume", NULL);
        builder_choice(builder, CHOICE_RETIRE, "Retire, and score it", NULL);
    }
    if (!is_current(context, run))
        builder_choice(builder, CHOICE_DELETE, "Delete", NULL);
}

/* A run is resumed before it is retired, so that the player sees what they are giving up. */
static void choose_for_run(struct screen_context *context, int32_t id)
{
    const struct unfinished *run = &((const struct chosen_run *)context->state)->run;

    if (id == CHOICE_DELETE) {
        ask_to_delete(context, run->name);
        return;
    }
    context->request.kind = id == CHOICE_RETIRE ? REQUEST_RESUME_TO_RETIRE : REQUEST_RESUME;
    memcpy(context->request.name, run->name, sizeof context->request.name);
}

static const struct screen run_screen = {
    .name = "unfinished-run",
    .state_size = sizeof(struct chosen_run),
    .close = close_run,
    .fill = fill_run,
    .choose = choose_for_run,
};

/* The index finds a recording that another program has changed, but the list does not depend on it.
 */
static void open_list(struct screen_context *context)
{
    index_refresh(context->env->index, REFRESH_ALL);
    index_wait(context->env->index, ui_patience(context->ui));
    read_list(context, context->state);
}

static const char *note_on(const struct screen_context *context, const struct unfinished *run)
{
    if (run->fault.kind != FAULT_NONE)
        return "unreadable";
    if (is_current(context, run))
        return "this run";
    if (run->busy)
        return "in play elsewhere";
    return run->header.origin == ORIGIN_RANDOM ? "" : origin_name(run->header.origin);
}

static void add_run(const struct screen_context *context, struct panel_builder *builder, int32_t id,
                    const struct unfinished *run)
{
    struct row *row;

    if (run->fault.kind == FAULT_NONE) {
        row = pages_add_run(builder, id, &run->header, run->played, run->standing.floor);
        row->cells[5] =
            builder_print(builder, "%" PRIu32 "/%" PRIu32, run->standing.hp, run->standing.max_hp);
    } else {
        row = builder_choice(builder, id, "?", NULL);
        summary_date(builder_write(builder, &row->cells[1]), run->played);
        row->tone = TONE_BAD;
    }
    row->cells[6] = note_on(context, run);
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    static const struct column columns[] = {
        {"Run", true, 0},   {"Played", false, 4}, {"Mode", false, 0}, {"Seed", false, 2},
        {"Floor", true, 0}, {"HP", true, 1},      {"", false, 3},
    };
    const struct unfinished_runs *runs = context->state;
    struct panel *panel = &builder->panel;

    panel->title = "Unfinished runs";
    if (runs->pages.skipped + runs->pages.read == 0) {
        panel->text = "No run is waiting to be resumed.";
        return;
    }
    panel->columns = columns;
    panel->column_count = COUNT_OF(columns);
    for (size_t i = 0; i < pages_shown(&runs->pages); i++)
        add_run(context, builder, (int32_t)i, &runs->list[i]);
    pages_add_rows(&runs->pages, builder);
}

static void choose(struct screen_context *context, int32_t id)
{
    struct unfinished_runs *runs = context->state;

    if (pages_turn(&runs->pages, context, id))
        read_list(context, runs);
    else
        screen_open(context, &run_screen, &(struct chosen_run){runs, runs->list[id]});
}

const struct screen unfinished_screen = {
    .name = "unfinished",
    .state_size = sizeof(struct unfinished_runs),
    .open = open_list,
    .fill = fill,
    .choose = choose,
};
