#include "render/board/light.h"

#include "render/colour.h"

enum {
    LIGHT_STEP = 4, /* percent; bands suit pixel art, and keep the colours few */
    WAY_OUT_REACH = 3 * LIGHT_UNIT,
};

/* clang-format off */
static const struct light lamps[THING_COUNT] = {
    [THING_GATE]    = {.ink = INK_GOLD,     .reach = 42, .strength = 46},
    [THING_DOOR]    = {.ink = INK_GOLD,     .reach = 36, .strength = 40},
    [THING_STAIRS]  = {.ink = INK_GOLD,     .reach = 36, .strength = 40},
    [THING_LIT_URN] = {.ink = INK_WANDERER, .reach = 22, .strength = 40},
    [THING_CHEST]   = {.ink = INK_GOLD,     .reach = 20, .strength = 28},
    [THING_RELIC]   = {.ink = INK_RELIC,    .reach = 20, .strength = 28},
    [THING_UPGRADE] = {.ink = INK_KEY,      .reach = 13, .strength = 24},
    [THING_COIN]    = {.ink = INK_GOLD,     .reach = 13, .strength = 24},
    [THING_POTION]  = {.ink = INK_POTION,   .reach = 13, .strength = 24},
    [THING_PLAYER]  = {.ink = INK_PLAYER,   .reach = 26, .strength = 26},
    [THING_BOLT]    = {.ink = INK_SHOOTER,  .reach = 13, .strength = 30},
    [THING_WARDEN]  = {.ink = INK_WARDEN,   .reach = 26, .strength = 30},
};
/* clang-format on */

void lights_add(struct lights *lights, const struct draw_context *context, struct point at,
                enum thing thing)
{
    struct light light = lamps[thing];

    if (light.reach < (context->lighting ? 1 : WAY_OUT_REACH) || lights->count == LIGHTS_MAX)
        return;
    light.at = at;
    lights->list[lights->count++] = light;

    const int32_t tiles = context->lighting ? (light.reach + LIGHT_UNIT / 2 - 1) / LIGHT_UNIT : 1;

    for (int32_t y = at.y - tiles; y <= at.y + tiles; y++) {
        for (int32_t x = at.x - tiles; x <= at.x + tiles; x++) {
            if (point_on_grid(point_at(x, y)) && (context->lighting || x == at.x || y == at.y))
                tile_set_add(&lights->reached, point_at(x, y));
        }
    }
}

/* In percent. */
static int32_t brightness(const struct light *light, int32_t x, int32_t y)
{
    const int32_t dx = x - light->at.x * LIGHT_UNIT;
    const int32_t dy = y - light->at.y * LIGHT_UNIT;
    const int32_t limit = light->reach * light->reach;

    if (dx * dx + dy * dy >= limit)
        return 0;

    const int32_t left = 100 - 100 * (dx * dx + dy * dy) / limit;

    return light->strength * left * left / 100 * left / 10000 / LIGHT_STEP * LIGHT_STEP;
}

uint32_t lights_shine(const struct lights *lights, const struct draw_context *context,
                      uint32_t colour, int32_t x, int32_t y, int32_t dullness)
{
    for (const struct light *light = lights->list; light < lights->list + lights->count; light++) {
        const int32_t percent = brightness(light, x, y);

        if (percent > 0)
            colour =
                colour_mix(TIER_DIRECT, colour, colour_of(context, light->ink), percent / dullness);
    }
    return colour;
}
