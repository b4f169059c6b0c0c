/* Asks for a name when a run first reaches the board, and changes it from the menu. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "hosting/game/allowance.h"
#include "hosting/game/visit.h"
#include "hosting/players/roster.h"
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

struct first_asking {
    bool shown;
    char fate[FATE_BYTES];
};

/* The question covers the board, so it tells how the run ended. */
static void open_first(struct sitting *sitting, void *state, const void *argument)
{
    struct first_asking *asking = state;
    struct text fate = text_in(asking->fate, sizeof asking->fate);
    struct score score;

    (void)argument;
    if (scores_recent(store_scores(&sitting_venue(sitting)->store).text, 0, &score, 1) == 0)
        return;
    text_add_escaped(&fate, score.death);
    summary_capitalise(&fate, 0);
    text_add(&fate, " · ");
    summary_floor(&fate, score.header.setup.mode, score.floor);
    text_add(&fate, "\n");
}

/* A run can be scored as the player leaves, so the question counts only once it is shown. */
static void fill_first(struct sitting *sitting, void *state, struct sheet *sheet)
{
    struct panel *panel = sheet_panel(sheet);
    struct first_asking *asking = state;

    if (!asking->shown)
        player_set_flag(&visit_of(sitting)->ticket.player, FLAG_ASKED, true);
    asking->shown = true;
    panel->title = "You are on the board";
    panel->text = sheet_print(sheet, "%sOthers see your name there. The menu can change it later.",
                              asking->fate);
    sheet_choice(sheet, ANSWER_NAME, "Choose a name", NULL)->shortcut = 'c';
    sheet_choice(sheet, ANSWER_STAY,
                 sheet_print(sheet, "Stay %s", sitting_venue(sitting)->store.name), NULL);
}

/* The field waits to be asked for, or moves that were typed ahead of the death would fill it. */
static void answer_first(struct sitting *sitting, void *state, int32_t id)
{
    (void)state;
    screen_close(sitting);
    if (id == ANSWER_NAME)
        screen_open(sitting, &name_screen, NULL);
}

static void fill_field(struct sitting *sitting, void *state, struct sheet *sheet)
{
    struct panel *panel = sheet_panel(sheet);

    (void)state;
    panel->title = "Your name";
    panel->text = sheet_print(sheet, "You are %s. A new name replaces it on all your entries.",
                              sitting_venue(sitting)->store.name);
}

static void explain(struct sitting *sitting, enum naming naming, const char *name)
{
    if (naming == NAMING_MISSPELT)
        screen_refuse(sitting, "Use %d to %d of A-Z, a-z, 0-9, - and _, with a letter first.",
                      NAME_LENGTH_LEAST, NAME_LENGTH_MOST);
    else if (naming == NAMING_FAILED)
        screen_refuse(sitting, "The name could not be saved: %s.", strerror(errno));
    else
        screen_refuse(sitting, "%s is %s. Choose another.", name,
                      naming == NAMING_TAKEN ? "taken" : "reserved");
}

static bool rename_player(struct sitting *sitting, const char *name)
{
    struct store *store = &sitting_venue(sitting)->store;
    struct visit *visit = visit_of(sitting);

    if (visit->renames == RENAMES_MAX) {
        screen_refuse(sitting, "That is enough changes of name for one visit.");
        return false;
    }
    uint64_t lifted = allowance_lift();
    enum naming naming = roster_rename(&visit->ticket.player, name);
    if (naming != NAMING_DONE)
        explain(sitting, naming, name);
    allowance_restore(lifted);
    if (naming != NAMING_DONE)
        return false;
    visit->renames++;
    snprintf(store->name, sizeof store->name, "%s", name);
    sitting_say(sitting, TONE_GOOD, "You are now %s.", name);
    return true;
}

static void submit(struct sitting *sitting, void *state, const char *text)
{
    struct text name = TEXT_OF_SIZE(FIELD_BYTES_MAX + 1);

    (void)state;
    text_add(&name, "%s", text + strspn(text, " "));
    while (name.length > 0 && name.bytes[name.length - 1] == ' ')
        name.bytes[--name.length] = '\0';
    if (name.length == 0)
        screen_close(sitting);
    else if (rename_player(sitting, name.bytes))
        screen_close_all(sitting); /* the menu would hide the message */
}

const struct screen first_name_screen = {
    .name = "first-name",
    .state_size = sizeof(struct first_asking),
    .open = open_first,
    .fill = fill_first,
    .choose = answer_first,
};

const struct screen name_screen = {.name = "name", .fill = fill_field, .submit = submit};
