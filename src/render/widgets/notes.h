/* Short texts, set down a margin or side by side in rows. Those that do not fit are left out. */
#ifndef RENDER_WIDGETS_NOTES_H
#define RENDER_WIDGETS_NOTES_H

#include "present/scene.h"
#include "render/draw_context.h"
#include "util/text.h"

enum {
    NOTE_BYTES = 96,
};

struct note_area {
    struct draw_context *context;
    struct box rest;
    bool in_rows;
    int32_t column; /* where the next note begins, when `in_rows` is set */
};

void note(struct note_area *notes, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
void note_alarm(struct note_area *notes, const char *text);
void note_blank_line(struct note_area *notes);
void note_gauge(struct note_area *notes, enum ink ink, const char *name, uint32_t full,
                uint32_t count);

/* Draws a tile's face, and returns the area to its right. notes_resume carries on below both. */
struct note_area notes_beside(const struct note_area *notes, const struct scene_tile *tile);
void notes_resume(struct note_area *notes, const struct note_area *beside);

#endif
