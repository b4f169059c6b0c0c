#include "view/ui.h"

#include <inttypes.h>
#include <string.h>

#include "present/presenter.h"

enum {
    READING_MILLISECONDS = 1200,
};

void ui_begin_messages(struct ui *ui)
{
    ui->window.closed = true;
}

void ui_clear_messages(struct ui *ui)
{
    struct message_window *window = &ui->window;

    if (!window->closed)
        return;
    window->closed = false;
    window->shown.serial++;
    window->shown.since = ui->now;
    window->shown.lasting = false;
    window->shown.count = window->shown.of_turn = 0;
}

const struct message *ui_recent_message(const struct ui *ui, uint32_t age)
{
    const struct message_window *window = &ui->window;

    if (age >= window->logged || age >= RECENT_MESSAGES)
        return NULL;
    return &window->log[(window->logged - 1 - age) % RECENT_MESSAGES];
}

static void count_repeat(struct message_window *window, uint32_t index)
{
    struct message *message = &window->shown.list[index];
    const size_t length = window->lengths[index];
    struct text count = text_in(message->text + length, MESSAGE_BYTES - length);
    const uint32_t place = window->places[index];

    text_add(&count, " ×%" PRIu32, ++window->repeats[index]);
    if (window->logged - place <= RECENT_MESSAGES)
        window->log[place % RECENT_MESSAGES] = *message;
}

PRINTF_LIKE(3, 0)
static void post(struct ui *ui, enum tone tone, const char *format, va_list arguments)
{
    struct message_window *window = &ui->window;
    struct messages *shown = &window->shown;
    struct message message = {.tone = tone};
    struct text text = text_in(message.text, sizeof message.text);

    text_add_list(&text, format, arguments);
    ui_clear_messages(ui);
    window->ends_in_aside = false;
    for (uint32_t i = 0; i < shown->count; i++) {
        if (window->lengths[i] == text.length &&
            memcmp(shown->list[i].text, text.bytes, text.length) == 0) {
            count_repeat(window, i);
            return;
        }
    }
    if (shown->count == MESSAGES_MAX)
        return;
    window->repeats[shown->count] = 1;
    window->lengths[shown->count] = text.length;
    window->places[shown->count] = window->logged;
    shown->list[shown->count++] = message;
    window->log[window->logged++ % RECENT_MESSAGES] = message;
}

void ui_say(struct ui *ui, enum tone tone, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    post(ui, tone, format, arguments);
    va_end(arguments);
}

void ui_warn(struct ui *ui, enum tone tone, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    post(ui, tone, format, arguments);
    va_end(arguments);
    ui->window.shown.lasting = true;
}

void ui_note(struct ui *ui, enum tone tone, const char *format, ...)
{
    struct message_window *window = &ui->window;
    va_list arguments;

    va_start(arguments, format);
    if (ui->medium.draws) {
        struct message *message = &window->log[window->logged++ % RECENT_MESSAGES];
        struct text text = text_in(message->text, sizeof message->text);

        message->tone = tone;
        text_add_list(&text, format, arguments);
        window->ends_in_aside = false;
    } else {
        post(ui, tone, format, arguments);
    }
    va_end(arguments);
}

void ui_aside(struct ui *ui, const char *words)
{
    struct message_window *window = &ui->window;
    struct messages *shown = &window->shown;

    if (shown->count > 0 && window->ends_in_aside) {
        shown->count--;
        window->logged--;
    }
    if (shown->count > 0 && ui->now - shown->since < READING_MILLISECONDS)
        window->closed = false;
    if (!window->closed && shown->count == MESSAGES_MAX)
        return;
    ui_say(ui, TONE_STRONG, "%s", words);
    window->ends_in_aside = true;
}

void ui_refuse(struct ui *ui, const char *format, ...)
{
    struct text error = text_in(ui->error, sizeof ui->error);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&error, format, arguments);
    va_end(arguments);
    if (!ui->has_panel)
        ui_warn(ui, TONE_BAD, "%s", error.bytes);
}

struct events *ui_begin_turn(struct ui *ui, const struct game *before)
{
    ui->last_turn.before = *before;
    ui->last_turn.events.count = 0;
    return &ui->last_turn.events;
}

static void tell_if_cornered(struct ui *ui, const struct game *game)
{
    if (game_is_cornered(game))
        ui_warn(ui, TONE_BAD, "Cornered: every move hurts");
}

void ui_jump(struct ui *ui, const struct game *game)
{
    ui_begin_turn(ui, game);
    ui->last_turn.serial++;
    ui_clear_messages(ui);
    tell_if_cornered(ui, game);
}

bool ui_word_event(const struct ui *ui, struct text *text, const struct game *after,
                   const struct event *event)
{
    return game_presenter(after)->event(text, after, event) >=
           (ui->medium.draws ? NEWS_MINOR : NEWS_DETAIL);
}

static enum tone tone_of(const struct event *event)
{
    switch (event->kind) {
    case EVENT_PLAYER_HURT:
    case EVENT_PLAYER_DIED:
        return TONE_BAD;
    case EVENT_POTION:
    case EVENT_HEAL:
    case EVENT_SHRINE:
    case EVENT_SPEED_BONUS:
    case EVENT_KIT_EARNED:
        return event->amount > 0 || event->kind == EVENT_KIT_EARNED ? TONE_GOOD : TONE_PLAIN;
    default:
        return TONE_PLAIN;
    }
}

/* An old message could tell of marks that are gone, so where there are marks each turn clears it.
 */
void ui_tell_turn(struct ui *ui, const struct game *after)
{
    struct last_turn *turn = &ui->last_turn;

    turn->serial++;
    turn->since = ui->now;
    if (ui->window.shown.lasting || game_class(after)->has_marks)
        ui_clear_messages(ui);
    for (uint32_t i = 0; i < turn->events.count; i++) {
        const struct event *event = &turn->events.list[i];
        struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);
        const enum news news = game_presenter(after)->event(&text, after, event);

        if (news == NEWS_MAIN)
            ui_say(ui, tone_of(event), "%s", text.bytes);
        else if (news == NEWS_MINOR || (news == NEWS_DETAIL && !ui->medium.draws))
            ui_note(ui, tone_of(event), "%s", text.bytes);
    }
    ui->window.shown.of_turn = ui->window.shown.count;
    tell_if_cornered(ui, after);
}

const char *ui_key(struct ui *ui, enum command command)
{
    char *label = ui->labels.keys[command];

    if (label[0] == '\0') {
        struct text text = text_in(label, KEY_LABEL_BYTES);

        if (!ui->medium.has_keys)
            text_add(&text, "\"%s\"", command_table[command].name);
        else
            keymap_say_key(&text, &ui->settings->keymap, command);
    }
    return label;
}
