/* The view of a game in play: what each action would do, and the caption. */
#include <inttypes.h>

#include "app/modes/hooks.h"
#include "app/play/play.h"
#include "bots/hint.h"
#include "present/presenter.h"
#include "view/controls.h"
#include "view/summary.h"

static enum focus focus_of(const struct intention *intention)
{
    if (intention->looking)
        return FOCUS_LOOK;
    if (intention->aiming)
        return FOCUS_AIM;
    return intention->previewing ? FOCUS_PREVIEW : FOCUS_PLAY;
}

/* Where a dash or a tool takes the player, or else what the tool reaches. */
static struct point tile_reached(const struct game *game, enum action action)
{
    struct game after = *game;
    struct events events;
    struct point tile = {0};

    events.count = 0;
    game_step(&after, action, &events);
    for (const struct event *event = events.list; event < events.list + events.count; event++) {
        if (event->kind == EVENT_DASH || event->kind == EVENT_TOOL_USED ||
            event->kind == EVENT_CARRIED)
            tile = event->to;
    }
    return tile;
}

static struct prospect prospect_of(const struct game *game, struct point player, enum action action)
{
    const struct outcome outcome = game_try(game, action);
    struct prospect prospect = {
        .legal = outcome.refusal == REFUSAL_NONE,
        .tile = player,
        .damage = outcome.damage,
        .fatal = outcome.status == STATUS_DEAD,
    };

    if (action_is_step(action))
        prospect.tile = point_step(player, action_direction(action));
    else if ((action_is_dash(action) || action_is_use(action)) && prospect.legal)
        prospect.tile = tile_reached(game, action);
    return prospect;
}

/* Trying actions is most of the work of a view, so it is skipped where marks show the costs. */
static bool needs_prospects(const struct view *view, const struct play *play)
{
    return !game_class(view->game)->has_marks || view->focus != FOCUS_PLAY ||
           !play->ui->medium.draws || play->intention.has_hint || play->assists->traps;
}

static void fill_prospects(struct view *view, const struct play *play)
{
    const struct intention *intention = &play->intention;
    const action_set traps = play->assists->traps ? traps_find(view->game) : 0;

    for (enum action action = 0; action < ACTION_COUNT; action++) {
        if (!command_in_mode((enum command)action, view->game->setup.mode))
            continue;
        view->prospects[action] = prospect_of(view->game, view->standing.player, action);
        view->prospects[action].trap = action_set_has(traps, action);
        view->prospects[action].hinted = intention->has_hint && intention->hint == action;
    }
}

static void tell_preview(struct text *text, const struct view *view, const struct ui *ui)
{
    const struct preview *preview = view->preview;
    const struct prospect *prospect = &view->prospects[preview->action];

    text_add(text, "Preview of %s: ", action_name(preview->action));
    if (prospect->damage == 0)
        text_add(text, "no harm.");
    else
        text_add(text, "−%" PRIu32 " HP%s.", prospect->damage,
                 prospect->fatal ? ", and death" : "");
    for (uint32_t i = 0; i < preview->events.count; i++) {
        struct text news = TEXT_OF_SIZE(MESSAGE_BYTES);

        if (ui_word_event(ui, &news, &preview->after, &preview->events.list[i]))
            summary_sentence(text, &news);
    }
}

void play_fill(const struct play *play, struct view_buffer *buffer)
{
    struct view *view = &buffer->view;
    const struct mode_hooks *hooks = hooks_of(view->game->setup.mode);
    struct text *caption = builder_write(&buffer->builder, &view->caption);

    view->focus = focus_of(&play->intention);
    view->aims_tool = view->focus == FOCUS_AIM && play->intention.aims_tool;
    if (needs_prospects(view, play))
        fill_prospects(view, play);
    if (view->focus == FOCUS_LOOK) {
        view->cursor = play->intention.cursor;
        game_presenter(view->game)->tile(caption, view->game, view->cursor);
    } else if (view->focus == FOCUS_PREVIEW && play->intention.has_preview) {
        view->preview = &play->intention.preview;
        tell_preview(caption, view, play->ui);
    } else if (view->aims_tool) {
        hooks->describe_aim(caption, view->game);
    } else if (hooks->describe_underfoot != NULL && !play->walk.going) {
        hooks->describe_underfoot(caption, view->game);
    }
    if (caption->length == 0)
        view->caption = NULL;
    view_add_waiting(buffer);
    controls_fill(buffer, play->ui, *play->assists);
}
