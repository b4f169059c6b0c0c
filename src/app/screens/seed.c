/* Entering a seed, and then the mode to play it in, unless that came with it. */
#include "engine/seed.h"

#include "app/runs/current.h"
#include "app/runs/progress.h"
#include "app/screens/screens.h"
#include "app/state.h"
#include "util/invocation.h"
#include "view/summary.h"

static void open_mode(struct session *session, void *state, const void *argument)
{
    (void)session;
    *(uint32_t *)state = *(const uint32_t *)argument;
}

static void fill_mode(struct session *session, void *state, struct panel_builder *builder)
{
    struct panel *panel = builder_panel(builder);

    panel->title = builder_print(builder, "Seed " SEED_FORMAT, *(const uint32_t *)state);
    panel->selected = session->run != NULL ? (int32_t)session_game(session)->setup.mode : 0;
    builder_choice(builder, MODE_CRYPT, "Play it in the crypt", NULL)->shortcut = 'c';
    builder_choice(builder, MODE_TOWER, "Play it in the tower", NULL)->shortcut = 't';
}

static void choose_mode(struct session *session, void *state, int32_t id)
{
    begin_run_on(session, (enum mode)id, *(const uint32_t *)state);
}

static const struct screen mode_screen = {
    .name = "seed-mode",
    .state_size = sizeof(uint32_t),
    .open = open_mode,
    .fill = fill_mode,
    .choose = choose_mode,
};

static void fill(struct session *session, void *state, struct panel_builder *builder)
{
    (void)session;
    (void)state;
    builder_panel(builder)->title = "Enter a seed";
    builder_panel(builder)->text =
        "One to six hex digits, such as 2BE569, or a line that a friend shared.";
}

static void submit(struct session *session, void *state, const char *text)
{
    struct text why = TEXT_OF_SIZE(sizeof session->stack.error);
    struct invocation call;

    (void)state;
    if (!invocation_read(text, &call, &why) ||
        !progress_allows(&session->profile, session->settings, &call.setup, &why)) {
        summary_capitalise(&why, 0);
        screen_refuse(session, "%s", why.bytes);
    } else if (call.is_whole) {
        current_start(session, call.setup, ORIGIN_CHOSEN);
    } else if (call.has_mode) {
        begin_run_on(session, call.setup.mode, call.setup.seed);
    } else {
        screen_open(session, &mode_screen, &call.setup.seed);
    }
}

const struct screen seed_screen = {.name = "seed", .fill = fill, .submit = submit};
