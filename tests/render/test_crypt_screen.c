#include "stage.h"

#include "support/crypt_scene.h"
#include "support/test.h"

#include <string.h>

#include "present/crypt/rows.h"
#include "render/colour.h"

static uint32_t colour(enum ink ink)
{
    return palette_for(stage.display.tier, THEME_DEFAULT, 0).colours[ink];
}

static uint32_t wraith_colour(void)
{
    const struct palette palette = palette_for(stage.display.tier, THEME_DEFAULT, 0);

    return palette_colour(&palette, &wraith_row(SUBJECT_WRAITH)->chasing.colour);
}

static void the_standard_screen_has_its_exact_rows(void **state)
{
    (void)state;
    stage_set(crypt_scene("@...........W\n"));
    stage.game.crypt.hp = 2;
    stage.game.crypt.gold = 6;
    stage.game.crypt.deal.par = 14;
    stage_refresh();
    stage_draw(80, 24);
    assert_string_equal(stage_row(0),
                        "  S H U F F L E C R Y P T                                          "
                        "♥♥♡  Gold 6");
    assert_string_equal(stage_row(1), "  Run 1 · Layout seed 2BE569                               "
                                      "Floor 1 · Enemies 1");
    assert_string_equal(stage_row(23),
                        "    WASD / arrows to move · R to reroll after death · reach "
                        "the golden gate");
    assert_memory_equal(&stage.canvas.board, (&(struct box){13, 4, 54, 19}), sizeof(struct box));
    assert_true(stage_find("Par 14").x < 13);
    assert_true(stage_find("Turn 0").x < 13);
    assert_true(stage_find("? help").x >= 67);
    assert_int_equal(stage_cell(stage.canvas.cursor_x, stage.canvas.cursor_y).glyph, '@');
}

static void ascii_has_the_documented_glyphs(void **state)
{
    (void)state;
    stage_set(crypt_scene("@..W$!>\n"));
    stage.display.ascii = true;
    stage_draw(30, 22);
    assert_contains(stage_text(), "#@..W$!>###");
    stage_draw(80, 24);
    assert_contains(stage_text(), "##@ . . W $ ! > ####");
}

static void a_move_that_would_be_clawed_shows_its_cost(void **state)
{
    (void)state;
    stage_set(crypt_scene("#.W#\n"
                          "#@.W\n"
                          "#.##\n"));
    stage_draw(80, 24);
    assert_string_equal(stage_tile(2, 1), "-1");
    assert_string_equal(stage_tile(3, 2), "-2");
    assert_string_equal(stage_tile(2, 3), "· ");
    assert_int_equal(stage_tile_cell(3, 2).background, colour(INK_DANGER));
    stage_draw(30, 22);
    assert_string_equal(stage_tile(3, 2), "2");
    stage_draw(170, 62);
    assert_contains(stage_tile(3, 2), "-2");

    stage.game.crypt.hp = 2;
    stage_refresh();
    stage_draw(80, 24);
    assert_string_equal(stage_tile(3, 2), "XX");
}

static void a_cost_leaves_the_item_or_wraith_under_it_in_sight(void **state)
{
    (void)state;
    stage_set(crypt_scene("W@$W\n"
                          "#W##\n"));
    stage.display.ascii = true;
    stage_draw(80, 24);
    assert_string_equal(stage_tile(3, 1), "$1");
    assert_string_equal(stage_tile(1, 1), "W1");
}

static void wraiths_too_far_to_chase_look_calm(void **state)
{
    (void)state;
    stage_set(crypt_scene("@........WW\n"));
    stage_draw(80, 24);
    assert_string_equal(stage_tile(10, 1), "••");
    assert_string_equal(stage_tile(11, 1), "-z");
    stage.display.tier = TIER_NONE;
    stage_draw(80, 24);
    assert_string_equal(stage_tile(10, 1), "W ");
    assert_string_equal(stage_tile(11, 1), "Wz");
}

static void wraiths_side_by_side_show_their_parity(void **state)
{
    (void)state;
    stage_set(crypt_scene("@..WW\n"));
    stage_draw(80, 24);
    assert_contains(stage_text(), "••òó");
    assert_int_not_equal(stage_tile_cell(4, 1).background, stage_tile_cell(5, 1).background);
    stage.display.ascii = true;
    stage_draw(80, 24);
    assert_contains(stage_text(), "W W!");
}

static void look_shows_the_step_of_a_chasing_wraith_but_no_roll(void **state)
{
    (void)state;
    stage_set(crypt_scene("@...W.........W.\n"));
    stage.view.focus = FOCUS_LOOK;
    for (stage.game.crypt.floor_turn = 0; stage.game.crypt.floor_turn < 40;
         stage.game.crypt.floor_turn++) {
        stage_draw(80, 24);
        assert_string_equal(stage_tile(4, 1), "◄ ");
        assert_string_equal(stage_tile(14, 1), "· ");
        assert_string_equal(stage_tile(16, 1), "· ");
    }
}

static void a_long_message_is_whole_inside_a_rounded_border(void **state)
{
    (void)state;
    for (int32_t width = 30; width <= 80; width++) {
        stage_set(crypt_scene("@\n"));
        stage_say("First words of a message that is a good deal longer than one line of the "
                  "window could hold, and then its last");
        stage_draw(width, 24);
        assert_true(stage_find("╭").y <= stage_find("First").y);
        assert_true(stage_find("╯").y >= stage_find("last").y);
        assert_contains(stage_tile(1, 1), "@");
    }
}

static void a_narrow_ending_breaks_its_lines_between_phrases(void **state)
{
    struct ending ending;

    (void)state;
    stage_set(crypt_scene("@.W\n"));
    stage.now = LONG_AFTER;
    stage_end();
    ending = *stage.view.ending;
    ending.lines[0] = "Floor 2 · 6 rooms cleared · Gold 5 · 222 turns";
    stage.view.ending = &ending;
    stage_draw(40, 30);
    assert_int_equal(stage_find("222 turns").y, stage_find("Gold 5").y + 1);
}

static void the_ending_leaves_the_player_and_the_killer_in_sight(void **state)
{
    static const int32_t sizes[][2] = {{40, 30}, {80, 24}, {120, 44}, {170, 62}};

    (void)state;
    for (int32_t i = 0; i < 4 * (GRID_HEIGHT - 4); i++) {
        const int32_t x = GRID_WIDTH / 2, y = 1 + i / 4;
        struct cell before[2];

        stage_set(crypt_scene("@.W\n"));
        tile_set_add(&stage.game.crypt.open, point_at(x, y + 1));
        tile_set_add(&stage.game.crypt.vacant, point_at(x, y + 1));
        stage.game.crypt.player = point_at(x, y);
        stage.game.crypt.wraiths[0].at = point_at(x, y + 2);
        stage.game.crypt.hp = 1;
        stage.now = LONG_AFTER;
        stage_play(ACTION_DOWN);
        assert_int_equal(stage.view.standing.status, STATUS_DEAD);
        stage_draw(sizes[i % 4][0], sizes[i % 4][1]);
        before[0] = stage_tile_cell(x, y + 1);
        before[1] = stage_tile_cell(x, y + 2);
        stage_end();
        stage_draw(sizes[i % 4][0], sizes[i % 4][1]);
        for (int32_t k = 0; k < 2; k++) {
            const struct cell after = stage_tile_cell(x, y + 1 + k);

            assert_memory_equal(&after, &before[k], sizeof after);
        }
        assert_contains(stage_text(), "Clawed by a wraith");
    }
}

static void the_gate_and_items_show_under_a_wraith(void **state)
{
    static const int32_t sizes[][2] = {{30, 22}, {80, 24}, {120, 44}, {170, 62}};

    (void)state;
    stage_set(crypt_scene("@....WW$>\n"));
    stage.game.crypt.items[0].at = point_at(6, 1);
    stage.game.crypt.gate = point_at(7, 1);
    for (size_t i = 0; i < 4; i++) {
        stage_draw(sizes[i][0], sizes[i][1]);
        assert_contains(stage_tile(6, 1), "$");
        assert_contains(stage_tile(7, 1), "∩");
    }
}

static void the_gate_glows(void **state)
{
    (void)state;
    stage_set(crypt_scene("@.........>\n"));
    for (stage.display.tier = TIER_256; stage.display.tier <= TIER_DIRECT; stage.display.tier++) {
        stage_draw(80, 24);
        assert_int_equal(stage_tile_cell(4, 1).background, colour(INK_FLOOR));
        assert_int_not_equal(stage_tile_cell(10, 1).background, colour(INK_FLOOR));
    }
}

static void the_last_heart_is_named_and_shown_on_the_player(void **state)
{
    (void)state;
    stage_set(crypt_scene("@.\n"));
    stage_draw(80, 24);
    assert_null(strstr(stage_text(), "LAST"));
    stage.game.crypt.hp = 1;
    stage_refresh();
    stage_draw(80, 24);
    assert_contains(stage_row(0), "LAST HEART  ♥♡♡");
    assert_string_equal(stage_tile(1, 1), "@♥");
    stage_draw(30, 22);
    assert_contains(stage_row(0), "LAST HEART");
}

static void a_clawing_wraith_flashes_white_once(void **state)
{
    (void)state;
    stage_set(crypt_scene("@.W\n"));
    stage_play(ACTION_RIGHT);
    stage_draw(80, 24);
    assert_int_equal(stage_tile_cell(3, 1).background, colour(INK_WHITE));
    assert_in_range(stage.canvas.next_change, 50, 400);

    stage.now = stage.canvas.next_change;
    stage_draw(80, 24);
    assert_int_equal(stage_tile_cell(3, 1).background, wraith_colour());
    assert_true(stage.canvas.next_change == CANVAS_NEVER);
}

static void reduced_motion_and_a_slow_line_have_no_flash_or_fade(void **state)
{
    (void)state;
    for (int slow = 0; slow <= 1; slow++) {
        stage_set(crypt_scene("@.W\n"));
        stage.display.slow = slow;
        stage.settings.reduced_motion = !slow;
        stage_play(ACTION_RIGHT);
        stage_say("A wraith claws you");
        stage_draw(80, 24);
        assert_int_equal(stage_tile_cell(3, 1).background, wraith_colour());
        stage.now = stage.canvas.next_change;
        stage_draw(80, 24);
        assert_null(strstr(stage_text(), "claws"));
    }
}

static void a_plain_step_asks_for_no_further_frame(void **state)
{
    (void)state;
    stage_set(crypt_scene("@......W\n"));
    stage_play(ACTION_RIGHT);
    stage_draw(80, 24);
    assert_true(stage.canvas.next_change == CANVAS_NEVER);
}

static void a_message_is_centred_in_a_rounded_window_and_fades(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    stage_say("+3 gold");
    stage_draw(80, 24);
    assert_int_equal(stage_find("╭─────────╮").y, 2);
    assert_int_equal(stage_find("│ +3 gold │").x, 34);
    assert_int_equal(stage_find("╰─────────╯").y, 4);
    assert_int_equal(stage_cell(36, 3).foreground, colour(INK_MESSAGE));

    stage.now = stage.canvas.next_change;
    stage_draw(80, 24);
    assert_int_equal(stage_cell(36, 3).glyph, '+');
    assert_int_not_equal(stage_cell(36, 3).foreground, colour(INK_MESSAGE));

    stage.now = stage.canvas.next_change;
    stage_draw(80, 24);
    assert_string_equal(stage_row(3), "");
    assert_true(stage.canvas.next_change == CANVAS_NEVER);
}

static void every_message_of_a_turn_is_shown_in_order(void **state)
{
    static const char *const said[] = {
        "You strike from the shadows",  "A wraith claws you ×2",       "Potion restored 1 HP",
        "Floor 2: the pattern changed", "The crypt rearranged itself", "+3 gold",
    };

    (void)state;
    for (int32_t width = 30; width <= 80; width += 5) {
        size_t seen = 0;

        stage_set(crypt_scene("@\n"));
        for (size_t i = 0; i < 6; i++)
            stage_say(said[i]);
        for (; stage.now != CANVAS_NEVER; stage.now = stage.canvas.next_change) {
            stage_draw(width, width < 60 ? 22 : 24);
            while (seen < 6 && strstr(stage_text(), said[seen]) != NULL)
                seen++;
            assert_contains(stage_tile(1, 1), "@");
        }
        assert_int_equal(seen, 6);
    }
}

static void a_lasting_message_stays(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    stage_say("Let a wraith step next to you");
    stage.messages.lasting = true;
    stage.now = LONG_AFTER;
    stage_draw(80, 24);
    assert_contains(stage_row(3), "Let a wraith step next to you");
    assert_true(stage.canvas.next_change == CANVAS_NEVER);
}

static void death_dims_the_board_under_a_large_title(void **state)
{
    (void)state;
    stage_set(crypt_scene("@.\n"));
    stage.display.tier = TIER_DIRECT;
    stage_end();
    stage_draw(80, 24);
    assert_int_equal(stage_find("Press R or tap NEW RUN").y, stage_find("RUN ENDED").y + 1);
    assert_true(stage_find("██▀▀█▄").y < stage_find("RUN ENDED").y);
    assert_contains(stage_text(), "Clawed by a wraith on floor 1");
    assert_true((stage_tile_cell(2, 1).background & 0xFF) < (colour(INK_FLOOR) & 0xFF) * 2 / 3);
}

static void assists_and_the_way_out_are_marked(void **state)
{
    struct replay_status replay = {REPLAY_HIT, "The way out", "Paused", .position = 1, .length = 4};

    (void)state;
    stage_set(crypt_scene(".@...\n"));
    stage.view.prospects[ACTION_LEFT].trap = true;
    stage.view.prospects[ACTION_RIGHT].hinted = true;
    tile_set_add(&replay.path, point_at(4, 1));
    stage.view.replay = &replay;
    stage_draw(80, 24);
    assert_string_equal(stage_tile(1, 1), "? ");
    assert_string_equal(stage_tile(3, 1), "→ ");
    assert_string_equal(stage_tile(4, 1), "° ");
    assert_contains(stage_text(), "The way out · Paused · 1/4");
}

static void a_failing_save_is_shown_in_play_and_after_death(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    stage.view.trouble = "Not saving: the disk is full";
    for (int ended = 0; ended <= 1; ended++) {
        stage_draw(80, 24);
        assert_contains(stage_text(), stage.view.trouble);
        stage_draw(30, 22);
        assert_contains(stage_text(), stage.view.trouble);
        stage_end();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standard_screen_has_its_exact_rows),
        cmocka_unit_test(ascii_has_the_documented_glyphs),
        cmocka_unit_test(a_move_that_would_be_clawed_shows_its_cost),
        cmocka_unit_test(a_cost_leaves_the_item_or_wraith_under_it_in_sight),
        cmocka_unit_test(wraiths_too_far_to_chase_look_calm),
        cmocka_unit_test(wraiths_side_by_side_show_their_parity),
        cmocka_unit_test(look_shows_the_step_of_a_chasing_wraith_but_no_roll),
        cmocka_unit_test(a_long_message_is_whole_inside_a_rounded_border),
        cmocka_unit_test(a_narrow_ending_breaks_its_lines_between_phrases),
        cmocka_unit_test(the_ending_leaves_the_player_and_the_killer_in_sight),
        cmocka_unit_test(the_gate_and_items_show_under_a_wraith),
        cmocka_unit_test(the_gate_glows),
        cmocka_unit_test(the_last_heart_is_named_and_shown_on_the_player),
        cmocka_unit_test(a_clawing_wraith_flashes_white_once),
        cmocka_unit_test(reduced_motion_and_a_slow_line_have_no_flash_or_fade),
        cmocka_unit_test(a_plain_step_asks_for_no_further_frame),
        cmocka_unit_test(a_message_is_centred_in_a_rounded_window_and_fades),
        cmocka_unit_test(every_message_of_a_turn_is_shown_in_order),
        cmocka_unit_test(a_lasting_message_stays),
        cmocka_unit_test(death_dims_the_board_under_a_large_title),
        cmocka_unit_test(assists_and_the_way_out_are_marked),
        cmocka_unit_test(a_failing_save_is_shown_in_play_and_after_death),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
