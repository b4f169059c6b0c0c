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

/* Whether an open file is no longer the one at its path. -1 has not been replaced. */
bool disk_was_replaced(int file, const char *path);

/* Says how many bytes went, which is fewer than all only on a failure. */
size_t disk_write(int file, const char *bytes, size_t length);

/* Succeeds on a pipe or a device, which has nothing to flush. */
bool disk_flush(int file);

/* Makes a new file's name last through a power cut, where the file system can. */
void disk_flush_folder_of(const char *path);

/* Whether flock's error means that the file system has no locks, as some NFS homes have none. */
bool disk_lacks_locks(int error);

/*
 * For locks that are held for a moment. It gives up on a holder that has been stopped, and
 * succeeds where there are no locks to be had.
 */
bool disk_lock(int file);
bool disk_lock_to_read(int file);
void disk_unlock(int file);

/* Waits a millisecond, between two tries for a lock. */
void disk_pause(void);

/* Closes a file after some work on it. The first failure is the one that is reported. */
bool disk_close(int file, bool worked, const char *path, struct fault *fault);

/* For seeds and ids. */
uint64_t disk_random(void);

#endif
