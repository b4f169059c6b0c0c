/* Entering a seed, and then the mode to play it in. */
#include "engine/seed.h"

#include <string.h>

#include "app/screens/screens.h"
#include "app/state.h"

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
    sheet_panel(sheet)->text = "One to six hex digits, such as 2BE569.";
}

static void submit(struct sitting *sitting, void *state, const char *text)
{
    struct text trimmed = TEXT_OF_SIZE(FIELD_BYTES_MAX + 1);
    uint32_t seed;

    (void)state;
    text_add(&trimmed, "%s", text + strspn(text, " "));
    while (trimmed.length > 0 && trimmed.bytes[trimmed.length - 1] == ' ')
        trimmed.bytes[--trimmed.length] = '\0';
    if (seed_parse(trimmed.bytes, &seed))
        screen_open(sitting, &mode_screen, &seed);
    else
        screen_refuse(sitting, "That is not a seed: use up to six of 0 to 9 and A to F");
}

const struct screen seed_screen = {.name = "seed", .fill = fill, .submit = submit};
