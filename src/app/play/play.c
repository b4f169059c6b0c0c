#include "app/play/play.h"

#include <inttypes.h>

#include "bots/hint.h"
#include "present/presenter.h"

static enum action action_aimed(bool tool, enum direction direction)
{
    return tool ? action_use(direction) : action_dash(direction);
}

static enum action action_meant(const struct intention *intention, enum command command)
{
    const enum action action = (enum action)command;

    return intention->aiming && action_is_step(action)
               ? action_aimed(intention->aims_tool, action_direction(action))
               : action;
}

static bool previews_first(const struct intention *intention, enum action action)
{
    return intention->previewing &&
           !(intention->has_preview && intention->preview.action == action);
}

bool play_drops_repeat(struct play *play, enum command command)
{
    const struct intention *intention = &play->intention;
    const bool walks = command == COMMAND_TRAVEL || command == COMMAND_FETCH;

    if (intention->looking || !(command_is_action(command) || walks))
        return false;

    const struct game *game = play->game;
    const struct standing standing = game_standing(game);
    const uint32_t damage = walks ? 0 : game_try(game, action_meant(intention, command)).damage;
    struct text why = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (standing.stage_turn == 0 && standing.turn > 0)
        text_add(&why, "Held key dropped: this is a new %s", game_presenter(game)->stage_noun);
    else if (damage > 0)
        text_add(&why, "Held key dropped: that move costs %" PRIu32 " HP", damage);
    if (why.length > 0)
        ui_aside(play->ui, why.bytes);
    return why.length > 0;
}

/* Without marks a message outlasts its turn, so one about a visible wall would replace a better
 * one. */
static void refuse(struct play *play, enum refusal refusal)
{
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (refusal == REFUSAL_WALL && play->ui->medium.draws && !game_class(play->game)->has_marks)
        return;
    game_presenter(play->game)->refusal(&text, play->game, refusal);
    ui_say(play->ui, TONE_PLAIN, "%s", text.bytes);
}

void play_report(struct play *play, enum refusal refusal)
{
    const struct standing standing = game_standing(play->game);

    if (refusal != REFUSAL_NONE || standing.status != STATUS_PLAYING || standing.stage_turn == 0 ||
        walk_has_arrived(play))
        play->walk.going = false;
    if (refusal != REFUSAL_NONE) {
        refuse(play, refusal);
        return;
    }
    play->intention = (struct intention){0};
    ui_tell_turn(play->ui, play->game);
}

static void show_preview(struct play *play, enum action action)
{
    struct intention *intention = &play->intention;
    struct preview *preview = &intention->preview;

    preview->action = action;
    preview->after = *play->game;
    preview->events.count = 0;

    const enum refusal refusal = game_step(&preview->after, action, &preview->events);

    intention->has_preview = refusal == REFUSAL_NONE;
    if (intention->has_preview)
        ui_clear_messages(play->ui);
    else
        refuse(play, refusal);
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

/* A fatal move needs a second press, unless it was previewed or was typed as a word. */
static bool asks_first(struct play *play, enum action action)
{
    struct fatal_warning *warning = &play->intention.warning;
    const struct messages *shown = &play->ui->window.shown;

    if (!play->ui->settings->repeat_guard || !play->ui->medium.has_keys ||
        play->intention.previewing || !is_needless_death(play->game, action))
        return false;
    if (warning->given && warning->action == action && warning->serial == shown->serial &&
        play->ui->now - warning->at > REPEAT_MILLISECONDS)
        return false;
    ui_warn(play->ui, TONE_BAD, "That move is fatal: press again to play it");
    *warning = (struct fatal_warning){true, action, shown->serial, play->ui->now};
    return true;
}

/* An aimed move that draws the warning stays aimed, so that its direction alone confirms it. */
static enum command attempt(struct play *play, enum command command)
{
    const enum action action = action_meant(&play->intention, command);

    if (asks_first(play, action))
        return COMMAND_NONE;
    play->intention.aiming = false;
    if (!previews_first(&play->intention, action))
        return (enum command)action;
    show_preview(play, action);
    return COMMAND_NONE;
}

static void aim(struct play *play, bool tool)
{
    struct intention *const intention = &play->intention;
    enum refusal refusal = REFUSAL_NONE;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        refusal = game_try(play->game, action_aimed(tool, direction)).refusal;
        if (refusal == REFUSAL_NONE) {
            intention->aiming = !intention->aiming || intention->aims_tool != tool;
            intention->aims_tool = tool;
            return;
        }
    }
    refuse(play, refusal);
}

static void toggle_preview(struct play *play)
{
    if (command_in_mode(COMMAND_PREVIEW, play->game->setup.mode))
        play->intention = (struct intention){.previewing = !play->intention.previewing};
    else
        refuse(play, REFUSAL_NOT_IN_MODE);
}

static void say_hint(struct play *play, struct hint hint)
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
    ui_warn(play->ui, TONE_GOOD, "%s", text.bytes);
}

/* An assist that is on in the settings joins a run under way only by the menu. */
static const char *where_to_turn_on(const struct play *play, bool is_set)
{
    return is_set || play->ui->settings->gentle ? "menu, for this run" : "settings";
}

static void give_hint(struct play *play)
{
    if (!play->assists->hint) {
        ui_say(play->ui, TONE_PLAIN, "Hints are an assist: turn them on in the %s",
               where_to_turn_on(play, play->ui->settings->hints));
        return;
    }

    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    if (scratch == NULL) {
        ui_refuse(play->ui, "There is not enough memory to search");
        return;
    }

    const struct hint hint = hint_find(play->game, scratch);

    scratch_free(scratch);
    play->intention.has_hint = true;
    play->intention.hint = hint.action;
    say_hint(play, hint);
}

/* Leaves aiming or previewing, and says whether there was either to leave. */
static bool back_out(struct intention *intention)
{
    if (intention->aiming)
        intention->aiming = false;
    else if (intention->previewing)
        *intention = (struct intention){0};
    else
        return false;
    return true;
}

enum command play_command(struct play *play, enum command command)
{
    if (play->intention.looking || command == COMMAND_LOOK)
        look_command(play, command);
    else if (command_is_action(command))
        return attempt(play, command);
    else if (command == COMMAND_DASH || command == COMMAND_USE)
        aim(play, command == COMMAND_USE);
    else if (command == COMMAND_PREVIEW)
        toggle_preview(play);
    else if (command == COMMAND_TRAVEL || command == COMMAND_FETCH)
        return walk_begin(play, command == COMMAND_TRAVEL ? DESTINATION_EXIT : DESTINATION_ITEM)
                   ? COMMAND_TRAVEL
                   : COMMAND_NONE;
    else if (command == COMMAND_HINT)
        give_hint(play);
    else if (command == COMMAND_UNDO && !play->assists->undo)
        ui_say(play->ui, TONE_PLAIN, "Undo is an assist: turn it on in the %s",
               where_to_turn_on(play, play->ui->settings->undo));
    else if (command == COMMAND_UNDO || command == COMMAND_NEW_RUN ||
             (command == COMMAND_MENU && !back_out(&play->intention)))
        return command;
    return COMMAND_NONE;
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

enum command play_click(struct play *play, struct point tile)
{
    const struct game *game = play->game;
    const struct point player = game_standing(game).player;

    if (play->intention.looking)
        play->intention.cursor = tile;
    else if (point_equal(tile, player) && game_try(game, ACTION_TAKE).refusal == REFUSAL_NONE)
        return attempt(play, COMMAND_TAKE);
    else if (point_equal(tile, player))
        play->intention.aiming = false;
    else if (play->intention.aiming)
        return attempt(play, step_along(axes_toward(player, tile).major));
    else
        return attempt(play, step_toward(game, player, tile));
    return COMMAND_NONE;
}
