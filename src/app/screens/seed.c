/* Choosing a seed, the daily's or one that is typed, and the mode to play it in. */
#include "engine/seed.h"

#include "app/screens/screens.h"
#include "util/invocation.h"
#include "view/summary.h"

static void add_modes(struct panel_builder *builder, const char *opening)
{
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        builder_choice(builder, (int32_t)mode,
                       builder_print(builder, "%s %s", opening, mode_name(mode)), NULL)
            ->shortcut = mode_name(mode)[0];
}

static void fill_daily(struct screen_context *context, struct panel_builder *builder)
{
    builder->panel.title = "Daily";
    builder->panel.text = builder_print(
        builder, "Everyone gets the same seed until midnight UTC. %s",
        context->env->guest ? "A guest's try is not ranked." : "Only your first try is ranked.");
    add_modes(builder, "Today's");
}

static void choose_daily(struct screen_context *context, int32_t id)
{
    context->request = (struct screen_request){REQUEST_DAILY, .setup.mode = (enum mode)id};
}

const struct screen daily_screen = {.name = "daily", .fill = fill_daily, .choose = choose_daily};

static void fill_mode(struct screen_context *context, struct panel_builder *builder)
{
    struct panel *panel = &builder->panel;

    panel->title = builder_print(builder, "Seed " SEED_FORMAT, *(const uint32_t *)context->state);
    panel->selected =
        context->current->run != NULL ? (int32_t)context->current->play.game->setup.mode : 0;
    add_modes(builder, "Play it in the");
}

static void choose_mode(struct screen_context *context, int32_t id)
{
    begin_run(context, (enum mode)id, ORIGIN_CHOSEN, *(const uint32_t *)context->state);
}

static const struct screen mode_screen = {
    .name = "seed-mode",
    .state_size = sizeof(uint32_t),
    .fill = fill_mode,
    .choose = choose_mode,
};

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    (void)context;
    builder->panel.title = "Enter a seed";
    builder->panel.text = "One to six hex digits, such as 2BE569, or a line that a friend shared.";
}

static void submit(struct screen_context *context, const char *text)
{
    struct text why = TEXT_OF_SIZE(sizeof context->ui->error);
    struct invocation call;

    if (!invocation_read(text, &call, &why) ||
        !progress_allows(context->progress, &call.setup, &why)) {
        summary_capitalise(&why, 0);
        ui_refuse(context->ui, "%s", why.bytes);
    } else if (call.is_whole) {
        screen_start_run(context, call.setup, ORIGIN_CHOSEN);
    } else if (call.has_mode) {
        begin_run(context, call.setup.mode, ORIGIN_CHOSEN, call.setup.seed);
    } else {
        screen_open(context, &mode_screen, &call.setup.seed);
    }
}

const struct screen seed_screen = {.name = "seed", .fill = fill, .submit = submit};
