/* The few lines that tell a friend how a run went, and give nothing of its floors away. */
#ifndef VIEW_CARD_H
#define VIEW_CARD_H

#include "analysis/splits.h"
#include "view/panel_builder.h"

struct run_card {
    struct header header;
    struct splits splits;
    bool assisted, tried_before;
};

void card_of(struct run_card *card, const struct recording *recording, const struct store *store);

/* The whole card, with no newline at its end. `command` is the environment's. */
void card_write(struct text *text, const struct run_card *card, const char *command, bool ascii);

/* "Crypt daily 2026-12-25", and what may follow it: "assisted · not a first try". */
void card_title(struct text *text, const struct run_card *card);
void card_remarks(struct text *text, const struct run_card *card);

/* "Won · 1 heart lost · 9 turns over par", on two lines if `narrow`. */
void card_result(struct text *text, const struct run_card *card, bool narrow);

/* The command that plays the same game. */
void card_call(struct text *text, const struct header *header, const char *command);

/* "in par" */
const char *grade_name(enum grade grade);

/* A coloured square of three columns, with the grade's sign in it. */
void painted_add_grade(struct painted *line, enum grade grade);

#endif
