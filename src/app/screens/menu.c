#include "app/runs/current.h"
#include "app/screens/screens.h"
#include "app/state.h"
#include "engine/array.h"
#include "engine/name.h"

static void enter_crypt(struct session *session)
{
    begin_run_in(session, MODE_CRYPT);
}

static void enter_tower(struct session *session)
{
    begin_run_in(session, MODE_TOWER);
}

static void quit(struct session *session)
{
    session->over = true;
}

static void fill_daily(struct session *session, void *state, struct panel_builder *builder)
{
    (void)state;
    builder_panel(builder)->title = "Daily";
    builder_panel(builder)->text =
        session->env->guest
            ? "Everyone gets the same seed until midnight UTC. A guest's try is not ranked."
            : "Everyone gets the same seed until midnight UTC. Only your first try is ranked.";
    builder_choice(builder, MODE_CRYPT, "Today's crypt", NULL)->shortcut = 'c';
    builder_choice(builder, MODE_TOWER, "Today's tower", NULL)->shortcut = 't';
}

static void choose_daily(struct session *session, void *state, int32_t id)
{
    (void)state;
    current_enter_daily(session, (enum mode)id);
}

static const struct screen daily_screen = {
    .name = "daily",
    .fill = fill_daily,
    .choose = choose_daily,
};

/* Each has an action or a screen. An environment's own entries come before the last. */
static const struct entry {
    const char *label;
    const char *name; /* what is typed for it, or NULL where a command does the same */
    char shortcut;
    void (*act)(struct session *session);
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

static void add_entry(struct panel_builder *builder, int32_t id)
{
    builder_choice(builder, id, entries[id].label, NULL)->shortcut = entries[id].shortcut;
}

static bool is_offered(const struct session *session, int32_t id)
{
    return entries[id].act != ask_to_retire || (session_scope(session) & SCOPES_PLAYING) != 0;
}

static void fill(struct session *session, void *state, struct panel_builder *builder)
{
    const struct environment *env = session->env;

    (void)state;
    builder_panel(builder)->title = "Menu";
    for (int32_t id = session->run != NULL ? 0 : 1; id < ENTRY_COUNT - 1; id++)
        if (is_offered(session, id))
            add_entry(builder, id);
    for (size_t i = 0; i < env->entry_count; i++)
        builder_choice(builder, ENTRY_COUNT + (int32_t)i, env->entries[i].label, NULL);
    add_entry(builder, ENTRY_COUNT - 1);
}

static void choose(struct session *session, void *state, int32_t id)
{
    (void)state;
    if (id >= ENTRY_COUNT)
        screen_open(session, session->env->entries[id - ENTRY_COUNT].screen, NULL);
    else if (entries[id].screen != NULL)
        screen_open(session, entries[id].screen, NULL);
    else
        entries[id].act(session);
}

const char *session_menu_name(const struct session *session, uint32_t index)
{
    if (session->stack.depth > 0 || (session_scope(session) & (SCOPES_PLAYING | SCOPE_ENDED)) == 0)
        return NULL;
    for (int32_t id = 0; id < ENTRY_COUNT; id++)
        if (entries[id].name != NULL && is_offered(session, id) && index-- == 0)
            return entries[id].name;
    return NULL;
}

void menu_follow(struct session *session, const char *name)
{
    for (int32_t id = 0; id < ENTRY_COUNT; id++)
        if (entries[id].name != NULL && name_matches(name, entries[id].name))
            choose(session, NULL, id);
}

const struct screen menu_screen = {.name = "menu", .fill = fill, .choose = choose};
