#include "render/board/tile.h"

#include "present/tower/rows.h"
#include "support/looks.h"
#include "support/test.h"

#include <string.h>
#include <wchar.h>

enum {
    TILES = 4, /* a side */
    WIDTH = TILES * SPRITE_LARGE,
    HEIGHT = WIDTH / 2,
};

static struct scene scene;
static struct cell cells[HEIGHT][WIDTH];
static struct canvas canvas = {.width = WIDTH, .height = HEIGHT, .cells = cells[0]};
static struct draw_context context = {.canvas = &canvas, .tier = TIER_DIRECT};

static void clear_scene(void)
{
    context.palette = palette_for(TIER_DIRECT, THEME_DEFAULT, 0);
    scene_clear(&scene);
    for (int32_t i = 0; i < TILES * TILES; i++)
        tile_set_add(&scene.floor, point_at(i % TILES, i / TILES));
}

static void draw_scene(int32_t size)
{
    struct terrain_map map;

    terrain_map_build(&map, &context, &scene);
    for (struct point at = {0, 0}; at.y < TILES; at.y++) {
        for (at.x = 0; at.x < TILES; at.x++)
            draw_tile(
                &context, &map, at,
                (struct box){at.x * size, size > 2 ? (at.y * size + 1) / 2 : at.y, size, size / 2});
    }
}

/* The colour that a terminal would show at a half pixel. */
static uint32_t colour_at(int32_t x, int32_t y)
{
    static const wchar_t quadrants[] = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const struct cell cell = cells[y / 2][x / 2];
    const wchar_t *const found = wcschr(quadrants, cell.glyph);

    return found != NULL && (found - quadrants) >> (y % 2 * 2 + x % 2) & 1 ? cell.foreground
                                                                           : cell.background;
}

static int32_t count_colour(uint32_t colour, struct box tiles, int32_t size)
{
    int32_t count = 0;

    for (int32_t y = tiles.y * size; y < box_bottom(tiles) * size; y++) {
        for (int32_t x = 2 * tiles.x * size; x < 2 * box_right(tiles) * size; x++)
            count += colour_at(x, y) == colour;
    }
    return count;
}

static void every_actor_is_seen_on_its_own_tile_alone_on_odd_and_even_rows(void **state)
{
    (void)state;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        const struct specimens *const all = specimens_of(mode);

        for (size_t i = 0; i < 8 * all->count; i++) {
            const struct specimen *const it = &all->list[i / 8];
            const int32_t size = SPRITE_TINY + (int32_t)(i % 4);
            const struct box tile = {1, 1 + (int32_t)(i / 4 % 2), 1, 1};

            if (it->tile.actor == NULL || (mode == MODE_TOWER && size == SPRITE_TINY))
                continue;
            clear_scene();
            *scene_tile_at(&scene, point_at(tile.x, tile.y)) = it->tile;
            draw_scene(size);

            const uint32_t colour = colour_of_look(&context, it->look);
            const int32_t own = count_colour(colour, tile, size);

            if (own == 0 || own != count_colour(colour, (struct box){0, 0, TILES, TILES}, size))
                fail_msg("%s at size %d, on row %d", it->name, size, tile.y);
        }
    }
}

static void a_large_enemy_is_one_figure_on_four_tiles_with_its_hp_once(void **state)
{
    static const int32_t sizes[] = {2, SPRITE_SMALL, SPRITE_MEDIUM, SPRITE_LARGE};
    const struct look *const look = &enemy_row(ENEMY_WARDEN)->look;

    (void)state;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        int32_t sevens = 0;

        clear_scene();
        memset(cells, 0, sizeof cells);
        for (uint8_t corner = 0; corner < 4; corner++)
            *scene_tile_at(&scene, point_at(1 + corner % 2, 1 + corner / 2)) = (struct scene_tile){
                .ground = GROUND_FLOOR, .actor = look, .hp = 17, .part = PART_TOP_LEFT + corner};
        draw_scene(sizes[i]);
        for (int32_t corner = 0; corner < 4; corner++)
            assert_true(count_colour(colour_of_look(&context, look),
                                     (struct box){1 + corner % 2, 1 + corner / 2, 1, 1},
                                     sizes[i]) > 0);
        for (int32_t at = 0; at < WIDTH * HEIGHT; at++)
            sevens += cells[at / WIDTH][at % WIDTH].glyph == '7';
        assert_int_equal(sevens, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_actor_is_seen_on_its_own_tile_alone_on_odd_and_even_rows),
        cmocka_unit_test(a_large_enemy_is_one_figure_on_four_tiles_with_its_hp_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
