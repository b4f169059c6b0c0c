#include "support/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/folder.h"
#include "support/test.h"

enum {
    /* Not a timed test: it only keeps a hung program from hanging the suite. */
    SECONDS_BEFORE_GIVING_UP = 600,
};

void environment_change(const char *const changes[])
{
    for (; changes != NULL && *changes != NULL; changes++) {
        char name[128];
        const size_t length = strcspn(*changes, "=");

        snprintf(name, sizeof name, "%.*s", (int)length, *changes);
        if ((*changes)[length] == '=')
            setenv(name, *changes + length + 1, 1);
        else
            unsetenv(name);
    }
}

struct finished process_run(const char *const argv[], const char *const changes[],
                            const char *input)
{
    FILE *streams[3] = {tmpfile(), tmpfile(), tmpfile()};
    int status = 0;

    assert_true(streams[0] != NULL && streams[1] != NULL && streams[2] != NULL);
    fputs(input != NULL ? input : "", streams[0]);
    assert_int_equal(fseek(streams[0], 0, SEEK_SET), 0);

    const pid_t child = fork();

    assert_true(child >= 0);
    if (child == 0) {
        for (int fd = 0; fd < 3; fd++)
            dup2(fileno(streams[fd]), fd);
        environment_change(changes);
        alarm(SECONDS_BEFORE_GIVING_UP);
        execvp(argv[0], (char *const *)argv);
        _exit(127);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    fclose(streams[0]);
    return (struct finished){
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
        .out = stream_read(streams[1], NULL),
        .err = stream_read(streams[2], NULL),
    };
}

void finished_free(struct finished *finished)
{
    free(finished->out);
    free(finished->err);
    *finished = (struct finished){0};
}
