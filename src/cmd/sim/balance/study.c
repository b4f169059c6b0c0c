#include "cmd/sim/balance/series.h"

#include "util/text.h"

struct estimate series_wins(const struct series *series, uint32_t index)
{
    return stats_win_rate(&series->findings[index].stats);
}

struct estimate series_win_change(const struct series *series, uint32_t index)
{
    return estimate_ratio(&series->findings[index].win_change);
}

static void put_changes(struct printout *printout, const struct series *series)
{
    struct text label = TEXT_OF_SIZE(2 * sizeof series->trials[0].name);

    text_add(&label, "Change in wins from %s, in points", series->trials[0].name);
    printout_open(printout, "win_change", label.bytes);
    for (uint32_t index = 1; index < series->count; index++) {
        const char *name = series->trials[index].name;

        printout_figure(printout, name, name, UNIT_POINTS, series_win_change(series, index));
    }
    printout_close(printout);
}

void study_report(struct printout *printout, const struct study *study, const struct series *series)
{
    printout_open(printout, "wins", "Wins");
    for (uint32_t index = 0; index < series->count; index++) {
        const char *name = series->trials[index].name;
        const struct estimate wins = series_wins(series, index);

        printout_bar(printout, name, name, UNIT_SHARE, wins, wins.value);
    }
    printout_close(printout);
    if (series->count > 1)
        put_changes(printout, series);
    if (study->judge == NULL)
        return;
    printout_open(printout, "targets", "Targets");
    study->judge(printout, series);
    printout_close(printout);
}
