/* A key on any keyboard. The names say "keycode" because curses has taken KEY_ and key_. */
#ifndef UTIL_KEY_H
#define UTIL_KEY_H

#include "util/text.h"

#include <stdbool.h>
#include <stdint.h>

/*
 * A Unicode code point as it was typed, or one of the names below. The number pad arrives as
 * digits or as arrows, and Ctrl with a letter as 1 to 26.
 */
typedef uint32_t keycode;

enum {
    KEYCODE_NONE = 0,
    KEYCODE_CONTROL_C = 3,
    KEYCODE_TAB = '\t',
    KEYCODE_CONTROL_L = 12,
    KEYCODE_ENTER = '\r',
    KEYCODE_CONTROL_U = 21,
    KEYCODE_ESCAPE = 27,
    KEYCODE_SPACE = ' ',
    KEYCODE_BACKSPACE = 127,

    KEYCODE_UP = 0x110000,
    KEYCODE_DOWN,
    KEYCODE_LEFT,
    KEYCODE_RIGHT,
    KEYCODE_SHIFT_UP,
    KEYCODE_SHIFT_DOWN,
    KEYCODE_SHIFT_LEFT,
    KEYCODE_SHIFT_RIGHT,
    KEYCODE_SHIFT_TAB,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_F1,
    KEYCODE_F12 = KEYCODE_F1 + 11,
};

/* The lower-case form. Bindings hold and compare this, so that Caps Lock changes nothing. */
keycode keycode_fold(keycode key);

/* Whether the key types a character that a text field may take. Space does. */
bool keycode_is_character(keycode key);

/* Adds that character, as typed, in UTF-8. */
void keycode_add_character(struct text *text, keycode key);

/* Adds the key as help shows it: "W", "Ц", "?", "Up", "Shift-Up", "Esc", "Ctrl-C". */
void keycode_add_label(struct text *text, keycode key);

/*
 * Adds the key as the config file spells it: "w", "ц", "up", "shift-up", "ctrl-c". A spelling
 * holds no blank, comma, quote, semicolon, '=' or '#': those keys have names, such as "comma".
 */
void keycode_add_spelling(struct text *text, keycode key);

/* Reads one character, a spelling or a label, in any case. Gives the folded key or KEYCODE_NONE. */
keycode keycode_parse(const char *name);

/* The named key's spelling that is nearest to a mistyped one, or NULL. */
const char *keycode_nearest_name(const char *typed);

enum {
    KEYCODE_BYTES_MAX = 4,
};

/* Writes a character in UTF-8, whatever the locale, and gives its length. */
size_t keycode_encode(keycode key, char bytes[KEYCODE_BYTES_MAX]);

/*
 * Reads the UTF-8 character that starts `bytes`, whatever the locale, and gives its length.
 * Gives 0 when the bytes are only the start of one, and -1 when they are not UTF-8.
 */
int32_t keycode_decode(const char *bytes, size_t length, keycode *key);

#endif
