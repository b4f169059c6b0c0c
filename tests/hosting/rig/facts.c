#include "hosting/rig/facts.h"

#include <pwd.h>
#include <stdio.h>

#include "support/test.h"

const char *process_fact(pid_t process, const char *file)
{
    static char text[8192];
    char path[64];

    snprintf(path, sizeof path, "/proc/%ld/%s", (long)process, file);
    FILE *stream = fopen(path, "r");
    assert_non_null(stream);
    const size_t length = fread(text, 1, sizeof text - 1, stream);
    fclose(stream);
    for (size_t at = 0; at < length; at++)
        if (text[at] == '\0')
            text[at] = '\n';
    text[length] = '\0';
    return text;
}

void assert_runs_as(pid_t process, const char *account)
{
    const struct passwd *entry = getpwnam(account);
    char ids[128];

    assert_non_null(entry);
    const unsigned long user = entry->pw_uid;
    const unsigned long group = entry->pw_gid;
    snprintf(ids, sizeof ids, "Uid:\t%lu\t%lu\t%lu\t%lu\nGid:\t%lu\t%lu\t%lu\t%lu\n", user, user,
             user, user, group, group, group, group);
    assert_contains(process_fact(process, "status"), ids);
    assert_contains(process_fact(process, "status"), "CapEff:\t0000000000000000");
}
