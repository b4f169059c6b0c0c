/* A hit on the board. Either of two lines from its mistake can be stepped through. */
#include <inttypes.h>
#include <stdlib.h>

#include "app/review/review.h"
#include "present/presenter.h"

enum {
    TITLE_BYTES = 64,
};

struct hit_board {
    struct activity activity;
    struct screen_context *context;
    struct hit_source source;
    struct playback playback;
    bool shows_played; /* the line that was played, and not the one that held */
    char title[TITLE_BYTES];
};

static struct hit_board *board_of(struct activity *activity)
{
    return (struct hit_board *)activity;
}

static const struct hit *hit_of(const struct hit_board *board)
{
    return &board->source.review->hits[*board->source.shown];
}

void challenge_of_hit(struct challenge *challenge, struct history *history, const struct hit *hit)
{
    *challenge = (struct challenge){
        .goal = {GOAL_HOLD, hit_turns_to_hold(hit)},
        .answer = hit_line(hit),
    };

    struct text moral = text_in(challenge->moral, sizeof challenge->moral);

    history_seek(history, hit->fork, &challenge->start, NULL);
    snprintf(challenge->title, sizeof challenge->title, "Try it · Turn %" PRIu32,
             hit_stage_turn(history, hit));
    snprintf(challenge->brief, sizeof challenge->brief, "You played %s. Find a better line.",
             action_name(hit->played));
    hit_tell_why(&moral, history, hit);
}

static struct line line_played(const struct history *history, const struct hit *hit)
{
    struct line line = {0};

    for (uint32_t step = hit->fork; step <= hit->step; step++)
        line.actions[line.length++] = (uint8_t)history_action(history, step + 1);
    return line;
}

static void show_line(struct hit_board *board, bool played)
{
    const struct recording *recording = board->source.recording;
    const struct hit *hit = hit_of(board);
    struct text title = text_in(board->title, sizeof board->title);

    board->shows_played = played || !hit_has_line(hit);
    text_add(&title, "Hit %" PRIu32 " of %" PRIu32 " · %s", *board->source.shown + 1,
             board->source.review->hit_count, board->shows_played ? "As played" : "The way out");
    board->playback = (struct playback){
        .timeline = {recording, true, hit->fork,
                     board->shows_played ? line_played(recording->history, hit) : hit_line(hit)},
        .title = board->title,
        .kind = REPLAY_HIT,
        .speed = PLAYBACK_SLOW,
    };
    playback_seek(&board->playback, board->context->ui, 0);
}

static void go_to_neighbour(struct hit_board *board, bool later)
{
    const struct review *review = board->source.review;
    uint32_t *shown = board->source.shown;

    if (later && *shown + 1 == review->hit_count) {
        ui_aside(board->context->ui, "This was the last hit");
    } else if (!later && *shown == review->hit_count - review->traced) {
        ui_aside(board->context->ui, *shown == 0 ? "This was the first hit"
                                                 : "Open the review to trace the earlier hits");
    } else {
        *shown = later ? *shown + 1 : *shown - 1;
        show_line(board, false);
    }
}

static void try_it(struct hit_board *board)
{
    struct challenge challenge;

    challenge_of_hit(&challenge, board->source.recording->history, hit_of(board));
    screen_show_challenge(board->context, &challenge, NULL);
}

static enum command take_command(struct activity *activity, enum command command)
{
    struct hit_board *board = board_of(activity);
    const struct hit *hit = hit_of(board);

    if (command == COMMAND_MENU && board->source.is_way_out)
        screen_close(board->context);
    if (command == COMMAND_MENU || command == COMMAND_REVIEW)
        return COMMAND_MENU;
    if (command == COMMAND_UP || command == COMMAND_DOWN)
        go_to_neighbour(board, command == COMMAND_DOWN);
    else if (command == COMMAND_TAKE_OVER)
        screen_take_over(board->context, board->source.recording, hit->fork);
    else if ((command == COMMAND_TRY || command == COMMAND_COMPARE) && !hit_has_line(hit))
        ui_aside(board->context->ui, "No line holds from here");
    else if (command == COMMAND_TRY)
        try_it(board);
    else if (command == COMMAND_COMPARE)
        show_line(board, !board->shows_played);
    else
        playback_command(&board->playback, board->context->ui, command);
    return COMMAND_NONE;
}

/* A step is marked on the tile that it is aimed at, and any other action where the player ends. */
static struct marked_move mark(const struct game *game, enum action action)
{
    struct game after = *game;

    if (action_is_step(action))
        return (struct marked_move){
            true, action, point_step(game_standing(game).player, action_direction(action))};
    game_step(&after, action, NULL);
    return (struct marked_move){true, action, game_standing(&after).player};
}

/* Each sentence begins with the sign that its move has on the board. */
static void write_caption(struct text *text, const struct hit_board *board)
{
    static const char *const arrows[DIRECTION_COUNT] = {"↑ ", "↓ ", "← ", "→ "};
    struct history *history = board->source.recording->history;
    const struct hit *hit = hit_of(board);
    const enum action held = hit->line.actions[0];
    const bool draws = board->context->ui->medium.draws;

    text_add(text, "%s", draws && hit_has_line(hit) ? "? " : "");
    hit_tell_why(text, history, hit);
    if (!hit_has_line(hit))
        return;
    text_add(text, "%s%s", draws ? "\n" : " ",
             draws && action_has_direction(held) ? arrows[action_direction(held)] : "");
    hit_tell_line(text, history, hit);
    if (!draws) {
        text_add(text, " The line: ");
        line_list(text, hit->line.actions, hit->line.length);
        text_add(text, ".");
    }
}

static void fill_view(struct activity *activity, struct view_buffer *buffer)
{
    const struct hit_board *board = board_of(activity);
    const struct hit *hit = hit_of(board);
    struct view *view = playback_view(&board->playback, board->context->ui, buffer);

    if (board->playback.position > 0)
        return;
    write_caption(builder_write(&buffer->builder, &view->caption), board);
    if (hit_has_line(hit)) {
        buffer->replay.played = mark(view->game, hit->played);
        buffer->replay.held = mark(view->game, hit->line.actions[0]);
    }
}

static enum scope scope(const struct activity *activity)
{
    (void)activity;
    return SCOPE_REPLAY;
}

static int64_t deadline(const struct activity *activity)
{
    return playback_deadline(&((const struct hit_board *)activity)->playback);
}

static bool tick(struct activity *activity, struct text *problem)
{
    (void)problem;
    playback_tick(&board_of(activity)->playback, board_of(activity)->context->ui);
    return true;
}

static void resume(struct activity *activity)
{
    show_line(board_of(activity), false);
}

static void free_board(struct activity *activity)
{
    free(activity);
}

static const struct activity_class hit_board_class = {
    .scope = scope,
    .view = fill_view,
    .command = take_command,
    .deadline = deadline,
    .tick = tick,
    .resume = resume,
    .free = free_board,
};

void show_hit(struct screen_context *context, struct hit_source source)
{
    struct hit_board *board = malloc(sizeof *board);

    if (board == NULL) {
        ui_refuse(context->ui, "There is not enough memory for another board");
        return;
    }
    *board = (struct hit_board){{.class = &hit_board_class}, context, source, .title = ""};
    show_line(board, false);
    screen_show(context, &board->activity);
}
