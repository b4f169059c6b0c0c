/* Turns a terminal's bytes into keys, clicks, pastes and answers. It has no I/O and no clock. */
#ifndef TERM_PARSER_H
#define TERM_PARSER_H

#include "util/clock.h"
#include "util/key.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    /* A lone Esc waits this long for the rest of a sequence before it counts as a key. */
    ESCAPE_HOLD_MS = 50,
    /* For this long after that, a sequence may still follow. Only an answer then counts. */
    ESCAPE_LATE_MS = 500,
    SEQUENCE_BYTES_MAX = 128,
};

enum input_kind {
    INPUT_NONE, /* a sequence that means nothing here; parser_read never returns one */
    INPUT_KEY,
    INPUT_PASTED, /* a key between the terminal's paste brackets */
    INPUT_BURST,  /* one of more keys than can be typed: an unbracketed paste or a script */
    INPUT_CHORD,  /* Alt with a key, or Esc and then that key if tmux held the Esc back */
    INPUT_CLICK,
    INPUT_WHEEL,
    INPUT_ANSWER, /* to a question that the terminal was asked */
};

struct input {
    enum input_kind kind;
    keycode key;
    int32_t column, row; /* of a click, from 0 */
    int32_t scroll;      /* of the wheel: -1 is up and 1 is down */
    /* What followed Esc, less the end of a string: "[12;40R", "P1+r524742=38". */
    char answer[SEQUENCE_BYTES_MAX + 2];
};

enum parser_state {
    PARSER_GROUND,
    PARSER_CHARACTER,    /* inside a UTF-8 character */
    PARSER_ESCAPE,       /* Esc is held */
    PARSER_ESCAPE_GIVEN, /* Esc went out as a key a moment ago */
    PARSER_INTERMEDIATE, /* Esc, then punctuation */
    PARSER_CONTROL,      /* Esc [ */
    PARSER_SHIFTED,      /* Esc O */
    PARSER_CONSOLE_KEY,  /* Esc [ [ */
    PARSER_MOUSE,        /* Esc [ M */
    PARSER_DEVICE_START, /* Esc P */
    PARSER_DEVICE,       /* Esc P, then the start of an answer */
    PARSER_DEVICE_END,   /* the same, then Esc */
    PARSER_STRING,       /* Esc ] and its like */
};

/* Start with `struct parser parser = {0}`. */
struct parser {
    enum parser_state state;
    char held[SEQUENCE_BYTES_MAX + 1];
    size_t held_length; /* SEQUENCE_BYTES_MAX marks a sequence that is too long */
    bool late;          /* the sequence's Esc already went out as a key */
    bool chord;         /* the character came straight after Esc */
    bool after_return;
    bool in_brackets;
    bool in_burst;
    bool unfocused;
    int64_t clicks_from; /* an earlier click is the one that gave the window focus */
    int64_t read_at;     /* when bytes last came */
};

/*
 * Takes the bytes of one read, made at `now` milliseconds, and gives the number of inputs.
 * `inputs` has room for length + 1. Call it with no bytes when the deadline passes.
 */
size_t parser_read(struct parser *parser, const char *bytes, size_t length, int64_t now,
                   struct input *inputs);

/* When what is held becomes a key, or NO_DEADLINE. */
int64_t parser_deadline(const struct parser *parser);

#endif
