/* The looks and words of everything in the crypt: one row for each thing. */
#ifndef PRESENT_CRYPT_ROWS_H
#define PRESENT_CRYPT_ROWS_H

#include "engine/crypt/crypt.h"
#include "present/look.h"
#include "util/text.h"

struct wraith_row {
    enum subject subject; /* that of its class */
    const char *name;

    /* Appends its rules, for the look cursor and the codex. */
    void (*describe)(struct text *text, const struct crypt_rules *rules);

    struct look chasing;
    struct look calm; /* with the same letter in lower case */
};

/* What can lie on a tile: the gate, an item or terrain. */
struct feature_row {
    const char *key; /* as in JSON, and its name in a legend */
    void (*describe)(struct text *text, const struct crypt *crypt);
    const struct look *look;
};

/* These give NULL if the row is missing. */
const struct wraith_row *wraith_row(enum subject subject);
const struct feature_row *feature_row(const char *key);

#endif
