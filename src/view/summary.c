#include "view/summary.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "engine/seed.h"
#include "present/presenter.h"

void summary_fate(struct text *text, const struct recording *recording)
{
    if (recording->result == RESULT_RETIRED)
        text_add(text, "retired");
    else
        words_fate(text, &recording->game);
}

void summary_floor(struct text *text, enum mode mode, uint32_t floor)
{
    const char *name = mode_presenter(mode)->floor_name(floor);

    if (name != NULL)
        text_add(text, "%s", name);
    else
        text_add(text, "Floor %" PRIu32, floor);
}

void summary_reach(struct text *text, const struct game *game)
{
    const struct standing standing = game_standing(game);

    summary_floor(text, game->setup.mode, standing.floor);
    if (game_class(game)->has_rooms)
        text_add(text, " · %" PRIu32 " room%s cleared", standing.passed,
                 words_plural(standing.passed));
    text_add(text, " · Gold %" PRIu32 " · %" PRIu32 " turn%s", standing.gold, standing.turn,
             words_plural(standing.turn));
}

void summary_par(struct text *text, const struct score *score)
{
    if (mode_class_of(score->header.setup.mode)->has_par && score->passed > 0)
        text_add(text, "%" PRIu32 " floor%s passed in %" PRIu32 " turns, par %" PRIu32,
                 score->passed, words_plural(score->passed), score->par_turns, score->par);
}

void summary_feats(struct text *text, const struct score *score)
{
    for (enum crypt_feat feat = 0; feat < FEAT_COUNT; feat++)
        if (score->feats[feat] > 0)
            text_add(text_next_item(text, " · "), "%" PRIu32 " %s", score->feats[feat],
                     words_feat(feat));
}

void summary_each_perk(const struct tower *tower,
                       void (*visit)(void *context, const struct perk *perk, uint32_t count),
                       void *context)
{
    const struct tower_rules *rules = tower_rules_of(tower);

    visit(context, &rules->kits[tower->kit], 1);
    if (tower->tool != TOOL_NONE)
        visit(context, &rules->tools[tower->tool], 1);
    for (uint32_t relic = 0; relic < rules->relic_count; relic++)
        if (tower_holds(tower, relic))
            visit(context, &rules->relics[relic], tower_relic_is_spent(tower, relic) ? 0 : 1);
    for (uint32_t upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        if (tower->upgrades[upgrade] > 0)
            visit(context, &rules->upgrades[upgrade], tower->upgrades[upgrade]);
}

void summary_perk(struct text *text, const struct perk *perk, uint32_t count)
{
    text_add(text, "%s", perk->name);
    if (count == 0)
        text_add(text, " (spent)");
    if (count > 1)
        text_add(text, " ×%" PRIu32, count);
}

void summary_sentence(struct text *text, const struct text *message)
{
    const bool marked = message->length > 0 && strchr(".!", message->bytes[message->length - 1]);

    text_add(text, " %s%s", message->bytes, marked ? "" : ".");
}

void summary_call(struct text *text, const struct setup *setup, const char *command)
{
    text_add(text, "%s", command);
    if (setup->mode != DEFAULT_MODE)
        text_add(text, " --mode %s", mode_name(setup->mode));
    text_add(text, " --seed " SEED_FORMAT, setup->seed);
    if (setup->rules != mode_latest_rules(setup->mode))
        text_add(text, " --rules %" PRIu32, setup->rules);
    if (setup->kit != KIT_PILGRIM)
        text_add(text, " --kit %s", tower_rules_numbered(setup->rules)->kits[setup->kit].key);
    if (setup->rung != RUNG_GROUND)
        text_add(text, " --rung %u", setup->rung);
}

void summary_parting(struct text *text, const struct recording *recording)
{
    const struct standing standing = game_standing(&recording->game);

    summary_floor(text, recording->header.setup.mode, standing.floor);
    text_add(text, ", %" PRIu32 " gold, %" PRIu32 " turn%s, ", standing.gold, standing.turn,
             words_plural(standing.turn));
    summary_fate(text, recording);
    if (recording->header.origin == ORIGIN_PRACTICE)
        text_add(text, " (practice)");
    else if (recording->assisted)
        text_add(text, " (assisted)");
}

void summary_whose(struct text *text, const char *player)
{
    text_add(text, "Replay%s", player[0] != '\0' ? " by " : "");
    text_add_escaped(text, player);
}

void summary_date(struct text *text, int64_t seconds)
{
    const time_t moment = (time_t)seconds;
    struct tm date;

    if (gmtime_r(&moment, &date) != NULL)
        text_add(text, "%04d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}

const char *summary_category(enum category category)
{
    static const char *const names[CATEGORY_COUNT] = {
        [CATEGORY_RANDOM] = "random seeds", [CATEGORY_CHOSEN] = "chosen seeds",
        [CATEGORY_DAILY] = "the daily",     [CATEGORY_ASSISTED] = "assisted runs",
        [CATEGORY_PRACTICE] = "practice",
    };

    return names[category];
}

const char *summary_short_fault(const struct fault *fault)
{
    const char *reason = strstr(fault->message, fault->reason);
    const char *name = fault->message;

    for (const char *at = name; reason != NULL && at < reason; at++)
        if (*at == '/')
            name = at + 1;
    return name;
}

void summary_capitalise(struct text *text, size_t offset)
{
    char *first = &text->bytes[offset];

    if (*first >= 'a' && *first <= 'z')
        *first = (char)(*first - 'a' + 'A');
}
