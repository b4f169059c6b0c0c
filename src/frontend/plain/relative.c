/* Positions as the player hears them: relative to where the player stands. */
#include "frontend/plain/narrator.h"

void add_offset(struct text *text, struct point from, struct point to)
{
    int32_t down = to.y - from.y;
    int32_t right = to.x - from.x;

    if (down != 0)
        text_add(text, "%d %s%s", abs(down), down < 0 ? "up" : "down", right != 0 ? " " : "");
    if (right != 0)
        text_add(text, "%d %s", abs(right), right < 0 ? "left" : "right");
    if (down == 0 && right == 0)
        text_add(text, "here");
}

void sort_nearest_first(struct sightings *seen, struct point from)
{
    for (uint32_t sorted = 1; sorted < seen->count; sorted++) {
        const struct sighting next = seen->list[sorted];
        const int32_t distance = point_distance(from, next.at);
        uint32_t at = sorted;

        for (; at > 0 && point_distance(from, seen->list[at - 1].at) > distance; at--)
            seen->list[at] = seen->list[at - 1];
        seen->list[at] = next;
    }
}
