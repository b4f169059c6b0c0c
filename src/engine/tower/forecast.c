/* The marks, summed tile by tile. */
#include "engine/tower/marks.h"

#include <string.h>

/* A mark that hurts shows before one that does not, and a sooner one before a later. */
static bool shows_before(const struct mark *mark, const struct threat *threat)
{
    if (threat->turns == 0)
        return true;
    if ((mark->damage > 0) != (threat->damage > 0))
        return mark->damage > 0;
    return mark->turns < threat->turns;
}

static void add_threat(struct threat *threat, uint8_t *hardest, const struct mark *mark)
{
    if (mark->turns == 1)
        threat->now = (uint8_t)(threat->now + mark->damage);
    if (shows_before(mark, threat))
        threat->damage = 0;
    else if (mark->turns != threat->turns)
        return;
    if (threat->damage == 0 || mark->damage > *hardest) {
        *hardest = mark->damage;
        threat->turns = mark->turns;
        threat->kind = (uint8_t)mark->kind;
        threat->source = (uint8_t)mark->source;
        threat->id = mark->id;
        threat->heading = mark->heading;
    }
    threat->damage = (uint8_t)(threat->damage + mark->damage);
}

void tower_forecast(const struct tower *tower, struct forecast *forecast)
{
    uint8_t hardest[GRID_HEIGHT][GRID_WIDTH] = {0};
    struct marks marks;

    tower_marks(tower, &marks);
    memset(forecast, 0, sizeof *forecast);
    for (const struct mark *mark = marks.list; mark < marks.list + marks.count; mark++) {
        for (struct point at = BEFORE_ALL_TILES; tile_set_next(&mark->tiles, &at);) {
            add_threat(&forecast->tiles[at.y][at.x], &hardest[at.y][at.x], mark);
            tile_set_add(&forecast->marked, at);
        }
    }
}

struct tile_set tower_danger(const struct tower *tower)
{
    struct tile_set danger = {0};
    struct marks marks;

    tower_marks(tower, &marks);
    for (uint32_t i = 0; i < marks.count; i++) {
        const struct mark *const mark = &marks.list[i];

        if (mark->turns > 1 || mark->damage == 0)
            continue;
        for (int32_t y = 0; y < GRID_HEIGHT; y++)
            danger.rows[y] |= mark->tiles.rows[y] & tower->open.rows[y];
    }
    return danger;
}
