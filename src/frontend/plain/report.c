/* Reports what has changed in the view. */
#include <inttypes.h>

#include "frontend/plain/plain_internal.h"

static bool has_changed(uint64_t *reported, uint64_t hash)
{
    bool changed = *reported != hash;

    *reported = hash;
    return changed;
}

void report_messages(struct plain *plain)
{
    const struct view *view = plain_view(plain);
    const struct messages *messages = view->messages;

    plain->out.ascii = view->settings->ascii;
    if (messages->serial != plain->messages_serial)
        plain->messages_reported = 0;
    plain->messages_serial = messages->serial;
    for (; plain->messages_reported < messages->count; plain->messages_reported++)
        say(&plain->out, "%s", messages->list[plain->messages_reported].text);
}

static void report_trouble(struct plain *plain, const struct view *view)
{
    bool had_trouble = plain->trouble != 0;

    if (!has_changed(&plain->trouble, view->trouble != NULL ? hash_text(0, view->trouble) : 0))
        return;
    if (view->trouble != NULL)
        say(&plain->out, "%s", view->trouble);
    else if (had_trouble && view->replay == NULL)
        say(&plain->out, "Saving again.");
}

static void report_run(struct plain *plain, const struct view *view)
{
    uint64_t hash = hash_text(hash_text(hash_text(0, view->run), view->seed), view->tags);

    if (!has_changed(&plain->run, hash_add(hash, view->game->setup.mode)))
        return;
    if (view->challenge != NULL)
        say(&plain->out, "%s. Besides moves, type retry, undo, hint, answer or back.", view->run);
    else
        say(&plain->out, "%s in the %s. Layout seed %s.%s%s", view->run,
            mode_name(view->game->setup.mode), view->seed, view->tags[0] != '\0' ? " " : "",
            view->tags);
    plain->stage = 0;
}

static void report_ending(struct output *out, const struct view *view)
{
    struct text choices = TEXT_OF_SIZE(SENTENCE_BYTES);

    say(out, "%s", view->ending->title);
    for (uint32_t at = 0; at < view->ending->line_count; at++)
        say(out, "%s", view->ending->lines[at]);
    for (uint32_t at = 0; at < view->button_count; at++) {
        const struct command_row *row = &command_table[view->buttons[at].command];

        if (view->buttons[at].command != COMMAND_MENU)
            text_add(&choices, "%s (%s), ", row->name, row->help);
    }
    say(out, "Type %smenu or quit.", choices.bytes);
}

static void report_replay_step(struct output *out, const struct replay_status *replay)
{
    const bool acted = replay->action != NULL;

    say(out, "%s, step %" PRIu32 " of %" PRIu32 "%s%s. %s.", replay->title, replay->position,
        replay->length, acted ? ": " : "", acted ? replay->action : "", replay->state);
}

static void report_goal(struct output *out, const struct challenge_status *challenge)
{
    say(out, "Goal: %s%s%s.", challenge->goal, challenge->progress[0] != '\0' ? "; " : "",
        challenge->progress);
}

static void report_verdict(struct output *out, const struct view *view)
{
    if (view->caption != NULL)
        say(out, "%s", view->caption);
    if (view->challenge->state == CHALLENGE_FAILED)
        say(out, "Failed. Type retry, undo, hint, answer or back.");
    else
        say(out, "Type %sretry or back.", view->challenge->has_next ? "next, " : "");
}

static void report_board(struct plain *plain, const struct view *view)
{
    bool playing = view->replay == NULL;

    if (has_changed(&plain->stage, hash_text(0, view->stage))) {
        if (view->challenge == NULL)
            narrator_of(view->game)->say_stage(&plain->out, view);
        plain->offers = 0;
    }
    narrate_status(&plain->out, view);
    narrator_of(view->game)->say_threats(&plain->out, view->game, false);
    if (has_changed(&plain->offers, places_offers(view->game)) && playing && plain->offers != 0)
        places_list(&plain->out, view);
    if (view->caption != NULL)
        say(&plain->out, "%s", view->caption);
    if (!playing)
        return;
    if (view->challenge != NULL)
        report_goal(&plain->out, view->challenge);
    places_directions(&plain->out, view->game);
    moves_list(&plain->out, view);
}

static void report_focus(struct plain *plain, const struct view *view, bool refocused)
{
    static const char *const replay_words[] = {
        [REPLAY_RECORDED] = ("next, previous, next-floor, previous-floor, play, pause, play-seed, "
                             "take-over, review or back"),
        [REPLAY_LIVE] = "back to stop watching",
        [REPLAY_LINE] = "next, previous, play, pause, take-over or back",
        [REPLAY_HIT] =
            "try, next, previous, compare, next-hit, previous-hit, take-over, review or back",
    };

    if (view->focus == FOCUS_AIM)
        say(&plain->out, "%s which way?%s%s", view->aims_tool ? "Use it" : "Dash",
            view->aims_tool ? " " : "", view->aims_tool ? view->caption : "");
    else if (view->focus == FOCUS_VERDICT)
        report_verdict(&plain->out, view);
    else if (view->ending != NULL)
        report_ending(&plain->out, view);
    else
        report_board(plain, view);
    if (view->replay != NULL && refocused)
        say(&plain->out, "Type %s.", replay_words[view->replay->kind]);
}

void report_changes(struct plain *plain, bool asked)
{
    const struct view *view = plain_view(plain);

    plain->out.ascii = view->settings->ascii;
    if (view->panel != NULL) {
        report_messages(plain);
        panels_report(plain, view, asked);
    }
    if (view->panel != NULL || view->game == NULL || session_is_over(plain->session))
        return;

    bool refocused = plain->focus != view->focus || plain->panel.open;
    bool moved = plain->turn_serial != view->last_turn->serial || refocused;
    plain->focus = view->focus;
    plain->panel.open = false;
    plain->turn_serial = view->last_turn->serial;

    report_run(plain, view);
    if (view->replay != NULL &&
        (has_changed(&plain->replay, hash_text(0, view->replay->state)) || moved || asked))
        report_replay_step(&plain->out, view->replay);
    report_messages(plain);
    report_trouble(plain, view);
    if (moved)
        report_focus(plain, view, refocused);
}

void report_all(struct plain *plain)
{
    plain->run = plain->trouble = 0;
    plain->panel.open = true;
    plain->panel.serial = plain_view(plain)->panel_serial - 1;
    report_changes(plain, true);
}
