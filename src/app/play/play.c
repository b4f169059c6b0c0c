#include "app/play/play.h"

#include <inttypes.h>

#include "app/play/look.h"
#include "app/play/turn.h"
#include "app/play/walk.h"
#include "app/screens/screens.h"
#include "app/state.h"
#include "bots/hint.h"
#include "present/words.h"

static enum action action_meant(const struct intention *intention, enum command command)
{
    const enum action action = (enum action)command;

    return intention->aiming && action_is_step(action) ? action_dash(action_direction(action))
                                                       : action;
}

static bool previews_first(const struct intention *intention, enum action action)
{
    return intention->previewing &&
           !(intention->has_preview && intention->preview.action == action);
}

bool play_drops_repeat(struct session *session, enum command command)
{
    const struct intention *intention = &session->intention;
    const bool walks = command == COMMAND_TRAVEL || command == COMMAND_FETCH;

    if ((session_scope(session) & SCOPES_PLAYING) == 0 || intention->looking ||
        !(command_is_action(command) || walks))
        return false;

    const struct game *game = session_game(session);
    const struct standing standing = game_standing(game);
    const uint32_t damage = walks ? 0 : game_try(game, action_meant(intention, command)).damage;
    struct text why = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (standing.stage_turn == 0 && standing.turn > 0)
        text_add(&why, "Held key dropped: this is a new %s",
                 game->setup.mode == MODE_CRYPT ? "floor" : "room");
    else if (damage > 0)
        text_add(&why, "Held key dropped: that move costs %" PRIu32 " HP", damage);
    if (why.length > 0)
        messages_aside(session, why.bytes);
    return why.length > 0;
}

static void show_preview(struct session *session, enum action action)
{
    struct intention *intention = &session->intention;
    struct preview *preview = &intention->preview;

    preview->action = action;
    preview->after = *session_game(session);
    preview->events.count = 0;

    const enum refusal refusal = game_step(&preview->after, action, &preview->events);

    intention->has_preview = refusal == REFUSAL_NONE;
    if (intention->has_preview)
        messages_clear(session);
    else
        turn_refuse(session, refusal);
}

static bool is_needless_death(const struct game *game, enum action action)
{
    if (game_try(game, action).status != STATUS_DEAD)
        return false;
    for (enum action other = 0; other < ACTION_COUNT; other++) {
        const struct outcome outcome = game_try(game, other);

        if (outcome.refusal == REFUSAL_NONE && outcome.status != STATUS_DEAD)
            return true;
    }
    return false;
}

/* A preview has had its two presses already, and a typed word is no slip of a finger. */
static bool asks_first(struct session *session, enum action action)
{
    struct doubt *doubt = &session->intention.doubt;
    const struct messages *shown = &session->window.shown;

    if (!session->settings->repeat_guard || session->line_by_line ||
        session->intention.previewing || !is_needless_death(session_game(session), action))
        return false;
    if (doubt->raised && doubt->action == action && doubt->serial == shown->serial &&
        session->now - doubt->at > REPEAT_MILLISECONDS)
        return false;
    messages_warn(session, TONE_BAD, "That move is fatal: press again to play it");
    *doubt = (struct doubt){true, action, shown->serial, session->now};
    return true;
}

/* A dash that is asked about stays aimed, so that its direction alone confirms it. */
static void attempt(struct session *session, enum command command)
{
    const enum action action = action_meant(&session->intention, command);

    if (asks_first(session, action))
        return;
    session->intention.aiming = false;
    if (previews_first(&session->intention, action))
        show_preview(session, action);
    else
        turn_play(session, action);
}

static void aim(struct session *session)
{
    enum refusal refusal = REFUSAL_NONE;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        refusal = game_try(session_game(session), action_dash(direction)).refusal;
        if (refusal == REFUSAL_NONE) {
            session->intention.aiming = !session->intention.aiming;
            return;
        }
    }
    turn_refuse(session, refusal);
}

/* The crypt's own marks tell all that a move does, bar the wander rolls, which are hidden. */
static void toggle_preview(struct session *session)
{
    if (session_scope(session) == SCOPE_TOWER)
        session->intention = (struct intention){.previewing = !session->intention.previewing};
    else
        turn_refuse(session, REFUSAL_NOT_IN_MODE);
}

static void say_hint(struct session *session, struct hint hint)
{
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);
    const char *plural = words_plural(hint.turns);

    text_add(&text, "Hint: %s", action_name(hint.action));
    if (hint.outlook == HINT_GATE_UNHURT || hint.outlook == HINT_GATE_HURT)
        text_add(&text, ", for the gate in %" PRIu32 " turn%s, %s", hint.turns, plural,
                 hint.outlook == HINT_GATE_UNHURT ? "unhurt" : "but not unhurt");
    else if (hint.outlook == HINT_SAFE)
        text_add(&text, ", and you can stay safe for %" PRIu32 " turn%s", hint.turns, plural);
    else if (hint.outlook == HINT_LEAST_HARM)
        text_add(&text, ", which costs least");
    messages_warn(session, TONE_GOOD, "%s", text.bytes);
}

static void give_hint(struct session *session)
{
    if (!run_recording(session->run)->assists.hint) {
        session_say(session, TONE_PLAIN, "Hints are an assist: turn them on in the settings");
        return;
    }

    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    if (scratch == NULL) {
        screen_refuse(session, "There is not enough memory to search");
        return;
    }

    const struct hint hint = hint_find(session_game(session), scratch);

    scratch_free(scratch);
    session->intention.has_hint = true;
    session->intention.hint = hint.action;
    say_hint(session, hint);
}

static void undo(struct session *session)
{
    if (run_recording(session->run)->assists.undo)
        turn_undo(session);
    else
        session_say(session, TONE_PLAIN, "Undo is an assist: turn it on in the settings");
}

static void back_out(struct session *session)
{
    struct intention *intention = &session->intention;

    if (intention->aiming)
        intention->aiming = false;
    else if (intention->previewing)
        *intention = (struct intention){0};
    else
        screen_open(session, &menu_screen, NULL);
}

void play_obey(struct session *session, enum command command)
{
    if (session->intention.looking || command == COMMAND_LOOK)
        look_obey(session, command);
    else if (command_is_action(command))
        attempt(session, command);
    else if (command == COMMAND_DASH)
        aim(session);
    else if (command == COMMAND_PREVIEW)
        toggle_preview(session);
    else if (command == COMMAND_TRAVEL || command == COMMAND_FETCH)
        walk_to(session, command == COMMAND_TRAVEL ? DESTINATION_EXIT : DESTINATION_ITEM);
    else if (command == COMMAND_HINT)
        give_hint(session);
    else if (command == COMMAND_UNDO)
        undo(session);
    else if (command == COMMAND_NEW_RUN)
        ask_for_new_run(session);
    else if (command == COMMAND_MENU)
        back_out(session);
}

static enum command step_along(struct point offset)
{
    if (offset.x != 0)
        return offset.x < 0 ? COMMAND_LEFT : COMMAND_RIGHT;
    return offset.y < 0 ? COMMAND_UP : COMMAND_DOWN;
}

/* Straight toward the tile when that is open, or else by the route round what is in the way. */
static enum command step_toward(const struct game *game, struct point from, struct point tile)
{
    const struct axes axes = axes_toward(from, tile);
    const enum command major = step_along(axes.major);
    struct line route;

    if (travel_route(game, tile, &route) && route.length > (uint32_t)point_distance(from, tile))
        return (enum command)route.actions[0];
    if (game_try(game, (enum action)major).refusal != REFUSAL_NONE &&
        !point_equal(axes.minor, point_at(0, 0)))
        return step_along(axes.minor);
    return major;
}

void play_click(struct session *session, struct point tile)
{
    const struct game *game = session_game(session);
    const struct point player = game_standing(game).player;

    if (session->intention.looking)
        session->intention.cursor = tile;
    else if (point_equal(tile, player) && game_try(game, ACTION_TAKE).refusal == REFUSAL_NONE)
        attempt(session, COMMAND_TAKE);
    else if (point_equal(tile, player))
        session->intention.aiming = false;
    else if (session->intention.aiming)
        attempt(session, step_along(axes_toward(player, tile).major));
    else
        attempt(session, step_toward(game, player, tile));
}
