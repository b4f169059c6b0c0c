#include "cmd/game/choices.h"

#include <inttypes.h>
#include <string.h>

#include "engine/array.h"
#include "engine/seed.h"
#include "util/complain.h"
#include "util/invocation.h"

enum {
    WORD_BYTES = 128,
};

static bool take_purpose(struct choices *choices, const char *option)
{
    if (choices->purpose != NULL && strcmp(choices->purpose, option) != 0) {
        complain("--%s and --%s do not go together; give one of them", choices->purpose, option);
        return false;
    }
    choices->purpose = option;
    return true;
}

static struct opening *opening_of(void *choices)
{
    return &((struct choices *)choices)->opening;
}

static bool take_mode(void *choices, const char *value)
{
    opening_of(choices)->has_mode = mode_from_name(value, &opening_of(choices)->setup.mode);
    if (!opening_of(choices)->has_mode)
        complain(MODE_COMPLAINT, value);
    return opening_of(choices)->has_mode;
}

static bool take_seed(void *choices, const char *value)
{
    opening_of(choices)->has_seed = seed_parse(value, &opening_of(choices)->setup.seed);
    if (!opening_of(choices)->has_seed) {
        complain(SEED_COMPLAINT, value);
        return false;
    }
    return take_purpose(choices, "seed");
}

static bool take_daily(void *choices, const char *value)
{
    (void)value;
    opening_of(choices)->daily = true;
    return take_purpose(choices, "daily");
}

static bool take_new(void *choices, const char *value)
{
    (void)value;
    opening_of(choices)->fresh = true;
    return true;
}

static bool take_rules(void *choices, const char *value)
{
    const uint32_t crypt = mode_latest_rules(MODE_CRYPT);
    const uint32_t tower = mode_latest_rules(MODE_TOWER);

    return option_number("rules", value, 1, crypt > tower ? crypt : tower,
                         &opening_of(choices)->setup.rules);
}

static bool take_kit(void *choices, const char *value)
{
    const struct perk *kits = tower_rules_numbered(TOWER_LATEST_RULES)->kits;
    struct text names = TEXT_OF_SIZE(WORD_BYTES);

    ((struct choices *)choices)->has_kit_or_rung = true;
    opening_of(choices)->setup.kit = (uint8_t)perk_find(kits, KIT_COUNT, value);
    if (opening_of(choices)->setup.kit < KIT_COUNT)
        return true;
    for (enum kit kit = 0; kit < KIT_COUNT; kit++)
        text_add(&names, "%s%s", kit > 0 ? ", " : "", kits[kit].key);
    complain("there is no kit '%.60s'; the kits are %s", value, names.bytes);
    return false;
}

static bool take_rung(void *choices, const char *value)
{
    uint32_t rung = 0;
    const bool taken = option_number("rung", value, 0, RUNG_COUNT - 1, &rung);

    ((struct choices *)choices)->has_kit_or_rung = true;
    opening_of(choices)->setup.rung = (uint8_t)rung;
    return taken;
}

static bool take_replay(void *choices, const char *value)
{
    if (value[0] == '\0') {
        complain("--replay needs a file, as in --replay best.replay");
        return false;
    }
    opening_of(choices)->replay = value;
    return take_purpose(choices, "replay");
}

static bool take_watch(void *choices, const char *value)
{
    (void)value;
    opening_of(choices)->watch = true;
    return take_purpose(choices, "watch");
}

static bool take_scores(void *choices, const char *value)
{
    (void)value;
    ((struct choices *)choices)->errand = ERRAND_SCORES;
    return take_purpose(choices, "scores");
}

static bool take_dump(void *choices, const char *value)
{
    (void)value;
    ((struct choices *)choices)->errand = ERRAND_DUMP;
    return take_purpose(choices, "dump");
}

static bool take_export(void *choices, const char *value)
{
    (void)value;
    ((struct choices *)choices)->errand = ERRAND_EXPORT;
    return take_purpose(choices, "export");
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
    struct choices *choices = context;
    struct text problem = TEXT_OF_SIZE(PROBLEM_BYTES);
    struct settings trial = {0};

    if (choices->override_count == OVERRIDES_MAX)
        text_add(&problem, "at most %d fit; put the rest in the config file", OVERRIDES_MAX);
    else if (assign(&trial, value, &problem))
        choices->overrides[choices->override_count++] = value;
    if (problem.length > 0)
        complain("--set: %s", problem.bytes);
    return problem.length == 0;
}

static bool take_plain(void *choices, const char *value)
{
    (void)value;
    return take_set(choices, "plain=on");
}

static bool take_ascii(void *choices, const char *value)
{
    (void)value;
    return take_set(choices, "ascii=on");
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

/* A second seed or mode is a slip, such as a blank inside a seed, and must not win in silence. */
static bool take_bare_word(struct choices *choices, const char *word)
{
    const struct opening before = choices->opening;
    const struct setup *setup = &choices->opening.setup;
    const char *option = invocation_option_of(word);

    if (option == NULL) {
        complain("unexpected argument '%.60s'; give crypt, tower, daily or a seed of one to six "
                 "hex digits, or see --help",
                 word);
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (strcmp(option + strlen("--"), rows[i].name) == 0 && !rows[i].take(choices, word))
            return false;
    if ((before.has_mode && before.setup.mode != setup->mode) ||
        (before.has_seed && before.setup.seed != setup->seed)) {
        complain(INVOCATION_SECOND_COMPLAINT, word, option + strlen("--"));
        return false;
    }
    return true;
}

static bool refuse_beside(const struct choices *choices, const char *why, const char *options)
{
    complain("--%s %s; leave out %s", choices->purpose, why, options);
    return false;
}

/* An option that was ignored once could never be given a meaning later. */
static bool all_apply(const struct choices *choices)
{
    const struct opening *opening = &choices->opening;
    const bool shows = opening->replay != NULL || opening->watch;
    const bool shapes_run = opening->setup.rules != 0 || choices->has_kit_or_rung;

    if (opening->daily && shapes_run)
        return refuse_beside(choices, "always has the latest rules, the first kit and rung 0",
                             "--rules, --kit and --rung");
    if ((shows || choices->errand != ERRAND_PLAY) && (opening->fresh || shapes_run))
        return refuse_beside(choices, "starts no run", "--new, --rules, --kit and --rung");
    if (shows && opening->has_mode)
        return refuse_beside(choices, "shows a run of either mode", "--mode");
    return true;
}

/* Checks the options against each other. A kit or rung means a new run in the tower. */
static bool settle(struct choices *choices)
{
    struct opening *opening = &choices->opening;

    if (!all_apply(choices))
        return false;
    if (choices->has_kit_or_rung && opening->has_mode && opening->setup.mode != MODE_TOWER) {
        complain("only the tower has kits and rungs; try --mode tower");
        return false;
    }
    if (choices->has_kit_or_rung) {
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

enum options_result choices_read(struct choices *choices, int argc, char **argv)
{
    *choices = (struct choices){0};

    int operand = argc;
    const enum options_result result = options_read(&table, argc, argv, choices, &operand);

    if (result != OPTIONS_READ)
        return result;
    for (; operand < argc; operand++)
        if (!take_bare_word(choices, argv[operand]))
            return OPTIONS_WRONG;
    return settle(choices) ? OPTIONS_READ : OPTIONS_WRONG;
}

void choices_override(const struct choices *choices, struct settings *settings)
{
    struct text unused = TEXT_OF_SIZE(1);

    for (uint32_t i = 0; i < choices->override_count; i++)
        assign(settings, choices->overrides[i], &unused);
}
