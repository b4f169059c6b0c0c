#include "util/invocation.h"

#include <string.h>
#include <time.h>

#include "engine/name.h"
#include "engine/seed.h"
#include "util/complain.h"
#include "util/text.h"

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
#define NO_SEED "That is not a seed: use up to six of 0 to 9 and A to F"

enum {
    INVOCATION_WORD_BYTES = 32,
};

const char *invocation_option_of(const char *word)
{
    if (mode_from_name(word, &(enum mode){MODE_CRYPT}))
        return "--mode";
    if (name_matches(word, "daily"))
        return "--daily";
    return seed_parse(word, &(uint32_t){0}) ? "--seed" : NULL;
}

/* timegm would take February 30 for a day in March, so the date is written out again. */
bool day_parse(const char *text, uint32_t *day)
{
    struct tm date = {0};
    char again[sizeof "YYYY-MM-DD"];

    if (strptime(text, "%Y-%m-%d", &date) == NULL)
        return false;

    const int64_t days = timegm(&date) / DAY_SECONDS;

    *day = (uint32_t)days;
    return days >= FIRST_DAY && strftime(again, sizeof again, "%Y-%m-%d", &date) > 0 &&
           strcmp(again, text) == 0;
}

uint8_t invocation_kit(const char *name)
{
    const struct perk *const kits = tower_rules_numbered(TOWER_LATEST_RULES)->kits;
    const uint32_t found = perk_find(kits, KIT_COUNT, name);
    struct text keys = TEXT_OF_SIZE((size_t)KIT_COUNT * INVOCATION_WORD_BYTES);

    if (found < KIT_COUNT)
        return (uint8_t)found;
    for (enum kit kit = 0; kit < KIT_COUNT; kit++)
        text_add(text_next_item(&keys, ", "), "%s", kits[kit].key);
    die_usage("there is no kit '%.60s'; --kit takes one of %s", name, keys.bytes);
}

/* Anything but a letter or a digit separates words, so quotes and full stops are ignored. */
struct scanner {
    const char *rest;
    char word[INVOCATION_WORD_BYTES];
    bool is_option;
};

static bool ends_in(const char *text, size_t length, const char *end)
{
    return length >= strlen(end) && memcmp(text + length - strlen(end), end, strlen(end)) == 0;
}

static bool next_word(struct scanner *scanner)
{
    const char *const gap = scanner->rest;
    const size_t skipped = strcspn(gap, LETTERS);
    const size_t length = strspn(gap + skipped, LETTERS "-_");
    struct text word = text_in(scanner->word, sizeof scanner->word);

    text_add(&word, "%.*s", (int)length, gap + skipped);
    scanner->rest = gap + skipped + length;
    /* Phones and mail programs turn two hyphens into one long dash. */
    scanner->is_option =
        ends_in(gap, skipped, "--") || ends_in(gap, skipped, "—") || ends_in(gap, skipped, "–");
    return length > 0;
}

/* Moves past an option's name and on to its value. */
static bool find_option(const char *text, const char *name, struct scanner *scanner)
{
    for (*scanner = (struct scanner){.rest = text}; next_word(scanner);) {
        if (scanner->is_option && name_matches(scanner->word, name)) {
            next_word(scanner);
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

static bool read_kit_and_rung(const char *text, struct invocation *invocation, struct text *why)
{
    const struct perk *const kits = tower_rules_numbered(TOWER_LATEST_RULES)->kits;
    struct scanner kit;
    struct scanner rung;
    const bool has_kit = find_option(text, "kit", &kit);
    const bool has_rung = find_option(text, "rung", &rung);
    uint32_t height = 0;

    if (!has_kit && !has_rung)
        return true;
    if (invocation->has_mode && !mode_class_of(invocation->setup.mode)->has_kits)
        return refuse(why, "Only the tower has kits and rungs");
    if (has_kit)
        invocation->setup.kit = (uint8_t)perk_find(kits, KIT_COUNT, kit.word);
    if (invocation->setup.kit >= KIT_COUNT)
        return refuse(why, "This version of the game has no such kit");
    if (has_rung && !number_parse(rung.word, 0, RUNG_COUNT - 1, &height))
        return refuse(why, "This version of the game has no such rung");
    invocation->setup.mode = MODE_TOWER;
    invocation->setup.rung = (uint8_t)height;
    return true;
}

static bool read_options(const char *text, struct invocation *invocation, struct text *why)
{
    struct setup *const setup = &invocation->setup;
    struct scanner value;

    if (find_option(text, "mode", &value)) {
        invocation->has_mode = mode_from_name(value.word, &setup->mode);
        if (!invocation->has_mode)
            return refuse(why, "The mode must be crypt or tower");
    }
    if (!read_kit_and_rung(text, invocation, why))
        return false;
    if (find_option(text, "rules", &value) &&
        !number_parse(value.word, 1, mode_latest_rules(setup->mode), &setup->rules))
        return refuse(why, "This version of the game does not have those rules");
    invocation->has_mode = invocation->is_whole = true;
    return true;
}

/* Where a command's arguments begin, or NULL. A pasted message may have other text before them. */
static const char *after_command(const char *text)
{
    const char *const dashes = strstr(text, " -- ");

    if (dashes != NULL)
        return dashes + strlen(" -- ");
    for (struct scanner scanner = {.rest = text}; next_word(&scanner);)
        if (name_matches(scanner.word, "shufflecrypt"))
            return scanner.rest;
    return NULL;
}

/* Reads up to the first word that is neither a mode nor a seed, and gives the count of seeds. */
static uint32_t read_bare_words(struct scanner *scanner, struct invocation *invocation)
{
    uint32_t seeds = 0;

    while (next_word(scanner) && !scanner->is_option) {
        if (mode_from_name(scanner->word, &invocation->setup.mode))
            invocation->has_mode = true;
        else if (seed_parse(scanner->word, &invocation->setup.seed))
            seeds++;
        else if (!name_matches(scanner->word, "seed"))
            break;
    }
    return seeds;
}

bool invocation_read(const char *text, struct invocation *invocation, struct text *why)
{
    const char *const command = after_command(text);
    struct scanner bare = {.rest = command != NULL ? command : text};
    struct scanner seed;

    *invocation = (struct invocation){0};

    const uint32_t seeds = read_bare_words(&bare, invocation);

    if (find_option(text, "day", &seed))
        return day_parse(seed.word, &invocation->day)
                   ? read_options(text, invocation, why)
                   : refuse(why, "A day is written as 2026-12-25");
    if (find_option(text, "seed", &seed))
        return seed_parse(seed.word, &invocation->setup.seed) ? read_options(text, invocation, why)
                                                              : refuse(why, NO_SEED);
    if (seeds != 1 || (bare.word[0] != '\0' && !bare.is_option))
        return refuse(why, NO_SEED);
    return (command == NULL && !bare.is_option) || read_options(text, invocation, why);
}
