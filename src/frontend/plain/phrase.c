#include "frontend/plain/phrase.h"

#include <string.h>

#include "engine/array.h"
#include "engine/name.h"
#include "util/text.h"

#define SEPARATORS " \t,;"

static const struct {
    const char *word;
    enum command command;
    uint32_t scopes;
} other_words[] = {
    {"north", COMMAND_UP, SCOPES_PLAYING},
    {"south", COMMAND_DOWN, SCOPES_PLAYING},
    {"west", COMMAND_LEFT, SCOPES_PLAYING},
    {"east", COMMAND_RIGHT, SCOPES_PLAYING},
    {"next", COMMAND_RIGHT, SCOPE_REPLAY | SCOPE_PANEL},
    {"previous", COMMAND_LEFT, SCOPE_REPLAY | SCOPE_PANEL},
    {"next-floor", COMMAND_DOWN, SCOPE_REPLAY},
    {"previous-floor", COMMAND_UP, SCOPE_REPLAY},
    {"next-hit", COMMAND_DOWN, SCOPE_REPLAY},
    {"previous-hit", COMMAND_UP, SCOPE_REPLAY},
    {"play", COMMAND_PAUSE, SCOPE_REPLAY},
    {"retry", COMMAND_RESTART, SCOPE_CHALLENGE},
    {"next", COMMAND_CONTINUE, SCOPE_CHALLENGE},
    {"back", COMMAND_MENU, SCOPES_ALL},
    {"inventory", COMMAND_BUILD, SCOPES_ON_BOARD},
    {"new", COMMAND_NEW_RUN, SCOPES_PLAYING | SCOPE_ENDED},
    {"buy", COMMAND_TAKE, SCOPE_TOWER},
    {"rest", COMMAND_WAIT, SCOPES_PLAYING},
    {"guide", COMMAND_HELP, SCOPES_ALL},
    /* The quit key asks first, but nobody types the whole word by mistake. */
    {"quit", COMMAND_QUIT_NOW, SCOPES_ALL},
};

enum scope scope_of(const struct view *view)
{
    if (view->panel != NULL || view->game == NULL)
        return SCOPE_PANEL;
    if (view->replay != NULL)
        return SCOPE_REPLAY;
    if (view->challenge != NULL)
        return scope_of_challenge(view->game->setup.mode, view->focus != FOCUS_VERDICT);
    if (view->ending != NULL)
        return SCOPE_ENDED;
    return scope_of_mode(view->game->setup.mode);
}

struct phrase phrase_of(const char *line)
{
    struct phrase phrase = {.rest = line};

    phrase_advance(&phrase);
    return phrase;
}

void phrase_advance(struct phrase *phrase)
{
    const char *start = phrase->rest + strspn(phrase->rest, SEPARATORS);
    size_t length = strcspn(start, SEPARATORS);

    phrase->rest = start + length;
    if (length >= WORD_BYTES)
        length = WORD_BYTES - 1;
    for (size_t at = 0; at < length; at++)
        phrase->word[at] = name_fold(start[at]);
    phrase->word[length] = '\0';
}

bool phrase_take_number(struct phrase *phrase, uint32_t *number)
{
    if (!number_parse(phrase->word, 1, COUNT_MAX, number))
        return false;
    phrase_advance(phrase);
    return true;
}

/* In plain mode a digit is a count, never a key of the number pad. */
bool phrase_has_key(keycode key)
{
    return keycode_is_character(key) &&
           (key > INT8_MAX || strchr(SEPARATORS "0123456789", (int)key) == NULL);
}

static enum command command_of(const char *word, const struct view *view)
{
    enum command command = COMMAND_NONE;
    enum scope scope = scope_of(view);

    for (size_t at = 0; at < COUNT_OF(other_words); at++)
        if ((other_words[at].scopes & scope) != 0 && strcmp(word, other_words[at].word) == 0)
            return other_words[at].command;
    if (command_from_name(word, &command) || word[0] == '\0')
        return command;

    keycode key = keycode_parse(word);
    if (key == KEYCODE_NONE || (key >= '0' && key <= '9'))
        return COMMAND_NONE;
    return keymap_find(&view->settings->keymap, key, scope);
}

static bool take_direction(struct phrase *phrase, const struct view *view,
                           enum direction *direction)
{
    enum command command = command_of(phrase->word, view);

    if (!command_is_step(command))
        return false;
    *direction = action_direction((enum action)command);
    phrase_advance(phrase);
    return true;
}

bool phrase_take_verb(struct phrase *phrase, const struct view *view)
{
    static const char *const verbs[] = {"move", "walk", "step", "attack", "strike", "hit"};
    struct phrase after = *phrase;

    phrase_advance(&after);
    for (size_t at = 0; at < COUNT_OF(verbs); at++) {
        struct phrase ahead = after;

        if (strcmp(phrase->word, verbs[at]) == 0 &&
            phrase_take_place(&ahead, view, &(struct point){0})) {
            *phrase = after;
            return true;
        }
    }
    return false;
}

bool phrase_take_command(struct phrase *phrase, const struct view *view, enum command *command)
{
    enum direction direction;

    *command = command_of(phrase->word, view);
    if (*command == COMMAND_NONE)
        return false;
    phrase_advance(phrase);
    if (*command == COMMAND_DASH && take_direction(phrase, view, &direction))
        *command = (enum command)action_dash(direction);
    else if (*command == COMMAND_USE && take_direction(phrase, view, &direction))
        *command = (enum command)action_use(direction);
    return true;
}

bool phrase_take_place(struct phrase *phrase, const struct view *view, struct point *at)
{
    int32_t x = 0;
    int32_t y = 0;
    bool taken = false;

    for (;; taken = true) {
        struct phrase ahead = *phrase;
        enum direction direction;
        uint32_t count = 1;

        phrase_take_number(&ahead, &count);
        if (!take_direction(&ahead, view, &direction))
            break;
        x += direction_offset(direction).x * (int32_t)count;
        y += direction_offset(direction).y * (int32_t)count;
        *phrase = ahead;
    }
    *at = abs(x) < GRID_WIDTH && abs(y) < GRID_HEIGHT
              ? point_add(view->standing.player, point_at(x, y))
              : point_at(-1, -1);
    return taken;
}
