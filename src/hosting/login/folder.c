#include "hosting/login/folder.h"

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "util/complain.h"

static bool become_owner(const char *folder)
{
    struct stat status;
    const struct passwd *owner = stat(".", &status) == 0 ? getpwuid(status.st_uid) : NULL;

    if (!owner || owner->pw_uid == 0) {
        complain("the game never runs as root: give %s to the account that it should run as",
                 folder);
        return false;
    }
    if (setgroups(0, NULL) != 0 || setgid(owner->pw_gid) != 0 || setuid(owner->pw_uid) != 0) {
        complain("cannot exec_program %s: %s", owner->pw_name, strerror(errno));
        return false;
    }
    return true;
}

bool folder_enter(const char *folder)
{
    if (chdir(folder) != 0) {
        complain("cannot enter the host's folder, %s: %s; %s", folder, strerror(errno),
                 errno == EACCES ? "run this as root" : "--dir names another");
        return false;
    }
    umask(S_IRWXG | S_IRWXO);
    return geteuid() != 0 || become_owner(folder);
}
