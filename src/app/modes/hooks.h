/* What play, progress and the screens do differently in each mode. */
#ifndef APP_MODES_HOOKS_H
#define APP_MODES_HOOKS_H

#include "app/runs/progress.h"
#include "bots/travel.h"
#include "store/index/queries.h"
#include "view/panel_builder.h"

enum {
    MODE_COLUMNS = 4,
};

/* A score board's own columns, the most important first, and its best run in a few words. */
struct board_style {
    const char *headings[MODE_COLUMNS];
    void (*cell)(struct text *text, const struct score *score, size_t column);
    const char *(*best)(struct panel_builder *builder, const struct score *score);
};

struct mode_hooks {
    /* Where the look key stops, and how far its cursor can go. */
    bool (*is_sight)(const struct game *game, struct point at);
    struct bounds (*bounds)(const struct game *game);

    /* Both are NULL if the player cannot stand on a thing without taking it. */
    bool (*stands_on)(const struct game *game, enum destination destination);
    void (*describe_aim)(struct text *text, const struct game *game); /* in a mode with tools */
    void (*describe_underfoot)(struct text *text, const struct game *game);

    /* Called as a run is opened, after each turn, and when a tip is welcome. */
    void (*open_run)(struct progress *progress, const struct game *game);
    void (*note_turn)(struct progress *progress, struct ui *ui, const struct recording *recording);
    void (*give_tip)(struct progress *progress, struct ui *ui, const struct game *game);

    /* For the screens of help, the build and the statistics. `add_verbs` may be NULL. */
    const char *how_to_play;
    void (*add_verbs)(struct panel_builder *builder, const struct game *game);
    void (*add_build)(struct panel_builder *builder, const struct game *game);
    void (*add_totals)(struct panel_builder *builder, const struct run_totals *totals);

    const struct board_style *(*board_style)(struct board_key key);
};

extern const struct mode_hooks crypt_hooks, tower_hooks;

static inline const struct mode_hooks *hooks_of(enum mode mode)
{
    static const struct mode_hooks *const table[MODE_COUNT] = {
        [MODE_CRYPT] = &crypt_hooks,
        [MODE_TOWER] = &tower_hooks,
    };

    return table[mode];
}

#endif
