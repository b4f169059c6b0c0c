#include "stage.h"

#include "support/crypt_scene.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "engine/array.h"
#include "engine/random.h"

enum {
    ROWS = 40,
};

static struct panel panel;
static struct row rows[ROWS];

static void open_table(enum row_kind kind)
{
    static const struct column columns[] = {
        {"Name", false, 0}, {"When it was played", false, 1}, {"Gold", true, 0}};
    static char names[ROWS][24];

    for (int i = 0; i < ROWS; i++) {
        snprintf(names[i], sizeof names[i], "Entry %02d", i);
        rows[i] =
            (struct row){.kind = kind, .cells = {names[i], "long ago", "12"}, .detail = "Detail"};
    }
    panel = (struct panel){.title = "Scores",
                           .footer.back = "Esc back",
                           .columns = columns,
                           .column_count = 3,
                           .rows = rows,
                           .row_count = ROWS,
                           .selected = kind == ROW_CHOICE ? 0 : NO_ROW};
    stage.view.panel = &panel;
}

static struct click click_on(const char *text)
{
    const struct box box = stage_find(text);
    struct click click;

    assert_true(canvas_click(&stage.canvas, box.x, box.y, &click));
    return click;
}

static bool can_tap(enum command command)
{
    struct click click;

    for (int32_t y = 0; y < stage.canvas.height; y++) {
        for (int32_t x = 0; x < stage.canvas.width; x++) {
            if (canvas_click(&stage.canvas, x, y, &click) && click.kind == CLICK_COMMAND &&
                click.command == command)
                return true;
        }
    }
    return false;
}

static void a_click_on_the_board_names_its_tile(void **state)
{
    static const int32_t sizes[][2] = {{30, 22}, {80, 24}, {120, 44}, {170, 62}};

    (void)state;
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        struct click click;

        stage_set(stage_run(i % 2 ? MODE_TOWER : MODE_CRYPT, 7));
        stage_draw(sizes[i / 2][0], sizes[i / 2][1]);
        assert_true(
            canvas_click(&stage.canvas, stage.canvas.cursor_x, stage.canvas.cursor_y, &click));
        assert_int_equal(click.kind, CLICK_TILE);
        assert_true(point_equal(click.tile, stage.view.standing.player));
    }
}

static void narrow_screens_have_the_pad_and_every_button(void **state)
{
    static const char *const arrows[] = {"↑", "↓", "←", "→"};

    (void)state;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        stage_set(stage_run(mode, 7));
        for (int32_t size = 0; size < 30 * 4; size++) {
            stage_draw(30 + size % 30, 30 + size / 30 * 5);
            for (uint32_t i = 0; i < DIRECTION_COUNT; i++)
                assert_int_equal(click_on(arrows[i]).command, COMMAND_UP + i);
            assert_int_equal(click_on("NEW RUN").command, COMMAND_NEW_RUN);
            for (uint32_t i = 0; i < stage.view.button_count; i++)
                assert_true(can_tap(stage.view.buttons[i].command));
        }
    }
}

static void a_short_window_has_every_verb_of_the_tower_beside_any_room(void **state)
{
    (void)state;
    stage_set(stage_run(MODE_TOWER, 7));
    for (int32_t size = 0; size < 30 * 8; size++) {
        const struct box screen = {0, 0, DRAW_WIDTH_LEAST + size % 30,
                                   DRAW_HEIGHT_LEAST + size / 30};
        struct game game = stage.game;
        struct view view = stage.view;

        stage_draw(screen.width, screen.height);
        for (uint32_t i = 0; i < DIRECTION_COUNT; i++)
            assert_true(can_tap(COMMAND_UP + i));
        for (uint32_t i = 0; i < stage.view.button_count; i++)
            assert_true(can_tap(stage.view.buttons[i].command));
        view.game = &game;
        for (const struct room *room = tower_rules1.rooms;
             room < tower_rules1.rooms + tower_rules1.room_count; room++) {
            game.tower.bounds =
                (struct bounds){.most = point_at(room->width - 1, room->height - 1)};

            const struct screen_layout layout = layout_for(&view, screen, true);

            assert_true(box_bottom(layout.room) <= layout.status.y);
        }
    }
}

static void the_touch_setting_overrides_the_width(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    stage_draw(60, 40);
    assert_false(can_tap(COMMAND_UP));
    stage.settings.touch = TOUCH_ON;
    stage_draw(80, 24);
    assert_true(can_tap(COMMAND_UP) && can_tap(COMMAND_NEW_RUN));
    stage.settings.touch = TOUCH_OFF;
    stage_draw(40, 40);
    assert_false(can_tap(COMMAND_UP));
}

static void the_selection_stays_in_sight_under_the_cursor(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    open_table(ROW_CHOICE);
    for (panel.selected = 0; panel.selected < ROWS; panel.selected++) {
        const char *name = rows[panel.selected].cells[0];

        stage_draw(30, 22);
        assert_int_equal(stage_find(name).y, stage.canvas.cursor_y);
        assert_int_equal(click_on(name).kind, CLICK_ROW);
        assert_int_equal(click_on(name).row, panel.selected);
        assert_contains(stage_text(), "Detail");
    }
    assert_int_equal(click_on("Esc back").command, COMMAND_MENU);
    assert_false(can_tap(COMMAND_HELP));
}

static void each_half_of_a_footer_does_what_it_says(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    open_table(ROW_CHOICE);
    for (int32_t i = 0; i < 2 * 60; i++) {
        stage.display.ascii = i % 2;
        panel.footer = (struct footer){"Enter pick", "Esc back"};
        stage_draw(30 + i / 2, 22);
        assert_int_equal(click_on("Enter").command, COMMAND_CHOOSE);
        assert_int_equal(click_on("k ").command, COMMAND_CHOOSE);
        assert_int_equal(click_on("Esc").command, COMMAND_MENU);
    }
    panel.footer = (struct footer){"Shift-Right choose", "Shift-Left back"};
    stage_draw(30, 22);
    assert_int_equal(click_on("choose").command, COMMAND_CHOOSE);
    assert_int_equal(click_on("Shift-Left").command, COMMAND_MENU);
    panel.footer = (struct footer){.back = "Esc back"};
    stage_draw(30, 22);
    assert_false(can_tap(COMMAND_CHOOSE));
}

static void only_the_hint_lines_way_back_leads_back(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    stage.view.hints[0] = (struct hint_line){"Looking · X next · Esc done", NULL};
    stage_draw(80, 24);
    assert_int_equal(click_on("Esc").command, COMMAND_HELP);
    stage.view.hints[0] = (struct hint_line){"Looking · X next", "Esc done"};
    for (int32_t i = 0; i < 4; i++) {
        stage.display.ascii = i % 2;
        stage_draw(80 + i / 2, 24);
        assert_int_equal(click_on("Esc").command, COMMAND_MENU);
        assert_int_equal(click_on("next").command, COMMAND_HELP);
    }
}

static void a_long_page_scrolls_to_its_end(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    open_table(ROW_FACT);
    stage_draw(80, 24);
    assert_contains(stage_text(), "Entry 00");
    assert_null(strstr(stage_text(), "Entry 39"));
    assert_int_equal(click_on("▼").command, COMMAND_PAGE_DOWN);
    assert_int_equal(click_on("▲").command, COMMAND_PAGE_UP);
    panel.scroll = (uint32_t)stage.canvas.scroll_most;
    stage_draw(80, 24);
    assert_contains(stage_text(), "Entry 39");
    stage_draw(80, 60);
    assert_int_equal(stage.canvas.scroll_most, 0);
}

static void a_narrow_table_drops_its_expendable_columns(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    open_table(ROW_FACT);
    stage_draw(80, 24);
    assert_contains(stage_text(), "Entry 00  long ago              12");
    stage_draw(30, 22);
    assert_contains(stage_text(), "Entry 00   12");
}

static void the_cursor_ends_a_field_and_its_error_is_shown(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    stage.view.game = NULL;
    panel = (struct panel){.title = "Seed",
                           .text = "Six digits.",
                           .field = "2BE",
                           .error = "Too short",
                           .column_count = 1,
                           .selected = NO_ROW};
    stage.view.panel = &panel;
    stage_draw(30, 22);
    assert_int_equal(stage.canvas.cursor_x, box_right(stage_find("2BE")));
    assert_int_equal(stage.canvas.cursor_y, stage_find("2BE").y);
    assert_contains(stage_text(), "Too short");

    panel.field = "a name that is far too long for this field";
    stage_draw(30, 22);
    assert_int_equal(stage.canvas.cursor_x, box_right(stage_find("this field")));
}

static void the_cursor_stays_inside_a_narrow_window_of_text(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    panel = (struct panel){
        .title = "Keys", .text = "Press one.", .column_count = 1, .selected = NO_ROW};
    stage.view.panel = &panel;
    stage_draw(30, 22);
    assert_int_equal(stage.canvas.cursor_x, stage_find("Press one.").x);
}

static void text_that_is_not_one_column_wide_becomes_question_marks(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    stage.view.run = "é漢\033\377😀.";
    stage_draw(80, 24);
    assert_contains(stage_row(1), "é????. · Layout");
}

static void a_window_below_the_least_size_gives_the_size_needed(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    for (int32_t size = 0; size < 40 * 30; size++) {
        const int32_t width = 1 + size % 40;
        const int32_t height = 1 + size / 40;

        stage_draw(width, height);
        assert_int_equal(!draw_fits(&stage.canvas), width < 30 || height < 22);
        if (!draw_fits(&stage.canvas))
            assert_int_equal(stage.canvas.target_count, 0);
        if (!draw_fits(&stage.canvas) && width >= 5)
            assert_contains(stage_text(), "30×22");
    }
}

static void assert_cells_suit_the_display(void)
{
    static const uint32_t least[TIER_COUNT] = {[TIER_256] = 16};
    static const uint32_t most[TIER_COUNT] = {0, 7, 15, 255, 0xFFFFFF};
    const struct canvas *canvas = &stage.canvas;
    const enum tier tier = stage.display.tier;
    bool suits = true;

    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const struct cell cell = canvas->cells[i];

        suits &= cell.foreground >= least[tier] && cell.foreground <= most[tier];
        suits &= cell.background >= least[tier] && cell.background <= most[tier];
        suits &= cell.glyph >= ' ' && wcwidth(cell.glyph) == 1;
        suits &= cell.glyph < 127 || !stage.display.ascii;
    }
    assert_true(suits);
    assert_in_range(canvas->cursor_x, 0, canvas->width - 1);
    assert_in_range(canvas->cursor_y, 0, canvas->height - 1);
}

static void assert_essentials_are_shown(void)
{
    assert_contains(stage_text(), stage.display.ascii ? "***" : "♥");
    assert_contains(stage_text(), "Gold 12345");
    assert_contains(stage_text(), "Floor 1");
    assert_contains(stage_text(), "Enemies");
    if (stage.view.ending != NULL) {
        assert_contains(stage_text(), "RUN ENDED");
        assert_contains(stage_text(), "Clawed by a wraith");
        for (uint32_t i = 0; i < stage.view.button_count; i++)
            assert_true(can_tap(stage.view.buttons[i].command));
    }
}

static void a_tall_message_in_a_short_window_is_whole_and_clear_of_the_status(void **state)
{
    (void)state;
    for (int32_t y = 1; y < GRID_HEIGHT - 1; y++) {
        stage_set(stage_run(MODE_CRYPT, 1));
        stage.game.crypt.player.y = (int8_t)y;
        stage_refresh();
        stage.view.standing.gold = 12345;
        stage_say("You found the exit — new floor!");
        stage_draw(32, 22);
        assert_essentials_are_shown();
        assert_int_equal(stage_find("floor!").y, stage_find("You found the exit").y + 1);
    }
}

static void any_screen_at_any_size_suits_its_display_and_shows_the_essentials(void **state)
{
    struct stream dice = {.key = 5};

    (void)state;
    for (uint32_t i = 0; i < sample_size(400, 8000); i++) {
        const uint32_t reach = i % 8 == 0 ? 300 : 90;
        const int32_t width = (int32_t)stream_between(&dice, 25, reach);
        const int32_t height = (int32_t)stream_between(&dice, 20, reach / 3 + 10);
        const uint32_t screen = stream_below(&dice, 4);

        stage_set(stage_run(stream_below(&dice, MODE_COUNT), i));
        stage.display.tier = stream_below(&dice, TIER_COUNT);
        stage.display.ascii = stream_chance(&dice, 30);
        stage.settings.theme = (uint8_t)stream_below(&dice, 3);
        stage.settings.touch = (uint8_t)stream_below(&dice, 3);
        stage.view.standing.gold = 12345;
        stage_say("You found the exit — new floor!");
        if (screen == 0)
            open_table(ROW_CHOICE);
        if (screen == 1)
            stage_end();
        stage_draw(width, height);
        assert_cells_suit_the_display();
        if (screen > 0 && draw_fits(&stage.canvas))
            assert_essentials_are_shown();
    }
}

static void a_tables_summary_and_headings_stay_as_it_scrolls(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    open_table(ROW_CHOICE);
    panel.text = "Summary";
    for (panel.selected = 0; panel.selected < ROWS; panel.selected++) {
        stage_draw(80, 24);
        assert_int_equal(stage_find("When it was played").y, stage_find("Summary").y + 2);
        assert_int_equal(click_on(rows[panel.selected].cells[0]).row, panel.selected);
    }
}

static void a_page_opens_at_its_top_if_its_first_choice_is_in_sight(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    open_table(ROW_CHOICE);
    for (panel.selected = 0; panel.selected < 14; panel.selected++)
        rows[panel.selected].kind = ROW_FACT;
    stage_draw(30, 22);
    assert_contains(stage_text(), "Entry 00");
    assert_int_equal(stage_find("Entry 14").y, stage.canvas.cursor_y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_the_board_names_its_tile),
        cmocka_unit_test(narrow_screens_have_the_pad_and_every_button),
        cmocka_unit_test(a_short_window_has_every_verb_of_the_tower_beside_any_room),
        cmocka_unit_test(the_touch_setting_overrides_the_width),
        cmocka_unit_test(the_selection_stays_in_sight_under_the_cursor),
        cmocka_unit_test(each_half_of_a_footer_does_what_it_says),
        cmocka_unit_test(only_the_hint_lines_way_back_leads_back),
        cmocka_unit_test(a_long_page_scrolls_to_its_end),
        cmocka_unit_test(a_narrow_table_drops_its_expendable_columns),
        cmocka_unit_test(the_cursor_ends_a_field_and_its_error_is_shown),
        cmocka_unit_test(the_cursor_stays_inside_a_narrow_window_of_text),
        cmocka_unit_test(text_that_is_not_one_column_wide_becomes_question_marks),
        cmocka_unit_test(a_window_below_the_least_size_gives_the_size_needed),
        cmocka_unit_test(a_tall_message_in_a_short_window_is_whole_and_clear_of_the_status),
        cmocka_unit_test(any_screen_at_any_size_suits_its_display_and_shows_the_essentials),
        cmocka_unit_test(a_tables_summary_and_headings_stay_as_it_scrolls),
        cmocka_unit_test(a_page_opens_at_its_top_if_its_first_choice_is_in_sight),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
