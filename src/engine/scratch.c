#include "engine/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "engine/random.h"

/*
 * A sparse set: a slot is in use only if it and an entry below `used` point to each other. So
 * forgetting is free, and a short search touches a few pages instead of the whole table.
 */
struct scratch {
    uint32_t slot_count;
    uint32_t used;
    size_t key_words;
    uint16_t *entry_in_slot;
    uint16_t *slot_of_entry;
    uint64_t keys[]; /* by entry */
};

struct scratch *scratch_new(uint16_t slots)
{
    struct scratch *const scratch =
        malloc(sizeof *scratch + slots * sizeof(uint64_t[SCRATCH_KEY_WORDS_MAX]));
    uint16_t *const links = calloc(slots, 2 * sizeof *links);

    if (scratch == NULL || links == NULL) {
        free(scratch);
        free(links);
        return NULL;
    }
    *scratch = (struct scratch){slots, .entry_in_slot = links, .slot_of_entry = links + slots};
    return scratch;
}

void scratch_free(struct scratch *scratch)
{
    if (scratch != NULL)
        free(scratch->entry_in_slot);
    free(scratch);
}

void scratch_reset(struct scratch *scratch, size_t key_words)
{
    scratch->used = 0;
    scratch->key_words = key_words;
}

/* Byte order changes which keys collide, which only changes the time taken. */
static uint16_t slot_for(const struct scratch *scratch, const uint64_t *key)
{
    uint64_t hash = 0;

    for (size_t i = 0; i < scratch->key_words; i++)
        hash = ((hash ^ hash >> 32) + key[i]) * UINT64_C(0x9E3779B97F4A7C15);
    return (uint16_t)hash_below(hash, scratch->slot_count);
}

bool scratch_visit(struct scratch *scratch, const uint64_t *key)
{
    const size_t words = scratch->key_words;
    const uint16_t slot = slot_for(scratch, key);
    const uint16_t entry = scratch->entry_in_slot[slot];

    if (entry >= scratch->used || scratch->slot_of_entry[entry] != slot) {
        memcpy(&scratch->keys[scratch->used * words], key, words * sizeof *key);
        scratch->slot_of_entry[scratch->used] = slot;
        scratch->entry_in_slot[slot] = (uint16_t)scratch->used++;
        return true;
    }

    uint64_t *const kept = &scratch->keys[entry * words];
    uint64_t difference = 0;

    for (size_t i = 0; i < words; i++) {
        difference |= kept[i] ^ key[i];
        kept[i] = key[i];
    }
    return difference != 0;
}
