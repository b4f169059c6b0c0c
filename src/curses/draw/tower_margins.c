#include <inttypes.h>
#include <stdarg.h>

#include "curses/draw/faces.h"
#include "curses/draw/hud.h"
#include "curses/draw/margins.h"
#include "curses/draw/writing.h"
#include "engine/tower/rooms.h"
#include "words/tower/names.h"

enum {
    NOTE_BYTES = 96,
    ROOMY_HEIGHT = 22,
    HEALTH_BAR_WIDTH = 8,
};

/* Notes go down a margin, a line each, or along the rows of the status. Late ones may not fit. */
struct notes {
    struct easel *easel;
    struct box rest;
    bool along;
    int32_t column;
};

static void note_along(struct notes *notes, struct pen pen, const char *text)
{
    const int32_t width = writing_width(notes->easel, text);

    if (notes->column > 0 && notes->column + width > notes->rest.width) {
        notes->rest = box_below(notes->rest, 1);
        notes->column = 0;
    }
    if (notes->rest.height > 0)
        write_line(notes->easel,
                   (struct box){notes->rest.x + notes->column, notes->rest.y, notes->rest.width, 1},
                   ALIGN_LEFT, pen, text);
    notes->column += width + 2;
}

static void note(struct notes *notes, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);

static void note(struct notes *notes, enum ink ink, const char *format, ...)
{
    const struct pen pen = pen_of(notes->easel, ink, INK_BACKDROP);
    struct text text = TEXT_OF_SIZE(NOTE_BYTES);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    if (notes->along)
        note_along(notes, pen, text.bytes);
    else
        notes->rest = box_below(
            notes->rest, write_wrapped(notes->easel, notes->rest, 0, ALIGN_LEFT, pen, text.bytes));
}

static void skip_line(struct notes *notes)
{
    notes->rest = box_below(notes->rest, 1);
}

static void note_gauge(struct notes *notes, enum ink ink, const char *name, uint32_t full,
                       uint32_t count)
{
    const bool ascii = notes->easel->ascii;
    struct text gauge = TEXT_OF_SIZE(NOTE_BYTES);

    add_gauge(&gauge, full, count, ascii ? "#" : "■", ascii ? "-" : "□");
    note(notes, ink, "%s%s", name, gauge.bytes);
}

static void note_verbs(struct notes *notes, const struct tower *tower)
{
    if (tower->dash_wait == 0)
        note(notes, INK_KEY, "Dash ready");
    else
        note(notes, INK_QUIET, "Dash in %d", tower->dash_wait);
    note_gauge(notes, tower->charge > 0 ? INK_TITLE : INK_QUIET, "Charge ", tower->charge,
               tower->traits[TRAIT_CHARGE_LEVELS]);
}

static void note_room(struct notes *notes, const struct tower *tower)
{
    if (tower->ward > 0)
        note(notes, INK_GOOD, "Ward %d", tower->ward);
    if (tower->plan.role == ROOM_BOSS)
        note(notes, INK_TEXT, "Phase %d/%d", tower->warden.phase + 1, WARDEN_PHASES);
    if (tower_bonus_turns_left(tower) > 0)
        note(notes, INK_TEXT, "Bonus %" PRIu32 " left", tower_bonus_turns_left(tower));
}

static void note_build(struct notes *notes, const struct tower *tower)
{
    const struct tower_rules *rules = tower_rules_of(tower);

    for (enum relic relic = 0; relic < RELIC_COUNT; relic++) {
        if (tower_holds(tower, relic))
            note(notes, INK_RELIC, "%s", rules->relics[relic].name);
    }
    for (enum upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        if (tower->upgrades[upgrade] > 1)
            note(notes, INK_QUIET, "%s ×%d", rules->upgrades[upgrade].name,
                 tower->upgrades[upgrade]);
        else if (tower->upgrades[upgrade] == 1)
            note(notes, INK_QUIET, "%s", rules->upgrades[upgrade].name);
    }
}

static uint32_t waiting_cost(const struct events *events)
{
    uint32_t cost = 0;

    for (uint32_t i = 0; i < events->count; i++)
        cost += events->list[i].kind == EVENT_PLAYER_HURT ? events->list[i].amount : 0;
    return cost;
}

/* NULL, or what a wait would use up in place of HP. */
static const char *waiting_loss(const struct events *events)
{
    for (uint32_t i = 0; i < events->count; i++) {
        if (events->list[i].kind == EVENT_SURVIVED)
            return "spends a life";
        if (events->list[i].kind == EVENT_WARDED)
            return "loses a ward";
    }
    return NULL;
}

static void note_waiting(struct notes *notes, const struct events *events)
{
    const uint32_t cost = waiting_cost(events);
    const char *loss = waiting_loss(events);

    note(notes, INK_TITLE, "Wait here:");
    if (cost > 0)
        note(notes, INK_BAD, "−%" PRIu32 " HP", cost);
    if (loss != NULL)
        note(notes, INK_BAD, "%s", loss);
    else if (cost == 0)
        note(notes, INK_GOOD, "safe");
    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        if (event->kind == EVENT_PLAYER_HURT)
            note(notes, INK_TEXT, "%s %" PRIu32, tower_subject_name(event->subject), event->amount);
    }
    skip_line(notes);
}

/* The enemy's face as the board's smaller tiles show it, so that the list is also a legend. */
static void note_enemy(struct notes *notes, const struct tower *tower, const struct enemy *enemy,
                       bool with_name)
{
    struct easel *easel = notes->easel;
    const struct spot spot = {.actor = (uint8_t)(THING_WANDERER + enemy->kind),
                              .hp = enemy->hp,
                              .states = enemy->elite ? STATE_ELITE : 0};
    const struct face face = face_of_spot(easel, &spot, (struct face){0});
    struct text intent = TEXT_OF_SIZE(NOTE_BYTES);
    struct notes beside = *notes;

    if (notes->rest.height <= 0)
        return;
    paint_cell(easel, notes->rest.x, notes->rest.y, face.left);
    paint_cell(easel, notes->rest.x + 1, notes->rest.y, face.right);
    beside.rest.x += 3;
    beside.rest.width -= 3;
    tower_add_intent(&intent, tower, enemy);
    if (with_name)
        note(&beside, INK_TEXT, "%s", tower_subject_name(enemy_subject(enemy)));
    if (enemy->kind == ENEMY_WARDEN) {
        const uint32_t most = tower_enemy_max_hp(tower, enemy);

        note(&beside, INK_TEXT, "%d/%" PRIu32 " HP", enemy->hp, most);
        note_gauge(&beside, INK_HEART, "",
                   (enemy->hp * (uint32_t)HEALTH_BAR_WIDTH + most - 1) / most, HEALTH_BAR_WIDTH);
    }
    note(&beside, enemy->intent == INTENT_MARKING ? INK_BAD : INK_QUIET, "%s", intent.bytes);
    if (tower_regrows_in(tower, enemy) > 0)
        note(&beside, INK_GOOD, "+1 in %" PRIu32, tower_regrows_in(tower, enemy));
    notes->rest = box_below(notes->rest, beside.rest.y - notes->rest.y);
}

static void note_enemies(struct notes *notes, const struct tower *tower)
{
    const bool with_names = 2 * tower->foes + 2 <= notes->rest.height;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (enemy_present(&tower->enemies[id]))
            note_enemy(notes, tower, &tower->enemies[id], with_names);
    }
}

static void note_item(struct notes *notes, const struct tower *tower, const struct item *item)
{
    struct text name = TEXT_OF_SIZE(NOTE_BYTES);

    tower_add_item(&name, tower, item);
    note(notes, point_equal(item->at, tower->player) ? INK_TITLE : INK_TEXT, "%s", name.bytes);
    skip_line(notes);
}

/* The doors, or else the rest, from left to right as they stand in the room. */
static void note_items(struct notes *notes, const struct tower *tower, bool doors)
{
    for (int32_t x = 0; x < GRID_WIDTH; x++) {
        for (const struct item *item = tower->items; item < tower->items + TOWER_ITEMS_MAX;
             item++) {
            if (item->at.x == x && tower_item_shown(tower, item) &&
                (item->kind == ITEM_DOOR) == doors)
                note_item(notes, tower, item);
        }
    }
}

void draw_tower_margins(struct easel *easel, const struct view *view, struct box left,
                        struct box right)
{
    const struct tower *tower = &game_on_show(view)->tower;
    struct notes notes = {.easel = easel, .rest = left};

    notes.rest.width++;
    if (left.height >= ROOMY_HEIGHT) {
        note(&notes, INK_TITLE, "%s", tower_floor_name(tower->plan.place.floor));
        note(&notes, INK_TEXT, "%s", tower_rooms[tower->room].name);
        skip_line(&notes);
    }
    note_verbs(&notes, tower);
    note_room(&notes, tower);
    skip_line(&notes);
    if (tower->relics != 0)
        note(&notes, INK_TITLE, "Relics");
    note_build(&notes, tower);
    easel_add_command(easel, left, COMMAND_BUILD);

    notes.rest = right;
    notes.rest.width++;
    if (!tower_fighting(tower)) {
        note_items(&notes, tower, false);
        note_items(&notes, tower, true);
        return;
    }
    if (view->if_waiting != NULL && view->preview == NULL)
        note_waiting(&notes, view->if_waiting);
    note_enemies(&notes, tower);
}

/* One cell a tile has no room for HP, so the status lists it, in the board's reading order. */
static void note_health(struct notes *notes, const struct tower *tower)
{
    for (struct point at = tower->bounds.least; at.y <= tower->bounds.most.y; at.y++) {
        for (at.x = tower->bounds.least.x; at.x <= tower->bounds.most.x; at.x++) {
            const uint32_t id = tower_enemy_at(tower, at);

            if (id == NO_ENEMY)
                continue;

            const struct enemy *enemy = &tower->enemies[id];
            const enum thing thing = THING_WANDERER + enemy->kind;
            const uint16_t letter = glyph_of_thing(notes->easel, thing);

            if (enemy->kind == ENEMY_WARDEN)
                note(notes, INK_TEXT, "Warden %d", enemy->hp);
            else
                note(notes, INK_TEXT, "%c%d%s", enemy->elite ? letter - 'a' + 'A' : letter,
                     enemy->hp, tower_regrows_in(tower, enemy) == 1 ? "+" : "");
            notes->column--;
        }
    }
    notes->column += tower_fighting(tower);
}

void draw_tower_status(struct easel *easel, const struct view *view,
                       const struct screen_layout *layout)
{
    const struct box box = layout->status;
    const struct tower *tower = &game_on_show(view)->tower;
    const uint32_t cost = view->if_waiting == NULL ? 0 : waiting_cost(view->if_waiting);
    struct notes notes = {easel, box_inset(box, box.width >= NARROW_BELOW ? 2 : 0, 0), true, 0};

    note_verbs(&notes, tower);
    if (cost > 0)
        note(&notes, INK_BAD, "Wait −%" PRIu32, cost);
    else if (view->if_waiting != NULL && waiting_loss(view->if_waiting) != NULL)
        note(&notes, INK_BAD, "Wait %s", waiting_loss(view->if_waiting));
    note_room(&notes, tower);
    if (layout->tile_width == 1 || tower->plan.role == ROOM_BOSS)
        note_health(&notes, tower);
    note_build(&notes, tower);
    easel_add_command(easel, box, COMMAND_BUILD);
}
