#include "engine/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "engine/random.h"

struct entry {
    uint16_t slot;
    uint8_t key[];
};

/*
 * A sparse set: a slot is in use only if it and an entry below `used` point to each other. So
 * forgetting is free, and a short search touches a few pages instead of the whole table.
 */
struct scratch {
    uint32_t slot_count;
    uint32_t used;
    size_t key_size;
    size_t entry_size;
    uint8_t *entries;
    uint16_t entry_in_slot[];
};

struct scratch *scratch_new(uint16_t slots)
{
    struct scratch *const scratch = calloc(1, sizeof *scratch + slots * sizeof(uint16_t));
    uint8_t *const entries = malloc(slots * (sizeof(struct entry) + SCRATCH_KEY_BYTES_MAX));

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

void scratch_reset(struct scratch *scratch, size_t key_size)
{
    scratch->used = 0;
    scratch->key_size = key_size;
    scratch->entry_size = sizeof(struct entry) + key_size + key_size % _Alignof(struct entry);
}

static struct entry *entry_at(const struct scratch *scratch, uint32_t index)
{
    return (void *)(scratch->entries + index * scratch->entry_size);
}

/* Byte order changes which keys collide, which only changes the time taken. */
static uint64_t hash_of_key(const uint8_t *key, size_t size)
{
    uint64_t hash = 0, word = 0;

    for (; size >= sizeof word; key += sizeof word, size -= sizeof word) {
        memcpy(&word, key, sizeof word);
        hash = hash_add(hash, word);
    }
    for (word = 0; size > 0; size--)
        word = word << 8 | *key++;
    return hash_add(hash, word);
}

bool scratch_visit(struct scratch *scratch, const void *key)
{
    const size_t size = scratch->key_size;
    const uint16_t slot = (uint16_t)hash_below(hash_of_key(key, size), scratch->slot_count);
    uint32_t index = scratch->entry_in_slot[slot];

    if (index >= scratch->used || entry_at(scratch, index)->slot != slot)
        index = scratch->used++;
    else if (memcmp(entry_at(scratch, index)->key, key, size) == 0)
        return false;
    scratch->entry_in_slot[slot] = (uint16_t)index;
    entry_at(scratch, index)->slot = slot;
    memcpy(entry_at(scratch, index)->key, key, size);
    return true;
}
