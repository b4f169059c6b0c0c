#include "render/canvas.h"

#include <stdlib.h>

bool canvas_resize(struct canvas *canvas, int32_t width, int32_t height)
{
    width = clamped(width, 1, CANVAS_WIDTH_MAX);
    height = clamped(height, 1, CANVAS_HEIGHT_MAX);

    struct cell *cells = calloc((size_t)width * (size_t)height, sizeof *cells);

    if (cells == NULL)
        return false;
    free(canvas->cells);
    *canvas = (struct canvas){
        .width = width, .height = height, .cells = cells, .next_change = CANVAS_NEVER};
    return true;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

bool canvas_click(const struct canvas *canvas, int32_t x, int32_t y, struct click *click)
{
    const struct box board = canvas->board;

    for (uint32_t i = canvas->target_count; i-- > 0;) {
        if (!box_holds(canvas->targets[i].box, x, y))
            continue;
        *click = canvas->targets[i].click;
        if (click->kind == CLICK_TILE)
            click->tile = tile_at_cell(canvas->tile, x - board.x, y - board.y);
        return true;
    }
    return false;
}
