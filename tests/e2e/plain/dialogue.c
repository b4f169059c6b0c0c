#include "e2e/plain/dialogue.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"
#include "util/text.h"

/* The game quotes a word that it does not know, which marks the end of an answer. */
#define OVER "over-to-you"

struct command_line {
    const char *argv[16];
    const char *changes[6];
    char home[600];
};

static void prepare(struct command_line *line, const struct path *home, const char *const options[])
{
    *line = (struct command_line){
        .argv = {GAME_PROGRAM},
        .changes = {line->home, "XDG_DATA_HOME", "XDG_CONFIG_HOME", "LC_ALL=C.UTF-8"},
    };
    snprintf(line->home, sizeof line->home, "HOME=%s", home->text);
    for (size_t at = 0; options[at] != NULL; at++)
        line->argv[at + 1] = options[at];
}

static const char *hear(struct dialogue *dialogue)
{
    struct text heard = text_in(dialogue->heard, sizeof dialogue->heard);
    char line[4096];

    fputs(OVER "\n", dialogue->to);
    fflush(dialogue->to);
    while (fgets(line, sizeof line, dialogue->from) != NULL && strstr(line, OVER) == NULL)
        text_add(&heard, "%s", line);
    return dialogue->heard;
}

void dialogue_open(struct dialogue *dialogue, const struct path *home, const char *const options[])
{
    struct command_line line;
    int to[2] = {-1, -1};
    int from[2] = {-1, -1};

    prepare(&line, home, options);
    assert_true(pipe(to) == 0 && pipe(from) == 0);
    dialogue->game = fork();
    if (dialogue->game == 0) {
        dup2(to[0], STDIN_FILENO);
        dup2(from[1], STDOUT_FILENO);
        close(to[1]);
        close(from[0]);
        environment_change(line.changes);
        alarm(120);
        execv(GAME_PROGRAM, (char **)line.argv);
        _exit(127);
    }
    close(to[0]);
    close(from[1]);
    dialogue->to = fdopen(to[1], "w");
    dialogue->from = fdopen(from[0], "r");
    hear(dialogue);
}

const char *dialogue_say(struct dialogue *dialogue, const char *line)
{
    fprintf(dialogue->to, "%s\n", line);
    return hear(dialogue);
}

int dialogue_wait(struct dialogue *dialogue)
{
    int status = 0;

    assert_int_equal(waitpid(dialogue->game, &status, 0), dialogue->game);
    if (dialogue->to != NULL)
        fclose(dialogue->to);
    fclose(dialogue->from);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int dialogue_close(struct dialogue *dialogue)
{
    fclose(dialogue->to);
    dialogue->to = NULL;
    return dialogue_wait(dialogue);
}

char *transcript_of(const struct path *home, const char *const options[], const char *input)
{
    struct command_line line;

    prepare(&line, home, options);

    struct finished finished = process_run(line.argv, line.changes, input);
    assert_int_equal(finished.status, 0);
    free(finished.err);
    return finished.out;
}
