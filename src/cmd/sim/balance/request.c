#include "cmd/sim/balance/balance.h"

#include "cmd/sim/sim_class.h"
#include "cmd/sim/tower/internal.h"
#include "engine/array.h"
#include "engine/name.h"

enum {
    DEFAULT_SEEDS = 200,
    TURN_CAP_MOST = 100000,
    LISTS_MAX = 64,
    STUDIES_MAX = 32, /* the bits of a set */
};

/* An option's values, kept as typed until the mode and the ruleset are known. */
struct option_values {
    uint32_t count;
    char *texts[LISTS_MAX];
};

struct balance_choices {
    struct balance_request request;
    const char *bot_option;   /* the last one given that needs bots */
    const char *tower_option; /* the last one given that needs the tower */
    uint32_t family;          /* an enum tag, or 0 */
    struct option_values studies, force, withhold, set, versus;
};

/* The index of a name. The complaint about any other word lists them all. */
static uint32_t pick(const char *option, const char *value, const char *const *names, size_t count)
{
    struct text all = TEXT_OF_SIZE(256);

    for (size_t index = 0; index < count; index++) {
        if (name_matches(value, names[index]))
            return (uint32_t)index;
        text_add(&all, "%s%s", index == 0 ? "" : index + 1 < count ? ", " : " or ", names[index]);
    }
    die_usage("--%s takes %s, not '%.60s'", option, all.bytes, value);
}

/* What an option needs. Each group also needs what the one before it does. */
enum {
    FOR_BOTS = 1,
    PREFERS_TOWER,
    FOR_TOWER,
};

static void note_option(void *context, const struct option_row *row)
{
    struct balance_choices *choices = context;

    if (row->group >= FOR_BOTS)
        choices->bot_option = row->name;
    if (row->group >= PREFERS_TOWER && !choices->request.common.mode_named)
        choices->request.common.setup.mode = MODE_TOWER;
    if (row->group >= FOR_TOWER)
        choices->tower_option = row->name;
}

static void take_bot(void *chosen, const char *value)
{
    const char *names[SKILL_COUNT];

    for (enum skill skill = 0; skill < SKILL_COUNT; skill++)
        names[skill] = skills[skill].name;
    *(uint32_t *)chosen |= 1U << pick("bot", value, names, SKILL_COUNT);
}

/* Only the crypt's bot can do without the wait, and only the tower has the other verbs. */
static void take_ban(void *context, const char *value)
{
    struct balance_choices *choices = context;
    const enum verb verb =
        VERB_DASH + pick("ban", value, &verb_names[VERB_DASH], VERB_COUNT - VERB_DASH);

    choices->request.model.habits.banned = verb;
    if (verb != VERB_WAIT)
        note_option(choices, &(struct option_row){.name = "ban", .group = FOR_TOWER});
}

static void take_focus(void *targeting, const char *value)
{
    *(enum targeting *)targeting = pick("focus", value, targeting_names, TARGETING_COUNT);
}

static void take_family(void *tag, const char *value)
{
    *(uint32_t *)tag = 1U << pick("family", value, family_names, FAMILY_COUNT);
}

static void take_list(void *field, const char *value)
{
    struct option_values *lists = field;

    if (lists->count == LISTS_MAX)
        die_usage("an option takes at most %d lists; join them with commas", LISTS_MAX);
    lists->texts[lists->count++] = (char *)value; /* it lies in argv, which may be changed */
}

/* Unless the mode is named, the study's name picks it. */
static void take_study(void *context, const char *value)
{
    struct balance_choices *choices = context;
    bool is_crypts = false;

    take_list(&choices->studies, value);
    for (uint32_t index = 0; index < crypt_sim.study_count; index++)
        is_crypts |= name_matches(value, crypt_sim.studies[index].name);
    if (!is_crypts)
        note_option(choices, &(struct option_row){.name = "study", .group = PREFERS_TOWER});
}

#define IN(field) .offset = offsetof(struct balance_choices, field)

static const struct option_row rows[] = {
    {"mode", "crypt|tower", "the mode; the crypt unless an option needs the tower",
     .take = common_take_mode},
    {"bot", "NAME", "novice, regular, careful or expert; all by default", IN(request.skills),
     .take = take_bot, .group = FOR_BOTS},
    {"seeds", "FROM-TO", "a range of seeds, in hex; 0-C7 by default", .take = common_take_seeds,
     .group = FOR_BOTS},
    {"seed", "HEX", "one seed alone", .take = common_take_seed, .group = FOR_BOTS},
    {"turns", "N", "end a run here; 1000 in the crypt, 5000 in the tower",
     IN(request.model.turn_cap), 1, TURN_CAP_MOST, .group = FOR_BOTS},
    ROW_RULES,
    {"kit", "NAME", "start with this kit", .take = common_take_kit, .group = FOR_TOWER},
    {"rung", "N", "play on this rung of the ladder", .take = common_take_rung, .group = FOR_TOWER},
    {"ban", "VERB", "never use dash, light-attack, slam or tool; in the crypt, wait",
     .take = take_ban, .group = FOR_BOTS},
    {"family", "NAME", "build for dash, lunge, slam or tool alone", IN(family), .take = take_family,
     .group = FOR_TOWER},
    {"focus", "HOW", "choose targets by keep, nearest or switch",
     IN(request.model.habits.targeting), .take = take_focus, .group = FOR_TOWER},
    {"force", "RELIC,...", "hold these relics from the start", IN(force), .take = take_list,
     .group = FOR_TOWER},
    {"withhold", "RELIC,...", "never offer these relics", IN(withhold), .take = take_list,
     .group = FOR_TOWER},
    {"set", "NAME=N,...", "change numbers of the tower's rules", IN(set), .take = take_list,
     .group = FOR_TOWER},
    {"versus", "NAME=N,...", "play again with these changes too, and compare", IN(versus),
     .take = take_list, .group = FOR_TOWER},
    {"numbers", NULL, "list the numbers that can be changed", IN(request.lists_numbers),
     .group = FOR_TOWER},
    {"study", "NAME", "run a set experiment, and judge it by its targets", .take = take_study,
     .group = FOR_BOTS},
    ROW_JOBS,
    ROW_JSON,
};

static const struct option_table table = {
    .usage = "shufflecrypt-sim balance [OPTION]... [FOLDER]",
    .summary = "Plays bots, or reads the recordings in and below FOLDER, and reports how runs\n"
               "went, with 95% confidence intervals.",
    .footer = "The tower's studies are bots, verbs, focus, families, kits, ladder, relics,\n"
              "withheld and stella. The crypt's are depth, daily, bands, gold, kinds and\n"
              "debuts. Either mode also takes all.",
    .rows = rows,
    .count = COUNT_OF(rows),
    .operands_most = 1,
    .note = note_option,
};

static void check_together(const struct balance_choices *choices, const struct sim_class *class)
{
    const struct balance_request *request = &choices->request;

    if (request->folder != NULL && choices->bot_option != NULL)
        die_usage("--%s is for bots; leave out either it or the folder", choices->bot_option);
    if (class->changeable_rules == NULL && choices->tower_option != NULL)
        die_usage("--%s is for the tower; use it with --mode tower", choices->tower_option);
    if (class->changeable_rules != NULL && request->model.habits.banned == VERB_WAIT)
        die_usage("--ban wait is for the crypt; use it with --mode crypt");
    if (choices->studies.count > 0 && choices->versus.count > 0)
        die_usage("--versus cannot join --study; run the study again with --set instead");
}

static void pick_studies(struct balance_choices *choices, const struct sim_class *class)
{
    const char *names[STUDIES_MAX + 1];

    for (uint32_t index = 0; index < class->study_count; index++)
        names[index] = class->studies[index].name;
    names[class->study_count] = "all";
    for (uint32_t i = 0; i < choices->studies.count; i++) {
        const uint32_t index =
            pick("study", choices->studies.texts[i], names, class->study_count + 1);

        choices->request.studies |= index == class->study_count ? UINT32_MAX : 1U << index;
    }
}

static void apply_lists(struct tower_rules *rules, const struct option_values *lists,
                        rules_change *change)
{
    for (uint32_t index = 0; index < lists->count; index++)
        change_rules(rules, lists->texts[index], change);
}

static void fill_in_model(struct balance_choices *choices, const struct sim_class *class)
{
    struct balance_request *request = &choices->request;
    struct trial *model = &request->model;

    model->setup = request->common.setup;
    if (model->turn_cap == 0)
        model->turn_cap = class->turn_cap;
    model->has_own_rules = class->changeable_rules != NULL;
    if (!model->has_own_rules)
        return;
    model->rules = *class->changeable_rules(model->setup.rules);
    apply_lists(&model->rules, &choices->force, force_relic);
    apply_lists(&model->rules, &choices->withhold, withhold_relic);
    apply_lists(&model->rules, &choices->set, change_number);
    if (relic_sets_overlap(&model->rules.forced_relics, &model->rules.withheld_relics))
        die_usage("a relic is both forced and withheld; leave it out of one list");
    if (choices->family != 0)
        trial_force_family(model, choices->family);
    request->compares = choices->versus.count > 0;
    request->versus = model->rules;
    apply_lists(&request->versus, &choices->versus, change_number);
}

void request_read(struct balance_request *request, int argc, char **argv)
{
    struct balance_choices choices = {.request.common.seeds = {0, DEFAULT_SEEDS - 1}};
    const int first_operand = common_read(&table, argc, argv, &choices.request.common);

    if (first_operand < argc)
        choices.request.folder = argv[first_operand];

    const struct sim_class *const class = sim_class_of(choices.request.common.setup.mode);

    check_together(&choices, class);
    pick_studies(&choices, class);
    fill_in_model(&choices, class);
    *request = choices.request;
}
