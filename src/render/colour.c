#include "render/colour.h"

#include <stdlib.h>

enum {
    CUBE_FIRST = 16,
    CUBE_SIDE = 6,
    GREY_FIRST = 232,
    GREY_COUNT = 24,
    BRIGHT = 8,
};

static uint32_t rgb_of(int32_t red, int32_t green, int32_t blue)
{
    return (uint32_t)(red << 16 | green << 8 | blue);
}

static int32_t channel(uint32_t rgb, int32_t shift)
{
    return (int32_t)(rgb >> shift & 0xFF);
}

static int32_t cube_level(uint32_t step)
{
    return step == 0 ? 0 : 55 + 40 * (int32_t)step;
}

static uint32_t cube_step(int32_t level)
{
    return level < 48 ? 0 : (uint32_t)greater(1, (level - 35) / 40);
}

uint32_t colour_of_index(uint32_t index)
{
    if (index >= GREY_FIRST)
        return (8 + 10 * (index - GREY_FIRST)) * 0x010101;
    index -= CUBE_FIRST;
    return rgb_of(cube_level(index / CUBE_SIDE / CUBE_SIDE),
                  cube_level(index / CUBE_SIDE % CUBE_SIDE), cube_level(index % CUBE_SIDE));
}

static int32_t difference(uint32_t a, uint32_t b)
{
    return abs(channel(a, 16) - channel(b, 16)) + abs(channel(a, 8) - channel(b, 8)) +
           abs(channel(a, 0) - channel(b, 0));
}

int32_t colour_difference(enum tier tier, uint32_t a, uint32_t b)
{
    return tier == TIER_256 ? difference(colour_of_index(a), colour_of_index(b)) : difference(a, b);
}

static uint32_t nearest_index(uint32_t rgb)
{
    const int32_t red = channel(rgb, 16);
    const int32_t green = channel(rgb, 8);
    const int32_t blue = channel(rgb, 0);
    const uint32_t cube =
        CUBE_FIRST + (cube_step(red) * CUBE_SIDE + cube_step(green)) * CUBE_SIDE + cube_step(blue);
    const uint32_t grey =
        GREY_FIRST + (uint32_t)clamped(((red + green + blue) / 3 - 3) / 10, 0, GREY_COUNT - 1);

    return difference(rgb, colour_of_index(cube)) < difference(rgb, colour_of_index(grey)) ? cube
                                                                                           : grey;
}

static int32_t mix_channel(uint32_t from, uint32_t toward, int32_t shift, int32_t percent)
{
    return (channel(from, shift) * (100 - percent) + channel(toward, shift) * percent) / 100;
}

static uint32_t mix_rgb(uint32_t from, uint32_t toward, int32_t percent)
{
    return rgb_of(mix_channel(from, toward, 16, percent), mix_channel(from, toward, 8, percent),
                  mix_channel(from, toward, 0, percent));
}

static uint32_t mix_toward_rgb(enum tier tier, uint32_t colour, uint32_t rgb, int32_t percent)
{
    if (tier == TIER_DIRECT)
        return mix_rgb(colour, rgb, percent);
    return nearest_index(mix_rgb(colour_of_index(colour), rgb, percent));
}

uint32_t colour_mix(enum tier tier, uint32_t colour, uint32_t toward, int32_t percent)
{
    if (tier < TIER_256 || percent == 0)
        return colour;
    return mix_toward_rgb(tier, colour, tier == TIER_256 ? colour_of_index(toward) : toward,
                          percent);
}

uint32_t colour_lighter(enum tier tier, uint32_t colour)
{
    if (tier >= TIER_256)
        return mix_toward_rgb(tier, colour, 0xFFFFFF, 45);
    return tier == TIER_16 ? colour | BRIGHT : colour;
}

uint32_t colour_darker(enum tier tier, uint32_t colour)
{
    if (tier >= TIER_256)
        return mix_toward_rgb(tier, colour, 0x100830, 35);
    return tier == TIER_16 ? colour % BRIGHT : colour;
}
