/* The keys in force. Letter case never matters, so that Caps Lock changes nothing. */
#ifndef APP_KEYMAP_H
#define APP_KEYMAP_H

#include "app/command.h"

enum {
    KEYS_PER_COMMAND = 6,
};

struct binding {
    uint32_t count;
    keycode keys[KEYS_PER_COMMAND];
};

struct keymap {
    struct binding bindings[COMMAND_COUNT];
};

void keymap_reset(struct keymap *keymap);

/* COMMAND_NONE when the key does nothing there. */
enum command keymap_find(const struct keymap *keymap, keycode key, enum place place);

/* Appends the command's first key as a player reads it, such as "W" or "Space". */
void keymap_say_key(struct text *text, const struct keymap *keymap, enum command command);

#endif
