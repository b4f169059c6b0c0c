#include "app/replay.h"

#include <stdlib.h>

#include "app/daily/daily.h"
#include "app/panels/screen.h"
#include "util/clock.h"
#include "view/summary.h"

enum {
    TITLE_BYTES = 96,
    OPENING_MILLISECONDS = 600,
    FOLLOW_MILLISECONDS = 100,
};

struct replay {
    struct activity activity;
    struct playback playback;
    struct screen_context *context;
    struct recording *loaded; /* NULL if a review has lent its recording */
    FILE *live;               /* the file being followed, or NULL */
    const char *(*refuse)(struct environment *env);
    char title[TITLE_BYTES];
};

static const struct activity_class replay_class;

const struct recording *replay_recording(const struct activity *activity)
{
    return ((const struct replay *)activity)->playback.timeline.recording;
}

static void free_replay(struct activity *activity)
{
    struct replay *replay = (struct replay *)activity;

    if (replay->live != NULL)
        fclose(replay->live);
    recording_free(replay->loaded);
    free(replay);
}

static struct replay *replay_new(struct screen_context *context, const char *title)
{
    struct replay *replay = calloc(1, sizeof *replay);

    if (replay == NULL) {
        ui_refuse(context->ui, "There is not enough memory for a replay");
        return NULL;
    }
    snprintf(replay->title, sizeof replay->title, "%s", title);
    replay->activity.class = &replay_class;
    replay->context = context;
    replay->playback.title = replay->title;
    return replay;
}

static void begin(struct replay *replay, uint32_t position)
{
    struct playback *playback = &replay->playback;
    struct ui *ui = replay->context->ui;
    const bool live = playback->kind == REPLAY_LIVE;

    playback->speed = playback->kind == REPLAY_LINE ? PLAYBACK_SLOW : PLAYBACK_USUAL;
    playback->next_at = ui->now + (live ? FOLLOW_MILLISECONDS : OPENING_MILLISECONDS);
    playback->playing = !live && ui->medium.redraws;
    playback_seek(playback, ui, position);
    screen_show(replay->context, &replay->activity);
}

static bool load(struct replay *replay, const struct replay_source *source, struct fault *fault)
{
    if (!source->live)
        replay->loaded = recording_load(source->path, TRUST_DEALS, fault);
    else if ((replay->live = fopen(source->path, "r")) == NULL)
        fault_from_errno(fault, source->path);
    else
        replay->loaded = recording_read(replay->live, source->path, TRUST_DEALS, fault);
    replay->playback.timeline.recording = replay->loaded;
    replay->playback.kind = source->live ? REPLAY_LIVE : REPLAY_RECORDED;
    return replay->loaded != NULL;
}

void screen_show_replay(struct screen_context *context, const struct replay_source *source)
{
    struct replay *replay = replay_new(context, source->title != NULL ? source->title : "");
    struct fault fault;

    if (replay == NULL)
        return;
    if (!load(replay, source, &fault)) {
        ui_refuse(context->ui, "%s", environment_fault(context->env, &fault));
        free_replay(&replay->activity);
        return;
    }
    if (source->title == NULL) {
        struct text title = text_in(replay->title, sizeof replay->title);

        summary_whose(&title,
                      source->player != NULL ? source->player : replay->loaded->header.player);
    }
    replay->refuse = source->refuse;
    begin(replay, source->live ? timeline_length(&replay->playback.timeline) : 0);
}

void screen_show_timeline(struct screen_context *context, const struct timeline *timeline,
                          const char *title, uint32_t position)
{
    struct replay *replay = replay_new(context, title);

    if (replay == NULL)
        return;
    replay->playback.timeline = *timeline;
    replay->playback.kind = timeline->is_line ? REPLAY_LINE : REPLAY_RECORDED;
    begin(replay, position);
}

/* A line is taken over where it begins, and a finished run no later than its last move. */
static uint32_t branch_step(const struct playback *playback)
{
    const bool ended = game_standing(&playback->game).status != STATUS_PLAYING;

    return playback->timeline.is_line ? playback->timeline.fork
                                      : playback->position - (ended ? 1 : 0);
}

static enum command take_command(struct activity *activity, enum command command)
{
    struct replay *replay = (struct replay *)activity;

    if (command == COMMAND_REVIEW && replay->loaded == NULL)
        return COMMAND_MENU;
    if (command == COMMAND_MENU || command == COMMAND_REVIEW)
        return command;
    if (replay->live != NULL)
        return COMMAND_NONE;
    if (command == COMMAND_WAY_OUT)
        return command;
    if (command == COMMAND_PLAY_SEED)
        play_same_game(replay->context, &replay_recording(activity)->header);
    else if (command == COMMAND_TAKE_OVER)
        screen_take_over(replay->context, replay_recording(activity),
                         branch_step(&replay->playback));
    else
        playback_command(&replay->playback, replay->context->ui, command);
    return COMMAND_NONE;
}

static int64_t deadline(const struct activity *activity)
{
    const struct replay *replay = (const struct replay *)activity;

    if (replay->live != NULL)
        return recording_is_over(replay->loaded) ? NO_DEADLINE : replay->playback.next_at;
    return playback_deadline(&replay->playback);
}

/* When several steps have been added, only the last is told, so a watcher never falls behind. */
static bool follow(struct replay *replay, struct text *problem)
{
    struct playback *playback = &replay->playback;
    const uint32_t actions = replay->loaded->actions;
    const char *refusal = replay->refuse != NULL ? replay->refuse(replay->context->env) : NULL;
    struct fault fault;

    playback->next_at = replay->context->ui->now + FOLLOW_MILLISECONDS;
    if (refusal == NULL && !recording_follow(replay->loaded, replay->live, replay->title, &fault))
        refusal = fault.reason;
    if (refusal != NULL) {
        text_add(problem, "%s", refusal);
        return false;
    }

    const uint32_t length = timeline_length(&playback->timeline);

    if (replay->loaded->actions == actions)
        return true;
    if (length != playback->position + 1)
        playback_seek(playback, replay->context->ui,
                      length > playback->position ? length - 1 : length);
    playback_step(playback, replay->context->ui);
    return true;
}

static bool tick(struct activity *activity, struct text *problem)
{
    struct replay *replay = (struct replay *)activity;

    if (replay->live != NULL)
        return follow(replay, problem);
    playback_tick(&replay->playback, replay->context->ui);
    return true;
}

static enum scope scope(const struct activity *activity)
{
    (void)activity;
    return SCOPE_REPLAY;
}

static void fill_view(struct activity *activity, struct view_buffer *buffer)
{
    const struct replay *replay = (struct replay *)activity;

    playback_view(&replay->playback, replay->context->ui, buffer);
}

static void resume(struct activity *activity)
{
    struct replay *replay = (struct replay *)activity;

    replay->playback.playing = false;
    ui_jump(replay->context->ui, &replay->playback.game);
}

static const struct setup *reveals(const struct activity *activity)
{
    return &replay_recording(activity)->header.setup;
}

static const struct activity_class replay_class = {
    .reveals = reveals,
    .scope = scope,
    .view = fill_view,
    .command = take_command,
    .deadline = deadline,
    .tick = tick,
    .resume = resume,
    .free = free_replay,
};
