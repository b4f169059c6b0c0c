/* The menu's entries, typed by name at the board: "scores", "daily tower", "seed 2BE569". */
#ifndef FRONTEND_PLAIN_MENU_NAMES_H
#define FRONTEND_PLAIN_MENU_NAMES_H

#include "frontend/plain/phrase.h"
#include "frontend/plain/state.h"
#include "util/nearest.h"

/* Returns whether the phrase names an entry. If so, the rest of the line is its argument. */
bool menu_names_run(struct plain *plain, struct phrase phrase);

void menu_names_list(struct plain *plain);
void menu_names_offer(const struct plain *plain, struct nearest *nearest);

#endif
