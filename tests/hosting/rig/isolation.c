#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "hosting/rig/isolation.h"

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sched.h>
#include <sys/mount.h>
#endif

#include "support/process.h"
#include "support/test.h"
#include "util/text.h"

#define SYSTEM_PATH "/usr/sbin:/usr/bin:/sbin:/bin"

void shell(const char *line)
{
    struct finished run = process_run(LIST("sh", "-ec", line), NULL, NULL);

    if (run.status != 0)
        fail_msg("%s: exit %d\n%s%s", line, run.status, run.out, run.err);
    finished_free(&run);
}

bool has_program(const char *name)
{
    struct finished run = process_run(LIST("sh", "-c", "command -v \"$0\"", name), NULL, NULL);
    bool found = run.status == 0;

    finished_free(&run);
    return found;
}

#ifdef __linux__
static bool cover(const char *folder)
{
    return mount("tmpfs", folder, "tmpfs", 0, "mode=755") == 0;
}

static const char *make_namespace(void)
{
    if (unshare(CLONE_NEWNS) != 0 || mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0)
        return "the right to make a mount namespace";
    if (!cover("/run") || !cover("/var/log") || mkdir("/run/upper", 0755) != 0 ||
        mkdir("/run/work", 0755) != 0 ||
        mount("overlay", "/etc", "overlay", 0,
              "lowerdir=/etc,upperdir=/run/upper,workdir=/run/work") != 0 ||
        mount("devpts", "/dev/pts", "devpts", 0, "newinstance,gid=5,mode=620,ptmxmode=666") != 0)
        return "tmpfs, overlay and devpts mounts";
    return NULL;
}
#else
static const char *make_namespace(void)
{
    return "Linux's mount namespaces";
}
#endif

/* A build with OpenSSH's own defaults confines itself in /var/empty. */
static void prefer_openssh_in(const char *folder)
{
    struct text path = TEXT_OF_SIZE(PATH_MAX);

    shell("test -x \"$OPENSSH_DIR/sshd\" || { echo 'OPENSSH_DIR holds no sshd'; false; }\n"
          "mkdir /run/var-upper /run/var-work\n"
          "mount -t overlay -o lowerdir=/var,upperdir=/run/var-upper,workdir=/run/var-work "
          "overlay /var\n"
          "mkdir -p /var/empty");
    text_add(&path, "%s:" SYSTEM_PATH, folder);
    setenv("PATH", path.bytes, 1);
}

static const char *enter(void)
{
    if (geteuid() != 0)
        return "root";
    setenv("PATH", SYSTEM_PATH, 1);
    if (!has_program("sshd") || !has_program("ssh"))
        return "OpenSSH's server and client";
    const char *lacking = make_namespace();
    if (lacking != NULL)
        return lacking;
    umask(022);
    const char *openssh = getenv("OPENSSH_DIR");
    if (openssh != NULL)
        prefer_openssh_in(openssh);
    setenv("PROGRAMS", BUILD_DIR, 1);
    shell("mkdir " INSTALLED " /run/root-home\n"
          "install \"$PROGRAMS/shufflecrypt\" \"$PROGRAMS/shufflecrypt-host\" " INSTALLED "\n"
          "sed -i '/^root:/s|:[^:]*:\\([^:]*\\)$|:/run/root-home:\\1|' /etc/passwd");
    return NULL;
}

const char *isolation_enter(void)
{
    static bool tried;
    static const char *lacking;

    if (!tried)
        lacking = enter();
    tried = true;
    return lacking;
}

void isolate_or_skip(void)
{
    const char *lacking = isolation_enter();

    if (lacking != NULL) {
        print_message("# this test needs %s\n", lacking);
        skip();
    }
}
