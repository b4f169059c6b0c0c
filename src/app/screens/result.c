/* One finished run, from a board or the list of past runs. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "app/daily/daily.h"
#include "app/review/review.h"
#include "app/screens/screens.h"
#include "engine/seed.h"
#include "present/presenter.h"
#include "view/summary.h"

enum {
    CHOICE_WATCH,
    CHOICE_REVIEW,
    CHOICE_FLOORS,
    CHOICE_PLAY,
    CHOICE_DELETE,
};

struct shown_result {
    struct score score;
    bool own;
    bool deleted; /* its recording */
};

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
    summary_date(text, score_date(score));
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

/* A daily is scored at its last floor, so a run that has a score may still be in play. */
static bool is_in_play(const struct screen_context *context, const struct score *score)
{
    return context->current->run != NULL &&
           !recording_is_over(run_recording(context->current->run)) &&
           strcmp(score->recording, run_name(context->current->run)) == 0;
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct shown_result *result = context->state;
    const struct setup *setup = &result->score.header.setup;
    struct panel *panel = &builder->panel;

    tell(builder_write(builder, &panel->text), result);
    panel->title =
        builder_print(builder, "%s " SEED_FORMAT, mode_presenter(setup->mode)->title, setup->seed);
    if (!result->deleted) {
        builder_choice(builder, CHOICE_WATCH, "Watch the replay", NULL)->shortcut = 'v';
        builder_choice(builder, CHOICE_REVIEW, "Review", NULL)->shortcut = 'c';
    }
    if (result->own && !result->deleted)
        builder_choice(builder, CHOICE_FLOORS, "Floor by floor, and its card", NULL)->shortcut =
            'f';
    builder_choice(builder, CHOICE_PLAY, "Play this seed", NULL)->shortcut = 't';
    if (result->own && !result->deleted && !is_in_play(context, &result->score))
        builder_choice(builder, CHOICE_DELETE, "Delete the recording", NULL);
}

static void open_recording(struct screen_context *context, const struct shown_result *result,
                           bool to_review)
{
    struct environment *env = context->env;
    struct store_path path = store_recording(&env->store, result->score.recording);

    if (!result->own && env->find_recording != NULL) {
        struct text found = text_in(path.text, sizeof path.text);
        const char *refusal = env->find_recording(env, &result->score, &found);

        if (refusal != NULL) {
            ui_refuse(context->ui, "%s", refusal);
            return;
        }
    }
    if (to_review)
        show_review_of_file(context, path.text);
    else
        screen_show_replay(context, &(struct replay_source){.path = path.text,
                                                            .player = result->score.header.player});
}

static void choose(struct screen_context *context, int32_t id)
{
    const struct shown_result *result = context->state;

    if (id == CHOICE_WATCH || id == CHOICE_REVIEW)
        open_recording(context, result, id == CHOICE_REVIEW);
    else if (id == CHOICE_FLOORS)
        show_outcome_of_file(context, result->score.recording);
    else if (id == CHOICE_PLAY)
        play_same_game(context, &result->score.header);
    else
        ask_to_delete(context, result->score.recording);
}

static const struct screen result_screen = {
    .name = "result",
    .state_size = sizeof(struct shown_result),
    .fill = fill,
    .choose = choose,
};

void show_result(struct screen_context *context, const struct score *score, bool own)
{
    const struct store_path path = store_recording(&context->env->store, score->recording);
    const bool deleted = own && access(path.text, F_OK) != 0 && errno == ENOENT;

    screen_open(context, &result_screen, &(struct shown_result){*score, own, deleted});
}
