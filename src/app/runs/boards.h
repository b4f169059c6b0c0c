/* The score boards as tables, for the scores screen and --scores alike. */
#ifndef APP_RUNS_BOARDS_H
#define APP_RUNS_BOARDS_H

#include "app/environment.h"
#include "view/panel.h"

enum {
    BOARDS_MAX = 36, /* six for each mode under three rulesets */
    BOARD_COLUMNS = 9,
};

struct boards {
    size_t count;
    struct board list[BOARDS_MAX];
};

/*
 * Reads each mode's boards, the latest rules first, with up to `rows` of the best on each. Empty
 * ones of earlier rules or days are left out. Fails as a query of the index does.
 */
bool boards_read(const struct environment *env, struct boards *boards, size_t rows);

/* "Crypt · random seeds" */
void board_title(struct text *text, const struct environment *env, const struct board *board);

/* "Your place: 14 of 230" */
void board_tell_own_place(struct text *text, const struct board *board);

/* A shared board has names where the player's own has dates. */
void board_columns(struct column columns[BOARD_COLUMNS], const struct environment *env,
                   struct board_key key);
void board_cell(struct text *text, const struct environment *env, const struct board *board,
                size_t row, size_t column);

#endif
