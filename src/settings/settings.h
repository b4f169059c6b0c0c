/* The player's settings. The screen, the config file and --set all come from one table. */
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include <stddef.h>
#include <stdint.h>

#include "settings/keymap.h"

enum theme {
    THEME_DEFAULT,
    THEME_HIGH_CONTRAST,
    THEME_COLOUR_BLIND,
};

enum colour_choice {
    COLOURS_AUTO,
    COLOURS_TRUE,
    COLOURS_256,
    COLOURS_16,
    COLOURS_8,
    COLOURS_NONE,
};

/* The largest tile to use. */
enum tile_choice {
    TILES_AUTO,
    TILES_1X1,
    TILES_2X1,
    TILES_3X1_5,
    TILES_4X2,
    TILES_5X2_5,
    TILES_6X3,
};

enum touch_choice {
    TOUCH_AUTO, /* under 60 columns */
    TOUCH_ON,
    TOUCH_OFF,
};

/* Each is a small number, so that one table can read and write them all. Switches are 0 or 1. */
struct settings {
    uint8_t theme;   /* enum theme */
    uint8_t colours; /* enum colour_choice */
    uint8_t tiles;   /* enum tile_choice */
    uint8_t touch;   /* enum touch_choice */
    uint8_t mouse;
    uint8_t ascii;
    uint8_t plain;
    uint8_t reduced_motion;
    uint8_t repeat_guard;
    uint8_t tips;

    uint8_t gentle;
    uint8_t show_traps;
    uint8_t hints;
    uint8_t undo;
    uint8_t extra_hearts;

    uint8_t unlock_all;
    struct keymap keymap;
};

enum {
    GENTLE_HEARTS = 2,
};

struct setting_row {
    const char *name;
    const char *group; /* begins a group on the settings screen, or NULL */
    const char *label;
    const char *help;
    size_t offset;
    const char *const *values; /* by number, ending in NULL */
    uint8_t initial;
};

extern const struct setting_row setting_table[];
extern const size_t setting_count;

void settings_reset(struct settings *settings);

uint8_t setting_get(const struct settings *settings, const struct setting_row *row);
void setting_put(struct settings *settings, const struct setting_row *row, uint8_t value);
uint8_t setting_value_count(const struct setting_row *row);

/* Appends the name of the setting that holds a command's keys: "key_dash_up". */
void settings_say_key_name(struct text *text, enum command command);

/* Whether a typed name or value is this one, in any case, spelling or spacing. */
bool settings_word_means(const char *typed, const char *proper);

/* Takes a name and value as people type them. On failure it only writes `problem`. */
bool settings_assign(struct settings *settings, const char *name, const char *value,
                     struct text *problem);

#endif
