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
    struct reel reel;
    struct recording *loaded; /* NULL for a way out, which borrows its recording */
    struct replay *beneath;   /* the replay that a way out goes back to, or NULL */
    FILE *live;               /* the file being followed, or NULL */
    const char *(*refuse)(struct venue *venue);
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
    return replay->reel.recording;
}

enum replay_kind replay_kind(const struct replay *replay)
{
    if (replay->live != NULL)
        return REPLAY_LIVE;
    return replay->reel.is_way_out ? REPLAY_WAY_OUT : REPLAY_RECORDED;
}

static void free_replay(struct replay *replay)
{
    if (replay->live != NULL)
        fclose(replay->live);
    if (replay->loaded != NULL)
        recording_free(replay->loaded);
    free(replay);
}

void replay_close(struct sitting *sitting)
{
    if (sitting->replay == NULL)
        return;
    if (sitting->replay->beneath != NULL)
        free_replay(sitting->replay->beneath);
    free_replay(sitting->replay);
    sitting->replay = NULL;
    sitting->stack.covered = 0;
    sitting->stack.serial++;
    sitting_cut(sitting);
}

static void jump_to(struct sitting *sitting, uint32_t position)
{
    struct replay *replay = sitting->replay;

    replay->position = position;
    reel_seek(&replay->reel, position, &replay->game, NULL);
    sitting_cut(sitting);
}

static void step_forward(struct sitting *sitting)
{
    struct replay *replay = sitting->replay;

    if (replay->position == reel_length(&replay->reel))
        return;
    sitting->last_turn.before = replay->game;
    reel_seek(&replay->reel, ++replay->position, &replay->game, &sitting->last_turn.events);
    sitting_tell_turn(sitting, &replay->game);
    if (replay->position == reel_length(&replay->reel) && !replay->reel.is_way_out &&
        recording_is_over(replay->reel.recording)) {
        struct text fate = TEXT_OF_SIZE(MESSAGE_BYTES);

        summary_fate(&fate, replay->reel.recording);
        messages_warn(sitting, TONE_STRONG, "The run ended here: %s", fate.bytes);
    }
}

static void present(struct sitting *sitting, struct replay *replay, const char *title)
{
    struct text text = text_in(replay->title, sizeof replay->title);

    text_add(&text, "%s", title);
    if (replay->beneath == NULL)
        replay_close(sitting);
    sitting->replay = replay;
    sitting->stack.covered = sitting->stack.depth;
    replay->playing = replay->live == NULL && !sitting->line_by_line;
    replay->speed = replay->reel.is_way_out ? WAY_OUT_SPEED : USUAL_SPEED;
    replay->next_at =
        sitting->now + (replay->live != NULL ? FOLLOW_MILLISECONDS : OPENING_MILLISECONDS);
    jump_to(sitting, replay->live != NULL ? reel_length(&replay->reel) : 0);
}

static bool load(struct replay *replay, const struct showing *showing, struct fault *fault)
{
    if (!showing->live)
        replay->loaded = recording_load(showing->path, TRUST_DEALS, fault);
    else if ((replay->live = fopen(showing->path, "r")) == NULL)
        fault_from_errno(fault, showing->path);
    else
        replay->loaded = recording_read(replay->live, showing->path, TRUST_DEALS, fault);
    replay->reel.recording = replay->loaded;
    replay->refuse = showing->refuse;
    return replay->loaded != NULL;
}

bool sitting_show(struct sitting *sitting, const struct showing *showing)
{
    struct replay *replay = calloc(1, sizeof *replay);
    struct fault fault;

    if (replay == NULL) {
        screen_refuse(sitting, "There is not enough memory for a replay");
        return false;
    }
    if (!load(replay, showing, &fault)) {
        screen_refuse(sitting, "%s", sitting_fault(sitting, &fault));
        free_replay(replay);
        return false;
    }
    present(sitting, replay, showing->title != NULL ? showing->title : "Replay");
    return true;
}

void replay_way_out(struct sitting *sitting, const struct recording *recording)
{
    if (recording->result != RESULT_DEAD) {
        sitting_say(sitting, TONE_PLAIN, "Only a death has a way out");
        return;
    }

    struct replay *replay = calloc(1, sizeof *replay);
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (replay == NULL || !reel_find_way_out(&replay->reel, recording)) {
        screen_refuse(sitting, "The search found no way out within its limits");
        free(replay);
        return;
    }
    replay->beneath = sitting->replay;
    present(sitting, replay, "The way out");
    replay->next_at = sitting->now + READING_MILLISECONDS;
    reel_tell_way_out(&text, &replay->reel);
    messages_warn(sitting, TONE_STRONG, "%s", text.bytes);
    if (sitting->line_by_line) {
        text_clear(&text);
        reel_list_actions(&text, &replay->reel);
        messages_warn(sitting, TONE_PLAIN, "%s", text.bytes);
    }
}

/* The way out is taken over where it begins, and a finished run no later than its last choice. */
static void take_over(struct sitting *sitting, const struct replay *replay)
{
    const struct reel *reel = &replay->reel;
    const bool ended = game_standing(&replay->game).status != STATUS_PLAYING;

    current_branch(sitting, reel->recording,
                   reel->is_way_out ? reel->fork : replay->position - (ended ? 1 : 0));
}

static void toggle_play(struct sitting *sitting, struct replay *replay)
{
    replay->playing = !replay->playing;
    replay->next_at = sitting->now + speeds[replay->speed].milliseconds;
    if (replay->playing && replay->position == reel_length(&replay->reel))
        jump_to(sitting, 0);
}

static void move_by_hand(struct sitting *sitting, struct replay *replay, enum command command)
{
    if (command == COMMAND_UP || command == COMMAND_DOWN) {
        jump_to(sitting,
                reel_jump(&replay->reel, replay->position, command == COMMAND_UP ? -1 : 1));
        return;
    }
    replay->playing = false;
    if (command == COMMAND_RIGHT)
        step_forward(sitting);
    else if (replay->position > 0)
        jump_to(sitting, replay->position - 1);
}

static void go_back(struct sitting *sitting, struct replay *replay)
{
    if (replay->beneath == NULL) {
        replay_close(sitting);
        return;
    }
    sitting->replay = replay->beneath;
    sitting->replay->playing = false;
    free_replay(replay);
    sitting_cut(sitting);
}

void replay_obey(struct sitting *sitting, enum command command)
{
    struct replay *replay = sitting->replay;

    if (command == COMMAND_MENU)
        go_back(sitting, replay);
    else if (replay->live != NULL)
        return;
    else if (command_is_step(command))
        move_by_hand(sitting, replay, command);
    else if (command == COMMAND_PAUSE)
        toggle_play(sitting, replay);
    else if (command == COMMAND_FASTER && replay->speed + 1 < COUNT_OF(speeds))
        replay->speed++;
    else if (command == COMMAND_SLOWER && replay->speed > 0)
        replay->speed--;
    else if (command == COMMAND_TAKE_OVER)
        take_over(sitting, replay);
    else if (command == COMMAND_WAY_OUT && !replay->reel.is_way_out)
        replay_way_out(sitting, replay->loaded);
}

int64_t replay_deadline(const struct sitting *sitting)
{
    const struct replay *replay = sitting->replay;

    if (replay == NULL || sitting->stack.depth > sitting->stack.covered)
        return NO_DEADLINE;
    if (replay->live != NULL)
        return recording_is_over(replay->loaded) ? NO_DEADLINE : replay->next_at;
    return replay->playing ? replay->next_at : NO_DEADLINE;
}

/* Of several new steps, only the last is told: a watcher never falls behind. */
static void follow(struct sitting *sitting, struct replay *replay)
{
    const uint32_t actions = replay->loaded->actions;
    const char *refusal = replay->refuse != NULL ? replay->refuse(sitting->venue) : NULL;
    struct fault fault;

    replay->next_at = sitting->now + FOLLOW_MILLISECONDS;
    if (refusal == NULL && !recording_follow(replay->loaded, replay->live, replay->title, &fault))
        refusal = fault.reason;
    if (refusal != NULL) {
        replay_close(sitting);
        screen_refuse(sitting, "%s", refusal);
        return;
    }

    const uint32_t length = reel_length(&replay->reel);

    if (replay->loaded->actions == actions)
        return;
    if (length <= replay->position) {
        jump_to(sitting, length);
        return;
    }
    if (length > replay->position + 1)
        jump_to(sitting, length - 1);
    step_forward(sitting);
}

void replay_tick(struct sitting *sitting)
{
    struct replay *replay = sitting->replay;

    if (replay->live != NULL) {
        follow(sitting, replay);
        return;
    }
    step_forward(sitting);
    replay->playing = replay->position < reel_length(&replay->reel);
    replay->next_at = sitting->now + speeds[replay->speed].milliseconds;
}

void replay_fill(struct sitting *sitting, struct replay_status *status)
{
    const struct replay *replay = sitting->replay;

    status->title = replay->title;
    status->playing = replay->playing;
    status->position = replay->position;
    status->length = reel_length(&replay->reel);
    status->path = reel_path(&replay->reel, replay->position);
    if (replay->live != NULL)
        status->state = recording_is_over(replay->loaded) ? "End" : "Live";
    else if (replay->reel.is_way_out && status->position < status->length)
        status->state =
            sheet_print(&sitting->sheet, "%s: %s", replay->playing ? "Next" : "Paused, next",
                        action_name(replay->reel.way_out.line.actions[status->position]));
    else if (replay->playing)
        status->state = speeds[replay->speed].label;
    else
        status->state = status->position == status->length ? "End" : "Paused";
}
