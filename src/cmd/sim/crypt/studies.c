#include "cmd/sim/crypt/internal.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "cmd/sim/audit/check.h"
#include "cmd/sim/common.h"
#include "engine/crypt/cast.h"
#include "engine/crypt/deal.h"
#include "engine/crypt/terrain.h"
#include "engine/crypt/wraith.h"
#include "util/text.h"

enum {
    FIRST_FLOOR = 3,
    BAND_FLOORS = 4,
    BANDS = 5,
    LAST_FLOOR = FIRST_FLOOR + BANDS * BAND_FLOORS - 1,
    DEBUT_FLOORS = 9,
};

static void plan_one(struct series *series, const struct trial *model)
{
    series_add(series, model, "ordinary");
}

static void judge_depth(struct printout *printout, const struct series *series)
{
    static const struct target_range medians[SKILL_COUNT] = {
        [SKILL_NOVICE] = {"median", "median floor", UNIT_WHOLE, "3 to 5", 3, 5},
        [SKILL_REGULAR] = {"median", "median floor", UNIT_WHOLE, "5 to 8", 5, 8},
        [SKILL_CAREFUL] = {"median", "median floor", UNIT_WHOLE, "8 to 13", 8, 13},
        [SKILL_EXPERT] = {"median", "median floor", UNIT_WHOLE, ">= 25", 25, INFINITY},
    };

    printout_target(printout, medians[series->trials[0].skill],
                    estimate_quantile(&series->findings[0].stats.last_floors, 0.5));
}

static void judge_daily(struct printout *printout, const struct series *series)
{
    const uint32_t floors = crypt_rules_numbered(series->trials[0].setup.rules)->daily_floors;

    printout_count(printout, "floors", "the daily's floors", floors);
    printout_target(printout,
                    (struct target_range){"passed", "passed", UNIT_SHARE, "40% to 60%", 0.4, 0.6},
                    stats_reached(&series->findings[0].stats, floors + 1));
}

static const char *const greed_names[GREED_COUNT] = {[GREED_SLIGHT] = "2-turns",
                                                     [GREED_NONE] = "never",
                                                     [GREED_KEEN] = "6-turns",
                                                     [GREED_ANY] = "always"};

static void plan_gold(struct series *series, const struct trial *model)
{
    for (enum greed greed = 0; greed < GREED_COUNT; greed++)
        series_add(series, model, greed_names[greed])->habits.greed = greed;
}

static void judge_gold(struct printout *printout, const struct series *series)
{
    printout_target(printout,
                    (struct target_range){"never", "2-turns is deeper than never by", UNIT_SHARE,
                                          ">= 10%", 0.1, INFINITY},
                    estimate_ratio(&series->findings[GREED_NONE].depth_lead));
    printout_target(
        printout,
        (struct target_range){"always", "than always by", UNIT_SHARE, ">= 10%", 0.1, INFINITY},
        estimate_ratio(&series->findings[GREED_ANY].depth_lead));
    printout_figure(printout, "6-turns", "than 6-turns by", UNIT_SHARE,
                    estimate_ratio(&series->findings[GREED_KEEN].depth_lead));
}

/* A floor as a run would find it, but with full health and no gold. */
static struct game deal_floor(const struct trial *model, uint32_t seed, uint32_t floor,
                              struct scratch *scratch, struct crypt_line *proof)
{
    struct setup setup = model->setup;
    struct game game;

    setup.seed = seed;
    game_begin(&game, &setup);
    crypt_deal(&game.crypt, floor, scratch, proof);
    return game;
}

struct band_study {
    const struct trial *model;
    struct ratio damage[BANDS];
    struct ratio rises[BANDS]; /* over the band before, as a share of that */
};

static void play_bands(void *context, uint32_t seed, struct scratch *scratch)
{
    struct band_study *const study = context;
    struct bot bot = bot_new(study->model->skill, seed);
    struct crypt_line proof;
    int64_t claws[BANDS] = {0};

    bot.habits = study->model->habits;
    for (uint32_t floor = FIRST_FLOOR; floor <= LAST_FLOOR; floor++) {
        struct game game = deal_floor(study->model, seed, floor, scratch, &proof);

        while (game.crypt.status == STATUS_PLAYING && game.crypt.turn < STALL_TURNS)
            game_step(&game, bot_choose(&bot, &game), NULL);
        claws[(floor - FIRST_FLOOR) / BAND_FLOORS] += game.crypt.floor_claws;
    }
    jobs_lock();
    for (uint32_t band = 0; band < BANDS; band++) {
        ratio_add(&study->damage[band], claws[band], BAND_FLOORS);
        if (band > 0)
            ratio_add(&study->rises[band], claws[band] - claws[band - 1], claws[band - 1]);
    }
    jobs_unlock();
}

static void name_band(struct text *name, uint32_t band)
{
    const uint32_t first = FIRST_FLOOR + band * BAND_FLOORS;

    text_add(name, "%" PRIu32 "-%" PRIu32, first, first + BAND_FLOORS - 1);
}

static void run_bands(struct printout *printout, const struct trial *model, struct seed_range seeds,
                      uint32_t jobs)
{
    struct band_study study = {.model = model};

    jobs_run(&(struct job){"bands", seeds, jobs, play_bands, &study});
    printout_open(printout, "damage", "Damage a floor, from full health and no gold");
    for (uint32_t band = 0; band < BANDS; band++) {
        struct text name = TEXT_OF_SIZE(16);

        name_band(&name, band);
        printout_damage(printout, name.bytes, &study.damage[band], 1.5);
    }
    printout_close(printout);
    printout_open(printout, "targets", "Its rise over the band before");
    for (uint32_t band = 1; band < BANDS; band++) {
        struct text name = TEXT_OF_SIZE(16);

        name_band(&name, band);
        printout_target(
            printout,
            (struct target_range){name.bytes, name.bytes, UNIT_SHARE, "> 0, <= 50%", EPSILON, 0.5},
            estimate_ratio(&study.rises[band]));
    }
    printout_close(printout);
}

/* Kinds are numbered as in crypt_kinds_present. */
struct kind_study {
    const struct trial *model;
    int64_t floors[CAST_ENTRIES_MAX];
    int64_t missed[CAST_ENTRIES_MAX];   /* when it is taken away */
    int64_t distinct[CAST_ENTRIES_MAX]; /* when common wraiths stand in for it */
};

static struct crypt without_kind(struct crypt crypt, uint32_t kind, bool stands_in)
{
    for (struct wraith *wraith = crypt.wraiths; wraith < crypt.wraiths + crypt.wraith_count;
         wraith++) {
        if (wraith->kind != kind)
            continue;
        if (!stands_in)
            tile_set_add(&crypt.vacant, wraith->at);
        *wraith = (struct wraith){.at = stands_in ? wraith->at : point_at(0, 0)};
    }
    if (kind < crypt.rules->wraith_kinds)
        return crypt;
    for (; crypt.terrain_count > 0; crypt.terrain_count--)
        terrain_set_open(&crypt, &crypt.terrain_tiles[crypt.terrain_count - 1], true, NULL);
    crypt.terrain = NULL;
    return crypt;
}

/* Whether a floor's par line fails on the changed floor, or is no longer the shortest. */
static bool spoils(const struct crypt *changed, const struct crypt_line *proof,
                   struct scratch *scratch)
{
    struct crypt played = *changed;
    struct crypt_line line;

    for (uint32_t turn = 0; turn < proof->length; turn++) {
        if (crypt_step(&played, proof->actions[turn], NULL) != REFUSAL_NONE)
            return true;
    }
    return played.status != STATUS_LEAVING || played.floor_claws > 0 ||
           !crypt_prove(changed, scratch, &line) || line.length != proof->length;
}

/* Each seed gives one debut and one floor in company, since its floors are not independent. */
static void try_kinds(void *context, uint32_t seed, struct scratch *scratch)
{
    struct kind_study *const study = context;
    const uint32_t first = FIRST_FLOOR + 2 * (seed % ((LAST_FLOOR - FIRST_FLOOR + 1) / 2));

    for (uint32_t floor = first; floor <= first + 1; floor++) {
        struct crypt_line proof;
        const struct crypt crypt = deal_floor(study->model, seed, floor, scratch, &proof).crypt;

        for (uint32_t kind = 0; kind < CAST_ENTRIES_MAX; kind++) {
            if ((crypt_kinds_present(&crypt) >> kind & 1U) == 0)
                continue;

            const struct crypt removed = without_kind(crypt, kind, false);
            const struct crypt replaced = without_kind(crypt, kind, true);
            const bool missed = spoils(&removed, &proof, scratch);
            const bool distinct =
                kind < crypt.rules->wraith_kinds && spoils(&replaced, &proof, scratch);

            jobs_lock();
            study->floors[kind]++;
            study->missed[kind] += missed;
            study->distinct[kind] += distinct;
            jobs_unlock();
        }
    }
}

static void run_kinds(struct printout *printout, const struct trial *model, struct seed_range seeds,
                      uint32_t jobs)
{
    const struct crypt_rules *const rules = crypt_rules_numbered(model->setup.rules);
    struct kind_study study = {.model = model};

    jobs_run(&(struct job){"kinds", seeds, jobs, try_kinds, &study});
    printout_open(printout, "targets", "Floors whose par or par line changes without it");
    for (uint32_t kind = 1; kind < rules->wraith_kinds + rules->terrain_kinds; kind++) {
        const char *const key = kind < rules->wraith_kinds
                                    ? rules->wraiths[kind].class->key
                                    : rules->terrains[kind - rules->wraith_kinds].class->key;

        printout_target(printout, (struct target_range){key, key, UNIT_SHARE, ">= 25%", 0.25, 1},
                        estimate_share(study.missed[kind], study.floors[kind]));
    }
    printout_close(printout);
    printout_open(printout, "replaced", "And with common wraiths in its place");
    for (uint32_t kind = 1; kind < rules->wraith_kinds; kind++)
        printout_share(printout, rules->wraiths[kind].class->key, study.distinct[kind],
                       study.floors[kind]);
    printout_close(printout);
}

struct debut_study {
    const struct trial *model;
    uint32_t first_seed;
    uint32_t *met; /* by seed */
};

static void note_debuts(void *context, uint32_t seed, struct scratch *scratch)
{
    const struct debut_study *const study = context;
    struct crypt_line proof;

    for (uint32_t floor = FIRST_FLOOR; floor <= DEBUT_FLOORS; floor++) {
        const struct game game = deal_floor(study->model, seed, floor, scratch, &proof);

        study->met[seed - study->first_seed] |= crypt_kinds_present(&game.crypt);
    }
}

/* Each seed is in one pair, so that the pairs are independent. */
static void run_debuts(struct printout *printout, const struct trial *model,
                       struct seed_range seeds, uint32_t jobs)
{
    const size_t count = seed_range_count(seeds);
    struct debut_study study = {model, seeds.first, memory_allocate(count, sizeof *study.met)};
    int64_t different = 0;

    jobs_run(&(struct job){"debuts", seeds, jobs, note_debuts, &study});
    for (size_t i = 1; i < count; i += 2)
        different += study.met[i - 1] != study.met[i];
    free(study.met);
    printout_open(printout, "targets", "Targets");
    printout_target(printout,
                    (struct target_range){"different", "pairs that differ by floor 9", UNIT_SHARE,
                                          ">= 80%", 0.8, 1},
                    estimate_share(different, (int64_t)count / 2));
    printout_close(printout);
}

const struct study crypt_studies[CRYPT_STUDY_COUNT] = {
    {"depth", (1U << SKILL_COUNT) - 1, .plan = plan_one, .judge = judge_depth},
    {"daily", 1U << SKILL_REGULAR, .plan = plan_one, .judge = judge_daily},
    {"bands", 1U << SKILL_CAREFUL, .run = run_bands},
    {"gold", 1U << SKILL_CAREFUL, .plan = plan_gold, .judge = judge_gold},
    {"kinds", .run = run_kinds},
    {"debuts", .run = run_debuts},
};
