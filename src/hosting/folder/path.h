/*
 * Paths, small files and locks in a host's folder. shufflecrypt-host(8) lists what it holds.
 * Here and in the rest of this folder, a function that fails leaves the cause in errno.
 */
#ifndef HOSTING_FOLDER_PATH_H
#define HOSTING_FOLDER_PATH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#include "util/text.h"

enum {
    HOST_PATH_BYTES = 1024,
};

struct host_path {
    char text[HOST_PATH_BYTES];
};

/* A path that does not fit comes out empty, which no call on a file accepts. */
struct host_path host_path_at(const char *format, ...) PRINTF_LIKE(1, 2);

bool host_path_exists(struct host_path path);

/* Each succeeds if the folder, or the file, is there already. */
bool host_path_make_folder(struct host_path path);
bool host_path_touch(struct host_path path);

/* Removes a file, or a folder and all in it. Succeeds if there is nothing to remove. */
bool host_path_remove(struct host_path path);

/* A note is a file of one line, which readers see whole or not at all. */
bool note_write(struct host_path path, const char *line);
bool note_read(struct host_path path, char *line, size_t size);

/* A missing or damaged note reads as 0. */
bool note_write_number(struct host_path path, uint64_t number);
uint64_t note_read_number(struct host_path path);

/*
 * Makes the folder the working directory. Root then becomes the folder's owner for good, and is
 * refused a folder that root owns. A failure ends the program.
 */
void folder_enter(const char *folder);

/*
 * Locks on single bytes of a file. The kernel keeps them across exec and drops them when their
 * process ends, however it ends. It also drops them when that process closes any descriptor of the
 * file, so a holder must never open the file a second time.
 */

/* Opens the file, making it if need be. Gives -1 on failure. */
int lock_file_open(struct host_path path);

/* Opens the file and waits to lock byte 0. Closing the descriptor releases the lock. */
int lock_acquire(struct host_path path);

/* Closes the descriptor and leaves errno as it was. */
void lock_file_close(int file);

bool lock_try(int file, uint32_t byte);
void lock_release(int file, uint32_t byte);

/* Whether another process has locked the byte. `holder` may be NULL, and is 0 where it is unknown.
 */
bool lock_is_held(int file, uint32_t byte, pid_t *holder);

#endif
