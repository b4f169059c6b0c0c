/* The lines of text above and below the board. */
#ifndef RENDER_WIDGETS_HUD_H
#define RENDER_WIDGETS_HUD_H

#include "render/draw_context.h"
#include "render/layout.h"

void draw_hud(struct draw_context *context, const struct view *view,
              const struct screen_layout *layout);

/* Draws the key hints. A failing save or a replay's progress replaces them if space is short. */
void draw_hint_line(struct draw_context *context, const struct view *view,
                    const struct screen_layout *layout);

void draw_trouble(struct draw_context *context, const char *trouble, struct box row);

/* A row of `count` symbols, of which the first `full` are lit. */
void add_gauge(struct text *text, uint32_t full, uint32_t count, const char *lit,
               const char *unlit);

static inline bool on_last_heart(const struct standing *standing)
{
    return standing->hp == 1 && standing->status == STATUS_PLAYING;
}

#endif
