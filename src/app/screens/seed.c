/* Entering a seed, and then the mode to play it in, unless that came with it. */
#include "engine/seed.h"

#include "app/runs/current.h"
#include "app/runs/progress.h"
#include "app/screens/screens.h"
#include "app/state.h"
#include "util/call.h"
#include "view/summary.h"

static void open_mode(struct sitting *sitting, void *state, const void *argument)
{
    (void)sitting;
    *(uint32_t *)state = *(const uint32_t *)argument;
}

static void fill_mode(struct sitting *sitting, void *state, struct sheet *sheet)
{
    struct panel *panel = sheet_panel(sheet);

    panel->title = sheet_print(sheet, "Seed " SEED_FORMAT, *(const uint32_t *)state);
    panel->selected = sitting->run != NULL ? (int32_t)sitting_game(sitting)->setup.mode : 0;
    sheet_choice(sheet, MODE_CRYPT, "Play it in the crypt", NULL)->shortcut = 'c';
    sheet_choice(sheet, MODE_TOWER, "Play it in the tower", NULL)->shortcut = 't';
}

static void choose_mode(struct sitting *sitting, void *state, int32_t id)
{
    begin_run_on(sitting, (enum mode)id, *(const uint32_t *)state);
}

static const struct screen mode_screen = {
    .name = "seed-mode",
    .state_size = sizeof(uint32_t),
    .open = open_mode,
    .fill = fill_mode,
    .choose = choose_mode,
};

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    (void)sitting;
    (void)state;
    sheet_panel(sheet)->title = "Enter a seed";
    sheet_panel(sheet)->text =
        "One to six hex digits, such as 2BE569, or a line that a friend shared.";
}

static void submit(struct sitting *sitting, void *state, const char *text)
{
    struct text why = TEXT_OF_SIZE(sizeof sitting->stack.error);
    struct call call;

    (void)state;
    if (!call_read(text, &call, &why) ||
        !progress_allows(&sitting->profile, sitting->settings, &call.setup, &why)) {
        summary_capitalise(&why, 0);
        screen_refuse(sitting, "%s", why.bytes);
    } else if (call.is_whole) {
        current_start(sitting, call.setup, ORIGIN_CHOSEN);
    } else if (call.has_mode) {
        begin_run_on(sitting, call.setup.mode, call.setup.seed);
    } else {
        screen_open(sitting, &mode_screen, &call.setup.seed);
    }
}

const struct screen seed_screen = {.name = "seed", .fill = fill, .submit = submit};
