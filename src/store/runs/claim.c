#include "store/runs/claim.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "store/disk.h"

enum {
    TRIES_MAX = 1000,
};

struct store_path claim_path(const struct store *store, const char *name)
{
    return store_file_in(store, CLAIMS_FOLDER, name);
}

/* NFS keeps a link to a replaced file, so the old claim is marked by giving it a length. */
static int replace_claim(const struct store *store, int old, const char *path, struct fault *fault)
{
    struct text name = TEXT_OF_SIZE(32);

    disk_write(old, "\n", 1);
    text_add(&name, ".taking-%ld", (long)getpid());

    struct store_path fresh = claim_path(store, name.bytes);
    int claim = disk_open(fresh.text, O_RDWR | O_CREAT, fault);
    if (claim < 0 || (disk_lock(claim, LOCK_EX) && rename(fresh.text, path) == 0))
        return claim;
    disk_close(claim, false, path, fault);
    unlink(fresh.text);
    return -1;
}

/* A shared lock is only claim_is_held at work, so wait for it. An exclusive one is a player. */
static bool lock_unless_held(int claim)
{
    for (uint32_t tries = 0; tries < TRIES_MAX; tries++) {
        if (flock(claim, LOCK_EX | LOCK_NB) == 0)
            return true;
        if (flock(claim, LOCK_SH | LOCK_NB) != 0)
            return false;
        flock(claim, LOCK_UN);
        disk_pause();
    }
    errno = EWOULDBLOCK;
    return false;
}

/* Without locks we cannot tell whether the run is being played, so always take it over. */
static int take_without_lock(const struct store *store, int old, const char *path)
{
    const int claim = replace_claim(store, old, path, &(struct fault){0});

    /* A run in a folder that cannot be written must still resume. */
    if (claim < 0)
        return old;
    close(old);
    return claim;
}

int claim_take(const struct store *store, const char *name, enum claim how, struct fault *fault)
{
    struct store_path path = claim_path(store, name);
    int claim = disk_open(path.text, O_RDWR | O_CREAT, fault);

    /* NFS locks only a file that is open for writing, yet a read-only run must still resume. */
    if (claim < 0)
        claim = open(path.text, O_RDONLY | O_CLOEXEC);
    if (claim < 0)
        return -1;

    bool locked = lock_unless_held(claim);
    if (locked && !disk_was_replaced(claim, path.text))
        return claim;
    if (!locked && disk_lacks_locks(errno))
        return take_without_lock(store, claim, path.text);
    if (!locked && errno != EWOULDBLOCK && errno != ESTALE) {
        disk_close(claim, false, path.text, fault);
        return -1;
    }

    int taken = -1;
    if (how == CLAIM_TAKE_OVER)
        taken = replace_claim(store, claim, path.text, fault);
    else
        fault_set(fault, FAULT_BUSY, store_recording(store, name).text, 0,
                  "another copy of the game is playing this run");
    close(claim);
    return taken;
}

bool claim_seems_taken(int claim)
{
    struct stat status;

    return fstat(claim, &status) != 0 || status.st_nlink == 0 || status.st_size != 0;
}

bool claim_is_held(const struct store *store, const char *name)
{
    int claim = open(claim_path(store, name).text, O_RDONLY | O_CLOEXEC);

    if (claim < 0)
        return false;

    bool held = flock(claim, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(claim);
    return held;
}

void claim_remove(const struct store *store, const char *name)
{
    unlink(claim_path(store, name).text);
}
