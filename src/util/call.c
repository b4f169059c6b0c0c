#include "util/call.h"

#include <string.h>

#include "engine/name.h"
#include "engine/seed.h"
#include "util/number.h"

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
#define NO_SEED "That is not a seed: use up to six of 0 to 9 and A to F"

enum {
    CALL_WORD_BYTES = 32,
};

const char *call_option_of(const char *word)
{
    if (mode_from_name(word, &(enum mode){MODE_CRYPT}))
        return "--mode";
    if (name_matches(word, "daily"))
        return "--daily";
    return seed_parse(word, &(uint32_t){0}) ? "--seed" : NULL;
}

/* Whatever is neither letter nor digit parts the words, so quotes and stops do no harm. */
struct reading {
    const char *rest;
    char word[CALL_WORD_BYTES];
    bool is_option;
};

static bool ends_in(const char *text, size_t length, const char *end)
{
    return length >= strlen(end) && memcmp(text + length - strlen(end), end, strlen(end)) == 0;
}

static bool next_word(struct reading *reading)
{
    const char *const gap = reading->rest;
    const size_t skipped = strcspn(gap, LETTERS);
    const size_t length = strspn(gap + skipped, LETTERS "-_");
    struct text word = text_in(reading->word, sizeof reading->word);

    text_add(&word, "%.*s", (int)length, gap + skipped);
    reading->rest = gap + skipped + length;
    /* Phones and mail programs make one long dash of the two. */
    reading->is_option =
        ends_in(gap, skipped, "--") || ends_in(gap, skipped, "—") || ends_in(gap, skipped, "–");
    return length > 0;
}

/* Moves past an option's name and on to its value. */
static bool find_option(const char *text, const char *name, struct reading *reading)
{
    for (*reading = (struct reading){.rest = text}; next_word(reading);) {
        if (reading->is_option && name_matches(reading->word, name)) {
            next_word(reading);
            return true;
        }
    }
    return false;
}

static bool refuse(struct text *why, const char *reason)
{
    text_add(why, "%s", reason);
    return false;
}

static bool read_kit_and_rung(const char *text, struct call *call, struct text *why)
{
    const struct perk *const kits = tower_rules_numbered(TOWER_LATEST_RULES)->kits;
    struct reading kit;
    struct reading rung;
    const bool has_kit = find_option(text, "kit", &kit);
    const bool has_rung = find_option(text, "rung", &rung);
    uint32_t height = 0;

    if (!has_kit && !has_rung)
        return true;
    if (call->has_mode && call->setup.mode != MODE_TOWER)
        return refuse(why, "Only the tower has kits and rungs");
    if (has_kit)
        call->setup.kit = (uint8_t)perk_find(kits, KIT_COUNT, kit.word);
    if (call->setup.kit >= KIT_COUNT)
        return refuse(why, "This version of the game has no such kit");
    if (has_rung && !number_parse(rung.word, 0, RUNG_COUNT - 1, &height))
        return refuse(why, "This version of the game has no such rung");
    call->setup.mode = MODE_TOWER;
    call->setup.rung = (uint8_t)height;
    return true;
}

static bool read_options(const char *text, struct call *call, struct text *why)
{
    struct setup *const setup = &call->setup;
    struct reading value;

    if (find_option(text, "mode", &value)) {
        call->has_mode = mode_from_name(value.word, &setup->mode);
        if (!call->has_mode)
            return refuse(why, "The mode must be crypt or tower");
    }
    if (!read_kit_and_rung(text, call, why))
        return false;
    if (find_option(text, "rules", &value) &&
        !number_parse(value.word, 1, mode_latest_rules(setup->mode), &setup->rules))
        return refuse(why, "This version of the game does not have those rules");
    call->has_mode = call->is_whole = true;
    return true;
}

/* Where the words of a command begin, or NULL. What comes before them is the sender's talk. */
static const char *after_command(const char *text)
{
    const char *const dashes = strstr(text, " -- ");

    if (dashes != NULL)
        return dashes + strlen(" -- ");
    for (struct reading reading = {.rest = text}; next_word(&reading);)
        if (name_matches(reading.word, "shufflecrypt"))
            return reading.rest;
    return NULL;
}

/* Reads up to the first word that is neither a mode nor a seed, and gives the count of seeds. */
static uint32_t read_bare_words(struct reading *reading, struct call *call)
{
    uint32_t seeds = 0;

    while (next_word(reading) && !reading->is_option) {
        if (mode_from_name(reading->word, &call->setup.mode))
            call->has_mode = true;
        else if (seed_parse(reading->word, &call->setup.seed))
            seeds++;
        else if (!name_matches(reading->word, "seed"))
            break;
    }
    return seeds;
}

bool call_read(const char *text, struct call *call, struct text *why)
{
    const char *const command = after_command(text);
    struct reading bare = {.rest = command != NULL ? command : text};
    struct reading seed;

    *call = (struct call){0};

    const uint32_t seeds = read_bare_words(&bare, call);

    if (find_option(text, "seed", &seed))
        return seed_parse(seed.word, &call->setup.seed) ? read_options(text, call, why)
                                                        : refuse(why, NO_SEED);
    if (seeds != 1 || (bare.word[0] != '\0' && !bare.is_option))
        return refuse(why, NO_SEED);
    return (command == NULL && !bare.is_option) || read_options(text, call, why);
}
