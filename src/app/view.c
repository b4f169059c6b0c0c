/* Builds the view from the state of the session. */
#include <inttypes.h>

#include "app/controls.h"
#include "app/play/ending.h"
#include "app/replay/replay.h"
#include "app/state.h"
#include "bots/hint.h"
#include "engine/seed.h"
#include "present/tower/describe.h"
#include "present/words.h"
#include "view/summary.h"

static enum focus focus_of(const struct session *session)
{
    const struct intention *intention = &session->intention;

    if (session->replay != NULL)
        return FOCUS_REPLAY;
    if (session_scope(session) == SCOPE_ENDED)
        return FOCUS_ENDED;
    if (intention->looking)
        return FOCUS_LOOK;
    if (intention->aiming)
        return FOCUS_AIM;
    return intention->previewing ? FOCUS_PREVIEW : FOCUS_PLAY;
}

static const char *tags_of(struct panel_builder *builder, const struct recording *recording)
{
    const struct header *header = &recording->header;
    struct text tags = builder_begin(builder);

    if (header->origin == ORIGIN_DAILY || header->origin == ORIGIN_PRACTICE)
        text_add(&tags, "%s", header->origin == ORIGIN_DAILY ? "Daily" : "Practice");
    if (header->setup.rung > 0)
        text_add(&tags, "%sRung %u", tags.length > 0 ? " · " : "", header->setup.rung);
    if (recording->assisted)
        text_add(&tags, "%sAssisted", tags.length > 0 ? " · " : "");
    return builder_end(builder, &tags);
}

static void fill_heading(struct session *session, const struct recording *recording)
{
    struct view *view = &session->view;
    struct panel_builder *builder = &session->builder;
    struct text stage = builder_begin(builder);

    words_stage(&stage, view->game);
    view->stage = builder_end(builder, &stage);
    view->run = builder_print(builder, "Run %" PRIu32, recording->header.number);
    view->seed = builder_print(builder, SEED_FORMAT, recording->header.setup.seed);
    view->tags = tags_of(builder, recording);
    if (session->run != NULL && run_saving(session->run) == SAVING_BEHIND)
        view->trouble = builder_print(builder, "Not saving: %s", run_fault(session->run)->reason);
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

    if (action_is_step(action)) {
        prospect.tile = point_step(player, action_direction(action));
    } else if (action_is_dash(action) && prospect.legal) {
        struct game after = *game;

        game_step(&after, action, NULL);
        prospect.tile = game_standing(&after).player;
    }
    return prospect;
}

/* Trying actions is most of the work of a view, and the tower's marks show the costs without it. */
static enum action actions_to_try(const struct session *session)
{
    const struct view *view = &session->view;

    if (view->game->setup.mode == MODE_CRYPT)
        return ACTION_RIGHT + 1;
    if (view->focus == FOCUS_PLAY && !session->line_by_line && !session->intention.has_hint &&
        !run_recording(session->run)->assists.traps)
        return 0;
    return ACTION_COUNT;
}

static void fill_prospects(struct session *session)
{
    struct view *view = &session->view;
    const struct intention *intention = &session->intention;
    const action_set traps =
        run_recording(session->run)->assists.traps ? traps_find(view->game) : 0;
    const enum action count = actions_to_try(session);

    for (enum action action = 0; action < count; action++) {
        view->prospects[action] = prospect_of(view->game, view->standing.player, action);
        view->prospects[action].trap = action_set_has(traps, action);
        view->prospects[action].hinted = intention->has_hint && intention->hint == action;
    }
}

static void fill_waiting(struct session *session)
{
    if (session->view.game->setup.mode != MODE_TOWER)
        return;

    struct game after = *session->view.game;

    session->if_waiting.count = 0;
    if (game_step(&after, ACTION_WAIT, &session->if_waiting) == REFUSAL_NONE)
        session->view.if_waiting = &session->if_waiting;
}

static void tell_preview(struct text *text, const struct session *session)
{
    const struct preview *preview = &session->intention.preview;
    const struct prospect *prospect = &session->view.prospects[preview->action];
    const enum news least = session->line_by_line ? NEWS_DETAIL : NEWS_MAIN;

    text_add(text, "Preview of %s: ", action_name(preview->action));
    if (prospect->damage == 0)
        text_add(text, "no harm.");
    else
        text_add(text, "−%" PRIu32 " HP%s.", prospect->damage,
                 prospect->fatal ? ", and death" : "");
    for (uint32_t i = 0; i < preview->events.count; i++) {
        struct text news = TEXT_OF_SIZE(MESSAGE_BYTES);

        if (words_news(&news, &preview->after, &preview->events.list[i]) >= least)
            summary_sentence(text, &news);
    }
}

static void tell_underfoot(struct text *text, const struct tower *tower)
{
    const struct item *item = tower_item_at(tower, tower->player);

    if (item != NULL)
        tower_describe_item(text, tower, item);
}

static void fill_caption(struct session *session)
{
    struct view *view = &session->view;
    struct text caption = builder_begin(&session->builder);

    if (view->focus == FOCUS_LOOK)
        words_tile(&caption, view->game, view->cursor);
    else if (view->preview != NULL)
        tell_preview(&caption, session);
    else if (view->game->setup.mode == MODE_TOWER && !session->walk.going)
        tell_underfoot(&caption, &view->game->tower);
    if (caption.length > 0)
        view->caption = builder_end(&session->builder, &caption);
}

static void fill_play(struct session *session)
{
    struct view *view = &session->view;
    const struct intention *intention = &session->intention;

    if (view->focus == FOCUS_LOOK)
        view->cursor = intention->cursor;
    if (view->focus == FOCUS_PREVIEW && intention->has_preview)
        view->preview = &intention->preview;
    fill_prospects(session);
    fill_waiting(session);
    fill_caption(session);
}

static void fill_board(struct session *session)
{
    struct view *view = &session->view;
    const struct replay *replay = session->replay;

    view->game = replay != NULL ? replay_game(replay) : session_game(session);
    view->standing = game_standing(view->game);
    view->cursor = view->standing.player;
    view->focus = focus_of(session);
    fill_heading(session, replay != NULL ? replay_recording(replay) : run_recording(session->run));
    if (replay != NULL) {
        replay_fill(session, &session->replay_status);
        view->replay = &session->replay_status;
        fill_waiting(session);
    } else if (view->focus == FOCUS_ENDED) {
        ending_fill(session, &session->ending);
        view->ending = &session->ending;
    } else {
        fill_play(session);
    }
    controls_fill(session);
}

const struct view *session_view(struct session *session)
{
    struct view *view = &session->view;

    if (!session->stale)
        return view;
    builder_clear(&session->builder);
    *view = (struct view){
        .settings = session->settings,
        .last_turn = &session->last_turn,
        .messages = &session->window.shown,
        .run = "",
        .seed = "",
        .tags = "",
        .stage = "",
        .help_key = controls_key(session, COMMAND_HELP),
        .panel_serial = session->stack.serial,
    };
    if (session->run != NULL || session->replay != NULL)
        fill_board(session);
    view->panel = stack_fill(session);
    session->stale = false;
    return view;
}
