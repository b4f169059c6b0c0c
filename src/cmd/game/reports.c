#include "cmd/game/reports.h"

#include <stdio.h>

#include "app/runs/boards.h"
#include "store/runs/runs.h"

static void print(const struct settings *settings, const char *words)
{
    struct text ascii = TEXT_OF_SIZE(REPORT_LINE_BYTES);

    if (settings->ascii)
        text_add_ascii(&ascii, words);
    fputs(settings->ascii ? ascii.bytes : words, stdout);
}

void report_line(const struct settings *settings, struct text *line)
{
    while (line->length > 0 && line->bytes[line->length - 1] == ' ')
        line->bytes[--line->length] = '\0';
    print(settings, line->bytes);
    putchar('\n');
    text_clear(line);
}

void report_parting(const struct settings *settings, const char *lines)
{
    print(settings, lines);
    /* The run is saved, so it is no failure if the terminal or the reader has gone. */
    fflush(stdout);
    clearerr(stdout);
}

enum exit_status report_fault(const struct environment *env, const struct fault *fault)
{
    complain("%s", env->remote ? fault->reason : fault->message);
    return EXIT_FAILED;
}

enum exit_status report_export(const struct environment *env, enum mode mode)
{
    char name[RUN_NAME_BYTES];
    struct fault fault;

    if (!runs_latest(&env->store, mode, name)) {
        if (!boards_own_are_sound(env, &fault))
            return report_fault(env, &fault);
        complain("there is no run to export%s; play one first",
                 mode == MODE_COUNT ? "" : " in that mode");
        return EXIT_FAILED;
    }
    return runs_export(&env->store, name, stdout, &fault) ? EXIT_OK : report_fault(env, &fault);
}
