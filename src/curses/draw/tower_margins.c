#include <inttypes.h>

#include "curses/draw/faces.h"
#include "curses/draw/margins.h"
#include "curses/draw/notes.h"
#include "engine/tower/marks.h"
#include "engine/tower/rooms.h"
#include "words/tower/names.h"

enum {
    ROOMY_HEIGHT = 22,
    HEALTH_BAR_WIDTH = 8,
};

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
    note_blank_line(notes);
}

/* The enemy's face as the board's smaller tiles show it, so that the list is also a legend. */
static void note_enemy(struct notes *notes, const struct tower *tower, const struct enemy *enemy,
                       bool with_name)
{
    const struct spot spot = {.actor = (uint8_t)(THING_WANDERER + enemy->kind),
                              .hp = enemy->hp,
                              .states = enemy->elite ? STATE_ELITE : 0};
    struct notes beside = notes_beside(notes, &spot);
    struct text intent = TEXT_OF_SIZE(NOTE_BYTES);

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
    notes_resume(notes, &beside);
}

static void note_enemies(struct notes *notes, const struct tower *tower)
{
    const bool with_names = 2 * tower->foes + 2 <= notes->rest.height;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        if (enemy_present(&tower->enemies[id]))
            note_enemy(notes, tower, &tower->enemies[id], with_names);
    }
}

/* Only a colon tells a later blow from one that is due, so it is explained while there is one. */
static void note_later_blow(struct notes *notes, const struct tower *tower)
{
    struct marks marks;

    tower_marks(tower, &marks);
    for (const struct mark *mark = marks.list; mark < marks.list + marks.count; mark++) {
        if (mark->turns <= 1 || mark->damage == 0)
            continue;

        const struct spot spot = {.ground = GROUND_FLOOR,
                                  .sign = SIGN_BOLT,
                                  .damage = mark->damage,
                                  .turns = mark->turns};
        struct notes beside = notes_beside(notes, &spot);

        note(&beside, INK_QUIET, "hit later");
        notes_resume(notes, &beside);
        return;
    }
}

static void note_item(struct notes *notes, const struct tower *tower, const struct item *item)
{
    const struct spot spot = spot_of_item(tower, item);
    struct notes beside = notes_beside(notes, &spot);
    struct text name = TEXT_OF_SIZE(NOTE_BYTES);

    tower_add_item(&name, tower, item);
    note(&beside, point_equal(item->at, tower->player) ? INK_TITLE : INK_TEXT, "%s", name.bytes);
    notes_resume(notes, &beside);
    note_blank_line(notes);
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
        note_blank_line(&notes);
    }
    note_verbs(&notes, tower);
    note_room(&notes, tower);
    note_blank_line(&notes);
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
    note_blank_line(&notes);
    note_later_blow(&notes, tower);
}

/* A second cell holds one digit, and gives way to the letter of a state. */
static bool board_omits_health(const struct tower *tower, const struct screen_layout *layout)
{
    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *enemy = &tower->enemies[id];

        if (enemy_present(enemy) &&
            (enemy->intent == INTENT_STUNNED || tower_regrows_in(tower, enemy) == 1))
            return true;
    }
    return layout->tile_width == 1 || tower->plan.role == ROOM_BOSS;
}

/* In the board's reading order. */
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
    if (board_omits_health(tower, layout))
        note_health(&notes, tower);
    note_build(&notes, tower);
    easel_add_command(easel, box, COMMAND_BUILD);
}
