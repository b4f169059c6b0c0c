#include "hosting/login/login.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "hosting/players/launch_env.h"
#include "hosting/server/programs.h"
#include "util/complain.h"

#define KEY_METHOD "publickey "

enum {
    NETWORK_BYTES = 8,
    MAPPED_IPV4_AT = 12,
    ANSWER_BYTES = 256,
};

void caller_address(const char *connection, struct text *address)
{
    struct text peer = TEXT_OF_SIZE(ADDRESS_BYTES);
    char spelled[INET6_ADDRSTRLEN] = "unknown";
    struct in_addr four;
    struct in6_addr six;

    text_add(&peer, "%.*s", (int)strcspn(connection, " %"), connection);
    if (inet_pton(AF_INET, peer.bytes, &four) == 1) {
        inet_ntop(AF_INET, &four, spelled, sizeof spelled);
    } else if (inet_pton(AF_INET6, peer.bytes, &six) == 1 && IN6_IS_ADDR_V4MAPPED(&six)) {
        inet_ntop(AF_INET, six.s6_addr + MAPPED_IPV4_AT, spelled, sizeof spelled);
    } else if (inet_pton(AF_INET6, peer.bytes, &six) == 1) {
        memset(six.s6_addr + NETWORK_BYTES, 0, sizeof six.s6_addr - NETWORK_BYTES);
        inet_ntop(AF_INET6, &six, spelled, sizeof spelled);
    }
    text_add(address, "%s", spelled);
}

void caller_read(struct caller *caller)
{
    const char *connection = getenv("SSH_CONNECTION");
    const char *methods = getenv("SSH_USER_AUTH");
    FILE *file = connection && methods ? fopen(methods, "r") : NULL;
    bool found = file && fgets(caller->method, sizeof caller->method, file);

    if (file)
        fclose(file);
    if (!found)
        die("session is for sshd to run, with \"ExposeAuthInfo yes\": see try and config");
    struct text address = text_in(caller->address, sizeof caller->address);
    caller_address(connection, &address);
}

/* ssh-keygen answers "BITS SHA256:BASE64 COMMENT (TYPE)". */
static void identify_key(const char *key, struct caller *caller)
{
    struct text answer = TEXT_OF_SIZE(ANSWER_BYTES);
    const struct host_path ssh_keygen = find_openssh("ssh-keygen", "openssh-client");
    const char *const argv[] = {ssh_keygen.text, "-l", "-E", "sha256", "-f", "-", NULL};
    char *fingerprint = program_run(argv, key, &answer) ? strstr(answer.bytes, "SHA256:") : NULL;
    if (fingerprint)
        snprintf(caller->fingerprint, sizeof caller->fingerprint, "%.*s",
                 (int)strcspn(fingerprint, " "), fingerprint);
    if (!player_from_fingerprint(&caller->player, HOST_FOLDER, caller->fingerprint))
        die("cannot read your key: %s", answer.bytes);
}

void caller_identify(struct caller *caller)
{
    if (text_starts_with(caller->method, KEY_METHOD))
        identify_key(caller->method + strlen(KEY_METHOD), caller);
    else
        caller->player = player_as_guest(HOST_FOLDER, time(NULL), getpid());
}
