/* Allocation that never returns NULL. Running out of memory ends the program with an error. */
#ifndef CMD_SIM_MEMORY_H
#define CMD_SIM_MEMORY_H

#include <stddef.h>

#include "engine/scratch.h"

/* For the result of any other call that gives NULL when memory runs out. */
void *memory_granted(void *memory);

/* As scratch_new and calloc. */
struct scratch *memory_scratch(void);
void *memory_allocate(size_t count, size_t size);

/* Makes room for one more in a list that began as NULL and now holds `count`. */
void *memory_grow(void *list, size_t count, size_t size);

#endif
