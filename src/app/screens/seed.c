/* Typing a seed, and choosing the mode to play it in. */
#include "engine/seed.h"

#include "app/daily/daily.h"
#include "app/screens/screens.h"
#include "util/invocation.h"
#include "view/summary.h"

static void fill_mode(struct screen_context *context, struct panel_builder *builder)
{
    struct panel *panel = &builder->panel;

    panel->title = builder_print(builder, "Seed " SEED_FORMAT, *(const uint32_t *)context->state);
    panel->selected =
        context->current->run != NULL ? (int32_t)context->current->play.game->setup.mode : 0;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        builder_choice(builder, (int32_t)mode,
                       builder_print(builder, "Play it in the %s", mode_name(mode)), NULL)
            ->shortcut = mode_name(mode)[0];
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
    } else if (call.day != 0) {
        play_day(context, call.setup, call.day);
    } else if (call.is_whole) {
        screen_start_run(context, call.setup, ORIGIN_CHOSEN);
    } else if (call.has_mode) {
        begin_run(context, call.setup.mode, ORIGIN_CHOSEN, call.setup.seed);
    } else {
        screen_open(context, &mode_screen, &call.setup.seed);
    }
}

const struct screen seed_screen = {.name = "seed", .fill = fill, .submit = submit};
