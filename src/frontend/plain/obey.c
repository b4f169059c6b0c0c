#include "frontend/plain/obey.h"

#include <inttypes.h>
#include <string.h>

#include "engine/name.h"
#include "frontend/plain/errands.h"
#include "frontend/plain/panels.h"
#include "frontend/plain/questions.h"
#include "frontend/plain/tell.h"
#include "util/clock.h"

static bool is_digits(const char *word)
{
    return word[0] != '\0' && word[strspn(word, "0123456789")] == '\0';
}

static void refuse_word(struct talk *talk, const char *word)
{
    enum scope scope = scope_of(talk_view(talk));
    struct text escaped = TEXT_OF_SIZE(SENTENCE_BYTES);
    struct nearest nearest = {.typed = word};

    text_add_escaped(&escaped, word);
    if (scope == SCOPE_PANEL) {
        say(&talk->voice, "\"%s\" is not one of the choices. Type a number, again or back.",
            escaped.bytes);
        return;
    }
    if (scope == SCOPE_ENDED) {
        say(&talk->voice, "\"%s\" does nothing now that the run has ended. Type reroll, or help.",
            escaped.bytes);
        return;
    }
    if (is_digits(word)) {
        say(&talk->voice,
            "A number needs a command: a count from 1 to %d, as in 3 left, or an "
            "item's number, as in go 2.",
            COUNT_MAX);
        return;
    }
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if ((command_table[command].scopes & scope) != 0)
            nearest_offer(&nearest, command_table[command].name);
    questions_offer_names(&nearest, scope);
    errands_offer_names(talk, &nearest);
    if (nearest.name != NULL && nearest.edits <= 2 && escaped.length > 2)
        say(&talk->voice, "\"%s\" is not a command here. Did you mean %s?", escaped.bytes,
            nearest.name);
    else
        say(&talk->voice, "\"%s\" is not a command here. Type help for the list.", escaped.bytes);
}

/* A step must never answer a question, nor do nothing in silence. */
static bool means_something(const struct view *view, enum command command, const char *word)
{
    enum scope scope = scope_of(view);
    enum command named;

    if (scope == SCOPE_PANEL && command_is_step(command))
        return word[1] != '\0' && !command_from_name(word, &named);
    if (scope == SCOPE_PANEL)
        return command == COMMAND_MENU || command == COMMAND_QUIT || command == COMMAND_QUIT_NOW;
    if (scope == SCOPE_ENDED && command_is_action(command))
        return false;
    return (command_table[command].scopes & scope) != 0 ||
           (scope == SCOPE_CRYPT && command_is_action(command));
}

/* One key both plays and pauses, but each word means only itself. */
static bool is_so_already(const struct view *view, const char *word)
{
    return view->replay != NULL && strcmp(word, view->replay->playing ? "play" : "pause") == 0;
}

/* The repeat guard, for lines: the player has not heard what their earlier words brought. */
static bool drops(struct talk *talk, const struct view *view, enum command command)
{
    if (!view->settings->repeat_guard || !command_is_action(command) ||
        (scope_of(view) & SCOPES_PLAYING) == 0)
        return false;

    uint32_t damage = view->prospects[command].damage;
    if (view->standing.stage_turn == 0)
        say(&talk->voice, "Stopped before %s: this is a new %s.", command_table[command].name,
            view->game->setup.mode == MODE_CRYPT ? "floor" : "room");
    else if (damage > 0)
        say(&talk->voice, "Stopped before %s: it costs %" PRIu32 " HP.",
            command_table[command].name, damage);
    return view->standing.stage_turn == 0 || damage > 0;
}

/* Says whether the rest of the line is still to be obeyed. */
static bool obey_command(struct talk *talk, enum command command, uint32_t count,
                         uint32_t turn_heard)
{
    for (; count > 0; count--) {
        const struct view *view = talk_view(talk);
        enum scope scope = scope_of(view);
        uint32_t turn = view->last_turn->serial;

        if (turn != turn_heard && scope != SCOPE_REPLAY)
            tell_messages(talk);
        if (turn != turn_heard && drops(talk, view, command))
            return false;
        session_command(talk->session, command, clock_milliseconds());
        view = talk_view(talk);
        if (scope_of(view) != scope ||
            (command_is_action(command) && view->last_turn->serial == turn))
            return false;
    }
    return true;
}

/* "left 3" is as natural as "3 left", where the number ends the line. False if it is refused. */
static bool take_last_count(struct talk *talk, struct phrase *phrase, uint32_t *count)
{
    struct phrase after = *phrase;

    phrase_advance(&after);
    if (!is_digits(phrase->word) || after.word[0] != '\0' || phrase_take_number(phrase, count))
        return true;
    refuse_word(talk, phrase->word);
    return false;
}

static void obey_phrase(struct talk *talk, struct phrase phrase)
{
    uint32_t turn_heard = talk_view(talk)->last_turn->serial;
    bool going = true;

    while (going && phrase.word[0] != '\0' && !session_is_over(talk->session)) {
        struct phrase start = phrase;
        enum command command;
        uint32_t count = 1;

        if (questions_answer(talk, &phrase))
            continue;
        if (errands_run(talk, phrase))
            return;

        const struct view *view = talk_view(talk);
        phrase_take_verb(&phrase, view);
        bool counted = phrase_take_number(&phrase, &count);
        struct phrase named = phrase;
        going = phrase_take_command(&phrase, view, &command) &&
                means_something(view, command, named.word);
        if (!going) {
            refuse_word(talk, named.word[0] != '\0' ? named.word : start.word);
            continue;
        }
        if (is_so_already(view, named.word))
            continue;

        if (!counted && !take_last_count(talk, &phrase, &count))
            return;
        going = obey_command(talk, command,
                             command_is_action(command) || command == COMMAND_UNDO ? count : 1,
                             turn_heard);
    }
}

void obey_line(struct talk *talk, const char *line)
{
    if (line[0] == '\0') {
        tell_again(talk);
        return;
    }
    /* Only alone does "exit" mean to quit: "go exit" does not. */
    if (talk_view(talk)->panel == NULL || !panels_answer(talk, line))
        obey_phrase(talk, phrase_of(name_matches(line, "exit") ? "quit" : line));
    tell_news(talk, true);
}
