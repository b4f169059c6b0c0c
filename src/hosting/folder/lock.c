#include "hosting/folder/path.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static struct flock lock_on(uint32_t byte, short type)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

int lock_file_open(struct host_path path)
{
    return open(path.text, O_RDWR | O_CREAT, 0666);
}

int lock_acquire(struct host_path path)
{
    struct flock lock = lock_on(0, F_WRLCK);
    int file = lock_file_open(path);

    while (file >= 0 && fcntl(file, F_SETLKW, &lock) != 0) {
        if (errno != EINTR) {
            lock_file_close(file);
            return -1;
        }
    }
    return file;
}

void lock_file_close(int file)
{
    int cause = errno;

    close(file);
    errno = cause;
}

bool lock_try(int file, uint32_t byte)
{
    struct flock lock = lock_on(byte, F_WRLCK);

    return fcntl(file, F_SETLK, &lock) == 0;
}

void lock_release(int file, uint32_t byte)
{
    struct flock lock = lock_on(byte, F_UNLCK);

    fcntl(file, F_SETLK, &lock);
}

bool lock_is_held(int file, uint32_t byte, pid_t *holder)
{
    struct flock lock = lock_on(byte, F_WRLCK);

    if (fcntl(file, F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK)
        return false;
    if (holder)
        *holder = lock.l_pid > 0 ? lock.l_pid : 0;
    return true;
}
