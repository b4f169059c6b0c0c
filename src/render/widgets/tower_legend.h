/* The tower's right margin: each face on the board, with what it is or is about to do. */
#ifndef RENDER_WIDGETS_TOWER_LEGEND_H
#define RENDER_WIDGETS_TOWER_LEGEND_H

#include "render/widgets/notes.h"

/* The enemies, and then the marks that do not explain themselves. */
void legend_of_fight(struct note_area *notes, const struct tower *tower);

/* What can be taken, and then the doors. */
void legend_of_items(struct note_area *notes, const struct tower *tower);

#endif
