#include "app/daily/daily.h"
#include "app/screens/screens.h"
#include "engine/array.h"
#include "engine/name.h"
#include "view/summary.h"

static void enter_crypt(struct screen_context *context)
{
    begin_run(context, MODE_CRYPT, ORIGIN_RANDOM, 0);
}

static void enter_tower(struct screen_context *context)
{
    begin_run(context, MODE_TOWER, ORIGIN_RANDOM, 0);
}

static void learn(struct screen_context *context)
{
    const struct current_run *current = context->current;

    show_lessons(context, current->run != NULL ? current->play.game->setup.mode : DEFAULT_MODE);
}

static void quit(struct screen_context *context)
{
    context->request.kind = REQUEST_QUIT;
}

/* Each has an action or a screen. An environment's own entries come before the last. */
static const struct menu_entry {
    const char *label;
    const char *name; /* what is typed for it, or NULL where a command does the same */
    char shortcut;
    void (*act)(struct screen_context *context);
    const struct screen *screen;
} entries[] = {
    {"Resume", NULL, 'r', screen_close, NULL},
    {"New run in the crypt", "crypt", 'c', enter_crypt, NULL},
    {"New run in the tower", "tower", 't', enter_tower, NULL},
    {"Daily", "daily", 'y', NULL, &daily_screen},
    {"Enter a seed", "seed", 'e', NULL, &seed_screen},
    {"Lessons", "lessons", 'g', learn, NULL},
    {"Puzzles", "puzzles", 'z', show_puzzles, NULL},
    {"Retire this run", "retire", 'f', ask_to_retire, NULL},
    {"Add assists to this run", "assists", 0, ask_to_add_assists, NULL},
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
    POLL_MILLISECONDS = 100,
};

static void add_entry(struct screen_context *context, struct panel_builder *builder, int32_t id)
{
    const char *today = context->state;
    const char *label = entries[id].label;

    if (entries[id].screen == &daily_screen && today[0] != '\0')
        label = builder_print(builder, "%s: %s", label, today);
    builder_choice(builder, id, label, NULL)->shortcut = entries[id].shortcut;
}

/* The menu is shown at once, and the state of today's dailies joins it when the index is ready. */
static void read_today(struct screen_context *context)
{
    struct text today = text_in(context->state, MESSAGE_BYTES);

    if (tell_today(&today, context) || index_fault(context->env->index) != NULL)
        screen_stop_ticking(context);
}

/* With no run beneath it, this is the first frame. */
static void open_menu(struct screen_context *context)
{
    index_refresh(context->env->index, REFRESH_SCORES);
    if (context->current->run != NULL)
        index_wait(context->env->index, ui_brief_patience(context->ui));
    read_today(context);
}

static bool is_offered(const struct screen_context *context, int32_t id)
{
    if (entries[id].act == ask_to_add_assists)
        return turn_assists_cost_rank(context->current);
    return entries[id].act != ask_to_retire ||
           (current_scope(context->current) & SCOPES_PLAYING) != 0;
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct environment *env = context->env;

    builder->panel.title = "Menu";
    for (int32_t id = context->current->run != NULL ? 0 : 1; id < ENTRY_COUNT - 1; id++)
        if (is_offered(context, id))
            add_entry(context, builder, id);
    for (size_t i = 0; i < env->entry_count; i++)
        builder_choice(builder, ENTRY_COUNT + (int32_t)i, env->entries[i].label, NULL);
    add_entry(context, builder, ENTRY_COUNT - 1);
}

static void choose(struct screen_context *context, int32_t id)
{
    if (id >= ENTRY_COUNT)
        screen_open(context, context->env->entries[id - ENTRY_COUNT].screen, NULL);
    else if (entries[id].screen != NULL)
        screen_open(context, entries[id].screen, NULL);
    else
        entries[id].act(context);
}

const char *menu_name(const struct screen_context *context, uint32_t index)
{
    for (int32_t id = 0; id < ENTRY_COUNT; id++)
        if (entries[id].name != NULL && is_offered(context, id) && index-- == 0)
            return entries[id].name;
    return NULL;
}

void menu_follow(struct screen_context *context, const char *name)
{
    for (int32_t id = 0; id < ENTRY_COUNT; id++)
        if (entries[id].name != NULL && name_matches(name, entries[id].name))
            choose(context, id);
}

const struct screen menu_screen = {
    .name = "menu",
    .state_size = MESSAGE_BYTES,
    .open = open_menu,
    .fill = fill,
    .choose = choose,
    .tick_every = POLL_MILLISECONDS,
    .tick = read_today,
};
