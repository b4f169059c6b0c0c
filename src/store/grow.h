/* Arrays that grow at their end. */
#ifndef STORE_GROW_H
#define STORE_GROW_H

#include <stdlib.h>

/*
 * Gives a block of at least `bytes` with the same contents, and updates `capacity`. When memory
 * runs out it gives NULL, and the old block stays valid.
 */
static inline void *grow(void *block, size_t *capacity, size_t bytes)
{
    if (bytes <= *capacity)
        return block;
    block = realloc(block, bytes + bytes / 2);
    if (block != NULL)
        *capacity = bytes + bytes / 2;
    return block;
}

#endif
