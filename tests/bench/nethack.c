#include "bench/nethack.h"

#include "bench/report.h"
#include "engine/array.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define INSTALLED "/usr/lib/games/nethack"

static const char program[] = INSTALLED "/nethack-console";

/* The character is chosen and the story skipped, so that no question comes before the map. */
static const char options[] = "NETHACKOPTIONS=role:Valkyrie,race:human,gender:female,align:lawful,"
                              "windowtype:tty,color,!legacy,!news,!mail,!autopickup";

bool nethack_is_installed(void)
{
    static bool said;
    if (access(program, X_OK) == 0)
        return true;
    if (!said)
        printf("Install nethack-console to hold start-up and latency to their targets.\n");
    said = true;
    return false;
}

/* Given a playground of its own with -d, NetHack drops its group and leaves /var/games alone. */
static struct path make_playground(void)
{
    static const char *const records[] = {"perm", "record", "logfile", "xlogfile"};
    const struct path folder = folder_make();
    for (size_t at = 0; at < COUNT_OF(records); at++) {
        const struct path record = path_in(&folder, records[at]);
        file_write_text(&record, "");
    }
    if (symlink(INSTALLED "/nhdat", path_in(&folder, "nhdat").text) != 0 ||
        mkdir(path_in(&folder, "save").text, S_IRWXU) != 0)
        report_failure("cannot make a playground for NetHack");
    return folder;
}

static void dismiss_questions(struct runner *runner)
{
    while (!runner->pty.ended &&
           (strstr(runner->heard, "--More--") != NULL || strstr(runner->heard, "[yn") != NULL)) {
        runner_type(runner, "\033");
        runner_await(runner, "");
    }
}

double nethack_start(struct runner *runner)
{
    runner->home = make_playground();
    runner->may_end = false;
    runner_start(runner,
                 (struct launch){.argv = LIST(program, "-d", runner->home.text, "-u", "bench"),
                                 .changes = LIST(options)});
    const double taken = runner_await(runner, "Dlvl:");
    dismiss_questions(runner);
    runner->may_end = true;
    return taken;
}

double nethack_step(struct runner *runner, uint32_t dice)
{
    if (pty_has_ended(&runner->pty))
        return NAN;
    runner_type(runner, (const char[]){"hjkl"[dice % 4], '\0'});
    const double taken = runner_await(runner, "");
    const bool moved = strchr(runner->heard, '@') != NULL;
    dismiss_questions(runner);
    return moved ? taken : NAN;
}
