#include "store/runs/journal.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/disk.h"
#include "store/grow.h"

bool journal_reserve(struct journal *journal, size_t more)
{
    char *bytes = grow(journal->bytes, &journal->capacity, journal->length + more);

    if (bytes != NULL)
        journal->bytes = bytes;
    return bytes != NULL;
}

void journal_add(struct journal *journal, const char *text)
{
    size_t length = strlen(text);

    memcpy(journal->bytes + journal->length, text, length);
    journal->length += length;
}

bool journal_write(struct journal *journal)
{
    if (journal->rewind && lseek(journal->file, (off_t)journal->offset, SEEK_SET) < 0)
        return false;
    journal->rewind = false;
    journal->written += disk_write(journal->file, journal->bytes + journal->written,
                                   journal->length - journal->written);
    return journal->written == journal->length;
}

/* After a failed fsync the kernel may drop the dirty pages, so everything must be written again. */
bool journal_flush(struct journal *journal)
{
    if (!disk_flush(journal->file)) {
        journal->written = 0;
        journal->rewind = true;
        return false;
    }
    journal->offset += journal->length;
    journal->length = journal->written = 0;
    return true;
}

bool journal_close(struct journal *journal)
{
    free(journal->bytes);
    return journal->file < 0 || close(journal->file) == 0;
}
