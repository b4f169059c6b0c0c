#include "cmd/game/arguments.h"

#include <inttypes.h>
#include <string.h>

#include "engine/array.h"
#include "engine/seed.h"
#include "util/complain.h"
#include "util/invocation.h"
#include "util/options.h"

enum {
    WORD_BYTES = 128,
};

enum {
    GROUP_PURPOSE = 1, /* only one option of this group and the next may be given */
    GROUP_REPORT,
    GROUP_KIT_OR_RUNG,
};

static void note_option(void *context, const struct option_row *row)
{
    struct arguments *arguments = context;

    arguments->prints |= row->group == GROUP_REPORT;
    arguments->has_kit_or_rung |= row->group == GROUP_KIT_OR_RUNG;
    if (row->group != GROUP_PURPOSE && row->group != GROUP_REPORT)
        return;
    if (arguments->purpose != NULL && arguments->purpose != row->name)
        die_usage("--%s and --%s do not go together; give one of them", arguments->purpose,
                  row->name);
    arguments->purpose = row->name;
}

static void take_mode(void *field, const char *value)
{
    struct opening *opening = field;

    opening->has_mode = true;
    if (!mode_from_name(value, &opening->setup.mode))
        die_usage(MODE_COMPLAINT, value);
}

static void take_seed(void *field, const char *value)
{
    struct opening *opening = field;

    opening->has_seed = true;
    if (!seed_parse(value, &opening->setup.seed))
        die_usage(SEED_COMPLAINT, value);
}

static void take_rules(void *setup, const char *value)
{
    const uint32_t crypt = mode_latest_rules(MODE_CRYPT);
    const uint32_t tower = mode_latest_rules(MODE_TOWER);

    ((struct setup *)setup)->rules =
        option_number("rules", value, 1, crypt > tower ? crypt : tower);
}

static void take_kit(void *setup, const char *value)
{
    ((struct setup *)setup)->kit = invocation_kit(value);
}

static void take_rung(void *setup, const char *value)
{
    ((struct setup *)setup)->rung = (uint8_t)option_number("rung", value, 0, RUNG_COUNT - 1);
}

static void take_replay(void *path, const char *value)
{
    if (value[0] == '\0')
        die_usage("--replay needs a file, as in --replay best.replay");
    *(const char **)path = value;
}

static void take_day(void *day, const char *value)
{
    if (!day_parse(value, day))
        die_usage(DAY_COMPLAINT, value);
}

static void take_puzzle(void *id, const char *value)
{
    if (!puzzle_id_parse(value, id))
        die_usage(PUZZLE_ID_COMPLAINT, value);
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

static void take_set(void *context, const char *value)
{
    struct arguments *arguments = context;
    struct text problem = TEXT_OF_SIZE(PROBLEM_BYTES);
    struct settings scratch = {0};

    if (arguments->override_count == OVERRIDES_MAX)
        die_usage("--set: at most %d fit; put the rest in the config file", OVERRIDES_MAX);
    if (!assign(&scratch, value, &problem))
        die_usage("--set: %s", problem.bytes);
    arguments->overrides[arguments->override_count++] = value;
}

static void take_plain(void *arguments, const char *value)
{
    (void)value;
    take_set(arguments, "plain=on");
}

static void take_ascii(void *arguments, const char *value)
{
    (void)value;
    take_set(arguments, "ascii=on");
}

#define IN(field) .offset = offsetof(struct arguments, field)

static const struct option_row rows[] = {
    {"mode", "crypt|tower", "resume or start a run in that mode", IN(opening), .take = take_mode},
    {"seed", "HEX", "start that layout, such as 2BE569", IN(opening), .take = take_seed,
     .group = GROUP_PURPOSE},
    {"daily", NULL, "play today's seed, the same for everyone", IN(opening.daily),
     .group = GROUP_PURPOSE},
    {"day", "YYYY-MM-DD", "play a past daily, unranked", IN(opening.day), .take = take_day,
     .group = GROUP_PURPOSE},
    {"new", NULL, "start a fresh run; the old one stays in the menu", IN(opening.fresh)},
    {"rules", "N", "play an earlier version of the rules", IN(opening.setup), .take = take_rules},
    {"kit", "NAME", "climb the tower with a kit that you have unlocked", IN(opening.setup),
     .take = take_kit, .group = GROUP_KIT_OR_RUNG},
    {"rung", "N", "climb the tower on a rung that you have unlocked", IN(opening.setup),
     .take = take_rung, .group = GROUP_KIT_OR_RUNG},
    {"learn", NULL, "open the lessons", IN(opening.learn), .group = GROUP_PURPOSE},
    {"puzzles", NULL, "play puzzles, one after another", IN(opening.puzzles),
     .group = GROUP_PURPOSE},
    {"puzzle", "ID", "play that puzzle", IN(opening.puzzle), .take = take_puzzle,
     .group = GROUP_PURPOSE},
    {"replay", "FILE", "show a recording", IN(opening.replay), .take = take_replay,
     .group = GROUP_PURPOSE},
    {"watch", NULL, "on a host, follow a game in progress", IN(opening.watch),
     .group = GROUP_PURPOSE},
    {"review", NULL, "review the latest finished run, mistake by mistake", IN(review),
     .group = GROUP_PURPOSE},
    {"scores", NULL, "print the best runs", IN(scores), .group = GROUP_REPORT},
    {"dump", NULL, "print the latest finished run, for people to read", IN(dump),
     .group = GROUP_REPORT},
    {"export", NULL, "print the latest run's recording", IN(exports), .group = GROUP_REPORT},
    {"share", NULL, "print the latest finished run's card", IN(share), .group = GROUP_REPORT},
    {"cast", NULL, "print the latest run, or a --replay, as an asciicast", IN(cast)},
    {"run", "N", "your run of that number, to print or review", IN(run), .least = 1,
     .most = UINT32_MAX},
    {"json", NULL, "with --scores, print the boards as JSON", IN(json)},
    {"plain", NULL, "play line by line, as with a screen reader", .take = take_plain},
    {"ascii", NULL, "draw with ASCII characters only", .take = take_ascii},
    {"set", "KEY=VALUE", "override a setting for this launch", .take = take_set},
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
    .note = note_option,
};

/* A second seed or mode is refused, since it is a typing mistake such as a blank inside a seed. */
static void take_bare_word(struct arguments *arguments, const char *word)
{
    const struct opening before = arguments->opening;
    const struct setup *setup = &arguments->opening.setup;
    const char *option = invocation_option_of(word);

    if (option == NULL)
        die_usage("unexpected argument '%.60s'; give crypt, tower, daily or a seed of one to six "
                  "hex digits, or see --help",
                  word);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (strcmp(option + strlen("--"), rows[i].name) == 0)
            option_apply(&table, &rows[i], arguments, word);
    if ((before.has_mode && before.setup.mode != setup->mode) ||
        (before.has_seed && before.setup.seed != setup->seed))
        die_usage(INVOCATION_SECOND_COMPLAINT, word, option + strlen("--"));
}

/* Options that would have no effect are refused, so that a later version can give them one. */
static void check_all_apply(const struct arguments *arguments)
{
    const struct opening *opening = &arguments->opening;
    const bool shows = opening->replay != NULL || opening->watch;
    const bool shapes_run = opening->setup.rules != 0 || arguments->has_kit_or_rung;

    if (opening->daily && shapes_run)
        die_usage("--%s always has the latest rules, the first kit and rung 0; leave out --rules, "
                  "--kit and --rung",
                  arguments->purpose);
    if (opening->day != 0 && (opening->fresh || arguments->has_kit_or_rung))
        die_usage("--day always has the first kit and rung 0; leave out --new, --kit and --rung");
    if (opening->replay != NULL && arguments->run != 0)
        die_usage("--replay and --run each pick a run; give one of them");
    if (opening->puzzles && (opening->fresh || arguments->has_kit_or_rung))
        die_usage("--puzzles starts no run; leave out --new, --kit and --rung");
    if (opening->puzzle.rules != 0 && opening->has_mode)
        die_usage("a puzzle's id gives its mode; leave out --mode");
    if ((shows || arguments->prints || arguments->review || opening->learn ||
         opening->puzzle.rules != 0) &&
        (opening->fresh || shapes_run))
        die_usage("--%s starts no run; leave out --new, --rules, --kit and --rung",
                  arguments->purpose);
    if (arguments->json && !arguments->scores)
        die_usage("--json goes with --scores");
    if (arguments->run != 0 && !arguments->review && (!arguments->prints || arguments->scores))
        die_usage("--run picks a run to print or review; add --dump, --export, --share, --cast or "
                  "--review");
    if (shows && opening->has_mode)
        die_usage("--%s shows a run of either mode; leave out --mode", arguments->purpose);
}

/* Checks the options against each other. A kit or rung means a new run in the tower. */
static void check_together(struct arguments *arguments)
{
    struct opening *opening = &arguments->opening;

    if (arguments->cast && opening->replay == NULL)
        note_option(arguments, &(struct option_row){.name = "cast", .group = GROUP_REPORT});
    arguments->prints |= arguments->cast;
    check_all_apply(arguments);
    if (arguments->has_kit_or_rung && opening->has_mode &&
        !mode_class_of(opening->setup.mode)->has_kits)
        die_usage("only the tower has kits and rungs; try --mode tower");
    if (arguments->has_kit_or_rung) {
        opening->setup.mode = MODE_TOWER;
        opening->has_mode = opening->fresh = true;
    }
    if (opening->setup.rules > mode_latest_rules(opening->setup.mode))
        die_usage("the %s's latest rules are %" PRIu32 "; try --rules 1",
                  mode_name(opening->setup.mode), mode_latest_rules(opening->setup.mode));
}

void arguments_read(struct arguments *arguments, int argc, char **argv)
{
    *arguments = (struct arguments){0};
    for (int operand = options_read(&table, argc, argv, arguments); operand < argc; operand++)
        take_bare_word(arguments, argv[operand]);
    check_together(arguments);
}

void arguments_override(const struct arguments *arguments, struct settings *settings)
{
    struct text unused = TEXT_OF_SIZE(1);

    for (uint32_t i = 0; i < arguments->override_count; i++)
        assign(settings, arguments->overrides[i], &unused);
}
