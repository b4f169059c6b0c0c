#include "app/challenge.h"

#include <inttypes.h>
#include <stdlib.h>

#include "analysis/review.h"
#include "engine/array.h"
#include "util/clock.h"
#include "view/controls.h"

enum {
    ANSWER_MILLISECONDS = 650,
};

struct challenge_board {
    struct activity activity;
    struct challenge challenge;
    struct challenge_series *series;
    struct game game;
    struct play play;
    struct line played;
    enum challenge_state state;
    bool missed, solved; /* since the challenge began, over all attempts */
    int64_t next_at;     /* while the answer plays */
};

static const struct assists board_assists = {.undo = true};

static struct challenge_board *board_of(struct activity *activity)
{
    return (struct challenge_board *)activity;
}

static void note(struct challenge_board *board, enum challenge_result result)
{
    bool *noted = result == CHALLENGE_MISSED ? &board->missed : &board->solved;

    if (board->series != NULL && board->series->note != NULL && !*noted && !board->solved)
        board->series->note(board->series, result);
    *noted = true;
}

/* Goes back to where the first `length` moves led. */
static void rewind_to(struct challenge_board *board, uint32_t length)
{
    board->game = board->challenge.start;
    board->played.length = length;
    for (uint32_t i = 0; i < length; i++)
        game_step(&board->game, board->played.actions[i], NULL);
    board->state = CHALLENGE_OPEN;
    board->play.intention = (struct intention){0};
    ui_jump(board->play.ui, &board->game);
}

static void begin(struct challenge_board *board)
{
    board->missed = board->solved = false;
    rewind_to(board, 0);
}

static enum goal_verdict step(struct challenge_board *board, enum action action)
{
    struct line *played = &board->played;
    struct goal goal = board->challenge.goal;
    const enum refusal refusal = game_try(&board->game, action).refusal;

    if (goal.turns == 0)
        goal.turns = COUNT_OF(played->actions);

    const enum goal_verdict verdict = goal_step(goal, played->length + 1, &board->game, action,
                                                ui_begin_turn(board->play.ui, &board->game));

    if (verdict != GOAL_REFUSED)
        played->actions[played->length++] = (uint8_t)action;
    play_report(&board->play, refusal);
    return verdict;
}

static void add_answer(struct text *text, const struct challenge *challenge)
{
    text_add(text, "The answer: ");
    line_list(text, challenge->answer.actions, challenge->answer.length);
}

/* A caption could cover the board and its keys, so without a brief all is said in messages. */
static bool has_caption(const struct challenge *challenge)
{
    return challenge->brief[0] != '\0';
}

/* This replaces the turn's own news, which would tell of a next floor or a reward. */
static void finish(struct challenge_board *board, enum challenge_state state)
{
    const struct challenge *challenge = &board->challenge;
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);
    struct ui *ui = board->play.ui;

    board->state = state;
    ui_begin_messages(ui);
    ui_clear_messages(ui);
    if (state == CHALLENGE_MET)
        ui_warn(ui, TONE_GOOD, "%s", challenge->goal.kind == GOAL_HOLD ? "That holds" : "Solved");
    if (has_caption(challenge))
        return;
    if (state == CHALLENGE_ANSWERED)
        add_answer(&text, challenge);
    else
        controls_expand(&text, ui, challenge->moral);
    if (text.length > 0)
        ui_warn(ui, TONE_PLAIN, "%s", text.bytes);
}

static void play_move(struct challenge_board *board, enum action action)
{
    struct ui *ui = board->play.ui;
    const enum goal_verdict verdict = step(board, action);

    if (verdict == GOAL_OPEN || verdict == GOAL_REFUSED)
        return;
    board->play.walk.going = false;
    if (verdict != GOAL_MET) {
        board->state = CHALLENGE_FAILED;
        if (verdict == GOAL_LATE)
            ui_warn(ui, TONE_BAD, "Out of turns");
        note(board, CHALLENGE_MISSED);
        return;
    }
    finish(board, CHALLENGE_MET);
    note(board, board->missed ? CHALLENGE_SOLVED_LATER : CHALLENGE_SOLVED);
}

static void take_back(struct challenge_board *board, uint32_t length)
{
    const bool moved = board->played.length > 0;

    rewind_to(board, moved ? length : 0);
    if (moved)
        note(board, CHALLENGE_MISSED);
}

static void play_answer_move(struct challenge_board *board)
{
    const struct line *answer = &board->challenge.answer;

    if (board->played.length == answer->length ||
        step(board, answer->actions[board->played.length]) != GOAL_OPEN)
        finish(board, CHALLENGE_ANSWERED);
    board->next_at = board->play.ui->now + ANSWER_MILLISECONDS;
}

/* Where nothing can be redrawn, the answer is only told. */
static void show_answer(struct challenge_board *board)
{
    rewind_to(board, 0);
    board->state = CHALLENGE_ANSWERING;
    if (!board->play.ui->medium.redraws)
        finish(board, CHALLENGE_ANSWERED);
    note(board, CHALLENGE_MISSED);
    board->next_at = board->play.ui->now + ANSWER_MILLISECONDS;
}

/* Goes back to where the player left the answer, and marks its next move. */
static void give_hint(struct challenge_board *board)
{
    const struct line *answer = &board->challenge.answer;
    uint32_t shared = 0;

    while (shared < board->played.length && shared + 1 < answer->length &&
           board->played.actions[shared] == answer->actions[shared])
        shared++;

    const bool strayed = shared < board->played.length;

    rewind_to(board, shared);
    board->play.intention = (struct intention){.has_hint = true, .hint = answer->actions[shared]};
    ui_warn(board->play.ui, TONE_GOOD, "Hint: %s%s", strayed ? "back to here, then " : "",
            action_name(answer->actions[shared]));
    note(board, CHALLENGE_MISSED);
}

/* Returns false when there is nothing to go on to. */
static bool go_on(struct challenge_board *board)
{
    if (board->state == CHALLENGE_OPEN) {
        ui_aside(board->play.ui, "The goal is not met yet");
    } else if (board->state == CHALLENGE_FAILED) {
        rewind_to(board, 0);
    } else {
        if (board->series == NULL || !board->series->next(board->series, &board->challenge))
            return false;
        begin(board);
    }
    return true;
}

/* These boards are small, so a walk is taken all at once. */
static void play_outcome(struct activity *activity, enum command outcome)
{
    struct challenge_board *board = board_of(activity);
    enum action action;

    board->play.walk.at_once = true;
    if (command_is_action(outcome))
        play_move(board, (enum action)outcome);
    while (outcome == COMMAND_TRAVEL && walk_next(&board->play, &action))
        play_move(board, action);
    if (outcome == COMMAND_NEW_RUN)
        ui_say(board->play.ui, TONE_PLAIN, "This is no run: %s leaves it",
               ui_key(board->play.ui, COMMAND_MENU));
}

static enum command take_command(struct activity *activity, enum command command)
{
    struct challenge_board *board = board_of(activity);

    if (command == COMMAND_RESTART) {
        take_back(board, 0);
    } else if (command == COMMAND_UNDO) {
        take_back(board, board->played.length - 1);
    } else if (command == COMMAND_ANSWER) {
        show_answer(board);
    } else if (command == COMMAND_HINT) {
        give_hint(board);
    } else if (command == COMMAND_CONTINUE) {
        command = go_on(board) ? COMMAND_NONE : COMMAND_MENU;
    } else if (board->state == CHALLENGE_OPEN) {
        command = play_command(&board->play, command);
        play_outcome(activity, command);
    }
    return command == COMMAND_MENU ? command : COMMAND_NONE;
}

static const char *progress_of(const struct challenge_board *board, struct panel_builder *builder)
{
    static const char *const verdicts[] = {
        [CHALLENGE_MET] = "Solved",
        [CHALLENGE_FAILED] = "Failed",
        [CHALLENGE_ANSWERING] = "The answer",
        [CHALLENGE_ANSWERED] = "The answer",
    };
    const uint32_t turns = board->challenge.goal.turns;

    if (board->state != CHALLENGE_OPEN)
        return verdicts[board->state];
    if (turns == 0 || board->played.length == 0)
        return "";
    return builder_print(builder, "%" PRIu32 " left", turns - board->played.length);
}

static void write_caption(const struct challenge_board *board, struct view_buffer *buffer)
{
    const struct challenge *challenge = &board->challenge;
    const bool answered = board->state == CHALLENGE_ANSWERED;
    struct text *caption = builder_write(&buffer->builder, &buffer->view.caption);

    if (answered) {
        add_answer(caption, challenge);
        text_add(caption, ". ");
    }
    controls_expand(caption, board->play.ui,
                    answered || board->state == CHALLENGE_MET ? challenge->moral
                                                              : challenge->brief);
}

static void fill_view(struct activity *activity, struct view_buffer *buffer)
{
    struct challenge_board *board = board_of(activity);
    struct ui *ui = board->play.ui;
    struct view *view = view_begin(buffer, ui, &board->game);

    buffer->challenge = (struct challenge_status){
        .state = board->state,
        .progress = progress_of(board, &buffer->builder),
        .has_next = board->series != NULL,
    };
    goal_describe(builder_write(&buffer->builder, &buffer->challenge.goal), board->challenge.goal);
    view->challenge = &buffer->challenge;
    view->run = board->challenge.title;
    if (board->state == CHALLENGE_OPEN) {
        play_fill(&board->play, buffer);
    } else {
        view->focus = FOCUS_VERDICT;
        view_add_waiting(buffer);
        controls_fill(buffer, ui, board_assists);
    }

    /* Plain mode would read the brief out again after every move. */
    if (view->caption == NULL && has_caption(&board->challenge) &&
        (ui->medium.redraws || board->played.length == 0 || board->state == CHALLENGE_MET))
        write_caption(board, buffer);
}

static enum scope scope(const struct activity *activity)
{
    const struct challenge_board *board = (const struct challenge_board *)activity;

    return scope_of_challenge(board->game.setup.mode, board->state == CHALLENGE_OPEN);
}

static struct play *play_of(struct activity *activity)
{
    return &board_of(activity)->play;
}

static int64_t deadline(const struct activity *activity)
{
    const struct challenge_board *board = (const struct challenge_board *)activity;

    return board->state == CHALLENGE_ANSWERING ? board->next_at : NO_DEADLINE;
}

static bool tick(struct activity *activity, struct text *problem)
{
    (void)problem;
    play_answer_move(board_of(activity));
    return true;
}

static void resume(struct activity *activity)
{
    ui_jump(board_of(activity)->play.ui, &board_of(activity)->game);
}

static const struct setup *reveals(const struct activity *activity)
{
    const struct challenge *challenge = &((const struct challenge_board *)activity)->challenge;

    return challenge->is_puzzle ? &challenge->start.setup : NULL;
}

static void free_board(struct activity *activity)
{
    free(activity);
}

static const struct activity_class challenge_class = {
    .scope = scope,
    .view = fill_view,
    .command = take_command,
    .play = play_of,
    .play_outcome = play_outcome,
    .deadline = deadline,
    .tick = tick,
    .reveals = reveals,
    .resume = resume,
    .free = free_board,
};

struct activity *challenge_open(struct ui *ui, const struct challenge *challenge,
                                struct challenge_series *series)
{
    struct challenge_board *board = calloc(1, sizeof *board);

    if (board == NULL) {
        ui_refuse(ui, "There is not enough memory for another board");
        return NULL;
    }
    board->activity.class = &challenge_class;
    board->challenge = *challenge;
    board->series = series;
    board->play = (struct play){.ui = ui, .game = &board->game, .assists = &board_assists};
    begin(board);
    return &board->activity;
}
