#include "render/board/tile.h"

enum {
    LIGHT_STEP = 4, /* percent; bands suit pixel art, and keep the colours few */
    EXIT_REACH = 3 * LIGHT_UNIT,
};

void lights_add(struct lights *lights, const struct draw_context *context, struct point at,
                const struct look *look)
{
    if (look == NULL || look->glow.reach < (context->lighting ? 1 : EXIT_REACH) ||
        lights->count == LIGHTS_MAX)
        return;

    const struct glow glow = look->glow;
    const uint32_t colour = glow.ink != INK_OWN ? colour_of(context, glow.ink)
                                                : palette_colour(&context->palette, &look->colour);

    lights->list[lights->count++] = (struct light){at, colour, glow.reach, glow.strength};

    const int32_t tiles = context->lighting ? (glow.reach + LIGHT_UNIT / 2 - 1) / LIGHT_UNIT : 1;

    for (int32_t y = at.y - tiles; y <= at.y + tiles; y++) {
        for (int32_t x = at.x - tiles; x <= at.x + tiles; x++) {
            if (point_on_grid(point_at(x, y)) && (context->lighting || x == at.x || y == at.y))
                tile_set_add(&lights->reached, point_at(x, y));
        }
    }
}

struct lights lights_near(const struct lights *lights, struct point at)
{
    struct lights near = {0};

    for (const struct light *light = lights->list; light < lights->list + lights->count; light++) {
        if (point_span(point_between(at, light->at)) * LIGHT_UNIT - LIGHT_UNIT / 2 < light->reach)
            near.list[near.count++] = *light;
    }
    return near;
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

uint32_t lights_shine(const struct lights *lights, uint32_t colour, int32_t x, int32_t y,
                      int32_t dullness)
{
    for (const struct light *light = lights->list; light < lights->list + lights->count; light++) {
        const int32_t percent = brightness(light, x, y);

        if (percent > 0)
            colour = colour_mix(TIER_DIRECT, colour, light->colour, percent / dullness);
    }
    return colour;
}
