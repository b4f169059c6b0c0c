#include "stage.h"

#include "support/test.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/array.h"

struct stage stage;

static const struct button crypt_buttons[] = {{COMMAND_NEW_RUN, "NEW RUN", ""}};

static const struct button tower_buttons[] = {
    {COMMAND_NEW_RUN, "NEW RUN", ""}, {COMMAND_DASH, "Dash", "F"}, {COMMAND_CHARGE, "Charge", "E"},
    {COMMAND_SLAM, "Slam", "Space"},  {COMMAND_WAIT, "Wait", "."}, {COMMAND_TAKE, "Take", "Enter"},
    {COMMAND_LOOK, "Look", "X"},
};

static const struct button ending_buttons[] = {
    {COMMAND_NEW_RUN, "NEW RUN", "R"},
    {COMMAND_RETRY, "Same seed", "T"},
    {COMMAND_WAY_OUT, "The way out", "V"},
    {COMMAND_OTHER_MODE, "The tower", "M"},
};

static void set_buttons(const struct button *buttons, size_t count)
{
    memcpy(stage.view.buttons, buttons, count * sizeof *buttons);
    stage.view.button_count = (uint32_t)count;
}

void stage_set_tower(struct tower tower)
{
    stage_set((struct game){.setup = {.mode = MODE_TOWER, .rules = 1}, .tower = tower});
    stage.settings.tiles = TILES_2X1;
    stage.now = LONG_AFTER;
}

struct game stage_run(enum mode mode, uint32_t seed)
{
    const struct setup setup = {.mode = mode, .rules = 1, .seed = seed};
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct game game;

    assert_true(game_start(&game, &setup, scratch));
    scratch_free(scratch);
    return game;
}

void stage_set(struct game game)
{
    struct canvas canvas = stage.canvas;

    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    stage = (struct stage){.game = game, .display = {.tier = TIER_256}, .canvas = canvas};
    stage.view = (struct view){
        .settings = &stage.settings,
        .game = &stage.game,
        .last_turn = &stage.last_turn,
        .messages = &stage.messages,
        .run = "Run 1",
        .seed = "2BE569",
        .tags = "",
        .stage = "Floor 1",
        .help_key = "?",
        .hints = {{"WASD / arrows to move · R to reroll after death · reach the golden gate", NULL},
                  {"WASD / arrows to move · reach the golden gate", NULL},
                  {"Reach the gate · ? help", NULL}},
    };
    if (game.setup.mode == MODE_TOWER)
        set_buttons(tower_buttons, COUNT_OF(tower_buttons));
    else
        set_buttons(crypt_buttons, COUNT_OF(crypt_buttons));
    stage_refresh();
}

void stage_refresh(void)
{
    struct view *view = &stage.view;
    struct game waited = stage.game;

    view->standing = game_standing(&stage.game);
    view->cursor = view->standing.player;
    for (enum action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
        const struct outcome outcome = game_try(&stage.game, action);

        view->prospects[action] = (struct prospect){
            .legal = outcome.refusal == REFUSAL_NONE,
            .tile = point_step(view->cursor, action_direction(action)),
            .damage = outcome.damage,
            .fatal = outcome.status == STATUS_DEAD,
        };
    }
    stage.if_waiting.count = 0;
    view->if_waiting = game_step(&waited, ACTION_WAIT, &stage.if_waiting) == REFUSAL_NONE
                           ? &stage.if_waiting
                           : NULL;
}

void stage_play(enum action action)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    stage.last_turn = (struct last_turn){.before = stage.game};
    assert_int_equal(game_play(&stage.game, action, scratch, &stage.last_turn.events),
                     REFUSAL_NONE);
    scratch_free(scratch);
    stage_refresh();
}

void stage_say(const char *message)
{
    snprintf(stage.messages.list[stage.messages.count++].text, MESSAGE_BYTES, "%s", message);
}

void stage_end(void)
{
    static const struct ending ending = {
        .title = "RUN ENDED",
        .prompt = "Press R or tap NEW RUN",
        .line_count = 3,
        .lines = {"Clawed by a wraith on floor 1", "6 gold · 31 turns", "Rank 2 of 5"},
    };

    stage.view.ending = &ending;
    stage.view.focus = FOCUS_ENDED;
    set_buttons(ending_buttons, COUNT_OF(ending_buttons));
}

void stage_draw(int32_t width, int32_t height)
{
    assert_true(canvas_resize(&stage.canvas, width, height));
    draw_view(&stage.canvas, &stage.view, stage.display, stage.now);
}

static const char *text_of(struct box box, bool as_lines)
{
    static char bytes[CANVAS_HEIGHT_MAX * (3 * CANVAS_WIDTH_MAX + 1) + 1];
    char *end = bytes;

    for (int32_t y = box.y; y < box_bottom(box); y++) {
        if (as_lines && y > box.y)
            *end++ = '\n';
        for (int32_t x = box.x; x < box_right(box); x++) {
            const int length = wctomb(end, stage_cell(x, y).glyph);

            assert_true(length > 0);
            end += length;
        }
        while (as_lines && end > bytes && end[-1] == ' ')
            end--;
    }
    *end = '\0';
    return bytes;
}

static struct box whole_screen(void)
{
    return (struct box){0, 0, stage.canvas.width, stage.canvas.height};
}

const char *stage_row(int32_t y)
{
    return text_of(box_row(whole_screen(), y), true);
}

const char *stage_text(void)
{
    return text_of(whole_screen(), true);
}

struct screen_layout stage_layout(void)
{
    return layout_for(&stage.view, whole_screen(),
                      stage.display.tier >= TIER_256 && !stage.display.ascii &&
                          !stage.display.console && !stage.settings.ascii);
}

const char *stage_tile(int32_t x, int32_t y)
{
    const struct screen_layout layout = stage_layout();

    return text_of(layout_tile(&layout, point_at(x, y)), false);
}

struct cell stage_cell(int32_t x, int32_t y)
{
    assert_true(box_holds(whole_screen(), x, y));
    return canvas_row(&stage.canvas, y)[x];
}

struct cell stage_tile_cell(int32_t x, int32_t y)
{
    const struct screen_layout layout = stage_layout();
    const struct box tile = layout_tile(&layout, point_at(x, y));

    return stage_cell(tile.x, tile.y);
}

struct box stage_find(const char *text)
{
    assert_contains(stage_text(), text);
    for (int32_t y = 0; y < stage.canvas.height; y++) {
        const char *row = stage_row(y);
        const char *found = strstr(row, text);

        if (found != NULL)
            return (struct box){(int32_t)(mbstowcs(NULL, row, 0) - mbstowcs(NULL, found, 0)), y,
                                (int32_t)mbstowcs(NULL, text, 0), 1};
    }
    fail_msg("\"%s\" spans two rows", text);
    return (struct box){0};
}
