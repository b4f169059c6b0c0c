/* Builds the view from the state of the sitting. */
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

static enum focus focus_of(const struct sitting *sitting)
{
    const struct intention *intention = &sitting->intention;

    if (sitting->replay != NULL)
        return FOCUS_REPLAY;
    if (sitting_scope(sitting) == SCOPE_ENDED)
        return FOCUS_ENDED;
    if (intention->looking)
        return FOCUS_LOOK;
    if (intention->aiming)
        return FOCUS_AIM;
    return intention->previewing ? FOCUS_PREVIEW : FOCUS_PLAY;
}

static const char *tags_of(struct sheet *sheet, const struct recording *recording)
{
    const struct header *header = &recording->header;
    struct text tags = sheet_begin(sheet);

    if (header->origin == ORIGIN_DAILY || header->origin == ORIGIN_PRACTICE)
        text_add(&tags, "%s", header->origin == ORIGIN_DAILY ? "Daily" : "Practice");
    if (header->setup.rung > 0)
        text_add(&tags, "%sRung %u", tags.length > 0 ? " · " : "", header->setup.rung);
    if (recording->assisted)
        text_add(&tags, "%sAssisted", tags.length > 0 ? " · " : "");
    return sheet_end(sheet, &tags);
}

static void fill_heading(struct sitting *sitting, const struct recording *recording)
{
    struct view *view = &sitting->view;
    struct sheet *sheet = &sitting->sheet;
    struct text stage = sheet_begin(sheet);

    words_stage(&stage, view->game);
    view->stage = sheet_end(sheet, &stage);
    view->run = sheet_print(sheet, "Run %" PRIu32, recording->header.number);
    view->seed = sheet_print(sheet, SEED_FORMAT, recording->header.setup.seed);
    view->tags = tags_of(sheet, recording);
    if (sitting->run != NULL && run_saving(sitting->run) == SAVING_BEHIND)
        view->trouble = sheet_print(sheet, "Not saving: %s", run_fault(sitting->run)->reason);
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
static enum action actions_to_try(const struct sitting *sitting)
{
    const struct view *view = &sitting->view;

    if (view->game->setup.mode == MODE_CRYPT)
        return ACTION_RIGHT + 1;
    if (view->focus == FOCUS_PLAY && !sitting->line_by_line && !sitting->intention.has_hint &&
        !run_recording(sitting->run)->assists.traps)
        return 0;
    return ACTION_COUNT;
}

static void fill_prospects(struct sitting *sitting)
{
    struct view *view = &sitting->view;
    const struct intention *intention = &sitting->intention;
    const action_set traps =
        run_recording(sitting->run)->assists.traps ? traps_find(view->game) : 0;
    const enum action count = actions_to_try(sitting);

    for (enum action action = 0; action < count; action++) {
        view->prospects[action] = prospect_of(view->game, view->standing.player, action);
        view->prospects[action].trap = action_set_has(traps, action);
        view->prospects[action].hinted = intention->has_hint && intention->hint == action;
    }
}

static void fill_waiting(struct sitting *sitting)
{
    if (sitting->view.game->setup.mode != MODE_TOWER)
        return;

    struct game after = *sitting->view.game;

    sitting->if_waiting.count = 0;
    if (game_step(&after, ACTION_WAIT, &sitting->if_waiting) == REFUSAL_NONE)
        sitting->view.if_waiting = &sitting->if_waiting;
}

static void tell_preview(struct text *text, const struct sitting *sitting)
{
    const struct preview *preview = &sitting->intention.preview;
    const struct prospect *prospect = &sitting->view.prospects[preview->action];
    const enum news least = sitting->line_by_line ? NEWS_DETAIL : NEWS_MAIN;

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

static void fill_caption(struct sitting *sitting)
{
    struct view *view = &sitting->view;
    struct text caption = sheet_begin(&sitting->sheet);

    if (view->focus == FOCUS_LOOK)
        words_tile(&caption, view->game, view->cursor);
    else if (view->preview != NULL)
        tell_preview(&caption, sitting);
    else if (view->game->setup.mode == MODE_TOWER && !sitting->walk.going)
        tell_underfoot(&caption, &view->game->tower);
    if (caption.length > 0)
        view->caption = sheet_end(&sitting->sheet, &caption);
}

static void fill_play(struct sitting *sitting)
{
    struct view *view = &sitting->view;
    const struct intention *intention = &sitting->intention;

    if (view->focus == FOCUS_LOOK)
        view->cursor = intention->cursor;
    if (view->focus == FOCUS_PREVIEW && intention->has_preview)
        view->preview = &intention->preview;
    fill_prospects(sitting);
    fill_waiting(sitting);
    fill_caption(sitting);
}

static void fill_board(struct sitting *sitting)
{
    struct view *view = &sitting->view;
    const struct replay *replay = sitting->replay;

    view->game = replay != NULL ? replay_game(replay) : sitting_game(sitting);
    view->standing = game_standing(view->game);
    view->cursor = view->standing.player;
    view->focus = focus_of(sitting);
    fill_heading(sitting, replay != NULL ? replay_recording(replay) : run_recording(sitting->run));
    if (replay != NULL) {
        replay_fill(sitting, &sitting->replay_status);
        view->replay = &sitting->replay_status;
        fill_waiting(sitting);
    } else if (view->focus == FOCUS_ENDED) {
        ending_fill(sitting, &sitting->ending);
        view->ending = &sitting->ending;
    } else {
        fill_play(sitting);
    }
    controls_fill(sitting);
}

const struct view *sitting_view(struct sitting *sitting)
{
    struct view *view = &sitting->view;

    if (!sitting->stale)
        return view;
    sheet_clear(&sitting->sheet);
    *view = (struct view){
        .settings = sitting->settings,
        .last_turn = &sitting->last_turn,
        .messages = &sitting->window.shown,
        .run = "",
        .seed = "",
        .tags = "",
        .stage = "",
        .help_key = controls_key(sitting, COMMAND_HELP),
        .hints = {"", "", ""},
        .panel_serial = sitting->stack.serial,
    };
    if (sitting->run != NULL || sitting->replay != NULL)
        fill_board(sitting);
    view->panel = stack_fill(sitting);
    sitting->stale = false;
    return view;
}
