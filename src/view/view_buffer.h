/* A view and the memory that it points to. It needs no setting up, and is large. */
#ifndef VIEW_VIEW_BUFFER_H
#define VIEW_VIEW_BUFFER_H

#include "store/recording/recording.h"
#include "view/panel_builder.h"
#include "view/ui.h"

struct view_buffer {
    struct view view;
    struct ending ending;
    struct replay_status replay;
    struct challenge_status challenge;
    struct events if_waiting;
    struct panel_builder builder;
};

/* Starts a new view, which has a board unless `game` is NULL. */
struct view *view_begin(struct view_buffer *buffer, struct ui *ui, const struct game *game);

/* Adds the number, seed, tags and passed floors of the run that the game belongs to. */
void view_add_run(struct view_buffer *buffer, const struct recording *recording);

/* Adds what a wait would bring, where attacks are marked and the rules allow one. */
void view_add_waiting(struct view_buffer *buffer);

#endif
