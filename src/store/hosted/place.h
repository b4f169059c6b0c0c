/*
 * Paths and small files in a host's folder. shufflecrypt-host(8) lists what it holds.
 * Here and in the rest of this folder, a function that fails leaves the cause in errno.
 */
#ifndef STORE_HOSTED_PLACE_H
#define STORE_HOSTED_PLACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "util/text.h"

enum {
    PLACE_BYTES = 1024,
};

struct place {
    char path[PLACE_BYTES];
};

/* A path that does not fit comes out empty, which no call on a file accepts. */
struct place place_at(const char *format, ...) PRINTF_LIKE(1, 2);

bool place_exists(struct place place);

/* Each succeeds if the folder, or the file, is there already. */
bool place_make_folder(struct place place);
bool place_touch(struct place place);

/* Removes a file, or a folder and all in it. Succeeds if there is nothing to remove. */
bool place_remove(struct place place);

/* A note is a file of one line, which readers see whole or not at all. */
bool note_write(struct place place, const char *line);
bool note_read(struct place place, char *line, size_t size);

/* A missing or damaged note reads as 0. */
bool note_write_number(struct place place, uint64_t number);
uint64_t note_read_number(struct place place);

/* Visits the names in a folder in byte order, less those that begin with a dot. */
bool place_list(struct place folder, void (*visit)(void *context, const char *name), void *context);

#endif
