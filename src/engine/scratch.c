#include "engine/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "engine/random.h"

/* A slot from an earlier era counts as empty. */
struct slot {
    uint8_t key[SCRATCH_KEY_BYTES];
    uint16_t era;
};

struct scratch {
    uint32_t slot_count;
    uint16_t era;
    struct slot slots[];
};

struct scratch *scratch_new(uint32_t slots)
{
    struct scratch *const scratch = calloc(1, sizeof *scratch + slots * sizeof(struct slot));

    if (scratch != NULL) {
        scratch->slot_count = slots;
        scratch->era = 1;
    }
    return scratch;
}

void scratch_free(struct scratch *scratch)
{
    free(scratch);
}

void scratch_forget(struct scratch *scratch)
{
    if (++scratch->era == 0) {
        memset(scratch->slots, 0, scratch->slot_count * sizeof(struct slot));
        scratch->era = 1;
    }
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
    struct slot *const slot = &scratch->slots[hash_below(hash_of_key(key), scratch->slot_count)];

    if (slot->era == scratch->era && memcmp(slot->key, key, SCRATCH_KEY_BYTES) == 0)
        return false;
    memcpy(slot->key, key, SCRATCH_KEY_BYTES);
    slot->era = scratch->era;
    return true;
}
