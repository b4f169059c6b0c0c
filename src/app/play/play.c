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

bool play_drops_repeat(struct sitting *sitting, enum command command)
{
    const struct intention *intention = &sitting->intention;
    const bool walks = command == COMMAND_TRAVEL || command == COMMAND_FETCH;

    if ((sitting_scope(sitting) & SCOPES_PLAYING) == 0 || intention->looking ||
        !(command_is_action(command) || walks))
        return false;

    const struct game *game = sitting_game(sitting);
    const struct standing standing = game_standing(game);
    const uint32_t damage = walks ? 0 : game_try(game, action_meant(intention, command)).damage;
    struct text why = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (standing.stage_turn == 0 && standing.turn > 0)
        text_add(&why, "Held key dropped: this is a new %s",
                 game->setup.mode == MODE_CRYPT ? "floor" : "room");
    else if (damage > 0)
        text_add(&why, "Held key dropped: that move costs %" PRIu32 " HP", damage);
    if (why.length > 0)
        messages_aside(sitting, why.bytes);
    return why.length > 0;
}

static void show_preview(struct sitting *sitting, enum action action)
{
    struct intention *intention = &sitting->intention;
    struct preview *preview = &intention->preview;

    preview->action = action;
    preview->after = *sitting_game(sitting);
    preview->events.count = 0;

    const enum refusal refusal = game_step(&preview->after, action, &preview->events);

    intention->has_preview = refusal == REFUSAL_NONE;
    if (intention->has_preview)
        messages_clear(sitting);
    else
        turn_refuse(sitting, refusal);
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
static bool asks_first(struct sitting *sitting, enum action action)
{
    struct doubt *doubt = &sitting->intention.doubt;
    const struct messages *shown = &sitting->window.shown;

    if (!sitting->settings->repeat_guard || sitting->line_by_line ||
        sitting->intention.previewing || !is_needless_death(sitting_game(sitting), action))
        return false;
    if (doubt->raised && doubt->action == action && doubt->serial == shown->serial &&
        sitting->now - doubt->at > REPEAT_MILLISECONDS)
        return false;
    messages_warn(sitting, TONE_BAD, "That move is fatal: press again to play it");
    *doubt = (struct doubt){true, action, shown->serial, sitting->now};
    return true;
}

/* A dash that is asked about stays aimed, so that its direction alone confirms it. */
static void attempt(struct sitting *sitting, enum command command)
{
    const enum action action = action_meant(&sitting->intention, command);

    if (asks_first(sitting, action))
        return;
    sitting->intention.aiming = false;
    if (previews_first(&sitting->intention, action))
        show_preview(sitting, action);
    else
        turn_play(sitting, action);
}

static void aim(struct sitting *sitting)
{
    enum refusal refusal = REFUSAL_NONE;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        refusal = game_try(sitting_game(sitting), action_dash(direction)).refusal;
        if (refusal == REFUSAL_NONE) {
            sitting->intention.aiming = !sitting->intention.aiming;
            return;
        }
    }
    turn_refuse(sitting, refusal);
}

/* The crypt's own marks tell all that a move does, bar the wander rolls, which are hidden. */
static void toggle_preview(struct sitting *sitting)
{
    if (sitting_scope(sitting) == SCOPE_TOWER)
        sitting->intention = (struct intention){.previewing = !sitting->intention.previewing};
    else
        turn_refuse(sitting, REFUSAL_NOT_IN_MODE);
}

static void say_hint(struct sitting *sitting, struct hint hint)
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
    messages_warn(sitting, TONE_GOOD, "%s", text.bytes);
}

static void give_hint(struct sitting *sitting)
{
    if (!run_recording(sitting->run)->assists.hint) {
        sitting_say(sitting, TONE_PLAIN, "Hints are an assist: turn them on in the settings");
        return;
    }

    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    if (scratch == NULL) {
        screen_refuse(sitting, "There is not enough memory to search");
        return;
    }

    const struct hint hint = hint_find(sitting_game(sitting), scratch);

    scratch_free(scratch);
    sitting->intention.has_hint = true;
    sitting->intention.hint = hint.action;
    say_hint(sitting, hint);
}

static void undo(struct sitting *sitting)
{
    if (run_recording(sitting->run)->assists.undo)
        turn_undo(sitting);
    else
        sitting_say(sitting, TONE_PLAIN, "Undo is an assist: turn it on in the settings");
}

static void back_out(struct sitting *sitting)
{
    struct intention *intention = &sitting->intention;

    if (intention->aiming)
        intention->aiming = false;
    else if (intention->previewing)
        *intention = (struct intention){0};
    else
        screen_open(sitting, &menu_screen, NULL);
}

void play_obey(struct sitting *sitting, enum command command)
{
    if (sitting->intention.looking || command == COMMAND_LOOK)
        look_obey(sitting, command);
    else if (command_is_action(command))
        attempt(sitting, command);
    else if (command == COMMAND_DASH)
        aim(sitting);
    else if (command == COMMAND_PREVIEW)
        toggle_preview(sitting);
    else if (command == COMMAND_TRAVEL || command == COMMAND_FETCH)
        walk_to(sitting, command == COMMAND_TRAVEL ? DESTINATION_EXIT : DESTINATION_ITEM);
    else if (command == COMMAND_HINT)
        give_hint(sitting);
    else if (command == COMMAND_UNDO)
        undo(sitting);
    else if (command == COMMAND_NEW_RUN)
        ask_for_new_run(sitting);
    else if (command == COMMAND_MENU)
        back_out(sitting);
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

void play_click(struct sitting *sitting, struct point tile)
{
    const struct game *game = sitting_game(sitting);
    const struct point player = game_standing(game).player;

    if (sitting->intention.looking)
        sitting->intention.cursor = tile;
    else if (point_equal(tile, player) && game_try(game, ACTION_TAKE).refusal == REFUSAL_NONE)
        attempt(sitting, COMMAND_TAKE);
    else if (point_equal(tile, player))
        sitting->intention.aiming = false;
    else if (sitting->intention.aiming)
        attempt(sitting, step_along(axes_toward(player, tile).major));
    else
        attempt(sitting, step_toward(game, player, tile));
}
