/* The list of lessons, which leads from each to the next. */
#include <inttypes.h>

#include "app/screens/screens.h"
#include "app/training/trainee.h"
#include "present/presenter.h"

enum {
    IDS_IN_MODE = 100, /* a row's id is this times its mode, and the lesson's index */
    ID_PLAY = MODE_COUNT * IDS_IN_MODE,
};

struct lessons {
    struct challenge_series series;
    struct trainee trainee;
    enum mode mode;
    uint32_t index; /* of the lesson that is open, or is to be selected; past the last, none is */
    bool moved_on;
};

static const struct lesson *lesson_at(const struct lessons *lessons)
{
    return &course_of(lessons->mode)->lessons[lessons->index];
}

static void make_challenge(const struct lessons *lessons, struct challenge *challenge)
{
    const struct lesson *lesson = lesson_at(lessons);

    *challenge = (struct challenge){.start = lesson_board(lessons->mode, lesson),
                                    .goal = lesson->goal,
                                    .answer = lesson_answer(lesson)};
    snprintf(challenge->title, sizeof challenge->title, "Lesson %" PRIu32 "/%" PRIu32 ": %s",
             lessons->index + 1, course_of(lessons->mode)->count, lesson->title);
    snprintf(challenge->brief, sizeof challenge->brief, "%s", lesson->brief);
    snprintf(challenge->moral, sizeof challenge->moral, "%s", lesson->moral);
}

static void note(struct challenge_series *series, enum challenge_result result)
{
    struct lessons *lessons = (struct lessons *)series;

    if (result != CHALLENGE_MISSED &&
        !trainee_has_learnt(&lessons->trainee, lessons->mode, lesson_at(lessons)))
        trainee_note_lesson(&lessons->trainee, lessons->mode, lesson_at(lessons));
}

static bool next(struct challenge_series *series, struct challenge *challenge)
{
    struct lessons *lessons = (struct lessons *)series;

    lessons->moved_on = true;
    if (++lessons->index == course_of(lessons->mode)->count)
        return false;
    make_challenge(lessons, challenge);
    return true;
}

static void open_list(struct screen_context *context)
{
    struct lessons *lessons = context->state;

    lessons->series = (struct challenge_series){note, next};
    trainee_open(&lessons->trainee, context);
    while (lessons->index < course_of(lessons->mode)->count &&
           trainee_has_learnt(&lessons->trainee, lessons->mode, lesson_at(lessons)))
        lessons->index++;
}

static void close_list(struct screen_context *context)
{
    trainee_close(&((struct lessons *)context->state)->trainee);
}

static void add_course(const struct lessons *lessons, struct panel_builder *builder, enum mode mode)
{
    const struct course *course = course_of(mode);

    builder_heading(builder, mode_presenter(mode)->title);
    for (uint32_t i = 0; i < course->count; i++) {
        const bool learnt = trainee_has_learnt(&lessons->trainee, mode, &course->lessons[i]);

        if (mode == lessons->mode && i == lessons->index)
            builder->panel.selected = (int32_t)builder->panel.row_count;
        builder_choice(builder, (int32_t)(mode * IDS_IN_MODE + i), course->lessons[i].title,
                       learnt ? "done" : NULL)
            ->tone = learnt ? TONE_GOOD : TONE_PLAIN;
    }
    if (mode == lessons->mode && lessons->index == course->count) {
        builder->panel.selected = (int32_t)builder->panel.row_count;
        builder_choice(builder, ID_PLAY,
                       builder_print(builder, "That is all. %s", mode_presenter(mode)->invitation),
                       NULL)
            ->tone = TONE_STRONG;
    }
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    struct lessons *lessons = context->state;

    if (lessons->moved_on)
        screen_turn_page(context);
    lessons->moved_on = false;
    builder->panel.title = "Lessons";
    if (lessons->trainee.trouble[0] != '\0')
        builder->panel.text = lessons->trainee.trouble;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        add_course(lessons, builder, mode);
}

static void choose(struct screen_context *context, int32_t id)
{
    struct lessons *lessons = context->state;
    struct challenge challenge;

    if (id == ID_PLAY) {
        begin_run(context, lessons->mode, ORIGIN_RANDOM, 0);
        return;
    }
    lessons->mode = (enum mode)(id / IDS_IN_MODE);
    lessons->index = (uint32_t)(id % IDS_IN_MODE);
    make_challenge(lessons, &challenge);
    screen_show_challenge(context, &challenge, &lessons->series);
}

static const struct screen lessons_screen = {
    .name = "lessons",
    .state_size = sizeof(struct lessons),
    .open = open_list,
    .close = close_list,
    .fill = fill,
    .choose = choose,
};

void show_lessons(struct screen_context *context, enum mode mode)
{
    screen_open(context, &lessons_screen, &(struct lessons){.mode = mode});
}
