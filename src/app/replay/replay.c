#include "app/replay/replay.h"

#include <stdlib.h>

#include "analysis/timeline.h"
#include "app/runs/current.h"
#include "app/state.h"
#include "engine/array.h"
#include "view/summary.h"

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
    struct timeline timeline;
    struct recording *loaded; /* NULL for a way out, which borrows its recording */
    struct replay *beneath;   /* the replay that a way out goes back to, or NULL */
    FILE *live;               /* the file being followed, or NULL */
    const char *(*refuse)(struct environment *env);
    char title[TITLE_BYTES];
    struct game game;
    uint32_t position;
    uint32_t speed;
    bool playing;
    int64_t next_at;
};

const struct game *replay_game(const struct replay *replay)
{
    return &replay->game;
}

const struct recording *replay_recording(const struct replay *replay)
{
    return replay->timeline.recording;
}

enum replay_kind replay_kind(const struct replay *replay)
{
    if (replay->live != NULL)
        return REPLAY_LIVE;
    return replay->timeline.is_way_out ? REPLAY_WAY_OUT : REPLAY_RECORDED;
}

static void free_replay(struct replay *replay)
{
    if (replay->live != NULL)
        fclose(replay->live);
    if (replay->loaded != NULL)
        recording_free(replay->loaded);
    free(replay);
}

void replay_close(struct session *session)
{
    if (session->replay == NULL)
        return;
    if (session->replay->beneath != NULL)
        free_replay(session->replay->beneath);
    free_replay(session->replay);
    session->replay = NULL;
    session->stack.covered = 0;
    session->stack.serial++;
    session_cut(session);
}

static void jump_to(struct session *session, uint32_t position)
{
    struct replay *replay = session->replay;

    replay->position = position;
    timeline_seek(&replay->timeline, position, &replay->game, NULL);
    session_cut(session);
}

static void step_forward(struct session *session)
{
    struct replay *replay = session->replay;

    if (replay->position == timeline_length(&replay->timeline))
        return;
    session->last_turn.before = replay->game;
    timeline_seek(&replay->timeline, ++replay->position, &replay->game, &session->last_turn.events);
    session_tell_turn(session, &replay->game);
    if (replay->position == timeline_length(&replay->timeline) && !replay->timeline.is_way_out &&
        recording_is_over(replay->timeline.recording)) {
        struct text fate = TEXT_OF_SIZE(MESSAGE_BYTES);

        summary_fate(&fate, replay->timeline.recording);
        messages_warn(session, TONE_STRONG, "The run ended here: %s", fate.bytes);
    }
}

static void present(struct session *session, struct replay *replay, const char *title)
{
    struct text text = text_in(replay->title, sizeof replay->title);

    text_add(&text, "%s", title);
    if (replay->beneath == NULL)
        replay_close(session);
    session->replay = replay;
    session->stack.covered = session->stack.depth;
    replay->playing = replay->live == NULL && !session->line_by_line;
    replay->speed = replay->timeline.is_way_out ? WAY_OUT_SPEED : USUAL_SPEED;
    replay->next_at =
        session->now + (replay->live != NULL ? FOLLOW_MILLISECONDS : OPENING_MILLISECONDS);
    jump_to(session, replay->live != NULL ? timeline_length(&replay->timeline) : 0);
}

static bool load(struct replay *replay, const struct showing *showing, struct fault *fault)
{
    if (!showing->live)
        replay->loaded = recording_load(showing->path, TRUST_DEALS, fault);
    else if ((replay->live = fopen(showing->path, "r")) == NULL)
        fault_from_errno(fault, showing->path);
    else
        replay->loaded = recording_read(replay->live, showing->path, TRUST_DEALS, fault);
    replay->timeline.recording = replay->loaded;
    replay->refuse = showing->refuse;
    return replay->loaded != NULL;
}

bool session_show(struct session *session, const struct showing *showing)
{
    struct replay *replay = calloc(1, sizeof *replay);
    struct fault fault;

    if (replay == NULL) {
        screen_refuse(session, "There is not enough memory for a replay");
        return false;
    }
    if (!load(replay, showing, &fault)) {
        screen_refuse(session, "%s", session_fault(session, &fault));
        free_replay(replay);
        return false;
    }
    present(session, replay, showing->title != NULL ? showing->title : "Replay");
    return true;
}

void replay_way_out(struct session *session, const struct recording *recording)
{
    if (recording->result != RESULT_DEAD) {
        session_say(session, TONE_PLAIN, "Only a death has a way out");
        return;
    }

    struct replay *replay = calloc(1, sizeof *replay);
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (replay == NULL || !timeline_find_way_out(&replay->timeline, recording)) {
        screen_refuse(session, "The search found no way out within its limits");
        free(replay);
        return;
    }
    replay->beneath = session->replay;
    present(session, replay, "The way out");
    replay->next_at = session->now + READING_MILLISECONDS;
    timeline_tell_way_out(&text, &replay->timeline);
    messages_warn(session, TONE_STRONG, "%s", text.bytes);
    if (session->line_by_line) {
        text_clear(&text);
        timeline_list_actions(&text, &replay->timeline);
        messages_warn(session, TONE_PLAIN, "%s", text.bytes);
    }
}

/* The way out is taken over where it begins, and a finished run no later than its last choice. */
static void take_over(struct session *session, const struct replay *replay)
{
    const struct timeline *timeline = &replay->timeline;
    const bool ended = game_standing(&replay->game).status != STATUS_PLAYING;

    current_branch(session, timeline->recording,
                   timeline->is_way_out ? timeline->fork : replay->position - (ended ? 1 : 0));
}

static void toggle_play(struct session *session, struct replay *replay)
{
    replay->playing = !replay->playing;
    replay->next_at = session->now + speeds[replay->speed].milliseconds;
    if (replay->playing && replay->position == timeline_length(&replay->timeline))
        jump_to(session, 0);
}

static void move_by_hand(struct session *session, struct replay *replay, enum command command)
{
    if (command == COMMAND_UP || command == COMMAND_DOWN) {
        jump_to(session,
                timeline_jump(&replay->timeline, replay->position, command == COMMAND_UP ? -1 : 1));
        return;
    }
    replay->playing = false;
    if (command == COMMAND_RIGHT)
        step_forward(session);
    else if (replay->position > 0)
        jump_to(session, replay->position - 1);
}

static void go_back(struct session *session, struct replay *replay)
{
    if (replay->beneath == NULL) {
        replay_close(session);
        return;
    }
    session->replay = replay->beneath;
    session->replay->playing = false;
    free_replay(replay);
    session_cut(session);
}

void replay_obey(struct session *session, enum command command)
{
    struct replay *replay = session->replay;

    if (command == COMMAND_MENU)
        go_back(session, replay);
    else if (replay->live != NULL)
        return;
    else if (command_is_step(command))
        move_by_hand(session, replay, command);
    else if (command == COMMAND_PAUSE)
        toggle_play(session, replay);
    else if (command == COMMAND_FASTER && replay->speed + 1 < COUNT_OF(speeds))
        replay->speed++;
    else if (command == COMMAND_SLOWER && replay->speed > 0)
        replay->speed--;
    else if (command == COMMAND_TAKE_OVER)
        take_over(session, replay);
    else if (command == COMMAND_WAY_OUT && !replay->timeline.is_way_out)
        replay_way_out(session, replay->loaded);
}

int64_t replay_deadline(const struct session *session)
{
    const struct replay *replay = session->replay;

    if (replay == NULL || session->stack.depth > session->stack.covered)
        return NO_DEADLINE;
    if (replay->live != NULL)
        return recording_is_over(replay->loaded) ? NO_DEADLINE : replay->next_at;
    return replay->playing ? replay->next_at : NO_DEADLINE;
}

/* Of several new steps, only the last is told: a watcher never falls behind. */
static void follow(struct session *session, struct replay *replay)
{
    const uint32_t actions = replay->loaded->actions;
    const char *refusal = replay->refuse != NULL ? replay->refuse(session->env) : NULL;
    struct fault fault;

    replay->next_at = session->now + FOLLOW_MILLISECONDS;
    if (refusal == NULL && !recording_follow(replay->loaded, replay->live, replay->title, &fault))
        refusal = fault.reason;
    if (refusal != NULL) {
        replay_close(session);
        screen_refuse(session, "%s", refusal);
        return;
    }

    const uint32_t length = timeline_length(&replay->timeline);

    if (replay->loaded->actions == actions)
        return;
    if (length <= replay->position) {
        jump_to(session, length);
        return;
    }
    if (length > replay->position + 1)
        jump_to(session, length - 1);
    step_forward(session);
}

void replay_tick(struct session *session)
{
    struct replay *replay = session->replay;

    if (replay->live != NULL) {
        follow(session, replay);
        return;
    }
    step_forward(session);
    replay->playing = replay->position < timeline_length(&replay->timeline);
    replay->next_at = session->now + speeds[replay->speed].milliseconds;
}

void replay_fill(struct session *session, struct replay_status *status)
{
    const struct replay *replay = session->replay;

    status->title = replay->title;
    status->playing = replay->playing;
    status->position = replay->position;
    status->length = timeline_length(&replay->timeline);
    status->path = timeline_path(&replay->timeline, replay->position);
    if (replay->live != NULL)
        status->state = recording_is_over(replay->loaded) ? "End" : "Live";
    else if (replay->timeline.is_way_out && status->position < status->length)
        status->state =
            builder_print(&session->builder, "%s: %s", replay->playing ? "Next" : "Paused, next",
                          action_name(replay->timeline.way_out.line.actions[status->position]));
    else if (replay->playing)
        status->state = speeds[replay->speed].label;
    else
        status->state = status->position == status->length ? "End" : "Paused";
}
