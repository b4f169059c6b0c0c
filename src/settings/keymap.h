/* The keys in force. Letter case never matters, so that Caps Lock changes nothing. */
#ifndef SETTINGS_KEYMAP_H
#define SETTINGS_KEYMAP_H

#include "settings/command.h"
#include "util/key.h"
#include "util/text.h"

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
enum command keymap_find(const struct keymap *keymap, keycode key, enum scope scope);

bool keymap_binds(const struct keymap *keymap, enum command command, keycode key);
void keymap_unbind(struct keymap *keymap, enum command command, keycode key);

/* Fails for a key that the terminal or the game keeps for itself, and says so in `problem`. */
bool keymap_can_bind(enum command command, keycode key, struct text *problem);

/* Makes it the command's first key, and takes it from any command that it would clash with. */
void keymap_bind(struct keymap *keymap, enum command command, keycode key);

/* Replaces a command's keys from their names, or "none". On failure it only writes `problem`. */
bool keymap_read(struct keymap *keymap, enum command command, const char *names,
                 struct text *problem);

/* Appends the command's keys as keymap_read takes them. */
void keymap_spell(struct text *text, const struct keymap *keymap, enum command command);

/* Appends the command's first key as a player reads it, such as "W" or "Space". */
void keymap_say_key(struct text *text, const struct keymap *keymap, enum command command);
void keymap_say_keys(struct text *text, const struct keymap *keymap, enum command command);

/* Appends the first keys of the four steps: "WASD". */
void keymap_say_steps(struct text *text, const struct keymap *keymap);

#endif
