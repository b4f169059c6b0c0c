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
    SCRATCH_KEY_WORDS_MAX = 11,
    SCRATCH_DEFAULT_SLOTS = 8192,
};

struct scratch;

/* Takes at least one slot. NULL when memory runs out. One thread uses a scratch at a time. */
struct scratch *scratch_new(uint16_t slots);
void scratch_free(struct scratch *scratch);

/* Starts a search whose keys have this many words, and forgets all earlier keys in constant time.
 */
void scratch_reset(struct scratch *scratch, size_t key_words);

/* Notes a key, and says whether it is new. */
bool scratch_visit(struct scratch *scratch, const uint64_t *key);

#endif
