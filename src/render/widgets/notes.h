/* Short texts that go down a margin, or along the rows of the status. Late ones may not fit. */
#ifndef RENDER_WIDGETS_NOTES_H
#define RENDER_WIDGETS_NOTES_H

#include "render/board/scene.h"
#include "util/text.h"

enum {
    NOTE_BYTES = 96,
};

struct notes {
    struct draw_context *context;
    struct box rest;
    bool along;
    int32_t column; /* where the next note begins, when they go along */
};

void note(struct notes *notes, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
void note_alarm(struct notes *notes, const char *text);
void note_blank_line(struct notes *notes);
void note_gauge(struct notes *notes, enum ink ink, const char *name, uint32_t full, uint32_t count);

/* A legend: draws a tile's face, and gives notes that go down beside it until notes_resume. */
struct notes notes_beside(const struct notes *notes, const struct scene_tile *spot);
void notes_resume(struct notes *notes, const struct notes *beside);

#endif
