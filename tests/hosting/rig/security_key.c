/*
 * The formats are those of OpenSSH's PROTOCOL.agent and PROTOCOL.u2f. A real ssh-agent, which holds
 * an ordinary Ed25519 key, does the signing.
 */
#include "hosting/rig/security_key.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"
#include "util/text.h"

#define KEY_TYPE "sk-ssh-ed25519@openssh.com"
#define APPLICATION "ssh:"

enum {
    AGENT_FAILURE = 5,
    AGENT_LIST = 11,
    AGENT_KEYS = 12,
    AGENT_SIGN = 13,
    AGENT_SIGNATURE = 14,
    DIGEST_BYTES = 32,
    PUBLIC_BYTES = 32,
    SIGNATURE_BYTES = 64,
    LIFE_SECONDS = 120,
};

/* No flag of presence, and a counter of 1. */
static const uint8_t untouched[] = {0, 0, 0, 0, 1};

struct message {
    uint8_t bytes[4096];
    size_t length;
};

struct token {
    struct path scratch;
    int signer;
    struct message key; /* the signer's */
};

static void add(struct message *message, const void *bytes, size_t length)
{
    assert_true(length <= sizeof message->bytes - message->length);
    memcpy(message->bytes + message->length, bytes, length);
    message->length += length;
}

static void add_number(struct message *message, size_t number)
{
    add(message, &(uint32_t){htonl((uint32_t)number)}, sizeof(uint32_t));
}

static void add_string(struct message *message, const void *bytes, size_t length)
{
    add_number(message, length);
    add(message, bytes, length);
}

static struct message string_at(const struct message *message, size_t at)
{
    struct message string = {0};
    uint32_t length = 0;

    memcpy(&length, message->bytes + at, sizeof length);
    add(&string, message->bytes + at + sizeof length, ntohl(length));
    return string;
}

static void add_digest(struct message *message, const struct token *token, const void *bytes,
                       size_t length)
{
    const struct path file = path_in(&token->scratch, "digested");

    file_write(&file, bytes, length);
    struct finished run = process_run(LIST("sha256sum", file.text), NULL, NULL);
    for (size_t at = 0; at < DIGEST_BYTES; at++) {
        const char digits[] = {run.out[2 * at], run.out[2 * at + 1], '\0'};

        add(message, &(uint8_t){(uint8_t)strtoul(digits, NULL, 16)}, 1);
    }
    finished_free(&run);
}

static void tell(int peer, const struct message *message)
{
    struct message framed = {0};

    add_string(&framed, message->bytes, message->length);
    assert_int_equal(write(peer, framed.bytes, framed.length), framed.length);
}

static bool hear(int peer, struct message *message)
{
    uint32_t length = 0;

    if (recv(peer, &length, sizeof length, MSG_WAITALL) != sizeof length)
        return false;
    message->length = ntohl(length);
    return message->length <= sizeof message->bytes &&
           recv(peer, message->bytes, message->length, MSG_WAITALL) == (ssize_t)message->length;
}

static struct message ask(int peer, struct message message)
{
    tell(peer, &message);
    assert_true(hear(peer, &message));
    return message;
}

static struct message list_key(const struct token *token)
{
    struct message answer = {{AGENT_KEYS}, 1};
    struct message key = {0};

    add_string(&key, KEY_TYPE, strlen(KEY_TYPE));
    add_string(&key, token->key.bytes + token->key.length - PUBLIC_BYTES, PUBLIC_BYTES);
    add_string(&key, APPLICATION, strlen(APPLICATION));
    add_number(&answer, 1);
    add_string(&answer, key.bytes, key.length);
    add_string(&answer, "", 0);
    return answer;
}

static struct message sign(const struct token *token, const struct message *request)
{
    const struct message data = string_at(request, 5 + string_at(request, 1).length);
    struct message question = {{AGENT_SIGN}, 1};
    struct message answer = {{AGENT_SIGNATURE}, 1};
    struct message statement = {0};
    struct message signature = {0};

    add_digest(&statement, token, APPLICATION, strlen(APPLICATION));
    add(&statement, untouched, sizeof untouched);
    add_digest(&statement, token, data.bytes, data.length);
    add_string(&question, token->key.bytes, token->key.length);
    add_string(&question, statement.bytes, statement.length);
    add_number(&question, 0);

    const struct message plain = ask(token->signer, question);
    add_string(&signature, KEY_TYPE, strlen(KEY_TYPE));
    add_string(&signature, plain.bytes + plain.length - SIGNATURE_BYTES, SIGNATURE_BYTES);
    add(&signature, untouched, sizeof untouched);
    add_string(&answer, signature.bytes, signature.length);
    return answer;
}

static _Noreturn void serve(const struct token *token, int door)
{
    struct message request;

    alarm(LIFE_SECONDS);
    for (;;) {
        const int client = accept(door, NULL, NULL);

        while (hear(client, &request)) {
            struct message answer = {{AGENT_FAILURE}, 1};

            if (request.bytes[0] == AGENT_LIST)
                answer = list_key(token);
            else if (request.bytes[0] == AGENT_SIGN)
                answer = sign(token, &request);
            tell(client, &answer);
        }
        close(client);
    }
}

static struct sockaddr_un address_in(const struct path *folder, const char *name)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    struct text path = text_in(address.sun_path, sizeof address.sun_path);

    text_add(&path, "%s/%s", folder->text, name);
    return address;
}

static pid_t start_signer(const struct server *server, struct token *token)
{
    const struct sockaddr_un address = address_in(&server->scratch, "signer");
    struct finished run = process_run(
        LIST("sh", "-ec",
             "eval \"$(ssh-agent -s -a \"$0\")\" >/dev/null; echo $SSH_AGENT_PID; ssh-add \"$1\"",
             address.sun_path, server_key(server, "token").text),
        NULL, NULL);
    const pid_t signer = (pid_t)strtol(run.out, NULL, 10);

    assert_true(run.status == 0 && signer > 0);
    finished_free(&run);
    token->signer = socket(AF_UNIX, SOCK_STREAM, 0);
    assert_int_equal(connect(token->signer, (const struct sockaddr *)&address, sizeof address), 0);
    const struct message keys = ask(token->signer, (struct message){{AGENT_LIST}, 1});
    token->key = string_at(&keys, 5);
    return signer;
}

struct finished ssh_run_with_security_key(const struct server *server, const char *command)
{
    const struct sockaddr_un address = address_in(&server->scratch, "agent");
    const int door = socket(AF_UNIX, SOCK_STREAM, 0);
    struct token token = {.scratch = server->scratch};
    struct text option = TEXT_OF_SIZE(256);

    assert_int_equal(bind(door, (const struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(door, 1), 0);
    const pid_t signer = start_signer(server, &token);
    const pid_t agent = fork();
    if (agent == 0)
        serve(&token, door);
    close(door);
    close(token.signer);
    assert_true(agent > 0);

    text_add(&option, "-oIdentityAgent=%s", address.sun_path);
    const struct finished run =
        ssh_run(server, GUEST, LIST(option.bytes, "-oIdentitiesOnly=no"), command, NULL);
    kill(agent, SIGKILL);
    waitpid(agent, NULL, 0);
    kill(signer, SIGKILL); /* on SIGTERM it would race the teardown to remove its socket */
    return run;
}
