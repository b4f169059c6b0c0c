#include "stage.h"
#include <ctype.h>

#include "present/tower/rows.h"
#include "support/looks.h"
#include "support/test.h"

#include <wchar.h>
#include <wctype.h>

#include "engine/array.h"
#include "render/board/tile.h"
#include "render/writing.h"

/*
 * The symbols below U+2700 that 450 fonts of Debian's console-setup-linux share: all of them but
 * the six Ethiopian ones. psfgettable prints a font's table.
 */
static const wchar_t in_every_font[] = L"£§©®°±–•←↑→↓−≤≥─│┌┐└┘├┤┬┴┼═║╒╔╗╘╙╚╛╝╞╟╠╡╣╦╧╨╩╪╬█░▒■▲▶▼◀♦";

static void assert_in_every_font(const struct canvas *canvas)
{
    for (int32_t at = 0; at < canvas->width * canvas->height; at++) {
        const uint16_t glyph = canvas->cells[at].glyph;

        if (glyph < ' ' || (glyph > '~' && wcschr(in_every_font, glyph) == NULL))
            fail_msg("U+%04X is drawn in column %d of row %d", glyph, at % canvas->width,
                     at / canvas->width);
    }
}

static void any_symbol_alone_or_in_words_becomes_one_that_the_fonts_have(void **state)
{
    (void)state;
    stage_set(stage_run(MODE_CRYPT, 1));
    stage_draw(4, 1);

    struct draw_context context = {.canvas = &stage.canvas, .console = true};

    for (uint16_t glyph = 0xA0; glyph < 0xD800; glyph++) {
        struct text words = TEXT_OF_SIZE(8);

        text_add(&words, "%lc", (wint_t)glyph);
        if (!iswalpha(glyph))
            write_line(&context, context_screen(&context), ALIGN_LEFT, (struct pen){0},
                       words.bytes);
        stage.canvas.cells[3].glyph = glyph_or(&context, glyph, '?');
        assert_in_every_font(&stage.canvas);
    }
}

static void assert_tile_in_every_font(struct scene_tile tile, enum tier tier, int32_t width)
{
    static struct scene scene;
    struct cell cells[18] = {0};
    struct canvas canvas = {.width = width, .height = greater(1, width / 2), .cells = cells};
    struct draw_context context = {.canvas = &canvas,
                                   .palette = palette_for(tier, THEME_DEFAULT, 0),
                                   .tier = tier,
                                   .console = true};
    const struct point at = {1, 1};
    struct terrain_map map;

    scene_clear(&scene);
    *scene_tile_at(&scene, at) = tile;
    terrain_map_build(&map, &context, &scene);
    draw_tile(&context, &map, at, context_screen(&context));
    assert_in_every_font(&canvas);
}

static void assert_always_in_every_font(struct scene_tile tile)
{
    static const int32_t widths[] = {1, 2, 4, 6};

    for (enum tier tier = TIER_NONE; tier < TIER_COUNT; tier++) {
        for (size_t i = 0; i < COUNT_OF(widths); i++)
            assert_tile_in_every_font(tile, tier, widths[i]);
    }
}

/* Each thing alone, and as the prize behind a door. */
static void assert_specimens_in_every_font(const struct specimens *all, uint16_t states)
{
    for (const struct specimen *it = all->list; it < all->list + all->count; it++) {
        struct scene_tile tile = it->tile;

        /* These two states show a capital, so only a thing with a small letter has them. */
        tile.states |=
            states &
            (uint16_t) ~(islower((unsigned char)it->look->ascii) ? 0 : STATE_ELITE | STATE_CALM);
        assert_always_in_every_font(tile);
        tile.item = object_rows[OBJECT_DOOR].look;
        tile.prize = it->look;
        assert_always_in_every_font(tile);
    }
}

static void every_thing_and_sign_in_every_state_is_in_the_fonts(void **state)
{
    (void)state;
    for (uint32_t states = 1; states <= 2 * STATE_LOOKED_AT; states *= 2) {
        const struct scene_tile bare = {
            .ground = GROUND_FLOOR, .states = (uint16_t)states, .turns = 1};

        assert_always_in_every_font(bare);
        for (enum mode mode = 0; mode < MODE_COUNT; mode++)
            assert_specimens_in_every_font(specimens_of(mode), bare.states);
        for (enum sign sign = SIGN_COST; sign < SIGN_COUNT; sign++) {
            struct scene_tile tile = bare;

            tile.sign = (uint8_t)sign;
            tile.damage = sign < SIGN_ARRIVAL;
            assert_always_in_every_font(tile);
            tile.actor = &player_look;
            assert_always_in_every_font(tile);
        }
    }
}

static void assert_screens_in_every_font(void)
{
    static const struct point sizes[] = {{20, 9}, {30, 22}, {80, 25}, {120, 45}, {127, 67}};

    stage.display.console = true;
    for (enum tier tier = TIER_NONE; tier < TIER_COUNT; tier++) {
        stage.display.tier = tier;
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            stage_draw(sizes[i].x, sizes[i].y);
            assert_in_every_font(&stage.canvas);
        }
    }
}

static void whole_screens_of_both_modes_are_in_the_fonts(void **state)
{
    (void)state;
    for (enum mode mode = MODE_CRYPT; mode <= MODE_TOWER; mode++) {
        stage_set(stage_run(mode, 0x2BE569));
        for (uint32_t turn = 0; turn < 8; turn++) {
            stage_play(action_step((enum direction)(turn * 3 % DIRECTION_COUNT)));
            assert_screens_in_every_font();
        }
        stage_end();
        assert_screens_in_every_font();
    }
}

static void the_players_own_letters_stay(void **state)
{
    (void)state;
    stage_set(stage_run(MODE_CRYPT, 1));
    stage.display.console = true;
    stage_say("ы ×2");
    stage_draw(80, 25);
    assert_contains(stage_text(), "ы x2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_symbol_alone_or_in_words_becomes_one_that_the_fonts_have),
        cmocka_unit_test(every_thing_and_sign_in_every_state_is_in_the_fonts),
        cmocka_unit_test(whole_screens_of_both_modes_are_in_the_fonts),
        cmocka_unit_test(the_players_own_letters_stay),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
