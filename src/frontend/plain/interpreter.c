/* Carries out one line that the player typed, and reports the result. */
#include <inttypes.h>
#include <string.h>

#include "engine/name.h"
#include "frontend/plain/plain_internal.h"
#include "present/presenter.h"
#include "util/clock.h"

static bool is_digits(const char *word)
{
    return word[0] != '\0' && word[strspn(word, "0123456789")] == '\0';
}

static void refuse_word(struct plain *plain, const char *word)
{
    enum scope scope = scope_of(plain_view(plain));
    struct text escaped = TEXT_OF_SIZE(SENTENCE_BYTES);
    struct nearest nearest = {.typed = word};

    text_add_escaped(&escaped, word);
    if (scope == SCOPE_PANEL) {
        say(&plain->out, "\"%s\" is not one of the choices. Type a number, again or back.",
            escaped.bytes);
        return;
    }
    if (scope == SCOPE_ENDED) {
        say(&plain->out, "\"%s\" does nothing now that the run has ended. Type reroll, or help.",
            escaped.bytes);
        return;
    }
    if (scope == SCOPE_CHALLENGE) {
        say(&plain->out, "\"%s\" does nothing after the verdict. Type retry, next or back.",
            escaped.bytes);
        return;
    }
    if (is_digits(word)) {
        say(&plain->out,
            "A number needs a command: a count from 1 to %d, as in 3 left, or an "
            "item's number, as in go 2.",
            COUNT_MAX);
        return;
    }
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if ((command_table[command].scopes & scope) != 0)
            nearest_offer(&nearest, command_table[command].name);
    queries_offer_names(&nearest, scope);
    menu_names_offer(plain, &nearest);
    if (nearest.name != NULL && nearest.edits <= 2 && escaped.length > 2)
        say(&plain->out, "\"%s\" is not a command here. Did you mean %s?", escaped.bytes,
            nearest.name);
    else
        say(&plain->out, "\"%s\" is not a command here. Type help for the list.", escaped.bytes);
}

/* Whether the command applies here. In a panel, "next" and "previous" do, but "left" does not. */
static bool command_applies(const struct view *view, enum command command, const char *word)
{
    enum scope scope = scope_of(view);
    enum command named;

    if (scope == SCOPE_PANEL && command_is_step(command))
        return word[1] != '\0' && !command_from_name(word, &named);
    if (scope == SCOPE_PANEL)
        return command == COMMAND_MENU || command == COMMAND_QUIT || command == COMMAND_QUIT_NOW;
    if ((scope == SCOPE_ENDED || scope == SCOPE_CHALLENGE) && command_is_action(command))
        return false;
    return (command_table[command].scopes & scope) != 0 ||
           ((scope & SCOPE_CRYPT) != 0 && command_is_action(command));
}

/* "play" and "pause" share a command that toggles, so skip it if it would do the opposite. */
static bool toggle_is_needless(const struct view *view, const char *word)
{
    return view->replay != NULL && strcmp(word, view->replay->playing ? "play" : "pause") == 0;
}

/* The repeat guard: stops a line before a risky move, as its earlier moves have not been heard. */
static bool guard_stops(struct plain *plain, const struct view *view, enum command command)
{
    if (!view->settings->repeat_guard || !command_is_action(command) ||
        (scope_of(view) & SCOPES_PLAYING) == 0)
        return false;

    uint32_t damage = view->prospects[command].damage;
    if (view->standing.stage_turn == 0)
        say(&plain->out, "Stopped before %s: this is a new %s.", command_table[command].name,
            game_presenter(view->game)->stage_noun);
    else if (damage > 0)
        say(&plain->out, "Stopped before %s: it costs %" PRIu32 " HP.", command_table[command].name,
            damage);
    return view->standing.stage_turn == 0 || damage > 0;
}

/* Returns whether to go on with the rest of the line. */
static bool run_command(struct plain *plain, enum command command, uint32_t count,
                        uint32_t turn_reported)
{
    for (; count > 0; count--) {
        const struct view *view = plain_view(plain);
        enum scope scope = scope_of(view);
        uint32_t turn = view->last_turn->serial;

        if (turn != turn_reported && scope != SCOPE_REPLAY)
            report_messages(plain);
        if (turn != turn_reported && guard_stops(plain, view, command))
            return false;
        session_command(plain->session, command, clock_milliseconds());
        view = plain_view(plain);
        if (scope_of(view) != scope ||
            (command_is_action(command) && view->last_turn->serial == turn))
            return false;
    }
    return true;
}

/* Takes a count that ends the line, as in "left 3". Returns false if it is out of range. */
static bool take_last_count(struct plain *plain, struct phrase *phrase, uint32_t *count)
{
    struct phrase after = *phrase;

    phrase_advance(&after);
    if (!is_digits(phrase->word) || after.word[0] != '\0' || phrase_take_number(phrase, count))
        return true;
    refuse_word(plain, phrase->word);
    return false;
}

static void interpret_phrase(struct plain *plain, struct phrase phrase)
{
    uint32_t turn_reported = plain_view(plain)->last_turn->serial;
    bool going = true;

    while (going && phrase.word[0] != '\0' && !session_is_over(plain->session)) {
        struct phrase start = phrase;
        enum command command;
        uint32_t count = 1;

        if (queries_answer(plain, &phrase))
            continue;
        if (menu_names_run(plain, phrase))
            return;

        const struct view *view = plain_view(plain);
        phrase_take_verb(&phrase, view);
        bool counted = phrase_take_number(&phrase, &count);
        struct phrase named = phrase;
        going = phrase_take_command(&phrase, view, &command) &&
                command_applies(view, command, named.word);
        if (!going) {
            refuse_word(plain, named.word[0] != '\0' ? named.word : start.word);
            continue;
        }
        if (toggle_is_needless(view, named.word))
            continue;

        if (!counted && !take_last_count(plain, &phrase, &count))
            return;
        going = run_command(plain, command,
                            command_is_action(command) || command == COMMAND_UNDO ? count : 1,
                            turn_reported);
    }
}

void interpret_line(struct plain *plain, const char *line)
{
    if (line[0] == '\0') {
        report_all(plain);
        return;
    }
    /* "exit" quits only as a whole line, so that "go exit" does not. */
    if (plain_view(plain)->panel == NULL || !panels_answer(plain, line))
        interpret_phrase(plain, phrase_of(name_matches(line, "exit") ? "quit" : line));
    report_changes(plain, true);
}
