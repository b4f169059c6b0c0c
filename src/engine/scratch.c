#include "engine/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "engine/random.h"

struct entry {
    uint8_t key[SCRATCH_KEY_BYTES];
    uint16_t slot;
};

/*
 * A sparse set: a slot is in use only if it and an entry below `used` point to each other. So
 * forgetting is free, and a short search touches a few pages instead of the whole table.
 */
struct scratch {
    uint32_t slot_count;
    uint32_t used;
    struct entry *entries;
    uint16_t entry_in_slot[];
};

struct scratch *scratch_new(uint16_t slots)
{
    struct scratch *const scratch = calloc(1, sizeof *scratch + slots * sizeof(uint16_t));
    struct entry *const entries = malloc(slots * sizeof *entries);

    if (scratch == NULL || entries == NULL) {
        free(scratch);
        free(entries);
        return NULL;
    }
    scratch->slot_count = slots;
    scratch->entries = entries;
    return scratch;
}

void scratch_free(struct scratch *scratch)
{
    if (scratch != NULL)
        free(scratch->entries);
    free(scratch);
}

void scratch_forget(struct scratch *scratch)
{
    scratch->used = 0;
}

/* Byte order changes which keys collide, which only changes the time taken. */
static uint64_t hash_of_key(const void *key)
{
    uint64_t words[4] = {0};

    memcpy(words, key, SCRATCH_KEY_BYTES);
    return hash_add(hash_add(words[0], words[1]), hash_add(words[2], words[3]));
}

bool scratch_visit(struct scratch *scratch, const void *key)
{
    const uint16_t slot = (uint16_t)hash_below(hash_of_key(key), scratch->slot_count);
    uint32_t index = scratch->entry_in_slot[slot];

    if (index >= scratch->used || scratch->entries[index].slot != slot)
        index = scratch->used++;
    else if (memcmp(scratch->entries[index].key, key, SCRATCH_KEY_BYTES) == 0)
        return false;
    scratch->entry_in_slot[slot] = (uint16_t)index;
    scratch->entries[index].slot = slot;
    memcpy(scratch->entries[index].key, key, SCRATCH_KEY_BYTES);
    return true;
}
