#include "app/runs/current.h"
#include "app/screens/screens.h"
#include "app/state.h"
#include "engine/array.h"
#include "engine/name.h"

static void enter_crypt(struct sitting *sitting)
{
    begin_run_in(sitting, MODE_CRYPT);
}

static void enter_tower(struct sitting *sitting)
{
    begin_run_in(sitting, MODE_TOWER);
}

static void quit(struct sitting *sitting)
{
    sitting->over = true;
}

static void fill_daily(struct sitting *sitting, void *state, struct sheet *sheet)
{
    (void)state;
    sheet_panel(sheet)->title = "Daily";
    sheet_panel(sheet)->text =
        sitting->venue->guest
            ? "Everyone gets the same seed until midnight UTC. A guest's try is not ranked."
            : "Everyone gets the same seed until midnight UTC. Only your first try is ranked.";
    sheet_choice(sheet, MODE_CRYPT, "Today's crypt", NULL)->shortcut = 'c';
    sheet_choice(sheet, MODE_TOWER, "Today's tower", NULL)->shortcut = 't';
}

static void choose_daily(struct sitting *sitting, void *state, int32_t id)
{
    (void)state;
    current_enter_daily(sitting, (enum mode)id);
}

static const struct screen daily_screen = {
    .name = "daily",
    .fill = fill_daily,
    .choose = choose_daily,
};

/* Each has an action or a screen. A venue's own entries come before the last. */
static const struct entry {
    const char *label;
    const char *name; /* what is typed for it, or NULL where a command does the same */
    char shortcut;
    void (*act)(struct sitting *sitting);
    const struct screen *screen;
} entries[] = {
    {"Resume", NULL, 'r', screen_close, NULL},
    {"New run in the crypt", "crypt", 'c', enter_crypt, NULL},
    {"New run in the tower", "tower", 't', enter_tower, NULL},
    {"Daily", "daily", 'y', NULL, &daily_screen},
    {"Enter a seed", "seed", 'e', NULL, &seed_screen},
    {"Retire this run", "retire", 'f', ask_to_retire, NULL},
    {"Unfinished runs", "unfinished", 'u', NULL, &unfinished_screen},
    {"Past runs", "past", 'p', NULL, &past_runs_screen},
    {"Scores", "scores", 'b', NULL, &scores_screen},
    {"Statistics", "statistics", 'i', NULL, &statistics_screen},
    {"Codex", "codex", 'x', NULL, &codex_screen},
    {"Settings", "settings", 'o', NULL, &settings_screen},
    {"Help", NULL, '?', NULL, &help_screen},
    {"Quit", NULL, 0, quit, NULL},
};

enum {
    ENTRY_COUNT = COUNT_OF(entries),
};

static void add_entry(struct sheet *sheet, int32_t id)
{
    sheet_choice(sheet, id, entries[id].label, NULL)->shortcut = entries[id].shortcut;
}

static bool is_offered(const struct sitting *sitting, int32_t id)
{
    return entries[id].act != ask_to_retire || (sitting_scope(sitting) & SCOPES_PLAYING) != 0;
}

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    const struct venue *venue = sitting->venue;

    (void)state;
    sheet_panel(sheet)->title = "Menu";
    for (int32_t id = sitting->run != NULL ? 0 : 1; id < ENTRY_COUNT - 1; id++)
        if (is_offered(sitting, id))
            add_entry(sheet, id);
    for (size_t i = 0; i < venue->entry_count; i++)
        sheet_choice(sheet, ENTRY_COUNT + (int32_t)i, venue->entries[i].label, NULL);
    add_entry(sheet, ENTRY_COUNT - 1);
}

static void choose(struct sitting *sitting, void *state, int32_t id)
{
    (void)state;
    if (id >= ENTRY_COUNT)
        screen_open(sitting, sitting->venue->entries[id - ENTRY_COUNT].screen, NULL);
    else if (entries[id].screen != NULL)
        screen_open(sitting, entries[id].screen, NULL);
    else
        entries[id].act(sitting);
}

const char *sitting_menu_name(const struct sitting *sitting, uint32_t index)
{
    if (sitting->stack.depth > 0 || (sitting_scope(sitting) & (SCOPES_PLAYING | SCOPE_ENDED)) == 0)
        return NULL;
    for (int32_t id = 0; id < ENTRY_COUNT; id++)
        if (entries[id].name != NULL && is_offered(sitting, id) && index-- == 0)
            return entries[id].name;
    return NULL;
}

void menu_follow(struct sitting *sitting, const char *name)
{
    for (int32_t id = 0; id < ENTRY_COUNT; id++)
        if (entries[id].name != NULL && name_matches(name, entries[id].name))
            choose(sitting, NULL, id);
}

const struct screen menu_screen = {.name = "menu", .fill = fill, .choose = choose};
