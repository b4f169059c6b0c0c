/* The commands that only plain mode has, such as "threats". All but "go" take no turn. */
#include <string.h>

#include "bots/travel.h"
#include "engine/array.h"
#include "frontend/plain/plain_internal.h"
#include "present/presenter.h"
#include "util/clock.h"

struct query {
    const char *word;
    const char *operands;
    const char *help;
    uint32_t scopes;
    enum command replaces; /* its keys ask the query too */
    /* One of these is set: `say` if the answer needs only the view. */
    void (*say)(struct output *out, const struct view *view);
    void (*answer)(struct plain *plain, const struct view *view, struct phrase *phrase);
};

static void answer_again(struct plain *plain, const struct view *view, struct phrase *phrase)
{
    (void)view, (void)phrase;
    report_all(plain);
}

static void say_status(struct output *out, const struct view *view)
{
    narrator_of(view->game)->say_stage(out, view);
    narrate_status(out, view);
}

static void say_threats(struct output *out, const struct view *view)
{
    narrator_of(view->game)->say_threats(out, view->game, true);
}

static void say_marks(struct output *out, const struct view *view)
{
    if (game_class(view->game)->has_marks)
        narrator_of(view->game)->say_marks(out, view->game);
    else
        say(out, NOTHING_MARKED);
}

static void say_map(struct output *out, const struct view *view)
{
    const struct sketch sketch = sketch_of_game(view->game);
    struct text legend = TEXT_OF_SIZE(SENTENCE_BYTES);

    for (int32_t y = 0; y < GRID_HEIGHT; y++)
        say(out, "%s", sketch.rows[y]);
    sketch_legend(&legend, view->game);
    say(out, "%s", legend.bytes);
}

static bool begins_command(const struct view *view, struct phrase phrase);

/* Reads an offset or a place's number. The default is places_goal. On failure, says why. */
static bool take_target(struct plain *plain, const struct view *view, struct phrase *phrase,
                        struct point *target)
{
    const char *problem = "There is nowhere to head for. Type items for a list of places.";
    uint32_t number = 0;
    bool found = false;

    if (phrase_take_place(phrase, view, target)) {
        found = point_on_grid(*target);
        problem = "That is off the board.";
    } else if (phrase_take_number(phrase, &number)) {
        found = places_find(view->game, number, target);
        problem = "Nothing has that number. Type items for the list.";
    } else if (begins_command(view, *phrase)) {
        found = places_goal(view->game, target);
    } else {
        problem = "That is no place. Give a number from items, or an offset such as 2 up 3 left.";
    }
    if (!found) {
        say(&plain->out, "%s", problem);
        *phrase = phrase_of("");
    }
    return found;
}

static void answer_route(struct plain *plain, const struct view *view, struct phrase *phrase)
{
    struct point target;

    if (take_target(plain, view, phrase, &target))
        places_route(&plain->out, view->game, target);
}

static void answer_look(struct plain *plain, const struct view *view, struct phrase *phrase)
{
    struct text text = TEXT_OF_SIZE(SENTENCE_BYTES);
    struct point target = view->standing.player;
    struct phrase ahead = *phrase;
    struct point unused;
    bool elsewhere = phrase_take_place(&ahead, view, &unused) || !begins_command(view, *phrase);

    if (elsewhere && !take_target(plain, view, phrase, &target))
        return;
    game_presenter(view->game)->tile(&text, view->game, target);
    say(&plain->out, "%s", text.bytes);
    if (!elsewhere)
        narrate_surroundings(&plain->out, view->game);
}

/* Cancels a dash or a tool that awaits its direction, or it would take the next step for that. */
static void cancel_aim(struct plain *plain)
{
    if (plain_view(plain)->focus == FOCUS_AIM)
        session_command(plain->session, COMMAND_MENU, clock_milliseconds());
}

static void answer_go(struct plain *plain, const struct view *view, struct phrase *phrase)
{
    enum travel_result result = TRAVEL_STEP;
    enum action action;
    struct point target;

    if (!take_target(plain, view, phrase, &target))
        return;
    cancel_aim(plain);
    while ((result = travel_next(view->game, target, &action)) == TRAVEL_STEP) {
        uint32_t turn = view->standing.stage_turn;

        session_command(plain->session, (enum command)action, clock_milliseconds());
        report_messages(plain);
        view = plain_view(plain);
        if ((scope_of(view) & SCOPES_PLAYING) == 0 || view->standing.stage_turn != turn + 1)
            break;
    }
    if (result == TRAVEL_DANGER)
        say(&plain->out, "You stop: an enemy is too near.");
    else if (result == TRAVEL_BLOCKED)
        say(&plain->out, "You stop: something is in the way.");
    else if (result == TRAVEL_NO_ROUTE)
        say(&plain->out, "No walk leads there.");
    if (result != TRAVEL_ARRIVED)
        *phrase = phrase_of("");
}

static void answer_preview(struct plain *plain, const struct view *view, struct phrase *phrase)
{
    enum command command;

    phrase_take_verb(phrase, view);
    if (!phrase_take_command(phrase, view, &command) || !command_is_action(command)) {
        say(&plain->out, "Name an action, as in: preview dash left");
        *phrase = phrase_of("");
        return;
    }
    cancel_aim(plain);
    session_command(plain->session, COMMAND_PREVIEW, clock_milliseconds());
    session_command(plain->session, command, clock_milliseconds());
    report_messages(plain);
    view = plain_view(plain);
    if (view->preview != NULL) {
        say(&plain->out, "%s", view->caption);
        say(&plain->out, "After that:");
        narrator_of(view->game)->say_threats(&plain->out, &view->preview->after, true);
    }
    session_command(plain->session, COMMAND_PREVIEW, clock_milliseconds());
}

static void answer_help(struct plain *plain, const struct view *view, struct phrase *phrase);

#define PLACE " [NUMBER, or an offset such as 2 up 3 left]"

static const struct query queries[] = {
    {"again", "", "Say it all again; so does an empty line", SCOPES_ALL, COMMAND_NONE,
     .answer = answer_again},
    {"status", "", "Health, gold, floor and turn", SCOPES_ON_BOARD, COMMAND_NONE,
     .say = say_status},
    {"threats", "", "Every enemy, nearest first", SCOPES_ON_BOARD, COMMAND_NONE,
     .say = say_threats},
    {"marks", "", "Every marked attack", SCOPE_TOWER | SCOPE_REPLAY, COMMAND_NONE,
     .say = say_marks},
    {"items", "", "The exits and items, by number", SCOPES_ON_BOARD, COMMAND_NONE,
     .say = places_list},
    {"route", PLACE, "The walk to the exit, or there", SCOPES_ON_BOARD, COMMAND_NONE,
     .answer = answer_route},
    {"go", PLACE, "Walk there, stopping short of danger", SCOPES_PLAYING, COMMAND_NONE,
     .answer = answer_go},
    {"look", PLACE, "What is around you, or there", SCOPES_ON_BOARD, COMMAND_LOOK,
     .answer = answer_look},
    {"preview", " ACTION", "What it would bring", SCOPE_TOWER, COMMAND_PREVIEW,
     .answer = answer_preview},
    {"map", "", "The board, as rows of characters", SCOPES_ON_BOARD, COMMAND_NONE, .say = say_map},
    {"help", "", "This list", SCOPES_ALL, COMMAND_HELP, .answer = answer_help},
};

static bool has_own_word(enum command command)
{
    for (size_t at = 0; at < COUNT_OF(queries); at++)
        if (queries[at].replaces == command)
            return true;
    return command == COMMAND_QUIT_NOW;
}

static void report_command(struct output *out, const struct view *view, enum command command)
{
    static const char *const help[COMMAND_COUNT] = {
        [COMMAND_PAUSE] = "Stop playing",
        [COMMAND_QUIT] = "Save and quit",
    };
    const struct binding *binding = &view->settings->keymap.bindings[command];
    struct text key = TEXT_OF_SIZE(WORD_BYTES);

    if (binding->count > 0 && phrase_has_key(binding->keys[0])) {
        text_add(&key, " or ");
        keycode_add_character(&key, binding->keys[0]);
    }
    say(out, "%s%s: %s.", command_table[command].name, key.bytes,
        help[command] != NULL ? help[command] : command_table[command].help);
}

static void answer_help(struct plain *plain, const struct view *view, struct phrase *phrase)
{
    enum scope scope = scope_of(view);

    (void)phrase;
    if (scope == SCOPE_PANEL)
        say(&plain->out, "Choose a row by its number or the start of its name. back leaves.");
    else if (scope == SCOPE_REPLAY)
        say(&plain->out, "next and previous take a step, or as many as a number before them says. "
                         "next-floor and previous-floor jump. play plays on by itself.");
    else if (scope != SCOPE_ENDED)
        say(&plain->out, "A line may hold several commands, and counts: 3 left 2 up.");

    for (enum command command = 0; command < COMMAND_COUNT && scope != SCOPE_PANEL; command++) {
        bool means_a_step =
            command_is_action(command) && action_has_direction((enum action)command);

        if ((command_table[command].scopes & scope) != 0 && !has_own_word(command) &&
            (!means_a_step || (command_is_step(command) && (scope & SCOPES_PLAYING) != 0)))
            report_command(&plain->out, view, command);
    }
    for (size_t at = 0; at < COUNT_OF(queries); at++)
        if ((queries[at].scopes & scope) != 0)
            say(&plain->out, "%s%s: %s.", queries[at].word, queries[at].operands, queries[at].help);
    if (scope != SCOPE_PANEL)
        say(&plain->out, "guide: The rules and recent messages.");
    menu_names_list(plain);
}

static bool asks(const struct query *query, const struct view *view, struct phrase phrase)
{
    enum command command;

    if ((query->scopes & scope_of(view)) == 0 || strcmp(phrase.word, "guide") == 0)
        return false;
    return strcmp(phrase.word, query->word) == 0 ||
           (phrase_take_command(&phrase, view, &command) && command == query->replaces);
}

/* Whether the line ends here or goes on to another command, and so names no place. */
static bool begins_command(const struct view *view, struct phrase phrase)
{
    enum command command;

    for (size_t at = 0; at < COUNT_OF(queries); at++)
        if (asks(&queries[at], view, phrase))
            return true;
    return phrase.word[0] == '\0' || phrase_take_command(&phrase, view, &command);
}

bool queries_answer(struct plain *plain, struct phrase *phrase)
{
    const struct view *view = plain_view(plain);

    for (size_t at = 0; at < COUNT_OF(queries); at++) {
        if (asks(&queries[at], view, *phrase)) {
            phrase_advance(phrase);
            if (queries[at].say != NULL)
                queries[at].say(&plain->out, view);
            else
                queries[at].answer(plain, view, phrase);
            return true;
        }
    }
    return false;
}

void queries_offer_names(struct nearest *nearest, enum scope scope)
{
    for (size_t at = 0; at < COUNT_OF(queries); at++)
        if ((queries[at].scopes & scope) != 0)
            nearest_offer(nearest, queries[at].word);
}
