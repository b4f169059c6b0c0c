/* One line of a recording, after the header. */
#ifndef STORE_RECORDING_ENTRY_H
#define STORE_RECORDING_ENTRY_H

#include "store/recording/recording.h"

enum entry_kind {
    ENTRY_ACTION,
    ENTRY_UNDO,
    ENTRY_ASSISTS,
    ENTRY_FLOOR,
    ENTRY_HASH,
    ENTRY_RESULT,
    ENTRY_SCORED,
};

enum {
    ENTRY_BYTES = 80,
};

struct entry {
    enum entry_kind kind;
    union {
        enum action action;
        struct assists assists;
        struct stage stage; /* less its step */
        uint64_t hash;
        enum result result;
    };
};

/* The line ends in a newline. */
void entry_format(const struct entry *entry, struct text *line);
bool entry_parse(const char *line, struct entry *entry);

/* Whether a line of this kind can lose its end and still be read, as something else. */
static inline bool entry_needs_newline(enum entry_kind kind)
{
    return kind == ENTRY_ASSISTS || kind == ENTRY_FLOOR;
}

#endif
