#include "hosting/players/presence.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "hosting/folder/path.h"

/* Byte 0 is locked while a row is being chosen. Row N is held by locking byte N + 1. */
static uint32_t byte_of_row(uint32_t row)
{
    return row + 1;
}

static bool read_row(int file, uint32_t row, struct seat *seat)
{
    if (pread(file, seat, sizeof *seat, (off_t)(row * sizeof *seat)) != (ssize_t)sizeof *seat)
        return false;
    seat->address[sizeof seat->address - 1] = '\0';
    seat->player[sizeof seat->player - 1] = '\0';
    return true;
}

static enum seat_result choose_row(int file, const struct seat *seat, uint32_t most,
                                   uint32_t most_for_address)
{
    uint32_t seated = 0;
    uint32_t neighbours = 0;
    uint32_t vacant = UINT32_MAX;
    uint32_t row = 0;

    for (struct seat other; read_row(file, row, &other); row++) {
        if (lock_is_held(file, byte_of_row(row), NULL)) {
            seated++;
            neighbours += strcmp(other.address, seat->address) == 0;
        } else if (row < vacant) {
            vacant = row;
        }
    }
    if (seated >= most)
        return SEAT_HOST_FULL;
    if (neighbours >= most_for_address)
        return SEAT_ADDRESS_FULL;
    if (vacant < row)
        row = vacant;
    errno = ENOSPC; /* the cause of a short write */
    if (pwrite(file, seat, sizeof *seat, (off_t)(row * sizeof *seat)) != (ssize_t)sizeof *seat)
        return SEAT_FAILED;
    return lock_try(file, byte_of_row(row)) ? SEAT_TAKEN : SEAT_FAILED;
}

enum seat_result seat_take(const char *host, const struct seat *seat, uint32_t most,
                           uint32_t most_for_address)
{
    int file = lock_acquire(host_path_at("%s/seats", host));

    if (file < 0)
        return SEAT_FAILED;
    enum seat_result result = choose_row(file, seat, most, most_for_address);
    if (result == SEAT_TAKEN)
        lock_release(file, 0);
    else
        lock_file_close(file);
    return result;
}

bool seats_visit(const char *host,
                 void (*visit)(void *context, const struct seat *seat, pid_t process),
                 void *context)
{
    int file = open(host_path_at("%s/seats", host).text, O_RDONLY);
    struct seat seat;

    if (file < 0)
        return errno == ENOENT;
    for (uint32_t row = 0; read_row(file, row, &seat); row++) {
        pid_t process = 0;

        if (lock_is_held(file, byte_of_row(row), &process))
            visit(context, &seat, process);
    }
    close(file);
    return true;
}
