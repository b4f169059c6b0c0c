/* Asks for a name when a run first reaches the board, and changes it from the menu. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "app/panels/stack.h"
#include "app/screens/screens.h"
#include "hosting/game/hosted_game.h"
#include "hosting/players/player.h"
#include "store/scores/scores.h"
#include "view/summary.h"

enum {
    /* Each one rewrites the board. */
    RENAMES_MAX = 5,
    FATE_BYTES = 128,
};

enum answer {
    ANSWER_NAME,
    ANSWER_STAY,
};

struct name_prompt {
    bool shown;
    char fate[FATE_BYTES];
};

/* The question covers the board, so it tells how the run ended. */
static void open_first(struct screen_context *context)
{
    struct name_prompt *prompt = context->state;
    struct text fate = text_in(prompt->fate, sizeof prompt->fate);
    struct score score;

    if (!scores_last(store_scores(&context->env->store).text, &score))
        return;
    text_add_escaped(&fate, score.death);
    summary_capitalise(&fate, 0);
    text_add(&fate, " · ");
    summary_floor(&fate, score.header.setup.mode, score.floor);
    text_add(&fate, "\n");
}

/* A run can be scored as the player leaves, so the question counts only once it is shown. */
static void fill_first(struct screen_context *context, struct panel_builder *builder)
{
    struct panel *panel = &builder->panel;
    struct name_prompt *prompt = context->state;

    if (!prompt->shown)
        player_set_flag(&hosted_game_of(context)->launch.player, FLAG_ASKED, true);
    prompt->shown = true;
    panel->title = "You are on the board";
    panel->text = builder_print(
        builder, "%sOthers see your name there. The menu can change it later.", prompt->fate);
    builder_choice(builder, ANSWER_NAME, "Choose a name", NULL)->shortcut = 'c';
    builder_choice(builder, ANSWER_STAY,
                   builder_print(builder, "Stay %s", context->env->store.name), NULL);
}

/* The text field opens only on request, or moves typed ahead of the death would fill it. */
static void answer_first(struct screen_context *context, int32_t id)
{
    screen_close(context);
    if (id == ANSWER_NAME)
        screen_open(context, &name_screen, NULL);
}

static void fill_field(struct screen_context *context, struct panel_builder *builder)
{
    struct panel *panel = &builder->panel;

    panel->title = "Your name";
    panel->text = builder_print(builder, "You are %s. A new name replaces it on all your entries.",
                                context->env->store.name);
}

static void explain(struct screen_context *context, enum rename_result result, const char *name)
{
    if (result == RENAME_INVALID)
        ui_refuse(context->ui, "Use %d to %d of A-Z, a-z, 0-9, - and _, with a letter first.",
                  NAME_LENGTH_LEAST, NAME_LENGTH_MOST);
    else if (result == RENAME_FAILED)
        ui_refuse(context->ui, "The name could not be saved: %s.", strerror(errno));
    else
        ui_refuse(context->ui, "%s is %s. Choose another.", name,
                  result == RENAME_TAKEN ? "taken" : "reserved");
}

static bool rename_player(struct screen_context *context, const char *name)
{
    struct store *store = &context->env->store;
    struct hosted_game *hosted = hosted_game_of(context);

    if (hosted->renames == RENAMES_MAX) {
        ui_refuse(context->ui, "That is enough changes of name for one visit.");
        return false;
    }
    enum rename_result result = player_rename(&hosted->launch.player, name);
    if (result != RENAME_DONE)
        explain(context, result, name);
    if (result != RENAME_DONE)
        return false;
    hosted->renames++;
    snprintf(store->name, sizeof store->name, "%s", name);
    ui_say(context->ui, TONE_GOOD, "You are now %s.", name);
    return true;
}

static void submit(struct screen_context *context, const char *text)
{
    struct text name = TEXT_OF_SIZE(FIELD_BYTES_MAX + 1);

    text_add(&name, "%s", text + strspn(text, " "));
    while (name.length > 0 && name.bytes[name.length - 1] == ' ')
        name.bytes[--name.length] = '\0';
    if (name.length > 0 && !rename_player(context, name.bytes))
        return;
    screen_close(context);

    /* The menu would hide the message. A daily's result stays. */
    if (name.length > 0 && stack_shows(context->stack, &menu_screen))
        screen_close(context);
}

const struct screen first_name_screen = {
    .name = "first-name",
    .state_size = sizeof(struct name_prompt),
    .open = open_first,
    .fill = fill_first,
    .choose = answer_first,
};

const struct screen name_screen = {.name = "name", .fill = fill_field, .submit = submit};
