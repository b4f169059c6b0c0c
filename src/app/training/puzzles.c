/* The player's standing in puzzles, and the series that serves them. */
#include <inttypes.h>
#include <string.h>

#include "app/panels/stack.h"
#include "app/screens/screens.h"
#include "app/training/mistakes.h"
#include "present/presenter.h"
#include "store/disk.h"

enum {
    ID_ENTER = MODE_COUNT,
    COMEBACK_EVERY = 3,
};

struct puzzles {
    struct challenge_series series;
    struct trainee trainee;
    struct scratch *scratch;
    enum mode mode;
    uint32_t rules; /* 0 for the latest */
    uint32_t served;

    /* What is on the board. */
    enum exercise_kind kind;
    char name[EXERCISE_NAME_BYTES];
};

static void make_challenge(struct puzzles *puzzles, const struct puzzle *puzzle,
                           struct challenge *challenge)
{
    struct text name = text_in(puzzles->name, sizeof puzzles->name);
    struct text moral = text_in(challenge->moral, sizeof challenge->moral);

    puzzle_id_write(&name, puzzle->id);
    puzzles->mode = puzzle->id.mode;
    puzzles->kind = training_find(&puzzles->trainee.training, name.bytes) != NULL ? EXERCISE_AGAIN
                                                                                  : EXERCISE_PUZZLE;
    challenge->start = puzzle->game;
    challenge->goal = puzzle->goal;
    challenge->answer = puzzle->solution;
    challenge->is_puzzle = true;
    challenge->brief[0] = '\0';
    snprintf(challenge->title, sizeof challenge->title, "%s %.*s · Level %" PRIu32,
             puzzles->kind == EXERCISE_AGAIN ? "Again:" : "Puzzle", PUZZLE_ID_BYTES, puzzles->name,
             puzzle->difficulty);
    for (const char *const *theme = puzzle->themes; *theme != NULL; theme++)
        text_add(&moral, "%s%s", theme == puzzle->themes ? "Themes: " : ", ", *theme);
}

static void tell_standing(const struct puzzles *puzzles, const struct puzzle_standing *before)
{
    const struct puzzle_standing now = trainee_standing(&puzzles->trainee);
    struct ui *ui = puzzles->trainee.ui;

    if (now.streak > 0)
        ui_warn(ui, TONE_GOOD, "Streak %" PRIu32 "%s", now.streak,
                now.streak > before->best_streak && now.streak > 1 ? ", your best" : "");
    else if (before->streak > 1)
        ui_warn(ui, TONE_PLAIN, "That ends a streak of %" PRIu32, before->streak);
    if (now.levels[puzzles->mode] > before->levels[puzzles->mode])
        ui_warn(ui, TONE_GOOD, "Up to level %" PRIu32, now.levels[puzzles->mode]);
}

static void note(struct challenge_series *series, enum challenge_result result)
{
    struct puzzles *puzzles = (struct puzzles *)series;
    const struct puzzle_standing before = trainee_standing(&puzzles->trainee);

    if (result == CHALLENGE_SOLVED_LATER) {
        ui_warn(puzzles->trainee.ui, TONE_PLAIN, "It will come back, until you get it at once");
        return;
    }
    trainee_note(&puzzles->trainee, puzzles->kind, puzzles->name, result == CHALLENGE_SOLVED);
    if (puzzles->kind == EXERCISE_PUZZLE)
        tell_standing(puzzles, &before);
}

static bool bring_back_puzzle(struct puzzles *puzzles, struct challenge *challenge)
{
    struct puzzle_id id;
    struct puzzle puzzle;
    const struct exercise *due = trainee_due_puzzle(&puzzles->trainee, puzzles->mode, &id);

    if (due == NULL || !puzzle_load(id, puzzles->scratch, &puzzle))
        return false;
    make_challenge(puzzles, &puzzle, challenge);
    return true;
}

static bool bring_back_mistake(struct puzzles *puzzles, struct challenge *challenge)
{
    puzzles->kind = EXERCISE_MISTAKE;
    return own_mistake_find(&puzzles->trainee, puzzles->mode, puzzles->name, challenge);
}

/* Missed puzzles and mistakes from runs take turns, so that neither crowds out the other. */
static bool bring_back(struct puzzles *puzzles, struct challenge *challenge)
{
    if (puzzles->served / COMEBACK_EVERY % 2 == 0 && bring_back_puzzle(puzzles, challenge))
        return true;
    return bring_back_mistake(puzzles, challenge) || bring_back_puzzle(puzzles, challenge);
}

static bool next(struct challenge_series *series, struct challenge *challenge)
{
    struct puzzles *puzzles = (struct puzzles *)series;
    const uint32_t latest = mode_latest_rules(puzzles->mode);
    const struct puzzle_order order = {
        .mode = puzzles->mode,
        .rules = puzzles->rules != 0 && puzzles->rules < latest ? puzzles->rules : latest,
        .difficulty = trainee_standing(&puzzles->trainee).levels[puzzles->mode],
        .dice = disk_random(),
    };
    struct puzzle puzzle;

    /* The count goes on from sitting to sitting, or short ones would never bring anything back. */
    if (++puzzles->served % COMEBACK_EVERY == 0 && bring_back(puzzles, challenge))
        return true;
    if (!puzzle_serve(order, puzzles->scratch, &puzzle))
        return false;
    make_challenge(puzzles, &puzzle, challenge);
    return true;
}

static void serve(struct screen_context *context, enum mode mode)
{
    struct puzzles *puzzles = context->state;
    struct challenge challenge;

    puzzles->mode = mode;
    if (next(&puzzles->series, &challenge))
        screen_show_challenge(context, &challenge, &puzzles->series);
    else
        ui_refuse(context->ui, "No puzzle could be found under these rules");
}

static bool load_named(struct ui *ui, struct puzzle_id id, struct puzzle *puzzle)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);
    struct text name = TEXT_OF_SIZE(PUZZLE_ID_BYTES);
    const bool loaded = scratch != NULL && puzzle_load(id, scratch, puzzle);

    scratch_free(scratch);
    puzzle_id_write(&name, id);
    if (!loaded && id.rules > mode_latest_rules(id.mode))
        ui_refuse(ui, "Puzzle %s needs a later version of the game", name.bytes);
    else if (!loaded)
        ui_refuse(ui, "There is no puzzle %s: check how it was copied", name.bytes);
    return loaded;
}

/* The screen of puzzles must be on top. */
static void show_named(struct screen_context *context, const struct puzzle *puzzle)
{
    struct puzzles *puzzles = context->state;
    struct challenge challenge;

    make_challenge(puzzles, puzzle, &challenge);
    screen_show_challenge(context, &challenge, &puzzles->series);
}

static void fill_entry(struct screen_context *context, struct panel_builder *builder)
{
    (void)context;
    builder->panel.title = "Enter a puzzle";
    builder->panel.text = "Its id, which looks like C1-2BE569-41, or a line that a friend shared.";
}

static void submit_entry(struct screen_context *context, const char *text)
{
    const char *option = strstr(text, "--puzzle");
    struct puzzle_id id;
    struct puzzle puzzle;

    if (option != NULL)
        text = option + strcspn(option, " =") + (strchr(option, '=') != NULL);
    if (!puzzle_id_parse(text, &id)) {
        ui_refuse(context->ui, "That is not a puzzle's id");
    } else if (load_named(context->ui, id, &puzzle)) {
        screen_close(context);
        show_named(context, &puzzle);
    }
}

static const struct screen entry_screen = {
    .name = "puzzle-id", .fill = fill_entry, .submit = submit_entry};

static void open_puzzles(struct screen_context *context)
{
    struct puzzles *puzzles = context->state;

    puzzles->series = (struct challenge_series){note, next};
    trainee_open(&puzzles->trainee, context);
    puzzles->served = (uint32_t)puzzles->trainee.training.count;
}

static void close_puzzles(struct screen_context *context)
{
    struct puzzles *puzzles = context->state;

    trainee_close(&puzzles->trainee);
    scratch_free(puzzles->scratch);
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct puzzles *puzzles = context->state;
    const struct puzzle_standing standing = trainee_standing(&puzzles->trainee);
    struct text *text = builder_write(builder, &builder->panel.text);

    builder->panel.title = "Puzzles";
    builder->panel.selected = (int32_t)standing.last_mode;
    text_add(text,
             "Each has exactly one answer. Those that you miss come back, and so do the mistakes "
             "from your runs.\nStreak %" PRIu32 " · Best %" PRIu32 " · Solved %" PRIu32,
             standing.streak, standing.best_streak, standing.solved);
    if (puzzles->trainee.trouble[0] != '\0')
        text_add(text, "\n%s", puzzles->trainee.trouble);
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        builder_choice(builder, (int32_t)mode, mode_presenter(mode)->title,
                       builder_print(builder, "level %" PRIu32 " of %d", standing.levels[mode],
                                     DIFFICULTY_MOST))
            ->shortcut = mode_name(mode)[0];
    builder_choice(builder, ID_ENTER, "Enter a puzzle", NULL)->shortcut = 'e';
}

static void choose(struct screen_context *context, int32_t id)
{
    if (id == ID_ENTER)
        screen_open(context, &entry_screen, NULL);
    else
        serve(context, (enum mode)id);
}

static const struct screen puzzles_screen = {
    .name = "puzzles",
    .state_size = sizeof(struct puzzles),
    .open = open_puzzles,
    .close = close_puzzles,
    .fill = fill,
    .choose = choose,
};

static bool open_screen(struct screen_context *context, uint32_t rules)
{
    struct scratch *scratch = scratch_new(SCRATCH_DEFAULT_SLOTS);

    if (scratch != NULL)
        screen_open(context, &puzzles_screen,
                    &(struct puzzles){.scratch = scratch, .rules = rules});
    if (scratch != NULL && stack_shows(context->stack, &puzzles_screen))
        return true;
    scratch_free(scratch);
    ui_refuse(context->ui, "There is not enough memory for puzzles");
    return false;
}

void show_puzzles(struct screen_context *context)
{
    open_screen(context, 0);
}

void serve_puzzles(struct screen_context *context, enum mode mode, uint32_t rules)
{
    if (!open_screen(context, rules))
        return;

    const struct puzzles *puzzles = context->state;

    serve(context, mode != MODE_COUNT ? mode : trainee_standing(&puzzles->trainee).last_mode);
}

void show_puzzle(struct screen_context *context, struct puzzle_id id)
{
    struct puzzle puzzle;

    if (load_named(context->ui, id, &puzzle) && open_screen(context, 0))
        show_named(context, &puzzle);
}
