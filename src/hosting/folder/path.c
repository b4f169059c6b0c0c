#include "hosting/folder/path.h"

#include <errno.h>
#include <ftw.h>
#include <grp.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "util/complain.h"
#include "util/lines.h"
#include "util/text.h"

enum {
    OPEN_FOLDERS_MAX = 8,
    NUMBER_BYTES = 24,
};

struct host_path host_path_at(const char *format, ...)
{
    struct host_path path = {""};
    struct text text = text_in(path.text, sizeof path.text);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    if (text.cut)
        text_clear(&text);
    return path;
}

bool host_path_exists(struct host_path path)
{
    struct stat status;

    return lstat(path.text, &status) == 0;
}

bool host_path_make_folder(struct host_path path)
{
    return mkdir(path.text, 0777) == 0 || errno == EEXIST;
}

bool host_path_touch(struct host_path path)
{
    FILE *file = fopen(path.text, "a");

    return file && fclose(file) == 0;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *where)
{
    (void)status, (void)kind, (void)where;
    return remove(path);
}

bool host_path_remove(struct host_path path)
{
    return nftw(path.text, remove_one, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS) == 0 ||
           errno == ENOENT;
}

bool note_write(struct host_path path, const char *line)
{
    struct host_path draft = host_path_at("%s.%jd", path.text, (intmax_t)getpid());

    unlink(draft.text);
    FILE *file = fopen(draft.text, "wx"); /* never through a link that someone has left there */
    if (!file)
        return false;
    bool written = fprintf(file, "%s\n", line) > 0;
    if (fclose(file) == 0 && written && rename(draft.text, path.text) == 0)
        return true;
    int cause = errno;
    unlink(draft.text);
    errno = cause;
    return false;
}

bool note_read(struct host_path path, char *line, size_t size)
{
    struct lines lines = {.file = fopen(path.text, "r")};

    if (!lines.file)
        return false;
    bool found = lines_next(&lines) == LINE_READ && strlen(lines.text) < size;
    fclose(lines.file);
    if (found)
        memcpy(line, lines.text, strlen(lines.text) + 1);
    return found;
}

bool note_write_number(struct host_path path, uint64_t number)
{
    struct text line = TEXT_OF_SIZE(NUMBER_BYTES);

    text_add(&line, "%" PRIu64, number);
    return note_write(path, line.bytes);
}

uint64_t note_read_number(struct host_path path)
{
    char line[NUMBER_BYTES];
    uint64_t number = 0;

    if (note_read(path, line, sizeof line) && number_parse_wide(line, 0, UINT64_MAX, &number))
        return number;
    return 0;
}

static void become_owner(const char *folder)
{
    struct stat status;
    const struct passwd *owner = stat(".", &status) == 0 ? getpwuid(status.st_uid) : NULL;

    if (!owner || owner->pw_uid == 0)
        die("the game never runs as root: give %s to the account that it should run as", folder);
    if (setgroups(0, NULL) != 0 || setgid(owner->pw_gid) != 0 || setuid(owner->pw_uid) != 0)
        die("cannot become %s: %s", owner->pw_name, strerror(errno));
}

void folder_enter(const char *folder)
{
    if (chdir(folder) != 0)
        die("cannot enter the host's folder, %s: %s; %s", folder, strerror(errno),
            errno == EACCES ? "run this as root" : "--dir names another");
    umask(S_IRWXG | S_IRWXO);
    if (geteuid() == 0)
        become_owner(folder);
}
