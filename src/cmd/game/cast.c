/* A run as asciicast v2: a line of JSON about it, and then one for each frame or marker. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cmd/game/reports.h"
#include "render/draw.h"
#include "store/runs/runs.h"
#include "util/json.h"
#include "util/key.h"
#include "view/card.h"
#include "view/playback.h"
#include "view/summary.h"

enum {
    COLUMNS = 80, /* it plays in any terminal */
    ROWS = 24,
    CELL_BYTES_MOST = 48,
    TURN_MILLISECONDS = 250,
    FRAME_MILLISECONDS = 80,
    ARRIVAL_MILLISECONDS = 1200, /* time to take in a new floor or room */
    END_MILLISECONDS = 3000,
};

struct screencast {
    struct ui ui;
    struct playback playback;
    struct run_card card; /* only its result is told */
    char title[MESSAGE_BYTES], call[MESSAGE_BYTES];
    struct canvas canvas;
    struct cell shown[ROWS][COLUMNS];
    char frame[COLUMNS * ROWS * CELL_BYTES_MOST];
    struct view_buffer buffer;
};

static void write_event(const struct screencast *cast, const char *kind, const char *data)
{
    struct json json = {.out = stdout};

    json_open_array(&json, NULL);
    json_put_real(&json, NULL, (double)cast->ui.now / 1000);
    json_put_string(&json, NULL, kind);
    json_put_string(&json, NULL, data);
    json_close_array(&json);
}

static void write_header(const struct screencast *cast, const struct header *header)
{
    struct json json = {.out = stdout};

    json_open_object(&json, NULL);
    json_put_integer(&json, "version", 2);
    json_put_integer(&json, "width", COLUMNS);
    json_put_integer(&json, "height", ROWS);
    json_put_integer(&json, "timestamp", header->started);
    json_put_string(&json, "title", cast->title);
    json_open_object(&json, "env");
    json_put_string(&json, "TERM", "xterm-256color");
    json_close_object(&json);
    json_close_object(&json);
}

static void add_pen(struct text *out, const struct cell *cell)
{
    text_add(out, "\033[0%s%s%s;38;5;%" PRIu32 ";48;5;%" PRIu32 "m",
             (cell->attributes & ATTRIBUTE_BOLD) != 0 ? ";1" : "",
             (cell->attributes & ATTRIBUTE_UNDERLINE) != 0 ? ";4" : "",
             (cell->attributes & ATTRIBUTE_REVERSE) != 0 ? ";7" : "", cell->foreground,
             cell->background);
}

/* The game's own writer speaks the terminfo of one terminal, but a cast must suit every player. */
static void add_changes(struct text *out, struct screencast *cast, int32_t y)
{
    const struct cell *row = canvas_row(&cast->canvas, y);
    const struct cell *pen = NULL;

    for (int32_t x = 0; x < COLUMNS; x++) {
        const struct cell *cell = &row[x];

        if (memcmp(cell, &cast->shown[y][x], sizeof *cell) == 0)
            continue;
        if (pen == NULL || pen + 1 != cell)
            text_add(out, "\033[%" PRId32 ";%" PRId32 "H", y + 1, x + 1);
        if (pen == NULL || pen->foreground != cell->foreground ||
            pen->background != cell->background || pen->attributes != cell->attributes)
            add_pen(out, cell);
        keycode_add_character(out, cell->glyph);
        cast->shown[y][x] = *cell;
        pen = cell;
    }
}

/* A viewer has no keys, so the line of hints gives the command that plays the same game. */
static void write_frame(struct screencast *cast)
{
    struct view *view = playback_view(&cast->playback, &cast->ui, &cast->buffer);
    struct text out = text_in(cast->frame, sizeof cast->frame);

    for (size_t i = 0; i < HINT_LENGTHS; i++)
        view->hints[i] = (struct hint_line){.keys = cast->call};
    view->button_count = 0;
    view->help_key = NULL;
    draw_view(&cast->canvas, view, (struct display){.tier = TIER_256}, cast->ui.now);
    for (int32_t y = 0; y < ROWS; y++)
        add_changes(&out, cast, y);
    if (out.length > 0)
        write_event(cast, "o", out.bytes);
}

/* Shows the position for this long, with the frames of its animation. */
static void linger(struct screencast *cast, int64_t milliseconds)
{
    const int64_t end = cast->ui.now + milliseconds;

    while (cast->ui.now < end) {
        const int64_t soonest = cast->ui.now + FRAME_MILLISECONDS;

        write_frame(cast);
        cast->ui.now = clock_sooner(
            end, soonest > cast->canvas.next_change ? soonest : cast->canvas.next_change);
    }
}

static void mark_floor(const struct screencast *cast, uint32_t floor)
{
    struct text name = TEXT_OF_SIZE(MESSAGE_BYTES);

    summary_floor(&name, cast->playback.game.setup.mode, floor);
    write_event(cast, "m", name.bytes);
}

/* A passed daily has its result before its end, if it was played on. */
static bool is_at_result(const struct screencast *cast, const struct standing *standing)
{
    const struct splits *splits = &cast->card.splits;

    if (splits->result == RESULT_DAILY)
        return standing->passed == splits->floor && standing->stage_turn == 0;
    return splits->result != RESULT_NONE && playback_is_at_end(&cast->playback);
}

static void tell_result(struct screencast *cast)
{
    struct text result = TEXT_OF_SIZE(MESSAGE_BYTES);

    card_result(&result, &cast->card, false);
    ui_begin_messages(&cast->ui);
    ui_warn(&cast->ui, TONE_STRONG, "%s", result.bytes);
    linger(cast, END_MILLISECONDS);
}

static void write_run(struct screencast *cast)
{
    struct playback *playback = &cast->playback;

    write_event(cast, "o", "\033[?25l\033[H\033[2J");
    playback_seek(playback, &cast->ui, 0);
    for (uint32_t marked = 0; !ferror(stdout);) {
        const struct standing standing = game_standing(&playback->game);

        if (standing.floor != marked)
            mark_floor(cast, standing.floor);
        marked = standing.floor;
        playback->playing = !playback_is_at_end(playback);
        linger(cast, !playback->playing         ? END_MILLISECONDS
                     : standing.stage_turn == 0 ? ARRIVAL_MILLISECONDS
                                                : TURN_MILLISECONDS);
        if (is_at_result(cast, &standing))
            tell_result(cast);
        if (!playback->playing)
            break;
        ui_begin_messages(&cast->ui);
        playback_step(playback, &cast->ui);
    }
    write_event(cast, "o", "\033[m\033[?25h\033[24H\r\n");
}

static void set_up(struct screencast *cast, const struct recording *recording,
                   const struct settings *settings, const char *command)
{
    struct text whose = TEXT_OF_SIZE(sizeof cast->title);
    struct text title = text_in(cast->title, sizeof cast->title);
    struct text call = text_in(cast->call, sizeof cast->call);

    summary_whose(&whose, recording->header.player);
    /* JSON is UTF-8, which a name in another locale is not. */
    if (settings->ascii)
        text_add_ascii(&title, whose.bytes);
    else
        text_add(&title, "%s", whose.bytes);
    card_call(&call, &recording->header, command);
    cast->ui.settings = settings;
    cast->ui.medium = (struct medium){.has_keys = true, .draws = true, .redraws = true};
    cast->playback = (struct playback){
        .timeline.recording = recording, .title = cast->title, .speed = PLAYBACK_USUAL};
}

/* Another run on its seed would show the floors of one that is still being played for a rank. */
static bool would_spoil(const struct environment *env, const struct header *shown, bool is_own)
{
    struct unfinished run;

    if (!runs_find_at_stake(&env->store, shown->setup.mode, shown->setup.seed, &run) ||
        (is_own && run.header.number == shown->number && run.header.started == shown->started))
        return false;
    complain("your run %" PRIu32
             " on that seed is still being played for a rank; finish or retire it first",
             run.header.number);
    return true;
}

enum exit_status report_cast(const struct environment *env, const struct settings *settings,
                             struct run_filter filter, const char *path)
{
    struct fault fault;
    struct recording *recording =
        path != NULL ? recording_load(path, TRUST_DEALS, &fault) : report_load_run(env, filter);

    if (recording == NULL)
        return path != NULL ? report_fault(env, &fault) : EXIT_FAILED;
    if (would_spoil(env, &recording->header, path == NULL)) {
        recording_free(recording);
        return EXIT_FAILED;
    }

    struct screencast *cast = calloc(1, sizeof *cast);

    if (cast == NULL || !canvas_resize(&cast->canvas, COLUMNS, ROWS))
        die("there is not enough memory for a cast");
    set_up(cast, recording, settings, env->command);
    card_of(&cast->card, recording, &env->store);
    write_header(cast, &recording->header);
    write_run(cast);
    canvas_free(&cast->canvas);
    free(cast);
    recording_free(recording);
    return EXIT_OK;
}
