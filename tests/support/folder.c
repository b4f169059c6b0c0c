#include "support/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/test.h"

struct path folder_make(void)
{
    struct path folder = {"/tmp/shufflecrypt-test-XXXXXX"};

    assert_non_null(mkdtemp(folder.text));
    return folder;
}

/* Never enters a mount. nftw's FTW_MOUNT would also skip files, whose device differs on overlayfs.
 */
static void remove_tree(int above, const char *name, dev_t device)
{
    struct stat about;

    assert_int_equal(fstatat(above, name, &about, AT_SYMLINK_NOFOLLOW), 0);
    if (S_ISDIR(about.st_mode) && about.st_dev == device) {
        DIR *const listing = fdopendir(openat(above, name, O_RDONLY | O_DIRECTORY));

        assert_non_null(listing);
        for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
            if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
                remove_tree(dirfd(listing), entry->d_name, device);
        }
        closedir(listing);
    }
    assert_int_equal(unlinkat(above, name, S_ISDIR(about.st_mode) ? AT_REMOVEDIR : 0), 0);
}

void folder_remove(const struct path *folder)
{
    struct stat about;

    assert_int_equal(lstat(folder->text, &about), 0);
    remove_tree(AT_FDCWD, folder->text, about.st_dev);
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
