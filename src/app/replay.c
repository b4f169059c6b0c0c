#include "app/replay.h"

#include <stdlib.h>

#include "engine/array.h"
#include "util/clock.h"

enum {
    TITLE_BYTES = 96,
    USUAL_SPEED = 2,
    WAY_OUT_SPEED = 1,
    OPENING_MILLISECONDS = 600,
    READING_MILLISECONDS = 4000,
    FOLLOW_MILLISECONDS = 100,
};

static const struct {
    const char *label;
    int64_t milliseconds;
} speeds[] = {
    {"Playing ×1/4", 1200}, {"Playing ×1/2", 600}, {"Playing", 300},    {"Playing ×2", 150},
    {"Playing ×4", 75},     {"Playing ×8", 37},    {"Playing ×16", 18},
};

struct replay {
    struct activity activity;
    struct playback playback;
    struct ui *ui;
    struct environment *env;
    struct recording *loaded; /* NULL for a way out, which borrows its recording */
    FILE *live;               /* the file being followed, or NULL */
    const char *(*refuse)(struct environment *env);
    char title[TITLE_BYTES];
    uint32_t speed;
    int64_t next_at;
};

static const struct activity_class replay_class;

const struct recording *replay_recording(const struct activity *activity)
{
    return ((const struct replay *)activity)->playback.timeline.recording;
}

static void set_playing(struct replay *replay, bool playing)
{
    replay->playback.playing = playing ? speeds[replay->speed].label : NULL;
}

static void free_replay(struct activity *activity)
{
    struct replay *replay = (struct replay *)activity;

    if (replay->live != NULL)
        fclose(replay->live);
    if (replay->loaded != NULL)
        recording_free(replay->loaded);
    free(replay);
}

static void begin(struct replay *replay, struct ui *ui, const char *title, int64_t delay)
{
    struct playback *playback = &replay->playback;
    const bool live = playback->kind == REPLAY_LIVE;

    snprintf(replay->title, sizeof replay->title, "%s", title);
    playback->title = replay->title;
    replay->activity.class = &replay_class;
    replay->ui = ui;
    replay->speed = playback->kind == REPLAY_WAY_OUT ? WAY_OUT_SPEED : USUAL_SPEED;
    replay->next_at = ui->now + delay;
    set_playing(replay, !live && ui->medium.redraws);
    playback_seek(playback, ui, live ? timeline_length(&playback->timeline) : 0);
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

struct activity *replay_open(struct ui *ui, struct environment *env,
                             const struct replay_source *source)
{
    struct replay *replay = calloc(1, sizeof *replay);
    struct fault fault;

    if (replay == NULL) {
        ui_refuse(ui, "There is not enough memory for a replay");
        return NULL;
    }
    if (!load(replay, source, &fault)) {
        ui_refuse(ui, "%s", environment_fault(env, &fault));
        free_replay(&replay->activity);
        return NULL;
    }
    replay->env = env;
    replay->refuse = source->refuse;
    begin(replay, ui, source->title != NULL ? source->title : "Replay",
          source->live ? FOLLOW_MILLISECONDS : OPENING_MILLISECONDS);
    return &replay->activity;
}

struct activity *replay_open_way_out(struct ui *ui, const struct recording *recording)
{
    if (recording->result != RESULT_DEAD) {
        ui_say(ui, TONE_PLAIN, "Only a death has a way out");
        return NULL;
    }

    struct replay *replay = calloc(1, sizeof *replay);
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (replay == NULL || !timeline_find_way_out(&replay->playback.timeline, recording)) {
        ui_refuse(ui, "The search found no way out within its limits");
        free(replay);
        return NULL;
    }
    replay->playback.kind = REPLAY_WAY_OUT;
    begin(replay, ui, "The way out", READING_MILLISECONDS);
    timeline_tell_way_out(&text, &replay->playback.timeline);
    ui_warn(ui, TONE_STRONG, "%s", text.bytes);
    if (!ui->medium.draws) {
        text_clear(&text);
        timeline_list_actions(&text, &replay->playback.timeline);
        ui_warn(ui, TONE_PLAIN, "%s", text.bytes);
    }
    return &replay->activity;
}

/* The way out is taken over where it begins, and a finished run no later than its last move. */
uint32_t replay_branch_step(const struct activity *activity)
{
    const struct playback *playback = &((const struct replay *)activity)->playback;
    const bool ended = game_standing(&playback->game).status != STATUS_PLAYING;

    return playback->timeline.is_way_out ? playback->timeline.fork
                                         : playback->position - (ended ? 1 : 0);
}

static enum command take_command(struct activity *activity, enum command command)
{
    struct replay *replay = (struct replay *)activity;
    struct playback *playback = &replay->playback;
    bool playing = playback->playing != NULL && command != COMMAND_LEFT && command != COMMAND_RIGHT;

    if (replay->live != NULL || command == COMMAND_MENU)
        return command == COMMAND_MENU ? command : COMMAND_NONE;
    if (command == COMMAND_TAKE_OVER || (command == COMMAND_WAY_OUT && replay->loaded != NULL))
        return command;
    if (command == COMMAND_UP || command == COMMAND_DOWN) {
        playback_seek(
            playback, replay->ui,
            timeline_jump(&playback->timeline, playback->position, command == COMMAND_UP ? -1 : 1));
    } else if (command == COMMAND_RIGHT) {
        playback_step(playback, replay->ui);
    } else if (command == COMMAND_LEFT && playback->position > 0) {
        playback_seek(playback, replay->ui, playback->position - 1);
    } else if (command == COMMAND_FASTER && replay->speed + 1 < COUNT_OF(speeds)) {
        replay->speed++;
    } else if (command == COMMAND_SLOWER && replay->speed > 0) {
        replay->speed--;
    } else if (command == COMMAND_PAUSE) {
        playing = !playing;
        replay->next_at = replay->ui->now + speeds[replay->speed].milliseconds;
        if (playing && playback_is_at_end(playback))
            playback_seek(playback, replay->ui, 0);
    }
    set_playing(replay, playing);
    return COMMAND_NONE;
}

static int64_t deadline(const struct activity *activity)
{
    const struct replay *replay = (const struct replay *)activity;

    if (replay->live != NULL)
        return recording_is_over(replay->loaded) ? NO_DEADLINE : replay->next_at;
    return replay->playback.playing != NULL ? replay->next_at : NO_DEADLINE;
}

/* When several steps have been added, only the last is told, so a watcher never falls behind. */
static bool follow(struct replay *replay, struct text *problem)
{
    struct playback *playback = &replay->playback;
    const uint32_t actions = replay->loaded->actions;
    const char *refusal = replay->refuse != NULL ? replay->refuse(replay->env) : NULL;
    struct fault fault;

    replay->next_at = replay->ui->now + FOLLOW_MILLISECONDS;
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
        playback_seek(playback, replay->ui, length > playback->position ? length - 1 : length);
    playback_step(playback, replay->ui);
    return true;
}

static bool tick(struct activity *activity, struct text *problem)
{
    struct replay *replay = (struct replay *)activity;

    if (replay->live != NULL)
        return follow(replay, problem);
    playback_step(&replay->playback, replay->ui);
    set_playing(replay, !playback_is_at_end(&replay->playback));
    replay->next_at = replay->ui->now + speeds[replay->speed].milliseconds;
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

    playback_view(&replay->playback, replay->ui, buffer);
}

static void resume(struct activity *activity)
{
    struct replay *replay = (struct replay *)activity;

    set_playing(replay, false);
    ui_jump(replay->ui, &replay->playback.game);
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
