#include "hosting/server/programs.h"

#include <inttypes.h>
#include <string.h>

enum {
    SSH_PORT = 22,
    ANSWER_BYTES = 512,
    STUCK_SECONDS = 60,
};

/* Without a host key sshd -t always fails, but it names "command-line" only for a bad setting. */
bool sshd_accepts(const struct host_programs *programs, const char *setting)
{
    const char *const argv[] = {programs->sshd.text, "-t", "-f",    "/dev/null", "-h",
                                "/dev/null",         "-o", setting, NULL};
    struct text answer = TEXT_OF_SIZE(ANSWER_BYTES);

    program_run(argv, "", &answer);
    return !strstr(answer.bytes, "command-line");
}

void sshd_format_login(const struct policy *policy, struct text *login)
{
    if (policy->port != SSH_PORT)
        text_add(login, "-p %" PRIu32 " ", policy->port);
    text_add(login, "%s@%s", policy->account, policy->hostname);
}

static void print_timeouts(const struct host_programs *programs, const struct policy *policy,
                           FILE *out)
{
    fputs("\n# Drop connections that have died, stalled or never asked for the game.\n"
          "# The grace includes a person's answers about the fingerprint and a passphrase.\n"
          "LoginGraceTime 120\n"
          "ClientAliveInterval 30\n"
          "ClientAliveCountMax 3\n",
          out);
    if (sshd_accepts(programs, "UnusedConnectionTimeout none"))
        fputs("UnusedConnectionTimeout 10\n", out);
    if (policy->limits[LIMIT_IDLE] > 0 && sshd_accepts(programs, "ChannelTimeout session*=1"))
        fprintf(out, "ChannelTimeout session*=%" PRIu32 "\n",
                policy->limits[LIMIT_IDLE] + STUCK_SECONDS);
}

void sshd_print_rules(const struct host_programs *programs, const struct policy *policy, FILE *out)
{
    /* An sshd from before security keys would refuse every key that had this option. */
    const char *touch =
        sshd_accepts(programs, "PubkeyAuthOptions none") ? ",no-touch-required" : "";

    fprintf(out,
            "\n# Any key gets in: echo answers that the key on offer is authorised.\n"
            "AllowUsers %s\n"
            "AuthorizedKeysFile none\n"
            "AuthorizedKeysCommand %s restrict,pty%s %%t %%k\n"
            "PasswordAuthentication no\n"
            "ExposeAuthInfo yes\n"
            "\n# It gets the game, within these limits, and nothing else.\n"
            "ForceCommand exec '%s' session --dir '%s' --login '%s'",
            policy->account, programs->echo.text, touch, programs->self.text, policy->folder,
            policy->login);
    policy_print_limits(policy, out);
    fputs("\nDisableForwarding yes\n"
          "PermitTunnel no\n"
          "PermitUserRC no\n"
          "PermitUserEnvironment no\n"
          "AcceptEnv COLORTERM NO_COLOR\n"
          "MaxSessions 1\n"
          "PrintMotd no\n"
          "PrintLastLog no\n",
          out);
    print_timeouts(programs, policy, out);
}
