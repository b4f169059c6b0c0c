#include "hosting/folder/slot.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static struct flock lock_on(uint32_t slot, short type)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = slot, .l_len = 1};
}

int slots_open(struct host_path spot)
{
    return open(spot.path, O_RDWR | O_CREAT, 0666);
}

int slots_enter(struct host_path spot)
{
    struct flock lock = lock_on(0, F_WRLCK);
    int file = slots_open(spot);

    while (file >= 0 && fcntl(file, F_SETLKW, &lock) != 0) {
        if (errno != EINTR) {
            slots_leave(file);
            return -1;
        }
    }
    return file;
}

void slots_leave(int file)
{
    int cause = errno;

    close(file);
    errno = cause;
}

bool slot_take(int file, uint32_t slot)
{
    struct flock lock = lock_on(slot, F_WRLCK);

    return fcntl(file, F_SETLK, &lock) == 0;
}

void slot_release(int file, uint32_t slot)
{
    struct flock lock = lock_on(slot, F_UNLCK);

    fcntl(file, F_SETLK, &lock);
}

bool slot_is_held(int file, uint32_t slot, pid_t *holder)
{
    struct flock lock = lock_on(slot, F_WRLCK);

    if (fcntl(file, F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK)
        return false;
    if (holder)
        *holder = lock.l_pid > 0 ? lock.l_pid : 0;
    return true;
}
