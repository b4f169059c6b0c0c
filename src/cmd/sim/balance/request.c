#include "cmd/sim/balance/request.h"

#include "cmd/sim/sim_class.h"
#include "cmd/sim/tower/changes.h"
#include "cmd/sim/tower/studies.h"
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
    const char *texts[LISTS_MAX];
};

struct balance_choices {
    struct balance_request request;
    const char *bot_option;   /* the last one given that needs bots */
    const char *tower_option; /* the last one given that needs the tower */
    uint8_t family;
    struct option_values studies, force, withhold, set, versus;
};

/* The index of a name, or -1 after a complaint that lists them all. */
static int32_t pick(const char *option, const char *value, const char *const *names, size_t count)
{
    struct text all = TEXT_OF_SIZE(256);

    for (size_t index = 0; index < count; index++) {
        if (name_matches(value, names[index]))
            return (int32_t)index;
        text_add(&all, "%s%s", index == 0 ? "" : index + 1 < count ? ", " : " or ", names[index]);
    }
    complain("--%s takes %s, not '%.60s'", option, all.bytes, value);
    return -1;
}

static struct balance_choices *for_bots(void *context, const char *option)
{
    struct balance_choices *choices = context;

    choices->bot_option = option;
    return choices;
}

static struct balance_choices *prefer_tower(void *context, const char *option)
{
    struct balance_choices *choices = for_bots(context, option);

    if (!choices->request.common.mode_named)
        choices->request.common.setup.mode = MODE_TOWER;
    return choices;
}

static struct balance_choices *for_tower(void *context, const char *option)
{
    prefer_tower(context, option)->tower_option = option;
    return context;
}

static bool take_seed(void *context, const char *value)
{
    return common_take_seed(for_bots(context, "seed"), value);
}

static bool take_seeds(void *context, const char *value)
{
    return common_take_seeds(for_bots(context, "seeds"), value);
}

static bool take_rules(void *context, const char *value)
{
    return common_take_rules(for_bots(context, "rules"), value);
}

static bool take_kit(void *context, const char *value)
{
    return common_take_kit(for_tower(context, "kit"), value);
}

static bool take_rung(void *context, const char *value)
{
    return common_take_rung(for_tower(context, "rung"), value);
}

static bool take_bot(void *context, const char *value)
{
    const char *names[SKILL_COUNT];

    for (enum skill skill = 0; skill < SKILL_COUNT; skill++)
        names[skill] = skills[skill].name;

    const int32_t skill = pick("bot", value, names, SKILL_COUNT);

    if (skill >= 0)
        for_bots(context, "bot")->request.skills |= 1U << skill;
    return skill >= 0;
}

static bool take_turns(void *context, const char *value)
{
    return option_number("turns", value, 1, TURN_CAP_MOST,
                         &for_bots(context, "turns")->request.model.turn_cap);
}

static bool take_ban(void *context, const char *value)
{
    const int32_t index = pick("ban", value, &verb_names[VERB_DASH], VERB_COUNT - VERB_DASH);

    if (index >= 0)
        for_tower(context, "ban")->request.model.habits.banned = (enum verb)(VERB_DASH + index);
    return index >= 0;
}

static bool take_focus(void *context, const char *value)
{
    const int32_t focus = pick("focus", value, targeting_names, TARGETING_COUNT);

    if (focus >= 0)
        for_tower(context, "focus")->request.model.habits.targeting = (enum targeting)focus;
    return focus >= 0;
}

static bool take_family(void *context, const char *value)
{
    const int32_t index = pick("family", value, family_names, FAMILY_COUNT);

    if (index >= 0)
        for_tower(context, "family")->family = (uint8_t)(1U << index);
    return index >= 0;
}

static bool keep_list(struct option_values *lists, const char *text)
{
    if (lists->count == LISTS_MAX) {
        complain("an option takes at most %d lists; join them with commas", LISTS_MAX);
        return false;
    }
    lists->texts[lists->count++] = text;
    return true;
}

static bool take_study(void *context, const char *value)
{
    return keep_list(&prefer_tower(context, "study")->studies, value);
}

static bool take_force(void *context, const char *value)
{
    return keep_list(&for_tower(context, "force")->force, value);
}

static bool take_withhold(void *context, const char *value)
{
    return keep_list(&for_tower(context, "withhold")->withhold, value);
}

static bool take_set(void *context, const char *value)
{
    return keep_list(&for_tower(context, "set")->set, value);
}

static bool take_versus(void *context, const char *value)
{
    return keep_list(&for_tower(context, "versus")->versus, value);
}

static bool take_numbers(void *context, const char *value)
{
    (void)value;
    for_tower(context, "numbers")->request.lists_numbers = true;
    return true;
}

static const struct option_row rows[] = {
    {"mode", "crypt|tower", "the mode; the crypt unless an option needs the tower",
     common_take_mode},
    {"bot", "NAME", "novice, regular, careful or expert; all by default", take_bot},
    {"seeds", "FROM-TO", "a range of seeds, in hex; 0-C7 by default", take_seeds},
    {"seed", "HEX", "one seed alone", take_seed},
    {"turns", "N", "end a run here; 1000 in the crypt, 5000 in the tower", take_turns},
    {"rules", "N", "the version of the rules; the latest by default", take_rules},
    {"kit", "NAME", "start with this kit", take_kit},
    {"rung", "N", "play on this rung of the ladder", take_rung},
    {"ban", "VERB", "never use dash, light-attack or slam", take_ban},
    {"family", "NAME", "build for dash, lunge or slam alone", take_family},
    {"focus", "HOW", "choose targets by keep, nearest or switch", take_focus},
    {"force", "RELIC,...", "hold these relics from the start", take_force},
    {"withhold", "RELIC,...", "never offer these relics", take_withhold},
    {"set", "NAME=N,...", "change numbers of the tower's rules", take_set},
    {"versus", "NAME=N,...", "play again with these changes too, and compare", take_versus},
    {"numbers", NULL, "list the numbers that can be changed", take_numbers},
    {"study", "NAME", "run a set experiment, and judge it by its targets", take_study},
    ROW_JOBS,
    ROW_JSON,
};

static const struct option_table table = {
    .usage = "shufflecrypt-sim balance [OPTION]... [FOLDER]",
    .summary = "Plays bots, or reads the recordings in and below FOLDER, and reports how runs\n"
               "went, with 95% confidence intervals.",
    .footer = "The studies are bots, verbs, focus, families, kits, ladder, relics, withheld\n"
              "and all.",
    .rows = rows,
    .count = COUNT_OF(rows),
    .operands_most = 1,
};

static bool choices_agree(const struct balance_choices *choices, const struct sim_class *class)
{
    const struct balance_request *request = &choices->request;

    if (request->folder != NULL && choices->bot_option != NULL)
        complain("--%s is for bots; leave out either it or the folder", choices->bot_option);
    else if (class->changeable_rules == NULL && choices->tower_option != NULL)
        complain("--%s is for the tower; use it with --mode tower", choices->tower_option);
    else if (class->study_count == 0 && choices->studies.count > 0)
        complain("--study is for the tower; use it with --mode tower");
    else if (choices->studies.count > 0 && choices->versus.count > 0)
        complain("--versus cannot join --study; run the study again with --set instead");
    else
        return true;
    return false;
}

static bool pick_studies(struct balance_choices *choices, const struct sim_class *class)
{
    const char *names[STUDIES_MAX + 1];

    for (uint32_t index = 0; index < class->study_count; index++)
        names[index] = class->studies[index].name;
    names[class->study_count] = "all";
    for (uint32_t i = 0; i < choices->studies.count; i++) {
        const int32_t index =
            pick("study", choices->studies.texts[i], names, class->study_count + 1);

        if (index < 0)
            return false;
        choices->request.studies |=
            (uint32_t)index == class->study_count ? UINT32_MAX : 1U << index;
    }
    return true;
}

static bool apply_lists(struct tower_rules *rules, const struct option_values *lists,
                        rules_change *change)
{
    for (uint32_t index = 0; index < lists->count; index++) {
        if (!change_rules(rules, lists->texts[index], change))
            return false;
    }
    return true;
}

static bool fill_in_model(struct balance_choices *choices, const struct sim_class *class)
{
    struct balance_request *request = &choices->request;
    struct trial *model = &request->model;

    model->setup = request->common.setup;
    if (model->turn_cap == 0)
        model->turn_cap = class->turn_cap;
    model->has_own_rules = class->changeable_rules != NULL;
    if (!model->has_own_rules)
        return true;
    model->rules = *class->changeable_rules(model->setup.rules);
    if (!apply_lists(&model->rules, &choices->force, force_relic) ||
        !apply_lists(&model->rules, &choices->withhold, withhold_relic) ||
        !apply_lists(&model->rules, &choices->set, change_number))
        return false;
    if (relic_sets_overlap(&model->rules.forced_relics, &model->rules.withheld_relics)) {
        complain("a relic is both forced and withheld; leave it out of one list");
        return false;
    }
    if (choices->family != 0)
        trial_force_family(model, choices->family);
    request->compares = choices->versus.count > 0;
    request->versus = model->rules;
    return apply_lists(&request->versus, &choices->versus, change_number);
}

bool request_read(struct balance_request *request, int argc, char **argv, enum exit_status *status)
{
    struct balance_choices choices = {.request.common.seeds = {0, DEFAULT_SEEDS - 1}};
    int first_operand = 0;

    if (!common_read(&table, argc, argv, &choices.request.common, &first_operand, status))
        return false;
    if (first_operand < argc)
        choices.request.folder = argv[first_operand];

    const struct sim_class *const class = sim_class_of(choices.request.common.setup.mode);

    if (!choices_agree(&choices, class) || !pick_studies(&choices, class) ||
        !fill_in_model(&choices, class)) {
        *status = EXIT_WRONG_CALL;
        return false;
    }
    *request = choices.request;
    return true;
}
