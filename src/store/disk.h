/* File calls that the store makes in more than one place. Those that fail set errno. */
#ifndef STORE_DISK_H
#define STORE_DISK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "store/fault.h"

/* Gives a descriptor, or -1 and a fault. With O_CREAT it also makes the folders above. */
int disk_open(const char *path, int flags, struct fault *fault);

/* Whether an open file is no longer the one at its path. -1 has not been replaced. */
bool disk_was_replaced(int file, const char *path);

/* Whether an open file's status shows signs that it has been removed or renamed. */
bool disk_seems_moved(const struct stat *status);

/* Gives the number of bytes written, which is less than `length` only on a failure. */
size_t disk_write(int file, const char *bytes, size_t length);

/* Succeeds on a pipe or a device, which has nothing to flush. */
bool disk_flush(int file);

/* Makes a new file's name last through a power cut, where the file system can. */
void disk_flush_folder_of(const char *path);

/* Whether flock's error means that the file system has no locks, as some NFS homes have none. */
bool disk_lacks_locks(int error);

/*
 * For locks that are held for a moment. Each gives up after ten seconds, in case the holder has
 * been stopped, and succeeds on a file system that has no locks.
 */
bool disk_lock(int file, int kind); /* LOCK_EX or LOCK_SH */

/* Waits a millisecond, between two tries for a lock. */
void disk_pause(void);

/* Closes a file after some work on it. The first failure is the one that is reported. */
bool disk_close(int file, bool worked, const char *path, struct fault *fault);

/* In nanoseconds. It wraps, so it is only for telling whether a file has changed. */
static inline int64_t disk_modified(const struct stat *status)
{
    return (int64_t)((uint64_t)status->st_mtim.tv_sec * 1000000000 +
                     (uint64_t)status->st_mtim.tv_nsec);
}

/* A quick hash for noticing that bytes have changed. Start with a `digest` of 0. */
uint64_t digest_add(uint64_t digest, const char *bytes, size_t length);

/* For seeds and ids. */
uint64_t disk_random(void);

#endif
