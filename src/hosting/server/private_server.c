#include "hosting/server/private_server.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <shadow.h>
#endif

#include "hosting/server/programs.h"
#include "store/store.h"
#include "util/complain.h"

enum {
    ANSWER_BYTES = 512,
};

static _Noreturn void cannot_make(struct host_path path)
{
    die("cannot make %s: %s; choose another --dir", path.text, strerror(errno));
}

/* Makes the folder and its parents, and gives its absolute path. */
static struct host_path make_folder(const char *chosen)
{
    struct host_path folder = host_path_at("%s", chosen ? chosen : "");

    if (!chosen)
        store_find_data_home(text_in(folder.text, sizeof folder.text), "shufflecrypt-host");
    if (!chosen && folder.text[0] == '\0')
        die("HOME is not set: name a folder with --dir");
    for (const char *slash = folder.text; *slash && (slash = strchr(slash + 1, '/'));)
        host_path_make_folder(host_path_at("%.*s", (int)(slash - folder.text), folder.text));
    char *resolved = host_path_make_folder(folder) ? realpath(folder.text, NULL) : NULL;
    if (!resolved)
        cannot_make(folder);
    folder = host_path_at("%s", resolved);
    free(resolved);
    policy_check_quotable(folder.text);
    return folder;
}

/* `session` runs the game as this folder's owner. Returns whether the folder is new. */
static bool make_data(struct host_path data)
{
    if (mkdir(data.text, S_IRWXU) != 0) {
        if (errno != EEXIST || access(data.text, W_OK) != 0)
            cannot_make(data);
        return false;
    }
    if (geteuid() != 0)
        return true;
    const struct passwd *nobody = getpwnam("nobody");
    if (nobody && lchown(data.text, nobody->pw_uid, nobody->pw_gid) == 0)
        return true;
    rmdir(data.text);
    die("cannot give %s to the account nobody: run try as an ordinary user", data.text);
}

static void make_key(const struct host_programs *programs, struct host_path key)
{
    const char *const argv[] = {
        programs->ssh_keygen.text, "-q", "-t", "ed25519", "-N", "", "-C", "", "-f", key.text, NULL};
    struct text answer = TEXT_OF_SIZE(ANSWER_BYTES);

    if (!host_path_exists(key) && !program_run(argv, "", &answer))
        die("cannot make %s: %s", key.text, answer.bytes);
}

static void write_known_hosts(const struct private_server *server, uint32_t port)
{
    struct host_path public_key = host_path_at("%s.pub", server->host_key.text);
    struct text line = TEXT_OF_SIZE(ANSWER_BYTES);
    char key[ANSWER_BYTES];

    if (!note_read(public_key, key, sizeof key))
        die("cannot read %s: remove %s, and a new pair is made", public_key.text,
            server->host_key.text);
    text_add(&line, "[127.0.0.1]:%" PRIu32 ",127.0.0.1 %s", port, key);
    if (!note_write(server->known_hosts, line.bytes))
        cannot_make(server->known_hosts);
}

/* sshd gives up a connection if it cannot hand the terminal to the group tty. */
static bool can_give_terminals(void)
{
    const struct group *tty = getgrnam("tty");
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name = master >= 0 ? ptsname(master) : NULL;
    struct stat status;
    bool can = name && stat(name, &status) == 0 &&
               (!tty || status.st_gid == tty->gr_gid || chown(name, getuid(), tty->gr_gid) == 0);

    if (master >= 0)
        close(master);
    return can;
}

static bool root_is_locked(void)
{
#ifdef __linux__
    const struct spwd *root = getspnam("root");

    return root && root->sp_pwdp[0] == '!';
#else
    return false;
#endif
}

/*
 * Root's sshd needs an empty folder to confine itself in. It also refuses a locked account, as root
 * often is, unless PAM decides. Only sshd's own service is sure to exist: any other name falls back
 * on "other", which many systems set to deny everyone.
 */
static void prepare_for_root(struct private_server *server, const struct host_programs *programs)
{
    struct stat game;

    if (stat(programs->game.text, &game) == 0 && !(game.st_mode & S_IXOTH))
        die("the account nobody may not run the game: chmod o+rx %s", programs->game.text);
    mkdir("/run/sshd", S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH);
    server->uses_pam = root_is_locked();
    if (server->uses_pam && !sshd_accepts(programs, "UsePAM yes"))
        die("root is locked, and %s has no PAM to let it in: run try as an ordinary user",
            programs->sshd.text);
}

void private_server_prepare(struct private_server *server, const struct host_programs *programs,
                            const char *folder, uint32_t port)
{
    *server = (struct private_server){.gives_terminals = can_give_terminals()};
    server->folder = make_folder(folder);
    server->data = host_path_at("%s/" PRIVATE_SERVER_DATA, server->folder.text);
    server->host_key = host_path_at("%s/host_key", server->folder.text);
    server->player_key = host_path_at("%s/player_key", server->folder.text);
    server->known_hosts = host_path_at("%s/known_hosts", server->folder.text);
    /* An existing folder may have another owner, so leave it to the games to make players/ there.
     */
    if (make_data(server->data))
        make_data(host_path_at("%s/players", server->data.text));
    make_key(programs, server->host_key);
    make_key(programs, server->player_key);
    write_known_hosts(server, port);
    if (geteuid() == 0)
        prepare_for_root(server, programs);
}
