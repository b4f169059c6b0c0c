/* The game's command line, as people type it or paste it from a friend's message. */
#ifndef UTIL_INVOCATION_H
#define UTIL_INVOCATION_H

#include <stdbool.h>

#include "engine/game.h"
#include "util/text.h"

/* The option that a word with no dashes stands for: "--mode", "--daily", "--seed" or NULL. */
const char *invocation_option_of(const char *word);

#define INVOCATION_BARE_WORDS_HELP "Alone, crypt, tower, daily and a seed stand for their options."

/* Its arguments are the word, and "seed" or "mode". */
#define INVOCATION_SECOND_COMPLAINT "'%.40s' is a second %s; give only one"

enum {
    DAY_SECONDS = 86400,
    FIRST_DAY = 10957, /* 2000-01-01, counted from 1970 */
    LAST_DAY = 84005,  /* 2199-12-31 */
};

/* Reads YYYY-MM-DD, from FIRST_DAY on. */
bool day_parse(const char *text, uint32_t *day);

#define DAY_COMPLAINT "'%.60s' is not a day from 2000 on; give one as in --day 2026-12-25"

/* The kit that --kit names. Any other name ends the program. */
uint8_t invocation_kit(const char *name);

struct invocation {
    uint32_t day;       /* of a daily, which then stands for the seed; or 0 */
    struct setup setup; /* 0 rules stands for the latest */
    bool has_mode;
    bool is_whole; /* a full command line, so omitted options take their defaults */
};

/*
 * Reads a seed, a mode and a seed, or any line with a command in it, such as the one to share.
 * `why` never quotes the text.
 */
bool invocation_read(const char *text, struct invocation *invocation, struct text *why);

#endif
