#include "render/widgets/widgets.h"

#include <inttypes.h>
#include <string.h>

#include "engine/tower/marks.h"
#include "present/tower/rows.h"
#include "present/tower/words.h"

enum {
    HEALTH_BAR_WIDTH = 8,
    FIGHT_SPARE_LINES = 2,
    SPRITE_ENTRY_LINES = 3,
};

/* Enemies whose entries would read the same share one, with a count. */
struct legend_entry {
    const struct enemy *enemy;
    uint32_t count;
    uint32_t regrows_in;
    char intent[NOTE_BYTES];
};

static bool entries_alike(const struct legend_entry *one, const struct legend_entry *other)
{
    return one->enemy->kind == other->enemy->kind && one->enemy->hp == other->enemy->hp &&
           one->enemy->elite == other->enemy->elite && one->regrows_in == other->regrows_in &&
           strcmp(one->intent, other->intent) == 0;
}

static uint32_t gather_entries(struct legend_entry entries[TOWER_ENEMIES_MAX],
                               const struct tower *tower)
{
    uint32_t count = 0;

    for (uint32_t id = 0; id < tower->enemy_slots; id++) {
        const struct enemy *enemy = &tower->enemies[id];

        if (!enemy_present(enemy))
            continue;

        struct legend_entry *fresh = &entries[count];
        struct legend_entry *match = entries;

        *fresh =
            (struct legend_entry){.enemy = enemy, .regrows_in = tower_regrows_in(tower, enemy)};

        struct text intent = text_in(fresh->intent, sizeof fresh->intent);

        tower_add_intent(&intent, enemy);
        text_add(&intent, "%s", tower_is_warded(tower, enemy) ? ", warded" : "");
        while (match < fresh && !entries_alike(match, fresh))
            match++;
        match->count++;
        count += match == fresh;
    }
    return count;
}

static void note_health_bar(struct note_area *notes, const struct tower *tower,
                            const struct enemy *enemy)
{
    const uint32_t most = tower_enemy_max_hp(tower, enemy);

    note(notes, INK_TEXT, "%d/%" PRIu32 " HP", enemy->hp, most);
    note_gauge(notes, INK_HEART, "", (enemy->hp * (uint32_t)HEALTH_BAR_WIDTH + most - 1) / most,
               HEALTH_BAR_WIDTH);
}

static void note_entry(struct note_area *notes, const struct tower *tower,
                       const struct legend_entry *entry, bool with_name)
{
    const struct enemy *enemy = entry->enemy;
    struct scene_tile tile = tile_of_enemy(enemy);

    /* The board hides a stunned enemy's HP, so it is shown here. */
    tile.states &= (uint16_t)~STATE_STUNNED;

    struct note_area beside = notes_beside(notes, &tile);
    struct text times = TEXT_OF_SIZE(16);

    if (entry->count > 1)
        text_add(&times, " ×%" PRIu32, entry->count);
    if (with_name)
        note(&beside, INK_TEXT, "%s", tower_subject_name(enemy_subject(enemy)));
    if (tower_is_boss(tower_rules_of(tower), enemy->kind))
        note_health_bar(&beside, tower, enemy);
    note(&beside, enemy->intent == INTENT_MARKING ? INK_BAD : INK_QUIET, "%s%s", entry->intent,
         times.bytes);
    if (entry->regrows_in > 0)
        note(&beside, INK_GOOD, "+1 in %" PRIu32, entry->regrows_in);
    notes_resume(notes, &beside);
}

static void note_sign(struct note_area *notes, struct scene_tile tile, const char *meaning)
{
    tile.ground = GROUND_FLOOR;

    struct note_area beside = notes_beside(notes, &tile);

    note(&beside, INK_QUIET, "%s", meaning);
    notes_resume(notes, &beside);
}

static void note_signs(struct note_area *notes, const struct tower *tower)
{
    bool later = false, arrival = false, pillar = false, shield = false, link = false;
    struct marks marks;

    tower_marks(tower, &marks);
    for (const struct mark *mark = marks.list; mark < marks.list + marks.count; mark++) {
        later = later || (mark->turns > 1 && mark->damage > 0);
        arrival = arrival || mark->kind == MARK_ARRIVAL || mark->kind == MARK_HATCH;
        shield = shield || mark->kind == MARK_SHIELD;
        link = link || mark->kind == MARK_LINK;
        pillar = pillar || mark->kind == MARK_PILLAR;
    }
    if (later)
        note_sign(notes, (struct scene_tile){.sign = SIGN_BOLT, .damage = 1, .turns = 2},
                  "hit in 2 turns");
    if (arrival)
        note_sign(notes, (struct scene_tile){.sign = SIGN_ARRIVAL}, "enemy arrives");
    if (pillar)
        note_sign(notes, (struct scene_tile){.sign = SIGN_PILLAR}, "pillar rises");
    if (shield)
        note_sign(notes, (struct scene_tile){.sign = SIGN_SHIELD}, "shield side");
    if (link)
        note_sign(notes, (struct scene_tile){.sign = SIGN_LINK}, "ward, its link");
}

static void note_fixtures(struct note_area *notes, const struct tower *tower)
{
    const struct object_row *last = NULL;

    for (uint32_t index = 0; index < TOWER_FIXTURES; index++) {
        const struct object_row *const row = tower_fixture(tower, index).row;

        if (row == NULL || row == last)
            continue;
        note_sign(notes, (struct scene_tile){.item = row->look}, row->name);
        last = row;
    }
    if (tower_objective_is(tower, OBJECTIVE_LANTERN))
        note_sign(notes, (struct scene_tile){.sign = SIGN_PATH}, "its reach");
    if (tower_objective_is(tower, OBJECTIVE_COLLAPSE))
        note_sign(notes, (struct scene_tile){.sign = SIGN_PIT}, "floor falls");
}

void legend_of_fight(struct note_area *notes, const struct tower *tower)
{
    struct legend_entry entries[TOWER_ENEMIES_MAX];
    const uint32_t count = gather_entries(entries, tower);
    const bool with_names = 2 * (int32_t)count + FIGHT_SPARE_LINES <= notes->rest.height;

    if (SPRITE_ENTRY_LINES * (int32_t)count > notes->rest.height)
        notes->sprite_size = 0;
    for (uint32_t i = 0; i < count; i++)
        note_entry(notes, tower, &entries[i], with_names);
    note_blank_line(notes);
    note_fixtures(notes, tower);
    note_signs(notes, tower);
}

static void note_item(struct note_area *notes, const struct tower *tower, const struct item *item)
{
    const struct scene_tile tile = tile_of_item(tower, item);
    struct note_area beside = notes_beside(notes, &tile);
    struct text name = TEXT_OF_SIZE(NOTE_BYTES);

    tower_add_item(&name, tower, item);
    note(&beside, point_equal(item->at, tower->player) ? INK_TITLE : INK_TEXT, "%s", name.bytes);
    note_blank_line(&beside);
    notes_resume(notes, &beside);
}

/* Lists either the doors or the other items, from left to right as they stand in the room. */
static void note_items(struct note_area *notes, const struct tower *tower, bool doors)
{
    for (int8_t x = tower->bounds.least.x; x <= tower->bounds.most.x; x++) {
        for (const struct item *item = tower->items; item < tower->items + TOWER_ITEMS_MAX;
             item++) {
            if (item->at.x == x && tower_item_shown(tower, item) &&
                (item->kind == ITEM_DOOR) == doors)
                note_item(notes, tower, item);
        }
    }
}

void legend_of_items(struct note_area *notes, const struct tower *tower)
{
    note_items(notes, tower, false);
    note_items(notes, tower, true);
}
