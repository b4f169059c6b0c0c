/* The player's own finished runs, added up. Practice is left out. */
#include <inttypes.h>
#include <string.h>

#include "app/screens/screens.h"
#include "app/state.h"
#include "present/words.h"
#include "view/summary.h"

enum {
    CAUSES_MAX = 32,
    CAUSES_SHOWN = 5,
    REACHES = 14, /* the last counts all runs that got further too */
    BAR_LENGTH = 10,
};

struct cause {
    char text[DEATH_BYTES];
    uint64_t count;
};

struct totals {
    uint64_t runs, wins, assisted, dailies;
    uint64_t turns, gold, passed, most_passed;
    uint64_t streak, longest_streak;
    uint64_t par, par_turns;
    uint64_t feats[FEAT_COUNT];
    uint64_t reaches[REACHES];
    struct cause causes[CAUSES_MAX]; /* the commonest first */
};

struct statistics {
    struct totals modes[MODE_COUNT];
};

static void count_cause(struct cause *causes, const char *text)
{
    size_t at = 0;

    while (at < CAUSES_MAX && causes[at].count > 0 && strcmp(causes[at].text, text) != 0)
        at++;
    if (at == CAUSES_MAX)
        return;
    memcpy(causes[at].text, text, DEATH_BYTES);
    for (causes[at].count++; at > 0 && causes[at].count > causes[at - 1].count; at--) {
        const struct cause overtaken = causes[at - 1];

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
    struct totals *totals = &((struct statistics *)context)->modes[score->header.setup.mode];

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

static void open_statistics(struct sitting *sitting, void *state, const void *argument)
{
    struct fault fault;

    (void)argument;
    if (!scores_each(store_scores(&sitting->venue->store).text, count_run, state, &fault))
        screen_refuse(sitting, "%s", sitting_fault(sitting, &fault));
}

static void add_count(struct sheet *sheet, const char *label, uint64_t count)
{
    sheet_fact(sheet, label, sheet_print(sheet, "%" PRIu64, count));
}

static void add_bar(struct sheet *sheet, const char *label, uint64_t count, uint64_t most)
{
    struct text bar = sheet_begin(sheet);

    for (uint64_t drawn = 0; drawn * most < count * BAR_LENGTH; drawn++)
        text_add(&bar, "█");
    text_add(&bar, "%s%" PRIu64, count > 0 ? " " : "", count);
    sheet_fact(sheet, label, sheet_end(sheet, &bar));
}

static void add_reaches(struct sitting *sitting, struct sheet *sheet, const struct totals *totals)
{
    uint64_t most = 0;
    uint32_t least = 0;

    for (uint32_t i = 0; i < REACHES; i++)
        most = larger(most, totals->reaches[i]);
    while (totals->reaches[least] == 0)
        least++;
    for (uint32_t i = least; i < REACHES && i <= totals->most_passed; i++) {
        const char *label =
            sheet_print(sheet, "%" PRIu32 "%s", i, i + 1 < REACHES ? "" : " or more");

        if (sitting->line_by_line)
            add_count(sheet, label, totals->reaches[i]);
        else
            add_bar(sheet, label, totals->reaches[i], most);
    }
}

static void add_crypt(struct sheet *sheet, const struct totals *totals)
{
    add_count(sheet, "Deepest floor", totals->most_passed + 1);
    add_count(sheet, "Gold", totals->gold);
    sheet_heading(sheet, "Crypt floors passed");
    sheet_fact(sheet, "in all",
               sheet_print(sheet, "%" PRIu64 ", in %" PRIu64 " turns (par %" PRIu64 ")",
                           totals->passed, totals->par_turns, totals->par));
    for (enum crypt_feat feat = 0; feat < FEAT_COUNT; feat++)
        add_count(sheet, words_feat(feat), totals->feats[feat]);
    sheet_heading(sheet, "Runs by floors passed");
}

static void add_tower(struct sheet *sheet, const struct totals *totals)
{
    sheet_fact(sheet, "Wins",
               sheet_print(sheet, "%" PRIu64 " (%" PRIu64 "%%)", totals->wins,
                           totals->wins * 100 / totals->runs));
    add_count(sheet, "Longest streak", totals->longest_streak);
    add_count(sheet, "Rooms cleared", totals->passed);
    if (totals->causes[0].count > 0)
        sheet_heading(sheet, "Deaths in the tower");
    for (size_t i = 0; i < CAUSES_SHOWN && totals->causes[i].count > 0; i++)
        sheet_text(sheet, sheet_print(sheet, "%" PRIu64 " %s", totals->causes[i].count,
                                      sheet_escape(sheet, totals->causes[i].text)));
    sheet_heading(sheet, "Runs by rooms cleared");
}

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    const struct statistics *statistics = state;

    sheet_panel(sheet)->title = "Statistics";
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        const struct totals *totals = &statistics->modes[mode];

        sheet_heading(sheet, summary_mode(mode));
        add_count(sheet, "Runs ended", totals->runs);
        if (totals->runs == 0)
            continue;
        add_count(sheet, "Dailies", totals->dailies);
        add_count(sheet, "Assisted", totals->assisted);
        add_count(sheet, "Turns", totals->turns);
        (mode == MODE_CRYPT ? add_crypt : add_tower)(sheet, totals);
        add_reaches(sitting, sheet, totals);
    }
}

const struct screen statistics_screen = {
    .name = "statistics",
    .state_size = sizeof(struct statistics),
    .open = open_statistics,
    .fill = fill,
};
