/* Plays a game beside the one on the terminal, to know which keys to type and where they lead. */
#ifndef TESTS_SUPPORT_TERMINAL_SCRIPT_H
#define TESTS_SUPPORT_TERMINAL_SCRIPT_H

#include "bots/bot.h"
#include "engine/crypt/search.h"
#include "engine/game.h"

struct script {
    struct game game;
    struct bot bot;
    struct crypt_line line;
    uint32_t played; /* of the line */
    bool left_stage; /* the last move led to another floor or room, or ended the run */
};

/* What is typed for an action, with the default keys. */
const char *script_keys(enum action action);

void script_begin(struct script *script, enum mode mode, uint32_t seed);

/* The crypt's solver or the tower's careful bot moves. Gives the keys, or NULL after the end. */
const char *script_next(struct script *script);

/* Plays an action of the caller's choice, and gives its keys. The solver's line is forgotten. */
const char *script_play(struct script *script, enum action action);

#endif
