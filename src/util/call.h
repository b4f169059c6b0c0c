/* A call of the game as people type it, or paste it from a friend. */
#ifndef UTIL_CALL_H
#define UTIL_CALL_H

#include <stdbool.h>

#include "engine/game.h"
#include "util/text.h"

/* The option that a word with no dashes stands for: "--mode", "--daily", "--seed" or NULL. */
const char *call_option_of(const char *word);

#define CALL_BARE_WORDS_HELP "Alone, crypt, tower, daily and a seed stand for their options."

/* Its arguments are the word, and "seed" or "mode". */
#define CALL_SECOND_COMPLAINT "'%.40s' is a second %s; give only one"

struct call {
    struct setup setup; /* 0 rules stands for the latest */
    bool has_mode;
    bool is_whole; /* it is a command, so what it leaves out has its default */
};

/*
 * Reads a seed, a mode and a seed, or any line with a command in it, such as the one to share.
 * `why` never quotes the text.
 */
bool call_read(const char *text, struct call *call, struct text *why);

#endif
