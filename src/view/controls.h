/* The hint line and the buttons, in the keys that are in force. */
#ifndef VIEW_CONTROLS_H
#define VIEW_CONTROLS_H

#include "view/view_buffer.h"

/* In a hint, {NAME} stands for that command's key. {steps} and {arrows} are for moving. */
struct controls {
    struct hint_line hints[HINT_LENGTHS];
    struct {
        enum command command;
        const char *label;
    } buttons[BUTTONS_MAX];
};

struct mode_controls {
    const struct controls *(*in_play)(const struct game *game);
    uint32_t (*wait_price)(const struct game *game); /* for {price}; NULL if waiting is free */
    bool (*has_tool)(const struct game *game);       /* NULL if the mode has none */

    /* Or NULL. A caption that lists the keys for a newcomer, written as a hint is. */
    const char *primer;
    bool (*needs_primer)(const struct game *game);
};

extern const struct mode_controls crypt_controls, tower_controls;

/* Fills in the view's hints and buttons, and a caption for newcomers, from the rest of it. */
void controls_fill(struct view_buffer *buffer, struct ui *ui, struct assists assists);

/* Adds words that are written as a hint is. */
void controls_expand(struct text *text, const struct ui *ui, const char *words);

/* Says that a key does nothing in this scope, and which keys do. */
void controls_say_unbound(struct ui *ui, keycode key, enum scope scope);

#endif
