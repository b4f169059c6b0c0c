/*
 * A search's memory of the states that it has tried. It holds whole keys and forgets the older
 * of two that collide, so a small one costs time but never changes an answer.
 */
#ifndef ENGINE_SCRATCH_H
#define ENGINE_SCRATCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SCRATCH_KEY_BYTES = 30,
    SCRATCH_DEFAULT_SLOTS = 8192,
};

struct scratch;

/* Takes at least one slot. NULL when memory runs out. One thread uses a scratch at a time. */
struct scratch *scratch_new(uint16_t slots);
void scratch_free(struct scratch *scratch);

/* Forgets every key, in constant time. */
void scratch_forget(struct scratch *scratch);

/* Notes a key of SCRATCH_KEY_BYTES, and says whether it is new. */
bool scratch_visit(struct scratch *scratch, const void *key);

#endif
