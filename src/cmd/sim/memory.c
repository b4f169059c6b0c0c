#include "cmd/sim/common.h"

#include <stdint.h>
#include <stdlib.h>

#include "util/complain.h"

static void *memory_granted(void *memory)
{
    if (memory == NULL)
        die("out of memory; try a smaller range of seeds, or fewer jobs");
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

/* A list doubles whenever its length is a power of two, so its capacity need not be stored. */
void *memory_grow(void *list, size_t count, size_t size)
{
    if ((count & (count - 1)) != 0)
        return list;
    return memory_granted(
        count < SIZE_MAX / 2 / size ? realloc(list, (count > 0 ? 2 * count : 1) * size) : NULL);
}
