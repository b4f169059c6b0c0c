/* The files of a public host, each alone or all in a script that installs them. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

#include "cmd/host/subcommand.h"
#include "engine/array.h"
#include "hosting/server/programs.h"

#define SERVICE "shufflecrypt-sshd"
#define SETTINGS "/etc/shufflecrypt-host"
#define SSHD_CONFIG SETTINGS "/sshd_config"
#define HOST_KEY SETTINGS "/host_key"
#define SSHD_LINK SETTINGS "/" SERVICE

enum {
    LOGIN_BYTES = 256,
    SPARE_LOGINS = 4,
    /* What the unit allows all of its processes together, in MiB and in tasks. */
    MEMORY_BASE = 256,
    MEMORY_FOR_PLAYER = 16,
    TASKS_BASE = 64,
    TASKS_FOR_PLAYER = 8,
};

/* Turns off as many penalties as this sshd knows, except the one for making it crash. */
static void print_penalties(const struct host_programs *programs)
{
    static const char *const settings[] = {
        "PerSourcePenalties authfail:0 noauth:0 grace-exceeded:0 invaliduser:0",
        "PerSourcePenalties authfail:0 noauth:0 grace-exceeded:0",
    };

    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (sshd_accepts(programs, settings[i])) {
            printf("\n# There is no secret to guess, so one player's slips shut nobody out.\n%s\n",
                   settings[i]);
            return;
        }
    }
}

static void print_methods(const struct host_programs *programs)
{
    if (!sshd_accepts(programs, "UsePAM yes")) {
        complain("warning: %s was built without PAM, so it admits keys but no guests",
                 programs->sshd.text);
        printf("\nAuthenticationMethods publickey\n");
        return;
    }
    printf("\n# Without a key, the PAM service " SERVICE " admits a guest.\n"
           "AuthenticationMethods publickey keyboard-interactive\n"
           "KbdInteractiveAuthentication yes\n"
           "UsePAM yes\n");
    if (sshd_accepts(programs, "PAMServiceName " SERVICE))
        printf("PAMServiceName " SERVICE "\n");
}

static void print_sshd(const struct host_programs *programs, const struct policy *policy)
{
    printf("# For Shufflecrypt's own sshd. Never give it to the system's: it lets anyone in.\n"
           "Port %" PRIu32 "\n",
           policy->port);
    if (policy->listen)
        printf("ListenAddress %s\n", policy->listen);
    printf("HostKey " HOST_KEY "\n"
           "PidFile none\n"
           "PermitRootLogin no\n"
           "AuthorizedKeysCommandUser nobody\n"
           "MaxStartups %" PRIu32 "\n",
           policy->limits[LIMIT_PLAYERS] + SPARE_LOGINS);
    if (sshd_accepts(programs, "PerSourceMaxStartups none"))
        printf("PerSourceMaxStartups %" PRIu32 "\n"
               "PerSourceNetBlockSize 32:64\n",
               policy->limits[LIMIT_ADDRESS_CONNECTIONS] + SPARE_LOGINS);
    print_penalties(programs);
    print_methods(programs);
    sshd_print_rules(programs, policy, stdout);
}

static void print_pam(const struct host_programs *programs, const struct policy *policy)
{
    (void)programs;
    printf("# For Shufflecrypt's own sshd: admits anyone to the game's account, and to no other.\n"
           "auth     requisite  pam_succeed_if.so quiet user = %s\n"
           "auth     required   pam_permit.so\n"
           "account  required   pam_permit.so\n"
           "session  required   pam_permit.so\n"
           "password required   pam_deny.so\n",
           policy->account);
}

static void print_unit(const struct host_programs *programs, const struct policy *policy)
{
    uint32_t players = policy->limits[LIMIT_PLAYERS];

    printf("[Unit]\n"
           "Description=Shufflecrypt over SSH\n"
           "After=network.target\n");
    if (policy->listen)
        printf("# The address must be up before sshd can listen on it.\n"
               "Wants=network-online.target\n"
               "After=network-online.target\n");
    printf("RequiresMountsFor=\"%s\"\n"
           "\n[Service]\n"
           "ExecStartPre=+/bin/mkdir -p /run/sshd\n"
           "# Before 9.8, sshd names its PAM service after the link that it is started by.\n"
           "ExecStart=" SSHD_LINK " -D -e -f " SSHD_CONFIG "\n"
           "ExecReload=/bin/sh -c 'kill -HUP $MAINPID'\n"
           "ExecStop=-\"%s\" dismiss --dir \"%s\"\n"
           "Restart=on-failure\n"
           "# Slow enough that systemd never gives up.\n"
           "RestartSec=5\n"
           "OOMPolicy=continue\n"
           "MemoryMax=%" PRIu32 "M\n"
           "TasksMax=%" PRIu32 "\n"
           "ReadWritePaths=\"%s\"\n",
           policy->folder, programs->self.text, policy->folder,
           MEMORY_BASE + players * MEMORY_FOR_PLAYER, TASKS_BASE + players * TASKS_FOR_PLAYER,
           policy->folder);
    printf("CapabilityBoundingSet=CAP_AUDIT_WRITE CAP_CHOWN CAP_DAC_OVERRIDE CAP_FOWNER CAP_KILL "
           "CAP_NET_BIND_SERVICE CAP_SETGID CAP_SETUID CAP_SYS_CHROOT\n"
           "DevicePolicy=closed\n"
           "DeviceAllow=char-pts rw\n"
           "LockPersonality=yes\n"
           "MemoryDenyWriteExecute=yes\n"
           "NoNewPrivileges=yes\n"
           "PrivateTmp=yes\n"
           "ProtectClock=yes\n"
           "ProtectControlGroups=yes\n"
           "ProtectHome=yes\n"
           "ProtectHostname=yes\n"
           "ProtectKernelLogs=yes\n"
           "ProtectKernelModules=yes\n"
           "ProtectKernelTunables=yes\n"
           "ProtectProc=invisible\n"
           "ProtectSystem=strict\n"
           "RestrictAddressFamilies=AF_INET AF_INET6 AF_NETLINK AF_UNIX\n"
           "RestrictNamespaces=yes\n"
           "RestrictRealtime=yes\n"
           "RestrictSUIDSGID=yes\n"
           "SystemCallArchitectures=native\n"
           "SystemCallErrorNumber=EPERM\n"
           "SystemCallFilter=@system-service chroot seccomp\n"
           "\n[Install]\n"
           "WantedBy=multi-user.target\n");
}

struct config_file {
    const char *name;
    const char *path;
    void (*print)(const struct host_programs *programs, const struct policy *policy);
};

static const struct config_file parts[] = {
    {"sshd", SSHD_CONFIG, print_sshd},
    {"pam", "/etc/pam.d/" SERVICE, print_pam},
    {"unit", "/etc/systemd/system/shufflecrypt-host.service", print_unit},
};

static void print_script(const struct host_programs *programs, const struct policy *policy)
{
    printf("#!/bin/sh\n"
           "# Sets up a public Shufflecrypt host. Read this, run it as root, and then:\n"
           "#   systemctl daemon-reload && systemctl enable --now shufflecrypt-host\n"
           "# Players connect with: ssh -t %s\n"
           "set -eu\n"
           "umask 022\n"
           "account=%s\n"
           "folder='%s'\n"
           "\n# sshd refuses a locked password (!), and needs a shell for the forced command.\n"
           "# The home is root's, so that no game could plant a key there for the system's sshd.\n"
           "id \"$account\" >/dev/null 2>&1 ||\n"
           "    useradd --system --user-group --home-dir " SETTINGS " \\\n"
           "        --shell /bin/sh --password '*' \"$account\"\n"
           "[ \"$(getent passwd \"$account\" | cut -d: -f6-)\" = " SETTINGS ":/bin/sh ] || {\n"
           "    echo \"$account is in use for something else: choose another --account\" >&2\n"
           "    exit 1\n"
           "}\n"
           "[ -e \"$folder\" ] || install -d -m 700 -o \"$account\" \"$folder\" "
           "\"$folder/players\"\n"
           "[ \"$(stat -L -c %%U \"$folder\")\" = \"$account\" ] || {\n"
           "    echo \"$folder is not $account's: chown it, or choose another --dir\" >&2\n"
           "    exit 1\n"
           "}\n"
           "mkdir -p " SETTINGS " /run/sshd\n"
           "ln -sf '%s' " SSHD_LINK "\n"
           "[ -e " HOST_KEY " ] ||\n"
           "    '%s' -q -t ed25519 -N '' -f " HOST_KEY "\n",
           policy->login, policy->account, policy->folder, programs->sshd.text,
           programs->ssh_keygen.text);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        printf("\ncat >%s <<'END'\n", parts[i].path);
        parts[i].print(programs, policy);
        printf("END\n");
    }
    printf("\n" SSHD_LINK " -t -f " SSHD_CONFIG "\n");
}

static const struct config_file *find_part(const char *name)
{
    static const struct config_file script = {.print = print_script};

    if (!name)
        return &script;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strcmp(name, parts[i].name) == 0)
            return &parts[i];
    die_usage("there is no part \"%s\": name sshd, pam or unit, or none for all", name);
}

static void check_policy(const struct policy *policy)
{
    if (policy->folder[0] != '/')
        die_usage("--dir must be an absolute path, such as " PUBLIC_FOLDER);
    if (policy->port == 0)
        die_usage("a public host needs a fixed --port, such as 22");
    if (!policy_can_quote(policy->folder))
        exit(EXIT_WRONG_CALL);
}

/* The unit hides these folders from the service. */
static void warn_if_hidden(const char *path)
{
    static const char *const hidden[] = {"/home/", "/root/", "/tmp/", "/var/tmp/", "/run/user/"};

    for (size_t i = 0; i < COUNT_OF(hidden); i++)
        if (text_starts_with(path, hidden[i]))
            complain("warning: the service cannot see %s: use a place outside %s", path, hidden[i]);
}

void host_config(struct host_call *call)
{
    const struct config_file *part = find_part(call->operand);
    struct text login = TEXT_OF_SIZE(LOGIN_BYTES);
    struct policy policy = call->policy;
    struct host_programs programs;
    struct utsname machine;

    check_policy(&policy);
    if (!policy.hostname)
        policy.hostname = uname(&machine) >= 0 ? machine.nodename : "HOST";
    policy_check_quotable(policy.hostname);
    host_programs_find(&programs, call->program);
    warn_if_hidden(programs.self.text);
    warn_if_hidden(policy.folder);
    sshd_format_login(&policy, &login);
    policy.login = login.bytes;
    part->print(&programs, &policy);
}
