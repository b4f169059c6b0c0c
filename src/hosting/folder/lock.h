/*
 * Locks on single bytes of a file. The kernel keeps them across exec and drops them when their
 * process ends, however it ends. It also drops them when that process closes any descriptor of the
 * file, so a holder must never open the file a second time.
 */
#ifndef HOSTING_FOLDER_LOCK_H
#define HOSTING_FOLDER_LOCK_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "hosting/folder/path.h"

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
