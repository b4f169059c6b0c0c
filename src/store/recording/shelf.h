/*
 * A list that changes only at its end, and need not stay in memory: its items can be put away in a
 * file that has no name. They are read back through a mapping, so reading cannot fail.
 */
#ifndef STORE_RECORDING_SHELF_H
#define STORE_RECORDING_SHELF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct shelf {
    size_t item_size;
    uint32_t count;
    uint32_t filed; /* the first items, which are in `mapped`; the rest are in `recent` */
    int file;
    uint8_t *mapped, *recent;
    size_t mapped_bytes, recent_bytes;
};

struct shelf shelf_of(size_t item_size);
void shelf_free(struct shelf *shelf);

/* Makes room for one more item, so that shelf_put cannot fail. */
bool shelf_reserve(struct shelf *shelf);

/* Makes `item` the last, at an index up to the count. */
void shelf_put(struct shelf *shelf, uint32_t index, const void *item);

/* Keeps only the first items. */
void shelf_cut(struct shelf *shelf, uint32_t count);

/* The pointer lasts until the shelf is next changed. */
static inline const void *shelf_at(const struct shelf *shelf, uint32_t index)
{
    return index < shelf->filed ? shelf->mapped + index * shelf->item_size
                                : shelf->recent + (index - shelf->filed) * shelf->item_size;
}

/* Once a page of items has gathered, moves them to the folder's disk, if it will take them. */
void shelf_put_away(struct shelf *shelf, const char *folder);

#endif
