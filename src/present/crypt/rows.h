/* The looks and words of everything in the crypt: one row for each thing. */
#ifndef PRESENT_CRYPT_ROWS_H
#define PRESENT_CRYPT_ROWS_H

#include "engine/crypt/crypt.h"
#include "present/look.h"
#include "util/text.h"

struct wraith_row {
    enum subject subject; /* that of its class */
    const char *name;
    const char *introduction; /* said when it is first met; NULL for the common wraith */

    /* Appends its rules, for the look cursor and the codex. */
    void (*describe)(struct text *text, const struct crypt_rules *rules);

    /* Or NULL. Appends what one of them is up to: "resting", "facing left". */
    void (*add_state)(struct text *text, const struct crypt *crypt, const struct wraith *wraith);

    /* Or NULL. Chooses the calm look, which otherwise shows that it is too far off to chase. */
    bool (*is_idle)(const struct wraith *wraith);
    const char *idle_name;

    struct look chasing;
    struct look calm; /* with the same letter in lower case; left out if it never moves */
};

/* What can lie on a tile: the gate, an item or terrain. */
struct feature_row {
    const char *key; /* as in JSON, and its name in a legend */
    void (*describe)(struct text *text, const struct crypt_rules *rules);
    const struct look *look;  /* for terrain, while it is open; NULL for bare floor */
    const char *introduction; /* or NULL */

    /* The rest is for terrain. Closed terrain with no look is a pit. */
    const struct look *closed_look;
    const char *open_name, *closed_name; /* in a word or two; NULL for bare floor */
    const char *on_opening, *on_closing; /* messages, or NULL */
    uint32_t (*turns_left)(const struct terrain_tile *tile); /* until it changes; or NULL */
};

struct band_row {
    const char *key;
    const char *name;
    struct swatch tint;
};

/* These give NULL if the row is missing. */
const struct wraith_row *wraith_row(enum subject subject);
const struct feature_row *feature_row(const char *key);

/* NULL on a floor that is in no band. */
const struct band_row *band_row(const struct crypt *crypt);

void crypt_describe_wait(struct text *text, const struct crypt_rules *rules);

/* presenter.c: what plain mode shares with the look cursor. */

/* "wraith", "calm mimic" or "gazer (facing left)". */
void crypt_name_wraith(struct text *text, const struct crypt *crypt, const struct wraith *wraith);

/* "bones" or "raised stone". NULL for a tile with no terrain, or one that is now bare floor. */
const char *crypt_terrain_name(const struct crypt *crypt, struct point at);

/* scene.c */
struct scene;
void crypt_fill_scene(struct scene *scene, const struct crypt *crypt);

#endif
