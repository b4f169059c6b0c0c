#include <inttypes.h>

#include "app/modes/hooks.h"
#include "engine/array.h"
#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"
#include "present/crypt/rows.h"
#include "present/presenter.h"
#include "store/unlocks_crypt.h"

static bool is_sight(const struct game *game, struct point at)
{
    return crypt_wraith_at(&game->crypt, at) || point_equal(game->crypt.gate, at) ||
           crypt_item_at(&game->crypt, at) != CRYPT_ITEM_NONE ||
           crypt_terrain_name(&game->crypt, at) != NULL;
}

static struct bounds bounds(const struct game *game)
{
    (void)game;
    return (struct bounds){point_at(0, 0), point_at(GRID_WIDTH - 1, GRID_HEIGHT - 1)};
}

static void judge_floor(struct progress *progress, struct ui *ui, const struct recording *recording,
                        const struct event *gate)
{
    const struct crypt *passed = &ui->last_turn.before.crypt;
    const bool in_par = (gate->detail >> FEAT_IN_PAR & 1U) != 0;
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);
    const char *separator = ": ";

    text_add(&text, "Floor %" PRIu32 " in %" PRIu32 " turn%s, ", passed->floor, gate->amount,
             words_plural(gate->amount));
    /* Par is for leaving unhurt, so a hurt player may well be under it. */
    if ((gate->detail >> FEAT_UNHURT & 1U) != 0)
        text_add(&text, "par %" PRIu32, passed->deal.par);
    else
        text_add(&text, "hurt on the way");
    for (enum crypt_feat feat = 0; feat < FEAT_COUNT; feat++) {
        if ((gate->detail >> feat & 1U) != 0 && !(in_par && feat == FEAT_UNHURT)) {
            text_add(&text, "%s%s", separator, words_feat(feat));
            separator = ", ";
        }
    }
    ui_note(ui, in_par ? TONE_GOOD : TONE_PLAIN, "%s", text.bytes);
    if (progress_raise_best(progress, recording, BEST_CRYPT_FLOOR, passed->floor + 1) &&
        progress->best_unbroken) {
        ui_note(ui, TONE_GOOD, "Personal best: floor %" PRIu32, passed->floor + 1);
        progress->best_unbroken = false;
    }
}

static void open_run(struct progress *progress, const struct game *game)
{
    (void)game;
    progress->best_unbroken = profile_get(&progress->profile, BEST_CRYPT_FLOOR) > 0;
}

static bool introduce(struct progress *progress, struct ui *ui, const char *key,
                      const char *introduction)
{
    if (!profile_raise(&progress->profile, counter_named("tip.crypt", key).text, 1))
        return false;
    ui_warn(ui, TONE_STRONG, "%s", introduction);
    return true;
}

/* Says whether the floor has anything that is yet to be introduced. */
static bool introduce_novelty(struct progress *progress, struct ui *ui, const struct crypt *crypt)
{
    const char *const features[] = {crypt->terrain != NULL ? crypt->terrain->key : NULL,
                                    crypt_has_item(crypt, CRYPT_ITEM_SHRINE) ? "shrine" : NULL};

    for (uint8_t kind = WRAITH_COMMON + 1; kind < crypt->rules->wraith_kinds; kind++) {
        const struct wraith_class *const class = crypt->rules->wraiths[kind].class;

        if (crypt_has_kind(crypt, kind) &&
            introduce(progress, ui, class->key, wraith_row(class->subject)->introduction))
            return true;
    }
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (features[i] != NULL &&
            introduce(progress, ui, features[i], feature_row(features[i])->introduction))
            return true;
    }
    return false;
}

static void note_turn(struct progress *progress, struct ui *ui, const struct recording *recording)
{
    const struct events *events = &ui->last_turn.events;

    for (uint32_t i = 0; i < events->count; i++)
        if (events->list[i].kind == EVENT_GATE)
            judge_floor(progress, ui, recording, &events->list[i]);
    if (recording->game.crypt.floor_turn <= 1)
        unlocks_note_floor(&progress->profile, &recording->game.crypt);
}

/* The wait is explained when it would help: a wraith is 2 away, and a wait would bring it in. */
static bool would_profit_by_waiting(const struct game *game)
{
    const struct crypt *const crypt = &game->crypt;

    for (uint32_t id = 0; id < crypt->wraith_count; id++) {
        if (crypt->wraiths[id].kind == WRAITH_COMMON && wraith_is_alive(&crypt->wraiths[id]) &&
            point_distance(crypt->wraiths[id].at, crypt->player) == 2) {
            const struct outcome outcome = game_try(game, ACTION_WAIT);

            return outcome.refusal == REFUSAL_NONE && outcome.damage == 0;
        }
    }
    return false;
}

/* At most one a turn, so that each can be read. */
static void give_tip(struct progress *progress, struct ui *ui, const struct game *game)
{
    const struct events *events = &ui->last_turn.events;

    /* On a screen, an introduction waits for a floor's first move, or the arrival would hide it. */
    if ((game->crypt.floor_turn > 0 || !ui->medium.draws) &&
        introduce_novelty(progress, ui, &game->crypt))
        return;
    if (events->count > 0 && events->list[events->count - 1].kind == EVENT_PLAYER_HURT &&
        profile_raise(&progress->profile, "tip.claw", 1))
        ui_warn(ui, TONE_STRONG, "Let a wraith step next to you, then strike");
    else if (would_profit_by_waiting(game) &&
             profile_raise(&progress->profile, "tip.crypt.wait", 1))
        ui_warn(ui, TONE_STRONG, "Gold buys time: %s%s%s waits a turn, and each wait costs more",
                ui->medium.has_keys ? "\"" : "", ui_key(ui, COMMAND_WAIT),
                ui->medium.has_keys ? "\"" : "");
}

static void add_build(struct panel_builder *builder, const struct game *game)
{
    builder_heading(builder, "Floors passed");
    for (enum crypt_feat feat = 0; feat < FEAT_COUNT; feat++)
        builder_count(builder, words_feat(feat), game->crypt.feats[feat]);
}

static void add_totals(struct panel_builder *builder, const struct run_totals *totals)
{
    const uint64_t feats[FEAT_COUNT] = {[FEAT_IN_PAR] = totals->in_par,
                                        [FEAT_UNHURT] = totals->unhurt,
                                        [FEAT_NO_STRIKE] = totals->no_strike,
                                        [FEAT_ALL_GOLD] = totals->all_gold};

    builder_count(builder, "Deepest floor", totals->most_passed + 1);
    builder_count(builder, "Gold", totals->gold);
    builder_heading(builder, "Crypt floors passed");
    builder_fact(builder, "in all",
                 builder_print(builder, "%" PRIu64 ", in %" PRIu64 " turns (par %" PRIu64 ")",
                               totals->passed, totals->par_turns, totals->par));
    for (enum crypt_feat feat = 0; feat < FEAT_COUNT; feat++)
        builder_count(builder, words_feat(feat), feats[feat]);
    builder_heading(builder, "Runs by floors passed");
}

static void score_cell(struct text *text, const struct score *score, size_t column)
{
    const uint32_t cells[MODE_COLUMNS] = {score->floor, score->gold, score->turns,
                                          score->feats[FEAT_IN_PAR]};

    text_add(text, "%" PRIu32, cells[column]);
}

static const char *best(struct panel_builder *builder, const struct score *score)
{
    return builder_print(builder, "floor %" PRIu32 ", %" PRIu32 " gold", score->floor, score->gold);
}

static void daily_cell(struct text *text, const struct score *score, size_t column)
{
    const int64_t over_par = (int64_t)score->par_turns - score->par;
    const int64_t cells[MODE_COLUMNS] = {score->passed, score->hp_lost, over_par, score->turns};

    if (cells[column] == UNRECORDED)
        text_add(text, "-");
    else
        text_add(text, "%" PRId64, cells[column]);
}

static const char *daily_best(struct panel_builder *builder, const struct score *score)
{
    return builder_print(builder, "%" PRIu32 " floor%s, %s", score->passed,
                         words_plural(score->passed), score->hp_lost == 0 ? "unhurt" : "hurt");
}

static const struct board_style *board_style(struct board_key key)
{
    static const struct board_style by_gold = {
        {"Floor", "Gold", "Turns", "In par"}, score_cell, best};
    static const struct board_style by_hearts = {
        {"Floors", "Hurt", "Over par", "Turns"}, daily_cell, daily_best};

    return crypt_ranks_by_hearts(key.rules, key.category) ? &by_hearts : &by_gold;
}

const struct mode_hooks crypt_hooks = {
    .is_sight = is_sight,
    .bounds = bounds,
    .open_run = open_run,
    .note_turn = note_turn,
    .give_tip = give_tip,
    .how_to_play = "Reach the golden gate. Let a wraith step next to you, then strike "
                   "by moving into it: step next to one, and it claws you first. A "
                   "move that would hurt is marked with its cost. From floor 3, gold "
                   "buys a wait. "
                   "Every floor can be left unhurt: par is the shortest such way.",
    .add_build = add_build,
    .add_totals = add_totals,
    .board_style = board_style,
};
