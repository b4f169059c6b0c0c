/* The looks and words of everything in the tower: one row for each thing. */
#ifndef PRESENT_TOWER_ROWS_H
#define PRESENT_TOWER_ROWS_H

#include "engine/tower/marks.h"
#include "present/scene.h"
#include "util/text.h"

enum {
    ENEMY_TIPS_MAX = 2,
};

/* Said once, the first time that an enemy of the kind has this intent. words.h explains ids. */
struct enemy_tip {
    uint8_t id;
    enum intent intent;
    const char *text;
};

/* An enemy or a boss. A boss has no elite, and its patterns give its warnings. */
struct enemy_row {
    const char *article, *name, *elite_name;
    const char *idles, *attacks; /* its intent in a word: "hunts", "rushes" */
    const char *warns;           /* after "The Bull " when it marks */
    const char *elite_warns;     /* or NULL for the same */
    bool warns_often;            /* so the warning is only NEWS_DETAIL */
    const char *hits;            /* straight after "The Bull", and before " for 2" */
    const char *kills;           /* before " by a Bull" */
    const char *introduction;    /* a boss's, after the name of its room */
    const char *new_phase;       /* a boss's, after "Phase 2 of 3: " */

    /* Appends how it moves and attacks, for the look cursor and the codex. */
    void (*describe)(struct text *text, const struct tower_rules *rules, bool elite);

    struct enemy_tip tips[ENEMY_TIPS_MAX];
    struct look look; /* an elite shows the letter as a capital */
};

/* One of a boss's attacks. */
struct pattern_row {
    const char *name;
    enum mark_kind mark;
    const char *warns;
};

struct terrain_row {
    const char *title; /* under the look cursor */
    void (*describe)(struct text *text, const struct tower_rules *rules); /* or NULL */
    const struct look *look;                                              /* NULL for bare ground */
    enum ground ground;

    /* Only for terrain that can do harm. Events name it by the first row with its subject. */
    enum subject subject;
    const char *article, *name;
    const char *hits, *death; /* NULL if it cannot hurt the player */
};

/* What lies in a room or flies through it, apart from terrain. */
enum object {
    OBJECT_BOLT,
    OBJECT_FALLEN,
    OBJECT_DOOR,
    OBJECT_SHUT_DOOR,
    OBJECT_STAIRS,
    OBJECT_CHEST,
    OBJECT_HEALING,
    OBJECT_GOLD,
    OBJECT_UPGRADE,
    OBJECT_RELIC,
    OBJECT_SPEAR, /* the tools, in the order of enum tool */
    OBJECT_HOOK,
    OBJECT_SHOVE,
    OBJECT_SWAP,
    OBJECT_URN,
    OBJECT_LANTERN, /* what stands for each objective, in the order of its enum */
    OBJECT_SEAL,
    OBJECT_LEVER,
    OBJECT_COUNT,
};

struct object_row {
    const char *name; /* in a legend; NULL if it never has a tile to itself */
    const struct look *look;
};

extern const struct enemy_row boss_rows[ENEMY_KIND_COUNT], cast_rows[ENEMY_KIND_COUNT];
extern const struct pattern_row pattern_rows[PATTERN_COUNT];
extern const struct terrain_row terrain_rows[TERRAIN_COUNT];
extern const struct object_row object_rows[OBJECT_COUNT];

/* A ruleset with no tools has no objectives either. */
static inline uint32_t object_count(const struct tower_rules *rules)
{
    return tower_has_tools(rules) ? OBJECT_COUNT : OBJECT_SPEAR;
}

/* What lies on the floor during a fight: the thrown spear, and the sites of the objective. */
struct fixture {
    const struct object_row *row; /* NULL for none */
    struct point at;
};

enum {
    TOWER_FIXTURES = TOWER_SEALS + 1,
};

struct fixture tower_fixture(const struct tower *tower, uint32_t index);
const struct object_row *tower_fixture_at(const struct tower *tower, struct point at); /* or NULL */

/* The row of any kind, a boss too. */
const struct enemy_row *enemy_row(enum enemy_kind kind);

/* NULL for a subject that is not terrain. */
const struct terrain_row *terrain_row_of_subject(enum subject subject);

/* For `describe`: appends when an enemy's mark lands, as "next turn" or "2 turns later". */
static inline void add_warning_time(struct text *text, const struct enemy_rules *numbers)
{
    if (numbers->warning == 1)
        text_add(text, "next turn");
    else
        text_add(text, "%d turns later", numbers->warning);
}

#endif
