/* Tells a paste from typing, for terminals that put no brackets round a paste. */
#include "term/parser_internal.h"

/*
 * A stalled line delivers a walk or a held key all at once, but those use few different keys.
 * Even two words of text use more than the four directions.
 */
enum {
    TEXT_DIFFERENT_KEYS = 5,
    LONG_RUN_KEYS = 40,
    LONG_RUN_DIFFERENT_KEYS = 3,
};

static bool could_be_text(const struct input *input)
{
    return input->kind == INPUT_KEY && input->key < KEYCODE_UP && input->key != KEYCODE_CONTROL_C;
}

bool burst_found(const struct input *inputs, size_t count)
{
    keycode seen[TEXT_DIFFERENT_KEYS];
    size_t different = 0;
    size_t keys = 0;
    for (size_t at = 0; at < count && different < TEXT_DIFFERENT_KEYS; at++) {
        if (!could_be_text(&inputs[at]))
            continue;
        size_t place = 0;
        while (place < different && seen[place] != inputs[at].key)
            place++;
        if (place == different)
            seen[different++] = inputs[at].key;
        keys++;
    }
    return different >= (keys >= LONG_RUN_KEYS ? LONG_RUN_DIFFERENT_KEYS : TEXT_DIFFERENT_KEYS);
}

void burst_mark(struct input *inputs, size_t count)
{
    for (size_t at = 0; at < count; at++)
        if ((inputs[at].kind == INPUT_KEY || inputs[at].kind == INPUT_CHORD) &&
            inputs[at].key != KEYCODE_CONTROL_C)
            inputs[at].kind = INPUT_BURST;
}
