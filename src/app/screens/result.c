/* One finished run, from a board or the list of past runs. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "app/runs/current.h"
#include "app/runs/progress.h"
#include "app/screens/screens.h"
#include "app/state.h"
#include "engine/seed.h"
#include "present/words.h"
#include "view/summary.h"

enum choice {
    CHOICE_WATCH,
    CHOICE_PLAY,
    CHOICE_DELETE,
};

struct shown_result {
    struct score score;
    bool own;
    bool deleted; /* its recording */
};

static void open_result(struct sitting *sitting, void *state, const void *argument)
{
    const struct result_request *request = argument;
    const struct store_path path =
        store_recording(&sitting->venue->store, request->score->recording);
    const bool deleted = request->own && access(path.text, F_OK) != 0 && errno == ENOENT;

    *(struct shown_result *)state = (struct shown_result){*request->score, request->own, deleted};
}

static void add_line(struct text *text, const struct score *score,
                     void (*add)(struct text *text, const struct score *score))
{
    struct text line = TEXT_OF_SIZE(MESSAGE_BYTES);

    add(&line, score);
    if (line.length > 0)
        text_add(text, "\n%s", line.bytes);
}

static void tell(struct text *text, const struct shown_result *result)
{
    const struct score *score = &result->score;

    if (!result->own) {
        text_add_escaped(text, score->header.player);
        text_add(text, " · ");
    }
    summary_date(text, score->ended);
    text_add(text, " · %s\n", summary_category(score_category(score)));

    const size_t cause = text->length;

    text_add_escaped(text, score->death);
    summary_capitalise(text, cause);
    text_add(text, "\n");
    summary_floor(text, score->header.setup.mode, score->floor);
    text_add(text, " · Gold %" PRIu32 " · %" PRIu32 " turn%s", score->gold, score->turns,
             words_plural(score->turns));
    add_line(text, score, summary_par);
    add_line(text, score, summary_feats);
    if (result->deleted)
        text_add(text, "\nIts recording has been deleted");
}

/* A daily is scored before it ends. */
static bool is_in_play(const struct sitting *sitting, const struct score *score)
{
    return sitting->run != NULL && !recording_is_over(run_recording(sitting->run)) &&
           strcmp(score->recording, run_name(sitting->run)) == 0;
}

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    const struct shown_result *result = state;
    const struct setup *setup = &result->score.header.setup;
    struct panel *panel = sheet_panel(sheet);
    struct text text = sheet_begin(sheet);

    tell(&text, result);
    panel->text = sheet_end(sheet, &text);
    panel->title = sheet_print(sheet, "%s " SEED_FORMAT, summary_mode(setup->mode), setup->seed);
    if (!result->deleted)
        sheet_choice(sheet, CHOICE_WATCH, "Watch the replay", NULL)->shortcut = 'v';
    sheet_choice(sheet, CHOICE_PLAY, "Play this seed", NULL)->shortcut = 't';
    if (result->own && !result->deleted && !is_in_play(sitting, &result->score))
        sheet_choice(sheet, CHOICE_DELETE, "Delete the recording", NULL);
}

static void watch(struct sitting *sitting, const struct shown_result *result)
{
    struct venue *venue = sitting->venue;
    struct store_path path = store_recording(&venue->store, result->score.recording);

    if (!result->own && venue->find_recording != NULL) {
        struct text found = text_in(path.text, sizeof path.text);
        const char *refusal = venue->find_recording(venue, &result->score, &found);

        if (refusal != NULL) {
            screen_refuse(sitting, "%s", refusal);
            return;
        }
    }
    sitting_show(sitting, &(struct showing){.path = path.text});
}

static void choose(struct sitting *sitting, void *state, int32_t id)
{
    const struct shown_result *result = state;

    if (id == CHOICE_WATCH)
        watch(sitting, result);
    else if (id == CHOICE_PLAY)
        current_start(sitting, progress_fit(sitting, result->score.header.setup), ORIGIN_CHOSEN);
    else
        ask_to_delete(sitting, result->score.recording);
}

const struct screen result_screen = {
    .name = "result",
    .state_size = sizeof(struct shown_result),
    .open = open_result,
    .fill = fill,
    .choose = choose,
};
