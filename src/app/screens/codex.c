/* The enemies and relics met so far, with their exact rules, and how to earn the kits. */
#include <inttypes.h>

#include "app/screens/screens.h"
#include "engine/array.h"
#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"
#include "present/crypt/rows.h"
#include "present/tower/words.h"
#include "view/summary.h"

/* The rules of the current run if it is in this mode, and otherwise those of the next run. */
static uint32_t rules_in_force(const struct screen_context *context, enum mode mode)
{
    const struct game *game = context->current->play.game;

    return context->current->run != NULL && game->setup.mode == mode ? game->setup.rules
                                                                     : mode_latest_rules(mode);
}

/* Gives the text in which to write the entry's rules. */
static struct text *add_entry(struct panel_builder *builder, const char *name)
{
    const char *label = builder_print(builder, "%s", name);

    summary_capitalise(&builder->latest, 0);
    return builder_entry(builder, label);
}

static void add_unknown(struct panel_builder *builder, uint32_t count)
{
    if (count > 0)
        builder_text(builder,
                     builder_print(builder, "%" PRIu32 " still to be found in the tower", count))
            ->tone = TONE_QUIET;
}

static void add_subject(struct panel_builder *builder, const struct tower_rules *rules,
                        enum subject subject)
{
    tower_describe_subject(add_entry(builder, tower_subject_name(subject)), rules, subject);
}

/* Gives 1 if the thing is still unknown. */
static uint32_t add_crypt_entry(const struct screen_context *context, struct panel_builder *builder,
                                const char *key, bool known,
                                void (*describe)(struct text *, const struct crypt_rules *))
{
    if (!known && !progress_has_met_in_crypt(context->progress, key))
        return 1;
    describe(add_entry(builder, key), crypt_rules_numbered(rules_in_force(context, MODE_CRYPT)));
    return 0;
}

static void add_crypt(const struct screen_context *context, const struct tower_rules *tower,
                      struct panel_builder *builder)
{
    const struct crypt_rules *rules = crypt_rules_numbered(rules_in_force(context, MODE_CRYPT));
    uint32_t unknown = 0;

    (void)tower;
    for (uint32_t i = 0; i < rules->wraith_kinds; i++) {
        const struct wraith_class *class = rules->wraiths[i].class;

        unknown += add_crypt_entry(context, builder, class->key, i == WRAITH_COMMON,
                                   wraith_row(class->subject)->describe);
    }
    for (uint32_t i = 0; i < rules->terrain_kinds; i++) {
        const char *key = rules->terrains[i].class->key;

        unknown += add_crypt_entry(context, builder, key, false, feature_row(key)->describe);
    }
    if (rules->band_count > 0) {
        unknown +=
            add_crypt_entry(context, builder, "shrine", false, feature_row("shrine")->describe);
        add_crypt_entry(context, builder, "wait", true, crypt_describe_wait);
    }
    if (unknown > 0)
        builder_text(builder,
                     builder_print(builder, "%" PRIu32 " still to be found below", unknown))
            ->tone = TONE_QUIET;
}

static void add_enemies(const struct screen_context *context, const struct tower_rules *rules,
                        struct panel_builder *builder)
{
    uint32_t unknown = 0;

    for (enum subject subject = SUBJECT_ENEMY; subject_is_tower_enemy(subject); subject++) {
        if (!tower_rules_has_subject(rules, subject))
            continue;
        if (progress_has_met(context->progress, rules, subject))
            add_subject(builder, rules, subject);
        else
            unknown++;
    }
    add_unknown(builder, unknown);
}

static void add_relics(const struct screen_context *context, const struct tower_rules *rules,
                       struct panel_builder *builder)
{
    uint32_t unknown = 0;

    for (uint32_t relic = 0; relic < rules->relic_count; relic++) {
        if (progress_has_seen(context->progress, rules, relic))
            tower_describe_perk(add_entry(builder, rules->relics[relic].name),
                                &rules->relics[relic]);
        else
            unknown++;
    }
    add_unknown(builder, unknown);
}

static void add_terrain(const struct screen_context *context, const struct tower_rules *rules,
                        struct panel_builder *builder)
{
    (void)context;
    add_subject(builder, rules, SUBJECT_GAP);
    add_subject(builder, rules, SUBJECT_URN);
    add_subject(builder, rules, SUBJECT_SPIKES);
    if (rules->enemies[ENEMY_WEAVER].key != NULL)
        add_subject(builder, rules, SUBJECT_WEB);
    if (rules->has_clock)
        tower_describe_clock(add_entry(builder, "The clock"), rules);
}

static void add_upgrades(const struct screen_context *context, const struct tower_rules *rules,
                         struct panel_builder *builder)
{
    (void)context;
    for (uint32_t upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        tower_describe_perk(add_entry(builder, rules->upgrades[upgrade].name),
                            &rules->upgrades[upgrade]);
}

static void add_tools(const struct screen_context *context, const struct tower_rules *rules,
                      struct panel_builder *builder)
{
    (void)context;
    for (enum tool tool = TOOL_SPEAR; tool < TOOL_COUNT; tool++)
        tower_describe_tool(add_entry(builder, rules->tools[tool].name), &rules->tools[tool]);
}

static void add_rooms(const struct screen_context *context, const struct tower_rules *rules,
                      struct panel_builder *builder)
{
    (void)context;
    for (enum objective objective = OBJECTIVE_LANTERN; objective < OBJECTIVE_COUNT; objective++)
        tower_describe_objective(add_entry(builder, tower_objective_name(objective)), rules,
                                 objective);
    for (enum stall stall = STALL_FORGE; stall < STALL_COUNT; stall++)
        tower_describe_stall(add_entry(builder, stall_key(stall)), rules, stall);
}

static void add_kits(const struct screen_context *context, const struct tower_rules *rules,
                     struct panel_builder *builder)
{
    for (enum kit kit = 0; kit < KIT_COUNT; kit++)
        progress_describe_kit(add_entry(builder, rules->kits[kit].name), context->progress, kit);
}

static void add_rungs(const struct screen_context *context, const struct tower_rules *rules,
                      struct panel_builder *builder)
{
    for (enum rung rung = RUNG_GROUND + 1; rung < RUNG_COUNT; rung++) {
        struct text *rule = builder_entry(builder, builder_print(builder, "Rung %u", rung));

        tower_describe_rung(rule, rules, rung);
        if (rung > progress_top_rung(context->progress))
            text_add(rule, " To unlock: win on rung %u.", rung - 1);
    }
}

static const struct chapter {
    const char *title;
    void (*add)(const struct screen_context *context, const struct tower_rules *rules,
                struct panel_builder *builder);
} chapters[] = {
    {"Enemies", add_enemies}, {"Relics", add_relics}, {"Upgrades", add_upgrades},
    {"Terrain", add_terrain}, {"Kits", add_kits},     {"Ladder", add_rungs},
    {"The crypt", add_crypt}, {"Tools", add_tools},   {"Special rooms", add_rooms},
};

enum {
    TOOL_CHAPTERS = 2, /* the last ones, which a ruleset with no tools lacks */
};

static void fill_chapter(struct screen_context *context, struct panel_builder *builder)
{
    const struct chapter *chapter = context->state;

    builder->panel.title = chapter->title;
    chapter->add(context, tower_rules_numbered(rules_in_force(context, MODE_TOWER)), builder);
}

static const struct screen chapter_screen = {
    .name = "chapter",
    .state_size = sizeof(struct chapter),
    .fill = fill_chapter,
};

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const bool has_tools =
        tower_has_tools(tower_rules_numbered(rules_in_force(context, MODE_TOWER)));

    builder->panel.title = "Codex";
    for (size_t i = 0; i < COUNT_OF(chapters) - (has_tools ? 0 : TOOL_CHAPTERS); i++)
        builder_choice(builder, (int32_t)i, chapters[i].title, NULL);
}

static void choose(struct screen_context *context, int32_t id)
{
    screen_open(context, &chapter_screen, &chapters[id]);
}

const struct screen codex_screen = {.name = "codex", .fill = fill, .choose = choose};
