/* shufflecrypt-sim balance: how bots, or people, fare. */
#include <stdlib.h>

#include "cmd/sim/balance/balance.h"
#include "cmd/sim/common.h"
#include "cmd/sim/sim_class.h"
#include "cmd/sim/tower/internal.h"
#include "engine/seed.h"

static void put_heading(struct printout *printout, const struct balance_request *request)
{
    const struct common *common = &request->common;
    struct text seeds = TEXT_OF_SIZE(32);

    text_add(&seeds, SEED_FORMAT "-" SEED_FORMAT, common->seeds.first, common->seeds.last);
    printout_word(printout, "mode", "mode", mode_name(common->setup.mode));
    printout_count(printout, "rules", "rules", common->setup.rules);
    printout_word(printout, "seed_range", "seeds", seeds.bytes);
    printout_count(printout, "turn_cap", "cap on turns", request->model.turn_cap);
    if (mode_class_of(common->setup.mode)->has_kits) {
        printout_word(printout, "kit", "kit", request->model.rules.kits[common->setup.kit].key);
        printout_count(printout, "rung", "rung", common->setup.rung);
    }
}

static void put_comparison(struct printout *printout, const struct setup *setup,
                           const struct findings *findings)
{
    printout_open(printout, "versus", "With the other numbers");
    report_stats(printout, setup, &findings->stats);
    printout_close(printout);
    printout_open(printout, "change", "What the other numbers change");
    printout_figure(printout, "win_rate", "wins, in points", UNIT_POINTS,
                    estimate_ratio(&findings->win_change));
    printout_figure(printout, "damage", "damage a run", UNIT_CHANGE,
                    estimate_ratio(&findings->damage_change));
    printout_close(printout);
}

static void put_bot(struct printout *printout, const struct balance_request *request,
                    enum skill skill)
{
    struct series *series = memory_allocate(1, sizeof *series);
    struct trial model = request->model;

    model.skill = skill;
    series_add(series, &model, "first");
    if (request->compares)
        series_add(series, &model, "versus")->rules = request->versus;
    series_play(series, request->common.seeds, request->common.jobs);
    printout_word(printout, "bot", "bot", skills[skill].name);
    report_stats(printout, &model.setup, &series->findings[0].stats);
    if (request->compares)
        put_comparison(printout, &model.setup, &series->findings[1]);
    free(series);
}

/* The report of a single bot is not nested, so that a script finds `win_rate` at the top. */
static void put_bots(struct printout *printout, const struct balance_request *request)
{
    const uint32_t chosen = request->skills != 0 ? request->skills : (1U << SKILL_COUNT) - 1;

    for (enum skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (chosen == 1U << skill) {
            put_bot(printout, request, skill);
        } else if (chosen & 1U << skill) {
            printout_open(printout, skills[skill].name, skills[skill].name);
            put_bot(printout, request, skill);
            printout_close(printout);
        }
    }
}

static void run_study(struct printout *printout, const struct balance_request *request,
                      const struct study *study, const struct trial *model)
{
    if (study->run != NULL) {
        study->run(printout, model, request->common.seeds, request->common.jobs);
        return;
    }

    struct series *series = memory_allocate(1, sizeof *series);

    study->plan(series, model);
    series_play(series, request->common.seeds, request->common.jobs);
    study_report(printout, study, series);
    free(series);
}

static void put_study(struct printout *printout, const struct balance_request *request,
                      const struct study *study)
{
    const uint32_t chosen = request->skills != 0 ? request->skills : study->skills;
    struct trial model = request->model;

    printout_open(printout, study->name, study->name);
    if (study->skills == 0)
        run_study(printout, request, study, &model);
    for (model.skill = 0; model.skill < SKILL_COUNT && study->skills != 0; model.skill++) {
        if ((chosen & 1U << model.skill) == 0)
            continue;
        printout_open(printout, skills[model.skill].name, skills[model.skill].name);
        run_study(printout, request, study, &model);
        printout_close(printout);
    }
    printout_close(printout);
}

static void play_bots(const struct balance_request *request)
{
    const struct sim_class *const class = sim_class_of(request->common.setup.mode);
    struct printout printout = printout_begin(stdout, request->common.json);

    put_heading(&printout, request);
    if (request->studies == 0)
        put_bots(&printout, request);
    for (uint32_t index = 0; index < class->study_count; index++) {
        if (request->studies & 1U << index)
            put_study(&printout, request, &class->studies[index]);
    }
    printout_end(&printout);
}

enum exit_status balance_main(int argc, char **argv)
{
    struct balance_request request;

    request_read(&request, argc, argv);
    if (request.folder != NULL)
        recordings_report(request.folder, &request.common);
    else if (request.lists_numbers)
        print_numbers(&request.model.rules, request.common.json);
    else
        play_bots(&request);
    return EXIT_OK;
}
