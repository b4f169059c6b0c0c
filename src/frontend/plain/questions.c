#include "frontend/plain/questions.h"

#include <string.h>

#include "bots/travel.h"
#include "engine/array.h"
#include "frontend/plain/bearings.h"
#include "frontend/plain/errands.h"
#include "frontend/plain/places.h"
#include "frontend/plain/tell.h"
#include "present/sketch.h"
#include "present/words.h"
#include "util/clock.h"

struct question {
    const char *word;
    const char *operands;
    const char *help;
    uint32_t scopes;
    enum command replaces; /* its keys ask the question too */
    void (*answer)(struct talk *talk, const struct view *view, struct phrase *phrase);
};

static void answer_again(struct talk *talk, const struct view *view, struct phrase *phrase)
{
    (void)view, (void)phrase;
    tell_again(talk);
}

static void answer_status(struct talk *talk, const struct view *view, struct phrase *phrase)
{
    (void)phrase;
    bearings_stage(&talk->voice, view);
    bearings_status(&talk->voice, view);
}

static void answer_threats(struct talk *talk, const struct view *view, struct phrase *phrase)
{
    (void)phrase;
    bearings_threats(&talk->voice, view->game, true);
}

static void answer_marks(struct talk *talk, const struct view *view, struct phrase *phrase)
{
    (void)phrase;
    bearings_marks(&talk->voice, view->game);
}

static void answer_items(struct talk *talk, const struct view *view, struct phrase *phrase)
{
    (void)phrase;
    places_list(&talk->voice, view->game);
}

static void answer_map(struct talk *talk, const struct view *view, struct phrase *phrase)
{
    struct text map = TEXT_OF_SIZE(SENTENCE_BYTES);

    (void)phrase;
    for (int32_t y = 0; y < GRID_HEIGHT; y++) {
        sketch_row(&map, view->game, y);
        say(&talk->voice, "%s", map.bytes);
        text_clear(&map);
    }
    sketch_legend(&map, view->game->setup.mode);
    say(&talk->voice, "%s", map.bytes);
}

static bool begins_order(const struct view *view, struct phrase phrase);

/* An offset or an item's number; with neither, the way on. Says why when there is no such place. */
static bool take_target(struct talk *talk, const struct view *view, struct phrase *phrase,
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
    } else if (begins_order(view, *phrase)) {
        found = places_goal(view->game, target);
    } else {
        problem = "That is no place. Give a number from items, or an offset such as 2 up 3 left.";
    }
    if (!found) {
        say(&talk->voice, "%s", problem);
        *phrase = phrase_of("");
    }
    return found;
}

static void answer_route(struct talk *talk, const struct view *view, struct phrase *phrase)
{
    struct point target;

    if (take_target(talk, view, phrase, &target))
        places_route(&talk->voice, view->game, target);
}

static void answer_look(struct talk *talk, const struct view *view, struct phrase *phrase)
{
    struct text text = TEXT_OF_SIZE(SENTENCE_BYTES);
    struct point target = view->standing.player;
    struct phrase ahead = *phrase;
    struct point unused;
    bool elsewhere = phrase_take_place(&ahead, view, &unused) || !begins_order(view, *phrase);

    if (elsewhere && !take_target(talk, view, phrase, &target))
        return;
    words_tile(&text, view->game, target);
    say(&talk->voice, "%s", text.bytes);
    if (!elsewhere)
        bearings_around(&talk->voice, view->game);
}

/* A dash that awaits its direction must not take a step that was meant otherwise. */
static void drop_aim(struct talk *talk)
{
    if (talk_view(talk)->focus == FOCUS_AIM)
        session_command(talk->session, COMMAND_MENU, clock_milliseconds());
}

static void answer_go(struct talk *talk, const struct view *view, struct phrase *phrase)
{
    enum travel_result result = TRAVEL_STEP;
    enum action action;
    struct point target;

    if (!take_target(talk, view, phrase, &target))
        return;
    drop_aim(talk);
    while ((result = travel_next(view->game, target, &action)) == TRAVEL_STEP) {
        uint32_t turn = view->standing.stage_turn;

        session_command(talk->session, (enum command)action, clock_milliseconds());
        tell_messages(talk);
        view = talk_view(talk);
        if ((scope_of(view) & SCOPES_PLAYING) == 0 || view->standing.stage_turn != turn + 1)
            break;
    }
    if (result == TRAVEL_DANGER)
        say(&talk->voice, "You stop: an enemy is too near.");
    else if (result == TRAVEL_NO_ROUTE)
        say(&talk->voice, "No walk leads there.");
    if (result != TRAVEL_ARRIVED)
        *phrase = phrase_of("");
}

static void answer_preview(struct talk *talk, const struct view *view, struct phrase *phrase)
{
    int64_t now = clock_milliseconds();
    enum command command;

    phrase_take_verb(phrase, view);
    if (!phrase_take_command(phrase, view, &command) || !command_is_action(command)) {
        say(&talk->voice, "Name an action, as in: preview dash left");
        *phrase = phrase_of("");
        return;
    }
    drop_aim(talk);
    session_command(talk->session, COMMAND_PREVIEW, now);
    session_command(talk->session, command, now);
    tell_messages(talk);
    view = talk_view(talk);
    if (view->preview != NULL) {
        say(&talk->voice, "%s", view->caption);
        say(&talk->voice, "After that:");
        bearings_threats(&talk->voice, &view->preview->after, true);
    }
    session_command(talk->session, COMMAND_PREVIEW, now);
}

static void answer_help(struct talk *talk, const struct view *view, struct phrase *phrase);

#define PLACE " [NUMBER, or an offset such as 2 up 3 left]"

static const struct question questions[] = {
    {"again", "", "Say it all again; so does an empty line", SCOPES_ALL, COMMAND_NONE,
     answer_again},
    {"status", "", "Health, gold, floor and turn", SCOPES_ON_BOARD, COMMAND_NONE, answer_status},
    {"threats", "", "Every enemy, nearest first", SCOPES_ON_BOARD, COMMAND_NONE, answer_threats},
    {"marks", "", "Every marked attack", SCOPE_TOWER | SCOPE_REPLAY, COMMAND_NONE, answer_marks},
    {"items", "", "The exits and items, by number", SCOPES_ON_BOARD, COMMAND_NONE, answer_items},
    {"route", PLACE, "The walk to the exit, or there", SCOPES_ON_BOARD, COMMAND_NONE, answer_route},
    {"go", PLACE, "Walk there, stopping short of danger", SCOPES_PLAYING, COMMAND_NONE, answer_go},
    {"look", PLACE, "What is around you, or there", SCOPES_ON_BOARD, COMMAND_LOOK, answer_look},
    {"preview", " ACTION", "What it would bring", SCOPE_TOWER, COMMAND_PREVIEW, answer_preview},
    {"map", "", "The board, as rows of characters", SCOPES_ON_BOARD, COMMAND_NONE, answer_map},
    {"help", "", "This list", SCOPES_ALL, COMMAND_HELP, answer_help},
};

static bool has_own_word(enum command command)
{
    for (size_t at = 0; at < COUNT_OF(questions); at++)
        if (questions[at].replaces == command)
            return true;
    return command == COMMAND_QUIT_NOW;
}

static void tell_command(struct voice *voice, const struct view *view, enum command command)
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
    say(voice, "%s%s: %s.", command_table[command].name, key.bytes,
        help[command] != NULL ? help[command] : command_table[command].help);
}

static void answer_help(struct talk *talk, const struct view *view, struct phrase *phrase)
{
    enum scope scope = scope_of(view);

    (void)phrase;
    if (scope == SCOPE_PANEL)
        say(&talk->voice, "Choose a row by its number or the start of its name. back leaves.");
    else if (scope == SCOPE_REPLAY)
        say(&talk->voice, "next and previous take a step, or as many as a number before them says. "
                          "next-floor and previous-floor jump. play plays on by itself.");
    else if (scope != SCOPE_ENDED)
        say(&talk->voice, "A line may hold several commands, and counts: 3 left 2 up.");

    for (enum command command = 0; command < COMMAND_COUNT && scope != SCOPE_PANEL; command++) {
        bool means_a_step = command_is_step(command) ||
                            (command_is_action(command) && action_is_dash((enum action)command));

        if ((command_table[command].scopes & scope) != 0 && !has_own_word(command) &&
            (!means_a_step || (command_is_step(command) && (scope & SCOPES_PLAYING) != 0)))
            tell_command(&talk->voice, view, command);
    }
    for (size_t at = 0; at < COUNT_OF(questions); at++)
        if ((questions[at].scopes & scope) != 0)
            say(&talk->voice, "%s%s: %s.", questions[at].word, questions[at].operands,
                questions[at].help);
    if (scope != SCOPE_PANEL)
        say(&talk->voice, "guide: The rules and recent messages.");
    errands_list(talk);
}

static bool asks(const struct question *question, const struct view *view, struct phrase phrase)
{
    enum command command;

    if ((question->scopes & scope_of(view)) == 0 || strcmp(phrase.word, "guide") == 0)
        return false;
    return strcmp(phrase.word, question->word) == 0 ||
           (phrase_take_command(&phrase, view, &command) && command == question->replaces);
}

/* Whether the line ends here, or goes on to something other than a place. */
static bool begins_order(const struct view *view, struct phrase phrase)
{
    enum command command;

    for (size_t at = 0; at < COUNT_OF(questions); at++)
        if (asks(&questions[at], view, phrase))
            return true;
    return phrase.word[0] == '\0' || phrase_take_command(&phrase, view, &command);
}

bool questions_answer(struct talk *talk, struct phrase *phrase)
{
    const struct view *view = talk_view(talk);

    for (size_t at = 0; at < COUNT_OF(questions); at++) {
        if (asks(&questions[at], view, *phrase)) {
            phrase_advance(phrase);
            questions[at].answer(talk, view, phrase);
            return true;
        }
    }
    return false;
}

void questions_offer_names(struct nearest *nearest, enum scope scope)
{
    for (size_t at = 0; at < COUNT_OF(questions); at++)
        if ((questions[at].scopes & scope) != 0)
            nearest_offer(nearest, questions[at].word);
}
