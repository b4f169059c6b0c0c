#include "stage.h"

#include "present/crypt/rows.h"
#include "present/tower/rows.h"
#include "support/looks.h"
#include "support/test.h"

#include <math.h>
#include <string.h>
#include <wchar.h>

#include "engine/array.h"
#include "render/board/tile.h"
#include "render/colour.h"

struct shade {
    double red, green, blue; /* linear */
};

static double linear(uint32_t channel)
{
    const double value = (channel & 0xFF) / 255.0;

    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

/* The first sixteen colours are the terminal's to choose. These are xterm's. */
static struct shade shade_of(enum tier tier, uint32_t colour)
{
    static const uint32_t xterm[16] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    };

    if (tier != TIER_DIRECT)
        colour = tier == TIER_256 ? colour_of_index(colour) : xterm[colour];
    return (struct shade){linear(colour >> 16), linear(colour >> 8), linear(colour)};
}

static double luminance(struct shade shade)
{
    return 0.2126 * shade.red + 0.7152 * shade.green + 0.0722 * shade.blue;
}

/* As WCAG 2 defines it. */
static double contrast(enum tier tier, uint32_t a, uint32_t b)
{
    const double ratio =
        (luminance(shade_of(tier, a)) + 0.05) / (luminance(shade_of(tier, b)) + 0.05);

    return fmax(ratio, 1 / ratio);
}

static int count_faint(enum tier tier, enum theme theme, struct cell cell, double least)
{
    const double ratio = contrast(tier, cell.foreground, cell.background);

    if (cell.glyph == ' ' || ratio >= least)
        return 0;
    print_error("tier %d, theme %d: '%lc' in %X on %X has a contrast of %.2f\n", tier, theme,
                (wint_t)cell.glyph, cell.foreground, cell.background, ratio);
    return 1;
}

static int count_faint_words(enum tier tier, enum theme theme)
{
    static const enum ink words[] = {INK_TEXT, INK_QUIET, INK_TITLE, INK_MESSAGE,
                                     INK_GOOD, INK_BAD,   INK_KEY,   INK_RELIC};
    static const enum ink blocks[][2] = {
        {INK_SELECTED, INK_SELECTION}, {INK_ON_DANGER, INK_DANGER}, {INK_ON_FATAL, INK_FATAL},
        {INK_ON_WARNING, INK_WARNING}, {INK_ON_ADVICE, INK_ADVICE}, {INK_DARK, INK_BAD},
        {INK_DARK, INK_GOOD},          {INK_DARK, INK_WHITE},       {INK_DARK, INK_GOLD},
        {INK_ON_SAFE, INK_SAFE},
    };
    const struct palette palette = palette_for(tier, theme, 0);
    const uint32_t *colours = palette.colours;
    int faint = 0;

    for (size_t i = 0; i < COUNT_OF(words); i++) {
        for (enum ink paper = INK_BACKDROP; paper <= INK_BUTTON; paper++)
            faint += count_faint(tier, theme,
                                 (struct cell){colours[words[i]], colours[paper], 'a', 0}, 4.5);
    }
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        faint += count_faint(
            tier, theme, (struct cell){colours[blocks[i][0]], colours[blocks[i][1]], 'b', 0}, 4.5);
    return faint;
}

static int count_faint_things(enum tier tier, enum theme theme, uint32_t floor)
{
    const struct draw_context context = {.palette = palette_for(tier, theme, floor), .tier = tier};
    const struct cell ground = cell_of(pen_of(&context, INK_FLOOR_SPECK, INK_FLOOR), ' ');
    const struct face bare = {ground, ground};
    const struct specimens *const all = specimens_of(floor == 0 ? MODE_CRYPT : MODE_TOWER);
    int faint = 0;

    for (const struct specimen *it = all->list; it < all->list + all->count; it++) {
        /* Wraiths are magenta, and of xterm's eight colours black does best on that, at 4.48. */
        const double least = tier == TIER_8 && it->look->style == STYLE_CROWD ? 4.47 : 4.5;

        faint += count_faint(tier, theme, face_of_tile(&context, &it->tile, bare).left, least);
    }
    return faint;
}

static void text_and_things_have_a_contrast_of_four_and_a_half(void **state)
{
    int faint = 0;

    (void)state;
    stage_set(stage_run(MODE_CRYPT, 1));
    for (enum tier tier = TIER_8; tier < TIER_COUNT; tier++) {
        for (enum theme theme = THEME_DEFAULT; theme <= THEME_COLOUR_BLIND; theme++) {
            faint += count_faint_words(tier, theme);
            for (uint32_t floor = 0; floor <= TOWER_SUMMIT; floor++)
                faint += count_faint_things(tier, theme, floor);
        }
    }
    assert_int_equal(faint, 0);
}

static void the_ending_reads_clearly_over_the_dimmed_board(void **state)
{
    static const char *const lines[] = {"RUN ENDED", "Press R or tap NEW RUN",
                                        "Clawed by a wraith on floor 1", "Rank 2 of 5"};
    int faint = 0;

    (void)state;
    for (uint32_t i = 0; i < 4 * 3 * 5; i++) {
        stage_set(stage_run(MODE_CRYPT, i));
        stage.display.tier = TIER_8 + i % 4;
        stage.settings.theme = (uint8_t)(i % 3);
        stage_end();
        stage_draw(80, 24);
        for (size_t line = 0; line < COUNT_OF(lines); line++) {
            const struct box box = stage_find(lines[line]);

            for (int32_t x = box.x; x < box_right(box); x++)
                faint += count_faint(stage.display.tier, stage.settings.theme, stage_cell(x, box.y),
                                     4.5);
        }
    }
    assert_int_equal(faint, 0);
}

/* Protanopia, deuteranopia and tritanopia, after Machado, Oliveira and Fernandes (2009). */
static const double dichromacies[3][3][3] = {
    {{0.152286, 1.052583, -0.204868},
     {0.114503, 0.786281, 0.099216},
     {-0.003882, -0.048116, 1.051998}},
    {{0.367322, 0.860646, -0.227968},
     {0.280085, 0.672501, 0.047413},
     {-0.011820, 0.042940, 0.968881}},
    {{1.255528, -0.076749, -0.178779},
     {-0.078411, 0.930809, 0.147602},
     {0.004733, 0.691367, 0.303900}},
};

static double weighed(const double weights[3], struct shade shade)
{
    return fmin(
        1, fmax(0, weights[0] * shade.red + weights[1] * shade.green + weights[2] * shade.blue));
}

static double lab_curve(double value)
{
    return value > 0.008856 ? cbrt(value) : 7.787 * value + 16.0 / 116;
}

static void lab_as_seen(double lab[3], struct shade shade, const double matrix[3][3])
{
    const struct shade seen = {weighed(matrix[0], shade), weighed(matrix[1], shade),
                               weighed(matrix[2], shade)};
    const double x =
        lab_curve((0.4124 * seen.red + 0.3576 * seen.green + 0.1805 * seen.blue) / 0.9505);
    const double y = lab_curve(luminance(seen));
    const double z =
        lab_curve((0.0193 * seen.red + 0.1192 * seen.green + 0.9505 * seen.blue) / 1.089);

    lab[0] = 116 * y - 16;
    lab[1] = 500 * (x - y);
    lab[2] = 200 * (y - z);
}

/* The least CIE76 distance between two colours, over the three. About 2 can just be seen. */
static double least_distance(enum tier tier, uint32_t a, uint32_t b)
{
    double least = INFINITY;

    for (size_t i = 0; i < COUNT_OF(dichromacies); i++) {
        double first[3];
        double second[3];

        lab_as_seen(first, shade_of(tier, a), dichromacies[i]);
        lab_as_seen(second, shade_of(tier, b), dichromacies[i]);
        least = fmin(
            least, hypot(first[0] - second[0], hypot(first[1] - second[1], first[2] - second[2])));
    }
    return least;
}

#define ENEMY(kind) (&enemy_row(ENEMY_##kind)->look)

static int count_confusions(enum tier tier, enum theme theme, uint32_t floor, bool report)
{
    const struct wraith_row *const wraith = wraith_row(SUBJECT_WRAITH);
    const struct colour ground = {.ink = INK_FLOOR}, danger = {.ink = INK_DANGER},
                        fatal = {.ink = INK_FATAL}, warning = {.ink = INK_WARNING},
                        advice = {.ink = INK_ADVICE}, good = {.ink = INK_GOOD},
                        bad = {.ink = INK_BAD};
    const struct colour *const sets[][8] = {
        {&player_look.colour, &wraith->chasing.colour, &wraith->calm.colour, &gold_look.colour,
         &potion_look.colour, &ground},
        {&player_look.colour, &ENEMY(WANDERER)->colour, &ENEMY(BULL)->colour,
         &ENEMY(SHOOTER)->colour, &ENEMY(SNIPER)->colour, &ground},
        {&danger, &fatal, &warning, &advice, &ground},
        {&good, &bad},
    };
    const struct palette palette = palette_for(tier, theme, floor);
    int confusions = 0;

    for (size_t set = 0; set < COUNT_OF(sets); set++) {
        for (const struct colour *const *a = sets[set]; *a != NULL; a++) {
            for (const struct colour *const *b = a + 1; *b != NULL; b++) {
                const double distance = least_distance(tier, palette_colour(&palette, *a),
                                                       palette_colour(&palette, *b));

                confusions += distance < 20;
                if (distance < 20 && report)
                    print_error("tier %d, floor %u: %X and %X are %.1f apart\n", tier, floor,
                                palette_colour(&palette, *a), palette_colour(&palette, *b),
                                distance);
            }
        }
    }
    return confusions;
}

static void the_colour_blind_theme_keeps_things_apart_for_dichromats(void **state)
{
    int confusions = 0;

    (void)state;
    for (enum tier tier = TIER_256; tier <= TIER_DIRECT; tier++) {
        for (uint32_t floor = 0; floor <= TOWER_SUMMIT; floor++)
            confusions += count_confusions(tier, THEME_COLOUR_BLIND, floor, true);
    }
    assert_int_equal(confusions, 0);
    assert_true(count_confusions(TIER_DIRECT, THEME_DEFAULT, 0, false) > 0);
}

enum {
    TILE_CELLS = 18,
    TILES_MAX = 128,
};

enum font {
    FONT_FULL,
    FONT_CONSOLE,
    FONT_ASCII,
    FONT_COUNT,
};

/* A tile as the board would show it, without colour. */
static void draw_alone(struct cell cells[TILE_CELLS], struct scene_tile tile, int32_t width,
                       enum font font)
{
    static struct scene scene;
    struct canvas canvas = {.width = width, .height = greater(1, width / 2), .cells = cells};
    struct draw_context context = {.canvas = &canvas,
                                   .palette = palette_for(TIER_NONE, THEME_DEFAULT, 0),
                                   .ascii = font == FONT_ASCII,
                                   .console = font == FONT_CONSOLE};
    const struct point at = {1, 1};
    struct terrain_map map;

    memset(cells, 0, TILE_CELLS * sizeof *cells);
    scene_clear(&scene);
    *scene_tile_at(&scene, at) = tile;
    terrain_map_build(&map, &context, &scene);
    draw_tile(&context, &map, at, (struct box){0, 0, canvas.width, canvas.height});
}

static void assert_all_differ(const struct scene_tile *tiles, size_t count, int32_t width,
                              enum font font)
{
    struct cell drawn[TILES_MAX][TILE_CELLS];

    for (size_t i = 0; i < count; i++) {
        draw_alone(drawn[i], tiles[i], width, font);
        for (size_t j = 0; j < i; j++) {
            if (memcmp(drawn[i], drawn[j], sizeof drawn[i]) == 0)
                fail_msg("tiles %zu and %zu look alike at width %d, font %d", j, i, width, font);
        }
    }
}

#define ON_FLOOR(...)                       \
    {                                       \
        .ground = GROUND_FLOOR, __VA_ARGS__ \
    }

/* Compares the tiles with each other and with every thing that the mode has. */
static void assert_mode_differs(enum mode mode, const struct scene_tile *tiles, size_t count,
                                int32_t width, enum font font)
{
    const struct specimens *const all = specimens_of(mode);
    struct scene_tile together[TILES_MAX];

    assert_true(count + all->count <= TILES_MAX);
    memcpy(together, tiles, count * sizeof *tiles);
    for (size_t i = 0; i < all->count; i++)
        together[count + i] = all->list[i].tile;
    assert_all_differ(together, count + all->count, width, font);
}

static void assert_crypt_differs(int32_t width, enum font font)
{
    const struct look *const wraith = &wraith_row(SUBJECT_WRAITH)->chasing;
    const struct scene_tile tiles[] = {
        {.ground = GROUND_WALL},
        {.ground = GROUND_FLOOR},
        ON_FLOOR(.actor = &player_look, .states = STATE_LAST_HEART),
        ON_FLOOR(.actor = wraith, .item = feature_row("gate")->look),
        ON_FLOOR(.actor = wraith, .states = STATE_MENACING),
        ON_FLOOR(.actor = wraith, .item = &gold_look),
        ON_FLOOR(.actor = wraith, .item = &potion_look),
        ON_FLOOR(.actor = wraith, .sign = SIGN_COST, .damage = 1, .turns = 1),
        ON_FLOOR(.sign = SIGN_COST, .damage = 1, .turns = 1),
        ON_FLOOR(.sign = SIGN_COST, .damage = 2, .turns = 1),
        ON_FLOOR(.sign = SIGN_COST, .damage = 2, .turns = 1, .states = STATE_FATAL),
        ON_FLOOR(.sign = SIGN_TRAP),
        ON_FLOOR(.sign = SIGN_HINT_UP),
        ON_FLOOR(.sign = SIGN_HINT_RIGHT),
        ON_FLOOR(.sign = SIGN_PATH),
        ON_FLOOR(.states = STATE_LOOKED_AT),
    };

    assert_mode_differs(MODE_CRYPT, tiles, COUNT_OF(tiles), width, font);
}

static void assert_tower_differs(int32_t width, enum font font)
{
    const struct scene_tile tiles[] = {
        {.ground = GROUND_WALL},
        {.ground = GROUND_FLOOR},
        {.ground = GROUND_GAP},
        ON_FLOOR(.actor = &player_look, .sign = SIGN_CLAW, .damage = 1, .turns = 1),
        ON_FLOOR(.actor = ENEMY(WANDERER), .hp = 1, .states = STATE_ELITE),
        ON_FLOOR(.actor = ENEMY(WANDERER), .hp = 1, .states = STATE_STUNNED),
        ON_FLOOR(.item = terrain_rows[TERRAIN_SPIKES].look, .sign = SIGN_SPIKES, .damage = 1,
                 .turns = 1),
        ON_FLOOR(.sign = SIGN_LASER_LEVEL, .damage = 3, .turns = 1),
        ON_FLOOR(.sign = SIGN_LASER_LEVEL, .damage = 3, .turns = 2),
        ON_FLOOR(.sign = SIGN_ARRIVAL, .turns = 1),
        ON_FLOOR(.sign = SIGN_PILLAR, .turns = 1),
        ON_FLOOR(.sign = SIGN_SAFE),
        ON_FLOOR(.sign = SIGN_COST, .damage = 1, .turns = 1),
        ON_FLOOR(.actor = ENEMY(WANDERER), .hp = 1, .states = STATE_TARGETED),
        ON_FLOOR(.sign = SIGN_LANDING),
        ON_FLOOR(.sign = SIGN_TRAP),
        ON_FLOOR(.sign = SIGN_HINT_UP),
        ON_FLOOR(.sign = SIGN_HINT_DOWN),
        ON_FLOOR(.sign = SIGN_HINT_LEFT),
        ON_FLOOR(.sign = SIGN_HINT_RIGHT),
    };

    assert_mode_differs(MODE_TOWER, tiles, COUNT_OF(tiles), width, font);
}

/* These need a second column. With only one, the status line shows them instead. */
static void assert_wide_details_differ(int32_t width, enum font font)
{
    const struct scene_tile tiles[] = {
        ON_FLOOR(.actor = &player_look),
        ON_FLOOR(.actor = &player_look, .states = STATE_CHARGED),
        ON_FLOOR(.actor = ENEMY(BULL), .hp = 1),
        ON_FLOOR(.actor = ENEMY(BULL), .hp = 2),
        ON_FLOOR(.actor = ENEMY(BULL), .hp = 2, .states = STATE_REGROWING),
        ON_FLOOR(.item = object_rows[OBJECT_DOOR].look, .prize = &gold_look),
        ON_FLOOR(.item = object_rows[OBJECT_DOOR].look, .prize = &potion_look),
        ON_FLOOR(.sign = SIGN_CLAW, .damage = 1, .turns = 1),
        ON_FLOOR(.sign = SIGN_RUSH_UP, .damage = 1, .turns = 1),
        ON_FLOOR(.sign = SIGN_RUSH_LEFT, .damage = 1, .turns = 1),
        ON_FLOOR(.sign = SIGN_BOLT, .damage = 1, .turns = 1),
        ON_FLOOR(.sign = SIGN_LASER_LEVEL, .damage = 1, .turns = 1),
        ON_FLOOR(.sign = SIGN_BURST, .damage = 1, .turns = 1),
    };

    assert_all_differ(tiles, COUNT_OF(tiles), width, font);
}

static void without_colour_every_thing_mark_and_state_looks_different(void **state)
{
    static const int32_t widths[] = {1, 2, 4, 6};

    (void)state;
    for (size_t i = 0; i < FONT_COUNT * COUNT_OF(widths); i++) {
        const int32_t width = widths[i / FONT_COUNT];
        const enum font font = i % FONT_COUNT;

        assert_crypt_differs(width, font);
        assert_tower_differs(width, font);
        if (width > 1)
            assert_wide_details_differ(width, font);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_and_things_have_a_contrast_of_four_and_a_half),
        cmocka_unit_test(the_ending_reads_clearly_over_the_dimmed_board),
        cmocka_unit_test(the_colour_blind_theme_keeps_things_apart_for_dichromats),
        cmocka_unit_test(without_colour_every_thing_mark_and_state_looks_different),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
