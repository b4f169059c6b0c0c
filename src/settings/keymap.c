#include "settings/keymap.h"

#include <string.h>

#include "engine/array.h"
#include "engine/name.h"

enum {
    KEY_NAME_BYTES = 32,
};

/* What a key does when no binding claims it, so that no rebinding can lock a player out. */
static const struct {
    keycode key;
    enum command command;
} fallbacks[] = {
    {KEYCODE_UP, COMMAND_UP},       {KEYCODE_SHIFT_UP, COMMAND_UP},
    {KEYCODE_DOWN, COMMAND_DOWN},   {KEYCODE_SHIFT_DOWN, COMMAND_DOWN},
    {KEYCODE_LEFT, COMMAND_LEFT},   {KEYCODE_SHIFT_LEFT, COMMAND_LEFT},
    {KEYCODE_RIGHT, COMMAND_RIGHT}, {KEYCODE_SHIFT_RIGHT, COMMAND_RIGHT},
    {KEYCODE_ESCAPE, COMMAND_MENU}, {KEYCODE_ENTER, COMMAND_CHOOSE},
};

/* Keys that never reach a binding. */
static const struct {
    const char *name, *use;
} reserved[] = {
    {"ctrl-c", "always quits"},      {"ctrl-h", "arrives as Backspace"},
    {"ctrl-j", "arrives as Enter"},  {"ctrl-l", "draws the screen again"},
    {"ctrl-z", "suspends the game"},
};

bool keymap_can_bind(enum command command, keycode key, struct text *problem)
{
    if (keycode_is_character(key) || (command == COMMAND_QUIT_NOW && key == KEYCODE_CONTROL_C))
        return true;
    for (size_t i = 0; i < COUNT_OF(reserved); i++) {
        if (keycode_parse(reserved[i].name) == key) {
            keycode_add_label(problem, key);
            text_add(problem, " %s: choose another key", reserved[i].use);
            return false;
        }
    }
    return true;
}

static void refuse_key(struct text *problem, const char *name)
{
    const char *nearest = keycode_nearest_name(name);

    text_add(problem, "\"");
    text_add_escaped(problem, name);
    text_add(problem, "\" is not a key: ");
    if (nearest != NULL)
        text_add(problem, "did you mean %s? ", nearest);
    text_add(problem, "Blanks go between keys");
}

/* In bytes, or 0 when the text does not begin with one. */
static size_t separator_length(const char *text)
{
    if (text_starts_with(text, NO_BREAK_SPACE))
        return strlen(NO_BREAK_SPACE);
    return *text == ' ' || *text == '\t' || *text == ',';
}

/* Moves the next name out of `names`. False when none is left. */
static bool next_name(const char **names, struct text *name)
{
    size_t length = 0;

    while (separator_length(*names) > 0)
        *names += separator_length(*names);
    while ((*names)[length] != '\0' && separator_length(*names + length) == 0)
        length++;
    text_clear(name);
    text_add(name, "%.*s", (int)length, *names);
    *names += length;
    return length > 0;
}

static bool parse_binding(struct binding *binding, const char *names, struct text *problem)
{
    struct text name = TEXT_OF_SIZE(KEY_NAME_BYTES);

    *binding = (struct binding){0};
    if (name_matches(names, "none"))
        return true;
    while (next_name(&names, &name)) {
        if (binding->count == KEYS_PER_COMMAND) {
            text_add(problem, "a command has at most %d keys", KEYS_PER_COMMAND);
            return false;
        }
        binding->keys[binding->count] = keycode_parse(name.bytes);
        if (binding->keys[binding->count++] == KEYCODE_NONE) {
            refuse_key(problem, name.bytes);
            return false;
        }
    }
    if (binding->count == 0)
        text_add(problem, "name a key, such as w or comma, or write none");
    return binding->count > 0;
}

void keymap_reset(struct keymap *keymap)
{
    struct text unused = TEXT_OF_SIZE(1);

    for (enum command command = 0; command < COMMAND_COUNT; command++)
        parse_binding(&keymap->bindings[command], command_table[command].keys, &unused);
}

bool keymap_binds(const struct keymap *keymap, enum command command, keycode key)
{
    const struct binding *binding = &keymap->bindings[command];

    for (uint32_t i = 0; i < binding->count; i++)
        if (binding->keys[i] == key)
            return true;
    return false;
}

enum command keymap_find(const struct keymap *keymap, keycode key, enum scope scope)
{
    const keycode folded = keycode_fold(key);

    if (folded == KEYCODE_CONTROL_C)
        return COMMAND_QUIT_NOW;
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if ((command_table[command].scopes & scope) != 0 && keymap_binds(keymap, command, folded))
            return command;
    for (size_t i = 0; i < COUNT_OF(fallbacks); i++)
        if (fallbacks[i].key == folded && (command_table[fallbacks[i].command].scopes & scope) != 0)
            return fallbacks[i].command;
    return COMMAND_NONE;
}

void keymap_unbind(struct keymap *keymap, enum command command, keycode key)
{
    struct binding *binding = &keymap->bindings[command];
    struct binding kept = {0};

    for (uint32_t i = 0; i < binding->count; i++)
        if (binding->keys[i] != key)
            kept.keys[kept.count++] = binding->keys[i];
    *binding = kept;
}

void keymap_bind(struct keymap *keymap, enum command command, keycode key)
{
    struct binding *binding = &keymap->bindings[command];

    for (enum command other = 0; other < COMMAND_COUNT; other++)
        if ((command_table[other].scopes & command_table[command].scopes) != 0)
            keymap_unbind(keymap, other, key);
    if (binding->count < KEYS_PER_COMMAND)
        binding->count++;
    memmove(binding->keys + 1, binding->keys, (binding->count - 1) * sizeof key);
    binding->keys[0] = key;
}

bool keymap_read(struct keymap *keymap, enum command command, const char *names,
                 struct text *problem)
{
    struct binding read;

    if (!parse_binding(&read, names, problem))
        return false;
    for (uint32_t i = 0; i < read.count; i++)
        if (!keymap_can_bind(command, read.keys[i], problem))
            return false;
    keymap->bindings[command] = (struct binding){0};
    while (read.count > 0)
        keymap_bind(keymap, command, read.keys[--read.count]);
    return true;
}

static void add_keys(struct text *text, const struct binding *binding, uint32_t most,
                     void (*add_key)(struct text *text, keycode key))
{
    if (binding->count == 0)
        text_add(text, "none");
    for (uint32_t i = 0; i < binding->count && i < most; i++) {
        text_add(text, "%s", i > 0 ? " " : "");
        add_key(text, binding->keys[i]);
    }
}

void keymap_spell(struct text *text, const struct keymap *keymap, enum command command)
{
    add_keys(text, &keymap->bindings[command], KEYS_PER_COMMAND, keycode_add_spelling);
}

void keymap_say_key(struct text *text, const struct keymap *keymap, enum command command)
{
    add_keys(text, &keymap->bindings[command], 1, keycode_add_label);
}

void keymap_say_keys(struct text *text, const struct keymap *keymap, enum command command)
{
    add_keys(text, &keymap->bindings[command], KEYS_PER_COMMAND, keycode_add_label);
}

void keymap_say_steps(struct text *text, const struct keymap *keymap)
{
    static const enum command steps[] = {COMMAND_UP, COMMAND_LEFT, COMMAND_DOWN, COMMAND_RIGHT};
    bool all_characters = true;

    for (size_t i = 0; i < COUNT_OF(steps); i++)
        all_characters &= keycode_is_character(keymap->bindings[steps[i]].keys[0]);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        text_add(text, "%s", i > 0 && !all_characters ? " " : "");
        keymap_say_key(text, keymap, steps[i]);
    }
}
