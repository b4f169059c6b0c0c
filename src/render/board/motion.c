/*
 * Animation is an afterimage over the finished turn, so the board is never out of date and a
 * key can cut it short. A turn with nothing to show asks for no further frame.
 */
#include "present/presenter.h"
#include "render/board/board.h"

enum {
    FRAMES = 4,
    FRAME_MILLISECONDS = 55,
};

struct motion {
    struct scene *scene;
    struct draw_context *context;
    int64_t since;
};

/* For an animation that does not move, and so needs no frames between its start and end. */
static bool is_showing(const struct motion *motion)
{
    return context_before(motion->context, motion->since + (int64_t)FRAMES * FRAME_MILLISECONDS);
}

/* The frame that is due now, or FRAMES once the animation is over. */
static int32_t frame_of(const struct motion *motion)
{
    int32_t frame = 0;

    while (
        frame < FRAMES &&
        !context_before(motion->context, motion->since + (int64_t)(frame + 1) * FRAME_MILLISECONDS))
        frame++;
    return frame;
}

static void streak(const struct motion *motion, struct point at, uint32_t colour)
{
    if (scene_ground(motion->scene, at.x, at.y) == GROUND_WALL)
        return;
    scene_tile_at(motion->scene, at)->states |= STATE_STREAKED;
    scene_tile_at(motion->scene, at)->streak = colour;
}

/* The whole line shows at first, and then shrinks toward its end. */
static void trail(const struct motion *motion, struct point from, struct point to, uint32_t colour)
{
    const int32_t length = point_span(point_between(from, to));
    const int32_t frame = frame_of(motion);

    if (length == 0 || frame == FRAMES)
        return;
    for (int32_t tile = length * frame / FRAMES; tile <= length; tile++)
        streak(motion, ray_at(ray_through(from, to), tile), colour);
}

/* The first frame is white. */
static void wave(const struct motion *motion, struct point centre, int32_t reach, uint32_t colour)
{
    const int32_t frame = frame_of(motion);
    const int32_t radius = 1 + reach * frame / FRAMES;

    if (frame == 0)
        colour = colour_of(motion->context, INK_WHITE);
    for (int32_t y = -radius; y <= radius && frame < FRAMES; y++) {
        for (int32_t x = -radius; x <= radius; x++) {
            if (point_span(point_at(x, y)) == radius)
                streak(motion, point_add(centre, point_at(x, y)), colour);
        }
    }
}

static void add_animation(const struct motion *motion, struct animation animation)
{
    const uint32_t colour = palette_colour(&motion->context->palette, &animation.colour);

    if (animation.shape == SHAPE_FLASH && is_showing(motion))
        scene_tile_at(motion->scene, animation.to)->states |= STATE_FLASHING;
    else if (animation.shape == SHAPE_SPARK && is_showing(motion))
        streak(motion, animation.to, colour);
    else if (animation.shape == SHAPE_TRAIL)
        trail(motion, animation.from, animation.to, colour);
    else if (animation.shape == SHAPE_WAVE)
        wave(motion, animation.from, animation.reach, colour);
}

void scene_add_motion(struct scene *scene, struct draw_context *context, const struct view *view)
{
    const struct events *const events = &view->last_turn->events;
    const struct motion motion = {scene, context, view->last_turn->since};

    for (uint32_t i = 0; i < events->count; i++)
        add_animation(&motion, game_presenter(view->game)->animation(&events->list[i]));
}
