/* Questions. The last answer changes nothing, and is the one selected at first. */
#include "app/play/ending.h"
#include "app/play/turn.h"
#include "app/runs/current.h"
#include "app/screens/screens.h"
#include "app/state.h"
#include "store/runs/runs.h"

enum {
    ANSWERS_MAX = 3,
};

struct subject_run {
    char name[RUN_NAME_BYTES];
    enum mode mode;
};

struct question {
    const char *name, *title, *text;
    struct {
        const char *label;
        char shortcut;
        void (*act)(struct sitting *sitting, const struct subject_run *run);
    } answers[ANSWERS_MAX];
};

struct asking {
    struct question question;
    struct subject_run run;
};

static void open_question(struct sitting *sitting, void *state, const void *argument)
{
    (void)sitting;
    *(struct asking *)state = *(const struct asking *)argument;
}

static void fill(struct sitting *sitting, void *state, struct sheet *sheet)
{
    const struct question *question = &((const struct asking *)state)->question;
    struct panel *panel = sheet_panel(sheet);

    (void)sitting;
    panel->name = question->name;
    panel->title = question->title;
    panel->text = question->text;
    for (int32_t i = 0; i < ANSWERS_MAX && question->answers[i].label != NULL; i++) {
        sheet_choice(sheet, i, question->answers[i].label, NULL)->shortcut =
            question->answers[i].shortcut;
        panel->selected = i;
    }
}

static void choose(struct sitting *sitting, void *state, int32_t id)
{
    const struct asking asking = *(const struct asking *)state;

    if (asking.question.answers[id].act != NULL)
        asking.question.answers[id].act(sitting, &asking.run);
    else
        screen_close(sitting);
}

static const struct screen question_screen = {
    .name = "question",
    .state_size = sizeof(struct asking),
    .open = open_question,
    .fill = fill,
    .choose = choose,
};

static void ask(struct sitting *sitting, const struct question *question, const char *run_name,
                enum mode mode)
{
    struct asking asking = {.question = *question, .run.mode = mode};
    struct text name = text_in(asking.run.name, sizeof asking.run.name);

    text_add(&name, "%s", run_name);
    if (!stack_shows(&sitting->stack, &question_screen) ||
        ((const struct asking *)stack_top(sitting)->state)->question.name != question->name)
        screen_open(sitting, &question_screen, &asking);
}

static void quit(struct sitting *sitting, const struct subject_run *run)
{
    (void)run;
    sitting->over = true;
}

static const char *what_quitting_costs(const struct sitting *sitting)
{
    const struct run *run = sitting->run;

    if (sitting->backlog.count > 0 || (run != NULL && run_saving(run) == SAVING_BEHIND))
        return "The game is not saving, so the latest moves may be lost.";
    if (run == NULL || recording_is_over(run_recording(run)))
        return NULL;
    return sitting->venue->guest ? "A guest's run cannot be resumed."
                                 : "Your run is saved, and resumes next time.";
}

void ask_to_quit(struct sitting *sitting)
{
    const struct question question = {
        "quit",
        "Quit?",
        what_quitting_costs(sitting),
        {{"Yes, quit", 'y', quit}, {"No", 'n', NULL}},
    };

    ask(sitting, &question, "", MODE_CRYPT);
}

static void reroll(struct sitting *sitting, const struct subject_run *run)
{
    (void)run;
    ending_reroll(sitting);
}

static void retire(struct sitting *sitting, const struct subject_run *run)
{
    (void)run;
    turn_retire(sitting);
}

void ask_for_new_run(struct sitting *sitting)
{
    static const struct question question = {
        "new-run",
        "Start a new run?",
        "This one stays in the menu, to be resumed.",
        {{"Yes, a new run", 'y', reroll}, {"No", 'n', NULL}},
    };

    ask(sitting, &question, "", MODE_CRYPT);
}

static const char *what_retiring_brings(const struct recording *recording)
{
    if (recording->header.origin == ORIGIN_PRACTICE)
        return "It ends here. Practice is not ranked.";
    if (recording->result == RESULT_DAILY)
        return "It ends here. The daily is scored already.";
    return "It ends here, and is scored as it stands.";
}

void ask_to_retire(struct sitting *sitting)
{
    const struct question question = {
        "retire",
        "Retire this run?",
        what_retiring_brings(run_recording(sitting->run)),
        {{"Yes, retire", 'y', retire}, {"No", 'n', NULL}},
    };

    ask(sitting, &question, "", MODE_CRYPT);
}

/* The screen that asked is about the run, so it closes too. */
static void delete_run(struct sitting *sitting, const struct subject_run *run)
{
    struct fault fault;
    const bool deleted = runs_delete(&sitting->venue->store, run->name, &fault);

    screen_close(sitting);
    if (deleted)
        screen_close(sitting);
    else
        screen_refuse(sitting, "%s", fault.reason);
}

void ask_to_delete(struct sitting *sitting, const char *run_name)
{
    static const struct question question = {
        "delete",
        "Delete this recording?",
        "It cannot be brought back. A score stays on its board.",
        {{"Yes, delete", 'y', delete_run}, {"No", 'n', NULL}},
    };

    ask(sitting, &question, run_name, MODE_CRYPT);
}

static void take_over(struct sitting *sitting, const struct subject_run *run)
{
    current_resume(sitting, run->name, CLAIM_TAKE_OVER);
}

static void start_afresh(struct sitting *sitting, const struct subject_run *run)
{
    current_start(sitting, (struct setup){.mode = run->mode}, ORIGIN_RANDOM);
}

void ask_about_other_copy(struct sitting *sitting, const char *run_name, enum mode mode, bool taken)
{
    static const struct question busy = {
        "busy",
        "Already being played",
        "Another copy of the game is playing this run.",
        {{"Take it over here", 't', take_over},
         {"Start a new run", 'n', start_afresh},
         {"Leave it", 0, NULL}},
    };
    static const struct question lost = {
        "taken",
        "Taken over",
        "Another copy of the game has taken over this run, or its file was replaced or removed.",
        {{"Take it back", 't', take_over},
         {"Start a new run", 'n', start_afresh},
         {"Quit", 0, NULL}},
    };

    ask(sitting, taken ? &lost : &busy, run_name, mode);
}
