/* The tower's layout: one room, with the build to its left and the enemies to its right. */
#include <inttypes.h>

#include "engine/tower/marks.h"
#include "present/tower/rows.h"
#include "present/tower/words.h"
#include "render/board/board.h"
#include "render/board/faces.h"
#include "render/layout.h"
#include "render/widgets/widgets.h"
#include "view/summary.h"

enum {
    CLOCK_URGENT = 3,
    ROOMY_HEIGHT = 22,
};

static void note_status(struct note_area *notes, enum ink ink, const struct tower *tower,
                        void (*add)(struct text *text, const struct tower *tower))
{
    struct text status = TEXT_OF_SIZE(NOTE_BYTES);

    add(&status, tower);
    note(notes, ink, "%s", status.bytes);
}

static void note_abilities(struct note_area *notes, const struct tower *tower)
{
    if (tower->dash_wait == 0)
        note(notes, INK_KEY, "Dash ready");
    else
        note(notes, INK_QUIET, "Dash in %d", tower->dash_wait);
    note_gauge(notes, tower->charge > 0 ? INK_TITLE : INK_QUIET, "Charge ", tower->charge,
               tower->traits[TRAIT_CHARGE_LEVELS]);
    if (tower->tool != TOOL_NONE)
        note_status(notes, tower->tool_wait == 0 ? INK_KEY : INK_QUIET, tower,
                    tower_add_tool_status);
    if (tower->objective.status == OBJECTIVE_OPEN)
        note_status(notes, INK_RELIC, tower, tower_add_objective_status);
}

static void note_room(struct note_area *notes, const struct view *view, const struct tower *tower)
{
    const struct tower_rules *const rules = tower_rules_of(tower);
    const uint32_t clock = tower_clock_strikes_in(tower);

    if (tower->ward > 0)
        note(notes, INK_GOOD, "Ward %d", tower->ward);
    if (tower->plan.role == ROOM_BOSS)
        note(notes, INK_TEXT, "Phase %d/%d", tower->boss.phase + 1, BOSS_PHASES);
    if (tower_stagger_full(tower) > 0)
        note_gauge(notes, INK_TITLE, "Stagger ", tower->boss.stagger, tower_stagger_full(tower));
    if (!tower_fighting(tower) && tower->plan.role != ROOM_BOSS && rules->bosses.count > 1)
        note(notes, INK_TEXT, "Boss: %s", enemy_row(tower->summit)->name);
    if (clock > 0)
        note(notes, clock <= CLOCK_URGENT ? INK_BAD : INK_TEXT, "%s in %" PRIu32,
             tower_clock_name(tower), clock);
    else if (view->challenge == NULL && tower_bonus_turns_left(tower) > 0)
        note(notes, INK_TEXT, "Bonus %" PRIu32 " left", tower_bonus_turns_left(tower));
}

struct perk_note {
    const struct perk *perk;
    uint32_t count;
    enum ink ink;
};

static uint32_t list_perks(struct perk_note *list, const struct tower *tower)
{
    const struct tower_rules *rules = tower_rules_of(tower);
    uint32_t count = 0;

    for (uint32_t relic = 0; relic < rules->relic_count; relic++) {
        if (!tower_holds(tower, relic))
            continue;

        const bool spent = tower_relic_is_spent(tower, relic);

        list[count++] =
            (struct perk_note){&rules->relics[relic], !spent, spent ? INK_QUIET : INK_RELIC};
    }
    for (uint32_t upgrade = 0; upgrade < rules->upgrade_count; upgrade++) {
        if (tower->upgrades[upgrade] > 0)
            list[count++] =
                (struct perk_note){&rules->upgrades[upgrade], tower->upgrades[upgrade], INK_QUIET};
    }
    return count;
}

/* Where room runs out, a count of the rest ends the list. */
static void note_build(struct note_area *notes, const struct tower *tower)
{
    struct perk_note list[RELICS_MAX + UPGRADES_MAX];
    const uint32_t count = list_perks(list, tower);

    for (uint32_t at = 0; at < count; at++) {
        const uint32_t left = count - at;
        const char *const widest_more = left == 1 ? NULL : left < 10 ? "+9 more" : "+99 more";
        struct text name = TEXT_OF_SIZE(NOTE_BYTES);

        summary_perk(&name, list[at].perk, list[at].count);
        if (!notes_have_room(*notes, name.bytes, widest_more)) {
            note(notes, INK_RELIC, "+%" PRIu32 " more", left);
            return;
        }
        note(notes, list[at].ink, "%s", name.bytes);
    }
}

struct wait_cost {
    uint32_t hp;
    const char *loss; /* the dearest thing that is used up besides HP, or NULL */
    bool fatal;
};

/* `events` are those of a wait, or NULL. */
static struct wait_cost wait_cost_of(const struct events *events)
{
    struct wait_cost cost = {0};

    for (uint32_t i = 0; events != NULL && i < events->count; i++) {
        const struct event *event = &events->list[i];

        if (event->kind == EVENT_PLAYER_HURT)
            cost.hp += event->amount;
        else if (event->kind == EVENT_PLAYER_DIED)
            cost.fatal = true;
        else if (event->kind == EVENT_SURVIVED)
            cost.loss = "spends a life";
        else if (event->kind == EVENT_WARDED && cost.loss == NULL)
            cost.loss = "loses a ward";
    }
    return cost;
}

/* The blows that would land on the player's tile after the wait is over. */
static void find_later_blows(struct marks *marks, const struct tower *tower)
{
    uint32_t kept = 0;

    tower_marks(tower, marks);
    for (const struct mark *mark = marks->list; mark < marks->list + marks->count; mark++) {
        if (mark->turns > 1 && mark->damage > 0 && tile_set_has(&mark->tiles, tower->player))
            marks->list[kept++] = *mark;
    }
    marks->count = kept;
}

/* With "elite" before it, a later blow would not fit on a line of the margin. */
static const char *short_name(enum subject subject)
{
    return subject_is_tower_enemy(subject) ? enemy_row(subject_enemy_kind(subject))->name
                                           : tower_subject_name(subject);
}

static void note_waiting(struct note_area *notes, const struct tower *tower,
                         const struct events *events)
{
    const struct wait_cost cost = wait_cost_of(events);
    struct marks later;

    find_later_blows(&later, tower);
    note(notes, INK_TITLE, "Wait here:");
    if (cost.fatal)
        note_alarm(notes, "DEATH");
    if (cost.hp > 0)
        note(notes, INK_BAD, "−%" PRIu32 " HP", cost.hp);
    if (cost.loss != NULL)
        note(notes, INK_BAD, "%s", cost.loss);
    else if (cost.hp == 0 && later.count > 0)
        note(notes, INK_MESSAGE, "no hit yet");
    else if (cost.hp == 0)
        note(notes, INK_GOOD, "safe");
    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        if (event->kind == EVENT_PLAYER_HURT)
            note(notes, INK_TEXT, "%s %" PRIu32, tower_subject_name(event->subject), event->amount);
    }
    for (const struct mark *mark = later.list; mark < later.list + later.count; mark++)
        note(notes, INK_MESSAGE, "in %d: %s %d", mark->turns, short_name(mark->source),
             mark->damage);
    note_blank_line(notes);
}

static void draw_sides(struct draw_context *context, const struct view *view,
                       const struct screen_layout *layout)
{
    const struct box left = layout->left;
    const struct tower *tower = &game_on_show(view)->tower;
    struct note_area notes = {.context = context, .rest = left};

    notes.rest.width++;
    if (view->challenge == NULL && (left.height >= ROOMY_HEIGHT || layout->hud.height == 0)) {
        note(&notes, INK_TITLE, "%s", tower_floor_name(tower->plan.place.floor));
        note(&notes, INK_TEXT, "%s", tower_room(tower)->name);
        note_blank_line(&notes);
    }
    note_abilities(&notes, tower);
    note_room(&notes, view, tower);
    note_blank_line(&notes);
    if (!relic_set_is_empty(&tower->relics))
        note(&notes, INK_TITLE, "Relics");
    note_build(&notes, tower);
    context_add_command(context, left, COMMAND_BUILD);
    if (layout->hud.height == 0) {
        note_floors(&notes, view);
        note_recent_messages(&notes, view);
    }

    notes.rest = layout->right;
    notes.sprite_size = layout_has_sprites(layout) ? SPRITE_SMALL : 0;
    notes.rest.width++;
    if (!tower_fighting(tower)) {
        legend_of_items(&notes, tower);
        return;
    }
    if (view->if_waiting != NULL && view->preview == NULL)
        note_waiting(&notes, tower, view->if_waiting);
    legend_of_fight(&notes, tower);
}

/* A tile's second cell shows HP, but not above 9, nor while it shows a stun, ward or regrowth. */
static bool board_omits_health(const struct tower *tower, const struct screen_layout *layout)
{
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *enemy = &tower->enemies[id];

        if (enemy_present(enemy) &&
            (enemy->intent == INTENT_STUNNED || tower_is_warded(tower, enemy) ||
             tower_regrows_in(tower, enemy) == 1))
            return true;
    }
    return layout->tile.width == 1 || tower->plan.role == ROOM_BOSS;
}

/* Lists the enemies' HP from top left to bottom right. */
static void note_health(struct note_area *notes, const struct tower *tower)
{
    for (struct point at = tower->bounds.least; at.y <= tower->bounds.most.y; at.y++) {
        for (at.x = tower->bounds.least.x; at.x <= tower->bounds.most.x; at.x++) {
            const uint32_t id = tower_enemy_at(tower, at);

            if (id == NO_ENEMY || !point_equal(tower->enemies[id].at, at) ||
                !enemy_stands(&tower->enemies[id]))
                continue;

            const struct enemy *enemy = &tower->enemies[id];
            const uint16_t letter = glyph_of_look(notes->context, &enemy_row(enemy->kind)->look);

            if (tower_is_boss(tower_rules_of(tower), enemy->kind))
                note(notes, INK_TEXT, "%s %d", enemy_row(enemy->kind)->name, enemy->hp);
            else
                note(notes, INK_TEXT, "%c%d%s", enemy->elite ? letter - 'a' + 'A' : letter,
                     enemy->hp, tower_regrows_in(tower, enemy) == 1 ? "+" : "");
            notes->column--;
        }
    }
    notes->column += tower_fighting(tower);
}

static void draw_status(struct draw_context *context, const struct view *view,
                        const struct screen_layout *layout)
{
    const struct box box = layout->status;
    const struct tower *tower = &game_on_show(view)->tower;
    const struct wait_cost cost = wait_cost_of(view->if_waiting);
    struct note_area notes = {.context = context,
                              .rest = box_inset(box, box.width >= NARROW_BELOW ? 2 : 0, 0),
                              .in_rows = true};

    note_abilities(&notes, tower);
    if (cost.hp > 0 && cost.fatal)
        note_alarm(&notes, "Wait: DEATH");
    else if (cost.hp > 0)
        note(&notes, INK_BAD, "Wait −%" PRIu32, cost.hp);
    else if (cost.loss != NULL)
        note(&notes, INK_BAD, "Wait %s", cost.loss);
    note_room(&notes, view, tower);
    if (board_omits_health(tower, layout))
        note_health(&notes, tower);
    note_build(&notes, tower);
    context_add_command(context, box, COMMAND_BUILD);
}

static void draw_margins(struct draw_context *context, const struct view *view,
                         const struct screen_layout *layout, struct box message)
{
    (void)message;
    if (layout->left.width == 0)
        draw_status(context, view, layout);
    else
        draw_sides(context, view, layout);
}

static struct box current_room(const struct game *game)
{
    const struct bounds bounds = game->tower.bounds;

    return (struct box){bounds.least.x, bounds.least.y, bounds.most.x - bounds.least.x + 1,
                        bounds.most.y - bounds.least.y + 1};
}

static struct box largest_room(const struct game *game)
{
    const struct tower_rules *rules = tower_rules_of(&game->tower);
    struct box largest = {0};

    for (const struct room *room = rules->rooms; room < rules->rooms + rules->room_count; room++) {
        largest.width = greater(largest.width, room->width);
        largest.height = greater(largest.height, room->height);
    }
    return largest;
}

const struct mode_layout tower_layout = {
    .smallest_sprite = SPRITE_SMALL,
    .margin = 21,
    .status_rows = 2,
    .has_doors = true,
    .colours_by_floor = true,
    .room = current_room,
    .largest_room = largest_room,
    .draw_margins = draw_margins,
};

const struct mode_layout tower_lesson_layout = {
    .smallest_sprite = SPRITE_SMALL,
    .margin = MARGIN_NEVER,
    .status_rows = 1,
    .has_doors = true,
    .colours_by_floor = true,
    .room = current_room,
    .largest_room = lesson_stage,
    .draw_margins = draw_margins,
};
