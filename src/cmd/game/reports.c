#include "cmd/game/reports.h"

#include <inttypes.h>
#include <stdio.h>

#include "store/runs/runs.h"
#include "view/card.h"

enum {
    PROGRESS_MILLISECONDS = 1000,
    PROGRESS_STEP = 10,
};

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
    complain("%s", environment_fault(env, fault));
    return EXIT_FAILED;
}

bool report_await(const struct environment *env, struct index *index)
{
    uint32_t shown = UINT32_MAX;

    while (!index_wait(index, PROGRESS_MILLISECONDS)) {
        const uint32_t percent = index_percent(index);

        if (percent / PROGRESS_STEP != shown)
            complain("indexing the scores: %" PRIu32 "%%", percent);
        shown = percent / PROGRESS_STEP;
    }
    if (index_fault(index) != NULL)
        report_fault(env, index_fault(index));
    return index_fault(index) == NULL;
}

static void complain_of_no_run(struct run_filter filter)
{
    const char *where = filter.mode == MODE_COUNT ? "" : " in that mode";

    if (filter.number != 0)
        complain("there is no recording of run %" PRIu32 "%s; the menu lists past runs",
                 filter.number, where);
    else if (filter.finished)
        complain("no run has ended%s; finish or retire one first", *where ? where : " yet");
    else
        complain("there is no run to export%s; play one first", where);
}

bool report_find_run(const struct environment *env, struct run_filter filter,
                     char name[RUN_NAME_BYTES])
{
    struct fault fault;

    runs_settle(&env->store);
    index_refresh(env->index, REFRESH_ALL);
    do {
        if (!report_await(env, env->index))
            return false;
    } while (!index_find_run(env->index, filter, name));
    if (name[0] != '\0')
        return true;
    if (runs_are_in_reach(&env->store, &fault))
        complain_of_no_run(filter);
    else
        report_fault(env, &fault);
    return false;
}

enum exit_status report_export(const struct environment *env, struct run_filter filter)
{
    char name[RUN_NAME_BYTES];
    struct fault fault;

    if (!report_find_run(env, filter, name))
        return EXIT_FAILED;
    return runs_export(&env->store, name, stdout, &fault) ? EXIT_OK : report_fault(env, &fault);
}

struct recording *report_load_run(const struct environment *env, struct run_filter filter)
{
    char name[RUN_NAME_BYTES];
    struct fault fault;

    if (!report_find_run(env, filter, name))
        return NULL;

    struct recording *recording =
        recording_load(store_recording(&env->store, name).text, TRUST_DEALS, &fault);

    if (recording == NULL)
        report_fault(env, &fault);
    return recording;
}

enum exit_status report_card(const struct environment *env, const struct settings *settings,
                             struct run_filter filter)
{
    struct recording *recording = report_load_run(env, filter);
    struct text text = TEXT_OF_SIZE(CARD_BYTES);
    struct run_card card;

    if (recording == NULL)
        return EXIT_FAILED;
    if (recording->result == RESULT_NONE) {
        complain("run %" PRIu32 " has not ended; finish or retire it first",
                 recording->header.number);
    } else {
        card_of(&card, recording, &env->store);
        card_write(&text, &card, env->command, settings->ascii);
        puts(text.bytes);
    }
    recording_free(recording);
    return text.length > 0 ? EXIT_OK : EXIT_FAILED;
}
