/* The player's own finished runs, added up. Practice is left out. */
#include <inttypes.h>
#include <string.h>

#include "app/modes/hooks.h"
#include "app/screens/screens.h"
#include "view/summary.h"

enum {
    BAR_LENGTH = 10,
};

static void count_cause(struct death_cause *causes, const char *text)
{
    size_t at = 0;

    while (at < CAUSES_MAX && causes[at].count > 0 && strcmp(causes[at].text, text) != 0)
        at++;
    if (at == CAUSES_MAX)
        return;
    memcpy(causes[at].text, text, DEATH_BYTES);
    for (causes[at].count++; at > 0 && causes[at].count > causes[at - 1].count; at--) {
        const struct death_cause overtaken = causes[at - 1];

        causes[at - 1] = causes[at];
        causes[at] = overtaken;
    }
}

static uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static bool count_run(void *context, const struct score *score)
{
    struct run_totals *totals = (struct run_totals *)context + score->header.setup.mode;

    if (score->header.origin == ORIGIN_PRACTICE)
        return true;
    totals->runs++;
    totals->wins += score->result == RESULT_WON;
    totals->assisted += score->assisted;
    totals->dailies += score->header.origin == ORIGIN_DAILY;
    totals->turns += score->turns;
    totals->gold += score->gold;
    totals->passed += score->passed;
    totals->most_passed = larger(totals->most_passed, score->passed);
    totals->streak = score->result == RESULT_WON ? totals->streak + 1 : 0;
    totals->longest_streak = larger(totals->longest_streak, totals->streak);
    totals->par += score->par;
    totals->par_turns += score->par_turns;
    totals->reaches[score->passed < REACHES ? score->passed : REACHES - 1]++;
    for (enum crypt_feat feat = 0; feat < FEAT_COUNT; feat++)
        totals->feats[feat] += score->feats[feat];
    if (score->result == RESULT_DEAD)
        count_cause(totals->causes, score->death);
    return true;
}

static void open_statistics(struct screen_context *context)
{
    struct fault fault;

    if (!scores_each(store_scores(&context->env->store).text, count_run, context->state, &fault))
        ui_refuse(context->ui, "%s", environment_fault(context->env, &fault));
}

static void add_reaches(struct screen_context *context, struct panel_builder *builder,
                        const struct run_totals *totals)
{
    uint64_t most = 0;
    uint32_t least = 0;

    for (uint32_t i = 0; i < REACHES; i++)
        most = larger(most, totals->reaches[i]);
    while (totals->reaches[least] == 0)
        least++;
    for (uint32_t i = least; i < REACHES && i <= totals->most_passed; i++) {
        const char *label =
            builder_print(builder, "%" PRIu32 "%s", i, i + 1 < REACHES ? "" : " or more");
        const uint64_t count = totals->reaches[i];
        struct text *bar = builder_entry(builder, label);

        for (uint64_t drawn = 0; context->ui->medium.draws && drawn * most < count * BAR_LENGTH;
             drawn++)
            text_add(bar, "█");
        text_add(text_next_item(bar, " "), "%" PRIu64, count);
    }
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct run_totals *modes = context->state;

    builder->panel.title = "Statistics";
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        const struct run_totals *totals = &modes[mode];

        builder_heading(builder, mode_presenter(mode)->title);
        builder_count(builder, "Runs ended", totals->runs);
        if (totals->runs == 0)
            continue;
        builder_count(builder, "Dailies", totals->dailies);
        builder_count(builder, "Assisted", totals->assisted);
        builder_count(builder, "Turns", totals->turns);
        hooks_of(mode)->add_totals(builder, totals);
        add_reaches(context, builder, totals);
    }
}

const struct screen statistics_screen = {
    .name = "statistics",
    .state_size = sizeof(struct run_totals[MODE_COUNT]),
    .open = open_statistics,
    .fill = fill,
};
