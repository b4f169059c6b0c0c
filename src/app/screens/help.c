/* How to play, the keys in force, the legend, and the recent messages. */
#include "app/modes/hooks.h"
#include "app/screens/screens.h"
#include "engine/array.h"
#include "view/summary.h"

enum {
    MESSAGES_AT_TOP = 8,
};

static void add_messages(struct panel_builder *builder, const struct ui *ui, uint32_t newest,
                         uint32_t oldest, const char *heading)
{
    if (ui_recent_message(ui, newest) != NULL)
        builder_heading(builder, heading);
    for (uint32_t age = oldest; age-- > newest;) {
        const struct message *message = ui_recent_message(ui, age);

        if (message != NULL)
            builder_text(builder, message->text)->tone = message->tone;
    }
}

static void add_legend(struct panel_builder *builder, const struct game *game)
{
    struct legend legend = {0};

    game_presenter(game)->list_symbols(&legend, game);
    builder_heading(builder, "Legend");
    for (const struct symbol *symbol = legend.list; symbol < legend.list + legend.count; symbol++) {
        struct row *row = builder_text(builder, symbol->meaning);

        row->kind = ROW_SYMBOL;
        row->tile = symbol->tile;
    }
}

static void add_key(const struct screen_context *context, struct panel_builder *builder,
                    enum command command, const char *help)
{
    struct row *row = builder_fact(builder, NULL, help);

    keymap_say_keys(builder_write(builder, &row->cells[0]), &context->ui->settings->keymap,
                    command);
}

/* A front end without keys lists its own words. */
static void add_keys(struct screen_context *context, struct panel_builder *builder,
                     const char *heading, enum scope scope, uint32_t except)
{
    if (!context->ui->medium.has_keys)
        return;
    builder_heading(builder, heading);
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if ((command_table[command].scopes & scope) != 0 &&
            (command_table[command].scopes & except) == 0)
            add_key(context, builder, command, command_table[command].help);
}

/* The keys that move in play mean other things here. */
static void add_replay_keys(struct screen_context *context, struct panel_builder *builder,
                            enum replay_kind kind)
{
    enum {
        RECORDED = 1 << REPLAY_RECORDED,
        LINE = 1 << REPLAY_LINE,
        HIT = 1 << REPLAY_HIT,
        STEPPED = RECORDED | LINE | HIT,
        ANY = STEPPED | 1 << REPLAY_LIVE,
    };
    static const struct {
        enum command command;
        uint32_t kinds;
        const char *help; /* or NULL for the command's own */
    } keys[] = {
        {COMMAND_TRY, HIT, "Try it: play on from before the mistake"},
        {COMMAND_COMPARE, HIT, "Change between the way out and what was played"},
        {COMMAND_UP, HIT, "The hit before"},
        {COMMAND_DOWN, HIT, "The next hit"},
        {COMMAND_PAUSE, STEPPED, NULL},
        {COMMAND_LEFT, STEPPED, "One turn back"},
        {COMMAND_RIGHT, STEPPED, "One turn on"},
        {COMMAND_UP, RECORDED, "Back by a floor or room"},
        {COMMAND_DOWN, RECORDED, "On by a floor or room"},
        {COMMAND_UP, LINE, "To the start"},
        {COMMAND_DOWN, LINE, "To the end"},
        {COMMAND_FASTER, STEPPED, NULL},
        {COMMAND_SLOWER, STEPPED, NULL},
        {COMMAND_TAKE_OVER, STEPPED, NULL},
        {COMMAND_WAY_OUT, RECORDED, "See the way out of a death"},
        {COMMAND_REVIEW, ANY, NULL},
        {COMMAND_BUILD, ANY, NULL},
        {COMMAND_HELP, ANY, "Help"},
        {COMMAND_MENU, ANY, "Back"},
        {COMMAND_QUIT, ANY, "Quit"},
    };

    builder_heading(builder, "Keys");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if ((keys[i].kinds & 1U << kind) != 0)
            add_key(context, builder, keys[i].command,
                    keys[i].help != NULL ? keys[i].help : command_table[keys[i].command].help);
}

static void fill_for_replay(struct screen_context *context, struct panel_builder *builder)
{
    static const char *const accounts[] = {
        [REPLAY_RECORDED] =
            "This is a replay: you can step through the run, or play on from any turn.",
        [REPLAY_LIVE] = "Someone is playing this run now, and you see each move as it is made.",
        [REPLAY_LINE] =
            "These moves pass the floor unhurt, in par: step through them, or try for yourself.",
        [REPLAY_HIT] =
            ("This is the last turn from which the hit could be avoided. A ? marks the move "
             "that was played, and an arrow the way out."),
    };
    const enum replay_kind kind = context->view->replay->kind;

    builder_text(builder, accounts[kind]);
    if (context->ui->medium.has_keys)
        add_replay_keys(context, builder, kind);
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct game *game = context->view->game;
    const enum mode mode = game != NULL ? game->setup.mode : DEFAULT_MODE;
    const struct mode_hooks *hooks = hooks_of(mode);
    const enum scope scope = scope_of_mode(mode);
    struct panel *panel = &builder->panel;

    panel->title = "Help";
    if (context->view->replay != NULL) {
        fill_for_replay(context, builder);
        return;
    }
    /* A narrow window has no room beside the board for the title, which has a puzzle's id. */
    if (context->view->challenge != NULL)
        builder_heading(builder, builder_print(builder, "%s", context->view->run));
    builder_text(builder, hooks->how_to_play);
    if (context->view->challenge != NULL)
        add_keys(context, builder, "On this board, which is no run", SCOPE_CHALLENGE, scope);
    add_messages(builder, context->ui, 0, MESSAGES_AT_TOP, "Recent messages");
    add_keys(context, builder, "Keys", scope, 0);
    if (game != NULL && context->ui->medium.draws)
        add_legend(builder, game);
    if (game != NULL && hooks->add_verbs != NULL)
        hooks->add_verbs(builder, game);
    add_keys(context, builder, "When a run has ended", SCOPE_ENDED, scope);
    add_messages(builder, context->ui, MESSAGES_AT_TOP, RECENT_MESSAGES, "Earlier messages");
    if (!context->ui->medium.draws)
        return;
    builder_heading(builder, "If the board looks ragged");
    builder_text(builder, "Your terminal draws some symbols wide: use --ascii, or the setting.");
}

const struct screen help_screen = {.name = "help", .fill = fill};
