
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "cmd/sim/common.h"
#include "cmd/sim/output.h"
#include "engine/array.h"
#include "present/presenter.h"
#include "store/runs/run.h"
#include "util/lines.h"
#include "util/text.h"

enum {
    ERROR_BYTES = 256,
    BAD_LINE_BYTES_MAX = 1 << 20,
};

/* A recorded game lives in its run. Any other needs no history, so it can go on for ever. */
struct conversation {
    struct run *run;
    struct game unrecorded;
    struct scratch *scratch;
    FILE *out;
};

static const struct game *game_of(const struct conversation *talk)
{
    return talk->run != NULL ? &run_recording(talk->run)->game : &talk->unrecorded;
}

static bool show(const struct conversation *talk, const struct events *events, const char *error)
{
    state_json_print(talk->out, game_of(talk), events, error);
    return fflush(talk->out) == 0;
}

static void explain_unknown(struct text *error, const char *typed)
{
    struct text excerpt = TEXT_OF_SIZE(48);
    struct nearest nearest = {.typed = typed};

    for (enum action action = 0; action < ACTION_COUNT; action++)
        nearest_offer(&nearest, action_name(action));
    text_add_escaped(&excerpt, typed);
    text_add(error, "Unknown action '");
    text_add_ascii(error, excerpt.bytes);
    text_add(error, "'; the nearest is %s", nearest.name);
}

static bool answer(struct conversation *talk, const char *line)
{
    struct text error = TEXT_OF_SIZE(ERROR_BYTES);
    struct events events = {0};
    enum action action = ACTION_UP;

    if (!action_from_name(line, &action)) {
        explain_unknown(&error, line);
        return show(talk, NULL, error.bytes);
    }

    const enum refusal refusal = talk->run != NULL
                                     ? run_play(talk->run, action, &events)
                                     : game_play(&talk->unrecorded, action, talk->scratch, &events);

    if (refusal == REFUSAL_NONE)
        return show(talk, &events, NULL);
    game_presenter(game_of(talk))->refusal(&error, game_of(talk), refusal);
    return show(talk, NULL, error.bytes);
}

/* `start` is the line's offset. Its newline is not counted against it. */
static bool answer_bad_line(const struct conversation *talk, struct lines *lines, uint64_t start)
{
    if (lines_skip_rest(lines, BAD_LINE_BYTES_MAX + 1 - (lines->offset - start)))
        return show(talk, NULL, "The line is too long or is not text; send one action a line");
    complain("standard input:%" PRIu64 ": the line runs past 1 MiB; send one action a line",
             lines->number);
    return false;
}

static bool converse(struct conversation *talk, FILE *in)
{
    struct lines lines = {.file = in, .interactive = true};
    bool ok = show(talk, NULL, NULL);

    while (ok) {
        const uint64_t start = lines.offset;
        const enum line_result result = lines_next(&lines);

        if (result == LINE_END)
            return true;
        if (result == LINE_FAILED) {
            complain("cannot read standard input: %s", strerror(errno));
            return false;
        }
        if (result != LINE_READ)
            ok = answer_bad_line(talk, &lines, start);
        else if (lines.text[0] != '\0')
            ok = answer(talk, lines.text);
    }
    return false;
}

static bool play_recorded(const struct setup *setup, const char *path, FILE *in, FILE *out)
{
    struct fault fault = {0};
    struct conversation talk = {.run = run_record_to(path, *setup, &fault), .out = out};
    const bool played = talk.run != NULL && converse(&talk, in);

    if (talk.run != NULL && run_close(talk.run, &fault))
        return played;
    complain("cannot record: %s", fault.message);
    return false;
}

static bool play_unrecorded(const struct setup *setup, FILE *in, FILE *out)
{
    struct conversation talk = {.scratch = memory_scratch(), .out = out};
    const bool played = game_start(&talk.unrecorded, setup, talk.scratch) && converse(&talk, in);

    scratch_free(talk.scratch);
    return played;
}

enum exit_status play_lines(const struct setup *setup, const char *record_path, FILE *in, FILE *out)
{
    const bool played = record_path != NULL ? play_recorded(setup, record_path, in, out)
                                            : play_unrecorded(setup, in, out);

    return played ? EXIT_OK : EXIT_FAILED;
}

struct play_choices {
    struct common common;
    const char *record_path;
};

static const struct option_row rows[] = {
    ROWS_OF_SETUP,
    {"record", "FILE", "write a recording of the run, replacing FILE",
     .offset = offsetof(struct play_choices, record_path)},
    ROW_JSON_ALWAYS,
};

static const struct option_table options = {
    .usage = "shufflecrypt-sim play [OPTION]...",
    .summary = "Prints the state as a line of JSON, and again after each action that it reads.",
    .footer = "Actions: up down left right wait; in the tower also dash-up dash-down dash-left\n"
              "dash-right charge slam take use-up use-down use-left use-right.",
    .rows = rows,
    .count = COUNT_OF(rows),
};

enum exit_status play_main(int argc, char **argv)
{
    struct play_choices choices = {0};

    common_read(&options, argc, argv, &choices.common);
    return play_lines(&choices.common.setup, choices.record_path, stdin, stdout);
}
