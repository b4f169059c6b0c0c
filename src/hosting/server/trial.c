#include "hosting/server/trial.h"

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

static bool or_complain(bool succeeded, struct host_path spot)
{
    if (!succeeded)
        complain("cannot make %s: %s; choose another --dir", spot.path, strerror(errno));
    return succeeded;
}

static bool choose_folder(const char *chosen, struct host_path *folder)
{
    if (chosen) {
        *folder = host_path_at("%s", chosen);
        return true;
    }
    store_find_data_home(text_in(folder->path, sizeof folder->path), "shufflecrypt-host");
    if (folder->path[0] == '\0')
        complain("HOME is not set: name a folder with --dir");
    return folder->path[0] != '\0';
}

static bool make_folders(struct host_path *folder)
{
    for (const char *slash = folder->path; *slash && (slash = strchr(slash + 1, '/'));)
        host_path_make_folder(host_path_at("%.*s", (int)(slash - folder->path), folder->path));
    char *resolved = host_path_make_folder(*folder) ? realpath(folder->path, NULL) : NULL;
    if (!or_complain(resolved != NULL, *folder))
        return false;
    *folder = host_path_at("%s", resolved);
    free(resolved);
    return policy_can_quote(folder->path);
}

/* `session` runs the game as this folder's owner. */
static bool make_data(struct host_path data)
{
    if (mkdir(data.path, S_IRWXU) != 0)
        return or_complain(errno == EEXIST && access(data.path, W_OK) == 0, data);
    if (geteuid() != 0)
        return true;
    const struct passwd *nobody = getpwnam("nobody");
    if (nobody && lchown(data.path, nobody->pw_uid, nobody->pw_gid) == 0)
        return true;
    rmdir(data.path);
    complain("cannot give %s to the account nobody: run try as an ordinary user", data.path);
    return false;
}

/* A folder that was there already may have another owner, so its games make players/. */
static bool make_host(struct host_path data)
{
    const bool existed = host_path_exists(data);

    return make_data(data) && (existed || make_data(host_path_at("%s/players", data.path)));
}

static bool make_key(const struct toolkit *toolkit, struct host_path key)
{
    const char *const argv[] = {
        toolkit->ssh_keygen.path, "-q", "-t", "ed25519", "-N", "", "-C", "", "-f", key.path, NULL};
    struct text answer = TEXT_OF_SIZE(ANSWER_BYTES);

    if (host_path_exists(key) || program_ask(argv, "", &answer))
        return true;
    complain("cannot make %s: %s", key.path, answer.bytes);
    return false;
}

static bool write_known_hosts(const struct trial *trial, uint32_t port)
{
    struct host_path public_key = host_path_at("%s.pub", trial->host_key.path);
    struct text line = TEXT_OF_SIZE(ANSWER_BYTES);
    char key[ANSWER_BYTES];

    if (!note_read(public_key, key, sizeof key)) {
        complain("cannot read %s: remove %s, and a new pair is made", public_key.path,
                 trial->host_key.path);
        return false;
    }
    text_add(&line, "[127.0.0.1]:%" PRIu32 ",127.0.0.1 %s", port, key);
    return or_complain(note_write(trial->known_hosts, line.bytes), trial->known_hosts);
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
static bool prepare_for_root(struct trial *trial, const struct toolkit *toolkit)
{
    struct stat game;

    if (stat(toolkit->game.path, &game) == 0 && !(game.st_mode & S_IXOTH)) {
        complain("the account nobody may not run the game: chmod o+rx %s", toolkit->game.path);
        return false;
    }
    mkdir("/run/sshd", S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH);
    trial->uses_pam = root_is_locked();
    if (trial->uses_pam && !sshd_accepts(toolkit, "UsePAM yes")) {
        complain("root is locked, and %s has no PAM to let it in: run try as an ordinary user",
                 toolkit->sshd.path);
        return false;
    }
    return true;
}

bool trial_prepare(struct trial *trial, const struct toolkit *toolkit, const char *folder,
                   uint32_t port)
{
    *trial = (struct trial){.gives_terminals = can_give_terminals()};
    if (!choose_folder(folder, &trial->folder) || !make_folders(&trial->folder))
        return false;
    trial->data = host_path_at("%s/" TRIAL_DATA, trial->folder.path);
    trial->host_key = host_path_at("%s/host_key", trial->folder.path);
    trial->player_key = host_path_at("%s/player_key", trial->folder.path);
    trial->known_hosts = host_path_at("%s/known_hosts", trial->folder.path);
    return make_host(trial->data) && make_key(toolkit, trial->host_key) &&
           make_key(toolkit, trial->player_key) && write_known_hosts(trial, port) &&
           (geteuid() != 0 || prepare_for_root(trial, toolkit));
}
