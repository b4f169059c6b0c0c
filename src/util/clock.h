/* Time that only moves forward, from an arbitrary start. */
#ifndef UTIL_CLOCK_H
#define UTIL_CLOCK_H

#include <stdint.h>

#define NO_DEADLINE INT64_MAX

int64_t clock_nanoseconds(void);
int64_t clock_milliseconds(void);

/* For less than a second. A signal cuts it short. */
void clock_sleep(int32_t microseconds);

static inline int64_t clock_sooner(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

/* The processor time that this thread has used. */
int64_t clock_thread_nanoseconds(void);

#endif
