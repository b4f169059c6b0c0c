#include "support/folder.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/test.h"

struct path folder_make(void)
{
    struct path folder = {"/tmp/shufflecrypt-test-XXXXXX"};

    assert_non_null(mkdtemp(folder.text));
    return folder;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place)
{
    (void)about, (void)kind, (void)place;
    return remove(path);
}

void folder_remove(const struct path *folder)
{
    assert_int_equal(nftw(folder->text, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT), 0);
}

struct path path_in(const struct path *folder, const char *name)
{
    struct path path;
    const int length = snprintf(path.text, sizeof path.text, "%s/%s", folder->text, name);

    assert_in_range(length, 1, sizeof path.text - 1);
    return path;
}

int folder_setup(void **state)
{
    struct path *folder = malloc(sizeof *folder);

    if (folder == NULL)
        return -1;
    *folder = folder_make();
    *state = folder;
    return 0;
}

int folder_teardown(void **state)
{
    folder_remove(*state);
    free(*state);
    return 0;
}

void file_write(const struct path *path, const void *bytes, size_t length)
{
    struct path above = *path;

    for (char *slash = strchr(above.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(above.text, 0755);
        *slash = '/';
    }

    FILE *file = fopen(path->text, "wb");

    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

void file_write_text(const struct path *path, const char *text)
{
    file_write(path, text, strlen(text));
}

char *stream_read(FILE *file, size_t *length)
{
    assert_int_equal(fseek(file, 0, SEEK_END), 0);

    const size_t size = (size_t)ftell(file);
    char *bytes = calloc(size + 1, 1);

    assert_non_null(bytes);
    rewind(file);
    assert_int_equal(fread(bytes, 1, size, file), size);
    if (length != NULL)
        *length = size;
    fclose(file);
    return bytes;
}

char *file_read(const struct path *path, size_t *length)
{
    FILE *file = fopen(path->text, "rb");

    if (file == NULL)
        fail_msg("cannot open %s", path->text);
    return stream_read(file, length);
}
