/* Memory that is always granted: running out ends the program, with a complaint. */
#ifndef CMD_SIM_MEMORY_H
#define CMD_SIM_MEMORY_H

#include <stddef.h>

#include "engine/scratch.h"

/* For the result of any other call that gives NULL when memory runs out. */
void *memory_granted(void *memory);

/* As scratch_new, calloc and reallocarray. */
struct scratch *memory_scratch(void);
void *memory_allocate(size_t count, size_t size);
void *memory_reallocate(void *memory, size_t count, size_t size);

#endif
