/* File calls that the store makes in more than one place. Those that fail set errno. */
#ifndef STORE_DISK_H
#define STORE_DISK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "store/fault.h"

/* Opens a file, or says why not with -1. With O_CREAT it makes the folders above it too. */
int disk_open(const char *path, int flags, struct fault *fault);

/* Makes a file on a folder's disk that goes when it is closed, or gives -1. */
int disk_open_nameless(const char *folder);

/* Whether an open file has been removed or replaced. -1 has not. */
bool disk_is_nameless(int file);

/* Says how many bytes went, which is fewer than all only on a failure. */
size_t disk_write(int file, const char *bytes, size_t length);

/* Succeeds on a pipe or a device, which has nothing to flush. */
bool disk_flush(int file);

/* Makes a new file's name last through a power cut, where the file system can. */
void disk_flush_folder_of(const char *path);

/* For locks that are held for a moment. It gives up on a holder that has been stopped. */
bool disk_lock(int file);
bool disk_lock_to_read(int file);
void disk_unlock(int file);

/* Waits a millisecond, between two tries for a lock. */
void disk_pause(void);

/* Closes a file after some work on it. The first failure is the one that is reported. */
bool disk_close(int file, bool worked, const char *path, struct fault *fault);

/* For seeds and ids, not for secrets. */
uint64_t disk_random(void);

#endif
