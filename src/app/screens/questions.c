/* Questions. The last answer changes nothing, and is the one selected at first. */
#include "app/panels/stack.h"
#include "app/screens/screens.h"
#include "store/runs/runs.h"

enum {
    ANSWERS_MAX = 3,
};

struct confirmation {
    const char *name, *title, *text;
    struct {
        const char *label;
        char shortcut;
        enum screen_request_kind kind;
    } answers[ANSWERS_MAX];
    struct screen_request request; /* all but its kind, which the answer gives */
};

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct confirmation *question = context->state;
    struct panel *panel = &builder->panel;

    panel->name = question->name;
    panel->title = question->title;
    panel->text = question->text;
    for (int32_t i = 0; i < ANSWERS_MAX && question->answers[i].label != NULL; i++) {
        builder_choice(builder, i, question->answers[i].label, NULL)->shortcut =
            question->answers[i].shortcut;
        panel->selected = i;
    }
}

static void choose(struct screen_context *context, int32_t id)
{
    const struct confirmation *question = context->state;

    context->request = question->request;
    context->request.kind = question->answers[id].kind;
    if (context->request.kind == REQUEST_NONE)
        screen_close(context);
}

static const struct screen question_screen = {
    .name = "question",
    .state_size = sizeof(struct confirmation),
    .fill = fill,
    .choose = choose,
};

/* A question that is open already is not asked again. */
static void ask(struct screen_context *context, const struct confirmation *question)
{
    if (!stack_shows(context->stack, &question_screen) ||
        ((const struct confirmation *)context->state)->name != question->name)
        screen_open(context, &question_screen, question);
}

static const char *what_quitting_costs(const struct screen_context *context)
{
    const struct run *run = context->current->run;

    if (context->current->backlog.count > 0 || (run != NULL && run_saving(run) == SAVING_BEHIND))
        return "The game is not saving, so the latest moves may be lost.";
    if (run == NULL || recording_is_over(run_recording(run)))
        return NULL;
    return context->env->guest ? "A guest's run cannot be resumed."
                               : "Your run is saved, and resumes next time.";
}

void ask_to_quit(struct screen_context *context)
{
    ask(context, &(struct confirmation){
                     "quit", "Quit?", what_quitting_costs(context),
                     .answers = {{"Yes, quit", 'y', REQUEST_QUIT}, {"No", 'n', REQUEST_NONE}}});
}

void ask_for_new_run(struct screen_context *context)
{
    const struct confirmation question = {
        "new-run",
        "Start a new run?",
        "This one stays in the menu, to be resumed.",
        {{"Yes, a new run", 'y', REQUEST_START}, {"No", 'n', REQUEST_NONE}},
        {.setup = progress_fit(context->progress, context->current->play.game->setup),
         .origin = ORIGIN_RANDOM},
    };

    ask(context, &question);
}

void ask_to_retire(struct screen_context *context)
{
    const struct recording *recording = run_recording(context->current->run);
    struct confirmation question = {
        "retire",
        "Retire this run?",
        "It ends here, and is scored as it stands.",
        .answers = {{"Yes, retire", 'y', REQUEST_RETIRE}, {"No", 'n', REQUEST_NONE}},
    };

    if (recording->header.origin == ORIGIN_PRACTICE)
        question.text = "It ends here. Practice is not ranked.";
    else if (recording->result == RESULT_DAILY)
        question.text = "It ends here. The daily is scored already.";
    else if (game_standing(&recording->game).turn == 0)
        question.text = "It ends here. A run with no move is not ranked.";
    ask(context, &question);
}

void ask_to_add_assists(struct screen_context *context)
{
    ask(context,
        &(struct confirmation){
            "assists",
            "Add assists to this run?",
            "It will rank among the assisted runs, for good. New runs get your assists either way.",
            {{"Yes, add them", 'y', REQUEST_ASSISTS}, {"No", 'n', REQUEST_NONE}},
            {.agreed = true}});
}

static void choose_about_rank(struct screen_context *context, int32_t id)
{
    struct confirmation *question = context->state;

    if (question->answers[id].kind != REQUEST_NONE) {
        context->request = question->request;
        question->request.activity = NULL;
    }
    screen_close(context);
}

static void drop_activity(struct screen_context *context)
{
    const struct confirmation *question = context->state;

    if (question->request.activity != NULL)
        question->request.activity->class->free(question->request.activity);
}

void ask_to_give_up_rank(struct screen_context *context, const struct screen_request *request,
                         const struct header *run)
{
    static const struct screen screen = {"give-up-rank", sizeof(struct confirmation),
                                         .close = drop_activity, .fill = fill,
                                         .choose = choose_about_rank};
    struct confirmation question = {
        "give-up-rank",
        "Give up your first try's rank?",
        run->origin == ORIGIN_DAILY
            ? "Your daily on this seed is unfinished. If you see the seed any other way, that run "
              "counts as a chosen seed, and not as the daily."
            : "You have an unfinished run on this seed. If you see the seed any other way, that "
              "run counts as a chosen seed, and not as a random one.",
        {{"Yes, give it up", 'y', request->kind}, {"No", 'n', REQUEST_NONE}},
        *request,
    };

    question.request.agreed = true;
    screen_open(context, &screen, &question);
}

/* The screen that asked is about the deleted run, so it closes too. */
static void choose_to_delete(struct screen_context *context, int32_t id)
{
    const struct confirmation *question = context->state;
    const bool wanted = question->answers[id].shortcut == 'y';
    struct fault fault;
    const bool deleted =
        wanted && runs_delete(&context->env->store, question->request.name, &fault);

    screen_close(context);
    if (deleted)
        screen_close(context);
    else if (wanted)
        ui_refuse(context->ui, "%s", fault.reason);
}

void ask_to_delete(struct screen_context *context, const char *run_name)
{
    static const struct screen screen = {"delete", sizeof(struct confirmation), .fill = fill,
                                         .choose = choose_to_delete};
    struct confirmation question = {
        "delete",
        "Delete this recording?",
        "It cannot be brought back. A score stays on its board.",
        .answers = {{"Yes, delete", 'y', REQUEST_NONE}, {"No", 'n', REQUEST_NONE}},
    };

    snprintf(question.request.name, sizeof question.request.name, "%s", run_name);
    screen_open(context, &screen, &question);
}

void ask_about_other_copy(struct screen_context *context, const char *run_name, enum mode mode,
                          bool taken)
{
    static const struct confirmation busy = {
        "busy",
        "Already being played",
        "Another copy of the game is playing this run.",
        .answers = {{"Take it over here", 't', REQUEST_TAKE_OVER},
                    {"Start a new run", 'n', REQUEST_START},
                    {"Leave it", 0, REQUEST_NONE}},
    };
    static const struct confirmation lost = {
        "taken",
        "Taken over",
        "Another copy of the game has taken over this run, or its file was replaced or removed.",
        .answers = {{"Take it back", 't', REQUEST_TAKE_OVER},
                    {"Start a new run", 'n', REQUEST_START},
                    {"Quit", 0, REQUEST_NONE}},
    };
    struct confirmation question = taken ? lost : busy;

    question.request = (struct screen_request){.setup.mode = mode, .origin = ORIGIN_RANDOM};
    snprintf(question.request.name, sizeof question.request.name, "%s", run_name);
    ask(context, &question);
}
