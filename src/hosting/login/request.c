#include "hosting/login/request.h"

#include <string.h>

#include "analysis/puzzles/puzzle.h"
#include "engine/array.h"
#include "engine/game.h"
#include "engine/name.h"
#include "engine/seed.h"
#include "util/invocation.h"
#include "util/text.h"

#define BLANKS " \t\r\n"

/* No slash, so no value is a path. The game says what else is wrong with one. */
#define VALUE_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789#_=,.+-"

enum {
    VALUE_BYTES_MAX = 80,
    HELP_COLUMN = 20,
};

struct allowed {
    const char *name;
    const char *value; /* its name in the help, or NULL for a flag */
    enum request_kind kind;
    const char *help;
};

static const struct allowed list[] = {
    {"--mode", "crypt|tower", REQUEST_PLAY, "play in that mode"},
    {"--seed", "HEX", REQUEST_PLAY, "start that layout, such as 2BE569"},
    {"--daily", NULL, REQUEST_PLAY, "play today's seed"},
    {"--day", "YYYY-MM-DD", REQUEST_PLAY, "play a past daily, unranked"},
    {"--new", NULL, REQUEST_PLAY, "start a fresh run"},
    {"--rules", "N", REQUEST_PLAY, "play an earlier version of the rules"},
    {"--kit", "NAME", REQUEST_PLAY, "climb the tower with a kit that you have unlocked"},
    {"--rung", "N", REQUEST_PLAY, "climb the tower on a rung that you have unlocked"},
    {"--learn", NULL, REQUEST_PLAY, "open the lessons"},
    {"--puzzles", NULL, REQUEST_PLAY, "play puzzles, one after another"},
    {"--puzzle", "ID", REQUEST_PLAY, "play that puzzle"},
    {"--plain", NULL, REQUEST_PLAY, "play line by line"},
    {"--ascii", NULL, REQUEST_PLAY, "draw with ASCII alone"},
    {"--set", "KEY=VALUE", REQUEST_PLAY, "override one setting for this visit"},
    {"--watch", NULL, REQUEST_WATCH, "follow a game in progress"},
    {"--review", NULL, REQUEST_PLAY, "review your latest finished run"},
    {"--scores", NULL, REQUEST_PRINT, "print the board"},
    {"--dump", NULL, REQUEST_PRINT, "print your latest finished run"},
    {"--export", NULL, REQUEST_PRINT, "print your latest run's recording"},
    {"--share", NULL, REQUEST_PRINT, "print your latest finished run's card"},
    {"--cast", NULL, REQUEST_PRINT, "print your latest run as an asciicast"},
    {"--run", "N", REQUEST_PLAY, "your run of that number, to print or review"},
    {"--json", NULL, REQUEST_PLAY, "with --scores, print JSON"},
    {"--version", NULL, REQUEST_PRINT, "print the game's version"},
    {"--help", NULL, REQUEST_HELP, "print this list"},
};

static const struct allowed *find_allowed(const char *name, struct text *why)
{
    struct nearest nearest = {.typed = name};

    for (size_t i = 0; i < COUNT_OF(list); i++) {
        if (strcmp(name, list[i].name) == 0)
            return &list[i];
        nearest_offer(&nearest, list[i].name);
    }
    text_add(why, "this host runs only the game, and \"%.40s\" is not one of its options", name);
    if (nearest.name && strncmp(name, "--", 2) == 0)
        text_add(why, " (the nearest is %s)", nearest.name);
    return NULL;
}

/* A mistyped seed, day, mode or puzzle is caught here, before a new key is registered. */
static bool is_valid_value(const char *name, const char *value)
{
    if (strcmp(name, "--seed") == 0)
        return seed_parse(value, &(uint32_t){0});
    if (strlen(value) > VALUE_BYTES_MAX || value[strspn(value, VALUE_LETTERS)] != '\0')
        return false;
    if (strcmp(name, "--day") == 0)
        return day_parse(value, &(uint32_t){0});
    if (strcmp(name, "--puzzle") == 0)
        return puzzle_id_parse(value, &(struct puzzle_id){0});
    return strcmp(name, "--mode") != 0 || mode_from_name(value, &(enum mode){MODE_CRYPT});
}

static bool check_value(const struct allowed *allowed, const char *value, struct text *why)
{
    if (!allowed->value && value)
        text_add(why, "%s takes no value", allowed->name);
    else if (allowed->value && (!value || !*value))
        text_add(why, "%s needs a value: %s %s", allowed->name, allowed->name, allowed->value);
    else if (value && !is_valid_value(allowed->name, value))
        text_add(why, "\"%.40s\" is no value for %s %s (%s)", value, allowed->name, allowed->value,
                 allowed->help);
    else
        return true;
    return false;
}

/* A seed is printed from its value, which drops any quotes that were typed around it. */
static void spell_option(struct text *option, const struct allowed *allowed, const char *value)
{
    uint32_t seed = 0;

    text_add(option, "%s", allowed->name);
    if (value && strcmp(allowed->name, "--seed") == 0 && seed_parse(value, &seed))
        text_add(option, "=" SEED_FORMAT, seed);
    else if (value)
        text_add(option, "=%s", value);
}

static bool add_option(struct ssh_request *request, const struct allowed *allowed,
                       const char *value, struct text *why)
{
    if (request->count == REQUEST_OPTIONS_MAX) {
        text_add(why, "there are more than %d options", REQUEST_OPTIONS_MAX);
        return false;
    }
    struct text option = text_in(request->options[request->count++], REQUEST_OPTION_BYTES);

    spell_option(&option, allowed, value);
    if (allowed->kind > request->kind)
        request->kind = allowed->kind;
    request->plain |= strcmp(allowed->name, "--plain") == 0;
    return true;
}

/* The game sees only options, of which the last wins, so a second seed or mode is caught here. */
static bool match_bare_word(const char *word, struct ssh_request *request, struct text *why)
{
    const struct allowed *allowed = find_allowed(invocation_option_of(word), why);

    if (!allowed || !add_option(request, allowed, allowed->value ? word : NULL, why))
        return false;
    const char *added = request->options[request->count - 1];

    for (size_t at = 0; at < request->count; at++) {
        if (strncmp(request->options[at], added, strlen(allowed->name)) == 0 &&
            !name_matches(request->options[at], added)) {
            text_add(why, INVOCATION_SECOND_COMPLAINT, word, allowed->name + strlen("--"));
            return false;
        }
    }
    return true;
}

static bool match_word(char *word, char **rest, struct ssh_request *request, struct text *why)
{
    char *value = strchr(word, '=');

    if (invocation_option_of(word))
        return match_bare_word(word, request, why);
    if (value)
        *value++ = '\0';
    const struct allowed *allowed = find_allowed(word, why);
    if (!allowed)
        return false;
    /* ssh drops the quotes of --seed=' 2BE569', which leaves two words. */
    if (allowed->value && (!value || (!*value && strcmp(word, "--seed") == 0)))
        value = strtok_r(NULL, BLANKS, rest);
    return check_value(allowed, value, why) && add_option(request, allowed, value, why);
}

bool request_match(const char *command, struct ssh_request *request, struct text *why)
{
    char words[REQUEST_BYTES_MAX + 1];
    size_t length = strnlen(command, sizeof words);
    char *rest = NULL;

    *request = (struct ssh_request){.kind = REQUEST_PLAY};
    if (length > REQUEST_BYTES_MAX) {
        text_add(why, "the options are longer than %d bytes", REQUEST_BYTES_MAX);
        return false;
    }
    memcpy(words, command, length + 1);
    char *word = strtok_r(words, BLANKS, &rest);

    /* People paste a whole line that a friend shared from home, and some clients pass "--" on. */
    while (word && (strcmp(word, "shufflecrypt") == 0 || strcmp(word, "--") == 0))
        word = strtok_r(NULL, BLANKS, &rest);
    for (; word; word = strtok_r(NULL, BLANKS, &rest))
        if (!match_word(word, &rest, request, why))
            return false;
    return true;
}

void request_describe(struct text *help)
{
    for (size_t i = 0; i < COUNT_OF(list); i++) {
        int padding = HELP_COLUMN - (int)strlen(list[i].name);

        text_add(help, "  %s %-*s%s\n", list[i].name, padding, list[i].value ? list[i].value : "",
                 list[i].help);
    }
    text_add(help, "\n%s\n", INVOCATION_BARE_WORDS_HELP);
}
