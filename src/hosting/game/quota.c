#include "hosting/game/hosted_game.h"

#include <inttypes.h>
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

bool quota_allows_run(const struct launch_env *launch, struct text *why, bool *own_is_full)
{
    const struct usage usage = usage_measure(&launch->player);

    *own_is_full = own_left(launch, usage) == 0;
    if (*own_is_full)
        text_add(why, "Your runs fill the %" PRIu32 " KiB that this host allows you.",
                 launch->own_disk_kib);
    else if (total_left(launch, usage) == 0)
        text_add(why, "This host has no disk left for new runs. Tell its administrator.");
    return why->length == 0;
}

/* The grace is not added to the recording's size, or each login would grant it again. */
uint64_t quota_for_recording(const struct launch_env *launch, const char *recording)
{
    const struct usage usage = usage_measure(&launch->player);
    const uint64_t own = own_left(launch, usage);
    const uint64_t total = total_left(launch, usage);
    struct stat status;
    const uint64_t bytes = (stat(recording, &status) == 0 ? (uint64_t)status.st_size : 0) +
                           (own < total ? own : total);

    return bytes > GRACE_BYTES ? bytes : GRACE_BYTES;
}
