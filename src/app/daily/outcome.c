/* How a run came out, floor by floor: against par, another run, and the rest of the day's board. */
#include <inttypes.h>
#include <string.h>

#include "app/daily/daily.h"
#include "app/review/review.h"
#include "store/recording/day.h"
#include "view/summary.h"

enum {
    LABEL_COLUMNS = 6,
    FLOOR_COLUMNS = 4,
    FLOORS_A_PAGE_MOST = 12,
    POLL_MILLISECONDS = 100,
};

enum {
    CHOICE_SHARE,
    CHOICE_REVIEW,
    CHOICE_RIVAL,
    CHOICE_PLAY_ON,
    CHOICE_AGAIN,
};

struct outcome_screen {
    struct score score;
    struct run_card card;
    uint32_t day;   /* or 0 if it is no daily */
    uint32_t first; /* the index of the first floor on display */
    bool goes_on;   /* a passed daily, which can be played on */

    /* The indexes give the rest, which appears when they are ready. */
    bool loaded;
    struct streak streaks[MODE_COUNT];
    struct rival rival;
    struct board_place place;
    uint32_t reached[REACHES];
};

static bool read_board(struct outcome_screen *screen, struct index *index, int64_t patience)
{
    const struct setup *setup = &screen->score.header.setup;
    const struct board_key key = {setup->mode, setup->rules, CATEGORY_DAILY, screen->day};

    if (index == NULL || score_category(&screen->score) != CATEGORY_DAILY)
        return true;
    index_wait(index, patience);
    return (index_place(index, &screen->score, &screen->place) &&
            index_floors_reached(index, key, screen->reached)) ||
           index_fault(index) != NULL;
}

static void load(struct screen_context *context, int64_t patience)
{
    struct outcome_screen *screen = context->state;
    struct environment *env = context->env;

    screen->loaded = rival_find(&screen->rival, env, &screen->score, patience) &&
                     (streaks_read(env, screen->streaks) || index_fault(env->index) != NULL) &&
                     read_board(screen, env->shared_index, patience);
    if (screen->loaded)
        screen_stop_ticking(context);
}

static void open_outcome(struct screen_context *context)
{
    index_refresh(context->env->index, REFRESH_SCORES);
    if (context->env->shared_index != NULL)
        index_refresh(context->env->shared_index, REFRESH_SCORES);
    load(context, ui_brief_patience(context->ui));
}

static void tick(struct screen_context *context)
{
    load(context, 0);
}

/* Of the others on the day's board, the percentage who got beyond a floor. */
static uint32_t percent_beyond(const struct outcome_screen *screen, uint32_t floor)
{
    const uint32_t others = screen->place.total - 1;
    uint64_t beyond = 0;

    for (uint32_t reached = floor + 1; reached < REACHES; reached++)
        beyond += screen->reached[reached];
    if (beyond > 0 && screen->score.floor > floor)
        beyond--;
    return (uint32_t)((100 * beyond + others / 2) / others);
}

static bool is_summit(const struct outcome_screen *screen, uint32_t floor)
{
    return mode_presenter(screen->score.header.setup.mode)->floor_name(floor) != NULL;
}

static bool has_field(const struct outcome_screen *screen, uint32_t floor)
{
    return screen->loaded && screen->place.total > 1 && floor + 1 < REACHES &&
           !is_summit(screen, floor);
}

/* The rows of the table, which has a column for each floor. */
enum strip {
    STRIP_FLOOR,
    STRIP_GRADE,
    STRIP_TURNS,
    STRIP_PAR,
    STRIP_HEARTS,
    STRIP_RIVAL_GRADE,
    STRIP_RIVAL_TURNS,
    STRIP_FIELD,
    STRIP_COUNT,
};

/* Each of these adds three columns. */
static void add_number(struct painted *row, enum paint paint, uint32_t number)
{
    painted_add(row, paint, "%2" PRIu32 "%s", number < 999 ? number : 999, number < 100 ? " " : "");
}

static void add_share(struct painted *row, uint32_t percent)
{
    if (percent < 100)
        painted_add(row, PAINT_PLAIN, "%2" PRIu32 "%%", percent);
    else
        painted_add(row, PAINT_PLAIN, "all");
}

static void add_split(struct painted *row, enum strip strip, const struct split *split)
{
    if (strip == STRIP_TURNS || strip == STRIP_RIVAL_TURNS)
        add_number(row, PAINT_PLAIN, split->turns);
    else if (strip == STRIP_PAR && split->par > 0)
        add_number(row, PAINT_QUIET, split->par);
    else if (strip == STRIP_HEARTS)
        add_number(row, split->damage > 0 ? PAINT_STRONG : PAINT_QUIET, split->damage);
    else if (strip != STRIP_PAR && (split->passed || split->grade == GRADE_DIED))
        painted_add_grade(row, split->grade);
    else
        painted_add(row, PAINT_QUIET, " - ");
}

static void add_cell(struct painted *row, const struct outcome_screen *screen, enum strip strip,
                     uint32_t index)
{
    const bool is_rivals = strip == STRIP_RIVAL_GRADE || strip == STRIP_RIVAL_TURNS;
    const struct splits *splits = is_rivals ? &screen->rival.splits : &screen->card.splits;

    if (strip == STRIP_FLOOR && is_summit(screen, index + 1))
        painted_add(row, PAINT_QUIET, "Top");
    else if (strip == STRIP_FLOOR)
        add_number(row, PAINT_QUIET, index + 1);
    else if (strip == STRIP_FIELD && has_field(screen, index + 1))
        add_share(row, percent_beyond(screen, index + 1));
    else if (strip != STRIP_FIELD && index < splits->floor_count)
        add_split(row, strip, &splits->floors[index]);
    else
        painted_add(row, PAINT_PLAIN, "   ");
}

static uint32_t count_floors(const struct outcome_screen *screen)
{
    const uint32_t own = screen->card.splits.floor_count;
    const uint32_t other = screen->rival.found ? screen->rival.splits.floor_count : 0;

    return own > other ? own : other;
}

static uint32_t floors_a_page(const struct ui *ui)
{
    return ui_count_across(ui, LABEL_COLUMNS, FLOOR_COLUMNS, FLOORS_A_PAGE_MOST);
}

static void draw_floors(struct panel_builder *builder, const struct outcome_screen *screen,
                        const struct ui *ui)
{
    static const char *const labels[STRIP_COUNT] = {"Floor", "You",   "turns", "par",
                                                    "hurt",  "Rival", "turns", "Others"};
    const uint32_t end = screen->first + floors_a_page(ui);

    for (enum strip strip = 0; strip < STRIP_COUNT; strip++) {
        const bool is_heading =
            strip == STRIP_GRADE || strip == STRIP_RIVAL_GRADE || strip == STRIP_FIELD;
        struct painted row = {0};

        if (strip == STRIP_FIELD ? !has_field(screen, 1)
                                 : strip >= STRIP_RIVAL_GRADE && !screen->rival.found)
            continue;
        painted_add(&row, is_heading ? PAINT_STRONG : PAINT_QUIET, "%-*s", LABEL_COLUMNS,
                    labels[strip]);
        for (uint32_t i = screen->first; i < count_floors(screen) && i < end; i++) {
            painted_add(&row, PAINT_PLAIN, " ");
            add_cell(&row, screen, strip, i);
        }
        builder_painted(builder, &row);
    }
    if (has_field(screen, 1)) {
        struct painted note = {0};

        painted_add(&note, PAINT_QUIET, "%*s got past that floor", LABEL_COLUMNS, "");
        builder_painted(builder, &note);
    }
    builder_text(builder, "");
}

static void tell_split(struct text *text, const struct splits *splits, uint32_t index)
{
    const struct split *split = &splits->floors[index];

    if (index >= splits->floor_count) {
        text_add(text, "not reached");
        return;
    }
    if (!split->passed && split->grade != GRADE_DIED)
        text_add(text, "retired");
    else
        text_add(text, "%s", grade_name(split->grade));
    text_add(text, ", %" PRIu32 " turn%s", split->turns, words_plural(split->turns));
    if (split->par > 0)
        text_add(text, ", par %" PRIu32, split->par);
    if (split->damage > 0)
        text_add(text, ", %" PRIu32 " heart%s lost", split->damage, words_plural(split->damage));
}

static void list_floors(struct panel_builder *builder, const struct outcome_screen *screen)
{
    for (uint32_t i = 0; i < count_floors(screen); i++) {
        struct text *text = builder_paragraph(builder);

        summary_floor(text, screen->score.header.setup.mode, i + 1);
        text_add(text, ": ");
        tell_split(text, &screen->card.splits, i);
        if (screen->rival.found) {
            text_add(text, ". For %s: ", screen->rival.name);
            tell_split(text, &screen->rival.splits, i);
        }
        if (has_field(screen, i + 1))
            text_add(text, ". %" PRIu32 "%% of the others got past it",
                     percent_beyond(screen, i + 1));
    }
}

static void tell(struct text *text, const struct screen_context *context)
{
    const struct outcome_screen *screen = context->state;

    tell_card_result(text, &screen->card, context->ui);
    if (screen->day == 0)
        return;
    text_add(text, "\n");
    if (screen->place.rank > 0)
        text_add(text, "Place %" PRIu32 " of %" PRIu32 " · ", screen->place.rank,
                 screen->place.total);
    if (screen->loaded)
        tell_streak(text, screen->streaks[screen->score.header.setup.mode]);
    else
        text_add(text, "…");
    text_add(text, "\n");
    tell_next_daily(text, context->env);
}

static const struct recording *open_recording(const struct screen_context *context)
{
    const struct outcome_screen *screen = context->state;
    const struct run *run = context->current->run;

    return run != NULL && strcmp(run_name(run), screen->score.recording) == 0 ? run_recording(run)
                                                                              : NULL;
}

static void fill(struct screen_context *context, struct panel_builder *builder)
{
    const struct outcome_screen *screen = context->state;
    struct panel *panel = &builder->panel;

    tell_card_title(builder_write(builder, &panel->title), &screen->card, context->ui);
    tell(builder_write(builder, &panel->text), context);
    if (context->ui->medium.draws)
        draw_floors(builder, screen, context->ui);
    else
        list_floors(builder, screen);
    builder_choice(builder, CHOICE_SHARE, "Share", NULL)->shortcut = 'y';
    builder_choice(builder, CHOICE_REVIEW, "Review", NULL)->shortcut = 'c';
    if (screen->rival.found)
        builder_choice(builder, CHOICE_RIVAL,
                       builder_print(builder, "Watch the rival: %s", screen->rival.name), NULL)
            ->shortcut = 'v';
    if (screen->goes_on)
        builder_choice(builder, CHOICE_PLAY_ON, "Play on, unranked", NULL)->shortcut = 'p';
    builder_choice(builder, CHOICE_AGAIN, "Try it again", NULL)->shortcut = 't';
    if (screen->first > 0 || count_floors(screen) > floors_a_page(context->ui)) {
        panel->footer.choose =
            builder_print(builder, "%s choose", ui_key(context->ui, COMMAND_CHOOSE));
        panel->footer.back =
            builder_print(builder, "%s/%s floors · %s back", ui_key(context->ui, COMMAND_LEFT),
                          ui_key(context->ui, COMMAND_RIGHT), ui_key(context->ui, COMMAND_MENU));
    }
}

static void play_on(struct screen_context *context, const char *name)
{
    context->request = (struct screen_request){.kind = REQUEST_RESUME};
    snprintf(context->request.name, sizeof context->request.name, "%s", name);
}

static void choose(struct screen_context *context, int32_t id)
{
    const struct outcome_screen *screen = context->state;

    if (id == CHOICE_SHARE)
        share_card(context, &screen->card);
    else if (id == CHOICE_REVIEW && open_recording(context) != NULL)
        show_review(context, open_recording(context));
    else if (id == CHOICE_REVIEW)
        show_review_of_file(context,
                            store_recording(&context->env->store, screen->score.recording).text);
    else if (id == CHOICE_RIVAL)
        screen_show_replay(context, &(struct replay_source){.path = screen->rival.path.text,
                                                            .player = screen->rival.player});
    else if (id == CHOICE_PLAY_ON)
        play_on(context, screen->score.recording);
    else
        play_same_game(context, &screen->score.header);
}

static void turn_page(struct screen_context *context, int32_t id, int32_t step)
{
    struct outcome_screen *screen = context->state;
    const uint32_t page = floors_a_page(context->ui);

    (void)id;
    if (step < 0)
        screen->first -= screen->first < page ? screen->first : page;
    else if (screen->first + page < count_floors(screen))
        screen->first += page;
}

static const struct screen outcome_screen = {
    .name = "outcome",
    .state_size = sizeof(struct outcome_screen),
    .open = open_outcome,
    .fill = fill,
    .choose = choose,
    .adjust = turn_page,
    .tick_every = POLL_MILLISECONDS,
    .tick = tick,
};

void show_outcome(struct screen_context *context, const struct recording *recording,
                  const char *name)
{
    struct outcome_screen screen = {.score = score_of(recording, name),
                                    .day = header_daily_day(&recording->header),
                                    .goes_on = !recording_is_over(recording)};

    card_of(&screen.card, recording, &context->env->store);
    screen_open(context, &outcome_screen, &screen);
}

void show_outcome_of_file(struct screen_context *context, const char *name)
{
    struct fault fault;
    struct recording *recording =
        recording_load(store_recording(&context->env->store, name).text, TRUST_DEALS, &fault);

    if (recording == NULL) {
        ui_refuse(context->ui, "%s", environment_fault(context->env, &fault));
        return;
    }
    show_outcome(context, recording, name);
    recording_free(recording);
}
