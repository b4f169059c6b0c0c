#include "hosting/game/hosted_game.h"

#include <inttypes.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "hosting/folder/usage.h"

enum {
    /* Enough to finish any ordinary run that was under way when the quota ran out. */
    GRACE_BYTES = 64 * KIB,
};

static uint64_t left_of(uint64_t limit, uint64_t used)
{
    return limit > used ? limit - used : 0;
}

static uint64_t own_left(const struct launch_env *launch, struct usage usage)
{
    return left_of((uint64_t)launch->own_disk_kib * KIB, usage.own);
}

static uint64_t total_left(const struct launch_env *launch, struct usage usage)
{
    return left_of((uint64_t)launch->total_disk_mib * MIB, usage.total);
}

bool quota_allows_run(const struct launch_env *launch, struct text *why)
{
    struct usage usage = usage_measure(&launch->player);

    if (own_left(launch, usage) == 0)
        text_add(why,
                 "Your runs fill the %" PRIu32 " KiB that this host allows you. Delete an "
                 "unfinished one, or ask the administrator.",
                 launch->own_disk_kib);
    else if (total_left(launch, usage) == 0)
        text_add(why, "This host has no disk left for new runs. Tell its administrator.");
    else
        return true;
    return false;
}

static uint64_t file_size(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 ? (uint64_t)status.st_size : 0;
}

/* Gives the limit that it replaces. */
static uint64_t limit_files(uint64_t bytes)
{
    struct rlimit limit;

    if (getrlimit(RLIMIT_FSIZE, &limit) != 0)
        return UINT64_MAX;
    uint64_t before = (uint64_t)limit.rlim_cur;
    limit.rlim_cur = bytes < (uint64_t)limit.rlim_max ? (rlim_t)bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
    return before;
}

void quota_enforce(const struct launch_env *launch, const char *recording)
{
    struct usage usage = usage_measure(&launch->player);
    struct store store = player_store(&launch->player);
    uint64_t own = own_left(launch, usage);
    uint64_t total = total_left(launch, usage);
    uint64_t left = own < total ? own : total;

    /* The grace is not added to the recording's size, or each login would grant it again. */
    uint64_t for_recording = file_size(recording) + left;
    uint64_t for_scores = file_size(store_scores(&store).text) + GRACE_BYTES;
    limit_files(for_recording > for_scores ? for_recording : for_scores);
}

uint64_t quota_lift(void)
{
    return limit_files(UINT64_MAX);
}

void quota_restore(uint64_t lifted)
{
    limit_files(lifted);
}
