/* Throw-away folders and whole files. Anything that goes wrong fails the test. */
#ifndef TESTS_SUPPORT_FOLDER_H
#define TESTS_SUPPORT_FOLDER_H

#include <stddef.h>
#include <stdio.h>

struct path {
    char text[512];
};

struct path folder_make(void);
void folder_remove(const struct path *folder);
struct path path_in(const struct path *folder, const char *name);

/* A cmocka fixture: *state points to the struct path of a new folder. */
int folder_setup(void **state);
int folder_teardown(void **state);

/* Makes the folders above the file as needed. */
void file_write(const struct path *path, const void *bytes, size_t length);
void file_write_text(const struct path *path, const char *text);

/* The caller frees the result, which ends in a NUL. `length` may be NULL. */
char *file_read(const struct path *path, size_t *length);

/* The same for an open file, which it closes. */
char *stream_read(FILE *file, size_t *length);

#endif
