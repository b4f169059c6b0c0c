#include "stage.h"

#include "support/crypt_scene.h"
#include "support/test.h"

#include <string.h>

#include "engine/array.h"
#include "engine/random.h"
#include "present/look.h"

static const struct box windows[] = {
    {0, 0, 40, 30},  {0, 0, 80, 24},  {0, 0, 104, 38}, {0, 0, 110, 28}, {0, 0, 120, 30},
    {0, 0, 120, 40}, {0, 0, 154, 55}, {0, 0, 200, 50}, {0, 0, 240, 70},
};

static bool overlap(struct box a, struct box b)
{
    const struct box both = box_overlap(a, b);

    return both.width > 0 && both.height > 0;
}

static bool is_inside(struct box inner, struct box outer)
{
    const struct box both = box_overlap(inner, outer);

    return inner.width <= 0 || inner.height <= 0 ||
           (both.width == inner.width && both.height == inner.height);
}

static void the_crypt_takes_the_largest_tile_that_fits(void **state)
{
    /* The window, then the tile's width with quadrants and without. */
    static const int32_t cases[][4] = {
        {30, 22, 1, 1},  {53, 24, 1, 1},  {54, 22, 2, 2},  {80, 24, 2, 2},  {110, 27, 2, 2},
        {110, 28, 3, 2}, {120, 30, 3, 2}, {80, 30, 3, 2},  {103, 38, 3, 2}, {104, 37, 3, 2},
        {104, 38, 4, 4}, {120, 40, 4, 4}, {200, 50, 5, 4}, {153, 55, 5, 4}, {154, 54, 5, 4},
        {154, 55, 6, 6}, {240, 70, 6, 6},
    };

    (void)state;
    stage_set(crypt_scene("@\n"));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct box screen = {0, 0, cases[i][0], cases[i][1]};

        assert_int_equal(layout_for(&stage.view, screen, true).tile.width, cases[i][2]);
        assert_int_equal(layout_for(&stage.view, screen, false).tile.width, cases[i][3]);
    }
    for (int32_t width = 1; width <= SPRITE_LARGE; width++) {
        stage.settings.tiles = (uint8_t)(TILES_1X1 + width - 1);
        stage_draw(300, 100);
        assert_int_equal(stage.canvas.tile.width, width);
    }
}

static void the_tower_has_sprites_and_margins_from_110_by_28(void **state)
{
    (void)state;
    stage_set(stage_run(MODE_TOWER, 7));
    for (uint32_t rules = 1; tower_rules_numbered(rules) != NULL; rules++) {
        const struct tower_rules *const all = tower_rules_numbered(rules);

        for (const struct room *room = all->rooms; room < all->rooms + all->room_count; room++) {
            stage.game.tower.bounds =
                (struct bounds){.most = point_at(room->width - 1, room->height - 1)};

            const struct screen_layout layout =
                layout_for(&stage.view, (struct box){0, 0, 110, 28}, true);

            assert_true(layout_has_sprites(&layout) && layout.left.width > 0);
        }
    }
}

static void assert_nothing_lies_on_the_floor(const struct screen_layout *layout, struct box screen)
{
    const struct box parts[] = {layout->floor, layout->hud,    layout->messages, layout->left,
                                layout->right, layout->status, layout->hint,     layout->touch};

    assert_true(is_inside(layout->floor, layout->visible));
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        for (size_t j = 0; j < i; j++) {
            if (overlap(parts[i], parts[j]) || !is_inside(parts[i], screen))
                fail_msg("part %zu at %dx%d, against %zu", i, screen.width, screen.height, j);
        }
    }
}

static void no_part_of_any_screen_covers_another(void **state)
{
    struct stream dice = {.key = 9};

    (void)state;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        stage_set(stage_run(mode, 7));
        for (uint32_t i = 0; i < sample_size(5000, 200000); i++) {
            const struct box screen = {0, 0, (int32_t)stream_between(&dice, 30, 250),
                                       (int32_t)stream_between(&dice, 22, 75)};
            const struct room *room =
                &tower_rules1.rooms[stream_below(&dice, tower_rules1.room_count)];
            const struct point corner = point_at(2, (int32_t)stream_between(&dice, 2, 3));

            if (mode == MODE_TOWER)
                stage.game.tower.bounds = (struct bounds){
                    corner, point_add(corner, point_at(room->width - 1, room->height - 1))};
            stage.settings.tiles = (uint8_t)stream_below(&dice, TILES_6X3 + 1);

            const struct screen_layout layout = layout_for(&stage.view, screen, i % 2 == 0);

            assert_nothing_lies_on_the_floor(&layout, screen);
        }
    }
}

static void a_click_on_any_cell_of_a_tile_names_it(void **state)
{
    (void)state;
    stage_set(crypt_scene("@\n"));
    for (const struct box *window = windows; window < windows + COUNT_OF(windows); window++) {
        stage_draw(window->width, window->height);

        const struct screen_layout layout = stage_layout();

        for (int32_t y = 1; y < GRID_HEIGHT - 1; y++) {
            const struct box tile = layout_tile(&layout, point_at(y, y));
            struct click first, last;

            assert_true(canvas_click(&stage.canvas, tile.x, tile.y, &first));
            assert_true(
                canvas_click(&stage.canvas, box_right(tile) - 1, box_bottom(tile) - 1, &last));
            assert_true(point_equal(first.tile, point_at(y, y)));
            assert_true(point_equal(last.tile, point_at(y, y)));
        }
    }
}

static void the_hearts_and_the_hint_stay_by_the_board(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(windows) * MODE_COUNT * 2; i++) {
        stage_set(stage_run(i % MODE_COUNT, 7));
        stage.settings.tiles = i / MODE_COUNT % 2 ? TILES_2X1 : TILES_AUTO;
        stage_draw(windows[i / 4].width, windows[i / 4].height);

        const struct box visible = stage_layout().visible;

        assert_true(overlap(stage_find("♥"), box_inset(visible, -MARGIN_MOST, -9)));
        assert_true(overlap(stage_find("each the"), box_inset(visible, -MARGIN_MOST, -6)));
    }
}

static void no_message_of_any_length_hides_the_player_or_a_move(void **state)
{
    static const char words[] = "A wraith is near, and this goes on for far longer than any window "
                                "is wide, so that it has to wrap over several lines of text";
    static struct cell before[CANVAS_WIDTH_MAX * CANVAS_HEIGHT_MAX];

    (void)state;
    for (size_t i = 0; i < 4 * COUNT_OF(windows); i++) {
        stage_set(crypt_scene("@\n"));
        stage.game.crypt.player = point_at(13, i % 2 ? 1 : GRID_HEIGHT - 2);
        stage_refresh();
        stage_draw(windows[i / 4].width, windows[i / 4].height);
        memcpy(before, stage.canvas.cells,
               sizeof *before * (size_t)(stage.canvas.width * stage.canvas.height));
        stage_say(i / 2 % 2 ? words : "A wraith claws you");
        stage_draw(stage.canvas.width, stage.canvas.height);
        assert_contains(stage_text(), "A wraith");

        const struct screen_layout layout = stage_layout();
        const struct box player = layout_tile(&layout, stage.game.crypt.player);
        const struct box near =
            box_overlap(box_inset(player, -player.width, -player.height - 1), layout.floor);

        for (int32_t y = near.y; y < box_bottom(near); y++)
            assert_memory_equal(canvas_row(&stage.canvas, y) + near.x,
                                &before[y * stage.canvas.width + near.x],
                                sizeof *before * (size_t)near.width);
    }
}

static void spare_width_shows_a_legend_the_floors_and_recent_messages(void **state)
{
    static const struct message message = {.text = "+3 gold"};

    (void)state;
    stage_set(crypt_scene("@..W$>\n"));
    stage.view.recent[0] = &message;
    stage.view.passed[0] = (struct passed_floor){.number = 1, .turns = 14, .par = 11};
    stage.view.passed_count = 1;
    stage_draw(80, 24);
    assert_null(strstr(stage_text(), "wraith"));
    for (int32_t i = 0; i < 3; i++) {
        stage_draw((int32_t[]){110, 120, 200}[i], (int32_t[]){28, 40, 50}[i]);
        assert_contains(stage_text(), "wraith");
        assert_null(strstr(stage_text(), "potion"));
        assert_contains(stage_text(), i < 2 ? "1: 14 par 11" : "1: 14 turns, par 11");
        assert_contains(stage_text(), "· +3 gold");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_crypt_takes_the_largest_tile_that_fits),
        cmocka_unit_test(the_tower_has_sprites_and_margins_from_110_by_28),
        cmocka_unit_test(no_part_of_any_screen_covers_another),
        cmocka_unit_test(a_click_on_any_cell_of_a_tile_names_it),
        cmocka_unit_test(the_hearts_and_the_hint_stay_by_the_board),
        cmocka_unit_test(no_message_of_any_length_hides_the_player_or_a_move),
        cmocka_unit_test(spare_width_shows_a_legend_the_floors_and_recent_messages),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
