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
        void (*act)(struct session *session, const struct subject_run *run);
    } answers[ANSWERS_MAX];
};

struct asking {
    struct question question;
    struct subject_run run;
};

static void open_question(struct session *session, void *state, const void *argument)
{
    (void)session;
    *(struct asking *)state = *(const struct asking *)argument;
}

static void fill(struct session *session, void *state, struct panel_builder *builder)
{
    const struct question *question = &((const struct asking *)state)->question;
    struct panel *panel = builder_panel(builder);

    (void)session;
    panel->name = question->name;
    panel->title = question->title;
    panel->text = question->text;
    for (int32_t i = 0; i < ANSWERS_MAX && question->answers[i].label != NULL; i++) {
        builder_choice(builder, i, question->answers[i].label, NULL)->shortcut =
            question->answers[i].shortcut;
        panel->selected = i;
    }
}

static void choose(struct session *session, void *state, int32_t id)
{
    const struct asking asking = *(const struct asking *)state;

    if (asking.question.answers[id].act != NULL)
        asking.question.answers[id].act(session, &asking.run);
    else
        screen_close(session);
}

static const struct screen question_screen = {
    .name = "question",
    .state_size = sizeof(struct asking),
    .open = open_question,
    .fill = fill,
    .choose = choose,
};

static void ask(struct session *session, const struct question *question, const char *run_name,
                enum mode mode)
{
    struct asking asking = {.question = *question, .run.mode = mode};
    struct text name = text_in(asking.run.name, sizeof asking.run.name);

    text_add(&name, "%s", run_name);
    if (!stack_shows(&session->stack, &question_screen) ||
        ((const struct asking *)stack_top(session)->state)->question.name != question->name)
        screen_open(session, &question_screen, &asking);
}

static void quit(struct session *session, const struct subject_run *run)
{
    (void)run;
    session->over = true;
}

static const char *what_quitting_costs(const struct session *session)
{
    const struct run *run = session->run;

    if (session->backlog.count > 0 || (run != NULL && run_saving(run) == SAVING_BEHIND))
        return "The game is not saving, so the latest moves may be lost.";
    if (run == NULL || recording_is_over(run_recording(run)))
        return NULL;
    return session->env->guest ? "A guest's run cannot be resumed."
                               : "Your run is saved, and resumes next time.";
}

void ask_to_quit(struct session *session)
{
    const struct question question = {
        "quit",
        "Quit?",
        what_quitting_costs(session),
        {{"Yes, quit", 'y', quit}, {"No", 'n', NULL}},
    };

    ask(session, &question, "", MODE_CRYPT);
}

static void reroll(struct session *session, const struct subject_run *run)
{
    (void)run;
    ending_reroll(session);
}

static void retire(struct session *session, const struct subject_run *run)
{
    (void)run;
    turn_retire(session);
}

void ask_for_new_run(struct session *session)
{
    static const struct question question = {
        "new-run",
        "Start a new run?",
        "This one stays in the menu, to be resumed.",
        {{"Yes, a new run", 'y', reroll}, {"No", 'n', NULL}},
    };

    ask(session, &question, "", MODE_CRYPT);
}

static const char *what_retiring_brings(const struct recording *recording)
{
    if (recording->header.origin == ORIGIN_PRACTICE)
        return "It ends here. Practice is not ranked.";
    if (recording->result == RESULT_DAILY)
        return "It ends here. The daily is scored already.";
    return "It ends here, and is scored as it stands.";
}

void ask_to_retire(struct session *session)
{
    const struct question question = {
        "retire",
        "Retire this run?",
        what_retiring_brings(run_recording(session->run)),
        {{"Yes, retire", 'y', retire}, {"No", 'n', NULL}},
    };

    ask(session, &question, "", MODE_CRYPT);
}

/* The screen that asked is about the run, so it closes too. */
static void delete_run(struct session *session, const struct subject_run *run)
{
    struct fault fault;
    const bool deleted = runs_delete(&session->env->store, run->name, &fault);

    screen_close(session);
    if (deleted)
        screen_close(session);
    else
        screen_refuse(session, "%s", fault.reason);
}

void ask_to_delete(struct session *session, const char *run_name)
{
    static const struct question question = {
        "delete",
        "Delete this recording?",
        "It cannot be brought back. A score stays on its board.",
        {{"Yes, delete", 'y', delete_run}, {"No", 'n', NULL}},
    };

    ask(session, &question, run_name, MODE_CRYPT);
}

static void take_over(struct session *session, const struct subject_run *run)
{
    current_resume(session, run->name, CLAIM_TAKE_OVER);
}

static void start_afresh(struct session *session, const struct subject_run *run)
{
    current_start(session, (struct setup){.mode = run->mode}, ORIGIN_RANDOM);
}

void ask_about_other_copy(struct session *session, const char *run_name, enum mode mode, bool taken)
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

    ask(session, taken ? &lost : &busy, run_name, mode);
}
