/* Caps on memory and processor time, under which a test of a limit fails rather than drags on. */
#ifndef TESTS_STORE_CAPS_H
#define TESTS_STORE_CAPS_H

#include <sys/resource.h>

static inline void cap_memory_and_time(void)
{
    /* The address sanitizer reserves terabytes, so it cannot run under a cap on memory. */
#ifndef __SANITIZE_ADDRESS__
    setrlimit(RLIMIT_AS, &(struct rlimit){32 << 20, 32 << 20});
#endif
    setrlimit(RLIMIT_CPU, &(struct rlimit){120, 120});
}

#endif
