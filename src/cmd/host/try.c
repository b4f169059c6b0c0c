/* A private server on 127.0.0.1, in the foreground. */
#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cmd/host/subcommand.h"
#include "hosting/server/private_server.h"
#include "hosting/server/programs.h"

enum {
    LOGIN_BYTES = 256,
    ANSWER_BYTES = 1024,
    WORDS_MAX = 96,
    SPARE_CONNECTIONS = 64, /* so that a full host can still say that it is full */
};

/* Gives lines of configuration, which the caller frees. */
static char *write_rules(const struct host_programs *programs, const struct private_server *server,
                         const struct policy *policy)
{
    char *rules = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&rules, &length);

    if (!out)
        die("%s", strerror(errno));
    /* With SHLVL set, bash leaves .bashrc alone on its way to the forced command. */
    fprintf(out,
            "HostKey \"%s\"\n"
            "LogLevel ERROR\n"
            "AuthenticationMethods publickey\n"
            "AuthorizedKeysCommandUser %s\n"
            "KbdInteractiveAuthentication no\n"
            "PermitRootLogin prohibit-password\n"
            "PermitTTY %s\n"
            "SetEnv SHLVL=1\n",
            server->host_key.text, geteuid() == 0 ? "nobody" : policy->account,
            server->gives_terminals ? "yes" : "no");
    if (server->uses_pam)
        fputs("UsePAM yes\n", out);
    sshd_print_rules(programs, policy, out);
    if (fclose(out) != 0)
        die("%s", strerror(errno));
    return rules;
}

/* The rules go on the command line, where no one who can write in DIR could change them. */
static void add_rules(char *rules, const char **argv)
{
    char *rest = NULL;
    size_t count = 0;

    while (argv[count])
        count++;
    for (char *line = strtok_r(rules, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (line[0] == '#')
            continue;
        if (count + 2 >= WORDS_MAX)
            abort();
        argv[count++] = "-o";
        argv[count++] = line;
    }
}

static void announce(const struct private_server *server, const struct policy *policy)
{
    bool spaced = strchr(server->folder.text, ' ') != NULL;

    printf("Shufflecrypt is being served to this machine. In another terminal:\n\n"
           "  ssh %s -o 'UserKnownHostsFile=%s%s%s' %s\n\n"
           "Any key gets in, as its own player. If you have none, add: -i '%s'\n"
           "The players' files are in %s. Ctrl-C stops the server.\n",
           server->gives_terminals ? "-t" : "-T", spaced ? "\"" : "", server->known_hosts.text,
           spaced ? "\"" : "", policy->login, server->player_key.text, server->data.text);
    if (!server->gives_terminals)
        printf("Games are line by line: here sshd can give terminals only when root starts it,\n"
               "since /dev/pts is mounted without the group tty (gid=5).\n");
    fflush(stdout);
}

static void check_and_serve(struct listener *listener, const struct host_programs *programs,
                            const struct private_server *server, const struct policy *policy)
{
    char *rules = write_rules(programs, server, policy);
    const char *argv[WORDS_MAX] = {programs->sshd.text, "-t", "-e", "-f", "/dev/null"};
    const char *const dismiss[] = {programs->self.text, "dismiss", "--dir", server->folder.text,
                                   NULL};
    struct text answer = TEXT_OF_SIZE(ANSWER_BYTES);

    add_rules(rules, argv);
    if (!program_run(argv, "", &answer))
        die("sshd refuses to start: %s", answer.bytes);
    announce(server, policy);
    argv[1] = "-i";
    listener_serve(listener, &(struct listener_config){
                                 .argv = argv,
                                 .most = policy->limits[LIMIT_PLAYERS] + SPARE_CONNECTIONS,
                                 .stop_command = dismiss,
                             });
    free(rules);
}

static void find_account(struct text *account)
{
    const struct passwd *self = getpwuid(geteuid());

    if (!self || strstr(self->pw_shell, "/nologin") || strstr(self->pw_shell, "/false"))
        die("sshd starts the game through your account's shell, and it has none: run try "
            "from an account that can log in, or as root");
    text_add(account, "%s", self->pw_name);
    policy_check_quotable(account->bytes);
}

void host_try(struct host_call *call)
{
    struct text account = TEXT_OF_SIZE(LOGIN_BYTES);
    struct text login = TEXT_OF_SIZE(LOGIN_BYTES);
    struct policy policy = call->policy;
    struct listener listener;
    struct host_programs programs;
    struct private_server server;

    host_programs_find(&programs, call->program);
    find_account(&account);
    listener_open(&listener, policy.port);
    private_server_prepare(&server, &programs, policy.folder, listener.port);
    policy.account = account.bytes;
    policy.hostname = "127.0.0.1";
    policy.port = listener.port;
    policy.folder = server.data.text;
    sshd_format_login(&policy, &login);
    policy.login = login.bytes;
    check_and_serve(&listener, &programs, &server, &policy);
}

void host_try_defaults(struct policy *policy)
{
    policy->folder = NULL;
    /* Everyone comes from the one address. */
    policy->limits[LIMIT_ADDRESS_CONNECTIONS] = PLAYERS_MAX;
    policy->limits[LIMIT_ADDRESS_KEYS] = PLAYERS_MAX;
}
