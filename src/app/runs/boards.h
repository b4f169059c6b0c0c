/* The score boards as tables, for the scores screen and --scores alike. */
#ifndef APP_RUNS_BOARDS_H
#define APP_RUNS_BOARDS_H

#include "app/environment.h"
#include "view/panel.h"

enum {
    BOARDS_PER_MODE = 5,
    BOARD_COUNT = BOARDS_PER_MODE * MODE_COUNT,
    BOARD_COLUMNS = 8,
};

/* Fills boards from the environment's scores. */
bool boards_fill(const struct environment *env, struct board *boards, size_t count,
                 struct fault *fault);

/* Sets up and fills all BOARD_COUNT of them, the crypt's first. */
bool boards_fill_all(const struct environment *env, struct board *boards, struct fault *fault);

/* Whether the player's own runs and scores can be read. Ask before saying that there are none. */
bool boards_own_are_sound(const struct environment *env, struct fault *fault);

/* "Crypt · random seeds" */
void board_title(struct text *text, const struct board *board);

/* A shared board has names where the player's own has dates. */
void board_columns(struct column columns[BOARD_COLUMNS], const struct environment *env,
                   enum mode mode);
void board_cell(struct text *text, const struct environment *env, const struct board *board,
                size_t row, size_t column);

#endif
