#include "stage.h"

#include "engine/array.h"
#include "engine/tower/dealer/deal.h"
#include "engine/tower/scene.h"
#include "present/tower/rows.h"
#include "render/board/faces.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static void enemies_show_their_kind_hp_and_state(void **state)
{
    (void)state;
    stage_set_tower(scene("@....wbsnWBK\n"));
    for (uint32_t id = 0; id < 7; id++)
        stage.game.tower.enemies[id].hp = (uint8_t)(id + 1);
    stage.game.tower.enemies[5].intent = INTENT_STUNNED;
    stage_draw(80, 24);
    assert_contains(stage_text(), "w1b2s3n4W5BzΩ7");
    stage_draw(80, 34);
    assert_contains(stage_text(), "B6 ");
    stage_draw(40, 30);
    assert_contains(stage_text(), "B6");
}

static void an_enemy_about_to_regrow_shows_it(void **state)
{
    (void)state;
    stage_set_tower(scene("@bw\n"));
    stage.game.tower.plan.role = ROOM_STELLA;
    stage.game.tower.enemies[0].hp = 1;
    stage.game.tower.enemies[0].regrow_timer = 1;
    stage_draw(80, 24);
    assert_string_equal(stage_tile(2, 1), "b1");
    const struct box bull = stage_find("b1w");

    assert_true(stage_cell(bull.x + 1, bull.y).attributes & ATTRIBUTE_UNDERLINE);
    assert_false(stage_cell(bull.x + 3, bull.y).attributes & ATTRIBUTE_UNDERLINE);
    assert_contains(stage_text(), "+1 in 1");
    stage.display.tier = TIER_NONE;
    stage_draw(30, 22);
    assert_string_equal(stage_tile(2, 1), "b+");
    assert_contains(stage_text(), "b1+");
}

static void the_wardens_hp_is_shown_even_in_two_digits(void **state)
{
    (void)state;
    stage_set_tower(scene("@...K\n"));
    stage.game.tower.plan.role = ROOM_BOSS;
    stage.game.tower.enemies[0].hp = 12;
    stage_draw(80, 24);
    assert_string_equal(stage_tile(5, 1), "ΩΩ");
    assert_contains(stage_text(), " 12/");
    stage_draw(30, 22);
    assert_contains(stage_text(), "Warden 12");
}

static void a_lane_shows_its_heading_and_what_waiting_would_cost(void **state)
{
    char expected[32];

    (void)state;
    stage_set_tower(scene(".@...b\n"));
    stage_play(ACTION_WAIT);
    stage_draw(80, 24);

    const int damage = (int)game_try(&stage.game, ACTION_WAIT).damage;

    assert_true(damage > 0);
    snprintf(expected, sizeof expected, "-%d@%d-%d← ", damage, damage, damage);
    assert_contains(stage_text(), expected);
    snprintf(expected, sizeof expected, "−%d HP", damage);
    assert_int_equal(stage_find(expected).y, stage_find("Wait here:").y + 1);
    stage_draw(40, 30);
    snprintf(expected, sizeof expected, "Wait −%d", damage);
    assert_contains(stage_text(), expected);
}

static void a_marked_urn_is_not_a_letter_with_a_number(void **state)
{
    const struct scene_tile urn = {.ground = GROUND_FLOOR,
                                   .item = terrain_rows[TERRAIN_URN].look,
                                   .sign = SIGN_CLAW,
                                   .damage = 2,
                                   .turns = 1};
    struct draw_context context = {.tier = TIER_256};

    (void)state;
    assert_int_equal(face_of_tile(&context, &urn, (struct face){0}).right.glyph, ')');
    context.tier = TIER_NONE;
    assert_int_equal(face_of_tile(&context, &urn, (struct face){0}).right.glyph, u'×');
}

static void an_item_shows_under_the_player_at_any_size_but_the_least(void **state)
{
    (void)state;
    stage_set_tower(scene("@....\n"));
    stage.game.tower.items[0] = (struct item){
        .at = {1, 1}, .kind = ITEM_RELIC, .gift = {.kind = GIFT_RELIC, .which = RELIC_WAKE}};
    for (stage.settings.tiles = TILES_2X1; stage.settings.tiles <= TILES_6X3;
         stage.settings.tiles++) {
        stage_draw(100, 40);
        assert_contains(stage_tile(1, 1), "◊");
    }
}

static void a_bolt_points_the_way_that_it_flies(void **state)
{
    static const struct {
        struct point slope;
        const char *arrow;
    } flights[] = {{{-5, 0}, "⇐"}, {{5, 1}, "⇒"}, {{0, -2}, "⇑"}, {{3, 3}, "⇘"}, {{-4, 3}, "⇙"}};

    (void)state;
    stage_set_tower(scene("@....#z\n"
                          ".....##\n"
                          ".....##\n"));
    stage.game.tower.bolt_count = 1;
    for (size_t i = 0; i < 2 * COUNT_OF(flights); i++) {
        stage.game.tower.bolts[0] =
            (struct bolt){.ray = {{3, 2}, flights[i / 2].slope}, .damage = 1};
        stage.settings.tiles = i % 2 == 0 ? TILES_2X1 : TILES_4X2;
        stage_draw(80, 24);
        assert_contains(stage_tile(3, 2), flights[i / 2].arrow);
    }
}

static void a_pillar_is_pale_and_a_wall_is_not(void **state)
{
    const uint32_t pale = palette_for(TIER_256, THEME_DEFAULT, 1).colours[INK_WALL_RIM];

    (void)state;
    stage_set_tower(scene("@....\n"
                          ".#.##\n"
                          ".....\n"));
    stage.view.standing.floor = 1;
    stage_draw(80, 24);
    assert_int_equal(stage_tile_cell(2, 2).background, pale);
    assert_int_not_equal(stage_tile_cell(4, 2).background, pale);
}

static void one_window_shows_every_room_in_letters_or_every_room_in_sprites(void **state)
{
    (void)state;
    stage_set_tower(scene("@\n"));
    stage.settings.tiles = TILES_AUTO;
    for (int32_t i = 0; i < 100 * 30; i++) {
        const struct box screen = {0, 0, DRAW_WIDTH_LEAST + i % 100, DRAW_HEIGHT_LEAST + i / 100};
        uint32_t in_sprites = 0;

        for (const struct room *room = tower_rules1.rooms;
             room < tower_rules1.rooms + tower_rules1.room_count; room++) {
            stage.game.tower.bounds.most = point_at(room->width - 1, room->height - 1);
            in_sprites += layout_for(&stage.view, screen, true).tile.width > 2;
        }
        assert_true(in_sprites == 0 || in_sprites == tower_rules1.room_count);
    }
}

static void a_later_blow_looks_unlike_one_that_is_due(void **state)
{
    (void)state;
    stage_set_tower(scene("@....n\n"));
    stage_play(ACTION_WAIT);
    stage_draw(80, 24);
    assert_string_equal(stage_tile(3, 1), "═²");
    assert_contains(stage_text(), "² hit in 2 turns");
    assert_contains(stage_text(), "in 2: Sniper 3");
    assert_int_equal(stage_find("no hit yet").y, stage_find("Wait here:").y + 1);
    stage.game.tower.enemies[0].elite = true;
    stage_draw(80, 24);
    assert_contains(stage_text(), "in 2: Sniper 3");
    stage.game.tower.enemies[0].elite = false;
    stage.display.ascii = true;
    stage_draw(80, 24);
    assert_string_equal(stage_tile(3, 1), ":2");
    stage.display.ascii = false;
    stage_play(ACTION_WAIT);
    stage_draw(80, 24);
    assert_string_equal(stage_tile(3, 1), "══");
    assert_null(strstr(stage_text(), "hit in 2 turns"));
}

static bool tile_has_background(struct point at, enum ink ink)
{
    const struct screen_layout layout = stage_layout();
    const struct box box = layout_tile(&layout, at);
    const uint32_t colour = palette_for(stage.display.tier, THEME_DEFAULT, 1).colours[ink];

    for (int32_t i = 0; i < box.width * box.height; i++) {
        if (stage_cell(box.x + i % box.width, box.y + i / box.width).background == colour)
            return true;
    }
    return false;
}

/* If any step or a wait hurts, each shows its own outcome. No other tile shows a cost. */
static void assert_moves_show_their_outcomes(void)
{
    const struct point player = stage.game.tower.player;
    const struct tile_set danger = tower_danger(&stage.game.tower);

    for (uint32_t i = 0; i < tile_set_count(&danger); i++) {
        const struct point at = tile_set_member(&danger, i);

        if (point_distance(at, player) > 1 && tower_enemy_at(&stage.game.tower, at) == NO_ENEMY)
            assert_null(strpbrk(stage_tile(at.x, at.y), "0123456789"));
    }
    for (enum action action = 0; action <= ACTION_WAIT; action++) {
        const struct outcome outcome = game_try(&stage.game, action);
        const struct point at =
            action == ACTION_WAIT ? player : point_step(player, action_direction(action));

        if (outcome.refusal != REFUSAL_NONE || (!action_is_step(action) && action != ACTION_WAIT))
            continue;
        if (outcome.damage > 0 && outcome.damage <= 9)
            assert_non_null(strchr(stage_tile(at.x, at.y), (int)('0' + outcome.damage)));
        if (outcome.damage == 0 && tile_set_has(&danger, player))
            assert_true(strstr(stage_tile(at.x, at.y), "✓") != NULL ||
                        tile_has_background(at, INK_SAFE));
    }
}

static void only_the_players_moves_show_costs_and_they_are_the_true_ones(void **state)
{
    struct stream dice = {.key = 1};

    (void)state;
    for (uint32_t game = 0; game < sample_size(6, 200); game++) {
        stage_set_tower(scene("n...u....S\n"
                              "..^...~~..\n"
                              "b...@....W\n"
                              "..u...^...\n"
                              "s..~.....K\n"));
        stage.settings.tiles = (uint8_t)(TILES_2X1 + game % 3);
        stage.display.tier = TIER_8 + game % (TIER_COUNT - 1);
        while (stage.view.standing.status == STATUS_PLAYING && stage.view.standing.turn < 20) {
            const enum action action = stream_below(&dice, ACTION_TAKE);

            stage.game.tower.hp = stage.game.tower.max_hp = 20;
            if (game_try(&stage.game, action).refusal != REFUSAL_NONE)
                continue;
            stage_play(action);
            stage_draw(100, 32);
            assert_moves_show_their_outcomes();
        }
    }
}

static void nothing_is_called_safe_until_something_is_not(void **state)
{
    (void)state;
    stage_set_tower(scene(".@...b\n"
                          "......\n"));
    stage_draw(80, 24);
    assert_null(strstr(stage_text(), "✓"));
    stage_play(ACTION_WAIT);
    stage_draw(80, 24);
    assert_string_equal(stage_tile(2, 2), "✓ ");
    stage.game.tower.hp = 1;
    stage_draw(80, 24);
    assert_contains(stage_text(), "XX@XXX");
    stage.game.tower.ward = 1;
    stage_draw(80, 24);
    assert_contains(stage_text(), "-0@0-0");
}

static void an_enemy_in_a_lane_shows_that_it_will_be_hit(void **state)
{
    (void)state;
    stage_set_tower(scene("z...@...b\n"));
    stage_draw(80, 24);
    assert_false(tile_has_background(point_at(1, 1), INK_MARK));
    stage_play(ACTION_WAIT);
    stage_draw(80, 24);
    assert_true(tile_has_background(point_at(1, 1), INK_MARK));
    assert_false(tile_has_background(point_at(9, 1), INK_MARK));
}

static void look_and_preview_show_steps_and_look_shows_damage(void **state)
{
    static struct preview preview;

    (void)state;
    stage_set_tower(scene("@....b\n"
                          "......\n"
                          "......\n"
                          "......\n"
                          "......\n"
                          "w.....\n"));
    stage_play(ACTION_WAIT);
    stage.game.tower.hp = 1;
    stage.view.focus = FOCUS_LOOK;
    stage.view.cursor = point_at(4, 1);
    stage_draw(80, 24);
    assert_string_equal(stage_tile(4, 1), "-2");
    assert_string_equal(stage_tile(1, 4), "▲ ");

    stage.game.tower.hp = stage.game.tower.max_hp;
    preview.after = stage.game;
    game_step(&preview.after, ACTION_WAIT, NULL);
    stage.view.preview = &preview;
    stage_draw(80, 24);
    assert_string_equal(stage_tile(1, 5), "▲ ");
    assert_int_equal(stage_tile_cell(1, 4).glyph, 'w');
}

static void the_last_heart_leaves_the_pillars_as_they_were(void **state)
{
    (void)state;
    stage_set_tower(scene("@....\n"
                          "...#.\n"
                          ".....\n"));
    stage.display.tier = TIER_DIRECT;
    stage_draw(80, 24);

    const uint32_t pillar = stage_tile_cell(4, 2).background;

    stage.game.tower.hp = 1;
    stage_refresh();
    stage_draw(80, 24);
    assert_int_equal(stage_tile_cell(4, 2).background, pillar);
}

static void terrain_has_its_glyphs(void **state)
{
    (void)state;
    stage_set_tower(scene("@.~^u.$\n"));
    stage.display.ascii = true;
    stage_draw(80, 24);
    assert_contains(stage_text(), "##@ . ~~^ u . C ##");
}

static void goods_show_prices_and_doors_show_rewards(void **state)
{
    struct game game = stage_run(MODE_TOWER, 0x2BE569);
    struct place shop = {.floor = 1};
    char price[16];

    (void)state;
    stage_set_tower(game.tower);
    stage.game.tower.exits[0].reward = (struct gift){.kind = GIFT_GOLD, .gold = 12};
    stage_draw(80, 24);
    assert_contains(stage_text(), "∩$");
    assert_contains(stage_text(), "12 gold");

    while (plan_role(tower_rules_of(&game.tower), shop) != ROOM_SHOP)
        shop.position++;
    tower_deal(&game.tower, shop, NULL);
    stage_set_tower(game.tower);
    stage.settings.tiles = TILES_AUTO;
    for (const struct item *item = game.tower.items; item < game.tower.items + TOWER_ITEMS_MAX;
         item++) {
        snprintf(price, sizeof price, "$%d", item->price);
        for (int32_t width = 40; width <= 160 && item->kind == ITEM_GOOD; width *= 2) {
            stage_draw(width, width / 4 + 12);
            assert_contains(stage_text(), price);
        }
    }
}

static void the_tower_scales_to_its_room(void **state)
{
    (void)state;
    stage_set_tower(scene("@....\n.....\n.....\n"));
    stage.settings.tiles = TILES_4X2;
    stage_draw(80, 24);
    assert_int_equal(stage_layout().tile.width, 4);
    stage.settings.tiles = TILES_AUTO;
    stage_draw(120, 44);
    assert_int_equal(stage_layout().tile.width, 6);
    stage.game.tower.bounds.most = point_at(14, 12);
    stage_draw(80, 24);
    assert_int_equal(stage_layout().tile.width, 2);
    stage_draw(30, 22);
    assert_int_equal(stage_layout().tile.width, 2);
    stage_draw(120, 44);
    assert_int_equal(stage_layout().tile.width, 5);
    stage_draw(140, 50);
    assert_int_equal(stage_layout().tile.width, 6);
}

static void each_floor_has_its_own_colours(void **state)
{
    (void)state;
    stage_set_tower(scene("@..\n"));
    for (stage.display.tier = TIER_8; stage.display.tier < TIER_COUNT; stage.display.tier++) {
        uint32_t seen[TOWER_SUMMIT + 1];

        for (uint32_t floor = 1; floor <= TOWER_SUMMIT; floor++) {
            stage.view.standing.floor = floor;
            stage_draw(80, 24);
            seen[floor] = stage_tile_cell(3, 0).foreground;
            for (uint32_t lower = 1; lower < floor; lower++)
                assert_int_not_equal(seen[lower], seen[floor]);
        }
    }
}

static void a_slam_a_dash_and_a_rush_animate_briefly(void **state)
{
    static const enum action turns[][2] = {
        {ACTION_CHARGE, ACTION_SLAM}, {ACTION_WAIT, ACTION_DASH_RIGHT}, {ACTION_WAIT, ACTION_WAIT}};
    static const char *const rooms[] = {".@....#z\n", "@.....#z\n", "@.....b\n"};

    (void)state;
    for (size_t i = 0; i < 3; i++) {
        stage_set_tower(scene(rooms[i]));
        stage_play(turns[i][0]);
        stage_play(turns[i][1]);
        stage.now = 0;
        stage_draw(80, 24);
        assert_contains(stage_text(), "▒");
        while (stage.canvas.next_change != CANVAS_NEVER) {
            stage.now = stage.canvas.next_change;
            assert_true(stage.now <= 300);
            stage_draw(80, 24);
        }
        assert_null(strstr(stage_text(), "▒"));
    }
}

static void aiming_marks_the_landings_and_a_preview_shows_the_outcome(void **state)
{
    static struct preview preview;

    (void)state;
    stage_set_tower(scene("@.....#z\n"));
    stage.view.prospects[ACTION_DASH_RIGHT] = (struct prospect){.legal = true, .tile = {4, 1}};
    stage_draw(80, 24);
    assert_string_equal(stage_tile(4, 1), "· ");
    stage.view.focus = FOCUS_AIM;
    stage_draw(80, 24);
    assert_string_equal(stage_tile(4, 1), "◘ ");

    preview.after = stage.game;
    game_step(&preview.after, ACTION_RIGHT, NULL);
    stage.view.preview = &preview;
    stage_draw(80, 24);
    assert_string_equal(stage_tile(2, 1), "@ ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enemies_show_their_kind_hp_and_state),
        cmocka_unit_test(an_enemy_about_to_regrow_shows_it),
        cmocka_unit_test(the_wardens_hp_is_shown_even_in_two_digits),
        cmocka_unit_test(a_lane_shows_its_heading_and_what_waiting_would_cost),
        cmocka_unit_test(a_marked_urn_is_not_a_letter_with_a_number),
        cmocka_unit_test(an_item_shows_under_the_player_at_any_size_but_the_least),
        cmocka_unit_test(a_bolt_points_the_way_that_it_flies),
        cmocka_unit_test(a_pillar_is_pale_and_a_wall_is_not),
        cmocka_unit_test(one_window_shows_every_room_in_letters_or_every_room_in_sprites),
        cmocka_unit_test(a_later_blow_looks_unlike_one_that_is_due),
        cmocka_unit_test(only_the_players_moves_show_costs_and_they_are_the_true_ones),
        cmocka_unit_test(nothing_is_called_safe_until_something_is_not),
        cmocka_unit_test(an_enemy_in_a_lane_shows_that_it_will_be_hit),
        cmocka_unit_test(look_and_preview_show_steps_and_look_shows_damage),
        cmocka_unit_test(the_last_heart_leaves_the_pillars_as_they_were),
        cmocka_unit_test(terrain_has_its_glyphs),
        cmocka_unit_test(goods_show_prices_and_doors_show_rewards),
        cmocka_unit_test(the_tower_scales_to_its_room),
        cmocka_unit_test(each_floor_has_its_own_colours),
        cmocka_unit_test(a_slam_a_dash_and_a_rush_animate_briefly),
        cmocka_unit_test(aiming_marks_the_landings_and_a_preview_shows_the_outcome),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
