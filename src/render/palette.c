#include "render/colour.h"

#include "engine/array.h"

/* clang-format off */
static const struct swatch standard[INK_COUNT] = {
    /*                     24-bit    256  16  8  lit */
    [INK_BACKDROP]      = {0x090a12, 232,  0, 0, 0},
    [INK_WINDOW]        = {0x10132a, 233,  0, 0, 0},
    [INK_BUTTON]        = {0x262457,  17,  0, 0, 0},
    [INK_SELECTION]     = {0x37408c,  60, 14, 6, 0},
    [INK_TEXT]          = {0xf2ecd8, 230, 15, 7, 1},
    [INK_QUIET]         = {0x9aa3c7, 146,  7, 7, 1},
    [INK_TITLE]         = {0xffd24a, 221, 11, 3, 1},
    [INK_MESSAGE]       = {0xfff1a8, 229, 11, 3, 1},
    [INK_GOOD]          = {0x6ef0b0, 121, 10, 2, 1},
    [INK_BAD]           = {0xff7d8a, 210,  9, 3, 1},
    [INK_KEY]           = {0x6fe3ff,  87, 14, 6, 1},
    [INK_HEART]         = {0xff5570, 204,  9, 1, 1},
    [INK_SELECTED]      = {0xffffff, 231,  0, 0, 1},
    [INK_DARK]          = {0x0d0a1c,  16,  0, 0, 0},
    [INK_WHITE]         = {0xffffff, 231, 15, 7, 1},
    [INK_FRAME]         = {0x5d66a8,  61, 12, 6, 1},
    [INK_DIMMED]        = {0x2a2f4a, 237,  8, 4, 0},

    [INK_FLOOR]         = {0x303a61,  17,  0, 0, 0},
    [INK_FLOOR_EDGE]    = {0x293254,  18,  0, 0, 0},
    [INK_FLOOR_SPECK]   = {0x535f92,  61,  8, 4, 1},
    [INK_GLOW]          = {0x5c5440,  94,  0, 0, 0},
    [INK_WALL]          = {0x0f1328, 233,  0, 0, 0},
    [INK_MORTAR]        = {0x1a2040, 234,  4, 4, 1},
    [INK_BRICK]         = {0x1a2143, 236,  4, 4, 1},
    [INK_WALL_RIM]      = {0x4a5796,  60, 12, 4, 1},
    [INK_GAP]           = {0x020207,  16,  0, 0, 0},
    [INK_RIPPLE]        = {0x3c4a9e,  27, 12, 6, 1},

    [INK_PLAYER]        = {0x4fe3ff,  51, 14, 6, 1},
    [INK_PLAYER_ACCENT] = {0x1f78d1,  32, 12, 4, 1},
    [INK_GOLD]          = {0xffd24a, 220, 11, 3, 1},
    [INK_CLAW]          = {0xffab52, 215,  3, 3, 1},
    [INK_RUSH]          = {0xd29bff, 177, 13, 3, 1},
    [INK_BOLT]          = {0xa9e05a, 149, 10, 2, 1},
    [INK_RELIC]         = {0xff9de6, 219, 13, 7, 1},
    [INK_WOOD]          = {0xe3a86e, 179,  3, 3, 1},
    [INK_STEEL]         = {0xaab6d3, 146,  7, 7, 1},

    [INK_SAFE]          = {0x1b7f45,  28,  2, 2, 0},
    [INK_ON_SAFE]       = {0xffffff, 231,  0, 0, 1},
    [INK_MARK]          = {0x61223a,  52,  0, 0, 0},
    [INK_ON_MARK]       = {0xf58c9c, 210,  9, 1, 1},
    [INK_DANGER]        = {0xb41e38, 124,  1, 1, 0},
    [INK_ON_DANGER]     = {0xffffff, 231, 15, 7, 1},
    [INK_FATAL]         = {0xd11a35, 160,  9, 1, 0},
    [INK_ON_FATAL]      = {0xffffff, 231,  0, 7, 1},
    [INK_WARNING]       = {0x6b4a10,  94,  0, 0, 0},
    [INK_ON_WARNING]    = {0xf0c878, 230, 11, 3, 1},
    [INK_ADVICE]        = {0x14575f,  23,  6, 6, 0},
    [INK_ON_ADVICE]     = {0xc4fbff, 195,  0, 0, 1},
};

static const struct swatch first_floor[INK_COUNT] = {
    [INK_FLOOR]         = {0x2b454c, 237,  0, 0, 0},
    [INK_FLOOR_EDGE]    = {0x243b41, 236,  0, 0, 0},
    [INK_FLOOR_SPECK]   = {0x4d777b,  66,  8, 6, 1},
    [INK_WALL]          = {0x0c181c, 233,  0, 0, 0},
    [INK_MORTAR]        = {0x172d33, 234,  6, 6, 1},
    [INK_BRICK]         = {0x162a30, 235,  6, 6, 1},
    [INK_WALL_RIM]      = {0x3f777c,  66, 14, 6, 1},
    [INK_RIPPLE]        = {0x2b6f8c,  24, 12, 6, 1},
};

static const struct swatch second_floor[INK_COUNT] = {
    [INK_FLOOR]         = {0x453c37, 237,  0, 0, 0},
    [INK_FLOOR_EDGE]    = {0x3a322e, 236,  0, 0, 0},
    [INK_FLOOR_SPECK]   = {0x786856, 101,  8, 2, 1},
    [INK_WALL]          = {0x171211, 233,  0, 0, 0},
    [INK_MORTAR]        = {0x2b211c, 234,  8, 2, 1},
    [INK_BRICK]         = {0x2d2019, 235,  8, 2, 1},
    [INK_WALL_RIM]      = {0x755538,  94,  3, 2, 1},
    [INK_RIPPLE]        = {0x80452a, 130, 12, 6, 1},
};

static const struct swatch third_floor[INK_COUNT] = {
    [INK_FLOOR]         = {0x33436a, 237,  0, 0, 0},
    [INK_FLOOR_EDGE]    = {0x2b395c, 236,  0, 0, 0},
    [INK_FLOOR_SPECK]   = {0x536ba3,  68,  8, 4, 1},
    [INK_WALL]          = {0x0d1429, 233,  0, 0, 0},
    [INK_MORTAR]        = {0x19274d, 234,  4, 4, 1},
    [INK_BRICK]         = {0x172650, 235,  4, 4, 1},
    [INK_WALL_RIM]      = {0x5279b8,  67, 12, 4, 1},
};

static const struct swatch summit[INK_COUNT] = {
    [INK_FLOOR]         = {0x3e335c, 237,  0, 0, 0},
    [INK_FLOOR_EDGE]    = {0x342a4f, 236,  0, 0, 0},
    [INK_FLOOR_SPECK]   = {0x63508f,  97,  8, 5, 1},
    [INK_WALL]          = {0x140d24, 233,  0, 0, 0},
    [INK_MORTAR]        = {0x271944, 234,  5, 5, 1},
    [INK_BRICK]         = {0x281746, 235,  5, 5, 1},
    [INK_WALL_RIM]      = {0x7249ad,  97, 13, 5, 1},
    [INK_RIPPLE]        = {0x6238ad,  98, 12, 6, 1},
};

/* The floor is black and the walls are pale. */
static const struct swatch high_contrast[INK_COUNT] = {
    [INK_BACKDROP]      = {0x000000,  16,  0, 0, 0},
    [INK_WINDOW]        = {0x000000,  16,  0, 0, 0},
    [INK_BUTTON]        = {0x000000,  16,  0, 0, 0},
    [INK_SELECTION]     = {0xffffff, 231, 15, 7, 0},
    [INK_SELECTED]      = {0x000000,  16,  0, 0, 1},
    [INK_TEXT]          = {0xffffff, 231, 15, 7, 1},
    [INK_QUIET]         = {0xdadada, 253, 15, 7, 1},
    [INK_BAD]           = {0xffafaf, 217,  9, 3, 1},
    [INK_HEART]         = {0xff8787, 210,  9, 7, 1},
    [INK_FRAME]         = {0xffffff, 231, 15, 7, 1},
    [INK_DARK]          = {0x000000,  16,  0, 0, 0},
    [INK_FLOOR]         = {0x000000,  16,  0, 0, 0},
    [INK_FLOOR_EDGE]    = {0x1c1c1c, 234,  0, 0, 0},
    [INK_FLOOR_SPECK]   = {0x8a8a8a, 245,  7, 7, 1},
    [INK_GLOW]          = {0x3a3000, 236,  0, 0, 0},
    [INK_WALL]          = {0x767c94, 244,  0, 0, 0},
    [INK_MORTAR]        = {0x5c6178, 241,  7, 7, 1},
    [INK_BRICK]         = {0x9aa0b8, 248,  7, 7, 1},
    [INK_WALL_RIM]      = {0xd0d4e4, 252, 15, 7, 1},
    [INK_GAP]           = {0x00005f,  17,  4, 4, 0},
    [INK_RIPPLE]        = {0x87afff, 111, 14, 6, 1},
    [INK_GOLD]          = {0xffff00, 226, 11, 3, 1},
    [INK_DANGER]        = {0xaf0000, 124,  1, 1, 0},
    [INK_ON_DANGER]     = {0xffffff, 231, 15, 7, 1},
};

/* What must be told apart differs in lightness, or along blue to orange, or both. */
static const struct swatch colour_blind[INK_COUNT] = {
    [INK_GOOD]          = {0x7cc4ff, 117, 14, 6, 1},
    [INK_BAD]           = {0xffa04a, 215, 11, 3, 1},
    [INK_HEART]         = {0xff8a3c, 208, 11, 3, 1},
    [INK_PLAYER]        = {0xffffff, 231, 15, 7, 1},
    [INK_PLAYER_ACCENT] = {0x3f9bff,  33, 12, 4, 1},
    [INK_GOLD]          = {0xffd21e, 220, 11, 3, 1},
    [INK_CLAW]          = {0xffd83c, 220, 11, 3, 1},
    [INK_RUSH]          = {0xf0641e, 202,  9, 7, 1},
    [INK_BOLT]          = {0x4aa8ff,  39, 14, 6, 1},
    [INK_SAFE]          = {0x1257c4,  26,  6, 6, 0},
    [INK_MARK]          = {0x5c2a00,  52,  0, 0, 0},
    [INK_ON_MARK]       = {0xffb070, 215, 11, 3, 1},
    [INK_DANGER]        = {0xa83c00, 130,  1, 1, 0},
    [INK_ON_DANGER]     = {0xffffff, 231, 15, 7, 1},
    [INK_FATAL]         = {0xffb000, 214, 11, 3, 0},
    [INK_ON_FATAL]      = {0x000000,  16,  0, 0, 1},
    [INK_WARNING]       = {0xc9c9c9, 251,  7, 7, 0},
    [INK_ADVICE]        = {0x1257c4,  26,  6, 6, 0},
    [INK_FLOOR]         = {0x2c3040, 236,  0, 0, 0},
    [INK_FLOOR_EDGE]    = {0x252836, 235,  0, 0, 0},
    [INK_ON_WARNING]    = {0x000000,  16,  0, 0, 1},
    [INK_GLOW]          = {0x4a4630,  94,  0, 0, 0},
};
/* clang-format on */

static const struct swatch *const floors[] = {
    [1] = first_floor,
    [2] = second_floor,
    [3] = third_floor,
    [TOWER_SUMMIT] = summit,
};

static const struct swatch *const themes[] = {
    [THEME_HIGH_CONTRAST] = high_contrast,
    [THEME_COLOUR_BLIND] = colour_blind,
};

static uint32_t value_of(const struct swatch *swatch, enum tier tier)
{
    const uint32_t by_tier[TIER_COUNT] = {swatch->lit, swatch->of_8, swatch->of_16, swatch->of_256,
                                          swatch->direct};

    return by_tier[tier];
}

static void apply(struct palette *palette, const struct swatch *swatches)
{
    for (enum ink ink = 0; swatches != NULL && ink < INK_COUNT; ink++) {
        if (swatches[ink].of_256 != 0)
            palette->colours[ink] = value_of(&swatches[ink], palette->tier);
    }
}

struct palette palette_for(enum tier tier, enum theme theme, uint32_t tower_floor)
{
    struct palette palette = {.tier = tier, .theme = theme};

    apply(&palette, standard);
    if (tower_floor < COUNT_OF(floors))
        apply(&palette, floors[tower_floor]);
    apply(&palette, themes[theme]);
    return palette;
}

static uint32_t lightness_of(uint32_t colour)
{
    return 3 * (colour >> 16 & 0xFF) + 6 * (colour >> 8 & 0xFF) + (colour & 0xFF);
}

static uint32_t tinted(uint32_t colour, uint32_t hue)
{
    uint32_t result = 0;

    for (uint32_t shift = 0; shift < 24; shift += 8) {
        const uint32_t wanted = (hue >> shift & 0xFF) * lightness_of(colour) / lightness_of(hue);
        const uint32_t mixed = ((colour >> shift & 0xFF) + wanted) / 2;

        result |= (mixed < 0xFF ? mixed : 0xFF) << shift;
    }
    return result;
}

void palette_tint(struct palette *palette, const struct swatch *tint)
{
    if (tint == NULL || palette->theme != THEME_DEFAULT || palette->tier == TIER_NONE)
        return;
    for (enum ink ink = INK_FLOOR; ink <= INK_WALL_RIM; ink++) {
        if (palette->tier == TIER_DIRECT && ink != INK_GLOW)
            palette->colours[ink] = tinted(palette->colours[ink], tint->direct);
        else if (ink == INK_WALL_RIM || (palette->tier < TIER_256 && ink >= INK_MORTAR))
            palette->colours[ink] = value_of(tint, palette->tier);
    }
}

uint32_t palette_colour(const struct palette *palette, const struct colour *colour)
{
    const struct swatch *const by_theme[] = {
        [THEME_DEFAULT] = &colour->standard,
        [THEME_HIGH_CONTRAST] = &colour->high_contrast,
        [THEME_COLOUR_BLIND] = &colour->colour_blind,
    };
    const struct swatch *const themed = by_theme[palette->theme];

    if (colour->ink != INK_OWN)
        return palette->colours[colour->ink];
    return value_of(themed->of_256 != 0 ? themed : &colour->standard, palette->tier);
}
