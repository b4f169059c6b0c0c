/*
 * What the player is told besides the board: messages, refusals, the turn to animate and the names
 * of keys. Whatever plays or shows a game writes here, and a view is built from it.
 */
#ifndef VIEW_UI_H
#define VIEW_UI_H

#include "store/fault.h"
#include "view/view.h"

enum {
    RECENT_MESSAGES = 16,
    KEY_LABEL_BYTES = 24,
    HINT_BYTES = 192,
    CARD_BYTES = 768,
};

/* What a front end can do. */
struct medium {
    bool has_keys; /* without them, commands are typed by name */
    bool draws;    /* without a picture of the board, messages must tell every detail */
    bool redraws;  /* it can change what it has shown, with no input */
};

struct message_window {
    struct messages shown;
    bool closed; /* the next message begins a new batch */
    bool ends_in_aside;
    uint32_t repeats[MESSAGES_MAX];
    size_t lengths[MESSAGES_MAX];  /* of each text, without its count of repeats */
    uint32_t places[MESSAGES_MAX]; /* of each in the log, counted as `logged` is */
    uint32_t logged;
    struct message log[RECENT_MESSAGES]; /* a ring */
};

/* Writing these anew would be most of the work of a move. Zero it when keys are rebound. */
struct label_cache {
    char keys[COMMAND_COUNT][KEY_LABEL_BYTES]; /* each is empty until it is needed */
    const struct controls *hinted;             /* whose hints these are, or NULL */
    uint32_t wait_price;                       /* as they give it */
    char wait_button[KEY_LABEL_BYTES];
    struct {
        char keys[HINT_BYTES], back[HINT_BYTES];
    } hints[HINT_LENGTHS];
};

/* Set the first three fields, and zero the rest. */
struct ui {
    const struct settings *settings;
    struct medium medium;
    int64_t now;
    struct last_turn last_turn;
    struct message_window window;
    uint32_t panel_width;            /* the most that a painted row can have, or 0 for any */
    bool has_panel;                  /* one covers the message window */
    char error[FAULT_MESSAGE_BYTES]; /* the latest refusal */
    struct label_cache labels;
    char copied[CARD_BYTES]; /* the card that was last shared */
    bool copy_is_due;        /* the front end has yet to put it on the clipboard */
};

/* The milliseconds to wait for the index. Progress is worth showing only if it can be redrawn. */
static inline int64_t ui_patience(const struct ui *ui)
{
    return ui->medium.redraws ? 250 : 3000;
}

/* The same for a screen that can fill itself in later: long enough that it seldom has to. */
static inline int64_t ui_brief_patience(const struct ui *ui)
{
    return ui->medium.redraws ? 30 : ui_patience(ui);
}

static inline bool ui_has_width(const struct ui *ui, uint32_t columns)
{
    return ui->panel_width == 0 || ui->panel_width >= columns;
}

/* How many cells of `each` columns fit in a panel after `taken` others, from 1 to `most`. */
static inline uint32_t ui_count_across(const struct ui *ui, uint32_t taken, uint32_t each,
                                       uint32_t most)
{
    while (most > 1 && !ui_has_width(ui, taken + most * each))
        most--;
    return most;
}

/* What is said from now on replaces what is shown. */
void ui_begin_messages(struct ui *ui);

/* Empties the window, unless something was said since ui_begin_messages. */
void ui_clear_messages(struct ui *ui);

/* Each adds a message. A warning does not fade. */
void ui_say(struct ui *ui, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
void ui_warn(struct ui *ui, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/* Only for the recent messages, unless there is no board to show the same. */
void ui_note(struct ui *ui, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/* Says why input was ignored. It replaces an earlier aside, but leaves a message that is new. */
void ui_aside(struct ui *ui, const char *words);

/* Says why something cannot be done: in the open panel until the next input, or as a warning. */
void ui_refuse(struct ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);

/* 0 is the latest. NULL past the oldest that is kept. */
const struct message *ui_recent_message(const struct ui *ui, uint32_t age);

/* Call these around a step, which writes its events to the list that the first returns. */
struct events *ui_begin_turn(struct ui *ui, const struct game *before);
void ui_tell_turn(struct ui *ui, const struct game *after);

/* Adds an event's message, and says whether it is important enough for this medium. */
bool ui_word_event(const struct ui *ui, struct text *text, const struct game *after,
                   const struct event *event);

/* The display has jumped to this game, so there is nothing to animate. */
void ui_jump(struct ui *ui, const struct game *game);

/* A command's first key, or its name in quotes where there are no keys. */
const char *ui_key(struct ui *ui, enum command command);

#endif
