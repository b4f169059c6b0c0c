#include "cmd/game/arguments.h"

#include <inttypes.h>
#include <string.h>

#include "engine/array.h"
#include "engine/seed.h"
#include "util/complain.h"
#include "util/invocation.h"

enum {
    WORD_BYTES = 128,
};

static bool take_purpose(struct arguments *arguments, const char *option)
{
    if (arguments->purpose != NULL && strcmp(arguments->purpose, option) != 0) {
        complain("--%s and --%s do not go together; give one of them", arguments->purpose, option);
        return false;
    }
    arguments->purpose = option;
    return true;
}

static struct opening *opening_of(void *arguments)
{
    return &((struct arguments *)arguments)->opening;
}

static bool take_mode(void *arguments, const char *value)
{
    opening_of(arguments)->has_mode = true;
    if (mode_from_name(value, &opening_of(arguments)->setup.mode))
        return true;
    complain(MODE_COMPLAINT, value);
    return false;
}

static bool take_seed(void *arguments, const char *value)
{
    opening_of(arguments)->has_seed = true;
    if (seed_parse(value, &opening_of(arguments)->setup.seed))
        return take_purpose(arguments, "seed");
    complain(SEED_COMPLAINT, value);
    return false;
}

static bool take_daily(void *arguments, const char *value)
{
    (void)value;
    opening_of(arguments)->daily = true;
    return take_purpose(arguments, "daily");
}

static bool take_new(void *arguments, const char *value)
{
    (void)value;
    opening_of(arguments)->fresh = true;
    return true;
}

static bool take_rules(void *arguments, const char *value)
{
    const uint32_t crypt = mode_latest_rules(MODE_CRYPT);
    const uint32_t tower = mode_latest_rules(MODE_TOWER);

    return option_number("rules", value, 1, crypt > tower ? crypt : tower,
                         &opening_of(arguments)->setup.rules);
}

static bool take_kit(void *arguments, const char *value)
{
    const struct perk *kits = tower_rules_numbered(TOWER_LATEST_RULES)->kits;
    struct text names = TEXT_OF_SIZE(WORD_BYTES);

    ((struct arguments *)arguments)->has_kit_or_rung = true;
    opening_of(arguments)->setup.kit = (uint8_t)perk_find(kits, KIT_COUNT, value);
    if (opening_of(arguments)->setup.kit < KIT_COUNT)
        return true;
    for (enum kit kit = 0; kit < KIT_COUNT; kit++)
        text_add(&names, "%s%s", kit > 0 ? ", " : "", kits[kit].key);
    complain("there is no kit '%.60s'; the kits are %s", value, names.bytes);
    return false;
}

static bool take_rung(void *arguments, const char *value)
{
    uint32_t rung = 0;
    const bool taken = option_number("rung", value, 0, RUNG_COUNT - 1, &rung);

    ((struct arguments *)arguments)->has_kit_or_rung = true;
    opening_of(arguments)->setup.rung = (uint8_t)rung;
    return taken;
}

static bool take_replay(void *arguments, const char *value)
{
    if (value[0] == '\0') {
        complain("--replay needs a file, as in --replay best.replay");
        return false;
    }
    opening_of(arguments)->replay = value;
    return take_purpose(arguments, "replay");
}

static bool take_watch(void *arguments, const char *value)
{
    (void)value;
    opening_of(arguments)->watch = true;
    return take_purpose(arguments, "watch");
}

static bool take_scores(void *arguments, const char *value)
{
    (void)value;
    ((struct arguments *)arguments)->task = TASK_SCORES;
    return take_purpose(arguments, "scores");
}

static bool take_dump(void *arguments, const char *value)
{
    (void)value;
    ((struct arguments *)arguments)->task = TASK_DUMP;
    return take_purpose(arguments, "dump");
}

static bool take_export(void *arguments, const char *value)
{
    (void)value;
    ((struct arguments *)arguments)->task = TASK_EXPORT;
    return take_purpose(arguments, "export");
}

static bool assign(struct settings *settings, const char *assignment, struct text *problem)
{
    struct text name = TEXT_OF_SIZE(WORD_BYTES);
    const size_t length = strcspn(assignment, "=");

    if (assignment[length] == '\0') {
        text_add(problem, "give KEY=VALUE, as in --set repeat_guard=off");
        return false;
    }
    text_add(&name, "%.*s", (int)length, assignment);
    return settings_assign(settings, name.bytes, assignment + length + 1, problem);
}

static bool take_set(void *context, const char *value)
{
    struct arguments *arguments = context;
    struct text problem = TEXT_OF_SIZE(PROBLEM_BYTES);
    struct settings scratch = {0};

    if (arguments->override_count == OVERRIDES_MAX)
        text_add(&problem, "at most %d fit; put the rest in the config file", OVERRIDES_MAX);
    else if (assign(&scratch, value, &problem))
        arguments->overrides[arguments->override_count++] = value;
    if (problem.length > 0)
        complain("--set: %s", problem.bytes);
    return problem.length == 0;
}

static bool take_plain(void *arguments, const char *value)
{
    (void)value;
    return take_set(arguments, "plain=on");
}

static bool take_ascii(void *arguments, const char *value)
{
    (void)value;
    return take_set(arguments, "ascii=on");
}

static const struct option_row rows[] = {
    {"mode", "crypt|tower", "resume or start a run in that mode", take_mode},
    {"seed", "HEX", "start that layout, such as 2BE569", take_seed},
    {"daily", NULL, "play today's seed, the same for everyone", take_daily},
    {"new", NULL, "start a fresh run; the old one stays in the menu", take_new},
    {"rules", "N", "play an earlier version of the rules", take_rules},
    {"kit", "NAME", "climb the tower with a kit that you have unlocked", take_kit},
    {"rung", "N", "climb the tower on a rung that you have unlocked", take_rung},
    {"replay", "FILE", "show a recording", take_replay},
    {"watch", NULL, "on a host, follow a game in progress", take_watch},
    {"scores", NULL, "print the best runs", take_scores},
    {"dump", NULL, "print the latest finished run, for people to read", take_dump},
    {"export", NULL, "print the latest run's recording", take_export},
    {"plain", NULL, "play line by line, as with a screen reader", take_plain},
    {"ascii", NULL, "draw with ASCII characters only", take_ascii},
    {"set", "KEY=VALUE", "override a setting for this launch", take_set},
};

static const struct option_table table = {
    .usage = "shufflecrypt [crypt|tower] [SEED|daily] [OPTION]...",
    .summary = "A fair roguelike. With no option, it resumes your run or starts one.",
    .footer = INVOCATION_BARE_WORDS_HELP
    "\n"
    "In the game, ? lists the keys and Esc opens the menu. See shufflecrypt(6).",
    .rows = rows,
    .count = COUNT_OF(rows),
    .operands_most = INT32_MAX,
};

/* A second seed or mode is refused, since it is a typing mistake such as a blank inside a seed. */
static bool take_bare_word(struct arguments *arguments, const char *word)
{
    const struct opening before = arguments->opening;
    const struct setup *setup = &arguments->opening.setup;
    const char *option = invocation_option_of(word);

    if (option == NULL) {
        complain("unexpected argument '%.60s'; give crypt, tower, daily or a seed of one to six "
                 "hex digits, or see --help",
                 word);
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (strcmp(option + strlen("--"), rows[i].name) == 0 && !rows[i].take(arguments, word))
            return false;
    if ((before.has_mode && before.setup.mode != setup->mode) ||
        (before.has_seed && before.setup.seed != setup->seed)) {
        complain(INVOCATION_SECOND_COMPLAINT, word, option + strlen("--"));
        return false;
    }
    return true;
}

static bool refuse_beside(const struct arguments *arguments, const char *why, const char *options)
{
    complain("--%s %s; leave out %s", arguments->purpose, why, options);
    return false;
}

/* Options that would have no effect are refused, so that a later version can give them one. */
static bool all_apply(const struct arguments *arguments)
{
    const struct opening *opening = &arguments->opening;
    const bool shows = opening->replay != NULL || opening->watch;
    const bool shapes_run = opening->setup.rules != 0 || arguments->has_kit_or_rung;

    if (opening->daily && shapes_run)
        return refuse_beside(arguments, "always has the latest rules, the first kit and rung 0",
                             "--rules, --kit and --rung");
    if ((shows || arguments->task != TASK_PLAY) && (opening->fresh || shapes_run))
        return refuse_beside(arguments, "starts no run", "--new, --rules, --kit and --rung");
    if (shows && opening->has_mode)
        return refuse_beside(arguments, "shows a run of either mode", "--mode");
    return true;
}

/* Checks the options against each other. A kit or rung means a new run in the tower. */
static bool check_together(struct arguments *arguments)
{
    struct opening *opening = &arguments->opening;

    if (!all_apply(arguments))
        return false;
    if (arguments->has_kit_or_rung && opening->has_mode &&
        !mode_class_of(opening->setup.mode)->has_kits) {
        complain("only the tower has kits and rungs; try --mode tower");
        return false;
    }
    if (arguments->has_kit_or_rung) {
        opening->setup.mode = MODE_TOWER;
        opening->has_mode = opening->fresh = true;
    }
    if (opening->setup.rules > mode_latest_rules(opening->setup.mode)) {
        complain("the %s's latest rules are %" PRIu32 "; try --rules 1",
                 mode_name(opening->setup.mode), mode_latest_rules(opening->setup.mode));
        return false;
    }
    return true;
}

enum options_result arguments_read(struct arguments *arguments, int argc, char **argv)
{
    *arguments = (struct arguments){0};

    int operand = argc;
    const enum options_result result = options_read(&table, argc, argv, arguments, &operand);

    if (result != OPTIONS_READ)
        return result;
    for (; operand < argc; operand++)
        if (!take_bare_word(arguments, argv[operand]))
            return OPTIONS_WRONG;
    return check_together(arguments) ? OPTIONS_READ : OPTIONS_WRONG;
}

void arguments_override(const struct arguments *arguments, struct settings *settings)
{
    struct text unused = TEXT_OF_SIZE(1);

    for (uint32_t i = 0; i < arguments->override_count; i++)
        assign(settings, arguments->overrides[i], &unused);
}
