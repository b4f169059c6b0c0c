#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

#include "store/store.h"
#include "util/clock.h"

enum {
    LOCK_PATIENCE_MS = 10000,
};

static struct store_path path_copy(const char *path)
{
    struct store_path copy = {0};
    struct text text = text_in(copy.text, sizeof copy.text);

    text_add(&text, "%s", path);
    return copy;
}

static bool make_folders_above(const char *path)
{
    struct store_path folder = path_copy(path);
    char *slash = strrchr(folder.text, '/');

    if (slash == NULL || slash == folder.text)
        return false;
    *slash = '\0';
    if (mkdir(folder.text, 0700) == 0 || errno == EEXIST)
        return true;
    return errno == ENOENT && make_folders_above(folder.text) &&
           (mkdir(folder.text, 0700) == 0 || errno == EEXIST);
}

int disk_open(const char *path, int flags, struct fault *fault)
{
    if (path[0] == '\0') {
        fault_set(fault, FAULT_MISSING, "", 0, "HOME is not set to a folder");
        return -1;
    }

    int file = open(path, flags | O_CLOEXEC, 0666);
    if (file < 0 && errno == ENOENT && (flags & O_CREAT) && make_folders_above(path))
        file = open(path, flags | O_CLOEXEC, 0666);
    if (file < 0)
        fault_from_errno(fault, path);
    return file;
}

/* Compares inodes, not link counts, because NFS renames an open file instead of removing it. */
bool disk_was_replaced(int file, const char *path)
{
    struct stat opened;
    struct stat named;

    if (file < 0)
        return false;
    if (fstat(file, &opened) != 0 || stat(path, &named) != 0)
        return errno == ESTALE || errno == ENOENT;
    return opened.st_dev != named.st_dev || opened.st_ino != named.st_ino;
}

/* A write sets both times alike, and a rename sets only that of the last change. */
bool disk_seems_moved(const struct stat *status)
{
    return status->st_nlink == 0 || status->st_ctim.tv_sec != status->st_mtim.tv_sec ||
           status->st_ctim.tv_nsec != status->st_mtim.tv_nsec;
}

size_t disk_write(int file, const char *bytes, size_t length)
{
    size_t done = 0;

    while (done < length) {
        ssize_t count = write(file, bytes + done, length - done);

        if (count > 0)
            done += (size_t)count;
        else if (count == 0 || errno != EINTR)
            break;
    }
    return done;
}

bool disk_flush(int file)
{
    return fsync(file) == 0 || errno == EINVAL;
}

void disk_flush_folder_of(const char *path)
{
    struct store_path copy = path_copy(path);
    int folder = open(dirname(copy.text), O_RDONLY | O_CLOEXEC);

    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

void disk_pause(void)
{
    clock_sleep(1000);
}

bool disk_lacks_locks(int error)
{
    return error == ENOLCK || error == EOPNOTSUPP || error == ENOSYS;
}

bool disk_lock(int file, int kind)
{
    int64_t start = clock_milliseconds();

    while (flock(file, kind | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK || clock_milliseconds() - start > LOCK_PATIENCE_MS)
            return disk_lacks_locks(errno);
        disk_pause();
    }
    return true;
}

bool disk_close(int file, bool worked, const char *path, struct fault *fault)
{
    if (!worked)
        fault_from_errno(fault, path);
    if (close(file) != 0 && worked)
        return fault_from_errno(fault, path);
    return worked;
}

/* FNV-1a */
uint64_t digest_add(uint64_t digest, const char *bytes, size_t length)
{
    for (size_t at = 0; at < length; at++)
        digest = (digest ^ (uint8_t)bytes[at]) * UINT64_C(0x100000001b3);
    return digest;
}

uint64_t disk_random(void)
{
    uint64_t value = 0;

    /* This fails only on kernels from before 2014. Going on would give every run one seed. */
    if (getentropy(&value, sizeof value) != 0)
        abort();
    return value;
}
