#include "hosting/players/presence.h"

#include <stdio.h>
#include <string.h>

#include "hosting/folder/path.h"
#include "util/lines.h"

static uint32_t count_lines(FILE *file, const char *address)
{
    struct lines lines = {.file = file};
    uint32_t count = 0;

    while (lines_next(&lines) == LINE_READ)
        count += strcmp(lines.text, address) == 0;
    return count;
}

/* The first line is the day, and each of the others is an address. */
static enum newcomer_result add_line(struct host_path list, const char *address, uint32_t day,
                                     uint32_t most)
{
    if (note_read_number(list) != day && !note_write_number(list, day))
        return NEWCOMER_FAILED;
    FILE *file = fopen(list.text, "r+");
    if (!file)
        return NEWCOMER_FAILED;
    enum newcomer_result result = NEWCOMER_COUNTED;
    if (count_lines(file, address) >= most)
        result = NEWCOMER_ONE_TOO_MANY;
    else if (fseek(file, 0, SEEK_END) != 0 || fprintf(file, "%s\n", address) < 0)
        result = NEWCOMER_FAILED;
    return fclose(file) == 0 ? result : NEWCOMER_FAILED;
}

enum newcomer_result newcomer_count(const char *host, const char *address, uint32_t day,
                                    uint32_t most)
{
    int lock = lock_acquire(host_path_at("%s/newcomers.lock", host));

    if (lock < 0)
        return NEWCOMER_FAILED;
    enum newcomer_result result = add_line(host_path_at("%s/newcomers", host), address, day, most);
    lock_file_close(lock);
    return result;
}
