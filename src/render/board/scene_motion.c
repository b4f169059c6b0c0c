/*
 * Animation is an afterimage over the finished turn, so the board is never out of date and a
 * key can cut it short. A turn with nothing to show asks for no further frame.
 */
#include "render/board/scene.h"

#include "engine/tower/marks.h"

enum {
    FRAMES = 4,
    FRAME_MILLISECONDS = 55,
};

struct motion {
    struct scene *scene;
    struct draw_context *context;
    int64_t since;
};

/* For what holds still while it lasts. */
static bool is_showing(const struct motion *motion)
{
    return context_before(motion->context, motion->since + (int64_t)FRAMES * FRAME_MILLISECONDS);
}

/* FRAMES once it is over. */
static int32_t frame_of(const struct motion *motion)
{
    int32_t frame = 0;

    while (
        frame < FRAMES &&
        !context_before(motion->context, motion->since + (int64_t)(frame + 1) * FRAME_MILLISECONDS))
        frame++;
    return frame;
}

static void streak(const struct motion *motion, struct point at, enum ink ink)
{
    if (scene_ground(motion->scene, at.x, at.y) != GROUND_WALL)
        scene_tile_at(motion->scene, at)->streak = (uint8_t)ink;
}

static void spark(const struct motion *motion, struct point at, enum ink ink)
{
    if (is_showing(motion))
        streak(motion, at, ink);
}

static void flash(const struct motion *motion, struct point at)
{
    if (is_showing(motion))
        scene_tile_at(motion->scene, at)->states |= STATE_FLASHING;
}

/* A line whose tail runs after its head. */
static void trail(const struct motion *motion, const struct event *event, enum ink ink)
{
    const int32_t length = point_span(point_between(event->from, event->to));
    const int32_t frame = frame_of(motion);

    if (length == 0 || frame == FRAMES)
        return;
    for (int32_t tile = length * frame / FRAMES; tile <= length; tile++)
        streak(motion, ray_at(ray_through(event->from, event->to), tile), ink);
}

/* A square wave that runs out to its reach, bright at first. */
static void wave(const struct motion *motion, struct point centre, int32_t reach, enum ink ink)
{
    const int32_t frame = frame_of(motion);
    const int32_t radius = 1 + reach * frame / FRAMES;

    for (int32_t y = -radius; y <= radius && frame < FRAMES; y++) {
        for (int32_t x = -radius; x <= radius; x++) {
            if (point_span(point_at(x, y)) == radius)
                streak(motion, point_add(centre, point_at(x, y)), frame == 0 ? INK_WHITE : ink);
        }
    }
}

static void add_blow(const struct motion *motion, const struct event *blow)
{
    switch (blow->detail) {
    case MARK_RUSH:
        trail(motion, blow, INK_BULL);
        break;
    case MARK_BOLT:
        trail(motion, blow, blow->subject == SUBJECT_PLAYER ? INK_PLAYER : INK_SHOOTER);
        break;
    case MARK_LASER:
        trail(motion, blow, INK_WHITE);
        break;
    case MARK_BURST:
        wave(motion, blow->from, 1, INK_WANDERER);
        break;
    case MARK_CLAW:
        spark(motion, blow->to, INK_WANDERER);
        break;
    default:
        break;
    }
}

static void add_event(const struct motion *motion, const struct event *event)
{
    switch (event->kind) {
    case EVENT_PLAYER_HURT:
        flash(motion, event->from);
        break;
    case EVENT_ENEMY_HURT:
        flash(motion, event->to);
        break;
    case EVENT_STRIKE:
        spark(motion, event->to, INK_WRAITH);
        break;
    case EVENT_ENEMY_DIED:
        spark(motion, event->to, INK_WHITE);
        break;
    case EVENT_DASH:
        trail(motion, event, INK_PLAYER);
        break;
    case EVENT_SLAM:
        wave(motion, event->from, event->detail, INK_PLAYER);
        break;
    case EVENT_PHASE:
        wave(motion, event->to, FRAMES, INK_WARDEN);
        break;
    case EVENT_BLOW:
        add_blow(motion, event);
        break;
    default:
        break;
    }
}

void scene_add_motion(struct scene *scene, struct draw_context *context,
                      const struct last_turn *turn)
{
    const struct motion motion = {scene, context, turn->since};

    for (uint32_t i = 0; i < turn->events.count; i++)
        add_event(&motion, &turn->events.list[i]);
}
