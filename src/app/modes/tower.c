#include <inttypes.h>

#include "app/modes/hooks.h"
#include "engine/array.h"
#include "present/presenter.h"
#include "present/tower/words.h"
#include "view/summary.h"

enum {
    TIPS_MAX = 64,
};

static struct counter_name tip_name(uint32_t tip)
{
    struct counter_name name;

    snprintf(name.text, sizeof name.text, "tip.tower.%" PRIu32, tip);
    return name;
}

static bool is_sight(const struct game *game, struct point at)
{
    return tower_enemy_at(&game->tower, at) != NO_ENEMY || tower_item_at(&game->tower, at) != NULL;
}

static struct bounds bounds(const struct game *game)
{
    return game->tower.bounds;
}

static bool stands_on(const struct game *game, enum destination destination)
{
    const struct item *item = tower_item_at(&game->tower, game->tower.player);

    return item != NULL && (item->kind == ITEM_DOOR) == (destination == DESTINATION_EXIT);
}

static void describe_underfoot(struct text *text, const struct game *game)
{
    const struct item *item = tower_item_at(&game->tower, game->tower.player);

    if (item != NULL)
        tower_describe_item(text, &game->tower, item);
}

static void describe_aim(struct text *text, const struct game *game)
{
    tower_describe_aim(text, &game->tower);
}

static void open_run(struct progress *progress, const struct game *game)
{
    unlocks_note_discoveries(&progress->profile, &game->tower);
    progress->best_unbroken = profile_get(&progress->profile, BEST_TOWER_ROOMS) > 0;
    for (uint32_t tip = 0; tip < TIPS_MAX; tip++)
        if (profile_get(&progress->profile, tip_name(tip).text) > 0)
            progress->taught |= UINT64_C(1) << tip;
}

static void note_turn(struct progress *progress, struct ui *ui, const struct recording *recording)
{
    const struct tower *tower = &recording->game.tower;
    const struct tower *before = &ui->last_turn.before.tower;
    struct fault unused;

    if (before->enemies_met != tower->enemies_met ||
        !relic_set_equal(&before->relics_met, &tower->relics_met))
        unlocks_note_discoveries(&progress->profile, tower);
    if (recording->header.origin != ORIGIN_PRACTICE)
        progress_note_unlocks(progress, ui, tower);
    if (tower->rooms_cleared != before->rooms_cleared &&
        progress_raise_best(progress, recording, BEST_TOWER_ROOMS, tower->rooms_cleared) &&
        progress->best_unbroken) {
        ui_note(ui, TONE_GOOD, "Personal best: %u rooms cleared", tower->rooms_cleared);
        progress->best_unbroken = false;
    }
    /* An ended run is never resumed to earn its unlocks again, so they are saved at once. */
    if (tower->status != STATUS_PLAYING)
        profile_save(&progress->profile, progress->store, &unused);
}

static void give_tip(struct progress *progress, struct ui *ui, const struct game *game)
{
    const struct tower_keys keys = {
        .dash = ui_key(ui, COMMAND_DASH),
        .charge = ui_key(ui, COMMAND_CHARGE),
        .slam = ui_key(ui, COMMAND_SLAM),
        .wait = ui_key(ui, COMMAND_WAIT),
        .take = ui_key(ui, COMMAND_TAKE),
        .use = ui_key(ui, COMMAND_USE),
        .look = ui_key(ui, COMMAND_LOOK),
        .travel = ui_key(ui, COMMAND_TRAVEL),
    };
    const uint64_t known = progress->taught;
    struct text text = TEXT_OF_SIZE(MESSAGE_BYTES);

    if (!tower_add_tip(&text, &game->tower, &keys, &progress->taught))
        return;
    ui_warn(ui, TONE_STRONG, "%s", text.bytes);
    for (uint32_t tip = 0; tip < TIPS_MAX; tip++)
        if (((progress->taught & ~known) >> tip & 1U) != 0)
            profile_raise(&progress->profile, tip_name(tip).text, 1);
}

static void add_verbs(struct panel_builder *builder, const struct game *game)
{
    static const struct {
        const char *name;
        enum action action;
    } verbs[] = {
        {"Light attack", ACTION_UP}, {"Dash", ACTION_DASH_UP}, {"Charge", ACTION_CHARGE},
        {"Slam", ACTION_SLAM},       {"Wait", ACTION_WAIT},
    };

    builder_heading(builder, "What you can do");
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        struct text *text = builder_paragraph(builder);

        text_add(text, "%s: ", verbs[i].name);
        tower_describe_action(text, &game->tower, verbs[i].action);
    }
    if (tower_has_tools(tower_rules_of(&game->tower)))
        tower_describe_action(builder_paragraph(builder), &game->tower, ACTION_USE_UP);
}

static void add_perk(void *builder, const struct perk *perk, uint32_t count)
{
    const char *name;

    summary_perk(builder_write(builder, &name), perk, count);
    tower_describe_perk(builder_entry(builder, name), perk);
}

static void add_build(struct panel_builder *builder, const struct game *game)
{
    const struct tower *tower = &game->tower;
    const struct tower_rules *rules = tower_rules_of(tower);

    tower_describe_room(builder_paragraph(builder), tower);
    builder_heading(builder, "Build");
    summary_each_perk(tower, add_perk, builder);
    if (tower->layout.rung > RUNG_GROUND)
        builder_heading(builder, "Ladder");
    for (enum rung rung = RUNG_GROUND + 1; rung <= tower->layout.rung; rung++)
        tower_describe_rung(builder_entry(builder, tower_rung_name(rules, rung)), rules, rung);
}

static void add_totals(struct panel_builder *builder, const struct run_totals *totals)
{
    builder_fact(builder, "Wins",
                 builder_print(builder, "%" PRIu64 " (%" PRIu64 "%%)", totals->wins,
                               totals->wins * 100 / totals->runs));
    builder_count(builder, "Longest streak", totals->longest_streak);
    builder_count(builder, "Rooms cleared", totals->passed);
    if (totals->causes[0].count > 0)
        builder_heading(builder, "Deaths in the tower");
    for (size_t i = 0; i < CAUSES_MAX && totals->causes[i].count > 0; i++)
        builder_text(builder, builder_print(builder, "%" PRIu64 " %s", totals->causes[i].count,
                                            builder_escape(builder, totals->causes[i].text)));
    builder_heading(builder, "Runs by rooms cleared");
}

/* A score may be of rules that this version lacks, so its kit is named from the latest. */
static void score_cell(struct text *text, const struct score *score, size_t column)
{
    const struct setup *setup = &score->header.setup;
    const uint32_t numbers[] = {score->passed, setup->rung, score->turns};

    if (column < COUNT_OF(numbers))
        text_add(text, "%" PRIu32, numbers[column]);
    else if (setup->kit < KIT_COUNT)
        text_add(text, "%s", latest_tower_rules()->kits[setup->kit].name);
}

static const char *best(struct panel_builder *builder, const struct score *score)
{
    return builder_print(builder, "%" PRIu32 " room%s", score->passed, words_plural(score->passed));
}

static const struct board_style *board_style(struct board_key key)
{
    static const struct board_style style = {{"Rooms", "Rung", "Turns", "Kit"}, score_cell, best};

    (void)key;
    return &style;
}

const struct mode_hooks tower_hooks = {
    .is_sight = is_sight,
    .bounds = bounds,
    .stands_on = stands_on,
    .describe_aim = describe_aim,
    .describe_underfoot = describe_underfoot,
    .open_run = open_run,
    .note_turn = note_turn,
    .give_tip = give_tip,
    .how_to_play = "Climb three floors and defeat the boss. Every attack is marked "
                   "at least a turn ahead: get off the mark, or stop its maker.",
    .add_verbs = add_verbs,
    .add_build = add_build,
    .add_totals = add_totals,
    .board_style = board_style,
};
