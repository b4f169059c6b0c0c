/* The menu's entries, typed by name at the board: "scores", "daily tower", "seed 2BE569". */
#include <string.h>

#include "engine/array.h"
#include "frontend/plain/plain_internal.h"
#include "util/clock.h"

static const struct {
    const char *word, *name;
} other_names[] = {
    {"score", "scores"},     {"highscores", "scores"}, {"stats", "statistics"},
    {"options", "settings"}, {"history", "past"},
};

static const char *find_entry(const struct plain *plain, const char *word)
{
    const char *name = NULL;

    for (size_t at = 0; at < COUNT_OF(other_names); at++)
        if (strcmp(word, other_names[at].word) == 0)
            word = other_names[at].name;
    for (uint32_t at = 0; (name = session_menu_name(plain->session, at)) != NULL; at++)
        if (strcmp(word, name) == 0)
            break;
    return name;
}

static void follow(struct plain *plain, const char *name, const char *answer)
{
    session_follow_menu(plain->session, name, clock_milliseconds());
    if (answer[0] != '\0' && plain_view(plain)->panel != NULL)
        panels_answer(plain, answer);
}

bool menu_names_run(struct plain *plain, struct phrase phrase)
{
    const char *name = find_entry(plain, phrase.word);
    const char *rest = phrase.rest + strspn(phrase.rest, " \t");
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);

    if (name == NULL)
        return false;
    phrase_advance(&phrase);
    text_add(&line, "%s %s%s", name, phrase.word, phrase.rest);

    /* A mode alone starts a run at once, but a seed or "daily" after it names another entry. */
    if (!mode_from_name(name, &(enum mode){0}) || phrase.word[0] == '\0')
        follow(plain, name, strcmp(name, "daily") == 0 || strcmp(name, "seed") == 0 ? rest : "");
    else if (strcmp(phrase.word, "daily") == 0)
        follow(plain, "daily", name);
    else
        follow(plain, "seed", line.bytes);
    return true;
}

void menu_names_list(struct plain *plain)
{
    struct text names = TEXT_OF_SIZE(SENTENCE_BYTES);
    const char *name = NULL;

    for (uint32_t at = 0; (name = session_menu_name(plain->session, at)) != NULL; at++)
        text_add(text_next_item(&names, ", "), "%s", name);
    if (names.length > 0)
        say(&plain->out, "%s: Straight to that entry of the menu.", names.bytes);
}

void menu_names_offer(const struct plain *plain, struct nearest *nearest)
{
    const char *name = NULL;

    for (uint32_t at = 0; (name = session_menu_name(plain->session, at)) != NULL; at++)
        nearest_offer(nearest, name);
}
