#include "store/recording/shelf.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "store/disk.h"

enum {
    PAGE_BYTES = 4 << 10,
    /* Pages cost nothing until used, and a block this large can be resized without a hole. */
    FIRST_BYTES = 256 << 10,
};

struct shelf shelf_of(size_t item_size)
{
    return (struct shelf){.item_size = item_size, .file = -1};
}

static void unmap(const struct shelf *shelf)
{
    if (shelf->mapped != NULL)
        munmap(shelf->mapped, shelf->mapped_bytes);
}

void shelf_free(struct shelf *shelf)
{
    unmap(shelf);
    free(shelf->recent);
    if (shelf->file >= 0)
        close(shelf->file);
}

static size_t bytes_in_memory(const struct shelf *shelf)
{
    return (shelf->count - shelf->filed) * shelf->item_size;
}

static bool resize_recent(struct shelf *shelf, size_t bytes)
{
    uint8_t *recent = realloc(shelf->recent, bytes);

    if (recent == NULL)
        return false;
    shelf->recent = recent;
    shelf->recent_bytes = bytes;
    return true;
}

bool shelf_reserve(struct shelf *shelf)
{
    return bytes_in_memory(shelf) + shelf->item_size <= shelf->recent_bytes ||
           resize_recent(shelf, shelf->recent == NULL ? FIRST_BYTES : 2 * shelf->recent_bytes);
}

void shelf_cut(struct shelf *shelf, uint32_t count)
{
    shelf->count = count;
    if (shelf->filed > count)
        shelf->filed = count;
}

void shelf_put(struct shelf *shelf, uint32_t index, const void *item)
{
    shelf_cut(shelf, index);
    memcpy(shelf->recent + bytes_in_memory(shelf), item, shelf->item_size);
    shelf->count++;
}

static bool write_recent(struct shelf *shelf, const char *folder)
{
    const size_t bytes = bytes_in_memory(shelf);

    if (shelf->file < 0)
        shelf->file = disk_open_nameless(folder);
    return shelf->file >= 0 &&
           lseek(shelf->file, (off_t)(shelf->filed * shelf->item_size), SEEK_SET) >= 0 &&
           disk_write(shelf->file, (const char *)shelf->recent, bytes) == bytes &&
           disk_flush(shelf->file); /* a disk may say only now that it is full */
}

void shelf_put_away(struct shelf *shelf, const char *folder)
{
    if (bytes_in_memory(shelf) < PAGE_BYTES || !write_recent(shelf, folder))
        return;

    const size_t bytes = shelf->count * shelf->item_size;
    uint8_t *mapped = mmap(NULL, bytes, PROT_READ, MAP_SHARED, shelf->file, 0);
    if (mapped == MAP_FAILED)
        return;
    unmap(shelf);
    shelf->mapped = mapped;
    shelf->mapped_bytes = bytes;
    shelf->filed = shelf->count;
    resize_recent(shelf, PAGE_BYTES + shelf->item_size);
}
