/* Bytes on their way to the end of a file. They are kept until they are known to be on disk. */
#ifndef STORE_RUNS_JOURNAL_H
#define STORE_RUNS_JOURNAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start with `struct journal journal = {.file = -1}`. Calls that fail set errno. */
struct journal {
    int file;
    uint64_t offset; /* in the file, of the first byte kept */
    bool rewind;     /* the next write starts again at `offset` */
    char *bytes;
    size_t length, written, capacity;
};

/* Makes room, so that journal_add cannot fail. */
bool journal_reserve(struct journal *journal, size_t more);
void journal_add(struct journal *journal, const char *text);

bool journal_write(struct journal *journal);

/* Call it once all is written. After a failure, everything kept is written anew. */
bool journal_flush(struct journal *journal);

bool journal_close(struct journal *journal);

#endif
