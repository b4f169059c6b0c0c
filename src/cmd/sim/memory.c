#include "cmd/sim/memory.h"

#include <stdint.h>
#include <stdlib.h>

#include "util/complain.h"

void *memory_granted(void *memory)
{
    if (memory == NULL) {
        complain("out of memory; try a smaller range of seeds, or fewer jobs");
        exit(EXIT_FAILED);
    }
    return memory;
}

struct scratch *memory_scratch(void)
{
    return memory_granted(scratch_new(SCRATCH_DEFAULT_SLOTS));
}

void *memory_allocate(size_t count, size_t size)
{
    return memory_granted(calloc(count > 0 ? count : 1, size));
}

void *memory_reallocate(void *memory, size_t count, size_t size)
{
    return memory_granted(count <= SIZE_MAX / size ? realloc(memory, count * size) : NULL);
}
