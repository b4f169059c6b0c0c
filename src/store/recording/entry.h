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
    ENTRY_NONCE,
    ENTRY_TIME,
    ENTRY_UNRANKED,
};

enum {
    ENTRY_BYTES = 80,
    TIME_LINE_INTERVAL = 2048, /* bytes, at most, so that the end of a file always has one */
};

struct recording_entry {
    enum entry_kind kind;
    union {
        enum action action;
        struct assists assists;
        struct stage stage; /* its step is not recorded */
        uint64_t hash;      /* or nonce */
        struct timing timing;
        enum result result;
    };
};

/* The line ends in a newline. */
void entry_format(const struct recording_entry *entry, struct text *line);
bool entry_parse(const char *line, struct recording_entry *entry);

/* Whether a line of this kind would still parse, with the wrong value, if it were cut short. */
static inline bool entry_needs_newline(enum entry_kind kind)
{
    return kind == ENTRY_ASSISTS || kind == ENTRY_FLOOR || kind == ENTRY_TIME;
}

#endif
