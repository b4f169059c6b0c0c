/* Lines of advice. The profile remembers them, so that each is given once. */
#ifndef APP_RUNS_TIPS_H
#define APP_RUNS_TIPS_H

#include "app/runs/progress.h"

/* When another run becomes the current one. */
void tips_begin(struct progress *progress, const struct game *game);

/* Gives the next tip, if this moment calls for it. */
void tips_give(struct progress *progress, struct ui *ui, const struct game *game);

#endif
