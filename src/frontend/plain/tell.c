#include "frontend/plain/tell.h"

#include <inttypes.h>

#include "engine/random.h"
#include "frontend/plain/bearings.h"
#include "frontend/plain/moves.h"
#include "frontend/plain/panels.h"
#include "frontend/plain/places.h"

uint64_t hash_of_words(uint64_t hash, const char *words)
{
    for (; words != NULL && *words != '\0'; words++)
        hash = hash_add(hash, (uint8_t)*words);
    return hash_add(hash, 0);
}

static bool is_news(uint64_t *told, uint64_t hash)
{
    bool changed = *told != hash;

    *told = hash;
    return changed;
}

void tell_messages(struct talk *talk)
{
    const struct view *view = talk_view(talk);
    const struct messages *messages = view->messages;

    talk->voice.ascii = view->settings->ascii;
    if (messages->serial != talk->messages_serial)
        talk->messages_told = 0;
    talk->messages_serial = messages->serial;
    for (; talk->messages_told < messages->count; talk->messages_told++)
        say(&talk->voice, "%s", messages->list[talk->messages_told].text);
}

static void tell_trouble(struct talk *talk, const struct view *view)
{
    bool had_trouble = talk->trouble != 0;

    if (!is_news(&talk->trouble, view->trouble != NULL ? hash_of_words(0, view->trouble) : 0))
        return;
    if (view->trouble != NULL)
        say(&talk->voice, "%s", view->trouble);
    else if (had_trouble && view->replay == NULL)
        say(&talk->voice, "Saving again.");
}

static void tell_run(struct talk *talk, const struct view *view)
{
    uint64_t hash =
        hash_of_words(hash_of_words(hash_of_words(0, view->run), view->seed), view->tags);

    if (!is_news(&talk->run, hash_add(hash, view->game->setup.mode)))
        return;
    say(&talk->voice, "%s in the %s. Layout seed %s.%s%s", view->run,
        mode_name(view->game->setup.mode), view->seed, view->tags[0] != '\0' ? " " : "",
        view->tags);
    talk->stage = 0;
}

static void tell_buttons(struct talk *talk, const struct view *view)
{
    struct text line = TEXT_OF_SIZE(SENTENCE_BYTES);

    for (uint32_t at = 0; at < view->button_count; at++) {
        const struct command_row *row = &command_table[view->buttons[at].command];

        if (view->buttons[at].command != COMMAND_MENU)
            text_add(&line, "%s (%s), ", row->name, row->help);
    }
    say(&talk->voice, "Type %smenu or quit.", line.bytes);
}

static void tell_ending(struct talk *talk, const struct view *view)
{
    say(&talk->voice, "%s", view->ending->title);
    for (uint32_t at = 0; at < view->ending->line_count; at++)
        say(&talk->voice, "%s", view->ending->lines[at]);
    tell_buttons(talk, view);
}

static void tell_replay_step(struct talk *talk, const struct view *view)
{
    const struct replay_status *replay = view->replay;
    enum action action = ACTION_WAIT;
    bool acted = replay->position > 0 && moves_action_taken(view->last_turn, &action);

    say(&talk->voice, "%s, step %" PRIu32 " of %" PRIu32 "%s%s. %s.", replay->title,
        replay->position, replay->length, acted ? ": " : "", acted ? action_name(action) : "",
        replay->state);
}

static void tell_board(struct talk *talk, const struct view *view)
{
    bool playing = view->replay == NULL;

    if (is_news(&talk->stage, hash_of_words(0, view->stage))) {
        bearings_stage(&talk->voice, view);
        talk->offers = 0;
    }
    bearings_status(&talk->voice, view);
    bearings_threats(&talk->voice, view->game, false);
    if (is_news(&talk->offers, places_offers(view->game)) && playing && talk->offers != 0)
        places_list(&talk->voice, view->game);
    if (!playing)
        return;
    if (view->caption != NULL)
        say(&talk->voice, "%s", view->caption);
    places_way_on(&talk->voice, view->game);
    moves_list(&talk->voice, view);
}

static bool has_button(const struct view *view, enum command command)
{
    for (uint32_t at = 0; at < view->button_count; at++)
        if (view->buttons[at].command == command)
            return true;
    return false;
}

static void tell_focus(struct talk *talk, const struct view *view, bool refocused)
{
    if (view->focus == FOCUS_AIM)
        say(&talk->voice, "Dash which way?");
    else if (view->ending != NULL)
        tell_ending(talk, view);
    else
        tell_board(talk, view);
    if (view->replay != NULL && refocused)
        say(&talk->voice, "Type %s.",
            has_button(view, COMMAND_PAUSE)
                ? "next, previous, next-floor, previous-floor, play, pause, take-over or back"
                : "back to stop watching");
}

void tell_news(struct talk *talk, bool asked)
{
    const struct view *view = talk_view(talk);

    talk->voice.ascii = view->settings->ascii;
    if (view->panel != NULL) {
        tell_messages(talk);
        panels_tell(talk, view, asked);
    }
    if (view->panel != NULL || view->game == NULL || session_is_over(talk->session))
        return;

    bool refocused = talk->focus != view->focus || talk->panel.open;
    bool moved = talk->turn_serial != view->last_turn->serial || refocused;
    talk->focus = view->focus;
    talk->panel.open = false;
    talk->turn_serial = view->last_turn->serial;

    tell_run(talk, view);
    if (view->replay != NULL &&
        (is_news(&talk->replay, hash_of_words(0, view->replay->state)) || moved || asked))
        tell_replay_step(talk, view);
    tell_messages(talk);
    tell_trouble(talk, view);
    if (moved)
        tell_focus(talk, view, refocused);
}

void tell_again(struct talk *talk)
{
    talk->run = talk->trouble = 0;
    talk->panel.open = true;
    talk->panel.serial = talk_view(talk)->panel_serial - 1;
    tell_news(talk, true);
}
