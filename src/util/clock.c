#include "util/clock.h"

#include <time.h>

static int64_t nanoseconds_on(clockid_t clock)
{
    struct timespec now = {0};

    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t clock_nanoseconds(void)
{
    return nanoseconds_on(CLOCK_MONOTONIC);
}

int64_t clock_thread_nanoseconds(void)
{
    return nanoseconds_on(CLOCK_THREAD_CPUTIME_ID);
}

int64_t clock_milliseconds(void)
{
    return clock_nanoseconds() / 1000000;
}

void clock_sleep(int32_t microseconds)
{
    nanosleep(&(struct timespec){.tv_nsec = microseconds * 1000L}, NULL);
}
