/* The enemies and relics met so far, with their exact rules, and the kits and how to earn them. */
#include <inttypes.h>

#include "app/runs/progress.h"
#include "app/screens/screens.h"
#include "app/state.h"
#include "engine/array.h"
#include "present/crypt/words.h"
#include "present/tower/describe.h"
#include "present/tower/names.h"
#include "view/summary.h"

static void add_entry(struct sheet *sheet, const char *name, const struct text *rule)
{
    const char *kept = sheet_end(sheet, rule);
    struct text label = sheet_begin(sheet);

    text_add(&label, "%s", name);
    summary_capitalise(&label, 0);
    sheet_fact(sheet, sheet_end(sheet, &label), kept);
}

static void add_unknown(struct sheet *sheet, uint32_t count)
{
    if (count > 0)
        sheet_text(sheet, sheet_print(sheet, "%" PRIu32 " still to be found in the tower", count))
            ->tone = TONE_QUIET;
}

static void add_subject(struct sheet *sheet, enum subject subject)
{
    struct text rule = sheet_begin(sheet);

    tower_describe_subject(&rule, latest_tower_rules(), subject);
    add_entry(sheet, tower_subject_name(subject), &rule);
}

static void add_perk(struct sheet *sheet, const struct perk *perk)
{
    struct text rule = sheet_begin(sheet);

    tower_describe_perk(&rule, perk);
    add_entry(sheet, perk->name, &rule);
}

static void add_enemies(const struct sitting *sitting, struct sheet *sheet)
{
    struct text rule = sheet_begin(sheet);
    uint32_t unknown = 0;

    crypt_words_wraith(&rule, crypt_rules_numbered(CRYPT_LATEST_RULES));
    add_entry(sheet, "wraith", &rule);
    for (enum subject subject = SUBJECT_WANDERER; subject_is_tower_enemy(subject); subject++) {
        if (progress_has_met(sitting, subject))
            add_subject(sheet, subject);
        else
            unknown++;
    }
    add_unknown(sheet, unknown);
}

static void add_relics(const struct sitting *sitting, struct sheet *sheet)
{
    uint32_t unknown = 0;

    for (enum relic relic = 0; relic < RELIC_COUNT; relic++) {
        if (progress_has_seen(sitting, relic))
            add_perk(sheet, &latest_tower_rules()->relics[relic]);
        else
            unknown++;
    }
    add_unknown(sheet, unknown);
}

static void add_terrain(const struct sitting *sitting, struct sheet *sheet)
{
    (void)sitting;
    add_subject(sheet, SUBJECT_GAP);
    add_subject(sheet, SUBJECT_URN);
    add_subject(sheet, SUBJECT_SPIKES);
}

static void add_upgrades(const struct sitting *sitting, struct sheet *sheet)
{
    (void)sitting;
    for (enum upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
        add_perk(sheet, &latest_tower_rules()->upgrades[upgrade]);
}

static void add_kits(const struct sitting *sitting, struct sheet *sheet)
{
    const struct tower_rules *rules = latest_tower_rules();

    for (enum kit kit = 0; kit < KIT_COUNT; kit++) {
        struct text rule = sheet_begin(sheet);

        progress_describe_kit(&rule, sitting, kit);
        add_entry(sheet, rules->kits[kit].name, &rule);
    }
}

static void add_rungs(const struct sitting *sitting, struct sheet *sheet)
{
    for (enum rung rung = RUNG_GROUND + 1; rung < RUNG_COUNT; rung++) {
        const char *name = sheet_print(sheet, "Rung %u", rung);
        struct text rule = sheet_begin(sheet);

        tower_describe_rung(&rule, latest_tower_rules(), rung);
        if (rung > progress_top_rung(sitting))
            text_add(&rule, " To unlock: win on rung %u.", rung - 1);
        add_entry(sheet, name, &rule);
    }
}

static const struct chapter {
    const char *title;
    void (*add)(const struct sitting *sitting, struct sheet *sheet);
} chapters[] = {
    {"Enemies", add_enemies}, {"Relics", add_relics}, {"Upgrades", add_upgrades},
    {"Terrain", add_terrain}, {"Kits", add_kits},     {"Ladder", add_rungs},
};

static void open_chapter(struct sitting *sitting, void *state, const void *argument)
{
    (void)sitting;
    *(struct chapter *)state = *(const struct chapter *)argument;
}

static void fill_chapter(struct sitting *sitting, void *state, struct sheet *sheet)
{
    const struct chapter *chapter = state;

    sheet_panel(sheet)->title = chapter->title;
    chapter->add(sitting, sheet);
}

static const struct screen chapter_screen = {
    .name = "chapter",
    .state_size = sizeof(struct chapter),
    .open = open_chapter,
    .fill = fill_chapter,
};

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    (void)sitting;
    (void)state;
    sheet_panel(sheet)->title = "Codex";
    for (size_t i = 0; i < COUNT_OF(chapters); i++)
        sheet_choice(sheet, (int32_t)i, chapters[i].title, NULL);
}

static void choose(struct sitting *sitting, void *state, int32_t id)
{
    (void)state;
    screen_open(sitting, &chapter_screen, &chapters[id]);
}

const struct screen codex_screen = {.name = "codex", .fill = fill, .choose = choose};
