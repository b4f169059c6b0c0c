#include "frontend/plain/errands.h"

#include <string.h>

#include "engine/array.h"
#include "frontend/plain/panels.h"
#include "util/clock.h"

static const struct {
    const char *word, *name;
} other_names[] = {
    {"score", "scores"},     {"highscores", "scores"}, {"stats", "statistics"},
    {"options", "settings"}, {"history", "past"},
};

static const char *find_entry(const struct talk *talk, const char *word)
{
    const char *name = NULL;

    for (size_t at = 0; at < COUNT_OF(other_names); at++)
        if (strcmp(word, other_names[at].word) == 0)
            word = other_names[at].name;
    for (uint32_t at = 0; (name = session_menu_name(talk->session, at)) != NULL; at++)
        if (strcmp(word, name) == 0)
            break;
    return name;
}

static void follow(struct talk *talk, const char *name, const char *answer)
{
    session_follow_menu(talk->session, name, clock_milliseconds());
    if (answer[0] != '\0' && talk_view(talk)->panel != NULL)
        panels_answer(talk, answer);
}

/* A mode alone starts a run, so what follows it must be heard first. */
static void follow_mode(struct talk *talk, const char *mode, struct phrase after)
{
    struct text call = TEXT_OF_SIZE(SENTENCE_BYTES);

    text_add(&call, "%s %s%s", mode, after.word, after.rest);
    if (after.word[0] == '\0')
        follow(talk, mode, "");
    else if (strcmp(after.word, "daily") == 0)
        follow(talk, "daily", mode);
    else
        follow(talk, "seed", call.bytes);
}

bool errands_run(struct talk *talk, struct phrase phrase)
{
    const char *name = find_entry(talk, phrase.word);
    const char *rest = phrase.rest + strspn(phrase.rest, " \t");

    if (name == NULL)
        return false;
    phrase_advance(&phrase);
    if (mode_from_name(name, &(enum mode){MODE_CRYPT}))
        follow_mode(talk, name, phrase);
    else
        follow(talk, name, strcmp(name, "daily") == 0 || strcmp(name, "seed") == 0 ? rest : "");
    return true;
}

void errands_list(struct talk *talk)
{
    struct text names = TEXT_OF_SIZE(SENTENCE_BYTES);
    const char *name = NULL;

    for (uint32_t at = 0; (name = session_menu_name(talk->session, at)) != NULL; at++)
        text_add(&names, "%s%s", at > 0 ? ", " : "", name);
    if (names.length > 0)
        say(&talk->voice, "%s: Straight to that entry of the menu.", names.bytes);
}

void errands_offer_names(const struct talk *talk, struct nearest *nearest)
{
    const char *name = NULL;

    for (uint32_t at = 0; (name = session_menu_name(talk->session, at)) != NULL; at++)
        nearest_offer(nearest, name);
}
