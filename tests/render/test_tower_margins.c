#include "stage.h"

#include "engine/tower/arena.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static void one_cell_tiles_list_hp_below_the_room(void **state)
{
    (void)state;
    stage_set_tower(scene("@.................Wb\n"));
    stage.game.tower.enemies[0].hp = 1;
    stage.game.tower.enemies[1].hp = 4;
    stage_draw(30, 22);
    assert_string_equal(stage_tile(19, 1), "W");
    assert_contains(stage_text(), "W1 b4");
}

static void the_hp_that_a_ward_hides_is_listed_below_the_room(void **state)
{
    (void)state;
    stage_set_tower(arena("@.......k.y\n"));
    stage_play(ACTION_WAIT);
    assert_true(tower_is_warded(&stage.game.tower, &stage.game.tower.enemies[0]));
    stage_draw(40, 24);
    assert_int_equal(stage_layout().tile.width, 2);
    assert_contains(stage_text(), "k∞");
    assert_contains(stage_text(), "k4");
}

static void a_wait_that_kills_says_so(void **state)
{
    (void)state;
    stage_set_tower(scene(".@...b\n"));
    stage_play(ACTION_WAIT);
    stage_draw(80, 24);
    assert_null(strstr(stage_text(), "DEATH"));
    stage.game.tower.hp = 1;
    stage_refresh();
    stage_draw(80, 24);
    assert_int_equal(stage_find("DEATH").y, stage_find("Wait here:").y + 1);
    stage_draw(30, 22);
    assert_contains(stage_text(), "Wait: DEATH");
}

static void a_wait_that_costs_a_ward_is_not_called_safe(void **state)
{
    (void)state;
    stage_set_tower(scene(".@...b\n"));
    stage.game.tower.ward = 1;
    stage_play(ACTION_WAIT);
    stage_draw(80, 24);
    assert_int_equal(stage_find("loses a ward").y, stage_find("Wait here:").y + 1);
    stage_draw(30, 22);
    assert_contains(stage_text(), "Wait loses a ward");
}

static void a_wait_that_costs_a_ward_and_a_life_names_the_life(void **state)
{
    (void)state;
    stage_set_tower(scene_with_relic(RELIC_LAST_EMBER, "w@w\n"));
    stage.game.tower.hp = stage.game.tower.ward = 1;
    stage_play(ACTION_WAIT);
    stage_draw(80, 24);
    assert_contains(stage_text(), "spends a life");
}

static void a_long_list_of_relics_stops_above_the_progress_of_a_replay(void **state)
{
    const struct replay_status replay = {.title = "Replay by ada", .state = "Paused", .length = 99};

    (void)state;
    stage_set_tower(scene("@....\n"));
    for (uint8_t relic = 0; relic < 24; relic++)
        relic_set_add(&stage.game.tower.relics, relic);
    stage.view.replay = &replay;
    stage_draw(80, 24);

    const char *row = stage_row(stage_find("Paused").y);

    assert_ptr_equal(strstr(row, "Replay by ada"), row + strspn(row, " "));
}

static void enemies_that_are_alike_share_a_line(void **state)
{
    (void)state;
    stage_set_tower(scene("@.#wwww\n"));
    stage.game.tower.enemies[1].hp = 1;
    stage_draw(80, 24);
    assert_int_equal(stage_find("hunts ×3").y, stage_find("w2 Wanderer").y + 1);
    assert_contains(stage_text(), "w1 Wanderer");
}

static void the_margin_numbers_relics_as_the_board_does(void **state)
{
    (void)state;
    stage_set_tower(scene("@....\n"));
    stage.game.tower.items[0] = (struct item){
        .at = {5, 1}, .kind = ITEM_RELIC, .gift = {.kind = GIFT_RELIC, .which = RELIC_WAKE}};
    stage.game.tower.items[1] = (struct item){
        .at = {3, 1}, .kind = ITEM_RELIC, .gift = {.kind = GIFT_RELIC, .which = RELIC_QUAKE}};
    stage_draw(80, 24);
    assert_true(stage_find("◊1 Quake").y < stage_find("◊2 Wake").y);
    for (stage.settings.tiles = TILES_2X1; stage.settings.tiles <= TILES_6X3;
         stage.settings.tiles++) {
        stage_draw(100, 40);
        assert_contains(stage_tile(3, 1), "1");
        assert_contains(stage_tile(5, 1), "2");
    }
}

static void the_margins_show_the_dash_the_charge_and_the_relics(void **state)
{
    (void)state;
    stage_set_tower(scene_with_relic(RELIC_LONG_STRIDE, "@.......#z\n"));
    stage_draw(80, 24);
    assert_contains(stage_text(), "Dash ready");
    assert_contains(stage_text(), "Charge □□");
    assert_contains(stage_text(), "Long Stride");
    stage_play(ACTION_DASH_RIGHT);
    stage_play(ACTION_CHARGE);
    stage_draw(80, 24);
    assert_contains(stage_text(), "Dash in ");
    assert_contains(stage_text(), "Charge ■□");
    assert_contains(stage_text(), "@≈");
}

static void a_caption_never_hides_the_tile_that_is_looked_at(void **state)
{
    static const int32_t sizes[][2] = {{30, 22}, {40, 30}, {80, 24}};

    (void)state;
    stage_set(stage_run(MODE_CRYPT, 1));
    stage.view.focus = FOCUS_LOOK;
    stage.view.caption = "Bull, 6 HP. It lines up on a row or column, marks the lane, and rushes "
                         "down it next turn. A wall stuns it for two turns. The end.";
    for (size_t i = 0; i < 3; i++) {
        for (int32_t y = 1; y < GRID_HEIGHT - 1; y++) {
            stage.view.cursor = point_at(13, y);
            stage_draw(sizes[i][0], sizes[i][1]);
            assert_true(stage_tile_cell(13, y).attributes & ATTRIBUTE_UNDERLINE);
            assert_contains(stage_text(), "Bull, 6 HP.");
            assert_contains(stage_text(), "end.");
        }
    }
}

static void a_caption_ends_a_long_list_of_relics(void **state)
{
    (void)state;
    stage_set_tower(scene("@....\n.....\n.....\n.....\n.....\n.....\n"));
    for (uint32_t relic = 0; relic < tower_rules1.relic_count; relic++)
        relic_set_add(&stage.game.tower.relics, relic);
    stage_draw(80, 24);
    assert_int_not_equal(stage_cell(stage_layout().left.x, 22).glyph, ' ');
    stage.view.caption =
        "Long Stride, for 40 gold. The dash goes one tile further, and is ready as "
        "soon as it ever was.";
    stage_draw(80, 24);
    assert_contains(stage_text(), "Relics");
    assert_true(stage_find("ever was.").y + 1 < 22);
    assert_int_equal(stage_cell(stage_layout().left.x, 22).glyph, ' ');
}

static void the_seed_shows_at_every_width(void **state)
{
    (void)state;
    stage_set(stage_run(MODE_TOWER, 0x2BE569));
    stage.view.stage = "Floor 1 · Start";
    for (int32_t width = DRAW_WIDTH_LEAST; width <= 80; width++) {
        stage_draw(width, 24);
        assert_contains(stage_row(1), stage.view.seed);
    }
    assert_contains(stage_row(1), "Start");
}

static void a_relic_that_is_spent_says_so(void **state)
{
    (void)state;
    stage_set_tower(scene_with_relic(RELIC_LAST_EMBER, "@.......#z\n"));
    stage_draw(80, 24);
    assert_contains(stage_text(), "Last Ember");
    assert_null(strstr(stage_text(), "(spent)"));
    stage.game.tower.lives_spent = 1;
    stage_draw(80, 24);
    assert_contains(stage_text(), "(spent)");
}

static void a_caption_that_is_cut_short_shows_it(void **state)
{
    struct text caption = TEXT_OF_SIZE(600);

    (void)state;
    while (!caption.cut)
        text_add(&caption, "and more ");
    stage_set_tower(scene("@....\n"));
    stage.view.caption = caption.bytes;
    stage_draw(30, 22);
    assert_contains(stage_text(), " ...");
    stage_draw(120, 44);
    assert_null(strstr(stage_text(), " ..."));
}

static void relics_that_do_not_fit_are_counted(void **state)
{
    static const int32_t sizes[][2] = {{80, 24}, {40, 30}};

    (void)state;
    stage_set_tower(scene("@....\n"));
    for (uint32_t relic = 0; relic < tower_rules1.relic_count; relic++)
        relic_set_add(&stage.game.tower.relics, relic);
    for (size_t i = 0; i < 2; i++) {
        uint32_t hidden = 0;
        char more[16];

        stage_draw(sizes[i][0], sizes[i][1]);
        for (uint32_t relic = 0; relic < tower_rules1.relic_count; relic++)
            hidden += strstr(stage_text(), tower_rules1.relics[relic].name) == NULL;
        snprintf(more, sizeof more, "+%u more", (unsigned)hidden);
        assert_contains(stage_text(), more);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_cell_tiles_list_hp_below_the_room),
        cmocka_unit_test(the_hp_that_a_ward_hides_is_listed_below_the_room),
        cmocka_unit_test(a_wait_that_kills_says_so),
        cmocka_unit_test(a_wait_that_costs_a_ward_is_not_called_safe),
        cmocka_unit_test(a_wait_that_costs_a_ward_and_a_life_names_the_life),
        cmocka_unit_test(a_long_list_of_relics_stops_above_the_progress_of_a_replay),
        cmocka_unit_test(enemies_that_are_alike_share_a_line),
        cmocka_unit_test(the_margin_numbers_relics_as_the_board_does),
        cmocka_unit_test(the_margins_show_the_dash_the_charge_and_the_relics),
        cmocka_unit_test(a_caption_never_hides_the_tile_that_is_looked_at),
        cmocka_unit_test(a_caption_ends_a_long_list_of_relics),
        cmocka_unit_test(the_seed_shows_at_every_width),
        cmocka_unit_test(a_relic_that_is_spent_says_so),
        cmocka_unit_test(a_caption_that_is_cut_short_shows_it),
        cmocka_unit_test(relics_that_do_not_fit_are_counted),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
