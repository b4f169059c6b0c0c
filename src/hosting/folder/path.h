/*
 * Paths and small files in a host's folder. shufflecrypt-host(8) lists what it holds.
 * Here and in the rest of this folder, a function that fails leaves the cause in errno.
 */
#ifndef HOSTING_FOLDER_PATH_H
#define HOSTING_FOLDER_PATH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "util/text.h"

enum {
    SPOT_BYTES = 1024,
};

struct spot {
    char path[SPOT_BYTES];
};

/* A path that does not fit comes out empty, which no call on a file accepts. */
struct spot spot_at(const char *format, ...) PRINTF_LIKE(1, 2);

bool spot_exists(struct spot spot);

/* Each succeeds if the folder, or the file, is there already. */
bool spot_make_folder(struct spot spot);
bool spot_touch(struct spot spot);

/* Removes a file, or a folder and all in it. Succeeds if there is nothing to remove. */
bool spot_remove(struct spot spot);

/* A note is a file of one line, which readers see whole or not at all. */
bool note_write(struct spot spot, const char *line);
bool note_read(struct spot spot, char *line, size_t size);

/* A missing or damaged note reads as 0. */
bool note_write_number(struct spot spot, uint64_t number);
uint64_t note_read_number(struct spot spot);

/* Visits the names in a folder in byte order, less those that begin with a dot. */
bool spot_list(struct spot folder, void (*visit)(void *context, const char *name), void *context);

#endif
